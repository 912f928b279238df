"""The lines of explanation that Outline's rolls show to players."""

from dataclasses import replace

from rollerlib.core.table import Dice, Step
from rollerlib.core.words import listed, plural
from rollerlib.games.outline.rules.outcomes import NAMES, POINTS, RISCOS, Outcome

_FACES_BY_OUTCOME: dict[Outcome, str] = {
    "critico": "Dois 6",
    "completo": "6",
    "parcial": "4 ou 5",
    "falha": "1 a 3",
}
_LEVEL_BY_POINTS = {points: level for level, points in RISCOS.items()}


def _faces(dice: Dice) -> str:
    return listed(str(die.value) for die in dice)


def _keep_face(dice: Dice, face: int, count: int) -> Dice:
    """Mark up to `count` dice that show a face as kept, and all the others as dropped."""
    kept = [index for index, die in enumerate(dice) if die.value == face][:count]
    return tuple(
        replace(die, role="kept" if index in kept else "dropped") for index, die in enumerate(dice)
    )


def _keep_successes(dice: Dice, lowest_face: int) -> Dice:
    """Mark the dice that show `lowest_face` or more as kept, and the others as dropped."""
    return tuple(
        replace(die, role="kept" if die.value >= lowest_face else "dropped") for die in dice
    )


def pool_size(rule: str, working: str) -> Step:
    """Explain where the dice of a pool came from."""
    return Step(rule, f"{working}.")


def pool(dice: Dice, rule: str, outcome: Outcome) -> Step:
    """Explain which die of a pool was read."""
    best = max(die.value for die in dice)
    if outcome == "critico":
        text = f"{len(dice)}d6: {_faces(dice)}. Saiu mais de um 6."
        return Step(rule, text, _keep_face(dice, best, 2), "O1")
    reading = f" Vale o maior, {best}." if len(dice) > 1 else ""
    return Step(rule, f"{len(dice)}d6: {_faces(dice)}.{reading}", _keep_face(dice, best, 1))


def empty_pool(dice: Dice) -> Step:
    """Explain that a pool with no dice reads the lower of 2d6."""
    worst = min(die.value for die in dice)
    text = f"Sem dados, rolam-se 2d6: {_faces(dice)}. Vale o menor, {worst}."
    ruling = ""
    if worst == 6:
        text += " Só um dado é lido, então não há crítico."
        ruling = "O2"
    return Step("outline.acao.zero", text, _keep_face(dice, worst, 1), ruling)


def acao(outcome: Outcome, risco: str, consequencia: int) -> Step:
    """Explain the effect and the consequence of an action."""
    points = POINTS[outcome]
    effect = f"efeito {_LEVEL_BY_POINTS[points]} ({points})" if points else "sem efeito"
    if consequencia:
        cost = f"com a consequência do risco {risco} ({consequencia})"
    else:
        cost = "sem consequência"
    text = f"{_FACES_BY_OUTCOME[outcome]} é {NAMES[outcome].lower()}: {effect}, {cost}."
    return Step(f"outline.acao.{outcome}", text)


def assistivo(efeito: int) -> Step:
    """Explain what assistive gear added to the effect."""
    if efeito:
        text = f"O item assistivo soma 1: efeito {efeito}."
    else:
        text = "Numa falha, o item assistivo não tem efeito para aumentar."
    return Step("outline.equipamento.assistivo", text, ruling="O8" if efeito in {0, 4} else "")


def resistencia(outcome: Outcome) -> Step:
    """Explain how much a resistance takes off the consequence."""
    points = POINTS[outcome]
    change = f"cai {plural(points, 'ponto')}" if points else "fica como está"
    return Step("outline.resistencia", f"{_FACES_BY_OUTCOME[outcome]}: a consequência {change}.")


def atributo(dice: Dice, name: str, score: int) -> Step:
    """Explain the score that was rolled for one attribute."""
    text = f"{name}: {_faces(dice)}. Cada 4, 5 ou 6 vale 1 ponto: {name} {score}."
    return Step("outline.atributos.rolar", text, _keep_successes(dice, 4))


def pa(dice: Dice, forca: int, value: int) -> Step:
    """Explain the roll for the starting PA."""
    if len(dice) == 1:
        reading = ""
    elif forca:
        reading = "Vale o maior: "
    else:
        reading = "Vale o menor: "
    text = f"FOR {forca}, {len(dice)}d6: {_faces(dice)}. {reading}PA {value}."
    return Step("outline.pa.rolar", text, _keep_face(dice, value, 1))


def avanco_pa(dice: Dice, gained: int) -> Step:
    """Explain the PA that an avanço gave."""
    text = f"2d6: {_faces(dice)}. Cada 4, 5 ou 6 dá 1 de PA: +{gained}."
    return Step("outline.avanco", text, _keep_successes(dice, 4))


def avanco_atributos(dice: Dice, gained: int) -> Step:
    """Explain the attribute points that an avanço gave."""
    text = f"4d6: {_faces(dice)}. Cada 6 dá 1 ponto de atributo: +{gained}."
    return Step("outline.avanco", text, _keep_successes(dice, 6))
