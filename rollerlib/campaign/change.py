"""Applies one command to a campaign."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rollerlib.campaign import formats, settings
from rollerlib.campaign.commands import Message, Turn, obey
from rollerlib.campaign.state import SWITCHES, Campaign
from rollerlib.core.play import Draw
from rollerlib.core.refusal import Refused


def apply(
    state: Campaign, message: Message, draw: Draw, replay: Iterable[tuple[int, int]] = ()
) -> tuple[Campaign, dict[str, Any], Turn]:
    """The campaign afterwards, its save, and what happened. A refusal changes nothing."""
    turn = Turn(state.next_id, draw, replay)
    after = obey(turn, state, message)
    # A stale button that finds nothing to do does not count as playing its game.
    if state == (after if turn.label else replace(after, game=state.game)):
        return state, formats.dump(state), turn
    if after.switches == state.switches:
        notes = [turn.log(note) for note in _switches_at_work(state, after, message, turn, draw)]
        after = after.noting(*notes) if after.last != state.last else after
    after = replace(after, next_id=turn.next_id)
    save = formats.dump(after)
    try:
        # Whatever is saved must open again.
        formats.load(save)
    except formats.Unreadable as problem:
        raise Refused(
            f"Isso passaria de um limite da campanha. {problem.message.partition(': ')[2]}"
        ) from None
    return after, save, turn


def _switches_at_work(
    state: Campaign, after: Campaign, message: Message, turn: Turn, draw: Draw
) -> list[str]:
    """The changed switches without which the same command and faces would have ended otherwise."""
    notes = []
    for ruling, key in state.switches.items():
        which = SWITCHES[ruling]
        ours = settings.with_switch(state, which, which.default)
        try:
            other = obey(Turn(state.next_id, draw, turn.drawn), ours, message)
        except Refused:
            other = None
        if other != settings.with_switch(after, which, which.default) and after.paused is None:
            notes.append(settings.describe(which, key))
    return notes
