"""The ladder of dice, top faces that roll again, and how a total meets a number."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.core.table import OUT_OF_REACH, Choice, Dice, Die, Step, Table
from rollerlib.core.words import number
from rollerlib.games.sw.rules import switches

Sides = Literal[4, 6, 8, 10, 12]

LADDER: tuple[Sides, ...] = (4, 6, 8, 10, 12)
TOP = len(LADDER) - 1
AMPLIACAO = 4
USUAL_CD = 4


@dataclass(frozen=True, order=True)
class Dado:
    """A place on the ladder, from 0 for d4 to 4 for d12, and a flat modifier.

    A level may be off either end, so that shifts net out. Each such level counts as ±1.
    """

    level: int
    flat: int = 0

    @classmethod
    def of(cls, sides: int, flat: int = 0) -> "Dado":
        """The die with so many sides."""
        return cls(LADDER.index(sides), flat)

    @cached_property
    def sides(self) -> int:
        """The die that is really rolled."""
        return LADDER[max(0, min(self.level, TOP))]

    @cached_property
    def modifier(self) -> int:
        """All that is added to the faces."""
        return self.flat + self.level - LADDER.index(self.sides)

    def shifted(self, levels: int) -> "Dado":
        """Estouro, or redução if negative."""
        return replace(self, level=self.level + levels)

    def plus(self, flat: int) -> "Dado":
        """A flat bonus or penalty."""
        return replace(self, flat=self.flat + flat)

    def raised_with(self, pe: int) -> "Dado":
        """Each PE raises the die a level, never past d12."""
        most = max(0, TOP - self.level)
        if pe > most:
            fix = f"Gaste no máximo {most}." if most else "Role sem gastar PE no dado."
            raise Refused(f"Os PE só sobem o dado até o d12, e este já é um {self}. {fix}")
        return self.shifted(pe)

    def __str__(self) -> str:
        """As in d8 and d4−2."""
        return f"d{self.sides}" + (f"{self.modifier:+}".replace("-", "−") if self.modifier else "")


class DiceTotal(NamedTuple):
    """Dice added up: the total, the first faces that were 1, and the PE taken for re-rolls."""

    total: int
    ones: int = 0
    regained: int = 0


# A `Jogada` as a bare tuple, which the odds make by the thousand.
_Count = tuple[int, int, int]


@lru_cache(maxsize=256)
def _adding(enough: int, safe: int) -> Callable[[_Count, _Count], _Count]:
    """The same function for the same bounds, so that the odds know a handful met before."""

    def add(one: _Count, other: _Count) -> _Count:
        total, regained = one[0] + other[0], one[2] + other[2]
        ones = one[1] + other[1] if total < safe else 0
        return (total, ones, regained) if total < enough else (enough, ones, regained)

    return add


def _took_pe(sides: int) -> Step:
    return Step("sw.critico.pe", f"Acerto crítico no d{sides}: 1 PE em vez de rolar de novo.")


def _rolled_again(sides: int, total: int) -> Step:
    text = f"Acerto crítico: o d{sides} deu {sides} e rolou de novo, chegando a {total}."
    return Step("sw.critico", text, ruling="S8")


@frozen
class _Reader:
    """Reads one die. The odds never take the PE, so readers that differ in `choice` are equal."""

    enough: int | None
    choice: Choice | None = field(compare=False)

    def __call__(self, table: Table, sides: int, first: int) -> _Count:
        enough = OUT_OF_REACH if self.enough is None else table.enough(self.enough)
        total = face = first
        while face == sides and total < enough:
            if self.choice and table.ask(self.choice) == "pe":
                table.say(_took_pe, sides)
                return total, 0, 1
            face = table.roll(sides)
            total += face
        if total > first:
            table.say(_rolled_again, sides, total)
        return min(total, enough), int(first == 1), 0


_reader = lru_cache(maxsize=256)(_Reader)


def _pe_choice(modifier: int, against: str, pe_headroom: int) -> Choice:
    def question(thrown: Dice) -> str:
        total = number(sum(die.value for die in thrown) + modifier)
        return f"Total até aqui: {total}" + (f", contra {against}" if against else "")

    options = (("rolar", "Rolar de novo"), ("pe", "Recuperar 1 PE"))
    return Choice("sw.critico.pe", "Acerto crítico: escolha", question, options, pe_headroom)


class Hand(NamedTuple):
    """Labelled dice that are ready to throw, and all their modifiers."""

    dice: tuple[Die, ...]
    modifier: int


@lru_cache(maxsize=256)
def hand(*dice: tuple[Dado, str]) -> Hand:
    """Pick up labelled dice."""
    thrown = tuple(Die(dado.sides, label) for dado, label in dice)
    return Hand(thrown, sum(dado.modifier for dado, _ in dice))


def throw(
    table: Table,
    dice: Sequence[tuple[Dado, str]] | Hand,
    against: str,
    pe_headroom: int = 0,
    *,
    enough: int | None = None,
    safe: int | None = None,
) -> DiceTotal:
    """Throw labelled dice. A top face rolls again and adds.

    A hero with `room` for more PE may stop the die and take 1 PE instead. `against` names the
    number to beat, for that choice.

    Two promises make the odds exact and fast, and change no real roll: that all totals from
    `enough` up have one outcome, and that from `safe` up the 1s of several dice do not matter.
    """
    thrown, modifier = dice if isinstance(dice, Hand) else hand(*dice)
    faces = None if enough is None else max(1, enough - modifier)
    add = _adding(
        OUT_OF_REACH if faces is None else table.enough(faces),
        OUT_OF_REACH if safe is None else table.enough(safe - modifier),
    )
    read = (
        _Reader(faces, _pe_choice(modifier, against, pe_headroom))
        if pe_headroom
        else _reader(faces, None)
    )
    total, ones, regained = table.throw(thrown, read, add)
    return DiceTotal(total + modifier, ones, regained)


def beats(total: int, target: int, house: HouseRules) -> bool:
    """Proteção, Resistência and CE must be exceeded."""
    return total > target or (total == target and house[switches.EMPATE] == "passa")


def meets(total: int, cd: int, house: HouseRules) -> bool:
    """A CD is met on a tie."""
    return total > cd or (total == cd and house[switches.EMPATE] != "falha")


def ampliacoes(total: int, target: int) -> int:
    """One for each full 4 above the target; negative for each full 4 below."""
    margin = total - target
    return margin // AMPLIACAO if margin >= 0 else -(-margin // AMPLIACAO)
