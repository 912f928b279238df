"""`Table`, through which a rule throws dice, asks the player and explains itself."""

from collections.abc import Callable, Hashable, Sequence
from typing import Concatenate, Literal, NamedTuple, ParamSpec, Protocol, TypeVar

from rollerlib.core.frozen import frozen

P = ParamSpec("P")
T = TypeVar("T")

Role = Literal["", "kept", "dropped", "bad"]

# A total that no dice can reach.
OUT_OF_REACH = 10**18


class Die(NamedTuple):
    """A die about to be thrown. The label tells it from the others in a handful."""

    sides: int
    label: str = ""

    @property
    def name(self) -> str:
        """The die as a player calls it, as in "d6"."""
        return self.label if self == FATE_DIE else f"d{self.sides}"

    @property
    def purpose(self) -> str:
        """The die's label, unless that is only its name."""
        return "" if self == FATE_DIE else self.label


# A Fate die is told by its label. Its faces are 1, 2 and 3 in a tape, and these on the die.
FATE_DIE = Die(3, "dF")
_FATE_FACES = {1: "−", 2: "0", 3: "+"}


@frozen
class Thrown:
    """A die that was thrown. `faces` holds its first face, then each re-roll."""

    sides: int
    faces: tuple[int, ...]
    label: str = ""
    role: Role = ""

    @property
    def value(self) -> int:
        """The sum of the die's faces."""
        return sum(self.faces)

    @property
    def die(self) -> Die:
        """The die before it was thrown."""
        return Die(self.sides, self.label)

    @property
    def marks(self) -> list[str]:
        """What each of its faces shows."""
        names = _FATE_FACES if self.die == FATE_DIE else {}
        return [names.get(face, str(face)) for face in self.faces]

    @property
    def written(self) -> str:
        """The die's faces in a line of text, as in "6+2"."""
        return "+".join(self.marks)


Dice = tuple[Thrown, ...]


@frozen
class Step:
    """One line of a result's explanation.

    `rule` is the id of the rule behind it, and `ruling` the id of our reading, where the line
    rests on one. A step with a `heading` has its dice drawn apart, over its `gist` in a few words.
    The gist of a step with no heading goes under the one before.
    """

    rule: str
    text: str
    dice: Dice = ()
    ruling: str = ""
    heading: str = ""
    gist: str = ""


@frozen
class Choice:
    """A question in the middle of a throw. `options` maps answers to labels, default first.

    Within one throw, the question stops being asked after `limit` answers other than the default.
    `heading` goes above the answers. A choice that `is_defenders` is made by whoever resists.
    """

    rule: str
    heading: str
    question: Callable[[Dice], str]
    options: tuple[tuple[str, str], ...]
    limit: int = 1
    is_defenders: bool = False


class Table(Protocol):
    """What a rule may do. Rules are otherwise pure, so they can be replayed and enumerated."""

    def roll(self, sides: int) -> int:
        """Roll one die. Inside the `read` of a throw, this re-rolls the die being read."""

    def roll_instead(self, sides: int) -> int:
        """Inside the `read` of a throw, drop the die being read and roll another in its place."""

    def throw(
        self,
        dice: Sequence[Die],
        read: Callable[["Table", int, int], T],
        merge: Callable[[T, T], T],
    ) -> T:
        """Throw one or more dice, `read(table, sides, face)` each, and merge the readings."""

    def shake(self, dice: Sequence[Die]) -> None:
        """Announce that the next throws, of exactly these dice, are thrown at the same time."""

    def ask(self, choice: Choice) -> str:
        """Let the player choose, and return the key of the answer."""

    def step(
        self, rule: Callable[Concatenate["Table", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a sub-rule whose result depends only on the table and its hashable arguments."""

    def step_by(
        self,
        odds_key: Callable[[T], Hashable],
        rule: Callable[Concatenate["Table", P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a `step` in whose result only `odds_key(result)` bears on the outcome.

        For the odds, one result stands in for all the results with an equal key.
        """

    def enough(self, count: int) -> int:
        """The total at which a rule may stop counting, if all from `count` up have one outcome.

        The odds return `count`, and a real roll returns `OUT_OF_REACH`.
        """

    def say(self, narrate: Callable[P, Step], *args: P.args, **kwargs: P.kwargs) -> None:
        """Add a line to the explanation. A table that keeps none never calls `narrate`."""

    def show(
        self, narrate: Callable[Concatenate[Dice, P], Step], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Add a line to the explanation about the dice thrown since the last `show`."""
