"""The attack, from the attack die to wounds. Its numbers arrive with every shift applied."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import number, signed
from rollerlib.sw import checks, telling
from rollerlib.sw.damage import Dano, DanoResult, overwhelming, roll_dano
from rollerlib.sw.dice import AMPLIACAO, Dado, Jogada, ampliacoes, beats, throw

Reach = Literal["corpo-a-corpo", "distancia", "magia"]

FUMBLES: dict[Reach, str] = {
    "corpo-a-corpo": "Você sofre um ataque de oportunidade",
    "distancia": "A sua arma quebra",
    "magia": checks.FUMBLES["magia"],
}


@dataclass(frozen=True)
class Swing:
    """The attack die against Proteção."""

    total: int
    hit: bool
    ampliacoes: int = 0
    fumble: bool = False
    pe_regained: int = 0

    def gist(self) -> tuple[object, ...]:
        """All that the damage depends on."""
        return self.hit, self.hit * self.ampliacoes, self.fumble


@dataclass(frozen=True)
class Golpe:
    """One blow's final numbers."""

    da: Dado
    protecao: int
    dano: Dano
    resistencia: int
    ad: Dado = Dado.of(6)  # noqa: RUF009 - frozen
    atordoado: bool = False
    reach: Reach = "corpo-a-corpo"

    @cached_property
    def decisive(self) -> int | None:
        """The attack total that earns so many ADs that even all 1s overwhelm, if there is one."""
        each = 1 + self.ad.modifier
        if each < 1:
            return None
        # Starting from two ADs keeps clear of the rule for a lone die.
        least = sum(1 + dado.modifier for dado, _ in self.dano.dice((self.ad,) * 2))
        more = max(0, -((least - overwhelming(self.resistencia)) // each))
        return self.protecao + AMPLIACAO * (2 + more)


def roll_swing(
    table: Table,
    da: Dado,
    protecao: int,
    house: HouseRules = DEFAULTS,
    room: int = 0,
    enough: int | None = None,
) -> Swing:
    """Beat the Proteção to hit. A 1 misses whatever the bonus."""
    jogada = throw(table, [(da, "Ataque")], f"Proteção {number(protecao)}", room, enough=enough)
    hit = not jogada.ones and beats(jogada.total, protecao, house)
    table.show(_swung, da, jogada, protecao, hit=hit)
    margin = ampliacoes(jogada.total, protecao)
    return Swing(jogada.total, hit, margin, bool(jogada.ones), jogada.regained)


def roll_golpe(
    table: Table, golpe: Golpe, house: HouseRules = DEFAULTS, room: int = 0
) -> tuple[Swing, DanoResult | None]:
    """A hit rolls the damage, with one AD for each ampliação. In the odds, only the gists hold."""
    swing = table.step_by(
        Swing.gist, roll_swing, golpe.da, golpe.protecao, house, room, golpe.decisive
    )
    if swing.fumble:
        table.say(fumble, golpe.reach)
    if not swing.hit:
        return swing, None
    if swing.ampliacoes:
        table.say(_margin, swing.total - golpe.protecao, swing.ampliacoes, golpe.ad)
    dano = table.step(
        roll_dano,
        golpe.dano,
        golpe.resistencia,
        extra=(golpe.ad,) * swing.ampliacoes,
        atordoado=golpe.atordoado,
        house=house,
        room=room - swing.pe_regained,
    )
    return swing, dano


def gist(blow: tuple[Swing, DanoResult | None]) -> tuple[object, ...]:
    """What the odds tell apart in a result of `roll_golpe`."""
    swing, dano = blow
    return swing.fumble, dano and dano.gist()


def _swung(dice: Dice, da: Dado, jogada: Jogada, protecao: int, *, hit: bool) -> Step:
    verdict = ", que " + telling.compared(jogada.total, "Proteção", protecao, passed=hit)
    return telling.one_die(dice, "sw.ataque", "Ataque", da, jogada, verdict)


def fumble(reach: Reach) -> Step:
    """What a fumbled attack costs."""
    if reach == "magia":
        return checks.fumble("magia")
    where = "À distância" if reach == "distancia" else "Corpo a corpo"
    return Step(f"sw.fracasso.{reach}", f"{where}: {FUMBLES[reach].lower()}.")


def _margin(difference: int, margin: int, ad: Dado) -> Step:
    dice = f"{margin}d{ad.sides}{signed(margin * ad.modifier) if ad.modifier else ''}"
    gain = f"{telling.count_ampliacoes(margin)}, +{dice} de dano"
    return Step("sw.ataque.ampliacao", f"{difference} acima da Proteção: {gain}.")
