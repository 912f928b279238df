"""Writes what the search reads: one entry for each rule and each heading."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from ..read.front_matter import FrontMatter
from ..read.sections import RenderedPage, Section, render
from ..shared.addresses import address_of, with_anchor
from ..shared.mistakes import Mistakes
from .search_text import lead_of, plain_text, sentences_of
from .situations import read_situations

Entry = dict[str, Any]
"""One result of the search. The script's `Entry` type lists the fields."""

_ALIASES_MARKER = re.compile(r' ?<span data-aliases="[^"]*"></span>')
_BLOCK_TAGS = {"p", "li", "tr", "pre"}


def drop_aliases(drawn: str) -> str:
    """The page without the markers that `apelidos:` left for the search."""
    return _ALIASES_MARKER.sub("", drawn)


def search_json(
    pages: Mapping[str, str],
    front_matter: Mapping[str, FrontMatter],
    situation_files: Mapping[str, str],
    mistakes: Mistakes,
) -> str:
    """The entries of all the drawn pages. The mappings are by path."""
    entries = []
    for path, text in pages.items():
        if front_matter[path].hidden_from_search:
            continue
        own = _page_entries(path, text, front_matter[path])
        titles = [entry.get("title", "") for entry in own]
        situations = read_situations(situation_files, path, titles, mistakes)
        for title, entry in zip(titles, own, strict=True):
            # Of two results with one title, the first takes the situations.
            if lines := situations.pop(title, None):
                entries.append({**entry, "situations": lines})
            else:
                entries.append(entry)
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":"))


# Under `serve`, only the edited page is read again.
@lru_cache(maxsize=1024)
def _page_entries(path: str, text: str, settings: FrontMatter) -> list[Entry]:
    page = render(text)
    sections = [*_opening_section(page, settings.title or _name_of(path)), *page.sections]
    entries = _section_entries(address_of(path), settings.description, sections)
    return [{key: value for key, value in entry.items() if value} for entry in entries]


def _name_of(path: str) -> str:
    """A page's file name, or its folder's if it is an index."""
    return unquote(address_of(path)).rstrip("/").rpartition("/")[2] or "Início"


def _opening_section(page: RenderedPage, title: str) -> list[Section]:
    """What comes before the first heading, under the name that a note has for its title."""
    first = page.sections[0].heading if page.sections else None
    body = list(takewhile(lambda element: element is not first, page.root))
    heading = Element("h1")
    heading.text = title
    has_title = page.root.find(".//h1") is not None
    title_is_inside = any(element.find(".//h1") is not None for element in body)
    if title_is_inside or (has_title and not any(map(plain_text, body))):
        return []
    return [Section(heading, body)]


def _section_entries(
    url: str, description: str | None, sections: Sequence[Section]
) -> Iterator[Entry]:
    for section in sections:
        heading, title = section.heading, plain_text(section.heading)
        entry: Entry = {"url": with_anchor(url, section.anchor), "title": title}
        if "data-ruling-id" in heading.attrib:
            yield {**entry, "kind": "ruling", "source": heading.get("data-ruling-label")}
            continue
        blocks = [block for element in section.body for block in _searchable_blocks(element)]
        inner_rules = {
            block: rule for block in blocks if (rule := _rule_without_heading(block, url, title))
        }
        section_blocks = [block for block in blocks if block not in inner_rules]
        entry |= _entry_fields(section_blocks, "data-rule" in heading.attrib)
        if heading.tag == "h1" and description is not None:
            entry["lead"] = description
        yield entry
        yield from inner_rules.values()


def _searchable_blocks(element: Element) -> Iterator[Element]:
    if "data-search-exclude" in element.attrib or element.tag == "thead":
        return
    if element.tag in _BLOCK_TAGS or (element.text or "").strip() or element.tag.startswith("rv-"):
        if element.get("class") != "admonition-title":
            yield element
    else:
        for child in element:
            yield from _searchable_blocks(child)


def _rule_without_heading(block: Element, url: str, parent: str) -> Entry | None:
    """The entry of a rule that this block defines, titled by its aliases or its words in bold."""
    anchor, bold = block.find(".//span[@data-rule]"), block.find(".//strong")
    if anchor is None or bold is None:
        return None
    entry = _entry_fields([block], is_rule=True)
    if plain_text(bold).endswith(".") or block.find(".//*[@class='rv-banner']") is not None:
        entry["lead"] = entry["lead"].removeprefix(f"{plain_text(bold)} ")
    title = entry.pop("title", "") or plain_text(bold).rstrip(".:")
    return {"url": f"{url}#{anchor.get('id')}", "title": title, "under": parent, **entry}


def _entry_fields(blocks: Sequence[Element], is_rule: bool) -> Entry:
    lead = lead_of(blocks)
    sentences = [sentence for sentence in sentences_of(blocks) if sentence not in lead]
    entry: Entry = {"kind": "rule" if is_rule else None, "lead": lead, "text": sentences}
    for marker in _find(blocks, "span[@data-aliases]"):
        name, _, aliases = marker.attrib["data-aliases"].rpartition("//")
        entry["aliases"] = [
            *entry.get("aliases", ()),
            *filter(None, map(str.strip, aliases.split(","))),
        ]
        if name.strip():
            entry["title"] = name.strip()
    if (chip := next(_find(blocks, "button[@data-roll]"), None)) is not None:
        entry["chip"] = [chip.get("data-roll"), "".join(chip.itertext())]
    return entry


def _find(blocks: Sequence[Element], path: str) -> Iterator[Element]:
    return (element for block in blocks for element in block.iterfind(f".//{path}"))
