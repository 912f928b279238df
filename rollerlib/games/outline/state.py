"""Outline's part of what a table shares, and its part of the seat."""

from dataclasses import field, replace
from typing import Annotated, Any, Literal, Self

from rollerlib.campaign.scenes.scene import MAX_SCENES
from rollerlib.campaign.state import Campaign, GameSeat, GameState
from rollerlib.core.codec import MAX_ID, Between, Id, Labels
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import Board, Clock, Moment
from rollerlib.games.outline.rules.creation import Creation
from rollerlib.games.outline.rules.hero import Hero
from rollerlib.games.outline.scene import OutlineScene

MAX_HEROES = 200
MAX_CLOCKS = 500
MAX_PENDING = 50
MAX_GAINS = 50

Points = Annotated[int, Between(0, 100)]
Clocks = Annotated[tuple[Clock, ...], Between(0, MAX_CLOCKS)]


@frozen
class Pending:
    """The effect and the consequence of a roll, until somebody places or discards them.

    `hero` is their owner, or 0 for nobody. `moment` is when they were rolled, and `roll` is the id
    of the latest roll about them. A consequence can be resisted once, and only before armour is
    used.
    """

    id: Id
    hero: Id = 0
    moment: Moment = 0
    roll: Id = 0
    efeito: Points = 0
    consequencia: Points = 0
    resistible: bool = True

    LABELS = Labels("resultado à espera", consequencia="consequência")

    @property
    def is_placed(self) -> bool:
        """Whether nothing is left to place."""
        return not self.efeito and not self.consequencia


@frozen
class Gain:
    """A character's rolled avanço that is not on the sheet yet. `roll` is its roll's id."""

    id: Id
    hero: Id
    pa: Annotated[int, Between(0, 2)]
    points: Annotated[int, Between(0, 4)]
    roll: Id = 0

    LABELS = Labels("avanço à espera", pa="PA", points="pontos de atributo")


@frozen
class OutlineState(GameState):
    """Outline's characters and public clocks, and what waits for each character, oldest first."""

    GAME = "outline"

    heroes: Annotated[tuple[Hero, ...], Between(0, MAX_HEROES)] = ()
    clocks: Clocks = ()
    pending: Annotated[tuple[Pending, ...], Between(0, MAX_PENDING)] = ()
    gains: Annotated[tuple[Gain, ...], Between(0, MAX_GAINS)] = ()

    def __post_init__(self) -> None:
        owners = {each.hero for each in self.pending} | {each.hero for each in self.gains}
        if not owners <= {hero.id for hero in self.heroes}:
            raise Refused("Cada resultado ou avanço à espera é de um personagem da campanha.")

    def find(self, hero_id: int) -> Hero | None:
        """The character with an id, if there is one."""
        return next((hero for hero in self.heroes if hero.id == hero_id), None)

    def hero(self, hero_id: int) -> Hero:
        """The character with an id. Refuses if that character is gone."""
        if hero := self.find(hero_id):
            return hero
        raise Refused("Esse personagem não está mais na campanha.")

    def ids(self) -> list[int]:
        """The ids of all the characters, items and clocks, and of all that waits."""
        items = [item for hero in self.heroes for item in hero.items]
        groups = (self.heroes, items, self.clocks, self.pending, self.gains)
        return [each.id for group in groups for each in group]

    def for_paused_roll(self) -> Self:
        """The part without its clocks, since a copy of one would outlive its being made secret."""
        return replace(self, clocks=())


@frozen
class OutlineSeat(GameSeat):
    """What one device is doing in Outline, and the clocks that only its GM knows of.

    `risco` is the risk that was used last, and `example` is the one result that is nobody's.
    `received` is the latest result that was applied from a link, and `received_at` its moment.
    """

    GAME = "outline"

    active: Id = 0
    risco: Literal["baixo", "médio", "alto"] = "médio"
    creation: Creation = field(default_factory=Creation)
    secret_clocks: Clocks = ()
    example: Pending | None = None
    received: Id = 0
    received_at: Moment = 0
    scenes: Annotated[tuple[OutlineScene, ...], Between(0, MAX_SCENES)] = ()

    def __post_init__(self) -> None:
        if self.example and self.example.hero:
            raise Refused("O resultado de um exemplo não é de nenhum personagem.")

    def ids(self) -> list[int]:
        """The ids of the secret clocks, of the scenes and their parts, and of the example."""
        ids = [clock.id for clock in self.secret_clocks]
        ids += [each for scene in self.scenes for each in scene.ids()]
        if self.example:
            ids.append(self.example.id)
        return ids


def outline_of(state: Campaign) -> OutlineState:
    """Outline's shared part of a campaign."""
    return state.part(OutlineState)


def seat_of(state: Campaign) -> OutlineSeat:
    """Outline's part of the seat."""
    return state.seat_part(OutlineSeat)


def with_outline(state: Campaign, **changes: Any) -> Campaign:
    """The campaign with some of Outline's shared part changed."""
    return state.with_part(replace(outline_of(state), **changes))


def with_outline_seat(state: Campaign, **changes: Any) -> Campaign:
    """The campaign with some of Outline's part of the seat changed."""
    return state.with_seat_part(replace(seat_of(state), **changes))


def active_hero(state: Campaign) -> Hero | None:
    """The character whose sheet this device shows, if there is one."""
    return outline_of(state).find(seat_of(state).active)


def with_hero(state: Campaign, hero: Hero) -> Campaign:
    """The campaign with a newer version of a character."""
    heroes = tuple(hero if each.id == hero.id else each for each in outline_of(state).heroes)
    return with_outline(state, heroes=heroes)


def board_of(state: Campaign) -> Board:
    """Every clock that this device knows of: the public ones, then the secret ones."""
    return (*outline_of(state).clocks, *seat_of(state).secret_clocks)


def clock_of(state: Campaign, clock_id: int) -> Clock:
    """The public or secret clock with an id. Refuses if that clock is gone."""
    if clock := clocks.find(board_of(state), clock_id):
        return clock
    raise Refused("Esse relógio não está mais na mesa.")


def is_secret(state: Campaign, clock: Clock) -> bool:
    """Whether a clock lives in the seat."""
    return clocks.find(seat_of(state).secret_clocks, clock.id) is not None


def with_board(state: Campaign, board: Board) -> Campaign:
    """The campaign with a newer version of `board_of`. Each clock stays public or secret."""
    secret_ids = {clock.id for clock in seat_of(state).secret_clocks}
    public = tuple(clock for clock in board if clock.id not in secret_ids)
    secret = tuple(clock for clock in board if clock.id in secret_ids)
    return with_outline_seat(with_outline(state, clocks=public), secret_clocks=secret)


def all_pending(state: Campaign) -> tuple[Pending, ...]:
    """The characters' pending results, then the example if there is one."""
    example = seat_of(state).example
    if example is None:
        return outline_of(state).pending
    return (*outline_of(state).pending, example)


def next_moment(state: Campaign) -> int:
    """A moment later than that of every clock and every pending result."""
    moments = [clock.moment for clock in board_of(state)]
    moments += [pending.moment for pending in all_pending(state)]
    return min(MAX_ID, max(moments, default=0) + 1)
