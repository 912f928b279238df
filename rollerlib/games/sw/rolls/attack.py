"""Binds `sw: ataque` to the sheets, for one attacker or for a group."""

from dataclasses import replace
from typing import Any

from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.group_rolls import GroupAttack
from rollerlib.games.sw.rolls import attack_inputs, attack_limits, attack_positions
from rollerlib.games.sw.rolls.participants import Participants, Roller, SheetRoll, sheet_roll
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.grapple import STRAY_FACES
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES
from rollerlib.games.sw.state import sw_of


def bind(participants: Participants, asked: Ataque) -> SheetRoll[Any]:
    """Fill an attack in from the attacker's sheet and the target's."""
    participants, asked = participants.aiming(asked)
    target = participants.target
    if target is None:
        return _bind_one(participants, asked)
    if participants.others():
        bound: SheetRoll[Any] = _bind_group(participants, asked, target)
    else:
        bound = _bind_one(participants, asked)
    partner = participants.sw.partner(target.id)
    return replace(bound, strays_to=partner.id) if partner else bound


def _bind_one(participants: Participants, asked: Ataque) -> SheetRoll[Ataque]:
    actor, target = participants.actor, participants.target
    weapon = attack_inputs.weapon_for(asked, actor, participants.draft.weapon)
    roll = _filled_in(participants, asked, actor, weapon)
    return sheet_roll(
        participants,
        asked,
        roll,
        weapon=weapon,
        skills=attack_inputs.attack_skills(actor, weapon),
        refusal=attack_limits.attack_refusal(participants.state, roll, actor, weapon),
        warnings=attack_limits.attack_warnings(participants.state, roll, actor, weapon, target),
        origins=attack_inputs.origins_of(roll, actor, target),
    )


def _filled_in(
    participants: Participants, asked: Ataque, actor: Creature, weapon: Weapon | None
) -> Ataque:
    target = participants.target
    state = attack_positions.at_end_of_run(participants.state, asked, actor, target)
    sw = sw_of(state)
    roll = attack_inputs.with_weapon(asked, actor, weapon, target, sw.mount_of(actor))
    if roll.ranged and (
        ally := sw.find(participants.draft.ally)
        or attack_positions.engaged_ally(state, actor, target)
    ):
        resistencia = derived.resistencia(ally, DAMAGE_TYPES[roll.tipo], roll.house)
        # An `aliado` of 0 would mean that there is no ally.
        roll = roll.supplying(aliado=max(1, resistencia))
        roll = roll.with_sheet(ally=ally.id, ally_is_stunned=ally.has("Atordoado"))
    if target is None:
        roll = attack_inputs.with_size(roll, actor, None)
        seat = participants.seat
        return roll.suggesting(protecao=seat.protecao, resistencia=seat.resistencia)
    aimed = attack_inputs.with_target(roll, sw, actor, target)
    if not sw.grapple_of(target.id):
        return aimed
    partner = sw.partner(target.id)
    if partner is None:
        # The attack may stray to a creature whose numbers are on another phone.
        return aimed.supplying(desvio=STRAY_FACES)
    unaimed = replace(roll.without("protecao", "resistencia"), aparar=None)
    if_strayed = attack_inputs.with_target(unaimed, sw, actor, partner)
    return aimed.supplying(desvio=STRAY_FACES).with_sheet(if_strayed=if_strayed)


def _bind_group(
    participants: Participants, asked: Ataque, target: Creature
) -> SheetRoll[GroupAttack]:
    actor = participants.actor
    attackers = [each for each in participants.others() if each.id != target.id] or [actor]
    rollers: list[Roller] = []
    for attacker in attackers:
        weapon = attack_inputs.weapon_for(asked, attacker, None)
        rollers.append(Roller(attacker, _filled_in(participants, asked, attacker, weapon), weapon))
    first, *rest = [each for each in rollers if _can_reach(participants, each)] or rollers
    # Aparar takes the place of one attack, and so stops only the first.
    rollers = [first, *(each._replace(roll=replace(each.roll, aparar=None)) for each in rest)]
    roll = GroupAttack(
        name="Ataque em grupo",
        parts=tuple((roller.creature.name, roller.roll) for roller in rollers),
        to_fall=_wounds_to_fall(participants, target),
        house=participants.house,
    )
    state = participants.state
    refusals = (
        attack_limits.attack_refusal(state, each.roll, each.creature, each.weapon)
        for each in rollers
    )
    warnings = (
        warning
        for each in rollers
        for warning in attack_limits.attack_warnings(
            state, each.roll, each.creature, each.weapon, target
        )
    )
    return sheet_roll(
        participants,
        asked,
        roll,
        rollers=tuple(rollers),
        who=participants.title(f"{len(rollers)} × {actor.group or actor.name}"),
        refusal="Um grupo não gasta PE." if asked.pe_spent() else next(filter(None, refusals), ""),
        warnings=warnings,
        origins=attack_inputs.origins_of(rollers[0].roll, rollers[0].creature, target),
    )


def _can_reach(participants: Participants, member: Roller) -> bool:
    """On a map, a group's attack leaves out those who do not reach the target, unless none does."""
    state, target = participants.state, participants.target
    state = attack_positions.at_end_of_run(state, member.roll, member.creature, target)
    return member.roll.ranged or not attack_positions.why_out_of_reach(
        state, member.creature, target
    )


def _wounds_to_fall(participants: Participants, target: Creature) -> tuple[tuple[str, int], ...]:
    """A target that is already down was chosen as such, and takes every attack."""
    if derived.is_down(target, participants.house):
        return ()
    return tuple(
        (tipo, derived.capacity(target, track, participants.house) - target.wounds_of(track))
        for tipo, track in DAMAGE_TYPES.items()
    )
