"""Turns the dice in a drawn page's prose into chips, whose labels are the author's own words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from xml.etree.ElementTree import Element

from ...read.sections import render
from ...shared.markup import escape, tag
from .mentions import Mention, find_dice
from .probes import PROBE, with_probes, without_probes
from .table_rolls import table_chips_meant

# With "sem-dados", an author exempts a phrase.
_NOT_PROSE_CLASSES = {"sem-dados", "admonition-title"}
_NOT_PROSE_TAGS = {
    *("a", "button", "label", "summary", "select", "textarea", "svg", "math", "script", "style"),
    *("code", "pre", "kbd", "samp", "h1", "h2", "h3", "h4", "h5", "h6"),
}
# Authors write their own prose inside these. Any other class of ours is a widget's.
_WRAPPERS = {"rv-embed", "rv-summary", "rv-flow", "rv-hero", "rv-small-print"}

_TABLE_ATTRIBUTES = ("data-roll", "data-table", "aria-label")
_LINK_DEFINITION = re.compile(r"^[ \t>]*(\[[^\]\n]+\]):", re.MULTILINE)
_CLOSING_PUNCTUATION = re.compile(r"[).,;:!?]*(?!\[)")


# Under `serve`, only the edited page is read again.
@lru_cache(maxsize=1024)
def add_dice_chips(drawn: str) -> str:
    """The page with a chip in place of each mention of dice that a reader would see as prose."""
    mentions = _outside_link_labels(find_dice(drawn), drawn)
    if not mentions:
        return drawn
    # Only the renderer knows what is code, a link or an attribute, so it is asked.
    root = render(with_probes(drawn, mentions)).root
    in_prose = {int(number) for text in _prose_of(root) for number in PROBE.findall(text)}
    table_chips = table_chips_meant(root, mentions, drawn)
    pieces, done = [], 0
    for number in sorted(in_prose.intersection(range(len(mentions)))):
        start, end, chip = _chip(mentions[number], drawn, table_chips.get(number))
        pieces += [drawn[done:start], chip]
        done = end
    return "".join([*pieces, drawn[done:]])


def _outside_link_labels(mentions: Sequence[Mention], drawn: str) -> list[Mention]:
    """A probe in a reference link's label would part the link from its definition."""
    labels = "|".join(map(re.escape, _LINK_DEFINITION.findall(drawn)))
    taken = [use.span() for use in re.finditer(labels, drawn, re.IGNORECASE)] if labels else []
    return [each for each in mentions if not any(a < each.start < b for a, b in taken)]


def _chip(mention: Mention, drawn: str, table_chip: Element | None) -> tuple[int, int, str]:
    """The stretch of the page that a chip replaces, and its HTML."""
    start, end = mention.start, mention.end
    label = escape(drawn[start:end].replace("\\", ""))
    roll = {"data-roll": f"rolar: {mention.dice}"}
    if table_chip is not None:
        roll = {name: without_probes(table_chip.attrib[name]) for name in _TABLE_ATTRIBUTES}
    chip = tag("button", label, type="button", class_="rv-dice", **roll)
    # A line may break on either side of a button, which would strand a bracket or a full stop.
    opening = "(" if drawn[start - 1 : start] == "(" and drawn[start - 2 : start] != "\\(" else ""
    closing = match[0] if (match := _CLOSING_PUNCTUATION.match(drawn, end)) else ""
    if opening or closing:
        chip = tag("span", opening + chip + closing, class_="rv-unbroken")
    return start - len(opening), end + len(closing), chip


def _prose_of(element: Element) -> Iterator[str]:
    classes = set(element.get("class", "").split())
    is_widget = any(name.startswith("rv-") for name in {element.tag, *classes} - _WRAPPERS)
    if is_widget or element.tag in _NOT_PROSE_TAGS or classes & _NOT_PROSE_CLASSES:
        return
    yield element.text or ""
    for child in element:
        yield from _prose_of(child)
        yield child.tail or ""
