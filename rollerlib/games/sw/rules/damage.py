"""Damage, from its dice to Atordoado and wounds."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import dotted, number, plural, signed
from rollerlib.games.sw.rules import narration, switches
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.consequences.on_actor import FallsOnDamage, OlhosDeCobra
from rollerlib.games.sw.rules.dice import (
    AMPLIACAO,
    Dado,
    DiceTotal,
    Hand,
    ampliacoes,
    beats,
    hand,
    throw,
)
from rollerlib.games.sw.rules.effect import DamageOutcome, Harm

# The odds tell wounds apart up to "this many or more".
MAX_WOUNDS_IN_ODDS = 3


@frozen
class Damage:
    """`count` of the DD, the weapon's die if any, and a flat modifier. With no DD, a number."""

    dd: Dado
    arma: Dado | None = None
    flat: int = 0
    count: int = 1

    def dice(self, extra: tuple[Dado, ...] = ()) -> list[tuple[Dado, str]]:
        """The handful in the order thrown. The flat modifier rides on the first die."""
        dice = [(self.dd, "DD")] * self.count
        dice += [(self.arma, "Arma")] if self.arma else []
        dice += [(ad, "AD") for ad in extra]
        return [(dado.plus(self.flat), label) for dado, label in dice[:1]] + dice[1:]

    def raised_with(self, pe: int) -> "Damage":
        """PE raise the DD."""
        return replace(self, dd=self.dd.raised_with(pe)) if pe else self

    def __str__(self) -> str:
        """As in 2d8+d6−1."""
        if not self.count:
            return number(self.flat)
        modifier = sum(dado.modifier for dado, _ in self.dice())
        text = f"{self.count if self.count > 1 else ''}d{self.dd.sides}"
        return (
            text
            + (f"+d{self.arma.sides}" if self.arma else "")
            + (signed(modifier) if modifier else "")
        )


class DamageResult(NamedTuple):
    """A fumble knocks the attacker down; olhos de cobra also cost a PE.

    A tuple, since the odds make and hash these by the hundred.
    """

    outcome: DamageOutcome
    total: int
    wounds: int = 0
    fumble: bool = False
    olhos_de_cobra: bool = False
    pe_regained: int = 0

    def odds_key(self) -> tuple[object, ...]:
        """What the odds tell apart."""
        return self.outcome, min(self.wounds, MAX_WOUNDS_IN_ODDS), self.fumble, self.olhos_de_cobra

    @property
    def harm(self) -> Harm:
        """What the damage does to its target."""
        return Harm(stuns=self.outcome != "sem_efeito", wounds=self.wounds)

    def consequences(self) -> list[Consequence]:
        """What a fumbled damage roll does to the attacker."""
        found: list[Consequence] = []
        if self.fumble:
            found.append(FallsOnDamage())
        if self.olhos_de_cobra:
            found.append(OlhosDeCobra())
        return found

    def detail(self) -> str:
        """The words under the verdict."""
        return dotted(
            f"Dano {number(self.total)}",
            "alvo Atordoado" if self.wounds else "",
            *(consequence.words() for consequence in self.consequences()),
        )


def overwhelming(resistencia: int) -> int:
    """The damage that deals `MOST_WOUNDS` or more, under any house rule."""
    return resistencia + AMPLIACAO * MAX_WOUNDS_IN_ODDS


def roll_damage(
    table: Table,
    damage: Damage,
    resistencia: int,
    *,
    extra: tuple[Dado, ...] = (),
    atordoado: bool = False,
    house: HouseRules = DEFAULTS,
    pe_headroom: int = 0,
) -> DamageResult:
    """Beat the Resistência to stun; each ampliação is a wound, and so is stunning the stunned.

    It is a fumble when it fails with at least half of the dice on 1, or when a lone die shows 1.
    In the odds, only the result's `odds_key` holds.
    """
    held = _held(damage, extra)
    return table.step_by(
        DamageResult.odds_key, _roll, held, damage.flat, resistencia, atordoado, house, pe_headroom
    )


@lru_cache(maxsize=256)
def _held(damage: Damage, extra: tuple[Dado, ...]) -> Hand:
    return hand(*damage.dice(extra))


def _roll(
    table: Table,
    held: Hand,
    flat: int,
    resistencia: int,
    atordoado: bool,
    house: HouseRules,
    pe_headroom: int,
) -> DamageResult:
    dice = held.dice
    against = f"Resistência {number(resistencia)}" if pe_headroom else ""
    thrown = (
        throw(
            table,
            held,
            against,
            pe_headroom,
            enough=overwhelming(resistencia),
            safe=resistencia + 1,
        )
        if dice
        else DiceTotal(flat)
    )
    passed = beats(thrown.total, resistencia, house) and not (len(dice) == 1 == thrown.ones)
    fumble = not passed and thrown.ones > 0 and 2 * thrown.ones >= len(dice)
    table.show(_rolled, thrown, resistencia, passed=passed, fumble=fumble)
    if not passed:
        olhos = fumble and thrown.ones > 1
        if fumble:
            table.say(_fumbled, thrown.ones, len(dice))
        if olhos:
            table.say(_olhos_de_cobra)
        return DamageResult("sem_efeito", thrown.total, 0, fumble, olhos, thrown.regained)

    margin = ampliacoes(thrown.total, resistencia)
    wounds = margin + (house[switches.DANO] == "fere")
    if atordoado:
        wounds = max(1, wounds) if house[switches.ATORDOADO] == "minimo" else wounds + 1
    if margin:
        table.say(_margin, thrown.total - resistencia, margin)
    table.say(_stunned, wounds - margin, wounds, again=atordoado)
    outcome: DamageOutcome = "ferido" if wounds else "atordoado"
    return DamageResult(outcome, thrown.total, wounds, pe_regained=thrown.regained)


def _rolled(dice: Dice, thrown: DiceTotal, resistencia: int, *, passed: bool, fumble: bool) -> Step:
    shown = narration.marked(dice, fumble=fumble)
    if fumble and len(dice) == 1:
        return Step("sw.dano", "Dano: o único dado deu 1, então a jogada falha.", shown, "S10")
    total = narration.working(dice, thrown.total) if dice else number(thrown.total)
    verdict = narration.compared(thrown.total, "Resistência", resistencia, passed=passed)
    return Step("sw.dano", f"Dano: {total}, que {verdict}.", shown)


def _fumbled(ones: int, dice: int) -> Step:
    verb = "deram" if ones > 1 else "deu"
    cause = f"O dano falhou, e {ones} dos {dice} dados {verb} 1. " if dice > 1 else ""
    return Step(
        "sw.fracasso.dano",
        f"{cause}Fracasso crítico: você fica Caído.",
        ruling=("S11" if dice > 1 else ""),
    )


def _olhos_de_cobra() -> Step:
    text = "Olhos de cobra: você perde 1 PE; sem PE, a Vontade cai 1 nível."
    return Step("sw.fracasso.olhos-de-cobra", text, ruling="S13")


def _margin(difference: int, margin: int) -> Step:
    gain = f"{narration.count_ampliacoes(margin)}, {plural(margin, 'ferimento')}"
    return Step("sw.dano.ampliacao", f"{difference} acima da Resistência: {gain}.")


def _stunned(added: int, wounds: int, *, again: bool) -> Step:
    more = plural(added, "ferimento") if added else ""
    if 0 < added < wounds:
        more = f"mais {more}, {wounds} ao todo"
    if again:
        text = f"O alvo já estava Atordoado{' e leva ' + more if more else ' e continua assim'}."
        return Step("sw.dano.atordoado", text, ruling=("S22" if wounds > 1 else ""))
    text = f"O alvo fica Atordoado{' e leva ' + more if more else ''}."
    return Step("sw.condicao.atordoado", text, ruling="S21")
