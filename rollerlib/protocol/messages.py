"""The requests and replies, and what the build hands to the page."""

from typing import Any, Literal, NotRequired, TypedDict

from rollerlib.protocol.actions import (
    Command,
    Draft,
    MapAim,
    MapSquare,
    ShareOrder,
)
from rollerlib.protocol.blocks import Block, Map
from rollerlib.protocol.diagrams import Arrangement, Diagram
from rollerlib.protocol.history import HistoryLine, LineMarks, Recap
from rollerlib.protocol.live import LiveDecision, LiveMemory, LiveNews, Outgoing, Redoable
from rollerlib.protocol.views import (
    Chances,
    ExampleResult,
    Form,
    Offer,
    Preview,
    RecordedOutcome,
    Thrown,
    Views,
)

# A campaign as it is stored. Only the engine reads inside it.
Save = dict[str, Any]


# What the build hands to the page


class GameSummary(TypedDict):
    """All that the page knows of a game. `id` is its rolls' prefix and its pages' folder.

    `quick_rolls` are the texts that "Rolar" offers, by label. `bare_roll` is a regular expression
    that tells a roll without its prefix from a search, in folded text. `has_rulebook` says whether
    this site has the pages of its rules.
    """

    id: str
    name: str
    has_ficha: bool
    has_mesa: bool
    has_rulebook: bool
    has_switches: bool
    quick_rolls: dict[str, str]
    bare_roll: str


class ReplyRow(RecordedOutcome):
    """A result in a reply table. After it, the kinds of reply table in `spoils` no longer hold."""

    spoils: list[str]
    next: NotRequired[list[Block]]


class ReplyTable(TypedDict):
    """The engine's answers to a simple chip, worked out when the site is built.

    A campaign must allow the `kind`. `leads` has the texts that the form rolls; the build maps each
    to the name of its own reply table, where "" is this one. A roll that lacks nothing also has
    `dice`, the sides to draw first. If they are `sorted`, their order means nothing and only
    descending runs are listed. `more` maps a run of faces to the sides of the next die, and `rows`
    maps a whole run to its result. A run that is in neither needs the engine.
    """

    kind: str
    form: Form
    leads: dict[str, str]
    dice: NotRequired[list[int]]
    sorted: NotRequired[bool]
    more: NotRequired[dict[str, int]]
    rows: NotRequired[dict[str, ReplyRow]]


# Requests


# Whether the page shows only its panels, or the roll sheet too.
OnShow = Literal["panels", "panels_and_roll"]


class Envelope(TypedDict):
    """What any request may carry. With no `save`, the request is about a new campaign.

    `panels` are those on screen, and a `seed` fixes the dice. With `on_show`, a tap in a long
    campaign draws only what is on screen, and a later "view" must draw the rest.
    """

    save: NotRequired[Save]
    panels: NotRequired[list[str]]
    on_show: NotRequired[OnShow]
    seed: NotRequired[int]


class ViewRequest(Envelope):
    """Open a save and draw it."""

    op: Literal["view"]


class DraftRequest(Envelope, Draft):
    """Ask for a roll's form, or for its odds."""

    op: Literal["form", "odds"]


class StartRequest(Envelope, Draft):
    """Roll a draft, or get its form if it lacks something. The rest is as in `ApplyRequest`.

    `from_format_1` marks a first tap that the release of that format stored and never played.
    """

    op: Literal["start"]
    from_format_1: NotRequired[bool]
    physical: NotRequired[bool]
    faces: NotRequired[list[list[int]]]
    first_id: NotRequired[int]


class ApplyRequest(Envelope):
    """Run a command. With an earlier reply's `faces` and `first_id`, dice and ids repeat."""

    op: Literal["apply"]
    command: Command
    faces: NotRequired[list[list[int]]]
    first_id: NotRequired[int]


class ExampleRequest(Envelope):
    """Roll a text with no campaign: with exactly its `faces`, or keeping what it can of `dice`."""

    op: Literal["example"]
    text: str
    faces: NotRequired[list[int]]
    dice: NotRequired[list[Thrown]]


class DiagramRequest(Envelope):
    """Draw a page's diagram, with no campaign, after a finger has gone through a `trail`."""

    op: Literal["diagram"]
    fence: str
    text: str
    arrangement: Arrangement | None
    trail: list[MapSquare]


class ImportRequest(Envelope):
    """Read a file. With only its `size` and first bytes, ask whether it is worth sending."""

    op: Literal["import"]
    size: NotRequired[int]
    first_bytes: NotRequired[list[int]]
    base64: NotRequired[str]


class ShareRequest(Envelope):
    """Pack what a button names, for the site at `root`."""

    op: Literal["share"]
    what: ShareOrder
    root: str


class ReceiveRequest(Envelope):
    """Show what the link in a text holds."""

    op: Literal["receive"]
    text: str


class MapRequest(Envelope):
    """Draw a game's map under an aim, after a finger has gone through the squares of a `trail`.

    A tap is a trail of one square.
    """

    op: Literal["map"]
    game: str
    aim: MapAim
    trail: NotRequired[list[MapSquare]]


class RecapRequest(Envelope):
    """Sum up the `lines` of the evening of some `date`, but for the changes that are `undone`."""

    op: Literal["recap"]
    date: str
    lines: list[HistoryLine]
    undone: list[str]
    is_latest: bool


class LiveSeatRequest(Envelope):
    """Make the campaign a live table, or make a new one that joins a table, as this `phone`."""

    op: Literal["live_open", "live_join"]
    phone: str


class LiveLeaveRequest(Envelope):
    """Take the campaign away from its live table."""

    op: Literal["live_leave"]


class LiveUndoRequest(Envelope):
    """Go back, or forward, to a `snapshot` at a live table. A private step's line is not shared."""

    op: Literal["live_undo"]
    snapshot: Save
    is_private: bool


class LiveSyncRequest(Envelope):
    """Take in the `heads` that have arrived, and propose the next.

    `outbox` has this phone's changes from after `outbox_after` up to `count`. One that was made
    before the time `ask_before` is made again on a newer table only with the player's `decision`.
    `name` is what the others call this phone's owner.
    """

    op: Literal["live_sync"]
    memory: LiveMemory
    name: str
    heads: list[str]
    outbox: list[Outgoing]
    outbox_after: int
    count: int
    decision: LiveDecision
    now: str
    ask_before: str


# The requests that open the campaign in their `save`.
CampaignRequest = (
    ViewRequest
    | DraftRequest
    | StartRequest
    | ApplyRequest
    | ShareRequest
    | ReceiveRequest
    | MapRequest
    | LiveSeatRequest
    | LiveLeaveRequest
    | LiveUndoRequest
    | LiveSyncRequest
    | RecapRequest
)

Request = CampaignRequest | ExampleRequest | DiagramRequest | ImportRequest


# Replies


class Refusal(TypedDict):
    """Why nothing happened. `place` is the typed text before, at and after the cause.

    An `unreadable` save must be set aside, and never written to. A `newer` one is unreadable only
    because a later release wrote it.
    """

    message: str
    place: NotRequired[list[str] | None]
    unreadable: NotRequired[bool]
    newer: NotRequired[bool]


class Reply(TypedDict, total=False):
    """The answer to a request. A reply that has a `refusal` has nothing else.

    `label` names a change for undo, `log` has its lines of history, and `faces` has the
    (sides, face) of each die that it rolled. `private_lines` are the places in `log` of the lines
    that tell of a secret, and `is_label_private` says the same of the label. `waiting` is an
    imported file's list of waiting taps, as JSON text that only the page reads. At a live table, a
    change is also `outgoing`. `marks` has an
    entry for each line of `log`.
    """

    refusal: Refusal
    save: Save
    views: Views
    changed: bool
    label: str
    log: list[str]
    marks: list[LineMarks]
    private_lines: list[int]
    is_label_private: bool
    faces: list[list[int]]
    first_id: int
    form: Form
    odds: Chances
    result: ExampleResult
    diagram: Diagram
    history: list[HistoryLine]
    waiting: str
    offer: Offer
    preview: Preview
    map: Map
    outgoing: Redoable
    live: LiveNews
    recap: Recap
