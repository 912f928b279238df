"""`Game`, the record through which a game plugs in, and `Games`, the registry's type."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import field, replace
from typing import Any

from rollerlib import protocol
from rollerlib.campaign import schema
from rollerlib.campaign.binding import Bound, FormControls
from rollerlib.campaign.commands import Command, Context
from rollerlib.campaign.ids import NewId
from rollerlib.campaign.page_parts import ChartGrid, ClockWidget, GameDirective, GameFence, MenuPage
from rollerlib.campaign.scenes.scene import SceneKind
from rollerlib.campaign.seats.seating import Seating
from rollerlib.campaign.sharing.kind import ShareKind
from rollerlib.campaign.state import Campaign, Draft, GameSeat, GameState, LastRoll
from rollerlib.campaign.story import Story
from rollerlib.campaign.views.pieces import item
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules, Switch
from rollerlib.core.roll import Roll, Tone
from rollerlib.core.sentence import Sentence
from rollerlib.language import Language
from rollerlib.plain.lookup import with_lookup
from rollerlib.protocol import (
    Block,
    Buttons,
    Destinations,
    Item,
    Map,
    MapAim,
    MapSquare,
    Panel,
    Printout,
    Text,
)

# A migration changes the JSON of a campaign in place, and may take new ids from a function.
Migration = Callable[[dict[str, Any], NewId], None]


@frozen(kw_only=True)
class FirstTap:
    """Which of a game's rolls the page may answer from a reply table, before the engine starts."""

    # The rules whose dice, verdicts and steps are the same in a campaign as in a new one.
    same_results: Callable[[Campaign], list[str]] = lambda _state: []
    # The rules whose form asks for a missing value in a campaign as it does in a new one.
    same_forms: Callable[[Campaign], list[str]] = lambda _state: []
    # Whether one roll of those rules must wait for the engine all the same.
    needs_engine: Callable[[Roll[Any]], bool] = lambda _roll: False
    # The rules whose dice fall in too many ways to list, so that a table has only the likeliest.
    likeliest_only: tuple[str, ...] = ()


@frozen(kw_only=True)
class Telling:
    """How a result is shown: a line for each effect, which may leave its detail nothing to say."""

    effects: tuple[Item, ...]
    shows_detail: bool = True
    tone: Tone


def tell_notes(_state: Campaign, last: LastRoll) -> Telling:
    """A result as it was rolled, with each of its notes as an effect."""
    return Telling(effects=tuple(map(item, last.notes)), tone=last.tone)


@frozen(kw_only=True)
class Game:
    """All that the engine, the builder and the page know of a game. See `docs/dev/new-game.md`.

    Only the first four fields are required.
    """

    # The prefix of the game's rolls, rules, commands and panels, and the folder of its pages.
    id: str
    name: str
    sentences: tuple[type[Sentence[Any]], ...]
    # One whole roll, to show in messages.
    example: str

    # Whether a site offers this game only when it offers no other that has a Mesa.
    is_fallback: bool = False
    # The texts that "Rolar" offers, by their labels.
    quick_rolls: Mapping[str, str] = field(default_factory=dict)
    # A regular expression that tells a roll without its prefix from a search, in folded text.
    bare_roll: str = ""
    switches: tuple[Switch, ...] = ()

    # The game's shared part of a campaign, its part of the seat, and the commands that change them.
    state: type[GameState] | None = None
    seat: type[GameSeat] | None = None
    commands: tuple[Command[...], ...] = ()
    # What the game brings up to date after any command that changed something while it is in play.
    after_command: Callable[[Context, Campaign], Campaign] = lambda _context, state: state
    # How the game's parts move to a save format, by the number of that format.
    migrations: Mapping[int, Migration] = field(default_factory=dict)
    # What the draft of a first tap means today, if it was stored beside a save of format 1.
    migrate_first_tap: Callable[[Campaign, Draft], Draft] = lambda _state, draft: draft

    # A roll is filled in from the sheets, and settled on them once its last die is read.
    bind: Callable[[Campaign, Roll[Any], Draft], Bound] = lambda _state, roll, draft: Bound(
        roll=roll, draft=draft
    )
    settle: Callable[[Context, Campaign, Bound, Any], Campaign] = (
        lambda _context, state, _bound, _result: state
    )

    # Just before a roll settles, refuses it if its draft answers something that no longer waits.
    check_due: Callable[[Campaign, Draft], None] = lambda _state, _draft: None

    # The widgets around a roll. They are built only to be shown.
    form_controls: Callable[[Campaign, Bound], FormControls] = lambda _state, _bound: FormControls()
    tell: Callable[[Campaign, LastRoll], Telling] = tell_notes
    next_steps: Callable[[Campaign, LastRoll], list[Block | None]] = lambda _state, _last: []

    # Panels by name, without the game's prefix. Each takes the id of what it is about, or 0.
    panels: Mapping[str, Callable[[Campaign, int], Panel]] = field(default_factory=dict)
    # The game's map under an aim, after a finger has gone through some of its squares.
    aimed_map: Callable[[Campaign, MapAim, list[MapSquare]], Map] | None = None
    # The sheet on paper, which goes at the end of the panel "ficha".
    printout: Callable[[Campaign], Printout] | None = None
    # The active character in one line, or nothing if there is none.
    dock_line: Callable[[Campaign], str] = lambda _state: ""
    # The roll whose form "Rolar" opens while there is an active character.
    default_roll: str = ""
    # What the game has in a campaign, as in "3 relógios".
    contents: Callable[[Campaign], list[str]] = lambda _state: []
    # What the history, an evening's summary and the home page say of the game.
    story: Story = Story()

    # What a GM can prepare. Such a game also has the panels "cenas" and "cena".
    scenes: SceneKind[Any] | None = None

    # Whose each command, roll and choice is, at a live table.
    seating: Seating = Seating()

    share_kinds: tuple[ShareKind, ...] = ()
    # What the latest roll leaves for another phone to apply, as a seat that holds nothing else.
    shared_result: Callable[[Campaign, LastRoll], GameSeat | None] = lambda _state, _last: None
    # The buttons that apply such a result, given this campaign and the parcel that brought it.
    received_result: Callable[
        [Campaign, Campaign], Sequence[Buttons | Destinations | Text | None]
    ] = lambda _state, _arrived: []
    first_tap: FirstTap = FirstTap()

    # What the game adds to pages. A chart is named after its rule.
    directives: tuple[GameDirective, ...] = ()
    fences: tuple[GameFence, ...] = ()
    charts: Mapping[str, Callable[[HouseRules], ChartGrid]] = field(default_factory=dict)
    # The command that puts a page's clock on this game's Mesa, if the site lacks the clock's own.
    put_page_clock: Callable[[ClockWidget], protocol.Command] | None = None
    # The order of the game's pages. A page needs no entry here.
    menu: tuple[MenuPage, ...] = ()


class Games:
    """The registered games, and what follows from all of them together."""

    def __init__(self, *games: Game) -> None:
        self._by_id = {game.id: game for game in games}
        self.default = games[0]
        self.switches = {switch.ruling: switch for game in games for switch in game.switches}
        self.fences = {fence.word: fence for game in games for fence in game.fences}
        self.language = Language(
            sentences=(sentence for game in games for sentence in game.sentences),
            examples={game.id: game.example for game in games if game.example},
            page_only={
                directive.word: directive.outside_pages
                for game in games
                for directive in game.directives
                if directive.outside_pages
            },
        )
        self.start_type = schema.start_type(games)
        self.campaign_type = schema.campaign_type(games, self.start_type)

    def __iter__(self) -> Iterator[Game]:
        """The games, in the order of the registry."""
        return iter(self._by_id.values())

    def offered(self, ids: Collection[str] | None) -> list[Game]:
        """The games of a site that lists these `ids`, or that lists none and so has them all.

        A campaign keeps its part of every game, whether or not the site offers that game.
        """
        listed = [game for game in self if not game.is_fallback and (ids is None or game.id in ids)]
        if any("mesa" in game.panels for game in listed):
            return listed
        return [*listed, *(game for game in self if game.is_fallback)]

    def of_rule(self, rule: str) -> Game | None:
        """The game that a rule belongs to. Plain dice belong to none."""
        return self._by_id.get(rule.partition(".")[0])

    def has_option(self, ruling: str, key: str) -> bool:
        """Whether a switch exists and has an option."""
        return ruling in self.switches and key in dict(self.switches[ruling].options)

    def table_ids(self, state: Campaign) -> list[int]:
        """The ids in the games' shared parts of a campaign."""
        return [each for game in self if game.state for each in state.part(game.state).ids()]

    def seat_ids(self, state: Campaign) -> list[int]:
        """The ids in the games' parts of the seat."""
        return [each for game in self if game.seat for each in state.seat_part(game.seat).ids()]

    def new_campaign(self) -> Campaign:
        """A campaign in which nothing has happened."""
        return self.campaign_type()

    def parse(self, text: str) -> Roll[Any]:
        """Understand a text of the roll language, which may still lack values."""
        return self.language.parse(text)

    def bind(self, state: Campaign, draft: Draft) -> Bound:
        """Read a draft, and have its game fill it in from the sheets."""
        roll = replace(self.language.parse(draft.text, state.catalog.games), house=state.house)
        if draft.lookup:
            return Bound(roll=with_lookup(roll, draft.lookup), draft=draft)
        game = self.of_rule(roll.RULE)
        if game is None:
            return Bound(roll=roll, draft=draft)
        bound = game.bind(state, roll, draft)
        if draft.request:
            # A game may write the draft anew, and knows nothing of requests.
            return replace(bound, draft=replace(bound.draft, request=draft.request))
        return bound
