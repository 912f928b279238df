"""What a game adds to pages. The game describes each part, and the site builder draws it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.core.chart import Percentage
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.roll import Tone
from rollerlib.protocol import Action, Arrangement, Colour, Command, Diagram, Icon, MapSquare


@frozen
class ActionChip:
    """A chip in the text that does what a button does."""

    label: str
    action: Action


@frozen
class ClockWidget:
    """A clock that the reader can try out. `add` puts it on the Mesa of its `game`, if it can.

    `kind` names what the `colour` and the `icon` in the hub stand for.
    """

    name: str
    size: int
    filled: int
    game: str
    add: Command | None
    kind: str = ""
    colour: Colour | None = None
    icon: Icon | None = None


@frozen
class StatBlock:
    """A creature's numbers. A line is a label and its value; a column starts with its heading."""

    name: str
    kind: str
    notes: str
    lines: tuple[tuple[str, str], ...]
    columns: tuple[tuple[str, ...], ...]
    actions: tuple[Action, ...]
    # The game whose accent it wears on any page.
    game: str = ""


@frozen
class CatalogBlock:
    """A stat block that can be made only once the site's catalog is known, as it may name a foe."""

    given: Callable[[SiteCatalog], StatBlock]


@frozen
class Badge:
    """One of a card's numbers: a `value` such as "DA −2", over a `detail` such as "níveis"."""

    kind: Literal["cost", "dice", "action", "defence"]
    value: str
    detail: str


@frozen
class Card:
    """An option that a player may use, such as a manobra, from the book or from an author.

    `word` tells it from the others, `badges` are its numbers, `remarks` is the small print under
    its effect, `use` is the roll that uses it, and `tags` are for the filters of a `CardTable`.
    `is_house` marks a card that an author defined.
    """

    rule: str
    word: str
    name: str
    effect: str
    badges: tuple[Badge, ...]
    use: str
    remarks: str = ""
    ruling: str = ""
    tags: tuple[str, ...] = ()
    is_house: bool = False
    # The game whose accent it wears on any page.
    game: str = ""


@frozen
class SingleCard:
    """One card in the text. Where an author `defines` the card, links and searches lead to it."""

    card: Card
    defines: bool = False


@frozen
class CardTable:
    """Cards in order. `filters` maps each tag to its label, and the empty tag shows them all."""

    cards: tuple[Card, ...]
    filters: Mapping[str, str]


Widget = ActionChip | ClockWidget | StatBlock | CatalogBlock | SingleCard | CardTable

# A widget that depends on the switches. They may change a stat block's kind, values and cells, and
# a card's effect, badges and remarks, but not how many lines, cells or cards there are.
SwitchedWidget = Callable[[HouseRules], StatBlock | SingleCard | CardTable]


@frozen(kw_only=True)
class GameDirective:
    """A code span `word: argument` that a game gives a meaning to."""

    # The word as authors should spell it. Case and accents do not matter in a page.
    word: str
    # Reads the argument, or raises `Refused`. It also gets the site's house cards, by their words.
    read: Callable[[str, Mapping[str, Card]], Widget | SwitchedWidget]
    # The house card that an argument defines, if any. It is asked of every page before `read`.
    define: Callable[[str], Card | None] | None = None
    # Whether the directive must be alone in its paragraph.
    alone: bool = False
    # Whether the engine gets every such argument of the site, in a campaign's `catalog`.
    listed: bool = False
    # A regular expression for arguments that could belong to nothing else. A code span with such
    # an argument and a misspelt word is reported as a typo.
    typical_argument: str = ""
    # What to tell somebody who types the word in the roll box.
    outside_pages: str = ""


@frozen(kw_only=True)
class GameFence:
    """A fenced block in the language `word`, which a game draws as a diagram."""

    word: str
    # The game whose accent it wears on any page.
    game: str
    # Reads the block's text, and draws it as arranged and after a finger's trail. For a mistake, it
    # raises `Refused` with the place in the text.
    draw: Callable[[str, Arrangement | None, Sequence[MapSquare]], Diagram]
    # The button under the diagram, from the block's text.
    action: Callable[[str], Action]


@frozen
class ChartGrid:
    """Exact odds as a grid of bars. `columns` maps each column's name to its tone."""

    caption: str
    columns: Mapping[str, Tone]
    rows: Mapping[str, tuple[Percentage, ...]]


@frozen
class MenuPage:
    """A page in a game's folder, and its title in the menu if that is shorter than its heading."""

    file: str
    title: str = ""
