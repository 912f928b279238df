"""The budget that we suggest for a new hero (S69). It only advises, and forbids nothing."""

from typing import NamedTuple

from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.traits import ATRIBUTOS

MAX_STARTING_RANK = 3


class Points(NamedTuple):
    """Points of each kind that a hero is built with."""

    attributes: int
    ranks: int
    gear: int


BUDGET = Points(attributes=5, ranks=8, gear=4)


def weapon_cost(weapon: Weapon) -> int:
    """A weapon costs a point for each level above d4, and one for each point of bonus."""
    return Dado.of(weapon.sides).level + max(0, weapon.bonus)


def points_left(hero: Creature) -> Points:
    """What is left of the budget, which is negative where the hero is over it.

    An attribute costs a point for each level above d4. A graduação costs one, and so does each +1
    of a shield, of armour or of votos.
    """
    attributes = sum(Dado.of(hero.sides(name)).level for name in ATRIBUTOS)
    gear = sum(map(weapon_cost, hero.weapons)) + hero.escudo + hero.armadura + hero.votos
    return Points(
        BUDGET.attributes - attributes, BUDGET.ranks - sum(hero.ranks.values()), BUDGET.gear - gear
    )


def overtrained(hero: Creature) -> list[str]:
    """The competências with more graduações than we suggest at the start."""
    return [name for name, rank in hero.ranks.items() if rank > MAX_STARTING_RANK]
