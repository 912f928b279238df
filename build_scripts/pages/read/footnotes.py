"""Draws footnotes with the markup and the anchors that the theme expects."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement

from markdown_it.token import Token


def footnote_mark(token: Token) -> Element:
    """The raised number in the text."""
    label = token.meta.get("label", f"-{token.meta['id']}")
    repeats = token.meta.get("subId", 0)
    mark = Element("sup", id=f"fnref{repeats + 1 if repeats else ''}:{label}")
    link = SubElement(mark, "a", {"class": "footnote-ref", "href": f"#fn:{label}"})
    link.text = str(token.meta["id"] + 1)
    return mark


def footnote_list(notes: Iterable[tuple[str, Element]]) -> Element:
    """The end of the page, from each note's label and its list item."""
    box = Element("div", {"class": "footnote"})
    SubElement(box, "hr")
    items = SubElement(box, "ol")
    for label, item in notes:
        item.set("id", f"fn:{label}")
        last = item[-1] if len(item) and item[-1].tag == "p" else SubElement(item, "p")
        back = {"class": "footnote-backref", "href": f"#fnref:{label}", "title": "Voltar ao texto"}
        SubElement(last, "a", back).text = "↩"
        items.append(item)
    return box
