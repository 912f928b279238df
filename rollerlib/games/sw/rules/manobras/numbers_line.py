"""A manobra's numbers in one line of words."""

from rollerlib.core.words import dotted
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.narration import levels

_REACHES = {"": "", "melee": "só corpo a corpo", "ranged": "só à distância"}


def _ce_words(manobra: Manobra) -> str:
    amount = manobra.amount
    if not manobra.ce_each or amount is None:
        return f"CE {manobra.ce}" if manobra.ce else "Sem CE"
    each = f"{manobra.ce_each} por {amount.unit}"
    if not manobra.ce:
        return f"CE {each}"
    if amount.low:
        return f"CE {manobra.ce_for(1)}, +{each} extra"
    return f"CE {manobra.ce}, +{each}"


def _da_words(manobra: Manobra) -> str:
    amount = manobra.amount
    base = f"DA {levels(manobra.da)}" if manobra.da else ""
    if not manobra.da_each or amount is None:
        return base
    if amount.names:
        return f"{base} ({amount.names[-1]}: {levels(manobra.da_for(amount.high))})"
    each = f"{levels(manobra.da_each)} por {amount.unit}"
    return f"{base}, {each} além de {manobra.da_free}" if base else f"DA {each}"


def numbers_line(manobra: Manobra) -> str:
    """A manobra's numbers in one line. The book's manobras leave their reach to the prose."""
    return dotted(
        _ce_words(manobra),
        f"{manobra.attacks} ataques" if manobra.attacks > 1 else "",
        _da_words(manobra),
        f"DD {levels(manobra.dd)}" if manobra.dd else "",
        f"AD {levels(manobra.ad)}" if manobra.ad else "",
        f"dado da arma {levels(manobra.arma)}" if manobra.arma else "",
        manobra.note,
        "ação total" if manobra.whole_turn else "",
        "tamanho conta" if manobra.size else "",
        "provoca ataque de oportunidade" if manobra.provokes else "",
        "você fica Vulnerável" if manobra.vulneravel else "",
        _REACHES[manobra.reach] if manobra.is_house else "",
    )
