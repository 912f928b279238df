"""The shape of every request, reply and block that passes between the engine and the page.

JavaScript's types are generated from this file by `make format`. Any change to a shape also changes
the layout of the stored views, so that a browser draws them again.
"""

from typing import Any, Literal, NotRequired, TypedDict

from rollerlib.core.roll import Tone
from rollerlib.core.table import Role

# A campaign as it is stored. Only the engine reads inside it.
Save = dict[str, Any]


# What a button does


class Command(TypedDict):
    """A command's name. Its arguments go beside the name, and the page passes them on unread.

    The page sets `value` from what the player typed.
    """

    do: str
    value: NotRequired[str | int]


class LookupRow(TypedDict):
    """What the totals from `low` to `high` mean on a rollable table."""

    low: int
    high: int
    text: str


class Lookup(TypedDict):
    """An author's rollable table."""

    name: str
    rows: list[LookupRow]


class Draft(TypedDict):
    """A roll's text, and who is in the roll. `campaign/state.py` describes the fields."""

    text: str
    actor: NotRequired[int]
    helpers: NotRequired[list[int]]
    target: NotRequired[int | None]
    weapon: NotRequired[int | None]
    target_name: NotRequired[str]
    ally: NotRequired[int]
    others: NotRequired[list[int]]
    skill: NotRequired[str]
    table: NotRequired[Lookup | None]
    spare: NotRequired[list[str]]
    about: NotRequired[int]
    expects: NotRequired[int]
    lists_all: NotRequired[bool]
    overruled: NotRequired[bool]


class ShareOrder(TypedDict):
    """What a button asks to share. With no `ids`, the button shares all there is of that kind."""

    kind: str
    ids: NotRequired[list[int]]
    notes: NotRequired[bool]


# The drawings are in overrides/js/widgets/drawings.json.
Icon = Literal[
    "armor",
    "arrow",
    "bag",
    "book",
    "box",
    "camp",
    "check",
    "close",
    "code",
    "copy",
    "crack",
    "crown",
    "dagger",
    "die",
    "down",
    "drop",
    "eye",
    "ficha",
    "flag",
    "flame",
    "hide",
    "key",
    "link",
    "mesa",
    "minus",
    "next",
    "pen",
    "pin",
    "play",
    "plus",
    "redo",
    "search",
    "share",
    "shield",
    "skull",
    "star",
    "stun",
    "sword",
    "undo",
    "up",
    "warn",
]

Colour = Literal["red", "teal", "blue", "plum", "gold", "green"]

# With no style, a button is secondary, or a toggle if it has `selected`. An "icon" button shows
# only its icon, and an "item" is a line of a list that ends in a chevron.
ButtonStyle = Literal["", "primary", "danger", "quiet", "icon", "link", "item", "switch", "tick"]


class Action(TypedDict):
    """A button. It sends a command, rolls, opens a form or a panel, shares, or follows a link.

    `name` is for screen readers, where the label is not enough. A double tap on a `once` button
    counts as one. A button with an `odds_key` shows the odds of its draft; the key starts with the
    clause that the button changes, and is unique in its form. A button that `resumes` shows the
    paused roll once its command has run, and one with a `form_after` then shows that form. A
    `full_screen` button shows its panel alone, for others to look at. `focus` is the label of an
    entry beside the button, which then takes the keyboard.
    """

    label: str
    send: NotRequired[Command]
    roll: NotRequired[Draft]
    form: NotRequired[Draft]
    form_after: NotRequired[Draft]
    panel: NotRequired[str]
    full_screen: NotRequired[bool]
    focus: NotRequired[str]
    href: NotRequired[str]
    share: NotRequired[ShareOrder]
    hint: NotRequired[str]
    name: NotRequired[str]
    selected: NotRequired[bool]
    refusal: NotRequired[str]
    style: NotRequired[ButtonStyle]
    icon: NotRequired[Icon | None]
    once: NotRequired[bool]
    sides: NotRequired[int]
    odds_key: NotRequired[str]
    resumes: NotRequired[bool]


# Blocks, which views are made of. A `ruling` marks a block as resting on one of our readings.

ButtonsLayout = Literal["", "list", "ask", "tabs", "segments", "tiles"]
GroupLayout = Literal[
    "",
    "grid",
    "board",
    "menu",
    "welcome",
    "card",
    "rows",
    "list",
    "line",
    "stack",
    "halves",
    "thirds",
    "columns",
    "bar",
]


class Text(TypedDict):
    """A line of text. A tone makes the line stand out."""

    type: Literal["text"]
    text: str
    tone: NotRequired[Tone | None]
    ruling: NotRequired[str]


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


class Group(TypedDict):
    """Blocks that belong together. A fold stays open while its `key`, or else its title, stays."""

    type: Literal["group"]
    blocks: "list[Block]"
    title: NotRequired[str]
    fold: NotRequired[bool]
    icon: NotRequired[Icon | None]
    layout: NotRequired[GroupLayout]
    key: NotRequired[int]


class Row(TypedDict):
    """One creature's line on a Mesa. The `current` row is the one that acts now.

    Tags go `beside` the title, and `blocks` under it. A tap there runs `open`, and a tap on the
    two defences runs `target`.
    """

    type: Literal["row"]
    key: int
    title: str
    badge: str
    token: "Token"
    beside: "list[Tag]"
    blocks: "list[Block]"
    shield: "Shield"
    figure: "Figure"
    current: bool
    open: Action
    target: NotRequired[Action]


class RowHead(TypedDict):
    """The line over a list of rows. The `columns` name the two defences."""

    type: Literal["row_head"]
    label: str
    columns: list[str]


class LatestHistory(TypedDict):
    """The history's latest lines, which the page shows beside a panel where there is room."""

    type: Literal["latest_history"]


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
    action: Action
    hint: NotRequired[str]
    uses: NotRequired["Pips | None"]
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


class Awake(TypedDict):
    """The button that keeps the screen on."""

    type: Literal["awake"]


class PrintedBox(TypedDict):
    """A box on a printed sheet. `span` is how many of a line's six columns the box takes."""

    label: str
    value: str
    span: int


class PrintedSection(TypedDict):
    """A titled part of a printed sheet."""

    title: str
    boxes: list[PrintedBox]


class Printout(TypedDict):
    """A sheet on paper. Unless it is `filled`, only the blank sheet can be printed."""

    type: Literal["printout"]
    sections: list[PrintedSection]
    filled: bool


# Pieces, the blocks that draw a game's state. A piece with an `action` is one button.

DieSize = Literal["small", "medium", "large"]
PipShape = Literal["drop", "shield", "flame", "star", "skull"]
PipsLayout = Literal["", "meter", "small"]
TokenKind = Literal["hero", "minion", "leader"]
TagStyle = Literal["", "stamp", "cost"]
HeadingLevel = Literal["section", "title", "name"]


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


class Heading(TypedDict):
    """A heading, with `blocks` such as a link at its side.

    The `note` goes beside a "section", and under a "title" or a character's "name". The
    blocks `below` go under that note.
    """

    type: Literal["heading"]
    title: str
    level: HeadingLevel
    note: NotRequired[str]
    blocks: "list[Block]"
    below: "list[Block]"


class Item(TypedDict):
    """A line of a list: an icon or a token, a title over its detail, and `blocks` at the end.

    With a `colour`, the icon sits in a tinted disc.
    """

    type: Literal["item"]
    title: str
    detail: NotRequired[str]
    icon: NotRequired[Icon | None]
    colour: NotRequired[Colour | None]
    token: NotRequired[Token | None]
    blocks: "list[Block]"
    key: NotRequired[int]


class Pick(TypedDict):
    """One side of a roll as it now stands. A tap on it opens the `blocks` that change it."""

    label: str
    title: str
    detail: str
    icon: NotRequired[Icon | None]
    token: NotRequired[Token | None]
    blocks: "list[Block]"


class Picks(TypedDict):
    """Picks side by side, such as a weapon and its target. One is open at a time."""

    type: Literal["picks"]
    picks: list[Pick]


class LineupEntry(TypedDict):
    """A toggle that is drawn as a token or a die over its caption."""

    mark: Token | Die
    caption: str
    action: Action


class Lineup(TypedDict):
    """Creatures or dice to choose from, each one tap away. The label is always spoken."""

    type: Literal["lineup"]
    label: str
    entries: list[LineupEntry]
    shows_label: NotRequired[bool]


class Option(TypedDict):
    """One way to change a roll: what it does, what it costs, and what speaks against it.

    An option that is `ranked_by` a draft competes for the short list with that draft's chance,
    times its `tries`. An option with a `section` is listed under that heading.
    """

    title: str
    effect: str
    costs: list[str]
    action: Action
    warning: NotRequired[str]
    section: NotRequired[str]
    ranked_by: NotRequired[Draft | None]
    tries: NotRequired[int]


class Shortlist(TypedDict):
    """The few options that are ticked or best, over `blocks` and a button that shows the rest.

    Until the odds come, the first `places` options that are ranked stand for the best. The options
    show their odds if they are `priced`. `none` names the form's baseline, as in "Sem manobra".
    A form first comes without the rest, and its `rest` button fetches the form that has them.
    """

    type: Literal["shortlist"]
    label: str
    none: str
    places: int
    priced: bool
    baseline: Draft
    options: list[Option]
    rest: Action | None
    blocks: "list[Block]"


class Thumb(TypedDict):
    """A panel's action bar, which stays under the thumb in place of the latest roll.

    A panel has at most one, among its own blocks and not inside a group.
    """

    type: Literal["thumb"]
    blocks: "list[Block]"


Block = (
    Text
    | Buttons
    | Counter
    | Field
    | Entry
    | Group
    | Row
    | RowHead
    | LatestHistory
    | Clock
    | Scores
    | Slots
    | Destinations
    | Awake
    | Printout
    | Die
    | Pips
    | Shield
    | Figures
    | Token
    | Tag
    | Condition
    | Emblem
    | Heading
    | Item
    | Picks
    | Lineup
    | Shortlist
    | Thumb
)


# Views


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
    cancel: Action


class Views(TypedDict):
    """All that the page draws of a campaign. The page stores it, to show before the engine starts.

    `first_tap_kinds` are the kinds of reply table that still hold. `characters` has each game's
    line for the dock, and `default_forms` the form that "Rolar" opens for that character.
    `switches` has the option of each switch that the table changed, by its ruling.
    """

    name: str
    rename: Command
    contents: str
    game: str
    first_tap_kinds: list[str]
    switches: dict[str, str]
    characters: dict[str, str]
    default_forms: dict[str, Form | None]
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
    """Outcomes from best to worst, or a histogram of totals."""

    kind: Literal["outcomes", "histogram"]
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


class HistoryLine(TypedDict):
    """A line of the history, and its time in ISO 8601. A `private` line tells of a secret."""

    at: str
    text: str
    private: NotRequired[bool]


# What the build hands to the page


class GameSummary(TypedDict):
    """All that the page knows of a game. `id` is its rolls' prefix and its pages' folder.

    `quick_rolls` are the texts that "Rolar" offers, by label. `bare_roll` is a regular expression
    that tells a roll without its prefix from a search, in folded text.
    """

    id: str
    name: str
    has_mesa: bool
    quick_rolls: dict[str, str]
    bare_roll: str


class ReplyRow(RecordedOutcome):
    """A result in a reply table. After it, the kinds of reply table in `spoils` no longer hold."""

    spoils: list[str]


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


class Envelope(TypedDict):
    """What any request may carry. With no `save`, the request is about a new campaign.

    `panels` are those on screen, and a `seed` fixes the dice.
    """

    save: NotRequired[Save]
    panels: NotRequired[list[str]]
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


Request = (
    ViewRequest
    | DraftRequest
    | StartRequest
    | ApplyRequest
    | ExampleRequest
    | ImportRequest
    | ShareRequest
    | ReceiveRequest
)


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
    imported file's list of waiting taps, as JSON text that only the page reads.
    """

    refusal: Refusal
    save: Save
    views: Views
    changed: bool
    label: str
    log: list[str]
    private_lines: list[int]
    is_label_private: bool
    faces: list[list[int]]
    first_id: int
    form: Form
    odds: Chances
    result: ExampleResult
    history: list[HistoryLine]
    waiting: str
    offer: Offer
    preview: Preview
