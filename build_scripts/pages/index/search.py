"""What the search reads: one entry for each rule and each heading. The page indexes them."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import yaml

from ..read.scan import FRONT_MATTER, Found
from ..read.sections import OURS, Section, plain, render
from ..shared.addresses import address_of
from ..shared.markup import tag
from ..shared.mistakes import Mistake

Entry = dict[str, Any]

_MARKER = re.compile(r' ?<span data-aliases="[^"]*"></span>')
_BLOCKS = {"p", "li", "tr", "pre"}
_SENTENCE_END = re.compile(rf"(?<=[.?!{OURS}]) (?!·)")
_LEAD_LENGTH = 110


def render_aliases(found: Found) -> str:
    """`apelidos: stun, shaken`, as a marker that `search_json` reads and `drop_aliases` removes."""
    if found.heading:
        raise Mistake("Ponha os apelidos num parágrafo, logo abaixo do título.")
    if not found.argument.strip(" ,/"):
        raise Mistake("Escreva os outros nomes da regra, entre vírgulas: `apelidos: stun, tonto`.")
    return tag("span", data_aliases=found.argument)


def drop_aliases(expanded: str) -> str:
    return _MARKER.sub("", expanded)


def search_json(pages: Mapping[str, str]) -> str:
    """Takes each expanded page, by path. The script's `Entry` has the shape."""
    entries = [entry for path, text in pages.items() for entry in _entries(path, text)]
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":"))


# Under `serve`, only the edited page is read again.
@lru_cache(maxsize=1024)
def _entries(path: str, text: str) -> list[Entry]:
    found = _page_entries(address_of(path), _front_matter(text), render(text).sections)
    return [{key: value for key, value in entry.items() if value} for entry in found]


def _front_matter(text: str) -> dict[str, Any]:
    match = FRONT_MATTER.match(text)
    try:
        meta = next(yaml.safe_load_all(match[0])) if match else None
    except yaml.YAMLError:
        return {}
    return meta if isinstance(meta, dict) else {}


def _page_entries(url: str, meta: dict[str, Any], sections: Sequence[Section]) -> Iterator[Entry]:
    if meta.get("search") == {"exclude": True}:
        return
    for section in sections:
        heading, title = section.heading, plain(section.heading)
        entry: Entry = {"url": f"{url}#{section.anchor}", "title": title}
        if "data-ruling-id" in heading.attrib:
            yield {**entry, "kind": "ruling"}
            continue
        blocks = [block for element in section.body for block in _blocks(element)]
        inner = {block: rule for block in blocks if (rule := _inner_rule(block, url, title))}
        own = [block for block in blocks if block not in inner]
        entry |= _describe(own, "data-rule" in heading.attrib)
        if heading.tag == "h1" and "description" in meta:
            entry["lead"] = str(meta["description"])
        yield entry
        yield from inner.values()


def _blocks(element: Element) -> Iterator[Element]:
    if "data-search-exclude" in element.attrib or element.tag == "thead":
        return
    if element.tag in _BLOCKS or (element.text or "").strip() or element.tag.startswith("rv-"):
        if element.get("class") != "admonition-title":
            yield element
    else:
        for child in element:
            yield from _blocks(child)


def _inner_rule(block: Element, url: str, parent: str) -> Entry | None:
    """A rule with no heading is named by its aliases, or else by its words in bold."""
    anchor, bold = block.find(".//span[@data-rule]"), block.find(".//strong")
    if anchor is None or bold is None:
        return None
    entry = _describe([block], is_rule=True)
    entry["lead"] = (
        entry["lead"].removeprefix(f"{plain(bold)} ")
        if plain(bold).endswith(".")
        else entry["lead"]
    )
    title = entry.pop("title", "") or plain(bold).rstrip(".:")
    return {"url": f"{url}#{anchor.get('id')}", "title": title, "under": parent, **entry}


def _describe(blocks: Sequence[Element], is_rule: bool) -> Entry:
    texts = [text for block in blocks if (text := plain(block))]
    lead = _lead(blocks)
    sentences = [part for text in texts for part in _SENTENCE_END.split(text) if part not in lead]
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


def _lead(blocks: Sequence[Element]) -> str:
    """The opening sentences and, if they hold no number, the first sentence with one in bold."""
    texts = [text for block in blocks if (text := plain(block))]
    if not texts:
        return ""
    lead, *rest = _SENTENCE_END.split(texts[0])
    while rest and len(lead) + len(rest[0]) < _LEAD_LENGTH:
        lead += f" {rest.pop(0)}"
    if lead.endswith(":") and texts[1:]:
        return textwrap.shorten(
            f"{lead} {' / '.join(texts[1:5])}", 2 * _LEAD_LENGTH, placeholder="…"
        )
    if re.search(r"\d", lead):
        return lead
    numbers = (
        sentence
        for block in blocks
        if block.tag == "p"
        for bold in map(plain, block.iter("strong"))
        if re.search(r"\d", bold)
        for sentence in _SENTENCE_END.split(plain(block))
        if bold in sentence
    )
    return f"{lead} {next(numbers, '')}".strip()
