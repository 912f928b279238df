"""Pieces of explanation that all of SW's rolls share."""

from dataclasses import replace

from rollerlib.core.table import Dice, Step
from rollerlib.core.words import listed, number, plural, signed
from rollerlib.games.sw.rules.dice import TOP, Dado, DiceTotal

PASSO_METRES = 1.5


def passos(count: int) -> str:
    """As in "3 passos (4,5 m)"."""
    return f"{plural(count, 'passo')} ({count * PASSO_METRES:g} m)".replace(".", ",")


def distance(count: int) -> Step:
    """The source measures moves in metres and effects in passos, and never converts."""
    return Step("sw.acao.movimento", f"Distância: {passos(count)}.", ruling="S40")


def levels(count: int) -> str:
    """A shift along the ladder, worded so that nobody takes it for a flat modifier."""
    return f"{signed(count)} {'nível' if abs(count) == 1 else 'níveis'}"


def count_ampliacoes(count: int) -> str:
    """As in "2 ampliações"."""
    return plural(abs(count), "ampliação", "ampliações")


def working(dice: Dice, total: int) -> str:
    """The sum behind a total, as in "8 + 3 − 1 = 10"."""
    grouped = len(dice) > 1
    terms = [
        f"({' + '.join(map(str, die.faces))})"
        if grouped and die.faces[1:]
        else " + ".join(map(str, die.faces))
        for die in dice
    ]
    text = " + ".join(terms)
    if modifier := total - sum(die.value for die in dice):
        text += f" {'+' if modifier > 0 else '−'} {abs(modifier)}"
    return text if text == str(total) else f"{text} = {number(total)}"


def marked(dice: Dice, *, fumble: bool) -> Dice:
    """Point out the 1s of a fracasso crítico."""
    return tuple(replace(d, role="bad") if fumble and d.faces[0] == 1 else d for d in dice)


def compared(total: int, name: str, target: int, *, passed: bool) -> str:
    """How a total stands against a number, as in "supera a Proteção 5"."""
    if total == target:
        return f"empata com a {name} {number(target)}, " + (
            "e isso basta" if passed else "e isso não basta"
        )
    return f"{'supera' if passed else 'não alcança'} a {name} {number(target)}"


def one_die(
    dice: Dice, rule: str, name: str, dado: Dado, thrown: DiceTotal, verdict: str, ruling: str = ""
) -> Step:
    """A lone die and what came of it. On a 1, the total does not matter."""
    if thrown.ones:
        ruling = "S10" if dado.modifier > 0 else ""
        text = f"{name} {dado}: saiu 1, um fracasso crítico."
        return Step("sw.fracasso", text, marked(dice, fumble=True), ruling)
    text = f"{name} {dado}: {working(dice, thrown.total)}{verdict}."
    return Step(rule, text, dice, ruling)


def shifted(before: Dado, after: Dado, causes: str) -> Step:
    """A die that moved along the ladder."""
    rule = "sw.dado.estouro" if after.level >= before.level else "sw.dado.reducao"
    ruling = "" if 0 <= after.level <= TOP else "S6"
    change = "não muda" if after == before else f"vira {after}"
    return Step(rule, f"Com {causes}, o {before} {change}.", ruling=ruling)


def shift_causes(estouro: int, reducao: int, pe: int) -> str:
    """The shifts that the player asked for, in words."""
    causes = (
        f"estouro de {plural(estouro, 'nível', 'níveis')}" if estouro else "",
        f"redução de {plural(reducao, 'nível', 'níveis')}" if reducao else "",
        f"{pe} PE" if pe else "",
    )
    return listed(cause for cause in causes if cause)
