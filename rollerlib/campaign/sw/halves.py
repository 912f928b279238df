"""Half of a flow, when the other half is on another phone; and the deeds that roll no attack."""

from dataclasses import replace

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import arming, blows, status
from rollerlib.campaign.sw.cast import Cast, pay, spending, with_room
from rollerlib.campaign.sw.state import Effect, Offer
from rollerlib.core.table import Step
from rollerlib.sw import derived, fight, origins
from rollerlib.sw.attack import Swing
from rollerlib.sw.creature import Condition, Creature
from rollerlib.sw.damage import DanoResult
from rollerlib.sw.language.contests import Aparar
from rollerlib.sw.language.damage import Acerto, DanoAvulso, Recebi
from rollerlib.sw.language.deeds import Defesa, Mirar, Misericordia, Proteger
from rollerlib.sw.opposed import Reply
from rollerlib.sw.spirit import EspiritoResult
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
    roll = asked.supplying(
        dano=arming.dano_of(actor, weapon, cast.house),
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

    return cast.bound(
        roll, settle, cast.target_picker(), acts=False, origins=_resistance(roll, target)
    )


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


def bind_stance(cast: Cast, roll: Defesa) -> Bound:
    """Entering or leaving a defence."""

    def settle(turn: Turn, state: Campaign, _result: None) -> Campaign:
        actor = spending(
            cast.actor.rid_of("Defesa Parcial", "Defesa Total"), derived.STANDARD_ACTIONS
        )
        if roll.postura != "normal":
            actor = actor.under(
                Condition("Defesa Total" if roll.postura == "total" else "Defesa Parcial")
            )
        return status.record(turn, state, actor, noted=True)

    return cast.bound(roll, settle)


def bind_aim(cast: Cast, roll: Mirar) -> Bound:
    """A round of aim at one target."""
    cast = cast.aimed()

    def settle(turn: Turn, state: Campaign, _result: None) -> Campaign:
        target = cast.draft.target or 0
        actor = spending(
            cast.actor.under(Condition("Mirando", about=target)), derived.STANDARD_ACTIONS
        )
        return status.record(turn, state, replace(actor, target=target), noted=True)

    return cast.bound(roll, settle, cast.target_picker())


def bind_mercy(cast: Cast, roll: Misericordia) -> Bound:
    """The end of a helpless creature."""
    helpless = [
        each
        for each in cast.state.sw.creatures
        if each.id != cast.actor.id
        and derived.helpless(each, cast.house)
        and not derived.gone(each)
    ]
    cast = cast.aimed(sorted(helpless, key=lambda each: each.hero == cast.actor.hero))
    target = cast.target

    def settle(turn: Turn, state: Campaign, _result: None) -> Campaign:
        state = status.record(turn, state, spending(cast.actor, derived.STANDARD_ACTIONS))
        return state.with_sw(
            effects=(Effect(target.id, cast.actor.id, kills=True),) if target else (), offers=()
        )

    return cast.bound(
        roll,
        settle,
        cast.picker(
            "Alvo indefeso",
            helpless,
            cast.draft.target,
            lambda new: replace(cast.draft, target=new),
            "Sem ficha",
        ),
        refusal="Esse alvo não está indefeso." if target and target not in helpless else "",
    )


def bind_shielding(cast: Cast, asked: Proteger) -> Bound:
    """Half of the actor's shield for an ally."""
    cast = cast.aimed(cast.standing(allies=True))
    actor, ally = cast.actor, cast.target
    roll = with_room(
        asked.supplying(dado=derived.die_of(actor, "Vontade", cast.house), escudo=actor.escudo),
        actor,
    )

    def settle(turn: Turn, state: Campaign, result: EspiritoResult) -> Campaign:
        state = status.record(
            turn, state, spending(pay(actor, roll, cast.house, espirito=result), 1), noted=True
        )
        if ally is None or not result.proceeds:
            return state
        return status.record(
            turn, state, ally.under(Condition("Protegido", actor.id, amount=roll.bonus)), noted=True
        )

    return cast.bound(roll, settle, cast.target_picker("Aliado", allies=True))
