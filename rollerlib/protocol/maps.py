"""What is drawn on a map. Python has worked everything out, and the page knows only squares."""

from typing import Literal, NotRequired, TypedDict

from rollerlib.protocol.actions import Icon, MapSquare
from rollerlib.protocol.pieces import Token

MapZoneKind = Literal["reach", "threat", "area"]
MapStepKind = Literal["step", "alarm", "too_far"]


class MapToken(TypedDict):
    """A creature on a map, with its top left square and the `size` of its side in squares.

    A screen reader says `spoken`. Each of the `marks` is a small badge, and a `ring` marks the
    token that is about to move or to be hit.
    """

    key: int
    token: Token
    x: int
    y: int
    size: int
    spoken: str
    marks: NotRequired[list[Icon]]
    ring: NotRequired[Literal["selected", "target"]]


class MapZone(TypedDict):
    """Some squares that are painted alike. Each is given as `y * columns + x`."""

    kind: MapZoneKind
    squares: list[int]


class MapStep(TypedDict):
    """One square of a path, with its count. The `warning` is written beside it."""

    x: int
    y: int
    label: str
    kind: MapStepKind
    warning: NotRequired[str]


class MapNote(TypedDict):
    """A balloon over the end of a path, with a figure before and after the move."""

    text: str
    before: NotRequired[str]
    after: NotRequired[str]


class MapPath(TypedDict):
    """The way of a token whose side is `size` squares, by its top left square."""

    start: MapSquare
    size: int
    steps: list[MapStep]
    note: NotRequired[MapNote | None]


class MapDrawing(TypedDict):
    """A whole map. Each of the `rows` has a character for each square, and "#" is a wall.

    The `label` is spoken. While the map `paints`, a finger draws on it instead of moving it about.
    """

    label: str
    rows: list[str]
    tokens: list[MapToken]
    zones: list[MapZone]
    path: NotRequired[MapPath | None]
    paints: NotRequired[bool]
