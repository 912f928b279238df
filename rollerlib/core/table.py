"""The table: a rule's only source of dice and choices, and its only way to speak."""

from collections.abc import Callable, Hashable, Sequence
from typing import Concatenate, Literal, NamedTuple, ParamSpec, Protocol, TypeVar

from rollerlib.core.frozen import frozen

P = ParamSpec("P")
T = TypeVar("T")

Role = Literal["", "kept", "dropped", "bad"]

# More than any dice add up to.
OUT_OF_REACH = 10**18


class Die(NamedTuple):
    """A die about to be thrown. The label tells it from the others in a handful."""

    sides: int
    label: str = ""


@frozen
class Thrown:
    """A die on the table: its first face, then each re-roll."""

    sides: int
    faces: tuple[int, ...]
    label: str = ""
    role: Role = ""

    @property
    def value(self) -> int:
        """The faces added up."""
        return sum(self.faces)


Dice = tuple[Thrown, ...]


@frozen
class Step:
    """One line of a result's explanation.

    `rule` is the id of the rule behind it, and `ruling` the id of our reading, where the line
    rests on one.
    """

    rule: str
    text: str
    dice: Dice = ()
    ruling: str = ""


@frozen
class Choice:
    """A question in the middle of a throw. `options` maps answers to labels, default first.

    Within one throw, the question stops being asked after `limit` answers other than the default.
    `heading` goes above the answers.
    """

    rule: str
    heading: str
    question: Callable[[Dice], str]
    options: tuple[tuple[str, str], ...]
    limit: int = 1


class Table(Protocol):
    """What a rule may do. Rules are otherwise pure, so they can be replayed and enumerated."""

    def roll(self, sides: int) -> int:
        """Roll one die. While a throw is being read, this re-rolls the die in hand."""

    def throw(
        self,
        dice: Sequence[Die],
        read: Callable[["Table", int, int], T],
        merge: Callable[[T, T], T],
    ) -> T:
        """Throw one or more dice, `read(table, sides, face)` each, and merge the readings."""

    def shake(self, dice: Sequence[Die]) -> None:
        """Announce that the next throws, of exactly these dice, leave the hand together."""

    def ask(self, choice: Choice) -> str:
        """Let the player choose."""

    def step(self, rule: Callable[Concatenate["Table", P], T], *a: P.args, **k: P.kwargs) -> T:
        """Run a sub-rule whose result depends only on the table and its hashable arguments."""

    def step_by(
        self,
        odds_key: Callable[[T], Hashable],
        rule: Callable[Concatenate["Table", P], T],
        *a: P.args,
        **k: P.kwargs,
    ) -> T:
        """A `step` of whose result only `gist(result)` bears on the outcome.

        For the odds, one result stands in for all those with the same gist.
        """

    def enough(self, count: int) -> int:
        """Where a rule may stop counting, given that past `count` the outcome stays the same.

        That is `count` for the odds, and `OUT_OF_REACH` for real dice.
        """

    def say(self, narrate: Callable[P, Step], *a: P.args, **k: P.kwargs) -> None:
        """Explain a step. The words are made only if somebody is listening."""

    def show(
        self, narrate: Callable[Concatenate[Dice, P], Step], *a: P.args, **k: P.kwargs
    ) -> None:
        """Explain a step that is about the dice thrown since the last `show`."""
