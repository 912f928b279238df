"""Draws a `StatBlock`: a creature's numbers, and its buttons."""

import json

from rollerlib.authoring import StatBlock, protocol

from ...shared.addresses import slug
from ...shared.markup import escape, tag
from ...shared.page import Page, Span
from .ask_game import WidgetReader, widget_or_none


def draw_stat_block(block: StatBlock, anchor: str) -> str:
    """Draw the block as inline HTML, the only kind that Markdown takes in an admonition."""
    parts = [
        tag("span", id=anchor, data_rule="") + tag("strong", escape(block.name)),
        tag("span", escape(block.kind), class_="rv-stat-block-kind"),
    ]
    if block.notes:
        parts.append(tag("span", escape(block.notes), class_="rv-stat-block-notes"))
    for label, value in block.lines:
        parts.append(tag("span", f"{tag('b', escape(label))} {escape(value)}"))
    parts.append(tag("span", " ".join(map(_column, block.columns)), class_="rv-stat-block-columns"))
    parts.append(tag("span", " ".join(map(_button, block.actions)), class_="rv-stat-block-actions"))
    return tag("span", " ".join(parts), class_="rv-stat-block", role="group", aria_label=block.name)


def stat_block_anchor(block: StatBlock, span: Span, page: Page, read: WidgetReader) -> str:
    """The directive's word and the block's name. Blocks of one name are numbered, like headings."""
    earlier = (
        widget_or_none(read, each.argument)
        for each in page.spans
        if each.name == span.name and each.start < span.start
    )
    earlier_names = [slug(each.name) for each in earlier if isinstance(each, StatBlock)]
    name = slug(block.name)
    if name in earlier_names:
        return f"{span.name}-{name}_{earlier_names.count(name)}"
    return f"{span.name}-{name}"


def _column(column: tuple[str, ...]) -> str:
    heading, *cells = map(escape, column)
    return tag("span", " ".join([tag("b", heading), *(tag("span", cell) for cell in cells)]))


def _button(action: protocol.Action) -> str:
    return tag(
        "button",
        escape(action["label"]),
        type="button",
        class_="rv-chip",
        aria_label=action.get("name"),
        data_action=json.dumps(action, ensure_ascii=False),
    )
