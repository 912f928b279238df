"""The history's lines, and what a player who comes back to a campaign is shown."""

from typing import Literal, NotRequired, TypedDict

from rollerlib.protocol.blocks import Text
from rollerlib.protocol.pieces import Token

# A "routine" line is bookkeeping, which the history may fold. A "note" is any other but a roll.
LineKind = Literal["roll", "note", "routine"]


class StoryEvent(TypedDict):
    """Something worth telling the group, such as a fall. Only its game knows the `kind`."""

    kind: str
    about: NotRequired[int]
    name: NotRequired[str]
    detail: NotRequired[str]


class LineMarks(TypedDict, total=False):
    """What the engine knew of a line as it wrote it. `who` has the ids of its characters.

    A line with `events` is a notable one. A line of format 1 has no marks, not even a `kind`.
    """

    kind: LineKind
    game: str
    who: list[int]
    events: list[StoryEvent]


class HistoryLine(LineMarks):
    """A line of the history, and its time in ISO 8601. A `private` line tells of a secret.

    The lines of one undo step share a `change`, which a later line `undoes` or `redoes`.
    """

    at: str
    text: str
    private: NotRequired[bool]
    change: NotRequired[str]
    undoes: NotRequired[str]
    redoes: NotRequired[str]


class Character(TypedDict):
    """A hero or a foe by whom the history can be filtered."""

    id: int
    name: str
    game: str


class Resume(TypedDict):
    """Where one game stands, for the home page. `href` is the page on which its play goes on."""

    game: str
    href: str
    sides: list[Token | Text]
    now: str
    waiting: str


class Recap(TypedDict):
    """An evening in a few lines for a chat. The `notice` is for the sender alone."""

    text: str
    notice: str
