"""Damage, from its dice to Atordoado and wounds."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import dotted, number, plural, signed
from rollerlib.sw import switches, telling
from rollerlib.sw.dice import AMPLIACAO, Dado, Hand, Jogada, ampliacoes, beats, hand, throw

Outcome = Literal["sem_efeito", "atordoado", "ferido"]

# The odds tell wounds apart up to "this many or more".
MOST_WOUNDS = 3


@frozen
class Dano:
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

    def raised_with(self, pe: int) -> "Dano":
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


class DanoResult(NamedTuple):
    """A fumble knocks the attacker down; olhos de cobra also cost a PE.

    A tuple, since the odds make and hash these by the hundred.
    """

    outcome: Outcome
    total: int
    ferimentos: int = 0
    fumble: bool = False
    olhos_de_cobra: bool = False
    pe_regained: int = 0

    def gist(self) -> tuple[object, ...]:
        """What the odds tell apart."""
        return self.outcome, min(self.ferimentos, MOST_WOUNDS), self.fumble, self.olhos_de_cobra

    def title(self) -> str:
        """The result in large words."""
        if self.ferimentos:
            return plural(self.ferimentos, "ferimento")
        return "Atordoado" if self.outcome == "atordoado" else "Sem efeito"

    def detail(self) -> str:
        """The rest of it."""
        return dotted(
            f"Dano {number(self.total)}",
            "alvo Atordoado" * bool(self.ferimentos),
            "fracasso crítico: você cai" * self.fumble,
            "perde 1 PE" * self.olhos_de_cobra,
        )


def overwhelming(resistencia: int) -> int:
    """The damage that deals `MOST_WOUNDS` or more, under any house rule."""
    return resistencia + AMPLIACAO * MOST_WOUNDS


def roll_dano(
    table: Table,
    dano: Dano,
    resistencia: int,
    *,
    extra: tuple[Dado, ...] = (),
    atordoado: bool = False,
    house: HouseRules = DEFAULTS,
    room: int = 0,
) -> DanoResult:
    """Beat the Resistência to stun; each ampliação is a wound, and so is stunning the stunned.

    It is a fumble when it fails with at least half of the dice on 1, or when a lone die shows 1.
    In the odds, only the result's `gist` holds.
    """
    held = _held(dano, extra)
    return table.step_by(
        DanoResult.gist, _roll, held, dano.flat, resistencia, atordoado, house, room
    )


@lru_cache(maxsize=256)
def _held(dano: Dano, extra: tuple[Dado, ...]) -> Hand:
    return hand(*dano.dice(extra))


def _roll(
    table: Table,
    held: Hand,
    flat: int,
    resistencia: int,
    atordoado: bool,
    house: HouseRules,
    room: int,
) -> DanoResult:
    dice = held.dice
    against = f"Resistência {number(resistencia)}" if room else ""
    jogada = (
        throw(table, held, against, room, enough=overwhelming(resistencia), safe=resistencia + 1)
        if dice
        else Jogada(flat)
    )
    passed = beats(jogada.total, resistencia, house) and not (len(dice) == 1 == jogada.ones)
    fumble = not passed and jogada.ones > 0 and 2 * jogada.ones >= len(dice)
    table.show(_rolled, jogada, resistencia, passed=passed, fumble=fumble)
    if not passed:
        olhos = fumble and jogada.ones > 1
        if fumble:
            table.say(_fumbled, jogada.ones, len(dice))
        if olhos:
            table.say(_olhos_de_cobra)
        return DanoResult("sem_efeito", jogada.total, 0, fumble, olhos, jogada.regained)

    margin = ampliacoes(jogada.total, resistencia)
    wounds = margin + (house[switches.DANO] == "fere")
    if atordoado:
        wounds = max(1, wounds) if house[switches.ATORDOADO] == "minimo" else wounds + 1
    if margin:
        table.say(_margin, jogada.total - resistencia, margin)
    table.say(_stunned, wounds - margin, wounds, again=atordoado)
    outcome: Outcome = "ferido" if wounds else "atordoado"
    return DanoResult(outcome, jogada.total, wounds, pe_regained=jogada.regained)


def _rolled(dice: Dice, jogada: Jogada, resistencia: int, *, passed: bool, fumble: bool) -> Step:
    shown = telling.marked(dice, fumble=fumble)
    if fumble and len(dice) == 1:
        return Step("sw.dano", "Dano: o único dado deu 1, então a jogada falha.", shown, "S10")
    total = telling.working(dice, jogada.total) if dice else number(jogada.total)
    verdict = telling.compared(jogada.total, "Resistência", resistencia, passed=passed)
    return Step("sw.dano", f"Dano: {total}, que {verdict}.", shown)


def _fumbled(ones: int, dice: int) -> Step:
    verb = "deram" if ones > 1 else "deu"
    cause = f"O dano falhou, e {ones} dos {dice} dados {verb} 1. " if dice > 1 else ""
    return Step(
        "sw.fracasso.dano", f"{cause}Fracasso crítico: você fica Caído.", ruling="S11" * (dice > 1)
    )


def _olhos_de_cobra() -> Step:
    text = "Olhos de cobra: você perde 1 PE; sem PE, a Vontade cai 1 nível."
    return Step("sw.fracasso.olhos-de-cobra", text, ruling="S13")


def _margin(difference: int, margin: int) -> Step:
    gain = f"{telling.count_ampliacoes(margin)}, {plural(margin, 'ferimento')}"
    return Step("sw.dano.ampliacao", f"{difference} acima da Resistência: {gain}.")


def _stunned(added: int, wounds: int, *, again: bool) -> Step:
    more = plural(added, "ferimento") if added else ""
    if 0 < added < wounds:
        more = f"mais {more}, {wounds} ao todo"
    if again:
        text = f"O alvo já estava Atordoado{' e leva ' + more if more else ' e continua assim'}."
        return Step("sw.dano.atordoado", text, ruling="S22" * (wounds > 1))
    text = f"O alvo fica Atordoado{' e leva ' + more if more else ''}."
    return Step("sw.condicao.atordoado", text, ruling="S21")
