"""The attack, from the attack die to wounds. Its numbers arrive with every shift applied."""

from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import number, signed
from rollerlib.games.sw.rules import checks, narration
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.consequences.on_actor import BreaksWeapon
from rollerlib.games.sw.rules.consequences.openings import OpensToAttack
from rollerlib.games.sw.rules.damage import Damage, DamageResult, overwhelming, roll_damage
from rollerlib.games.sw.rules.dice import AMPLIACAO, Dado, DiceTotal, ampliacoes, beats, throw
from rollerlib.games.sw.rules.opposed import Answer, roll_answer

Reach = Literal["corpo-a-corpo", "distancia", "magia"]

# What a fracasso crítico on the attack die does, by the attack's reach.
FUMBLES: dict[Reach, Consequence] = {
    "corpo-a-corpo": OpensToAttack(),
    "distancia": BreaksWeapon(),
    "magia": checks.FUMBLES["magia"],
}


class ToHit(NamedTuple):
    """The attack die against Proteção."""

    total: int
    hit: bool
    ampliacoes: int = 0
    fumble: bool = False
    pe_regained: int = 0
    aparar: Answer | None = None

    def odds_key(self) -> tuple[object, ...]:
        """All that the damage depends on."""
        return self.hit, self.ampliacoes if self.hit else 0, self.fumble


@frozen
class AttackNumbers:
    """One attack's final numbers. `announced` is an attack total that was rolled elsewhere."""

    da: Dado
    protecao: int
    damage: Damage
    resistencia: int
    ad: Dado = Dado.of(6)
    atordoado: bool = False
    reach: Reach = "corpo-a-corpo"
    aparar: Dado | None = None
    aparar_pe_headroom: int = 0
    announced: int = 0

    @cached_property
    def decisive(self) -> int | None:
        """The attack total that earns so many ADs that even all 1s overwhelm, if there is one."""
        each = 1 + self.ad.modifier
        if each < 1:
            return None
        # Starting from two ADs keeps clear of the rule for a lone die.
        least = sum(1 + dado.modifier for dado, _ in self.damage.dice((self.ad,) * 2))
        more = max(0, -((least - overwhelming(self.resistencia)) // each))
        return self.protecao + AMPLIACAO * (2 + more)


def roll_to_hit(
    table: Table,
    da: Dado,
    protecao: int,
    house: HouseRules = DEFAULTS,
    pe_headroom: int = 0,
    enough: int | None = None,
) -> ToHit:
    """Beat the Proteção to hit. A 1 misses whatever the bonus."""
    thrown = throw(
        table, [(da, "Ataque")], f"Proteção {number(protecao)}", pe_headroom, enough=enough
    )
    hit = not thrown.ones and beats(thrown.total, protecao, house)
    table.show(_to_hit_step, da, thrown, protecao, hit=hit)
    margin = ampliacoes(thrown.total, protecao)
    return ToHit(thrown.total, hit, margin, bool(thrown.ones), thrown.regained)


def announced_to_hit(table: Table, total: int, protecao: int, house: HouseRules) -> ToHit:
    """An attack whose total is already known."""
    hit = beats(total, protecao, house)
    verdict = narration.compared(total, "Proteção", protecao, passed=hit)
    table.say(Step, "sw.ataque", f"O ataque deu {number(total)}, que {verdict}.")
    return ToHit(total, hit, ampliacoes(total, protecao))


def _contested(table: Table, numbers: AttackNumbers, house: HouseRules, pe_headroom: int) -> ToHit:
    """Aparar cancels a hit with a strictly higher roll."""
    if numbers.announced:
        to_hit = announced_to_hit(table, numbers.announced, numbers.protecao, house)
    else:
        to_hit = table.step(roll_to_hit, numbers.da, numbers.protecao, house, pe_headroom)
    if not numbers.aparar or not to_hit.hit:
        return to_hit
    aparar = table.step_by(
        Answer.odds_key,
        roll_answer,
        numbers.aparar,
        "Aparar",
        "sw.manobra.aparar",
        to_hit.total,
        ties=False,
        pe_headroom=numbers.aparar_pe_headroom,
    )
    return to_hit._replace(hit=not aparar.wins, aparar=aparar)


def roll_stray(table: Table, faces: int) -> bool:
    """Whether an attack from outside a grapple finds the other grappler."""
    strayed = table.roll(6) <= faces
    table.show(_strayed, faces, strayed=strayed)
    return strayed


def _strayed(dice: Dice, faces: int, *, strayed: bool) -> Step:
    where = "atinge o outro" if strayed else "segue para o alvo"
    text = f"O golpe de fora desvia com até {faces} no d6: saiu {dice[0].value}, e ele {where}."
    return Step("sw.agarrar.terceiros", text, (replace(dice[0], label="Desvio"),), "S48")


def friendly_fire(
    table: Table,
    numbers: AttackNumbers,
    resistencia: int,
    atordoado: bool,
    ads: tuple[Dado, ...],
    house: HouseRules,
) -> DamageResult:
    """A shot into a melee that misses hits the ally, and a fumble adds an AD."""
    text = "O tiro erra o alvo e acerta o aliado" + (
        ", com uma AD pelo fracasso crítico." if ads else "."
    )
    table.say(Step, "sw.engajamento", text, ruling="S41")
    return roll_damage(
        table, numbers.damage, resistencia, extra=ads, atordoado=atordoado, house=house
    )


def roll_attack(
    table: Table, numbers: AttackNumbers, house: HouseRules = DEFAULTS, pe_headroom: int = 0
) -> tuple[ToHit, DamageResult | None]:
    """A hit rolls the damage, with one AD for each ampliação. In the odds, only the `odds_key` of the result holds."""
    if numbers.aparar or numbers.announced:
        to_hit = table.step_by(ToHit.odds_key, _contested, numbers, house, pe_headroom)
    else:
        to_hit = table.step_by(
            ToHit.odds_key,
            roll_to_hit,
            numbers.da,
            numbers.protecao,
            house,
            pe_headroom,
            numbers.decisive,
        )
    if to_hit.fumble:
        table.say(fumble_step, numbers.reach)
    if not to_hit.hit:
        return to_hit, None
    if to_hit.ampliacoes:
        table.say(margin_step, to_hit.total - numbers.protecao, to_hit.ampliacoes, numbers.ad)
    damage = roll_damage(
        table,
        numbers.damage,
        numbers.resistencia,
        extra=(numbers.ad,) * to_hit.ampliacoes,
        atordoado=numbers.atordoado,
        house=house,
        pe_headroom=pe_headroom - to_hit.pe_regained,
    )
    return to_hit, damage


def odds_key(attack: tuple[ToHit, DamageResult | None]) -> tuple[object, ...]:
    """What the odds tell apart in a result of `roll_attack`."""
    to_hit, damage = attack
    return to_hit.fumble, damage.odds_key() if damage else None


def _to_hit_step(dice: Dice, da: Dado, thrown: DiceTotal, protecao: int, *, hit: bool) -> Step:
    verdict = ", que " + narration.compared(thrown.total, "Proteção", protecao, passed=hit)
    return narration.one_die(dice, "sw.ataque", "Ataque", da, thrown, verdict)


def fumble_step(reach: Reach) -> Step:
    """The line that explains a fumbled attack."""
    if reach == "magia":
        return checks.fumble_step("magia")
    where = "À distância" if reach == "distancia" else "Corpo a corpo"
    return Step(f"sw.fracasso.{reach}", f"{where}: {FUMBLES[reach].words().lower()}.")


def margin_step(difference: int, margin: int, ad: Dado) -> Step:
    """The ADs that a hit earned."""
    dice = f"{margin}d{ad.sides}{signed(margin * ad.modifier) if ad.modifier else ''}"
    gain = f"{narration.count_ampliacoes(margin)}, +{dice} de dano"
    return Step("sw.ataque.ampliacao", f"{difference} acima da Proteção: {gain}.")
