"""How hard some foes are for some heroes, if everybody only attacks with the weapon in hand."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Literal

from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.odds import PAGE, Odds, TooLarge
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rules import endurance
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.endurance import MAX_ROUNDS, AttackOdds, Member
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES
from rollerlib.games.sw.scene import FoeGroup
from rollerlib.games.sw.state import SwState

MAX_PAIRS = 48
MAX_FOES = 60

_BUDGET = PAGE._replace(work=8 * PAGE.work)

Level = Literal["Fácil", "Favorável", "Parelha", "Perigosa", "Mortal", "Impasse"]

# The least advantage of the heroes at each level. The levels are ours.
_LEVELS: dict[Level, float] = {"Fácil": 3, "Favorável": 1.5, "Parelha": 0.75, "Perigosa": 0.4}


@frozen
class Forecast:
    """The round by which each side has fallen in half of all fights, if it is within the limit."""

    heroes_last: int | None
    foes_last: int | None
    level: Level


def _odds_of(odds: Odds, attacker: Creature, target: Creature, house: HouseRules) -> AttackOdds:
    """The odds of a plain attack, with the numbers that the two sheets give a real one."""
    attacker, target = replace(attacker, conditions=()), replace(target, conditions=())
    roll = attack_inputs.with_weapon(Ataque(house=house), attacker, attacker.weapon(), target)
    roll = attack_inputs.with_target(roll, SwState(), attacker, target)
    return endurance.attack_odds(odds, roll.numbers, DAMAGE_TYPES[roll.tipo], house)


class Matchup:
    """Some heroes, some groups of foes, and the odds of every attack between them."""

    def __init__(
        self, heroes: Sequence[Creature], groups: Sequence[FoeGroup], house: HouseRules
    ) -> None:
        if len(heroes) * len(groups) > MAX_PAIRS or sum(each.count for each in groups) > MAX_FOES:
            raise TooLarge("Esta luta é grande demais para a conta.")
        self._heroes = heroes
        self._house = house
        # Attacks have most of their dice in common, and one `Odds` works those out only once.
        odds = Odds(_BUDGET)
        pairs = [(hero, group) for hero in heroes for group in groups]
        # Both of these are by the ids of the hero and of the group.
        self.by_hero = {(h.id, g.id): _odds_of(odds, h, g.foe, house) for h, g in pairs}
        self.on_hero = {(h.id, g.id): _odds_of(odds, g.foe, h, house) for h, g in pairs}

    def forecast(self, groups: Sequence[FoeGroup]) -> Forecast:
        """The fight against some of the groups, all there from the start."""
        heroes, house = self._heroes, self._house
        foes = [group for group in groups for _ in range(group.count)]
        on_heroes = tuple(
            (each.count * each.foe.attacks, tuple(self.on_hero[h.id, each.id] for h in heroes))
            for each in groups
        )
        on_foes = tuple(
            (hero.attacks, tuple(self.by_hero[hero.id, each.id] for each in foes))
            for hero in heroes
        )
        members = {each.id: Member.of(each.foe, house) for each in groups}
        hero_falls = endurance.falls(tuple(Member.of(each, house) for each in heroes), on_heroes)
        foe_falls = endurance.falls(tuple(members[each.id] for each in foes), on_foes)
        heroes_last, foes_last = _last(hero_falls, len(heroes)), _last(foe_falls, len(foes))
        if not hero_falls and not foe_falls:
            return Forecast(heroes_last, foes_last, "Impasse")
        advantage = _mean_life(hero_falls, len(heroes)) / _mean_life(foe_falls, len(foes))
        return Forecast(heroes_last, foes_last, _level(advantage))


def _level(advantage: float) -> Level:
    for level, least in _LEVELS.items():
        if advantage >= least:
            return level
    return "Mortal"


def _last(falls: Sequence[float], size: int) -> int | None:
    return ceil(falls[-1]) if len(falls) == size else None


def _mean_life(falls: Sequence[float], size: int) -> float:
    """How long a member lasts on average, which counts that a side weakens as its members fall.

    Those who outlast the limit fall at the pace so far, as if the next one were half way down.
    """
    pace = MAX_ROUNDS / (len(falls) + 1 / 2)
    later = (pace * place for place in range(len(falls) + 1, size + 1))
    return (sum(falls) + sum(later)) / size
