"""A diagram in a page: a map that the reader rearranges, and what the rules say of it."""

from typing import TypedDict

from rollerlib.protocol.actions import MapSquare
from rollerlib.protocol.maps import MapDrawing, MapZoneKind


class Arrangement(TypedDict):
    """Where the reader has put things in a diagram. The page holds it unread and unsaved."""

    tokens: list[MapSquare]
    mark: MapSquare | None
    selected: int


class DiagramKey(TypedDict):
    """A line of a diagram's legend."""

    kind: MapZoneKind
    label: str


class Diagram(TypedDict):
    """A diagram, with its author's `caption` and the rules' `conclusion`.

    The `hint` says what a tap does, and is empty if nothing can move. `hooks` has the data
    attributes of each of the drawing's tokens, with None for one that it lacks.
    """

    caption: str
    conclusion: str
    hint: str
    drawing: MapDrawing
    legend: list[DiagramKey]
    hooks: list[dict[str, str | None]]
    arrangement: Arrangement
