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
    """The dice of a damage roll: `count` of the DD, the weapon's die, and a flat modifier.

    With a `count` of 0, the damage is just the number in `flat`.
    """

    dd: Dado
    arma: Dado | None = None
    flat: int = 0
    count: int = 1

    def dice(self, extra: tuple[Dado, ...] = ()) -> list[tuple[Dado, str]]:
        """The labelled dice in the order thrown. The flat modifier goes on the first die."""
        dice = [(self.dd, "DD")] * self.count
        if self.arma:
            dice.append((self.arma, "Arma"))
        dice += [(ad, "AD") for ad in extra]
        if dice:
            first, label = dice[0]
            dice[0] = (first.plus(self.flat), label)
        return dice

    def raised_with(self, pe: int) -> "Damage":
        """The damage with its DD raised by a level for each PE."""
        return replace(self, dd=self.dd.raised_with(pe)) if pe else self

    def __str__(self) -> str:
        """The damage as players read it, as in 2d8+d6−1."""
        if not self.count:
            return number(self.flat)
        text = f"d{self.dd.sides}"
        if self.count > 1:
            text = f"{self.count}{text}"
        if self.arma:
            text += f"+d{self.arma.sides}"
        if modifier := sum(dado.modifier for dado, _ in self.dice()):
            text += signed(modifier)
        return text


class DamageResult(NamedTuple):
    """The result of a damage roll. A fumble knocks the attacker down; olhos de cobra cost a PE too.

    This is a tuple because the odds make and hash results by the hundred.
    """

    outcome: DamageOutcome
    total: int
    wounds: int = 0
    fumble: bool = False
    olhos_de_cobra: bool = False
    pe_regained: int = 0

    def odds_key(self) -> tuple[object, ...]:
        """The parts of the result that the odds tell apart."""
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

    def amount(self, tipo: str) -> str:
        """The total and its type, as in "Dano 12 físico"."""
        return f"Dano {number(self.total)} {tipo}"

    def detail(self, tipo: str) -> str:
        """The words under the verdict."""
        return dotted(
            self.amount(tipo),
            "alvo Atordoado" if self.wounds else "",
            *(consequence.words() for consequence in self.consequences()),
        )


def overwhelming_damage(resistencia: int) -> int:
    """The damage that deals `MAX_WOUNDS_IN_ODDS` wounds or more, under any house rule."""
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
    """Roll damage against a Resistência, with the ADs in `extra`.

    Damage that beats the Resistência stuns. Each ampliação is a wound, and so is stunning a target
    that is already Atordoado. The roll is a fumble when it fails with at least half of the dice on
    1, or when a lone die shows 1. In the odds, only the result's `odds_key` is reliable.
    """
    dice = _hand_of(damage, extra)
    return table.step_by(
        DamageResult.odds_key, _roll, dice, damage.flat, resistencia, atordoado, house, pe_headroom
    )


def roll_damage_to_announce(
    table: Table, damage: Damage, extra: tuple[Dado, ...], pe_headroom: int
) -> DamageResult:
    """Roll damage for a total to say aloud. The result is what holds if the damage fails."""
    handful = _hand_of(damage, extra)
    thrown = throw(table, handful, "", pe_headroom)
    table.show(_announced_step, thrown.total)
    return _failure(thrown, len(handful.dice))


def _failure(thrown: DiceTotal, dice: int) -> DamageResult:
    """Damage that fails is a fumble if at least half of its dice show 1."""
    fumble = thrown.ones > 0 and 2 * thrown.ones >= dice
    olhos = fumble and thrown.ones > 1
    return DamageResult("sem_efeito", thrown.total, 0, fumble, olhos, thrown.regained)


def _announced_step(dice: Dice, total: int) -> Step:
    return Step("sw.dano", f"Dano: {narration.working(dice, total)}.", dice)


@lru_cache(maxsize=256)
def _hand_of(damage: Damage, extra: tuple[Dado, ...]) -> Hand:
    return hand(*damage.dice(extra))


def _roll(
    table: Table,
    handful: Hand,
    flat: int,
    resistencia: int,
    atordoado: bool,
    house: HouseRules,
    pe_headroom: int,
) -> DamageResult:
    dice = handful.dice
    against = f"Resistência {number(resistencia)}" if pe_headroom else ""
    if dice:
        enough = overwhelming_damage(resistencia)
        thrown = throw(table, handful, against, pe_headroom, enough=enough, safe=resistencia + 1)
    else:
        thrown = DiceTotal(flat)
    is_lone_one = len(dice) == 1 and thrown.ones == 1
    passed = beats(thrown.total, resistencia, house) and not is_lone_one
    if not passed:
        failure = _failure(thrown, len(dice))
        table.show(_total_step, thrown, resistencia, passed=False, fumble=failure.fumble)
        if failure.fumble:
            table.say(_fumble_step, thrown.ones, len(dice))
        if failure.olhos_de_cobra:
            table.say(_olhos_de_cobra_step)
        return failure

    table.show(_total_step, thrown, resistencia, passed=True, fumble=False)
    margin = ampliacoes(thrown.total, resistencia)
    wounds = margin
    if house[switches.DANO] == "fere":
        wounds += 1
    if atordoado:
        wounds = wounds_on_stunned(wounds, house)
    if margin:
        table.say(_margin_step, thrown.total - resistencia, margin)
    table.say(_stun_step, wounds - margin, wounds, was_stunned=atordoado)
    outcome: DamageOutcome = "ferido" if wounds else "atordoado"
    return DamageResult(outcome, thrown.total, wounds, pe_regained=thrown.regained)


def wounds_on_stunned(wounds: int, house: HouseRules) -> int:
    """The wounds of a damage that beats the Resistência, if its target is already Atordoado."""
    return max(1, wounds) if house[switches.ATORDOADO] == "minimo" else wounds + 1


def _total_step(
    dice: Dice, thrown: DiceTotal, resistencia: int, *, passed: bool, fumble: bool
) -> Step:
    shown = narration.with_ones_marked(dice, fumble=fumble)
    if fumble and len(dice) == 1:
        step = Step("sw.dano", "Dano: o único dado deu 1, então a jogada falha.", shown, "S10")
        return narration.headed(step, "Dano", "Fracasso crítico")
    total = narration.working(dice, thrown.total) if dice else number(thrown.total)
    verdict = narration.compared(thrown.total, "Resistência", resistencia, passed=passed)
    gist = narration.gist(thrown.total, "Resistência", resistencia, passed=passed)
    return narration.headed(Step("sw.dano", f"Dano: {total}, que {verdict}.", shown), "Dano", gist)


def _fumble_step(ones: int, dice: int) -> Step:
    verb = "deram" if ones > 1 else "deu"
    cause = f"O dano falhou, e {ones} dos {dice} dados {verb} 1. " if dice > 1 else ""
    return Step(
        "sw.fracasso.dano",
        cause + FallsOnDamage().explanation(),
        ruling="S11" if dice > 1 else "",
    )


def _olhos_de_cobra_step() -> Step:
    return Step("sw.fracasso.olhos-de-cobra", OlhosDeCobra().explanation(), ruling="S13")


def _margin_step(difference: int, margin: int) -> Step:
    gain = f"{narration.count_ampliacoes(margin)}, {plural(margin, 'ferimento')}"
    text = f"{difference} acima da Resistência: {gain}."
    gist = f"margem {difference}: {plural(margin, 'ferimento')}"
    return Step("sw.dano.ampliacao", text, gist=gist)


def _stun_step(added: int, wounds: int, *, was_stunned: bool) -> Step:
    """The line for the stun. `added` counts the wounds that did not come from ampliações."""
    ending = ""
    if 0 < added < wounds:
        ending = f" e leva mais {plural(added, 'ferimento')}, {wounds} ao todo"
    elif added:
        ending = f" e leva {plural(added, 'ferimento')}"
    elif was_stunned:
        ending = " e continua assim"
    if was_stunned:
        text = f"O alvo já estava Atordoado{ending}."
        return Step("sw.dano.atordoado", text, ruling="S22" if wounds > 1 else "")
    return Step("sw.condicao.atordoado", f"O alvo fica Atordoado{ending}.", ruling="S21")
