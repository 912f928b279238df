"""The blocks that views are made of. A `ruling` marks a block as resting on one of our readings."""

from typing import Literal, NotRequired, TypedDict

from rollerlib.core.roll import Tone
from rollerlib.protocol.actions import (
    Action,
    Colour,
    Draft,
    Icon,
    MapAim,
)
from rollerlib.protocol.controls import Buttons, Counter, Entry, Field
from rollerlib.protocol.maps import MapDrawing
from rollerlib.protocol.pieces import (
    Condition,
    Die,
    Emblem,
    Figure,
    Figures,
    Pips,
    Shield,
    Tag,
    Token,
)
from rollerlib.protocol.printout import Printout
from rollerlib.protocol.trackers import Clock, Destinations, Scores, Slots

HeadingLevel = Literal["section", "title", "name"]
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


class Awake(TypedDict):
    """The button that keeps the screen on."""

    type: Literal["awake"]


class OtherCharacters(TypedDict):
    """The characters of this device's other campaigns: what each gives as its `panel`."""

    type: Literal["other_characters"]
    title: str
    panel: str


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


class Map(TypedDict):
    """A game's live map as it looks under an `aim`, over its legend, its tools and their `blocks`.

    The `bar` takes the place of the panel's action bar. `on_drop` runs by itself when a drag or a
    stroke ends. The page forgets its aim when the `moment` changes, and its zoom with the `key`.
    """

    type: Literal["map"]
    key: int
    game: str
    moment: int
    aim: MapAim
    drawing: MapDrawing
    legend: list[Tag]
    tools: Buttons
    blocks: "list[Block]"
    bar: "list[Block]"
    on_drop: NotRequired[Action | None]


class MapSwitch(TypedDict):
    """The choice between a panel's list and its map, where there is no room for both."""

    type: Literal["map_switch"]
    key: int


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
    | OtherCharacters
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
    | Map
    | MapSwitch
)
