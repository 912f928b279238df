"""The check, which the book calls a teste: one die against a CD."""

from typing import Literal

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.games.sw.rules import narration, traits
from rollerlib.games.sw.rules.consequences.base import Consequence, Narrated
from rollerlib.games.sw.rules.consequences.on_actor import LosesPe
from rollerlib.games.sw.rules.dice import Dado, DiceTotal, ampliacoes, meets, throw

Outcome = Literal["sucesso", "falha", "fracasso_critico"]

# The kind of check decides what a fracasso crítico costs. "" is a die with no name.
Kind = Literal["", "competencia", "livramento", "atributo", "magia"]

# What a fracasso crítico does, by the kind of check.
FUMBLES: dict[Kind, Consequence] = {
    "": Narrated("Se era uma competência, você perde 1 PE"),
    "competencia": LosesPe(),
    "livramento": Narrated("Num Livramento, não custa PE"),
    "atributo": Narrated("Num teste de atributo, não custa PE"),
    "magia": Narrated("A magia explode"),
}


@frozen
class CheckResult:
    """The result of a check. `ampliacoes` is negative when it fails by 4 or more."""

    outcome: Outcome
    total: int
    ampliacoes: int
    pe_regained: int = 0


def kind_of(name: str) -> Kind:
    """The kind of check that a trait's name stands for."""
    if name in traits.COMPETENCIAS:
        return "competencia"
    if name in traits.LIVRAMENTOS:
        return "livramento"
    return "atributo" if name else ""


def roll_check(
    table: Table,
    dado: Dado,
    cd: int,
    *,
    name: str = "",
    kind: Kind = "",
    house: HouseRules = DEFAULTS,
    pe_headroom: int = 0,
    enough: int | None = None,
) -> CheckResult:
    """Roll a check, which passes if it meets the CD.

    A 1 fails whatever the bonus, and always by at least one ampliação.
    """
    thrown = throw(table, [(dado, name)], f"CD {cd}", pe_headroom, enough=enough)
    margin = ampliacoes(thrown.total, cd)
    passed = meets(thrown.total, cd, house)
    table.show(_total_step, name or "Teste", dado, thrown, cd, passed=passed)
    if thrown.ones:
        table.say(fumble_step, kind)
        table.say(_fumble_margin_step, min(margin, -1))
        return CheckResult("fracasso_critico", thrown.total, min(margin, -1))
    if margin:
        table.say(_margin_step, thrown.total - cd, margin)
    return CheckResult("sucesso" if passed else "falha", thrown.total, margin, thrown.regained)


def _total_step(
    dice: Dice, name: str, dado: Dado, thrown: DiceTotal, cd: int, *, passed: bool
) -> Step:
    verdict = ", que " + narration.compared(thrown.total, "CD", cd, passed=passed)
    return narration.one_die_step(
        dice, "sw.teste", name, dado, thrown, verdict, "S1" if thrown.total == cd else ""
    )


def fumble_step(kind: Kind) -> Step:
    """The line that explains a fracasso crítico."""
    if kind == "magia":
        return Step("sw.fracasso.magia", "A magia explode; o mestre diz o que acontece.")
    if kind in {"livramento", "atributo"}:
        return Step("sw.fracasso", f"{FUMBLES[kind].words()}.", ruling="S12")
    return Step("sw.fracasso.competencia", LosesPe().explanation(), ruling="S13")


def _fumble_margin_step(margin: int) -> Step:
    count = narration.count_ampliacoes(margin)
    return Step("sw.ampliacao", f"Um fracasso crítico é sempre ampliado: {count} na falha.")


def _margin_step(difference: int, margin: int) -> Step:
    direction = "acima" if margin > 0 else "abaixo"
    count = narration.count_ampliacoes(margin)
    return Step("sw.ampliacao", f"{abs(difference)} {direction} da CD: {count}, uma a cada 4.")
