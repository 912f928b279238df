"""A manobra's numbers in words: its cost, its shifts and its remarks, apart and in one line."""

from typing import NamedTuple

from rollerlib.core.words import dotted
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.narration import levels

_REACHES = {"melee": "só corpo a corpo", "ranged": "só à distância"}


class Cost(NamedTuple):
    """A CE in words, such as "CE 4", and how it grows, such as "+1 por perna"."""

    base: str
    growth: str = ""


class DieShift(NamedTuple):
    """The levels by which a die shifts, once or for `each` unit, as in "por alvo"."""

    die: str
    levels: int
    each: str = ""


def cost_of(manobra: Manobra) -> Cost:
    amount = manobra.amount
    if not manobra.ce_each or amount is None:
        return Cost(f"CE {manobra.ce}" if manobra.ce else "Sem CE")
    if not manobra.ce:
        return Cost(f"CE {manobra.ce_each}", f"por {amount.unit}")
    growth = f"+{manobra.ce_each} por {amount.unit}"
    if amount.low:
        return Cost(f"CE {manobra.ce_for(1)}", f"{growth} extra")
    return Cost(f"CE {manobra.ce}", growth)


def shifts_of(manobra: Manobra) -> list[DieShift]:
    """The dice that a manobra shifts. What an amount adds to a fixed shift is in its remarks."""
    da = DieShift("DA", manobra.da)
    if manobra.amount and not manobra.da:
        da = DieShift("DA", manobra.da_each, f"por {manobra.amount.unit}")
    others = (
        DieShift("DD", manobra.dd),
        DieShift("AD", manobra.ad),
        DieShift("dado da arma", manobra.arma),
    )
    return [shift for shift in (da, *others) if shift.levels]


def remarks_on(manobra: Manobra) -> list[str]:
    """What else a player must know. The book's manobras leave their reach to the prose."""
    remarks = []
    amount = manobra.amount
    if amount and manobra.da and manobra.da_each:
        if amount.names:
            remarks.append(f"{amount.names[-1]}: DA {levels(manobra.da_for(amount.high))}")
        else:
            each = f"por {amount.unit} além de {manobra.da_free}"
            remarks.append(f"DA {levels(manobra.da_each)} a mais {each}")
    if manobra.note:
        remarks.append(manobra.note)
    if manobra.size:
        remarks.append("tamanho conta")
    if manobra.provokes:
        remarks.append("provoca ataque de oportunidade")
    if manobra.vulneravel:
        remarks.append("você fica Vulnerável")
    if manobra.is_house and manobra.reach:
        remarks.append(_REACHES[manobra.reach])
    return remarks


def numbers_line(manobra: Manobra) -> str:
    """A manobra's numbers in one line, which for a house manobra reads back as its definition."""
    return dotted(
        " ".join(cost_of(manobra)).strip(),
        f"{manobra.attacks} ataques" if manobra.attacks > 1 else "",
        *(f"{die} {levels(count)} {each}".strip() for die, count, each in shifts_of(manobra)),
        "ação total" if manobra.whole_turn else "",
        *remarks_on(manobra),
    )
