"""Keeps the results and the avanços that wait. None of them goes without a line in the history."""

from collections.abc import Callable
from typing import Literal

from rollerlib.campaign import applied, rolling
from rollerlib.campaign.commands import Context
from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted
from rollerlib.games.outline.state import (
    MAX_GAINS,
    MAX_PENDING,
    Gain,
    Pending,
    all_pending,
    board_of,
    outline_of,
    seat_of,
    with_outline,
    with_outline_seat,
)

Part = Literal["efeito", "consequencia"]
PARTS: tuple[Part, ...] = ("efeito", "consequencia")

NOBODY = "Sem personagem"

_LEFT_TO_THE_STORY = "ficou por conta da história"
_TOO_MANY = "saiu da espera, que está cheia"


def owner_name(state: Campaign, pending: Pending) -> str:
    """The name of a result's owner, or nothing if the result is nobody's."""
    return outline_of(state).hero(pending.hero).name if pending.hero else ""


def describe_gain(gain: Gain) -> str:
    """What an avanço gives, as in "+1 PA · +2 em atributo"."""
    return dotted(
        f"+{gain.pa} PA" if gain.pa else "", f"+{gain.points} em atributo" if gain.points else ""
    )


def key_of(result_id: int, part: Part) -> int:
    """The key that marks a part of a result as applied. It is the same on every phone."""
    return fingerprint("outline", result_id, part)


def find(state: Campaign, pending_id: int) -> Pending | None:
    """The pending result with an id, if it still waits."""
    return next((each for each in all_pending(state) if each.id == pending_id), None)


def consequence(state: Campaign, pending_id: int) -> Pending:
    """The pending result with an id. Refuses if its consequence no longer waits."""
    pending = find(state, pending_id)
    if pending is None or not pending.consequencia:
        raise Refused("Essa consequência já foi resolvida.")
    return pending


def add(context: Context, state: Campaign, pending: Pending) -> Campaign:
    """Keep a new result. One that is nobody's takes the place of the example before it."""
    if pending.hero:
        return _add_for_hero(context, state, pending)
    if old := seat_of(state).example:
        # A reader who is only trying the text's examples has nowhere to place them.
        if outline_of(state).heroes or board_of(state):
            context.log(_ending(state, old, _LEFT_TO_THE_STORY), kind="routine")
        state = end_rolls(context, state, lambda draft: draft.about == old.id)
    return with_outline_seat(state, example=None if pending.is_placed else pending)


def update(context: Context, state: Campaign, pending: Pending) -> Campaign:
    """Keep what is left of a result. An example that has been given an owner leaves the seat."""
    state = _remember_ended_parts(state, pending)
    example = seat_of(state).example
    if example is None or example.id != pending.id:
        kept = (pending if each.id == pending.id else each for each in outline_of(state).pending)
        return with_outline(state, pending=tuple(each for each in kept if not each.is_placed))
    if not pending.consequencia or not pending.resistible:
        state = end_rolls(context, state, lambda draft: draft.about == example.id)
    return add(context, with_outline_seat(state, example=None), pending)


def leave_effects_to_the_story(context: Context, state: Campaign, hero_id: int) -> Campaign:
    """End a character's bare effects if the GM keeps no clocks, since they would only pile up."""
    if not state.is_gm or board_of(state):
        return state
    kept = []
    for pending in outline_of(state).pending:
        if pending.hero == hero_id and not pending.consequencia:
            context.log(_ending(state, pending, _LEFT_TO_THE_STORY), kind="routine")
        else:
            kept.append(pending)
    return with_outline(state, pending=tuple(kept))


def add_gain(context: Context, state: Campaign, gain: Gain) -> Campaign:
    """Keep a new avanço. At the limit, the oldest one goes."""
    gains = (*outline_of(state).gains, gain)
    for oldest in gains[:-MAX_GAINS]:
        context.log(gain_ending(state, oldest, _TOO_MANY))
    return with_outline(state, gains=gains[-MAX_GAINS:])


def gain_ending(state: Campaign, gain: Gain, how: str) -> str:
    """The history's line for an avanço that never reached its sheet."""
    return dotted(outline_of(state).hero(gain.hero).name, "Avanço", describe_gain(gain), how)


def drop_all_of(context: Context, state: Campaign, hero_id: int) -> Campaign:
    """End all that waits for a character who is leaving the campaign."""
    outline, how = outline_of(state), "saiu com a ficha"
    for pending in outline.pending:
        if pending.hero == hero_id:
            context.log(_ending(state, pending, how))
    for gain in outline.gains:
        if gain.hero == hero_id:
            context.log(gain_ending(state, gain, how))
    state = with_outline(
        state,
        pending=tuple(each for each in outline.pending if each.hero != hero_id),
        gains=tuple(each for each in outline.gains if each.hero != hero_id),
    )
    return rolling.drop_rolls_of(context, state, {hero_id})


def end_rolls(context: Context, state: Campaign, is_over: Callable[[Draft], bool]) -> Campaign:
    """Give up the paused rolls whose numbers came from something in the seat that has changed.

    Only numbers from the shared part are kept for a paused roll, so these rolls cannot go on.
    """
    for roll in state.paused:
        if is_over(roll.draft):
            state = rolling.abandon(context, state, roll)
    return state


def _remember_ended_parts(state: Campaign, left: Pending) -> Campaign:
    """Mark what has just stopped waiting as applied, since a link to it may be opened here."""
    before = find(state, left.id)
    for part in PARTS:
        has_ended = before and getattr(before, part) and not getattr(left, part)
        key = key_of(left.id, part)
        if has_ended and not applied.was_applied(state, key):
            state = applied.mark_applied(state, key)
    return state


def _add_for_hero(context: Context, state: Campaign, pending: Pending) -> Campaign:
    if pending.is_placed:
        return state
    results = (*outline_of(state).pending, pending)
    for oldest in results[:-MAX_PENDING]:
        context.log(_ending(state, oldest, _TOO_MANY))
    return with_outline(state, pending=results[-MAX_PENDING:])


def _ending(state: Campaign, pending: Pending, how: str) -> str:
    return dotted(
        owner_name(state, pending) or NOBODY,
        f"Efeito {pending.efeito}" if pending.efeito else "",
        f"Consequência {pending.consequencia}" if pending.consequencia else "",
        how,
    )
