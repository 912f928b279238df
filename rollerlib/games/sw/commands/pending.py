"""The commands on what a roll has left pending: "Aplicar", the GM's rulings, and follow-ups."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.codec import Between, Id, Line
from rollerlib.core.refusal import Refused
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import opportunities, waiting
from rollerlib.games.sw.commands.effects import take_effect
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rules.effect import MAX_PENDING_WOUNDS, Effect
from rollerlib.games.sw.rules.traits import Atributo
from rollerlib.games.sw.state import MAX_FOLLOW_UPS, SwState, sw_of, with_sw


@command("sw.apply_result")
def apply_result(context: Context, state: Campaign, result: Id) -> Campaign:
    """Write a result's effects on their targets."""
    applied = sw_of(state).result(result)
    if applied.is_miss:
        raise Refused("O mestre mudou esse resultado, e não há mais nada a aplicar.")
    state = waiting.without_result(state, applied)
    for effect in applied.effects:
        if not effect.empty:
            state = take_effect(context, state, effect)
    if not context.lines:
        title, effects = (
            wording.result_title(state, applied),
            wording.describe_result(state, applied),
        )
        context.log(f"{title} aplicado, sem mudar a ficha ({effects})")
    return state


@command("sw.discard_result")
def discard_result(context: Context, state: Campaign, result: Id) -> Campaign:
    """The GM rules that a result does nothing."""
    discarded = sw_of(state).result(result)
    if discarded.is_miss:
        raise Refused("O mestre mudou esse resultado, e não há mais nada a descartar.")
    return waiting.discard_result(context, state, discarded, "pelo mestre")


@command("sw.overrule_wounds")
def overrule_wounds(
    context: Context,
    state: Campaign,
    result: Id,
    target: Id,
    track: Atributo,
    by: Annotated[int, Between(-1, 1)],
) -> Campaign:
    """The GM changes how many wounds a result gives, before it is applied."""
    effect = _effect_in(state, result, target, track)
    wounds = max(0, min(MAX_PENDING_WOUNDS, effect.wounds + by))
    return _overrule(context, state, result, effect, replace(effect, wounds=wounds))


@command("sw.overrule_stun")
def overrule_stun(
    context: Context, state: Campaign, result: Id, target: Id, track: Atributo, stuns: bool
) -> Campaign:
    """The GM changes whether a result stuns, before it is applied."""
    effect = _effect_in(state, result, target, track)
    return _overrule(context, state, result, effect, replace(effect, stuns=stuns))


def _effect_in(state: Campaign, result: int, target: int, track: Atributo) -> Effect:
    for effect in sw_of(state).result(result).effects:
        if (effect.target, effect.track) == (target, track):
            return effect
    raise Refused("Esse resultado não atinge mais essa criatura.")


def _overrule(
    context: Context, state: Campaign, result_id: int, old: Effect, new: Effect
) -> Campaign:
    if new == old:
        return state
    result = sw_of(state).result(result_id)
    owner = sw_of(state).creature(result.owner)
    context.log(
        f"O mestre mudou o resultado de {owner.name} ({wording.describe_effect(state, new)})"
    )
    effects = tuple(new if each is old else each for each in result.effects)
    return waiting.with_result(state, replace(result, effects=effects))


@command("sw.take_follow_up")
def take_follow_up(context: Context, state: Campaign, follow_up: Id) -> Campaign:
    """Take a follow-up that is an effect, and give up its alternatives."""
    sw = sw_of(state)
    taken = sw.follow_up(follow_up)
    if taken.effect is None:
        raise Refused("Isso pede uma rolagem.")
    opening = "Resposta a" if taken.kind == "answer" else "Escolha de"
    context.log(f"{opening} {sw.creature(taken.actor).name}: {taken.label}")
    state = waiting.without_follow_ups(context, state, sw.alternatives_of(taken))
    return take_effect(context, state, taken.effect)


@command("sw.dismiss_follow_ups")
def dismiss_follow_ups(
    context: Context,
    state: Campaign,
    follow_ups: Annotated[tuple[Id, ...], Between(1, MAX_FOLLOW_UPS)],
) -> Campaign:
    """Give some follow-ups up."""
    return waiting.dismiss(context, state, [sw_of(state).follow_up(each) for each in follow_ups])


@command("sw.interrupt")
def interrupt(context: Context, state: Campaign, draft: Draft, label: Line, by: Id = 0) -> Campaign:
    """Keep an attack or a manobra waiting while the opportunity attack that it provokes is rolled.

    An attack that was a follow-up already keeps its id, and a second tap adds nothing. If the
    opportunity attack is another seat's to make, `by` names its creature, and it waits too.
    """
    sw = sw_of(state)
    actor, target = sw.creature(draft.actor), sw.creature(draft.target or 0)
    way_back = FollowUp("interrupted", label, actor.id, draft.text, target.id, draft.weapon)
    context.set_undo_label(label)
    if by:
        state = _offering(context, state, opportunities.offer(sw.creature(by), actor))
        sw = sw_of(state)
    earlier = sw.follow_up(draft.about) if draft.about else _interrupted(sw, actor.id, target.id)
    if earlier is None:
        return waiting.add_follow_up(context, state, way_back)
    way_back = replace(way_back, id=earlier.id, roll=earlier.roll)
    follow_ups = (way_back if each is earlier else each for each in sw.follow_ups)
    return with_sw(state, follow_ups=tuple(follow_ups))


def _offering(context: Context, state: Campaign, offer: FollowUp) -> Campaign:
    """The campaign in which an opportunity attack waits, once."""
    if any(replace(each, id=0, roll=0) == offer for each in sw_of(state).follow_ups):
        return state
    context.log(offer.label)
    return waiting.add_follow_up(context, state, replace(offer, roll=context.new_id()))


def _interrupted(sw: SwState, actor: int, target: int) -> FollowUp | None:
    for each in sw.follow_ups:
        if (each.kind, each.actor, each.target) == ("interrupted", actor, target):
            return each
    return None
