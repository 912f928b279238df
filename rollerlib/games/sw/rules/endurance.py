"""How long a side lasts under attack, worked out from the exact odds of each attack.

The attackers take turns, all of them on one target until it falls and then on the next. They never
fall or lose a turn themselves, and so the fight is a chain of few states, whose chances are
followed one attack at a time. Nothing is sampled.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from rollerlib.core.house import HouseRules
from rollerlib.core.odds import Odds, TooLarge
from rollerlib.core.table import Table
from rollerlib.games.sw.rules import attack, checks, derived
from rollerlib.games.sw.rules.attack import AttackNumbers
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.damage import MAX_WOUNDS_IN_ODDS, wounds_on_stunned
from rollerlib.games.sw.rules.dice import USUAL_CD, Dado
from rollerlib.games.sw.rules.effect import Harm
from rollerlib.games.sw.rules.traits import ATRIBUTOS, Atributo

MAX_ROUNDS = 20

# The engine cannot be interrupted, so a chain stops after moving this many states.
_MAX_WORK = 30_000

# Each thing that an attack can do to its target, with its chance.
Chances = tuple[tuple[Harm, float], ...]


class AttackOdds(NamedTuple):
    """What one attacker's attack does to one target, who may or may not be Atordoado already."""

    hurts: Atributo
    if_alert: Chances
    if_stunned: Chances

    @property
    def to_wound(self) -> float:
        """The chance of wounding a target that is not Atordoado."""
        return sum(chance for harm, chance in self.if_alert if harm.wounds)


# A scene's editor is drawn again at each tap, and mostly with the same attacks.
_REMEMBERED: dict[tuple[AttackNumbers, Atributo, HouseRules], AttackOdds] = {}
_MAX_REMEMBERED = 512


class _Standing(NamedTuple):
    """How many of a side have fallen, and the wounds and the stun of the next one."""

    fallen: int
    wounds: tuple[int, ...] = ()
    is_stunned: bool = False


def _harm(table: Table, numbers: AttackNumbers, house: HouseRules) -> Harm:
    _, damage = attack.roll_attack(table, numbers, house)
    if damage is None:
        return Harm()
    return Harm(stuns=damage.harm.stuns, wounds=min(damage.wounds, MAX_WOUNDS_IN_ODDS))


def _on_stunned(harm: Harm, house: HouseRules) -> Harm:
    if not harm.stuns:
        return harm
    return Harm(stuns=True, wounds=min(wounds_on_stunned(harm.wounds, house), MAX_WOUNDS_IN_ODDS))


def attack_odds(
    odds: Odds, numbers: AttackNumbers, hurts: Atributo, house: HouseRules
) -> AttackOdds:
    """The odds of an attack, from its numbers against a target that is not Atordoado."""
    key = numbers, hurts, house
    if key not in _REMEMBERED:
        spread = odds.of(_harm, numbers, house)
        alert = tuple((harm, weight / spread.total) for harm, weight in spread.weights.items())
        stunned = tuple((_on_stunned(harm, house), chance) for harm, chance in alert)
        if len(_REMEMBERED) == _MAX_REMEMBERED:
            _REMEMBERED.clear()
        _REMEMBERED[key] = AttackOdds(hurts, alert, stunned)
    return _REMEMBERED[key]


def _recovers(table: Table, fibra: Dado, house: HouseRules) -> bool:
    result = checks.roll_check(table, fibra, USUAL_CD, house=house, enough=USUAL_CD + 1)
    return result.outcome == "sucesso"


@lru_cache(maxsize=64)
def _chance_to_recover(fibra: Dado, house: HouseRules) -> float:
    spread = Odds().of(_recovers, fibra, house)
    return spread.weights.get(True, 0) / spread.total


class Member(NamedTuple):
    """What the chain needs of a creature. `wounds` and `capacities` have one for each attribute."""

    wounds: tuple[int, ...]
    capacities: tuple[int, ...]
    # The chance of recovering from a stun, by the wounds of Corpo that penalise the roll.
    recovery: tuple[float, ...]

    @classmethod
    def of(cls, creature: Creature, house: HouseRules) -> "Member":
        """A creature as it now stands."""
        wounded = (creature.with_wounds("Corpo", n) for n in range(derived.MAX_PENALTY + 1))
        fibras = (derived.die_of(each, "Fibra", house) for each in wounded)
        return cls(
            wounds=tuple(map(creature.wounds_of, ATRIBUTOS)),
            capacities=tuple(derived.capacity(creature, name, house) for name in ATRIBUTOS),
            recovery=tuple(_chance_to_recover(fibra, house) for fibra in fibras),
        )


class _Side:
    """The chance of each state of some creatures, who are attacked in their order."""

    def __init__(self, members: tuple[Member, ...]) -> None:
        self._members = members
        self._states = {self._next_up(0): 1.0}
        self._moves: dict[tuple[int, _Standing], list[tuple[_Standing, float]]] = {}
        self._work = 0

    def chance_fallen(self, count: int) -> float:
        return sum(chance for state, chance in self._states.items() if state.fallen >= count)

    def take_attack(self, attacker: int, odds_by_member: tuple[AttackOdds, ...]) -> None:
        """Follow one more attack. Attackers of the same number have the same odds."""
        self._work += len(self._states)
        if self._work > _MAX_WORK:
            raise TooLarge("Esta luta é longa demais para a conta.")
        after: dict[_Standing, float] = defaultdict(float)
        for state, chance in self._states.items():
            moves = self._moves.get((attacker, state))
            if moves is None:
                moves = self._moves[attacker, state] = self._moves_from(state, odds_by_member)
            for reached, likelihood in moves:
                after[reached] += chance * likelihood
        self._states = after

    def take_turn(self) -> None:
        """Let a stunned target roll its Fibra to recover."""
        after: dict[_Standing, float] = defaultdict(float)
        for state, chance in self._states.items():
            if not state.is_stunned:
                after[state] += chance
                continue
            penalty = min(derived.MAX_PENALTY, state.wounds[ATRIBUTOS.index("Corpo")])
            recovery = self._members[state.fallen].recovery[penalty]
            after[state] += chance * (1 - recovery)
            after[_Standing(state.fallen, state.wounds)] += chance * recovery
        self._states = after

    def _moves_from(
        self, state: _Standing, odds_by_member: tuple[AttackOdds, ...]
    ) -> list[tuple[_Standing, float]]:
        if state.fallen == len(self._members):
            return [(state, 1)]
        odds = odds_by_member[state.fallen]
        track = ATRIBUTOS.index(odds.hurts)
        chances = odds.if_stunned if state.is_stunned else odds.if_alert
        return [(self._harmed(state, harm, track), chance) for harm, chance in chances]

    def _next_up(self, fallen: int) -> _Standing:
        if fallen == len(self._members):
            return _Standing(fallen)
        return _Standing(fallen, self._members[fallen].wounds)

    def _harmed(self, state: _Standing, harm: Harm, track: int) -> _Standing:
        if not harm.stuns:
            return state
        wounds = list(state.wounds)
        wounds[track] += harm.wounds
        if wounds[track] >= self._members[state.fallen].capacities[track]:
            return self._next_up(state.fallen + 1)
        return _Standing(state.fallen, tuple(wounds), is_stunned=True)


@lru_cache(maxsize=8)
def falls(
    members: tuple[Member, ...], attackers: tuple[tuple[int, tuple[AttackOdds, ...]], ...]
) -> tuple[float, ...]:
    """When each member has fallen in half of all fights, in rounds and parts of a round.

    An attacker is how many attacks it makes in a round, and their odds against every member. The
    members who outlast `MAX_ROUNDS` get no time.
    """
    attacks = [(at, odds) for at, (count, odds) in enumerate(attackers) for _ in range(count)]
    side = _Side(members)
    times: list[float] = []
    for rounds in range(MAX_ROUNDS):
        for made, (attacker, odds_by_member) in enumerate(attacks, 1):
            side.take_attack(attacker, odds_by_member)
            while side.chance_fallen(len(times) + 1) >= 1 / 2:
                times.append(rounds + made / len(attacks))
            if len(times) == len(members):
                return tuple(times)
        side.take_turn()
    return tuple(times)
