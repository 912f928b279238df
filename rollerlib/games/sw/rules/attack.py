"""The attack, from the attack die to wounds. Its numbers arrive with every shift applied."""

from dataclasses import replace
from functools import cached_property
from math import ceil
from typing import Literal, NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import number, signed
from rollerlib.games.sw.rules import checks, narration
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.consequences.on_actor import BreaksWeapon
from rollerlib.games.sw.rules.consequences.openings import OpensToAttack
from rollerlib.games.sw.rules.damage import Damage, DamageResult, overwhelming_damage, roll_damage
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
    """The result of the attack die against a Proteção. `aparar` is the target's roll, if any."""

    total: int
    hit: bool
    ampliacoes: int = 0
    fumble: bool = False
    pe_regained: int = 0
    aparar: Answer | None = None

    def odds_key(self) -> tuple[object, ...]:
        """The parts of the result that the odds tell apart, which are all that damage needs."""
        return self.hit, self.ampliacoes if self.hit else 0, self.fumble


@frozen
class AttackNumbers:
    """One attack's final numbers. `announced` is an attack total that was rolled elsewhere.

    An attack that `only_touches` deals no damage.
    """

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
    only_touches: bool = False

    @cached_property
    def overwhelming_total(self) -> int | None:
        """The attack total past which the odds need not count, if there is one.

        That total earns so many ADs that the damage is overwhelming even with every die on 1.
        """
        least_per_ad = 1 + self.ad.modifier
        if least_per_ad < 1:
            return None
        # Starting from two ADs keeps clear of the rule for a lone die.
        least_damage = sum(1 + dado.modifier for dado, _ in self.damage.dice((self.ad,) * 2))
        shortfall = overwhelming_damage(self.resistencia) - least_damage
        more_ads = max(0, ceil(shortfall / least_per_ad))
        return self.protecao + AMPLIACAO * (2 + more_ads)


def roll_to_hit(
    table: Table,
    da: Dado,
    protecao: int,
    house: HouseRules = DEFAULTS,
    pe_headroom: int = 0,
    enough: int | None = None,
) -> ToHit:
    """Roll the attack die, which hits if it beats the Proteção. A 1 misses whatever the bonus."""
    thrown = throw(
        table, [(da, "Ataque")], f"Proteção {number(protecao)}", pe_headroom, enough=enough
    )
    hit = not thrown.ones and beats(thrown.total, protecao, house)
    table.show(_to_hit_step, da, thrown, protecao, hit=hit)
    margin = ampliacoes(thrown.total, protecao)
    return ToHit(thrown.total, hit, margin, bool(thrown.ones), thrown.regained)


def roll_to_announce(table: Table, da: Dado, pe_headroom: int) -> ToHit:
    """Roll the attack die for a total to say aloud. Only the target can tell whether it hits."""
    thrown = throw(table, [(da, "Ataque")], "", pe_headroom)
    table.show(narration.one_die_step, "sw.ataque", "Ataque", da, thrown, "")
    return ToHit(thrown.total, hit=False, fumble=bool(thrown.ones), pe_regained=thrown.regained)


def announced_to_hit(table: Table, total: int, protecao: int, house: HouseRules) -> ToHit:
    """Compare with the Proteção an attack total that was rolled elsewhere."""
    hit = beats(total, protecao, house)
    verdict = narration.compared(total, "Proteção", protecao, passed=hit)
    table.say(Step, "sw.ataque", f"O ataque deu {number(total)}, que {verdict}.")
    return ToHit(total, hit, ampliacoes(total, protecao))


def _to_hit_with_aparar(
    table: Table, numbers: AttackNumbers, house: HouseRules, pe_headroom: int
) -> ToHit:
    """Settle whether an attack hits, when its total was announced or the target may use Aparar."""
    if numbers.announced:
        to_hit = announced_to_hit(table, numbers.announced, numbers.protecao, house)
    else:
        to_hit = table.step(roll_to_hit, numbers.da, numbers.protecao, house, pe_headroom)
    return roll_aparar(table, to_hit, numbers.aparar, numbers.aparar_pe_headroom)


def roll_aparar(table: Table, to_hit: ToHit, dado: Dado | None, pe_headroom: int) -> ToHit:
    """Let a target that declared Aparar cancel a hit, with a strictly higher roll."""
    if dado is None or not to_hit.hit:
        return to_hit
    aparar = table.step_by(
        Answer.odds_key,
        roll_answer,
        dado,
        "Aparar",
        "sw.manobra.aparar",
        to_hit.total,
        wins_ties=False,
        pe_headroom=pe_headroom,
    )
    return to_hit._replace(hit=not aparar.wins, aparar=aparar)


def roll_stray(table: Table, faces: int) -> bool:
    """Roll whether an attack from outside a grapple strays to the other grappler."""
    strayed = table.roll(6) <= faces
    table.show(_stray_step, faces, strayed=strayed)
    return strayed


def _stray_step(dice: Dice, faces: int, *, strayed: bool) -> Step:
    where = "atinge o outro agarrado" if strayed else "segue para o alvo"
    text = f"O ataque de fora desvia com até {faces} no d6: saiu {dice[0].value}, e ele {where}."
    return Step("sw.agarrar.terceiros", text, (replace(dice[0], label="Desvio"),), "S48")


def friendly_fire(
    table: Table,
    numbers: AttackNumbers,
    resistencia: int,
    atordoado: bool,
    ads: tuple[Dado, ...],
    house: HouseRules,
) -> DamageResult:
    """Roll the damage of a shot into a melee that missed its target and hit an ally.

    `ads` holds the AD that a fumble adds.
    """
    ending = ", com uma AD pelo fracasso crítico." if ads else "."
    text = f"O tiro erra o alvo e acerta o aliado{ending}"
    table.say(Step, "sw.engajamento", text, ruling="S41")
    return roll_damage(
        table, numbers.damage, resistencia, extra=ads, atordoado=atordoado, house=house
    )


def roll_attack(
    table: Table, numbers: AttackNumbers, house: HouseRules = DEFAULTS, pe_headroom: int = 0
) -> tuple[ToHit, DamageResult | None]:
    """Roll the attack die and, on a hit, the damage, with one AD for each ampliação.

    In the odds, only the `odds_key` of the result is reliable.
    """
    if numbers.aparar or numbers.announced:
        to_hit = table.step_by(ToHit.odds_key, _to_hit_with_aparar, numbers, house, pe_headroom)
    else:
        to_hit = table.step_by(
            ToHit.odds_key,
            roll_to_hit,
            numbers.da,
            numbers.protecao,
            house,
            pe_headroom,
            numbers.overwhelming_total,
        )
    if to_hit.fumble:
        table.say(fumble_step, numbers.reach)
    if not to_hit.hit or numbers.only_touches:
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
    return to_hit.fumble, to_hit.hit, damage.odds_key() if damage else None


def _to_hit_step(dice: Dice, da: Dado, thrown: DiceTotal, protecao: int, *, hit: bool) -> Step:
    verdict = ", que " + narration.compared(thrown.total, "Proteção", protecao, passed=hit)
    step = narration.one_die_step(dice, "sw.ataque", "Ataque", da, thrown, verdict)
    gist = narration.gist(thrown.total, "Proteção", protecao, passed=hit)
    return narration.headed(step, "Ataque", gist)


def fumble_step(reach: Reach) -> Step:
    """The line that explains a fumbled attack."""
    if reach == "magia":
        return checks.fumble_step("magia")
    where = "À distância" if reach == "distancia" else "Corpo a corpo"
    return Step(f"sw.fracasso.{reach}", f"{where}: {FUMBLES[reach].words().lower()}.")


def margin_step(difference: int, margin: int, ad: Dado) -> Step:
    """The line that explains the ADs which a hit earned."""
    dice = f"{margin}d{ad.sides}"
    if ad.modifier:
        dice += signed(margin * ad.modifier)
    gain = f"{narration.count_ampliacoes(margin)}, +{dice} de dano"
    text = f"{difference} acima da Proteção: {gain}."
    return Step("sw.ataque.ampliacao", text, gist=f"margem {difference}: +{dice} de dano")
