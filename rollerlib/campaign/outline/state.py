"""Outline's part of a campaign."""

from dataclasses import field
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.outline import clocks
from rollerlib.outline.clocks import Clock
from rollerlib.outline.creation import Creation
from rollerlib.outline.hero import Hero

MOST_HEROES = 200
MOST_CLOCKS = 500

Points = Annotated[int, Between(0, 100)]


@frozen
class Pending:
    """What a roll earned or cost, and nobody has placed yet.

    `moment` is when it was earned, and `roll` the latest roll about it. A consequence can be
    resisted once, and only before armour.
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
class OutlineState:
    """`risco` is the one used last."""

    heroes: Annotated[tuple[Hero, ...], Between(0, MOST_HEROES)] = ()
    active: Id = 0
    clocks: Annotated[tuple[Clock, ...], Between(0, MOST_CLOCKS)] = ()
    risco: Literal["baixo", "médio", "alto"] = "médio"
    creation: Creation = field(default_factory=Creation)
    pending: Pending = field(default_factory=Pending)
    gain: Gain | None = None

    def find(self, hero_id: int = 0) -> Hero | None:
        """A character, or with no id the active one."""
        return next((hero for hero in self.heroes if hero.id == (hero_id or self.active)), None)

    def hero(self, hero_id: int = 0) -> Hero:
        """A character that must be there."""
        if hero := self.find(hero_id):
            return hero
        raise Refused("Esse personagem não está mais na campanha.")

    def victim(self) -> Hero | None:
        """Who faces the pending consequence: its character, or else the active one."""
        return self.find(self.pending.hero) or self.find()

    def clock(self, clock_id: int) -> Clock:
        """A clock that must be there."""
        if clock := clocks.find(self.clocks, clock_id):
            return clock
        raise Refused("Esse relógio não está mais na mesa.")

    def ids(self) -> list[int]:
        """Every id in use."""
        items = [item for hero in self.heroes for item in hero.items]
        return [each.id for group in (self.heroes, self.clocks, items) for each in group]
