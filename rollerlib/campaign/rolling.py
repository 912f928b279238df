"""The commands that roll: at once, face by face from physical dice, or across a choice."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign, Draft, LastRoll, PausedRoll, Tape
from rollerlib.core.play import Paused, Play
from rollerlib.core.refusal import Refused
from rollerlib.core.table import Dice, Step
from rollerlib.core.words import dotted

_MAX_LISTED_DICE = 40


@command("roll.start")
def roll(context: Context, state: Campaign, draft: Draft, physical: bool = False) -> Campaign:
    """Start a roll, in place of any that is paused."""
    bound = context.bind(state, draft)
    return _play_on(context, _abandon_paused(context, state), bound, (), physical=physical)


@command("roll.answer")
def answer(context: Context, state: Campaign, value: int | str, at: int | None = None) -> Campaign:
    """Give the paused roll a face or a choice. With `at`, the tape must still be that long."""
    paused = state.paused
    if paused is None or at not in {None, len(paused.tape)}:
        raise Refused("Essa rolagem já seguiu adiante.")
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
        value = int(value)
    bound = context.bind(state, paused.draft)
    return _play_on(context, state, bound, (*paused.tape, value), physical=paused.physical)


@command("roll.cancel")
def cancel(context: Context, state: Campaign) -> Campaign:
    """Give up the paused roll."""
    context.set_undo_label("Rolagem cancelada")
    return _abandon_paused(context, state)


def replay(bound: Bound, table: Play) -> Any:
    """Play a roll that nothing forbids, and give its result. This raises `Paused` midway."""
    if bound.refusal:
        raise Refused(bound.refusal)
    bound.roll.require_ready()
    result = bound.roll.play(table)
    table.finish()
    return result


def summary(last: LastRoll) -> str:
    """A finished roll as one line of plain text."""
    return dotted(last.title, _faces(last.steps), last.verdict, last.detail)


def _play_on(
    context: Context, state: Campaign, bound: Bound, tape: Tape, *, physical: bool
) -> Campaign:
    """Play a roll as far as it goes. Its game settles it once the last die is read."""
    table = Play(tape, None if physical else context.draw)
    try:
        result = replay(bound, table)
    except Paused:
        context.set_undo_label(dotted(bound.title, _faces(table.steps, table.unread)))
        context.paused_roll = bound
        return replace(state, paused=PausedRoll(bound.draft, table.tape, physical))
    verdict = bound.roll.verdict(result)
    last = LastRoll(
        id=context.new_id(),
        draft=bound.draft,
        title=bound.title,
        reading=bound.roll.reading(),
        rule=bound.roll.RULE,
        outcome=verdict.outcome,
        verdict=verdict.title,
        detail=verdict.detail,
        tone=verdict.tone,
        steps=(*bound.origins, *table.steps),
        tape=table.tape,
    )
    context.set_undo_label(last.title)
    context.log(dotted(summary(last), "dados físicos" if physical else ""))
    state = replace(state, last=last, paused=None)
    if game := context.games.of_rule(bound.roll.RULE):
        return game.settle(context, state, bound, result)
    return state


def _abandon_paused(context: Context, state: Campaign) -> Campaign:
    """Dice that the site rolled, and that a player walked away from, stay in the history."""
    if state.paused and not state.paused.physical:
        faces = ", ".join(str(face) for face in state.paused.tape if isinstance(face, int))
        context.log(f"Rolagem abandonada: {state.paused.draft.text} · [{faces}]")
    return replace(state, paused=None)


def _faces(steps: tuple[Step, ...], unread: Dice = ()) -> str:
    handfuls = (*(step.dice for step in steps), unread)
    return " ".join(_listing(dice) for dice in handfuls if dice)


def _listing(dice: Dice) -> str:
    shown = ", ".join("+".join(map(str, die.faces)) for die in dice[:_MAX_LISTED_DICE])
    return f"[{shown}…]" if len(dice) > _MAX_LISTED_DICE else f"[{shown}]"
