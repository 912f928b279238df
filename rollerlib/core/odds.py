"""`Odds`, the `Table` that plays every way that a roll can go. See `docs/dev/odds.md`."""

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

# What each operation costs, in the units of `Budget.work`.
_RUN_COST = 30
_FORK_COST = 2
_MERGE_COST = 5
_BITS_PER_UNIT = 512

# A run with fewer forks is followed however unlikely it is, since it is no endless explosion.
_MIN_FORKS_TO_CUT = 4


class TooLarge(Refused):
    """The question needs more work than the budget allows."""


class _Cut(Exception):
    """The current run is too unlikely to follow, and its chance is dropped."""


@dataclass(slots=True)
class _Fork:
    """A point where a run can go several ways, each a (value, weight).

    The chance of taking a way is `reach` times its weight, out of `total`. `taken` is the index of
    the way that the current run takes.

    If some ways were already dropped, `top_weight` is the weight of the likeliest, and no way is
    followed that is more than `slack` times rarer. Otherwise `top_weight` is 0.
    """

    ways: list[tuple[Any, int]]
    reach: int
    total: int
    slack: int
    top_weight: int
    taken: int = 0


@dataclass(slots=True)
class _Walk:
    """The forks of one rule's current run, of which the run has passed `depth`.

    `is_finite` is set if the rule stops its own explosions.
    """

    forks: list[_Fork] = field(default_factory=list)
    depth: int = 0
    is_finite: bool = False

    def chance(self) -> tuple[int, int]:
        """The weight of the run so far, and its denominator."""
        if not self.forks:
            return 1, 1
        last = self.forks[-1]
        return last.reach * last.ways[last.taken][1], last.total

    def slack(self, initial: int) -> int:
        """How many times rarer the run may still get before it is dropped."""
        if not self.forks:
            return initial
        last = self.forks[-1]
        if not last.top_weight:
            return last.slack
        return last.slack * last.ways[last.taken][1] // last.top_weight

    def advance(self) -> bool:
        """Move to the next run, as an odometer turns. Return False if no run is left."""
        forks, self.depth = self.forks, 0
        while forks:
            forks[-1].taken += 1
            if forks[-1].taken < len(forks[-1].ways):
                return True
            forks.pop()
        return False


@dataclass(slots=True)
class _Handful:
    """The merged readings of some dice. `plus` holds the handfuls with one more die, by sides."""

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
        self._single_dice: dict[Hashable, _Handful] = {}
        self._transitions: dict[Hashable, dict[Any, list[tuple[Any, int]]]] = {}

    def of(
        self, rule: Callable[Concatenate[Table, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Spread[T]:
        """Work out the chance of each result of a rule, or raise `TooLarge`."""
        outer = self._walk
        walk = self._walk = _Walk()
        by_total: dict[int, dict[T, int]] = {}
        try:
            while True:
                try:
                    result = rule(self, *args, **kwargs)
                except _Cut:
                    total = 1
                else:
                    weight, total = walk.chance()
                    found = by_total.setdefault(total, {})
                    found[result] = found.get(result, 0) + weight
                self.spend(
                    _RUN_COST + _FORK_COST * walk.depth + total.bit_length() // _BITS_PER_UNIT
                )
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
        """Fork once for each face of a die."""
        face: int = self._fork(_faces, sides)
        return face

    def roll_instead(self, sides: int) -> int:
        """A die that replaces another forks as any die does."""
        return self.roll(sides)

    def throw(
        self,
        dice: Sequence[Die],
        read: Callable[[Table, int, int], T],
        merge: Callable[[T, T], T],
    ) -> T:
        """Fork once for each merged reading of the dice."""
        reading: T = self._fork(self._throw_spread, dice, read, merge)
        return reading

    def step(
        self, rule: Callable[Concatenate[Table, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Fork once for each result of a sub-rule, whose odds are worked out only once."""
        result: T = self._fork(self._step_spread, None, rule, args, kwargs)
        return result

    def step_by(
        self,
        odds_key: Callable[[T], Hashable],
        rule: Callable[Concatenate[Table, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Fork once for each `odds_key` among the results of a sub-rule."""
        result: T = self._fork(self._step_spread, odds_key, rule, args, kwargs)
        return result

    def enough(self, count: int) -> int:
        """Stop the count at `count`, which ends the rule's explosions with nothing dropped."""
        self._walk.is_finite = True
        return count

    def ask(self, choice: Choice) -> str:
        """Odds assume that the player takes the default answer."""
        return choice.options[0][0]

    def shake(self, dice: Sequence[Die]) -> None:
        """The order of the faces changes no chance, so this only charges for listing the dice."""
        self.spend(_FORK_COST * len(dice))

    def say(self, narrate: Callable[P, Step], *args: P.args, **kwargs: P.kwargs) -> None:
        """Odds ignore narration."""

    def show(
        self, narrate: Callable[Concatenate[Dice, P], Step], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Odds ignore narration."""

    def _fork(self, spread_of: Callable[..., Spread[Any]], *args: Any) -> Any:
        """The value that the current run takes at its next fork.

        Rules are pure, so a fork that an earlier run met at this depth is reused.
        """
        walk = self._walk
        if walk.depth == len(walk.forks):
            reach, total = walk.chance()
            if (
                walk.depth >= _MIN_FORKS_TO_CUT
                and not walk.is_finite
                and reach * self.budget.one_in < total
            ):
                raise _Cut
            spread = spread_of(*args)
            if not spread.weights:
                raise _Cut
            self.spend(_FORK_COST + len(spread.weights))
            slack = walk.slack(self.budget.one_in)
            ways, top_weight = _likely_ways(spread, slack)
            walk.forks.append(_Fork(ways, reach, total * spread.total, slack, top_weight))
        fork = walk.forks[walk.depth]
        walk.depth += 1
        return fork.ways[fork.taken][0]

    def _step_spread(
        self, odds_key: Any, rule: Any, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Spread[Any]:
        key = (odds_key, rule, args, *kwargs.items())
        spread = self._steps.get(key)
        if spread is None:
            spread = self.of(rule, *args, **kwargs)
            if odds_key:
                spread = spread.merged(odds_key)
            self._steps[key] = spread
        return spread

    def _throw_spread(self, dice: Sequence[Die], read: Any, merge: Any) -> Spread[Any]:
        self.spend(len(dice))
        handful = self._single_die(dice[0].sides, read, merge)
        for sides, _ in dice[1:]:
            if sides not in handful.plus:
                handful.plus[sides] = _Handful(self._with_die(handful.spread, sides, read, merge))
            handful = handful.plus[sides]
        return handful.spread

    def _single_die(self, sides: int, read: Any, merge: Any) -> _Handful:
        key = (sides, read, merge)
        if key not in self._single_dice:
            self._single_dice[key] = _Handful(self.of(_read_one, sides, read))
        return self._single_dice[key]

    def _with_die(self, before: Spread[Any], sides: int, read: Any, merge: Any) -> Spread[Any]:
        """Add one die to a spread, and remember what such a die turns each reading into."""
        die = self._single_die(sides, read, merge).spread
        transitions = self._transitions.setdefault((sides, read, merge), {})
        total = before.total * die.total
        weight_cost = 1 + total.bit_length() // _BITS_PER_UNIT
        weights: dict[Any, int] = {}
        for reading, reach in _likely_ways(before, self.budget.one_in)[0]:
            reading_cost = len(reading) // 4 if isinstance(reading, tuple) else 0
            ways = transitions.get(reading)
            if ways is None:
                self.spend((_MERGE_COST + reading_cost) * len(die.weights))
                found: dict[Any, int] = {}
                for other, weight in die.weights.items():
                    merged = merge(reading, other)
                    found[merged] = found.get(merged, 0) + weight
                ways = transitions[reading] = [*found.items()]
            self.spend(_FORK_COST + (weight_cost + reading_cost) * len(ways))
            for merged, weight in ways:
                weights[merged] = weights.get(merged, 0) + reach * weight
        return Spread(weights, total)


def _likely_ways(spread: Spread[T], slack: int) -> tuple[list[tuple[T, int]], int]:
    """The ways of a spread that are worth following, and `_Fork.top_weight`.

    An exact spread keeps every way. One with dropped weight keeps those near its likeliest.
    """
    if not spread.dropped:
        return [*spread.weights.items()], 0
    top_weight = max(spread.weights.values())
    return [way for way in spread.weights.items() if way[1] * slack >= top_weight], top_weight


def _faces(sides: int) -> Spread[int]:
    return Spread(dict.fromkeys(range(1, sides + 1), 1), sides)


def _read_one(table: Table, sides: int, read: Callable[[Table, int, int], T]) -> T:
    return read(table, sides, table.roll(sides))
