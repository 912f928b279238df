"""What a roll lets somebody do next."""

from collections.abc import Iterable
from typing import assert_never

from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.split_attack import Dano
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
    OpensToGrapple,
)
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.state import FollowUp

OPPORTUNITY_ATTACK = Ataque().writing(oportunidade=True).text()
DAMAGE_ROLL = Dano().text()


def follow_ups_of(
    consequences: Iterable[Consequence], participants: Participants
) -> tuple[FollowUp, ...]:
    """The follow-ups that a roll's consequences open."""
    openings = (each for each in consequences if isinstance(each, Opening))
    return tuple(each for opening in openings for each in _opened_by(opening, participants))


def _opened_by(opening: Opening, participants: Participants) -> list[FollowUp]:
    actor, target = participants.actor, participants.target
    if isinstance(opening, DamagesInGrapple):
        light = next((w.id for w in actor.weapons if w.style == "leve" and not w.lost), 0)
        held = participants.draft.target
        return [FollowUp("damage", "Rolar o dano", actor.id, DAMAGE_ROLL, held, light)]
    if target is None:
        return []
    match opening:
        case OpensToAttack():
            label = f"Oportunidade: {target.name} ataca {actor.name}"
            return [FollowUp("opportunity", label, target.id, OPPORTUNITY_ATTACK, actor.id)]
        case OpensToGrapple():
            return [_counter_grapple(actor, target, pins=opening.pins)]
        case Hinders():
            turns = min(MAX_TURNS, opening.rounds)
            effect = Effect(target.id, actor.id)
            return [
                FollowUp(
                    "choice",
                    name,
                    actor.id,
                    effect=effect.with_condition(Condition(name, actor.id, turns)),
                )
                for name in opening.OPTIONS
            ]
        case DamagesItem():
            damage = Dano().writing(ampliacoes=Dano.clamped("ampliacoes", opening.ampliacoes))
            return [FollowUp("damage", "Dano no item", actor.id, damage.text(), target=0)]
        case _:
            assert_never(opening)


def _counter_grapple(actor: Creature, target: Creature, *, pins: bool) -> FollowUp:
    consequences = [Grapples(), Pins()] if pins else [Grapples()]
    effect = effect_of(consequences, Effect(target=actor.id, source=target.id))
    verb = "imobiliza" if pins else "agarra"
    return FollowUp("choice", f"{target.name} {verb} {actor.name}", target.id, effect=effect)


def next_attack(
    participants: Participants, roll: Ataque, weapon: Weapon | None, to_hit: ToHit
) -> FollowUp | None:
    """The next attack of a turn that has several, unless this one ends the series."""
    actor, target = participants.actor, participants.draft.target
    cleaves = roll.uses("trespassar")
    ends_series = (cleaves and not to_hit.hit) or (roll.espalhadas and to_hit.fumble)
    if roll.vez >= roll.attack_count or ends_series:
        return None
    following = roll.writing(vez=roll.vez + 1).without_pe().without("aparar")
    if roll.espalhadas:
        # Spread arrows share one attack roll. A `rolou` of 0 would mean that none was made.
        following = following.writing(rolou=Ataque.clamped("rolou", max(1, to_hit.total)))
    if roll.uses("duas-armas") and roll.vez == 1:
        weapon = next((each for each in actor.melee_weapons() if each != weapon), weapon)
    changes_target = cleaves or roll.espalhadas or roll.uses("giratorio")
    return FollowUp(
        kind="next_attack",
        label=f"{actor.name}: {roll.vez + 1}º golpe de {roll.attack_count}",
        actor=actor.id,
        text=following.text(),
        target=_enemy_after(participants, target) if target and changes_target else target,
        weapon=weapon.id if weapon else None,
        after_fall=target if target and cleaves else 0,
    )


def _enemy_after(participants: Participants, target: int) -> int:
    """The next enemy in order of entry, going round to the first; 0 if there is no other."""
    others = [each.id for each in participants.enemies() if each.id != target]
    entered = [each.id for each in participants.sw.creatures]
    later = [each for each in entered[entered.index(target) :] if each in others]
    return next(iter(later or others), 0)
