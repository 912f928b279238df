"""A teste: one die against a CD."""

from typing import Literal

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.sw import telling, traits
from rollerlib.sw.dice import Dado, Jogada, ampliacoes, meets, throw

Outcome = Literal["sucesso", "falha", "fracasso_critico"]

# What is being tested decides what a fracasso crítico costs. "" is a die with no name.
Kind = Literal["", "competencia", "livramento", "atributo", "magia"]

FUMBLES: dict[Kind, str] = {
    "": "Se era uma competência, você perde 1 PE",
    "competencia": "Falha desastrosa, e você perde 1 PE",
    "livramento": "Num Livramento, não custa PE",
    "atributo": "Num teste de atributo, não custa PE",
    "magia": "A magia explode",
}


@frozen
class TesteResult:
    """`ampliacoes` is negative on a bad failure."""

    outcome: Outcome
    total: int
    ampliacoes: int
    pe_lost: int = 0
    pe_regained: int = 0


def kind_of(name: str) -> Kind:
    """What a name stands for."""
    if name in traits.COMPETENCIAS:
        return "competencia"
    return "livramento" if name in traits.LIVRAMENTOS else "atributo" if name else ""


def roll_teste(
    table: Table,
    dado: Dado,
    cd: int,
    *,
    name: str = "",
    kind: Kind = "",
    house: HouseRules = DEFAULTS,
    room: int = 0,
    enough: int | None = None,
) -> TesteResult:
    """Meet the CD to pass. A 1 fails whatever the bonus, and always by at least one ampliação."""
    jogada = throw(table, [(dado, name)], f"CD {cd}", room, enough=enough)
    margin = ampliacoes(jogada.total, cd)
    passed = meets(jogada.total, cd, house)
    table.show(_teste, name or "Teste", dado, jogada, cd, passed=passed)
    if jogada.ones:
        table.say(fumble, kind)
        table.say(_fumble_margin, min(margin, -1))
        return TesteResult(
            "fracasso_critico", jogada.total, min(margin, -1), int(kind == "competencia")
        )
    if margin:
        table.say(_margin, jogada.total - cd, margin)
    return TesteResult("sucesso" if passed else "falha", jogada.total, margin, 0, jogada.regained)


def _teste(dice: Dice, name: str, dado: Dado, jogada: Jogada, cd: int, *, passed: bool) -> Step:
    verdict = ", que " + telling.compared(jogada.total, "CD", cd, passed=passed)
    return telling.one_die(
        dice, "sw.teste", name, dado, jogada, verdict, "S1" * (jogada.total == cd)
    )


def fumble(kind: Kind) -> Step:
    """What a fracasso crítico costs."""
    if kind == "magia":
        return Step("sw.fracasso.magia", "A magia explode; o mestre diz o que acontece.")
    if kind in {"livramento", "atributo"}:
        return Step("sw.fracasso", f"{FUMBLES[kind]}.", ruling="S12")
    text = "Numa competência, a falha é desastrosa e custa 1 PE; sem PE, a Vontade cai 1 nível."
    return Step("sw.fracasso.competencia", text, ruling="S13")


def _fumble_margin(margin: int) -> Step:
    count = telling.count_ampliacoes(margin)
    return Step("sw.ampliacao", f"Um fracasso crítico é sempre ampliado: {count} na falha.")


def _margin(difference: int, margin: int) -> Step:
    side = "acima" if margin > 0 else "abaixo"
    count = telling.count_ampliacoes(margin)
    return Step("sw.ampliacao", f"{abs(difference)} {side} da CD: {count}, uma a cada 4.")
