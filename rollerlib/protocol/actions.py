"""What a button does."""

from typing import Literal, NotRequired, TypedDict


class Command(TypedDict):
    """A command's name. Its arguments go beside the name, and the page passes them on unread.

    The page sets `value` from what the player typed. In a long field, it sets `typed_over` to what
    the field held before.
    """

    do: str
    value: NotRequired[str | int]
    typed_over: NotRequired[str]


class LookupRow(TypedDict):
    """What the totals from `low` to `high` mean on a rollable table."""

    low: int
    high: int
    text: str
    rolls: list[str]


class Lookup(TypedDict):
    """An author's rollable table. `plain/lookup.py` describes the fields."""

    name: str
    rows: list[LookupRow]
    place: str
    modifier: str
    asks: bool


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
    request: NotRequired[int]


class ShareOrder(TypedDict):
    """What a button asks to share. With no `ids`, the button shares all there is of that kind."""

    kind: str
    ids: NotRequired[list[int]]
    notes: NotRequired[bool]


class MapSquare(TypedDict):
    """A square of a map, counted from 0 at the top left."""

    x: int
    y: int


class MapAim(TypedDict, total=False):
    """What a player is about to do on a map. The page holds it unread, and it is never saved."""

    tool: str
    token: int
    target: int
    squares: list[MapSquare]
    shape: str
    passos: int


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
    "history",
    "key",
    "link",
    "map",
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
    entry beside the button, which then takes the keyboard. A button on a map may set its `aim`.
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
    aim: NotRequired[MapAim]
