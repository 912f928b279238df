"""Draws a `StatBlock`: a creature's numbers, and its buttons."""

import json

from rollerlib.authoring import DEFAULTS, StatBlock, protocol

from ...shared.addresses import slug
from ...shared.catalog import Catalog
from ...shared.markup import escape, tag
from ...shared.page import Page, Span
from ...shared.switched import Variants, note_if_switched, switched
from .ask_game import WidgetReader, widget_or_none


def draw_stat_block(blocks: Variants[StatBlock], anchor: str, page: Page, catalog: Catalog) -> str:
    """Draw the block as inline HTML, the only kind that Markdown takes in an admonition.

    Each text is switched by itself, so a page does not hold a whole block for every setting.
    """
    block = blocks[DEFAULTS]
    kind = switched(blocks, lambda each: escape(each.kind))
    name = tag("strong", escape(block.name))
    parts = [tag("span", f"{name} {tag('small', kind)}", class_="rv-banner")]
    paragraphs = block.notes.splitlines()
    parts += (tag("span", escape(each), class_="rv-stat-block-notes") for each in paragraphs)
    parts += (_line(blocks, at) for at in range(len(block.lines)))
    if block.columns:
        columns = (_column(blocks, at) for at in range(len(block.columns)))
        parts.append(tag("span", " ".join(columns), class_="rv-badges"))
    if note := note_if_switched(blocks, page, catalog):
        parts.append(note)
    parts.append(tag("span", " ".join(map(_button, block.actions)), class_="rv-stat-block-actions"))
    drawn = tag(
        "span",
        " ".join(parts),
        class_="rv-stat-block",
        role="group",
        aria_label=block.name,
        data_game=block.game or None,
    )
    return tag("span", id=anchor, data_rule="") + drawn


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
        return f"{slug(span.name)}-{name}_{earlier_names.count(name)}"
    return f"{slug(span.name)}-{name}"


def _line(blocks: Variants[StatBlock], at: int) -> str:
    label, _ = blocks[DEFAULTS].lines[at]
    value = switched(blocks, lambda block: escape(block.lines[at][1]))
    return tag(
        "span", f"{tag('b', escape(label))} {tag('span', value)}", class_="rv-stat-block-line"
    )


def _column(blocks: Variants[StatBlock], at: int) -> str:
    def text(row: int) -> str:
        return switched(blocks, lambda block: escape(block.columns[at][row]))

    heading, *cells = map(text, range(len(blocks[DEFAULTS].columns[at])))
    texts = [tag("b", heading), *(tag("small", cell) for cell in cells)]
    return tag("span", " ".join(texts), class_="rv-badge")


def _button(action: protocol.Action) -> str:
    return tag(
        "button",
        escape(action["label"]),
        type="button",
        class_="rv-button",
        data_style=action.get("style"),
        aria_label=action.get("name"),
        data_action=json.dumps(action, ensure_ascii=False),
    )
