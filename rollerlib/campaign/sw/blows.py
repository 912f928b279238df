"""What an attack leaves behind: the attacker's costs, the effects, and the next blows."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import status
from rollerlib.campaign.sw.cast import Cast, pay, spending
from rollerlib.campaign.sw.state import MOST_WOUNDS, Effect, Offer
from rollerlib.sw import fight, harm
from rollerlib.sw.attack import Swing
from rollerlib.sw.creature import Condition, Creature, Weapon
from rollerlib.sw.damage import DanoResult
from rollerlib.sw.language.attacks import Ataque, AtaqueResult
from rollerlib.sw.language.strike import Strike
from rollerlib.sw.traits import DAMAGE_TYPES, Atributo

OPPORTUNITY = "sw: ataque oportunidade"


def opening(cast: Cast) -> tuple[Offer, ...]:
    """The opportunity attack that a fumble in melee gives the target."""
    target, actor = cast.target, cast.actor
    label = f"Oportunidade: {target.name} ataca {actor.name}" if target else ""
    return (Offer(label, target.id, OPPORTUNITY, actor.id),) if target else ()


def remembering(state: Campaign, roll: Any) -> Campaign:
    """Keep the numbers typed for a target that has no sheet."""
    typed = {
        name: getattr(roll, name) for name in ("protecao", "resistencia") if name in roll.written
    }
    return state.with_sw(**typed)


def harmed(
    target: int, source: int, dano: DanoResult | None, track: Atributo, *, lethal: bool
) -> Effect:
    """What damage does to its target."""
    stuns, wounds = (
        (dano.outcome != "sem_efeito", min(MOST_WOUNDS, dano.ferimentos)) if dano else (False, 0)
    )
    return Effect(target, source, stuns, wounds, track, lethal)


def after_damage(actor: Creature, dano: DanoResult | None) -> Creature:
    """A fumbled damage roll knocks the attacker down."""
    return actor.under(Condition("Caído")) if dano and dano.fumble else actor


def after_swing(
    actor: Creature, roll: Strike[Any], swing: Swing | None, weapon: Weapon | None, *, breaks: bool
) -> Creature:
    """What striking does to the one who strikes."""
    if swing is None:
        return actor
    actor = actor.rid_of("Mirando")
    if any(shift.manobra.vulneravel for shift in roll.shifts):
        actor = actor.under(Condition("Vulnerável", actor.id))
    if "escudo" in dict(roll.picks):
        actor = actor.under(Condition("Sem escudo", actor.id))
    if weapon and weapon in actor.weapons:
        broken = breaks and swing.fumble and roll.reach == "distancia"
        actor = actor.with_weapon(replace(weapon, lost="quebrada" if broken else ""))
        # The off hand and a passing chance do not change the weapon that it usually holds.
        aside = isinstance(roll, Ataque) and (roll.oportunidade or roll.vez > 1)
        actor = actor if aside else replace(actor, wielding=weapon.id)
    return actor


def settle(
    cast: Cast,
    roll: Ataque,
    weapon: Weapon | None,
    turn: Turn,
    state: Campaign,
    result: AtaqueResult,
) -> Campaign:
    """One creature's attack, which replaces what earlier rolls left pending."""
    # An opportunity attack interrupts a turn, whose other offers still stand.
    kept = tuple(
        o
        for o in state.sw.offers
        if roll.oportunidade
        and (o.text, o.actor, o.target) != (OPPORTUNITY, cast.actor.id, cast.draft.target)
    )
    state = remembering(state, roll).with_sw(effects=(), offers=kept)
    return resolve(cast, roll, weapon, turn, state, result)


def resolve(
    cast: Cast,
    roll: Ataque,
    weapon: Weapon | None,
    turn: Turn,
    state: Campaign,
    result: AtaqueResult,
) -> Campaign:
    """Charge the attacker for one blow, and add its effects and offers to those pending."""
    swing, dano = result.swing, result.dano
    damage = dano or result.aliado
    regained = sum(each.pe_regained for each in (swing, dano) if each)
    olhos = bool(damage and damage.olhos_de_cobra)
    actor = pay(
        state.sw.creature(cast.actor.id),
        roll,
        cast.house,
        espirito=result.espirito,
        regained=regained,
        loses_pe=olhos,
    )
    actor = after_damage(after_swing(actor, roll, swing, weapon, breaks=True), damage)
    if roll.oportunidade:
        actor = spending(actor, free=1)
    else:
        cost = (roll.vez == 1) * (1 + roll.whole_turn)
        actor = replace(spending(actor, cost), target=cast.draft.target or 0)
    state = status.record(turn, state, actor, noted=True)
    if swing is None:
        return state
    if roll.aparar and cast.target and not result.strayed:
        parrier = harm.regain_pe(
            fight.parried(state.sw.creature(cast.target.id)),
            swing.parry.pe_regained if swing.parry else 0,
        )
        state = status.record(turn, state, parrier, noted=True)
    fumbled = swing.fumble and roll.reach == "corpo-a-corpo"
    offers = (*(opening(cast) if fumbled else ()), *_next_blow(cast, roll, weapon, swing))
    return state.with_sw(
        effects=_merged(*state.sw.effects, *_effects(cast, roll, result)),
        offers=(*state.sw.offers, *offers),
    )


def _effects(cast: Cast, roll: Ataque, result: AtaqueResult) -> list[Effect]:
    side, actor, words = cast.state.sw, cast.actor, dict(roll.picks)
    track, lethal = DAMAGE_TYPES[roll.tipo], not words.keys() & {"nao-letal", "desarmado"}
    effects = []
    if struck := side.partner(cast.draft.target or 0) if result.strayed else cast.target:
        taunt = (Condition("Provocado", actor.id, about=actor.id),) * (
            "provocar" in words and result.dano is not None
        )
        effects.append(
            replace(
                harmed(struck.id, actor.id, result.dano, track, lethal=lethal), conditions=taunt
            )
        )
    if result.aliado and side.find(cast.draft.ally):
        effects.append(harmed(cast.draft.ally, actor.id, result.aliado, track, lethal=lethal))
    return effects


def _merged(*effects: Effect) -> tuple[Effect, ...]:
    """Several blows on one track land as one."""
    found: dict[tuple[int, str], Effect] = {}
    for new in effects:
        old = found.get((new.target, new.track))
        found[new.target, new.track] = (
            new
            if old is None
            else replace(
                new if new.wounds else old,
                stuns=old.stuns or new.stuns,
                wounds=min(MOST_WOUNDS, old.wounds + new.wounds),
                conditions=old.conditions + new.conditions,
            )
        )
    return tuple(found.values())


def _next_blow(cast: Cast, roll: Ataque, weapon: Weapon | None, swing: Swing) -> tuple[Offer, ...]:
    words, target = dict(roll.picks), cast.draft.target
    cleaving = "trespassar" in words
    if roll.vez >= roll.blows or (cleaving and not swing.hit) or (roll.espalhadas and swing.fumble):
        return ()
    following = roll.writing(vez=roll.vez + 1).without(
        "pe", "pe_ataque", "pe_dano", "pe_vontade", "aparar"
    )
    if roll.espalhadas:
        following = following.writing(rolou=max(1, min(1000, swing.total)))
    if target and (cleaving or roll.espalhadas or "giratorio" in words):
        foes = [each.id for each in cast.standing(allies=False) if each.id != target]
        target = next((each for each in foes if each > target), next(iter(foes), 0))
    others = [each for each in cast.actor.melee_weapons() if each != weapon]
    weapon = others[0] if others and "duas-armas" in words and roll.vez == 1 else weapon
    label = f"{cast.actor.name}: {roll.vez + 1}º golpe de {roll.blows}"
    after_fall = (cast.draft.target or 0) * cleaving
    return (
        Offer(
            label,
            cast.actor.id,
            following.text(),
            target,
            weapon.id if weapon else None,
            after_fall=after_fall,
            again=True,
        ),
    )
