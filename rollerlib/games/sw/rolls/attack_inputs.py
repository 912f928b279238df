"""What the attacker's sheet and the target's put into an attack, or into either of its halves."""

from functools import partial
from typing import Any, TypeVar

from rollerlib.core.table import Step
from rollerlib.games.sw.language.against_protecao import AgainstProtecao
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls.pe import S, pe_headroom, with_pe_of
from rollerlib.games.sw.rules import derived, origins
from rollerlib.games.sw.rules.conditions import PROVOCADO_LEVELS, TRUQUE_SUJO_LEVELS, Guard
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.damage import Damage
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.manobras.stacking import Picks, Shift, circumstance, manobra_of
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES
from rollerlib.games.sw.state import SwState

A = TypeVar("A", bound=AgainstProtecao[Any])

_DAMAGE_TYPE_OF = {atributo: name for name, atributo in DAMAGE_TYPES.items()}
_SHIELD = Weapon(0, "Escudo", 4)


# The attacker


def attack_skills(actor: Creature, weapon: Weapon | None) -> tuple[str, ...]:
    """The competências that may attack with a weapon."""
    style = weapon.style if weapon else ""
    if style == "mágica":
        return ("Conjuração",)
    skills = ["Combate"]
    if style in {"leve", "à distância"}:
        skills.append("Precisão")
    if actor.has("Montado"):
        skills.append("Montaria")
    return tuple(skills)


def weapon_for(roll: Ataque, actor: Creature, weapon_id: int | None) -> Weapon | None:
    """The weapon of an attack: the form's own, the one asked for, or one that suits the reach."""
    if roll.uses("escudo"):
        return _SHIELD
    if roll.uses("desarmado") or roll.uses("improvisada"):
        return None
    in_hand = actor.weapon(weapon_id)
    if weapon_id is not None:
        return in_hand
    holds_ranged = in_hand is not None and in_hand.ranged
    reaches = {manobra_of(pick).reach for pick, _ in roll.com}
    if roll.distancia or "ranged" in reaches:
        bows = (each for each in actor.weapons if each.style == "à distância" and not each.lost)
        return in_hand if holds_ranged else next(bows, in_hand)
    if holds_ranged and (roll.oportunidade or "melee" in reaches):
        return next(iter(actor.melee_weapons()), in_hand)
    return in_hand


def with_attacker(roll: A, actor: Creature, skill: str, target: Creature | None) -> A:
    """A roll with the actor's die, Vontade, PE, stances and hindrances."""
    roll = roll.supplying(
        dado=derived.die_of(actor, skill, roll.house),
        vontade=derived.die_of(actor, "Vontade", roll.house),
    )
    return with_pe_of(roll, actor).with_sheet(
        implied_manobras=_stances(actor, target), hindrances=_hindrances(actor, target)
    )


def with_weapon(
    roll: Ataque, actor: Creature, weapon: Weapon | None, target: Creature | None
) -> Ataque:
    """An attack with all that the attacker's sheet gives, and the forms that follow from it.

    This is the one place that says what modifies a sheet's damage. `sw: dano` uses it too.
    """
    if roll.nome:
        skill = roll.nome
    elif roll.uses("acuidade"):
        skill = "Precisão"
    else:
        skill = derived.best_of(actor, attack_skills(actor, weapon), roll.house)
    is_magic = weapon is not None and weapon.style == "mágica"
    flat = weapon.bonus if weapon else 0
    if not is_magic:
        # Corpo wounds come off a physical attack's total, once.
        flat += derived.penalty(actor, "Corpo")
    weapon_die = Dado.of(weapon.sides) if weapon else None
    roll = with_attacker(roll, actor, skill, target).supplying(
        nome=skill,
        dano=Damage(derived.damage_die(actor, roll.house), weapon_die, flat),
        tipo=_DAMAGE_TYPE_OF[weapon.hurts if weapon else "Corpo"],
        distancia=weapon is not None and weapon.ranged and not roll.toque,
        magia=is_magic,
    )
    forms = _implied_forms(roll, actor, weapon, target)
    return roll.with_sheet(implied_manobras=(*roll.sheet.implied_manobras, *forms))


def _picks_that_apply(holds: dict[str, bool]) -> Picks:
    return tuple((word, 0) for word in holds if holds[word])


def _implied_forms(
    roll: Ataque, actor: Creature, weapon: Weapon | None, target: Creature | None
) -> Picks:
    style = weapon.style if weapon else ""
    is_unarmed = weapon is None and not roll.uses("improvisada")
    is_below = target is None or (not target.has("Montado") and target.tamanho <= actor.tamanho)
    return _picks_that_apply(
        {
            "duas-maos": style == "duas mãos",
            "acuidade": style == "leve" and roll.nome == "Precisão" and not roll.distancia,
            "desarmado": is_unarmed,
            "sem-proficiencia": is_unarmed and not actor.brawler,
            "montado": actor.has("Montado") and is_below,
        }
    )


def _stances(actor: Creature, target: Creature | None) -> Picks:
    aim = actor.condition("Mirando")
    has_aimed = aim is not None and (target is None or aim.about in {0, target.id})
    return _picks_that_apply(
        {
            "defesa-total": actor.has("Defesa Total"),
            "defesa-parcial": actor.has("Defesa Parcial"),
            "mirar": has_aimed,
        }
    )


def _hindrances(actor: Creature, target: Creature | None) -> tuple[Shift, ...]:
    provokers = {each.about for each in actor.conditions if each.name == "Provocado"}
    if target:
        provokers.discard(target.id)
    shifts = []
    if provokers:
        shifts.append(
            circumstance("sw.manobra.provocar", "Provocado por outro", da=PROVOCADO_LEVELS)
        )
    truque_sujo = partial(circumstance, "sw.manobra.truques-sujos", "Truque sujo", ruling="S62")
    if actor.has("DA −1"):
        shifts.append(truque_sujo(da=TRUQUE_SUJO_LEVELS))
    if actor.has("DD −1"):
        shifts.append(truque_sujo(dd=TRUQUE_SUJO_LEVELS))
    return tuple(shifts)


# The target


def with_size(roll: S, actor: Creature, target: Creature | None) -> S:
    """A roll with the difference in size. A target with no sheet is of ordinary size."""
    if target is None and not actor.tamanho:
        return roll
    return roll.supplying(tamanho=actor.tamanho - (target.tamanho if target else 0))


def with_protecao(roll: A, sw: SwState, target: Creature) -> A:
    """A roll with the target's Proteção and conditions. Rider and mount share the higher one."""
    sharing = [
        each for each in sw.creatures if each.id == target.id or _one_rides_the_other(each, target)
    ]
    guard = Guard.of(target.conditions, grappling=sw.grapple_of(target.id) is not None)
    return roll.with_sheet(target_pe_headroom=pe_headroom(target)).supplying(
        protecao=max(derived.protecao(each, roll.house) for each in sharing),
        vulneravel=guard.vulneravel,
        exposto=guard.exposto,
        caido=guard.caido,
        cobertura=guard.cobertura,
    )


def with_resistencia(roll: S, tipo: str, target: Creature) -> S:
    """A roll with the target's Resistência to a type of damage, and whether it is Atordoado."""
    return roll.supplying(
        resistencia=derived.resistencia(target, DAMAGE_TYPES[tipo], roll.house),
        atordoado=target.has("Atordoado"),
    )


def with_target(roll: Ataque, sw: SwState, actor: Creature, target: Creature) -> Ataque:
    """An attack with all that the target's sheet gives."""
    roll = with_size(with_protecao(roll, sw, target), actor, target)
    return with_resistencia(roll, roll.tipo, target)


def _one_rides_the_other(one: Creature, other: Creature) -> bool:
    """Whether either of two creatures rides the other."""
    return any(
        condition.name == "Montado" and condition.about == mount.id
        for rider, mount in ((one, other), (other, one))
        for condition in rider.conditions
    )


def origins_of(roll: AgainstProtecao[Any], actor: Creature, target: Creature | None) -> list[Step]:
    """The workings of the numbers that the two sheets gave."""
    from_sheets = roll.supplied - roll.written
    steps: list[Step] = []
    if "dado" in from_sheets:
        steps += origins.die(actor, roll.nome or "Astúcia", roll.house)
    if target and "protecao" in from_sheets:
        steps.append(origins.protecao(target, roll.house))
    if isinstance(roll, Ataque):
        if "dano" in from_sheets and not roll.magia:
            steps += origins.wounds(actor, "Corpo", "no dano")
        if target and "resistencia" in from_sheets:
            steps.append(origins.resistencia(target, DAMAGE_TYPES[roll.tipo], roll.house))
    return steps
