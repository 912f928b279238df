"""Half of a flow, when the other half is on another phone."""

from dataclasses import replace

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import arming, blows, status
from rollerlib.campaign.sw.cast import Cast, pay, with_room
from rollerlib.campaign.sw.state import Offer
from rollerlib.core.table import Step
from rollerlib.sw import derived, fight, origins, stacking
from rollerlib.sw.attack import Swing
from rollerlib.sw.creature import Creature
from rollerlib.sw.damage import DanoResult
from rollerlib.sw.language.contests import Aparar
from rollerlib.sw.language.damage import Acerto, DanoAvulso, Recebi
from rollerlib.sw.opposed import Reply
from rollerlib.sw.traits import DAMAGE_TYPES


def _taking(roll: DanoAvulso, target: Creature) -> DanoAvulso:
    return roll.supplying(
        resistencia=derived.resistencia(target, DAMAGE_TYPES[roll.tipo], roll.house),
        atordoado=target.has("Atordoado"),
        exposto=target.has("Exposto", "Surpreso") or (target.has("Caído") and not roll.distancia),
    )


def _resistance(roll: DanoAvulso, target: Creature | None) -> list[Step]:
    if target is None or "resistencia" in roll.written:
        return []
    return [origins.resistencia(target, DAMAGE_TYPES[roll.tipo], roll.house)]


def bind_damage(cast: Cast, asked: DanoAvulso) -> Bound:
    """The actor's damage, with no attack roll."""
    cast = cast.aimed()
    actor, target, weapon = cast.actor, cast.target, cast.actor.weapon(cast.draft.weapon)
    ranged = weapon is not None and weapon.ranged
    dano = arming.dano_of(actor, weapon, cast.house)
    forms = (("duas-maos", 0),) if weapon and weapon.style == "duas mãos" else ()
    shifts = stacking.shifts(forms, dano.dd, cast.house)
    roll = asked.supplying(
        dano=stacking.shifted_dano(dano, shifts),
        ad=asked.ad.shifted(sum(shift.ad for shift in shifts)),
        tipo=arming.type_of(weapon),
        distancia=ranged,
    )
    roll = with_room(
        _taking(roll, target) if target else roll.suggesting(resistencia=cast.state.sw.resistencia),
        actor,
    )

    def settle(turn: Turn, state: Campaign, dano: DanoResult) -> Campaign:
        paid = pay(actor, roll, cast.house, regained=dano.pe_regained, loses_pe=dano.olhos_de_cobra)
        state = status.record(
            turn, blows.remembering(state, roll), blows.after_damage(paid, dano), noted=True
        )
        effects = (
            [
                blows.harmed(
                    target.id, actor.id, dano, DAMAGE_TYPES[roll.tipo], lethal=weapon is not None
                )
            ]
            if target
            else []
        )
        offers = tuple(each for each in state.sw.offers if each.target != cast.draft.target)
        return state.with_sw(effects=tuple(effects), offers=offers)

    steps = [shift.explain() for shift in shifts if "dano" not in roll.written]
    steps += _resistance(roll, target)
    return cast.bound(roll, settle, cast.target_picker(), acts=False, origins=steps)


def bind_received(cast: Cast, asked: Recebi) -> Bound:
    """Damage that the actor takes."""
    roll, actor = _taking(asked, cast.actor), cast.actor

    def settle(_turn: Turn, state: Campaign, dano: DanoResult) -> Campaign:
        effect = blows.harmed(
            actor.id, 0, dano, DAMAGE_TYPES[roll.tipo], lethal=not asked.nao_letal
        )
        return state.with_sw(effects=(effect,), offers=())

    bound = cast.bound(roll, settle, acts=False, origins=_resistance(roll, actor))
    return replace(bound, confirm=False, costly=False)


def bind_told(cast: Cast, asked: Acerto) -> Bound:
    """An attack on the actor, whose total somebody announced."""
    roll, actor = arming.guarded(asked, cast.state, cast.actor), cast.actor

    def settle(_turn: Turn, state: Campaign, swing: Swing) -> Campaign:
        offers = (
            Offer("Anotar o dano", actor.id, "sw: recebi" + " distância" * roll.distancia),
            Offer("Aparar", actor.id, f"sw: aparar contra {min(100, swing.total)}"),
        )
        return state.with_sw(effects=(), offers=offers * swing.hit)

    bound = cast.bound(roll, settle, acts=False, origins=arming.origins_of(roll, actor, actor))
    return replace(bound, confirm=False, costly=False)


def bind_parry(cast: Cast, asked: Aparar) -> Bound:
    """The actor's parry, which spends its attack."""
    actor = cast.actor
    skill = derived.best_of(actor, arming.skills_for(actor, actor.weapon()), cast.house)
    roll = with_room(asked.supplying(dado=derived.die_of(actor, skill, cast.house)), actor)

    def settle(turn: Turn, state: Campaign, reply: Reply) -> Campaign:
        state = status.record(
            turn,
            state,
            fight.parried(pay(actor, roll, cast.house, regained=reply.pe_regained)),
            noted=True,
        )
        return state.with_sw(
            offers=tuple(o for o in state.sw.offers if not reply.wins and o.label != "Aparar")
        )

    return cast.bound(roll, settle)
