"""How Outline's rolls explain themselves."""

from dataclasses import replace

from rollerlib.core.table import Dice, Step
from rollerlib.core.words import listed, plural
from rollerlib.games.outline.rules.outcomes import NAMES, POINTS, RISCOS, Outcome

_RANGES: dict[Outcome, str] = {
    "critico": "Dois 6",
    "completo": "6",
    "parcial": "4 ou 5",
    "falha": "1 a 3",
}
_LEVELS = {points: level for level, points in RISCOS.items()}


def _faces(dice: Dice) -> str:
    return listed(str(die.value) for die in dice)


def _keeping(dice: Dice, face: int, most: int) -> Dice:
    """Mark up to `most` dice that show the face as the ones read."""
    kept = [at for at, die in enumerate(dice) if die.value == face][:most]
    return tuple(replace(d, role="kept" if at in kept else "dropped") for at, d in enumerate(dice))


def _counting(dice: Dice, least: int) -> Dice:
    return tuple(replace(die, role="kept" if die.value >= least else "dropped") for die in dice)


def pool_size(rule: str, working: str) -> Step:
    """Where the dice of a pool came from."""
    return Step(rule, f"{working}.")


def pool(dice: Dice, rule: str, outcome: Outcome) -> Step:
    """The die that was read."""
    best = max(die.value for die in dice)
    if outcome == "critico":
        text = f"{len(dice)}d6: {_faces(dice)}. Saiu mais de um 6."
        return Step(rule, text, _keeping(dice, best, 2), "O1")
    reading = f" Vale o maior, {best}." if len(dice) > 1 else ""
    return Step(rule, f"{len(dice)}d6: {_faces(dice)}.{reading}", _keeping(dice, best, 1))


def empty_pool(dice: Dice) -> Step:
    """The lower of two dice."""
    worst = min(die.value for die in dice)
    text = f"Sem dados, rolam-se 2d6: {_faces(dice)}. Vale o menor, {worst}."
    if worst == 6:
        text += " Só um dado é lido, então não há crítico."
    return Step("outline.acao.zero", text, _keeping(dice, worst, 1), "O2" if worst == 6 else "")


def acao(outcome: Outcome, risco: str, consequencia: int) -> Step:
    """The effect and the consequence."""
    points = POINTS[outcome]
    effect = f"efeito {_LEVELS[points]} ({points})" if points else "sem efeito"
    cost = (
        f"com a consequência do risco {risco} ({consequencia})"
        if consequencia
        else "sem consequência"
    )
    text = f"{_RANGES[outcome]} é {NAMES[outcome].lower()}: {effect}, {cost}."
    return Step(f"outline.acao.{outcome}", text)


def assistivo(efeito: int) -> Step:
    """What the gear added."""
    text = (
        f"O equipamento assistivo soma 1: efeito {efeito}."
        if efeito
        else "Numa falha, o equipamento assistivo não tem efeito para aumentar."
    )
    return Step("outline.equipamento.assistivo", text, ruling="O8" if efeito in {0, 4} else "")


def resistencia(outcome: Outcome) -> Step:
    """The reduction."""
    points = POINTS[outcome]
    change = f"cai {plural(points, 'ponto')}" if points else "fica como está"
    return Step("outline.resistencia", f"{_RANGES[outcome]}: a consequência {change}.")


def atributo(dice: Dice, name: str, score: int) -> Step:
    """One rolled attribute."""
    text = f"{name}: {_faces(dice)}. Cada 4, 5 ou 6 vale 1 ponto: {name} {score}."
    return Step("outline.atributos.rolar", text, _counting(dice, 4))


def pa(dice: Dice, forca: int, value: int) -> Step:
    """The starting PA."""
    reading = f"Vale o {'maior' if forca else 'menor'}: " if len(dice) > 1 else ""
    text = f"FOR {forca}, {len(dice)}d6: {_faces(dice)}. {reading}PA {value}."
    return Step("outline.pa.rolar", text, _keeping(dice, value, 1))


def avanco_pa(dice: Dice, gained: int) -> Step:
    """The PA of an avanço."""
    text = f"2d6: {_faces(dice)}. Cada 4, 5 ou 6 dá 1 de PA: +{gained}."
    return Step("outline.avanco", text, _counting(dice, 4))


def avanco_atributos(dice: Dice, gained: int) -> Step:
    """The attribute points of an avanço."""
    text = f"4d6: {_faces(dice)}. Cada 6 dá 1 ponto de atributo: +{gained}."
    return Step("outline.avanco", text, _counting(dice, 6))
