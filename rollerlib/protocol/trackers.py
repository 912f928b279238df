"""The blocks that keep track of play: clocks, scores, an inventory, and what waits for a place."""

from typing import Literal, NotRequired, TypedDict

from rollerlib.protocol.actions import (
    Action,
    Colour,
    Command,
    Icon,
)
from rollerlib.protocol.pieces import (
    Pips,
)


class Clock(TypedDict):
    """A clock's face. A tap on a segment sends `send`, with that segment as the `value`.

    `kind` names what the `colour` and the `icon` in the hub stand for. The `caption` says how the
    clock stands, and the `note` what its filling has unlocked. A clock with no `send` is only to be
    looked at.
    """

    type: Literal["clock"]
    key: int
    name: str
    size: int
    filled: int
    caption: str
    locked: bool
    colour: Colour
    kind: NotRequired[str]
    icon: NotRequired[Icon | None]
    note: NotRequired[str]
    secret: NotRequired[bool]
    send: NotRequired[Command]
    less: NotRequired[Action | None]
    more: NotRequired[Action | None]
    edit: NotRequired[Action]


class Score(TypedDict):
    """A large number over its name. `out_of` is its maximum, while it is below that."""

    label: str
    value: str
    out_of: NotRequired[str]
    hint: NotRequired[str]
    action: NotRequired[Action | None]


class Scores(TypedDict):
    """A card of scores, side by side. The label is only spoken, and the `note` goes under them."""

    type: Literal["scores"]
    label: str
    scores: list[Score]
    note: NotRequired[str]


class Slot(TypedDict):
    """What takes up `span` places of an inventory, or a place that is `free`."""

    label: str
    icon: Icon
    span: int
    action: NotRequired[Action]
    hint: NotRequired[str]
    uses: NotRequired[Pips | None]
    free: NotRequired[bool]


class Slots(TypedDict):
    """An inventory, as a row of slots. The label is only spoken."""

    type: Literal["slots"]
    label: str
    slots: list[Slot]


class Destinations(TypedDict):
    """Something that waits to be placed, and a button for each place that it may go.

    The `likely` buttons are in sight. The `others` are under "Outro", unless none is likely.
    """

    type: Literal["destinations"]
    key: int
    title: str
    icon: Icon
    colour: Colour
    likely: list[Action]
    others: list[Action]
    detail: NotRequired[str]
