"""The table that plays every way a roll can go. See docs/dev/odds.md."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from math import lcm
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from rollerlib.core.refusal import Refused
from rollerlib.core.spread import Spread
from rollerlib.core.table import Choice, Dice, Die, Step, Table
from rollerlib.core.words import thousands

P = ParamSpec("P")
T = TypeVar("T")


class Budget(NamedTuple):
    """How much work is allowed, and how rare an endless explosion must be to be dropped.

    A unit of work is about one multiplication and addition of small weights.
    """

    work: int
    one_in: int


PAGE = Budget(250_000, 10**6)
COMMAND_LINE = Budget(10_000_000, 10**11)

_RUN_COST = 30
_FORK_COST = 2
_MERGE_COST = 5
_BITS_PER_UNIT = 512

# A shorter run is never cut, however unlikely: it is no sign of an endless loop.
_CUT_FORKS = 4


class TooLarge(Refused):
    """The question needs more work than the budget allows."""


class _Cut(Exception):
    """The run in hand is too unlikely to follow."""


@dataclass(slots=True)
class _Fork:
    """A point where a run can go several ways, and the chance of getting there.

    If its ways were already cut, `top` is the weight of the likeliest, and no way is followed
    that is more than `slack` times rarer.
    """

    ways: list[tuple[Any, int]]
    reach: int
    total: int
    slack: int
    top: int
    taken: int = 0


@dataclass(slots=True)
class _Walk:
    """The forks of one rule's current run. `ends` is set if the rule stops its own explosions."""

    forks: list[_Fork] = field(default_factory=list)
    at: int = 0
    ends: bool = False

    def chance(self) -> tuple[int, int]:
        """The weight of the run so far, and its denominator."""
        if not self.forks:
            return 1, 1
        last = self.forks[-1]
        return last.reach * last.ways[last.taken][1], last.total

    def slack(self, whole: int) -> int:
        """How much rarer the run may still get."""
        if not self.forks:
            return whole
        last = self.forks[-1]
        return last.slack * last.ways[last.taken][1] // last.top if last.top else last.slack

    def advance(self) -> bool:
        """Turn to the next run, like an odometer."""
        forks, self.at = self.forks, 0
        while forks:
            forks[-1].taken += 1
            if forks[-1].taken < len(forks[-1].ways):
                return True
            forks.pop()
        return False


@dataclass(slots=True)
class _Handful:
    """The merged readings of some dice, and the handfuls that have one die more."""

    spread: Spread[Any]
    plus: dict[int, "_Handful"] = field(default_factory=dict)


class Odds:
    """Runs a rule once for each way through it, and adds up the chances of equal results.

    Questions put to one `Odds` share its memory of steps and throws, and its `budget`.
    """

    def __init__(self, budget: Budget = PAGE) -> None:
        self.budget = budget
        self.spent = 0
        self._walk = _Walk()
        self._steps: dict[Hashable, Spread[Any]] = {}
        self._lone: dict[Hashable, _Handful] = {}
        self._moves: dict[Hashable, dict[Any, list[tuple[Any, int]]]] = {}

    def of(self, rule: Callable[Concatenate[Table, P], T], *a: P.args, **k: P.kwargs) -> Spread[T]:
        """The chance of each result of a rule, or `TooLarge`."""
        outer = self._walk
        walk = self._walk = _Walk()
        by_total: dict[int, dict[T, int]] = {}
        try:
            while True:
                try:
                    result = rule(self, *a, **k)
                except _Cut:
                    total = 1
                else:
                    weight, total = walk.chance()
                    found = by_total.setdefault(total, {})
                    found[result] = found.get(result, 0) + weight
                self.spend(_RUN_COST + _FORK_COST * walk.at + total.bit_length() // _BITS_PER_UNIT)
                if not walk.advance():
                    break
        finally:
            self._walk = outer
        common = lcm(*by_total)
        weights = by_total.pop(common, {})
        for total, found in by_total.items():
            scale = common // total
            for result, weight in found.items():
                weights[result] = weights.get(result, 0) + weight * scale
        return Spread(weights, common)

    def spend(self, work: int) -> None:
        """Count work against the budget."""
        self.spent += work
        if self.spent > self.budget.work:
            raise TooLarge(
                f"Calcular estas chances passa do limite de {thousands(self.budget.work)} "
                "operações. Use menos dados ou números menores, ou role sem ver as chances."
            )

    def roll(self, sides: int) -> int:
        """Go every way that one die can."""
        face: int = self._fork(_faces, sides)
        return face

    def throw(
        self,
        dice: Sequence[Die],
        read: Callable[[Table, int, int], T],
        merge: Callable[[T, T], T],
    ) -> T:
        """Go one way for each merged reading."""
        reading: T = self._fork(self._thrown, dice, read, merge)
        return reading

    def step(self, rule: Callable[Concatenate[Table, P], T], *a: P.args, **k: P.kwargs) -> T:
        """Go one way for each result of a sub-rule, which is worked out only once."""
        result: T = self._fork(self._stepped, None, rule, a, k)
        return result

    def step_by(
        self,
        odds_key: Callable[[T], Hashable],
        rule: Callable[Concatenate[Table, P], T],
        *a: P.args,
        **k: P.kwargs,
    ) -> T:
        """Go one way for each gist of a sub-rule's results."""
        result: T = self._fork(self._stepped, odds_key, rule, a, k)
        return result

    def enough(self, count: int) -> int:
        """Counting stops here, so the rule's explosions end and need no cut."""
        self._walk.ends = True
        return count

    def ask(self, choice: Choice) -> str:
        """Take the default."""
        return choice.options[0][0]

    def shake(self, dice: Sequence[Die]) -> None:
        """The order of the faces changes no chance, but listing them was work."""
        self.spend(_FORK_COST * len(dice))

    def say(self, narrate: Callable[P, Step], *a: P.args, **k: P.kwargs) -> None:
        """Nobody is listening."""

    def show(
        self, narrate: Callable[Concatenate[Dice, P], Step], *a: P.args, **k: P.kwargs
    ) -> None:
        """Nobody is watching."""

    def _fork(self, spread_of: Callable[..., Spread[Any]], *a: Any) -> Any:
        """The way that this run takes. Rules are pure, so a fork met before is the same fork."""
        walk = self._walk
        if walk.at == len(walk.forks):
            reach, total = walk.chance()
            if walk.at >= _CUT_FORKS and not walk.ends and reach * self.budget.one_in < total:
                raise _Cut
            spread = spread_of(*a)
            if not spread.weights:
                raise _Cut
            self.spend(_FORK_COST + len(spread.weights))
            slack = walk.slack(self.budget.one_in)
            ways, top = _likely(spread, slack)
            walk.forks.append(_Fork(ways, reach, total * spread.total, slack, top))
        fork = walk.forks[walk.at]
        walk.at += 1
        return fork.ways[fork.taken][0]

    def _stepped(
        self, odds_key: Any, rule: Any, a: tuple[Any, ...], k: dict[str, Any]
    ) -> Spread[Any]:
        key = (odds_key, rule, a, *k.items())
        spread = self._steps.get(key)
        if spread is None:
            spread = self.of(rule, *a, **k)
            spread = self._steps[key] = spread.merged(odds_key) if odds_key else spread
        return spread

    def _thrown(self, dice: Sequence[Die], read: Any, merge: Any) -> Spread[Any]:
        self.spend(len(dice))
        handful = self._die(dice[0].sides, read, merge)
        for sides, _ in dice[1:]:
            if sides not in handful.plus:
                handful.plus[sides] = _Handful(self._with_die(handful.spread, sides, read, merge))
            handful = handful.plus[sides]
        return handful.spread

    def _die(self, sides: int, read: Any, merge: Any) -> _Handful:
        key = (sides, read, merge)
        if key not in self._lone:
            self._lone[key] = _Handful(self.of(_read_one, sides, read))
        return self._lone[key]

    def _with_die(self, before: Spread[Any], sides: int, read: Any, merge: Any) -> Spread[Any]:
        """Add a die. Where it can take each reading is remembered for the next die like it."""
        die = self._die(sides, read, merge).spread
        moves = self._moves.setdefault((sides, read, merge), {})
        total = before.total * die.total
        bulk = 1 + total.bit_length() // _BITS_PER_UNIT
        weights: dict[Any, int] = {}
        for reading, reach in _likely(before, self.budget.one_in)[0]:
            length = len(reading) // 4 if isinstance(reading, tuple) else 0
            ways = moves.get(reading)
            if ways is None:
                self.spend((_MERGE_COST + length) * len(die.weights))
                found: dict[Any, int] = {}
                for other, weight in die.weights.items():
                    merged = merge(reading, other)
                    found[merged] = found.get(merged, 0) + weight
                ways = moves[reading] = [*found.items()]
            self.spend(_FORK_COST + (bulk + length) * len(ways))
            for merged, weight in ways:
                weights[merged] = weights.get(merged, 0) + reach * weight
        return Spread(weights, total)


def _likely(spread: Spread[T], slack: int) -> tuple[list[tuple[T, int]], int]:
    """Every way of an exact spread; of a cut one, the ways near its top weight, and that weight."""
    if not spread.dropped:
        return [*spread.weights.items()], 0
    top = max(spread.weights.values())
    return [way for way in spread.weights.items() if way[1] * slack >= top], top


def _faces(sides: int) -> Spread[int]:
    return Spread(dict.fromkeys(range(1, sides + 1), 1), sides)


def _read_one(table: Table, sides: int, read: Callable[[Table, int, int], T]) -> T:
    return read(table, sides, table.roll(sides))
