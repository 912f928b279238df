"""Outline's part of a campaign."""

from dataclasses import field, replace
from typing import Annotated, Any, Literal

from rollerlib.campaign.state import Campaign, GameState
from rollerlib.core.codec import Between, Id
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import Clock
from rollerlib.games.outline.rules.creation import Creation
from rollerlib.games.outline.rules.hero import Hero

MAX_HEROES = 200
MAX_CLOCKS = 500

Points = Annotated[int, Between(0, 100)]


@frozen
class Pending:
    """The effect and the consequence of a roll, until somebody places them.

    `moment` is when they were rolled, and `roll` is the id of the latest roll about them. A
    consequence can be resisted once, and only before armour is used.
    """

    moment: Id = 0
    roll: Id = 0
    hero: Id = 0
    efeito: Points = 0
    consequencia: Points = 0
    resistible: bool = True


@frozen
class Gain:
    """A rolled avanço that is not on a sheet yet."""

    pa: Annotated[int, Between(0, 2)]
    points: Annotated[int, Between(0, 4)]


@frozen
class OutlineState(GameState):
    """Outline's characters and clocks. `risco` is the risk that was used last."""

    GAME = "outline"

    heroes: Annotated[tuple[Hero, ...], Between(0, MAX_HEROES)] = ()
    active: Id = 0
    clocks: Annotated[tuple[Clock, ...], Between(0, MAX_CLOCKS)] = ()
    risco: Literal["baixo", "médio", "alto"] = "médio"
    creation: Creation = field(default_factory=Creation)
    pending: Pending = field(default_factory=Pending)
    gain: Gain | None = None

    def find(self, hero_id: int = 0) -> Hero | None:
        """The character with an id, or the active one if the id is 0. None if there is none."""
        return next((hero for hero in self.heroes if hero.id == (hero_id or self.active)), None)

    def hero(self, hero_id: int = 0) -> Hero:
        """The character that `find` gives. Refuses if that character is gone."""
        if hero := self.find(hero_id):
            return hero
        raise Refused("Esse personagem não está mais na campanha.")

    def victim(self) -> Hero | None:
        """The character that the pending consequence falls on, or else the active one."""
        return self.find(self.pending.hero) or self.find()

    def clock(self, clock_id: int) -> Clock:
        """The clock with an id. Refuses if that clock is gone."""
        if clock := clocks.find(self.clocks, clock_id):
            return clock
        raise Refused("Esse relógio não está mais na mesa.")

    def ids(self) -> list[int]:
        """The ids of all the characters, clocks and items."""
        items = [item for hero in self.heroes for item in hero.items]
        return [each.id for group in (self.heroes, self.clocks, items) for each in group]


def outline_of(state: Campaign) -> OutlineState:
    """Outline's part of a campaign."""
    return state.part(OutlineState)


def with_outline(state: Campaign, **changes: Any) -> Campaign:
    """The campaign with some of Outline's part changed."""
    return state.with_part(replace(outline_of(state), **changes))


def with_hero(state: Campaign, hero: Hero) -> Campaign:
    """The campaign with a newer version of a character."""
    heroes = tuple(hero if each.id == hero.id else each for each in outline_of(state).heroes)
    return with_outline(state, heroes=heroes)
