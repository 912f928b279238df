"""The rolls that make a character and make it grow."""

from rollerlib.core.frozen import frozen
from rollerlib.core.table import Die, Table
from rollerlib.games.outline.rules import narration
from rollerlib.games.outline.rules.hero import ATRIBUTOS


@frozen
class AvancoResult:
    """The points gained."""

    pa: int
    atributos: int


def _count(table: Table, dice: int, least: int, label: str) -> int:
    """How many of the dice show `least` or more."""
    return table.throw([Die(6, label)] * dice, lambda _t, _s, face: int(face >= least), int.__add__)


def _face(_table: Table, _sides: int, face: int) -> int:
    return face


def roll_atributos(table: Table) -> tuple[int, ...]:
    """2d6 for each attribute, and a point for each 4, 5 or 6."""
    scores = []
    for name in ATRIBUTOS:
        scores.append(_count(table, 2, 4, name))
        table.show(narration.atributo, name, scores[-1])
    return tuple(scores)


def roll_pa(table: Table, forca: int) -> int:
    """The highest of one d6 for each point of FOR; with none, the lower of two."""
    pa = table.throw([Die(6)] * (forca or 2), _face, max if forca else min)
    table.show(narration.pa, forca, pa)
    return pa


def roll_avanco(table: Table) -> AvancoResult:
    """2d6 raise PA on 4-6; 4d6 raise an attribute on 6."""
    pa = _count(table, 2, 4, "PA")
    table.show(narration.avanco_pa, pa)
    atributos = _count(table, 4, 6, "Atributo")
    table.show(narration.avanco_atributos, atributos)
    return AvancoResult(pa, atributos)
