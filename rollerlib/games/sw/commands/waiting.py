"""Adds to the results and the follow-ups that wait, and ends them with a line in the history."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rollerlib.campaign import rolling
from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw import wording
from rollerlib.games.sw.pending import FollowUp, PendingResult
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.state import MAX_FOLLOW_UPS, MAX_RESULTS, sw_of, with_sw

_TOO_MANY = "por excesso de pendências"
_SHEET_DELETED = "com a ficha apagada"


def leave_pending(
    context: Context,
    state: Campaign,
    effects: Iterable[Effect] = (),
    follow_ups: Iterable[FollowUp] = (),
) -> Campaign:
    """Keep what the roll that is being settled does to its targets, and lets somebody do next."""
    roll = state.last
    assert roll is not None
    if effects := tuple(effects):
        if len(sw_of(state).results) == MAX_RESULTS:
            state = discard_result(context, state, sw_of(state).results[0], _TOO_MANY)
        result = PendingResult(roll.id, roll.draft.actor, effects)
        state = with_sw(state, results=(*sw_of(state).results, result))
    for follow_up in follow_ups:
        state = add_follow_up(context, state, replace(follow_up, roll=roll.id))
    return state


def add_follow_up(context: Context, state: Campaign, follow_up: FollowUp) -> Campaign:
    """Give a follow-up an id, and let it wait. At the limit, the oldest one is dismissed."""
    if len(sw_of(state).follow_ups) == MAX_FOLLOW_UPS:
        state = dismiss(context, state, sw_of(state).follow_ups[:1], _TOO_MANY)
    added = replace(follow_up, id=context.new_id())
    return with_sw(state, follow_ups=(*sw_of(state).follow_ups, added))


def with_result(state: Campaign, result: PendingResult) -> Campaign:
    """The campaign with a newer version of a result."""
    results = (result if each.id == result.id else each for each in sw_of(state).results)
    return with_sw(state, results=tuple(results))


def without_result(state: Campaign, result: PendingResult) -> Campaign:
    """The campaign without a result. The caller says in the history what became of it."""
    results = (each for each in sw_of(state).results if each.id != result.id)
    return with_sw(state, results=tuple(results))


def discard_result(context: Context, state: Campaign, result: PendingResult, why: str) -> Campaign:
    """End a result without applying it. `why` ends the words "Resultado de Ana descartado"."""
    _log_discarded(context, state, result, why)
    return without_result(state, result)


def without_misses(state: Campaign, owners: Collection[int]) -> Campaign:
    """The campaign in which the GM can no longer overrule some creatures' misses."""
    kept = (each for each in sw_of(state).results if not each.is_miss or each.owner not in owners)
    return with_sw(state, results=tuple(kept))


def without_follow_ups(context: Context, state: Campaign, ended: Iterable[FollowUp]) -> Campaign:
    """The campaign without some follow-ups, or the paused rolls that were to answer them."""
    ids = {follow_up.id for follow_up in ended}
    for roll in state.paused:
        if roll.draft.about in ids:
            state = rolling.abandon(context, state, roll)
    kept = (each for each in sw_of(state).follow_ups if each.id not in ids)
    return with_sw(state, follow_ups=tuple(kept))


def dismiss(
    context: Context, state: Campaign, unused: Collection[FollowUp], why: str = ""
) -> Campaign:
    """End follow-ups that nobody took, with a line for each creature that had any."""
    opening = f"Dispensado {why}" if why else "Dispensado"
    for actor in dict.fromkeys(follow_up.actor for follow_up in unused):
        labels = "; ".join(follow_up.label for follow_up in unused if follow_up.actor == actor)
        context.log(f"{sw_of(state).creature(actor).name} · {opening} ({labels})")
    return without_follow_ups(context, state, unused)


def end_turn_of(context: Context, state: Campaign, creatures: Collection[int]) -> Campaign:
    """End some creatures' misses and follow-ups. One whose dice are being rolled goes on."""
    being_rolled = {roll.draft.about for roll in state.paused}
    unused = [
        follow_up
        for follow_up in sw_of(state).follow_ups
        if follow_up.actor in creatures and follow_up.id not in being_rolled
    ]
    return dismiss(context, without_misses(state, creatures), unused, "na troca de turno")


def drop_all_about(context: Context, state: Campaign, removed: set[int]) -> Campaign:
    """End all that waits for some creatures that are leaving, or that waits to fall on them."""
    for result in sw_of(state).results:
        state = _without_targets(context, state, result, removed)
    follow_ups = tuple(_moved_on(each, removed) for each in sw_of(state).follow_ups)
    unused = [each for each in follow_ups if each.creatures() & removed]
    return dismiss(context, with_sw(state, follow_ups=follow_ups), unused, _SHEET_DELETED)


def _moved_on(follow_up: FollowUp, removed: set[int]) -> FollowUp:
    """A further attack outlives its target, and goes to the usual one."""
    if follow_up.kind == "next_attack" and follow_up.target in removed:
        return replace(follow_up, target=None)
    return follow_up


def _without_targets(
    context: Context, state: Campaign, result: PendingResult, removed: set[int]
) -> Campaign:
    kept = tuple(effect for effect in result.effects if effect.target not in removed)
    if result.owner in removed or not kept:
        return discard_result(context, state, result, _SHEET_DELETED)
    lost = tuple(effect for effect in result.effects if effect.target in removed)
    _log_discarded(context, state, replace(result, effects=lost), _SHEET_DELETED)
    return with_result(state, replace(result, effects=kept))


def _log_discarded(context: Context, state: Campaign, result: PendingResult, why: str) -> None:
    if not result.is_miss:
        title, effects = wording.result_title(state, result), wording.describe_result(state, result)
        context.log(f"{title} descartado {why} ({effects})")
