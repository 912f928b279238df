"""The blocks that take a player's input: buttons, counters and text boxes."""

from typing import Literal, NotRequired, TypedDict

from rollerlib.protocol.actions import (
    Action,
    Colour,
    Command,
    Icon,
)

ButtonsLayout = Literal["", "list", "ask", "tabs", "segments", "tiles"]


class Buttons(TypedDict):
    """A row of buttons."""

    type: Literal["buttons"]
    actions: list[Action]
    label: NotRequired[str]
    ruling: NotRequired[str]
    layout: NotRequired[ButtonsLayout]


class Counter(TypedDict):
    """A value between a minus and a plus."""

    type: Literal["counter"]
    label: str
    value: str
    less: NotRequired[Action | None]
    more: NotRequired[Action | None]
    ruling: NotRequired[str]
    hint: NotRequired[str]


class Field(TypedDict):
    """A text box that is saved as the player types, as the command's `value`."""

    type: Literal["field"]
    label: str
    value: str
    send: Command
    long: bool
    max_length: int


class EntryOption(TypedDict):
    """One of the values that an entry's choice may take."""

    label: str
    value: str
    icon: Icon
    colour: Colour


class EntryChoice(TypedDict):
    """An optional choice in an entry. The chosen value goes with the command, as its `argument`."""

    label: str
    argument: str
    options: list[EntryOption]


class Entry(TypedDict):
    """A text box whose text goes as the `value` of whichever button is tapped."""

    type: Literal["entry"]
    label: str
    example: str
    actions: list[Action]
    numeric: NotRequired[bool]
    choice: NotRequired[EntryChoice | None]
