"""What a roll lets somebody do next."""

from collections.abc import Iterable
from typing import assert_never

from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import opportunities
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.damage import Dano, Recebi
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rolls import attack_positions
from rollerlib.games.sw.rolls.participants import Participants
from rollerlib.games.sw.rolls.settling import effect_of
from rollerlib.games.sw.rules.attack import ToHit
from rollerlib.games.sw.rules.conditions import MAX_TURNS, Condition
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.consequences.on_target import Grapples, Pins
from rollerlib.games.sw.rules.consequences.openings import (
    DamagesInGrapple,
    DamagesItem,
    Hinders,
    Opening,
    OpensToAttack,
    OpensToEveryEnemy,
    OpensToGrapple,
)
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.effect import Effect

DAMAGE_ROLL = Dano().text()


def follow_ups_of(
    consequences: Iterable[Consequence], participants: Participants
) -> list[FollowUp]:
    """The follow-ups that a roll's consequences open on the roller's phone."""
    openings = (each for each in consequences if isinstance(each, Opening))
    return [each for opening in openings for each in _opened_by(opening, participants)]


def follow_ups_suffered(
    consequences: Iterable[Consequence], participants: Participants
) -> list[FollowUp]:
    """The follow-ups that a roll made elsewhere opens on the phone of its target, the actor."""
    actor, roller = participants.actor, participants.draft.target or 0
    found = []
    for consequence in consequences:
        if isinstance(consequence, DamagesInGrapple):
            found.append(damage_to_write_down(actor, Recebi()))
        elif isinstance(consequence, OpensToGrapple):
            found.append(_counter_grapple(participants, consequence, actor.id, roller))
        elif isinstance(consequence, Hinders):
            found += _hindrances(consequence, actor, Effect(actor.id, roller))
    return found


def damage_to_write_down(who: Creature, damage: Recebi) -> FollowUp:
    """The offer to take damage that is rolled on another phone."""
    return FollowUp("damage_taken", "Anotar o dano", who.id, damage.text())


def _opened_by(opening: Opening, participants: Participants) -> list[FollowUp]:
    """What only a target with no sheet could do is said aloud, and has no follow-up here."""
    actor, target = participants.actor, participants.target
    target_id = target.id if target else 0
    match opening:
        case DamagesInGrapple():
            light = actor.light_weapon()
            weapon = light.id if light else 0
            return [FollowUp("damage", "Rolar o dano", actor.id, DAMAGE_ROLL, target_id, weapon)]
        case OpensToAttack():
            return [opportunities.offer(target, actor)] if target else []
        case OpensToEveryEnemy():
            return opportunities.against(participants.state, actor)
        case OpensToGrapple():
            return [_counter_grapple(participants, opening, target_id, actor.id)]
        case Hinders():
            return _hindrances(opening, actor, Effect(target_id, actor.id)) if target else []
        case DamagesItem():
            count = Dano.clamped("ampliacoes", opening.ampliacoes)
            damage = Dano().writing(ampliacoes=count, no_item=True)
            return [FollowUp("damage", "Dano no item", actor.id, damage.text(), target=0)]
        case _:
            assert_never(opening)


def _hindrances(opening: Hinders, chooser: Creature, effect: Effect) -> list[FollowUp]:
    turns = min(MAX_TURNS, opening.rounds)
    conditions = (Condition.until_turn_of(name, effect.source, turns) for name in opening.OPTIONS)
    return [
        FollowUp("choice", each.name, chooser.id, effect=effect.with_condition(each))
        for each in conditions
    ]


def _counter_grapple(
    participants: Participants, opening: OpensToGrapple, holder: int, held: int
) -> FollowUp:
    consequences = [Grapples(), Pins()] if opening.pins else [Grapples()]
    effect = effect_of(consequences, Effect(target=held, source=holder))
    verb = "imobiliza" if opening.pins else "agarra"
    who = wording.name_of(participants.state, holder) if holder else "O alvo"
    whom = wording.name_of(participants.state, held) if held else "quem tentou"
    return FollowUp("choice", f"{who} {verb} {whom}", holder or held, effect=effect)


def next_attack(
    participants: Participants, roll: Ataque, weapon: Weapon | None, to_hit: ToHit
) -> FollowUp | None:
    """The next attack of a turn that has several, unless this one ends the series."""
    actor, target = participants.actor, participants.draft.target
    cleaves = roll.uses("trespassar")
    has_missed = to_hit.fumble if roll.anunciar else not to_hit.hit
    ends_series = (cleaves and has_missed) or (roll.espalhadas and to_hit.fumble)
    if roll.vez >= roll.attack_count or ends_series:
        return None
    following = roll.writing(vez=roll.vez + 1).without_pe().without("aparar")
    if roll.espalhadas:
        # Spread arrows share one attack roll. A `rolou` of 0 would mean that none was made.
        following = following.writing(rolou=Ataque.clamped("rolou", max(1, to_hit.total)))
    if roll.uses("duas-armas") and roll.vez == 1:
        others = (each for each in actor.melee_weapons() if each != weapon)
        weapon = next((each for each in others if each.style != "duas mãos"), weapon)
    changes_target = cleaves or roll.espalhadas or roll.uses("giratorio")
    return FollowUp(
        kind="next_attack",
        label=f"{actor.name}: {roll.vez + 1}º ataque de {roll.attack_count}",
        actor=actor.id,
        text=following.text(),
        target=_enemy_after(participants, roll, target) if target and changes_target else target,
        weapon=weapon.id if weapon else None,
        after_fall=target if target and cleaves else 0,
    )


def _enemy_after(participants: Participants, roll: Ataque, target: int) -> int:
    """The next enemy in order of entry, going round to the first; 0 if there is no other.

    Those that the map has in the manobra's way come before any other.
    """
    state, actor = participants.state, participants.actor
    near = []
    if roll.uses("trespassar"):
        near = attack_positions.enemies_beside_target(state, actor, participants.target)
    elif roll.uses("giratorio"):
        near = attack_positions.enemies_around(state, actor)
    others = [each.id for each in near if each.id != target]
    others = others or [each.id for each in participants.enemies() if each.id != target]
    entered = [each.id for each in participants.sw.creatures]
    later = [each for each in entered[entered.index(target) :] if each in others]
    return next(iter(later or others), 0)
