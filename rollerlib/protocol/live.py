"""What the page keeps and passes for a live table. `docs/dev/live.md` has the model."""

from typing import Any, Literal, NotRequired, TypedDict

from rollerlib.protocol.history import HistoryLine

# A player's answer about changes that were made minutes before the table's latest news.
LiveDecision = Literal["", "apply", "discard"]


class Redoable(TypedDict):
    """What the engine needs to make a change again. Only the engine reads inside `redo`.

    A change that `is_shared` alters the table, or writes a line that the others may read.
    """

    is_shared: bool
    redo: dict[str, Any]


class Outgoing(Redoable):
    """One of this phone's changes, which it numbers from 1, and the lines that it wrote."""

    count: int
    at: str
    label: str
    lines: list[HistoryLine]


class StampedHead(TypedDict):
    """A head as JSON text. Its `stamp` tells it from every other head."""

    stamp: str
    text: str


class LiveMemory(TypedDict):
    """What one phone remembers of a table, besides its outbox.

    The save is the `base` with this phone's changes after the count `confirmed`. `held` is a better
    head that waits for the player's decision. Only the engine reads `heard`.
    """

    phone: str
    base: StampedHead | None
    confirmed: int
    held: str
    heard: dict[str, list[int]]


class LiveNews(TypedDict):
    """What came of a step. The `memory` is there only if it must be stored again.

    `lines` join the history, and `others_rolls` are those of them that tell of another phone's
    roll. `outbox` has the changes to store again, and `forget` the counts of those to delete.
    `refusals` say why changes of this phone's did not stand. `asks` has the labels of those that
    wait for a decision. `heaviest` names what takes the most room in a large head. With
    `needs_outbox_after`, nothing was done, and the page must ask again with older changes too.
    """

    needs_outbox_after: NotRequired[int]
    memory: NotRequired[LiveMemory]
    proposal: StampedHead | None
    is_table_changed: bool
    is_newer: bool
    lines: list[HistoryLine]
    others_rolls: list[str]
    outbox: list[Outgoing]
    forget: list[int]
    refusals: list[str]
    asks: list[str]
    heaviest: list[str]
