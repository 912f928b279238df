"""Reads a drawn page back as HTML, cut at each heading, for the link check and the indexes."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

import markdown

from rollerlib.authoring import fold

from ..shared.addresses import slug
from .element_tree import append_text
from .front_matter import FRONT_MATTER
from .github_markdown import EXTENSIONS, GitHubMarkdown
from .syntax.hidden_lines import block_anchor

_VOID_TAGS = {"br", "hr", "img", "input", "source", "wbr"}
# Tags that are never closed would nest deeper than the readers of this tree can recurse.
_MAX_DEPTH = 120
_HEADING = re.compile(r"h[1-6]")


@dataclass
class Section:
    """A heading, and the elements between it and the next one."""

    heading: Element
    body: list[Element] = field(default_factory=list)

    @property
    def anchor(self) -> str:
        return self.heading.get("id", "")


@dataclass(frozen=True)
class RenderedPage:
    """A page's HTML. `sections` start at the first heading, and `links` include images."""

    root: Element
    sections: list[Section]
    anchors: frozenset[str]
    links: frozenset[str]

    def anchor_meant(self, written: str) -> str | None:
        """The anchor that a link means, spelt as the site, GitHub, Jekyll or Obsidian has it."""
        if written.startswith("^"):
            written = block_anchor(written[1:])
        if written in self.anchors:
            return written
        if by_title := self._anchors_by_title.get(_letters(written)):
            return by_title
        return slug(written) if slug(written) in self.anchors else None

    @cached_property
    def _anchors_by_title(self) -> dict[str, str]:
        """GitHub keeps every alphabet's letters, and numbers the headings that repeat."""
        anchors: dict[str, str] = {}
        seen: Counter[str] = Counter()
        for heading in (each for each in self.root.iter() if _HEADING.fullmatch(each.tag)):
            title = _letters("".join(heading.itertext()))
            anchors.setdefault(f"{title}{seen[title] or ''}", heading.get("id", ""))
            seen[title] += 1
        return anchors


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))


def to_html(drawn: str) -> str:
    """The page as MkDocs will render it, but for its links and the site's own extensions."""
    text = FRONT_MATTER.sub("", drawn)
    return markdown.markdown(
        text, extensions=[*EXTENSIONS, GitHubMarkdown()], extension_configs=EXTENSIONS
    )


@lru_cache(maxsize=1024)
def render(drawn: str) -> RenderedPage:
    tree = _TreeBuilder()
    tree.feed(to_html(drawn))
    sections: list[Section] = []
    for element in tree.root:
        if _HEADING.fullmatch(element.tag):
            sections.append(Section(element))
        elif sections and element.get("class") != "footnote":
            sections[-1].body.append(element)

    def attribute_values(*names: str) -> frozenset[str]:
        values = (element.get(name) for element in tree.root.iter() for name in names)
        return frozenset(filter(None, values))

    return RenderedPage(
        tree.root, sections, attribute_values("id", "name"), attribute_values("href", "src")
    )


class _TreeBuilder(HTMLParser):
    """Builds a tree from authors' HTML, which an XML parser might refuse."""

    def __init__(self) -> None:
        super().__init__()
        self.root = Element("body")
        self._open = [self.root]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # As in a browser, a paragraph that was left open ends at the next one, or at a heading.
        if tag == "p" or _HEADING.fullmatch(tag):
            self.handle_endtag("p")
        element = SubElement(self._open[-1], tag, {name: value or "" for name, value in attrs})
        if tag not in _VOID_TAGS and len(self._open) < _MAX_DEPTH:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if any(element.tag == tag for element in self._open[1:]):
            while self._open.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        append_text(self._open[-1], data)
