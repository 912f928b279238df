"""The blocks that draw a game's state. A piece with an `action` is one button."""

from typing import Literal, NotRequired, TypedDict

from rollerlib.protocol.actions import Action, Colour, Icon

DieSize = Literal["small", "medium", "large"]
PipShape = Literal["drop", "shield", "flame", "star", "skull"]
PipsLayout = Literal["", "meter", "small"]
TokenKind = Literal["hero", "minion", "leader"]
TagStyle = Literal["", "stamp", "cost"]


class Die(TypedDict):
    """A die that shows a rolled `face`, or a text such as "d8".

    The label goes beside a small die, and under a larger one.
    """

    type: Literal["die"]
    sides: int
    face: int | str
    size: DieSize
    solid: NotRequired[bool]
    label: NotRequired[str]
    hint: NotRequired[str]
    action: NotRequired[Action | None]


class Pips(TypedDict):
    """A value out of a `total`, as a row of shapes. The label is spoken, and a "meter" shows it.

    With `less` or `more`, the row is one slider. A tap on its filled side runs `less`, and a tap on
    its empty side runs `more`.
    """

    type: Literal["pips"]
    label: str
    shape: PipShape
    colour: Colour
    filled: int
    total: int
    layout: NotRequired[PipsLayout]
    hint: NotRequired[str]
    less: NotRequired[Action | None]
    more: NotRequired[Action | None]


class Shield(TypedDict):
    """A defence's value in force. `before` is its usual value, where that is another.

    A `large` shield shows its label.
    """

    type: Literal["shield"]
    label: str
    value: int
    before: NotRequired[int]
    large: NotRequired[bool]
    action: NotRequired[Action | None]


class Figure(TypedDict):
    """A number in force. `before` is its usual value, where that is another."""

    label: str
    value: int
    before: NotRequired[int]


class Figures(TypedDict):
    """A band of numbers under one label, which closes the card that it is in."""

    type: Literal["figures"]
    label: str
    figures: list[Figure]


class Token(TypedDict):
    """A creature's marker. Screen readers skip it, so the creature's name must be beside it."""

    type: Literal["token"]
    initials: str
    kind: TokenKind
    fallen: NotRequired[bool]


class Tag(TypedDict):
    """A few coloured words. A "stamp" is filled with its colour, and a "cost" is tinted."""

    type: Literal["tag"]
    text: str
    icon: NotRequired[Icon | None]
    colour: NotRequired[Colour | None]
    style: NotRequired[TagStyle]


class Condition(TypedDict):
    """Something that a creature is under. The `hint` says until when."""

    type: Literal["condition"]
    label: str
    icon: Icon
    hint: NotRequired[str]
    action: NotRequired[Action | None]


class Emblem(TypedDict):
    """A game's emblem."""

    type: Literal["emblem"]
    game: str
