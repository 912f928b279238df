"""An expanded page as its reader sees it, cut at each heading."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

import markdown

from .github_markdown import EXTENSIONS
from .scan import FRONT_MATTER

OURS = "†"

_VOID = {"br", "hr", "img", "input", "source", "wbr"}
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
class Rendered:
    """`sections` leave out what comes before the first heading. `links` include images."""

    sections: list[Section]
    anchors: frozenset[str]
    links: frozenset[str]


def to_html(expanded: str) -> str:
    """As MkDocs will render it, but for its links and any extensions of the site's own."""
    text = FRONT_MATTER.sub("", expanded)
    return markdown.markdown(text, extensions=list(EXTENSIONS), extension_configs=EXTENSIONS)


@lru_cache(maxsize=1024)
def render(expanded: str) -> Rendered:
    tree = _Tree()
    tree.feed(to_html(expanded))
    sections: list[Section] = []
    for element in tree.root:
        if _HEADING.fullmatch(element.tag):
            sections.append(Section(element))
        elif sections and element.get("class") != "footnote":
            sections[-1].body.append(element)

    def values(*names: str) -> frozenset[str]:
        return frozenset(filter(None, (each.get(n) for each in tree.root.iter() for n in names)))

    return Rendered(sections, values("id", "name"), values("href", "src"))


def plain(element: Element) -> str:
    """The words of an element, less any chip that is in no sentence. `OURS` is a "nossa" mark."""
    return re.sub(f"( ?{OURS})+", OURS, " ".join(_words(element).split()))


def _words(element: Element) -> str:
    if "data-ruling" in element.attrib:
        return OURS
    if "data-search-exclude" in element.attrib or element.tag == "svg":
        return ""
    if element.get("class") == "footnote-ref":
        return ""
    if element.tag == "tr":
        return " · ".join(filter(None, map(plain, element)))
    if element.tag == "button" and not re.match(r"\s*[a-z,.:]", element.tail or ""):
        return ""
    return (element.text or "") + "".join(_words(child) + (child.tail or "") for child in element)


class _Tree(HTMLParser):
    """Authors may write HTML that an XML parser would refuse."""

    def __init__(self) -> None:
        super().__init__()
        self.root = Element("body")
        self._open = [self.root]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = SubElement(self._open[-1], tag, {name: value or "" for name, value in attrs})
        if tag not in _VOID:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if any(element.tag == tag for element in self._open[1:]):
            while self._open.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        parent = self._open[-1]
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data
