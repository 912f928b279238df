"""What the page shows: panels, forms, results, odds and shared things."""

from typing import Any, Literal, NotRequired, TypedDict

from rollerlib.core.roll import Tone
from rollerlib.core.table import Role
from rollerlib.protocol.actions import (
    Action,
    Command,
    Draft,
)
from rollerlib.protocol.blocks import Block, Item, Text
from rollerlib.protocol.controls import Buttons, Entry
from rollerlib.protocol.history import Character, Resume
from rollerlib.protocol.trackers import Destinations


class Panel(TypedDict):
    """A whole screen of blocks, such as a Ficha or a Mesa."""

    title: str
    blocks: list[Block]


class Thrown(TypedDict):
    """A die that was rolled: its first face, then each re-roll."""

    sides: int
    faces: list[int]
    label: str
    role: Role


class Step(TypedDict):
    """One line of a result's explanation. `core/table.py` describes the fields."""

    rule: str
    text: str
    dice: list[Thrown]
    ruling: str
    heading: NotRequired[str]
    gist: NotRequired[str]


class FormHeading(TypedDict):
    """Who rolls, under a small line that says what."""

    what: str
    who: str


class Form(TypedDict):
    """A roll before its dice. A form has a `refusal`, an `ask` or a `ready` draft.

    A `costly` roll may charge a sheet. A `diceless` roll only reads a total, so it has no odds.
    The odds read from those of the `baseline`, which is the roll before the player's choices. A
    form with a `heading` shows that in place of its title. A `full` form fills a phone's screen, so
    its odds and its `preview` keep to one line until they are opened.
    """

    title: str
    heading: FormHeading | None
    full: bool
    baseline: Draft | None
    rule: str
    draft: Draft
    blocks: list[Block]
    preview: str
    refusal: str | None
    ask: Buttons | None
    ready: Draft | None
    costly: bool
    diceless: bool


class Verdict(TypedDict):
    """What a roll came to, and why."""

    verdict: str
    detail: str
    tone: Tone
    steps: list[Step]


class Outcome(Verdict):
    """A verdict with the roll that it belongs to."""

    title: str
    reading: str
    rule: str
    outcome: str


class ExampleResult(Outcome):
    """A roll that belongs to no campaign."""

    values: dict[str, Any]
    faces: list[int]


class RecordedOutcome(Outcome):
    """A campaign's roll. `notes` say what came of it, and `summary` is its line of history."""

    notes: list[str]
    summary: str


class Result(RecordedOutcome):
    """The latest roll, the blocks for what can follow it, and the form that rolls it again.

    `effects` has a line for each thing that the roll did. Among `next`, a thumb is the next step.
    """

    id: int
    draft: Draft
    effects: list[Item]
    shows_detail: bool
    next: list[Block]
    form: Form | None


class Paused(TypedDict):
    """The dice so far, and the face or the choice that a roll waits for.

    `answers` counts the faces and choices so far. `notice` says what has changed since the roll
    began, and offers to start it again.
    """

    id: int
    answers: int
    title: str
    steps: list[Step]
    dice: list[Thrown]
    prompt: str
    physical: bool
    ask: Buttons | Entry | None
    notice: list[Block]
    cancel: Action | None


class Call(TypedDict):
    """What a live table wants of this device. A call with a new `key` is announced, once.

    The page at `shown_at` has the call's own buttons, so the dock leaves it out there.
    """

    key: str
    text: str
    action: Action
    shown_at: NotRequired[str]


class Views(TypedDict):
    """All that the page draws of a campaign. The page stores it, to show before the engine starts.

    `first_tap_kinds` are the kinds of reply table that still hold. `characters` has each game's
    line for the dock, and `default_forms` the form that "Rolar" opens for that character.
    `switches` has the option of each switch that the table changed, by its ruling. `cast` has every
    character, and `resume` each game that there is to go back to. Views that are `is_partial` have
    no default forms, only the panels that were on screen, and `last`'s form and next steps only if
    the roll sheet was open.
    """

    is_partial: bool
    name: str
    rename: Command
    contents: str
    game: str
    is_gm: bool
    seat_name: str
    first_tap_kinds: list[str]
    switches: dict[str, str]
    characters: dict[str, str]
    cast: list[Character]
    resume: list[Resume]
    default_forms: dict[str, Form | None]
    calls: list[Call]
    last: Result | None
    paused: Paused | None
    panels: dict[str, Panel]


# Odds


class Bar(TypedDict):
    """One outcome, or one run of totals, with its chance from 0 to 1."""

    outcome: str
    label: str
    short_label: str
    tone: Tone
    chance: float
    percent: str


class Chart(TypedDict):
    """Outcomes from best to worst, a histogram of totals, or a rollable table's rows."""

    kind: Literal["outcomes", "histogram", "rows"]
    bars: list[Bar]
    note: str
    dropped: float


class Goal(TypedDict):
    """The one chance that sums up a chart."""

    name: str
    chance: float
    percent: str


class Chances(TypedDict):
    """A roll's odds. They are `supposed` if they rest on a value that nobody gave.

    `otherwise` has what happens short of the goal: the roll's risk, then the likeliest outcomes.
    """

    chart: Chart
    goal: Goal | None
    otherwise: list[str]
    supposed: bool


# Sharing


class SharedFile(TypedDict):
    """A parcel that is too large for a link."""

    name: str
    text: str


class Offer(TypedDict):
    """Something to share, as a link or else a file. `line` is a roll's result, for a chat."""

    title: str
    link: str | None
    file: SharedFile | None
    line: str
    blocks: list[Block]


class Preview(Panel):
    """What somebody shared, and the buttons that take it in.

    A shared roll has a `result`, and the `targets` that it can be applied to.
    """

    choices: list[Action]
    result: NotRequired[Verdict]
    targets: NotRequired[list[Buttons | Destinations | Text]]
