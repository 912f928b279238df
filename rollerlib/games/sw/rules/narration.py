"""Pieces of explanation that all of SW's rolls share."""

from dataclasses import replace

from rollerlib.core.table import Dice, Step
from rollerlib.core.words import listed, number, plural, signed
from rollerlib.games.sw.rules.dice import TOP_LEVEL, Dado, DiceTotal

PASSO_METRES = 1.5


def passos(count: int) -> str:
    """A distance in passos and in metres, as in "3 passos (4,5 m)"."""
    metres = f"{count * PASSO_METRES:g}".replace(".", ",")
    return f"{plural(count, 'passo')} ({metres} m)"


def distance_step(count: int) -> Step:
    """The line that gives a distance in passos and metres, which the source never converts."""
    return Step("sw.acao.movimento", f"Distância: {passos(count)}.", ruling="S40")


def levels(count: int) -> str:
    """A shift along the ladder, worded so that nobody takes it for a flat modifier."""
    return f"{signed(count)} {'nível' if abs(count) == 1 else 'níveis'}"


def count_ampliacoes(count: int) -> str:
    """A number of ampliações in words, without its sign, as in "2 ampliações"."""
    return plural(abs(count), "ampliação", "ampliações")


def working(dice: Dice, total: int) -> str:
    """The sum behind a total, as in "8 + 3 − 1 = 10". A lone face needs no sum."""
    modifier = total - sum(die.value for die in dice)
    if len(dice) == 1 and len(dice[0].faces) == 1 and not modifier:
        return str(total)
    terms = []
    for die in dice:
        term = " + ".join(map(str, die.faces))
        if len(dice) > 1 and len(die.faces) > 1:
            term = f"({term})"
        terms.append(term)
    text = " + ".join(terms)
    if modifier:
        sign = "+" if modifier > 0 else "−"
        text += f" {sign} {abs(modifier)}"
    return f"{text} = {number(total)}"


def with_ones_marked(dice: Dice, *, fumble: bool) -> Dice:
    """The dice, with the 1s marked as bad if the roll was a fracasso crítico."""
    if not fumble:
        return dice
    return tuple(replace(die, role="bad") if die.faces[0] == 1 else die for die in dice)


def compared(total: int, name: str, target: int, *, passed: bool) -> str:
    """How a total stands against a number, as in "supera a Proteção 5"."""
    if total == target:
        ending = "e isso basta" if passed else "e isso não basta"
        return f"empata com a {name} {number(target)}, {ending}"
    verb = "supera" if passed else "não alcança"
    return f"{verb} a {name} {number(target)}"


def gist(total: int, name: str, target: int, *, passed: bool) -> str:
    """How a total stands against a number, in the fewest words, as in "7 supera Proteção 5"."""
    verb = "supera" if passed else "não supera"
    if passed and total == target:
        verb = "alcança"
    return f"{number(total)} {verb} {name} {number(target)}"


def headed(step: Step, heading: str, words: str) -> Step:
    """A step whose dice are drawn apart. A lone 1 needs no comparison."""
    if step.rule == "sw.fracasso":
        words = "Fracasso crítico"
    return replace(step, heading=heading, gist=words)


def one_die_step(
    dice: Dice, rule: str, name: str, dado: Dado, thrown: DiceTotal, verdict: str, ruling: str = ""
) -> Step:
    """The line for a roll of one die and its verdict. On a 1, the total does not matter."""
    if thrown.ones:
        ruling = "S10" if dado.modifier > 0 else ""
        text = f"{name} {dado}: saiu 1, um fracasso crítico."
        return Step("sw.fracasso", text, with_ones_marked(dice, fumble=True), ruling)
    text = f"{name} {dado}: {working(dice, thrown.total)}{verdict}."
    return Step(rule, text, dice, ruling)


def shift_step(before: Dado, after: Dado, causes: str) -> Step:
    """The line that says how a die moved along the ladder, and why."""
    rule = "sw.dado.estouro" if after.level >= before.level else "sw.dado.reducao"
    ruling = "" if 0 <= after.level <= TOP_LEVEL else "S6"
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
