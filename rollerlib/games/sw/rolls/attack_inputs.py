"""What the attacker's sheet and the target's put into an attack, or into either of its halves."""

from functools import partial
from typing import Any, TypeVar

from rollerlib.core.table import Step
from rollerlib.games.sw.language.against_protecao import AgainstProtecao
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls.pe import S, pe_headroom, with_pe_of
from rollerlib.games.sw.rules import derived, origins
from rollerlib.games.sw.rules.conditions import PROVOCADO_LEVELS, TRUQUE_SUJO_LEVELS
from rollerlib.games.sw.rules.creature import Creature, Style, Weapon
from rollerlib.games.sw.rules.damage import Damage
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.manobras.stacking import (
    SHIELD_SIDES,
    Picks,
    Shift,
    circumstance,
    manobra_of,
)
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES
from rollerlib.games.sw.state import SwState

A = TypeVar("A", bound=AgainstProtecao[Any])

_DAMAGE_TYPE_OF = {atributo: name for name, atributo in DAMAGE_TYPES.items()}
_SHIELD = Weapon(0, "Escudo", SHIELD_SIDES)
# A hilt is a small improvised weapon.
_HILT: Picks = (("improvisada", 0),)
# What a creature casts when its sheet lists no spell.
UNLISTED_SPELL = Weapon(0, "Magia", style="mágica")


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
    """The weapon of an attack: the form's own, the one asked for, or one that suits the attack."""
    if roll.uses("escudo"):
        return _SHIELD
    if roll.uses("desarmado") or roll.uses("improvisada"):
        return None
    if weapon_id is not None and not (roll.magia and weapon_id == UNLISTED_SPELL.id):
        return actor.weapon(weapon_id)
    in_hand = actor.weapon()
    usable = [each for each in (in_hand, *actor.weapons) if each and not each.lost]
    if roll.magia:
        return next((each for each in usable if each.is_spell), UNLISTED_SPELL)
    if roll.uses("nao-letal") and "dano" not in roll.written:
        return next((each for each in usable if not each.lethal), None)
    styles = _styles_for(roll, in_hand)
    return next((each for each in usable if each.style in styles), in_hand)


def _styles_for(roll: Ataque, in_hand: Weapon | None) -> tuple[Style, ...]:
    """The styles of weapon that suit an attack, or none if any does."""
    reaches = {manobra_of(pick).reach for pick, _ in roll.com}
    holds_ranged = in_hand is not None and in_hand.ranged
    if roll.distancia or "ranged" in reaches:
        return () if holds_ranged else ("à distância",)
    if roll.uses("acuidade"):
        return ("leve",)
    if roll.uses("duas-maos"):
        return ("duas mãos",)
    if roll.uses("duas-armas"):
        return ("uma mão", "leve")
    if holds_ranged and (roll.oportunidade or "melee" in reaches):
        return ("uma mão", "leve", "duas mãos")
    return ()


def strikes_with_hilt(roll: Ataque, weapon: Weapon | None) -> bool:
    """Whether a lethal weapon is turned round for a non-lethal blow, as an improvised one."""
    if weapon is None or weapon.is_spell or weapon is _SHIELD or "dano" in roll.written:
        return False
    return weapon.lethal and roll.uses("nao-letal")


def with_attacker(
    roll: A, actor: Creature, skill: str, target: Creature | None, mount: Creature | None = None
) -> A:
    """A roll with the actor's die, Vontade, PE, stances and hindrances."""
    roll = roll.supplying(
        dado=derived.die_of(actor, skill, roll.house),
        vontade=derived.die_of(actor, "Vontade", roll.house),
    )
    provokers = {each.about for each in actor.conditions if each.name == "Provocado"}
    may_be_provoker = bool(provokers) and (target is None or 0 in provokers)
    if target:
        provokers.discard(target.id)
    is_provoked = bool(provokers) and not (may_be_provoker and roll.provocador)
    riding = _picks_that_apply({"montado": _rides_to_advantage(roll, actor, target, mount)})
    return with_pe_of(roll, actor).with_sheet(
        implied_manobras=(*_stances(actor, target), *riding),
        hindrances=_hindrances(actor, is_provoked=is_provoked),
        may_be_provoker=may_be_provoker,
    )


def with_weapon(
    roll: Ataque,
    actor: Creature,
    weapon: Weapon | None,
    target: Creature | None,
    mount: Creature | None = None,
) -> Ataque:
    """An attack with all that the attacker's sheet gives, and the forms that follow from it.

    This is the one place that says what modifies a sheet's damage. `sw: dano` uses it too.
    """
    is_spell = weapon is not None and weapon.is_spell
    only_touches = roll.toque and not is_spell and "dano" not in roll.written
    uses_hilt = strikes_with_hilt(roll, weapon)
    if only_touches or uses_hilt:
        weapon = None
    if roll.nome:
        skill = roll.nome
    elif roll.uses("acuidade"):
        skill = "Precisão"
    else:
        skill = derived.best_of(actor, attack_skills(actor, weapon), roll.house)
    flat = weapon.bonus if weapon else 0
    if not is_spell:
        # Corpo wounds come off a physical attack's total, once.
        flat += derived.penalty(actor, "Corpo")
    weapon_die = Dado.of(weapon.sides) if weapon else None
    roll = with_attacker(roll, actor, skill, target, mount).supplying(
        nome=skill,
        dano=Damage(derived.damage_die(actor, roll.house), weapon_die, flat),
        tipo=_DAMAGE_TYPE_OF[weapon.hurts if weapon else "Corpo"],
        distancia=weapon is not None and weapon.ranged and not roll.toque,
        magia=is_spell,
    )
    if only_touches:
        return roll.with_sheet(only_touches=True)
    if weapon and weapon.ce:
        cost = circumstance("sw.ce", weapon.name, ce=weapon.ce)
        roll = roll.with_sheet(hindrances=(*roll.sheet.hindrances, cost))
    forms = _HILT if uses_hilt else _implied_forms(roll, actor, weapon)
    return roll.with_sheet(implied_manobras=(*roll.sheet.implied_manobras, *forms))


def _picks_that_apply(holds: dict[str, bool]) -> Picks:
    return tuple((word, 0) for word in holds if holds[word])


def _implied_forms(roll: Ataque, actor: Creature, weapon: Weapon | None) -> Picks:
    if weapon is None:
        is_unarmed = not roll.uses("improvisada")
        return _picks_that_apply(
            {"desarmado": is_unarmed, "sem-proficiencia": is_unarmed and not actor.brawler}
        )
    forms = _picks_that_apply(
        {
            "duas-maos": weapon.style == "duas mãos",
            "acuidade": weapon.style == "leve" and roll.nome == "Precisão" and not roll.distancia,
            "nao-letal": not weapon.lethal,
        }
    )
    if weapon.proficient:
        return forms
    return (*forms, ("sem-proficiencia", weapon.size))


def _rides_to_advantage(
    roll: AgainstProtecao[Any], actor: Creature, target: Creature | None, mount: Creature | None
) -> bool:
    """A mount helps in any charge, and otherwise against a target on foot that is smaller than it.

    A mount is taken to be at least one size larger than its rider.
    """
    if not actor.has("Montado"):
        return False
    if target is None or roll.uses("investida"):
        return True
    mount_size = max(actor.tamanho + 1, mount.tamanho if mount else actor.tamanho)
    return not target.has("Montado") and target.tamanho < mount_size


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


def _hindrances(actor: Creature, *, is_provoked: bool) -> tuple[Shift, ...]:
    shifts = []
    if is_provoked:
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
    """A roll with the target's Proteção and conditions."""
    guard = sw.guard_of(target, roll.house)
    return roll.with_sheet(target_pe_headroom=pe_headroom(target)).supplying(
        protecao=sw.protecao_of(target, roll.house),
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


def origins_of(roll: AgainstProtecao[Any], actor: Creature, target: Creature | None) -> list[Step]:
    """The workings of the numbers that the two sheets gave."""
    from_sheets = roll.supplied - roll.written
    steps: list[Step] = []
    if "dado" in from_sheets:
        steps += origins.die(actor, roll.nome or "Astúcia", roll.house)
    if target and "protecao" in from_sheets:
        steps.append(origins.protecao(target, roll.house))
    if isinstance(roll, Ataque) and not roll.sheet.only_touches:
        if "dano" in from_sheets and not roll.magia:
            steps += origins.wounds(actor, "Corpo", "no dano")
        if target and "resistencia" in from_sheets:
            steps.append(origins.resistencia(target, DAMAGE_TYPES[roll.tipo], roll.house))
    return steps
