"""The commands on what a roll has left pending: "Aplicar", the GM's rulings, and follow-ups."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id
from rollerlib.core.refusal import Refused
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands.recording import end_grapple, record
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.effect import MAX_PENDING_WOUNDS, Effect
from rollerlib.games.sw.rules.fight import Grapple
from rollerlib.games.sw.state import FollowUp, sw_of, with_sw


@command("sw.apply_effects")
def apply_effects(context: Context, state: Campaign) -> Campaign:
    """Write the pending effects on their targets."""
    effects = [effect for effect in sw_of(state).effects if not effect.empty]
    if not effects:
        raise Refused("Isso já foi aplicado.")
    state = with_sw(state, effects=())
    for effect in effects:
        state = take_effect(context, state, effect)
    context.set_undo_label(context.undo_label or "Resultado aplicado")
    return state


@command("sw.discard_effects")
def discard_effects(context: Context, state: Campaign) -> Campaign:
    """The GM rules that nothing happens."""
    context.log("Resultado descartado pelo mestre")
    return with_sw(state, effects=())


@command("sw.overrule_effect")
def overrule(
    context: Context, state: Campaign, target: Id, stuns: bool, by: Annotated[int, Between(-1, 1)]
) -> Campaign:
    """The GM changes what a roll does before it is applied."""

    def overruled(effect: Effect) -> Effect:
        wounds = max(0, min(MAX_PENDING_WOUNDS, effect.wounds + by))
        return replace(effect, stuns=stuns, wounds=wounds)

    sw = sw_of(state)
    effects = tuple(overruled(each) if each.target == target else each for each in sw.effects)
    context.log(f"O mestre mudou o resultado em {sw.creature(target).name}")
    return with_sw(state, effects=effects)


@command("sw.take_follow_up")
def take_follow_up(context: Context, state: Campaign, follow_up: FollowUp) -> Campaign:
    """Take a follow-up that is an effect. The other effects on offer were its alternatives."""
    sw = sw_of(state)
    if follow_up not in sw.follow_ups or follow_up.effect is None:
        raise Refused("Essa escolha já foi feita.")
    state = with_sw(state, follow_ups=tuple(each for each in sw.follow_ups if each.effect is None))
    context.set_undo_label(follow_up.label)
    if sw.find(follow_up.effect.target) is None:
        return state
    return take_effect(context, state, follow_up.effect)


@command("sw.keep_follow_up")
def keep_follow_up(context: Context, state: Campaign, follow_up: FollowUp) -> Campaign:
    """Keep a manobra at hand while the opportunity attack that it provokes is rolled."""
    context.set_undo_label(follow_up.label)
    return with_sw(state, follow_ups=(follow_up,) if sw_of(state).find(follow_up.actor) else ())


def take_effect(context: Context, state: Campaign, effect: Effect) -> Campaign:
    """Write one effect on its target, and make its change to their grapple."""
    source = sw_of(state).find(effect.source)
    cause = wording.GRAPPLE_CHANGES.get(effect.hold, "")
    if effect.hold == "soltar" and source:
        return record(context, state, source.without_conditions("Imobilizado"), noted=True)
    if effect.hold == "agarrar" and source:
        if derived.is_down(source, state.house):
            return state.with_notes(context.log(f"{source.name} caiu antes de agarrar"))
        state = _start_grapple(context, state, Grapple(source.id, effect.target))
        cause = f"agarrado por {source.name}"
    elif effect.hold:
        state = end_grapple(context, state, effect.source, tied_up=effect.hold == "prender")
    target = effect.applied_to(sw_of(state).creature(effect.target), state.house)
    return record(context, state, target, cause, noted=True)


def _start_grapple(context: Context, state: Campaign, grapple: Grapple) -> Campaign:
    state = end_grapple(context, state, grapple.attacker)
    state = end_grapple(context, state, grapple.defender)
    return with_sw(state, grapples=(*sw_of(state).grapples, grapple))
