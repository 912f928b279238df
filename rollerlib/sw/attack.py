"""The attack, from the attack die to wounds. Its numbers arrive with every shift applied."""

from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import number, signed
from rollerlib.sw import checks, telling
from rollerlib.sw.damage import Dano, DanoResult, overwhelming, roll_dano
from rollerlib.sw.dice import AMPLIACAO, Dado, Jogada, ampliacoes, beats, throw
from rollerlib.sw.opposed import Reply, roll_reply

Reach = Literal["corpo-a-corpo", "distancia", "magia"]

FUMBLES: dict[Reach, str] = {
    "corpo-a-corpo": "Você sofre um ataque de oportunidade",
    "distancia": "A sua arma quebra",
    "magia": checks.FUMBLES["magia"],
}


class Swing(NamedTuple):
    """The attack die against Proteção."""

    total: int
    hit: bool
    ampliacoes: int = 0
    fumble: bool = False
    pe_regained: int = 0
    parry: Reply | None = None

    def gist(self) -> tuple[object, ...]:
        """All that the damage depends on."""
        return self.hit, self.hit * self.ampliacoes, self.fumble


@frozen
class Golpe:
    """One blow's final numbers. `told` is an attack total that was rolled elsewhere."""

    da: Dado
    protecao: int
    dano: Dano
    resistencia: int
    ad: Dado = Dado.of(6)
    atordoado: bool = False
    reach: Reach = "corpo-a-corpo"
    parry: Dado | None = None
    parry_room: int = 0
    told: int = 0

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


def told_swing(table: Table, total: int, protecao: int, house: HouseRules) -> Swing:
    """An attack whose total is already known."""
    hit = beats(total, protecao, house)
    verdict = telling.compared(total, "Proteção", protecao, passed=hit)
    table.say(Step, "sw.ataque", f"O ataque deu {number(total)}, que {verdict}.")
    return Swing(total, hit, ampliacoes(total, protecao))


def _contested(table: Table, golpe: Golpe, house: HouseRules, room: int) -> Swing:
    """Aparar cancels a hit with a strictly higher roll."""
    if golpe.told:
        swing = told_swing(table, golpe.told, golpe.protecao, house)
    else:
        swing = table.step(roll_swing, golpe.da, golpe.protecao, house, room)
    if not golpe.parry or not swing.hit:
        return swing
    parry = table.step_by(
        Reply.gist,
        roll_reply,
        golpe.parry,
        "Aparar",
        "sw.manobra.aparar",
        swing.total,
        ties=False,
        room=golpe.parry_room,
    )
    return swing._replace(hit=not parry.wins, parry=parry)


def roll_stray(table: Table, faces: int) -> bool:
    """Whether a blow from outside a grapple finds the other grappler."""
    strayed = table.roll(6) <= faces
    table.show(_strayed, faces, strayed=strayed)
    return strayed


def _strayed(dice: Dice, faces: int, *, strayed: bool) -> Step:
    where = "atinge o outro" if strayed else "segue para o alvo"
    text = f"O golpe de fora desvia com até {faces} no d6: saiu {dice[0].value}, e ele {where}."
    return Step("sw.agarrar.terceiros", text, (replace(dice[0], label="Desvio"),), "S48")


def friendly_fire(
    table: Table,
    golpe: Golpe,
    resistencia: int,
    atordoado: bool,
    ads: tuple[Dado, ...],
    house: HouseRules,
) -> DanoResult:
    """A shot into a melee that misses hits the ally, and a fumble adds an AD."""
    text = "O tiro erra o alvo e acerta o aliado" + (
        ", com uma AD pelo fracasso crítico." if ads else "."
    )
    table.say(Step, "sw.engajamento", text, ruling="S41")
    return roll_dano(table, golpe.dano, resistencia, extra=ads, atordoado=atordoado, house=house)


def roll_golpe(
    table: Table, golpe: Golpe, house: HouseRules = DEFAULTS, room: int = 0
) -> tuple[Swing, DanoResult | None]:
    """A hit rolls the damage, with one AD for each ampliação. In the odds, only the gists hold."""
    if golpe.parry or golpe.told:
        swing = table.step_by(Swing.gist, _contested, golpe, house, room)
    else:
        swing = table.step_by(
            Swing.gist, roll_swing, golpe.da, golpe.protecao, house, room, golpe.decisive
        )
    if swing.fumble:
        table.say(fumble, golpe.reach)
    if not swing.hit:
        return swing, None
    if swing.ampliacoes:
        table.say(margin_step, swing.total - golpe.protecao, swing.ampliacoes, golpe.ad)
    dano = roll_dano(
        table,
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


def margin_step(difference: int, margin: int, ad: Dado) -> Step:
    """The ADs that a hit earned."""
    dice = f"{margin}d{ad.sides}{signed(margin * ad.modifier) if ad.modifier else ''}"
    gain = f"{telling.count_ampliacoes(margin)}, +{dice} de dano"
    return Step("sw.ataque.ampliacao", f"{difference} acima da Proteção: {gain}.")
