"""Builds the blocks that views are made of. `rollerlib/protocol` has their shapes.

An optional field that is empty is left out, since every tap sends and stores all the views.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from typing import Any, TypeVar, cast

from rollerlib import protocol
from rollerlib.campaign.commands import max_value_length
from rollerlib.campaign.state import Draft
from rollerlib.core.jsonable import default_of, jsonable, saved_name
from rollerlib.core.roll import Tone
from rollerlib.core.words import number
from rollerlib.protocol import Action, Block, Buttons, Command, Counter, Entry, Group, Panel, Text

T = TypeVar("T")
Shape = TypeVar("Shape", bound=Mapping[str, object])

_DRAFT_FIELDS = [(each.name, saved_name(each), default_of(each)) for each in fields(Draft)]


def present(items: Iterable[T | None]) -> list[T]:
    """The blocks or buttons that are not None."""
    return [item for item in items if item is not None]


def action(
    label: str,
    send: Command | None = None,
    *,
    roll: Draft | None = None,
    form: Draft | None = None,
    form_after: Draft | None = None,
    panel: str = "",
    full_screen: bool = False,
    focus: str = "",
    href: str = "",
    hint: str = "",
    name: str = "",
    selected: bool | None = None,
    refusal: str = "",
    style: protocol.ButtonStyle = "",
    icon: protocol.Icon | None = None,
    once: bool = False,
    sides: int = 0,
    odds_key: str = "",
    resumes: bool = False,
) -> Action:
    """A button. After it sends a command, it may also open a form or a panel, or follow a link."""
    button = without_empty(
        Action,
        Action(
            label=label,
            panel=panel,
            full_screen=full_screen,
            focus=focus,
            href=href,
            hint=hint,
            name=name,
            refusal=refusal,
            style=style,
            icon=icon,
            once=once,
            sides=sides,
            odds_key=odds_key,
            resumes=resumes,
        ),
    )
    if send:
        button["send"] = send
    if roll:
        button["roll"] = short_draft(roll)
    if form:
        button["form"] = short_draft(form)
    if form_after:
        button["form_after"] = short_draft(form_after)
    if selected is not None:
        button["selected"] = selected
    return button


def share(kind: str, *ids: int, label: str = "Compartilhar") -> Action:
    """A button that shares some things. With no ids, it shares all there is of their kind."""
    order = without_empty(protocol.ShareOrder, protocol.ShareOrder(kind=kind, ids=list(ids)))
    return {"label": label, "share": order, "icon": "share"}


def buttons(
    label: str, *actions: Action | None, ruling: str = "", layout: protocol.ButtonsLayout = ""
) -> Buttons | None:
    """A row of buttons, or None if there are no buttons."""
    shown = present(actions)
    if not shown:
        return None
    row = Buttons(type="buttons", label=label, actions=shown, ruling=ruling, layout=layout)
    return without_empty(Buttons, row)


def text(words: str, tone: Tone | None = None, ruling: str = "") -> Text | None:
    """A line of text, or None if there are no words."""
    if not words:
        return None
    return without_empty(Text, Text(type="text", text=words, tone=tone, ruling=ruling))


def counter(
    label: str,
    value: str,
    less: Action | None,
    more: Action | None,
    *,
    ruling: str = "",
    hint: str = "",
) -> Counter:
    """A value between a minus and a plus."""
    block = Counter(
        type="counter", label=label, value=value, less=less, more=more, ruling=ruling, hint=hint
    )
    return without_empty(Counter, block)


def saved_counter(
    label: str,
    now: int,
    low: int,
    high: int,
    change: Callable[[int], Command],
    shown: str = "",
    *,
    ruling: str = "",
    hint: str = "",
) -> Counter:
    """A counter for a saved number. `change` takes the difference, so that quick taps all count."""
    less = action("−", change(-1)) if now > low else None
    more = action("+", change(1)) if now < high else None
    return counter(label, shown or number(now), less, more, ruling=ruling, hint=hint)


def field(label: str, value: str, send: Command, *, long: bool = False) -> protocol.Field:
    """A text box that is saved as the player types, and stops at its command's limit."""
    return {
        "type": "field",
        "label": label,
        "value": value,
        "send": send,
        "long": long,
        "max_length": max_value_length(send["do"]),
    }


def entry(
    label: str,
    example: str,
    *actions: Action,
    numeric: bool = False,
    choice: protocol.EntryChoice | None = None,
) -> Entry:
    """A text box whose text goes with whichever button is tapped."""
    box = Entry(
        type="entry",
        label=label,
        example=example,
        actions=list(actions),
        numeric=numeric,
        choice=choice,
    )
    return without_empty(Entry, box)


def group(
    title: str,
    *blocks: Block | None,
    fold: bool = False,
    icon: protocol.Icon | None = None,
    layout: protocol.GroupLayout = "",
    key: int = 0,
) -> Group | None:
    """Blocks that belong together, or None if there are no blocks. A fold shows the icon."""
    shown: list[Block] = present(blocks)
    if not shown:
        return None
    block = Group(
        type="group", title=title, blocks=shown, fold=fold, icon=icon, layout=layout, key=key
    )
    return without_empty(Group, block)


def grid(*blocks: Block | None) -> Group | None:
    """Counters and buttons, side by side where they fit."""
    return group("", *blocks, layout="grid")


def keep_awake() -> protocol.Awake:
    """The button that keeps the screen on."""
    return {"type": "awake"}


def latest_history() -> protocol.LatestHistory:
    """The history's latest lines, which only a wide screen shows."""
    return {"type": "latest_history"}


def panel(title: str, *blocks: Block | None) -> Panel:
    """A whole panel."""
    return {"title": title, "blocks": present(blocks)}


def printout(*sections: tuple[str, list[tuple[str, str, int]]], filled: bool) -> protocol.Printout:
    """A sheet on paper. A section is a title and its boxes; a box is a label, a value and a span.

    A sheet that is not `filled` keeps only the labels.
    """
    drawn: list[protocol.PrintedSection] = [
        {
            "title": title,
            "boxes": [
                {"label": label, "value": value if filled else "", "span": span}
                for label, value, span in boxes
            ],
        }
        for title, boxes in sections
    ]
    return {"type": "printout", "sections": drawn, "filled": filled}


def without_empty(shape: Any, block: Shape) -> Shape:
    """The block without those optional fields of its shape that are empty."""
    required = shape.__required_keys__
    return cast("Shape", {key: value for key, value in block.items() if value or key in required})


def short_draft(draft: Draft) -> protocol.Draft:
    """A draft without the fields that are at their defaults."""
    changed = {
        saved: jsonable(getattr(draft, name))
        for name, saved, default in _DRAFT_FIELDS
        if getattr(draft, name) != default
    }
    return cast("protocol.Draft", changed)
