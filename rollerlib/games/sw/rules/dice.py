"""SW's dice: the ladder from d4 to d12, top faces that roll again, and comparing totals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.core.table import OUT_OF_REACH, Choice, Dice, Die, Step, Table
from rollerlib.core.words import number, signed
from rollerlib.games.sw.rules import switches

Sides = Literal[4, 6, 8, 10, 12]

LADDER: tuple[Sides, ...] = (4, 6, 8, 10, 12)
TOP_LEVEL = len(LADDER) - 1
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
        """The die that has so many sides, with a flat modifier."""
        return cls(LADDER.index(sides), flat)

    @cached_property
    def sides(self) -> int:
        """The sides of the die that is really rolled, which is never off the ladder."""
        return LADDER[max(0, min(self.level, TOP_LEVEL))]

    @cached_property
    def modifier(self) -> int:
        """The flat modifier, with ±1 for each level that is off the ladder."""
        return self.flat + self.level - LADDER.index(self.sides)

    def shifted(self, levels: int) -> "Dado":
        """The die moved along the ladder: up for an estouro, and down for a redução."""
        return replace(self, level=self.level + levels)

    def plus(self, flat: int) -> "Dado":
        """The die with a flat bonus or penalty added."""
        return replace(self, flat=self.flat + flat)

    def raised_with(self, pe: int) -> "Dado":
        """The die raised by a level for each PE. PE that would take it past d12 are refused."""
        max_pe = max(0, TOP_LEVEL - self.level)
        if pe > max_pe:
            fix = f"Gaste no máximo {max_pe}." if max_pe else "Role sem gastar PE no dado."
            raise Refused(f"Os PE só sobem o dado até o d12, e este já é um {self}. {fix}")
        return self.shifted(pe)

    def __str__(self) -> str:
        """The die as players read it, as in d8 and d4−2."""
        if self.modifier:
            return f"d{self.sides}{signed(self.modifier)}"
        return f"d{self.sides}"


class DiceTotal(NamedTuple):
    """A throw's total, how many dice came up 1, and the PE taken in place of re-rolls."""

    total: int
    ones: int = 0
    regained: int = 0


# A `DiceTotal` as a bare tuple, which the odds make by the thousand.
_BareTotal = tuple[int, int, int]


@lru_cache(maxsize=256)
def _adder(enough: int, safe: int) -> Callable[[_BareTotal, _BareTotal], _BareTotal]:
    """The function that adds up two dice.

    The cache gives the same function for the same bounds, so that the odds recognise a handful
    that they have already worked out.
    """

    def add(one: _BareTotal, other: _BareTotal) -> _BareTotal:
        total, regained = one[0] + other[0], one[2] + other[2]
        ones = one[1] + other[1] if total < safe else 0
        return (total, ones, regained) if total < enough else (enough, ones, regained)

    return add


def _took_pe_step(sides: int) -> Step:
    return Step("sw.critico.pe", f"Acerto crítico no d{sides}: 1 PE em vez de rolar de novo.")


def _rolled_again_step(sides: int, total: int) -> Step:
    text = f"Acerto crítico: o d{sides} deu {sides} e rolou de novo, chegando a {total}."
    return Step("sw.critico", text, ruling="S8")


@frozen
class _Reader:
    """Reads one die, rolling its top face again for as long as the player wants.

    The odds never take the PE, so readers that differ only in `choice` are equal.
    """

    enough: int | None
    choice: Choice | None = field(compare=False)

    def __call__(self, table: Table, sides: int, first: int) -> _BareTotal:
        enough = OUT_OF_REACH if self.enough is None else table.enough(self.enough)
        total = face = first
        while face == sides and total < enough:
            if self.choice and table.ask(self.choice) == "pe":
                table.say(_took_pe_step, sides)
                return total, 0, 1
            face = table.roll(sides)
            total += face
        if total > first:
            table.say(_rolled_again_step, sides, total)
        ones = 1 if first == 1 else 0
        return min(total, enough), ones, 0


_cached_reader = lru_cache(maxsize=256)(_Reader)


def _pe_choice(modifier: int, against: str, pe_headroom: int, *, is_defenders: bool) -> Choice:
    def question(thrown: Dice) -> str:
        total = number(sum(die.value for die in thrown) + modifier)
        if against:
            return f"Total até aqui: {total}, contra {against}"
        return f"Total até aqui: {total}"

    options = (("rolar", "Rolar de novo"), ("pe", "Recuperar 1 PE"))
    return Choice(
        "sw.critico.pe", "Acerto crítico: escolha", question, options, pe_headroom, is_defenders
    )


class Hand(NamedTuple):
    """Labelled dice that are ready to throw, and the sum of their modifiers."""

    dice: tuple[Die, ...]
    modifier: int


def hand(*dice: tuple[Dado, str]) -> Hand:
    """Gather labelled dice into a `Hand`."""
    thrown = tuple(Die(dado.sides, label) for dado, label in dice)
    return Hand(thrown, sum(dado.modifier for dado, _ in dice))


_cached_hand = lru_cache(maxsize=256)(hand)


def throw(
    table: Table,
    dice: Sequence[tuple[Dado, str]] | Hand,
    against: str,
    pe_headroom: int = 0,
    *,
    enough: int | None = None,
    safe: int | None = None,
    is_defenders: bool = False,
) -> DiceTotal:
    """Throw labelled dice and add them up. A top face rolls again and adds.

    A hero with `pe_headroom` may stop a die at its top face and regain 1 PE instead. `against`
    names the number to beat, in the question that offers that choice. A throw that `is_defenders`
    answers somebody else's.

    The caller may make two promises, which keep the odds exact and fast and change no real roll:
    that all totals from `enough` up have one outcome, and that from `safe` up it does not matter
    how many dice came up 1.
    """
    thrown, modifier = dice if isinstance(dice, Hand) else _cached_hand(*dice)
    enough_faces = None if enough is None else max(1, enough - modifier)
    add = _adder(
        OUT_OF_REACH if enough_faces is None else table.enough(enough_faces),
        OUT_OF_REACH if safe is None else table.enough(safe - modifier),
    )
    if pe_headroom:
        choice = _pe_choice(modifier, against, pe_headroom, is_defenders=is_defenders)
        read = _Reader(enough_faces, choice)
    else:
        read = _cached_reader(enough_faces, None)
    total, ones, regained = table.throw(thrown, read, add)
    return DiceTotal(total + modifier, ones, regained)


def beats(total: int, target: int, house: HouseRules) -> bool:
    """Whether a total beats a Proteção, a Resistência or a CE. By default, a tie fails."""
    return total > target or (total == target and house[switches.EMPATE] == "passa")


def meets(total: int, cd: int, house: HouseRules) -> bool:
    """Whether a total meets a CD. By default, a tie passes."""
    return total > cd or (total == cd and house[switches.EMPATE] != "falha")


def ampliacoes(total: int, target: int) -> int:
    """A total's ampliações: one for each full 4 above the target, and −1 for each 4 below."""
    margin = total - target
    return margin // AMPLIACAO if margin >= 0 else -(-margin // AMPLIACAO)
