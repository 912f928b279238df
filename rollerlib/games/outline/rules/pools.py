"""The rules of the two dice pools: the Teste de Ação and the Teste de Resistência."""

from rollerlib.core.frozen import frozen
from rollerlib.core.table import Die, Table
from rollerlib.games.outline.rules import narration
from rollerlib.games.outline.rules.outcomes import POINTS, RISCOS, Outcome

BRAVURA_PER_ACTION_DIE = 2


@frozen
class AcaoResult:
    """What an action achieved, and what it cost."""

    outcome: Outcome
    efeito: int
    consequencia: int


def _read(_table: Table, _sides: int, face: int) -> Outcome:
    if face == 6:
        return "completo"
    if face >= 4:
        return "parcial"
    return "falha"


def _best(one: Outcome, other: Outcome) -> Outcome:
    if one == other == "completo":
        return "critico"
    return max(one, other, key=POINTS.__getitem__)


def _worst(one: Outcome, other: Outcome) -> Outcome:
    return min(one, other, key=POINTS.__getitem__)


def roll_pool(table: Table, dice: int, rule: str) -> Outcome:
    """Read the highest die, and two 6s as a crítico. With no dice, read the lower of two."""
    if dice <= 0:
        outcome = table.throw([Die(6)] * 2, _read, _worst)
        table.show(narration.empty_pool)
    else:
        outcome = table.throw([Die(6)] * dice, _read, _best)
        table.show(narration.pool, rule, outcome)
    return outcome


def roll_acao(table: Table, dice: int, risco: str, *, assistivo: bool = False) -> AcaoResult:
    """Roll the pool of an action, and explain what came of it."""
    result = acao_result(roll_pool(table, dice, "outline.acao"), risco, assistivo=assistivo)
    table.say(narration.acao, result.outcome, risco, result.consequencia)
    if assistivo:
        table.say(narration.assistivo, result.efeito)
    return result


def acao_result(outcome: Outcome, risco: str, *, assistivo: bool) -> AcaoResult:
    """The effect follows the dice; the consequence, on a parcial or a falha, follows the risk."""
    efeito = POINTS[outcome]
    if assistivo and efeito > 0:
        efeito += 1
    consequencia = RISCOS[risco] if outcome in {"parcial", "falha"} else 0
    return AcaoResult(outcome, efeito, consequencia)


def roll_resistencia(table: Table, dice: int) -> Outcome:
    """Roll the pool of a resistance, whose outcome's `POINTS` come off the consequence."""
    outcome = roll_pool(table, dice, "outline.resistencia")
    table.say(narration.resistencia, outcome)
    return outcome


def reduced(consequencia: int, points: int) -> int:
    """A consequence with some points taken off, and never under 0."""
    return max(0, consequencia - points)
