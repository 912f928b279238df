"""The words that the search takes from a page's HTML, and the lead that a result shows."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

# The search's script draws this character as a ruling's mark.
_RULING_SIGN = "†"
_SENTENCE_END = re.compile(rf"(?<=[.?!{_RULING_SIGN}]) (?!·)")
_LEAD_LENGTH = 110


def plain_text(element: Element) -> str:
    """The words of an element, less any chip that is in no sentence."""
    return re.sub(f"( ?{_RULING_SIGN})+", _RULING_SIGN, " ".join(_words(element).split()))


def sentences_of(blocks: Sequence[Element]) -> list[str]:
    return [sentence for text in _texts(blocks) for sentence in _SENTENCE_END.split(text)]


def lead_of(blocks: Sequence[Element]) -> str:
    """The opening sentences and, if they hold no number, the first sentence with one in bold."""
    texts = _texts(blocks)
    if not texts:
        return ""
    lead, *rest = _SENTENCE_END.split(texts[0])
    while rest and len(lead) + len(rest[0]) < _LEAD_LENGTH:
        lead += f" {rest.pop(0)}"
    if lead.endswith(":") and len(texts) > 1:
        items = " / ".join(texts[1:5])
        return textwrap.shorten(f"{lead} {items}", 2 * _LEAD_LENGTH, placeholder="…")
    if re.search(r"\d", lead):
        return lead
    return f"{lead} {next(_sentences_with_bold_numbers(blocks), '')}".strip()


def _texts(blocks: Sequence[Element]) -> list[str]:
    return [text for block in blocks if (text := plain_text(block))]


def _sentences_with_bold_numbers(blocks: Sequence[Element]) -> Iterator[str]:
    paragraphs = (block for block in blocks if block.tag == "p")
    for paragraph in paragraphs:
        for bold in map(plain_text, paragraph.iter("strong")):
            if re.search(r"\d", bold):
                yield from (each for each in sentences_of([paragraph]) if bold in each)


def _badges(row: Element) -> Iterator[Element]:
    """A row's badges, less those that only a switch would show."""
    for child in row:
        if child.get("class") == "rv-badge":
            yield child
        elif "data-search-exclude" not in child.attrib:
            yield from _badges(child)


def _badge_words(badge: Element) -> str:
    """The detail of a cost or an action explains its value, and so goes in brackets."""
    if badge.get("data-kind") not in {"cost", "action"}:
        return plain_text(badge)
    value, detail = map(plain_text, badge)
    return f"{value} ({detail})"


def _words(element: Element) -> str:
    if "data-ruling" in element.attrib:
        return _RULING_SIGN
    if "data-search-exclude" in element.attrib or element.tag == "svg":
        return ""
    if element.get("class") == "footnote-ref":
        return ""
    if element.get("class") == "rv-faces":
        return f"{element.get('aria-label')}:"
    if element.get("class") == "rv-badges":
        # A card's mark is at its end, which a lead may cut off, so its numbers repeat it.
        sign = _RULING_SIGN if "data-marked" in element.attrib else ""
        return f"{' · '.join(map(_badge_words, _badges(element)))}{sign} ·"
    if element.tag == "tr":
        return " · ".join(filter(None, map(plain_text, element)))
    if element.tag == "button" and not re.match(r"\s*[a-z,.:]", element.tail or ""):
        return ""
    return (element.text or "") + "".join(_words(child) + (child.tail or "") for child in element)
