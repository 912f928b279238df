"""A handful of like dice, as in `4d6kh3`, and what it is worth."""

from typing import Literal

from rollerlib.core.frozen import frozen
from rollerlib.core.table import FATE_DIE, Die, Table

USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)

_TENS = Die(6, "dezena")
_UNITS = Die(6, "unidade")


@frozen
class Handful:
    """Dice of one kind. The fields after `kind` apply in their order, and only to numbered dice.

    `select` is "", or says to keep or drop the `selected` highest or lowest dice: "kh", "kl", "dh"
    or "dl". With a `comparison`, the handful is worth how many of its dice are at least (">>") or
    at most ("<<") the `target`.
    """

    count: int
    sides: int
    kind: Literal["numbered", "fate", "d66"] = "numbered"
    # The faces that are rolled again, once.
    rerolled: tuple[int, ...] = ()
    explodes: bool = False
    select: str = ""
    selected: int = 0
    comparison: str = ""
    target: int = 0

    @property
    def kept(self) -> int:
        """How many of the dice count towards the total."""
        return self.selected if self.select.startswith("k") else self.count - self.selected

    @property
    def keeps_highest(self) -> bool:
        """Whether the dice that count are the highest ones."""
        return self.select in {"kh", "dl"}

    @property
    def dice_of_one(self) -> tuple[Die, ...]:
        """The real dice that each one of the handful takes."""
        if self.kind == "d66":
            return (_TENS, _UNITS)
        return (FATE_DIE,) if self.kind == "fate" else (Die(self.sides),)

    @property
    def dice_count(self) -> int:
        """How many real dice the handful takes."""
        return self.count * len(self.dice_of_one)

    @property
    def die_name(self) -> str:
        """One die in the roll language. A die of 66 sides is "d066", since "d66" is two d6."""
        if self.kind == "numbered" and self.sides == 66:
            return "d066"
        return "dF" if self.kind == "fate" else f"d{self.sides}"

    def worth(self, value: int) -> int:
        """What a die that was kept adds to the total. A Fate die's faces are −1, 0 and +1."""
        if self.comparison == ">>":
            return int(value >= self.target)
        if self.comparison == "<<":
            return int(value <= self.target)
        return value - 2 if self.kind == "fate" else value

    def __str__(self) -> str:
        """The handful in the roll language."""
        rerolls = "".join(f"ro{face}" for face in self.rerolled)
        explosion = "!" if self.explodes else ""
        selection = f"{self.select}{self.selected}" if self.select else ""
        counting = f"{self.comparison}{self.target}" if self.comparison else ""
        return f"{self.count}{self.die_name}{rerolls}{explosion}{selection}{counting}"


def throw_handful(table: Table, handful: Handful) -> int:
    """Throw a handful, and return what it is worth."""
    if handful.kind == "d66":
        return _throw_d66(table, handful.count)
    dice = handful.dice_of_one * handful.count

    def read(table: Table, sides: int, face: int) -> int:
        if face in handful.rerolled:
            face = table.roll_instead(sides)
        total = face
        while handful.explodes and face == sides:
            face = table.roll(sides)
            total += face
        return total

    def keep(some: tuple[int, ...], others: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(some + others, reverse=handful.keeps_highest)[: handful.kept])

    if not handful.select:
        return table.throw(dice, lambda *die: handful.worth(read(*die)), int.__add__)
    return sum(map(handful.worth, table.throw(dice, lambda *die: (read(*die),), keep)))


def _throw_d66(table: Table, count: int) -> int:
    """Several d66 are added by halves, so that the odds merge equal subtotals."""
    if count > 1:
        half = count // 2
        return table.step(_throw_d66, half) + table.step(_throw_d66, count - half)
    tens, units = (table.throw([die], _face, int.__add__) for die in (_TENS, _UNITS))
    return 10 * tens + units


def _face(_table: Table, _sides: int, face: int) -> int:
    return face
