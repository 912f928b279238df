"""Fills an attack in from the attacker's sheet and the target's."""

from dataclasses import replace
from typing import Any, TypeVar

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw.cast import room_of, with_room, with_size
from rollerlib.core.house import HouseRules
from rollerlib.core.table import Step
from rollerlib.sw import derived, origins, stacking
from rollerlib.sw.creature import Creature, Weapon
from rollerlib.sw.damage import Dano
from rollerlib.sw.dice import Dado
from rollerlib.sw.language.attacks import Ataque
from rollerlib.sw.language.strike import Strike
from rollerlib.sw.stacking import Picks, Shift
from rollerlib.sw.traits import DAMAGE_TYPES

S = TypeVar("S", bound=Strike[Any])

_TYPE_OF = {atributo: name for name, atributo in DAMAGE_TYPES.items()}
_IN_PLACE_OF_THE_WEAPON = {"desarmado", "escudo", "improvisada"}
_SHIELD = Weapon(0, "Escudo", 4)


def skills_for(actor: Creature, weapon: Weapon | None) -> tuple[str, ...]:
    """The competências that may attack with a weapon."""
    style = weapon.style if weapon else ""
    if style == "mágica":
        return ("Conjuração",)
    return (
        "Combate",
        *("Precisão",) * (style in {"leve", "à distância"}),
        *("Montaria",) * actor.has("Montado"),
    )


def weapon_for(roll: Ataque, actor: Creature, weapon_id: int | None) -> Weapon | None:
    """The weapon that strikes. Some forms bring their own."""
    words = dict(roll.com).keys()
    if words & _IN_PLACE_OF_THE_WEAPON:
        return _SHIELD if "escudo" in words else None
    held, reaches = actor.weapon(weapon_id), {stacking.row(word).reach for word in words}
    if weapon_id is not None:
        return held
    if roll.distancia or "ranged" in reaches:
        bows = (each for each in actor.weapons if each.style == "à distância" and not each.lost)
        return held if held and held.ranged else next(bows, held)
    if held and held.ranged and (roll.oportunidade or "melee" in reaches):
        return next(iter(actor.melee_weapons()), held)
    return held


def dano_of(actor: Creature, weapon: Weapon | None, house: HouseRules) -> Dano:
    """The DD and the weapon. Corpo wounds come off a physical blow's total, once."""
    magic = weapon is not None and weapon.style == "mágica"
    flat = (weapon.bonus if weapon else 0) + (0 if magic else derived.penalty(actor, "Corpo"))
    return Dano(derived.damage_die(actor, house), Dado.of(weapon.sides) if weapon else None, flat)


def type_of(weapon: Weapon | None) -> str:
    """The type of a weapon's damage."""
    return _TYPE_OF[weapon.hurts if weapon else "Corpo"]


def _stances(actor: Creature, target: Creature | None) -> Picks:
    aim = actor.find("Mirando")
    held = {
        "defesa-total": actor.has("Defesa Total"),
        "defesa-parcial": actor.has("Defesa Parcial"),
        "mirar": aim is not None and aim.about in {0, target.id if target else aim.about},
    }
    return tuple((word, 0) for word, holds in held.items() if holds)


def _hindrances(actor: Creature, target: Creature | None) -> tuple[Shift, ...]:
    taunts = {each.about for each in actor.conditions if each.name == "Provocado"}
    trick = "sw.manobra.truques-sujos"
    found = {
        stacking.circumstance("sw.manobra.provocar", "Provocado por outro", da=-2): taunts
        - {target and target.id},
        stacking.circumstance(trick, "Truque sujo", da=-1, ruling="S62"): actor.has("DA −1"),
        stacking.circumstance(trick, "Truque sujo", dd=-1, ruling="S62"): actor.has("DD −1"),
    }
    return tuple(shift for shift, holds in found.items() if holds)


def by_actor(roll: S, actor: Creature, skill: str, target: Creature | None) -> S:
    """The die, the Vontade, and the stances and hindrances that any strike takes."""
    house = roll.house
    roll = roll.supplying(
        dado=derived.die_of(actor, skill, house), vontade=derived.die_of(actor, "Vontade", house)
    )
    return replace(
        with_room(roll, actor),
        habits=_stances(actor, target),
        hindrances=_hindrances(actor, target),
    )


def armed(roll: Ataque, actor: Creature, weapon: Weapon | None, target: Creature | None) -> Ataque:
    """An attack with a weapon, and the forms that follow from it."""
    words, style = dict(roll.com).keys(), weapon.style if weapon else ""
    skill = roll.nome or (
        "Precisão"
        if "acuidade" in words
        else derived.best_of(actor, skills_for(actor, weapon), roll.house)
    )
    roll = by_actor(roll, actor, skill, target).supplying(
        nome=skill,
        dano=dano_of(actor, weapon, roll.house),
        tipo=type_of(weapon),
        distancia=bool(weapon and weapon.ranged) and not roll.toque,
        magia=style == "mágica",
    )
    bare = weapon is None and "improvisada" not in words
    on_foot = target is None or (not target.has("Montado") and target.tamanho <= actor.tamanho)
    forms = {
        "duas-maos": style == "duas mãos",
        "acuidade": style == "leve" and skill == "Precisão" and not roll.distancia,
        "desarmado": bare,
        "sem-proficiencia": bare and not actor.brawler,
        "montado": actor.has("Montado") and on_foot,
    }
    return replace(
        roll, habits=(*roll.habits, *((word, 0) for word, holds in forms.items() if holds))
    )


def guarded(roll: S, state: Campaign, target: Creature) -> S:
    """The target's Proteção and conditions. A rider and a mount share the higher Proteção."""
    pair = [
        each
        for each in state.sw.creatures
        if each.id == target.id
        or any(
            c.name == "Montado" and {one.id, c.about} == {each.id, target.id}
            for one in (each, target)
            for c in one.conditions
        )
    ]
    total, partial = (
        target.has("Cobertura Total", "Defesa Total"),
        target.has("Cobertura Parcial", "Defesa Parcial"),
    )
    return replace(roll, their_room=room_of(target)).supplying(
        protecao=max(derived.protecao(each, state.house) for each in pair),
        vulneravel=target.has("Vulnerável", "Flanqueado")
        or state.sw.grapple_of(target.id) is not None,
        exposto=target.has("Exposto", "Surpreso"),
        caido=target.has("Caído"),
        cobertura="total" if total else "parcial" * partial,
    )


def origins_of(roll: Strike[Any], actor: Creature, target: Creature | None) -> list[Step]:
    """The workings of the numbers that the two sheets gave."""
    house, taken = roll.house, roll.supplied - roll.written
    skill = roll.nome or "Astúcia"
    steps = [*origins.die(actor, skill, house)] if "dado" in taken else []
    if target and "protecao" in taken:
        steps.append(origins.protecao(target, house))
    if isinstance(roll, Ataque):
        if "dano" in taken and not roll.magia:
            steps += origins.wounds(actor, "Corpo", "no dano")
        if target and "resistencia" in taken:
            steps.append(origins.resistencia(target, DAMAGE_TYPES[roll.tipo], house))
    return steps


def against(roll: Ataque, state: Campaign, actor: Creature, target: Creature) -> Ataque:
    """An attack on a creature."""
    return with_size(guarded(roll, state, target), actor, target).supplying(
        resistencia=derived.resistencia(target, DAMAGE_TYPES[roll.tipo], state.house),
        atordoado=target.has("Atordoado"),
    )
