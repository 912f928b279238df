"""The rolls that make a character and make it grow."""

from rollerlib.core.frozen import frozen
from rollerlib.core.table import Die, Table
from rollerlib.games.outline.rules import narration
from rollerlib.games.outline.rules.hero import ATRIBUTOS


@frozen
class AvancoResult:
    """The PA and the attribute points that an avanço gives."""

    pa: int
    atributos: int


def _count_successes(table: Table, dice: int, lowest_face: int, label: str) -> int:
    """Throw some d6, and count those that show `lowest_face` or more."""

    def read(_table: Table, _sides: int, face: int) -> int:
        return 1 if face >= lowest_face else 0

    return table.throw([Die(6, label)] * dice, read, int.__add__)


def _read_face(_table: Table, _sides: int, face: int) -> int:
    return face


def roll_atributos(table: Table) -> tuple[int, ...]:
    """Each attribute rolls 2d6, and gets a point for each 4, 5 or 6."""
    scores = []
    for name in ATRIBUTOS:
        scores.append(_count_successes(table, 2, 4, name))
        table.show(narration.atributo, name, scores[-1])
    return tuple(scores)


def roll_pa(table: Table, forca: int) -> int:
    """The PA is the highest of one d6 for each point of FOR. With FOR 0, it is the lower of 2d6."""
    if forca:
        pa = table.throw([Die(6)] * forca, _read_face, max)
    else:
        pa = table.throw([Die(6)] * 2, _read_face, min)
    table.show(narration.pa, forca, pa)
    return pa


def roll_avanco(table: Table) -> AvancoResult:
    """2d6 raise PA on 4-6; 4d6 raise an attribute on 6."""
    pa = _count_successes(table, 2, 4, "PA")
    table.show(narration.avanco_pa, pa)
    atributos = _count_successes(table, 4, 6, "Atributo")
    table.show(narration.avanco_atributos, atributos)
    return AvancoResult(pa, atributos)
