"""The pieces that views are made of. `overrides/js/views/blocks.js` draws them.

They are plain dictionaries without their empty fields, since every tap sends and stores them all.
"""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from rollerlib.campaign.commands import Message
from rollerlib.campaign.state import Draft
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Tone

Block = dict[str, Any]
Action = dict[str, Any]
Maybe = Block | None

Style = Literal["", "primary", "danger", "quiet"]
Shareable = Literal["hero", "creature", "clocks", "fight", "roll", "switches"]


def _lean(**fields: Any) -> Block:
    return {name: value for name, value in fields.items() if value}


def _draft(draft: Draft | None) -> Block | None:
    if draft is None:
        return None
    return {
        name: jsonable(value)
        for name, value in vars(draft).items()
        if value != getattr(Draft, name, None)
    }


def present(blocks: Iterable[Maybe]) -> list[Block]:
    """The blocks that are there."""
    return [block for block in blocks if block]


def action(
    label: str,
    send: Message | None = None,
    *,
    roll: Draft | None = None,
    form: Draft | None = None,
    panel: str = "",
    href: str = "",
    hint: str = "",
    name: str = "",
    selected: bool | None = None,
    refusal: str = "",
    style: Style = "",
    once: bool = False,
    sides: int = 0,
) -> Action:
    """A button.

    It sends a command, rolls, opens a roll's form, opens a panel or follows a link; after a command
    it may also do one of the last two. `name` is for screen readers where the label is not enough.
    A double tap on a `once` button counts as one.
    """
    fields = _lean(
        label=label, send=send, roll=_draft(roll), form=_draft(form), panel=panel, href=href,
        hint=hint, name=name, refusal=refusal, style=style, once=once, sides=sides,
    )  # fmt: skip
    return fields if selected is None else {**fields, "selected": selected}


def share(kind: Shareable, *ids: int, label: str = "Compartilhar") -> Action:
    """A button that opens the link and the code of something. With no ids, of all there is."""
    return {"label": label, "share": _lean(kind=kind, ids=list(ids))}


def why_not(attempt: Callable[[], object]) -> str:
    """The refusal that something would meet, or nothing."""
    try:
        attempt()
    except Refused as refusal:
        return refusal.message
    return ""


def buttons(
    label: str,
    *actions: Action | None,
    ruling: str = "",
    layout: Literal["", "list", "ask", "tabs"] = "",
) -> Maybe:
    """A row of buttons, or nothing if there are none."""
    shown = present(actions)
    return (
        _lean(type="buttons", label=label, actions=shown, ruling=ruling, layout=layout)
        if shown
        else None
    )


def text(words: str, tone: Tone | None = None, ruling: str = "") -> Maybe:
    """A line of text. With a tone it stands out."""
    return _lean(type="text", text=words, tone=tone, ruling=ruling) if words else None


def counter(
    label: str,
    value: str,
    less: Action | None,
    more: Action | None,
    *,
    ruling: str = "",
    hint: str = "",
) -> Block:
    """A value between a minus and a plus."""
    return _lean(
        type="counter", label=label, value=value, less=less, more=more, ruling=ruling, hint=hint
    )


def tally(
    label: str,
    now: int,
    low: int,
    high: int,
    change: Callable[[int], Message],
    shown: str = "",
    *,
    ruling: str = "",
    hint: str = "",
) -> Block:
    """A counter for a saved number. `change` takes the difference, so quick taps all count."""
    less = action("−", change(-1)) if now > low else None
    more = action("+", change(1)) if now < high else None
    return counter(label, shown or str(now).replace("-", "−"), less, more, ruling=ruling, hint=hint)


def field(label: str, value: str, send: Message, *, long: bool = False) -> Block:
    """Text that is saved as it is typed, as the command's `value`."""
    return {"type": "field", "label": label, "value": value, "send": send, "long": long}


def entry(label: str, example: str, *actions: Action, numeric: bool = False) -> Block:
    """Text that goes as the `value` of whichever button is tapped."""
    return _lean(type="entry", label=label, example=example, actions=list(actions), numeric=numeric)


def group(
    title: str,
    *blocks: Maybe,
    fold: bool = False,
    layout: Literal["", "grid", "board", "card", "rows"] = "",
    key: int = 0,
) -> Maybe:
    """Blocks that belong together, or nothing if there are none.

    A fold stays open as long as its `key`, or else its title, is the same.
    """
    shown = present(blocks)
    return (
        _lean(type="group", title=title, blocks=shown, fold=fold, layout=layout, key=key)
        if shown
        else None
    )


def grid(*blocks: Maybe) -> Maybe:
    """Counters and buttons, side by side where they fit."""
    return group("", *blocks, layout="grid")


def view(title: str, *blocks: Maybe) -> Block:
    """A whole panel."""
    return {"title": title, "blocks": present(blocks)}
