"""The commands that roll: at once, face by face from physical dice, or across a choice."""

from dataclasses import replace
from typing import Any

from rollerlib import language
from rollerlib.campaign import games
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Command, Turn
from rollerlib.campaign.state import Campaign, Draft, LastRoll, PausedRoll
from rollerlib.core.play import Paused, Play
from rollerlib.core.refusal import Refused
from rollerlib.core.table import Dice, Step
from rollerlib.core.words import dotted

_MOST_LISTED = 40


def title(bound: Bound) -> str:
    """Who rolls what."""
    return dotted(bound.who, bound.roll.title())


def summary(last: LastRoll) -> str:
    """A roll as one line of plain text."""
    return dotted(last.title, _faces(last.steps), last.verdict, last.detail)


def _faces(steps: tuple[Step, ...], unread: Dice = ()) -> str:
    def listing(dice: Dice) -> str:
        shown = ["+".join(map(str, die.faces)) for die in dice[:_MOST_LISTED]]
        return f"[{', '.join(shown)}{'…' * (len(dice) > _MOST_LISTED)}]"

    return " ".join(listing(dice) for dice in (*(step.dice for step in steps), unread) if dice)


def replay(bound: Bound, table: Play) -> Any:
    """Play a roll that nothing forbids. Raises `Paused`."""
    if bound.refusal:
        raise Refused(bound.refusal)
    language.ready(bound.roll)
    result = bound.roll.play(table)
    table.finish()
    return result


def _go_on(turn: Turn, state: Campaign, paused: PausedRoll) -> Campaign:
    bound = games.bind(state, paused.draft)
    table = Play(paused.tape, None if paused.physical else turn.draw)
    try:
        result = replay(bound, table)
    except Paused:
        turn.quietly(dotted(title(bound), _faces(table.steps, table.unread)))
        return replace(state, paused=PausedRoll(bound.draft, table.tape, paused.physical))
    verdict = bound.roll.verdict(result)
    last = LastRoll(
        id=turn.new_id(),
        draft=bound.draft,
        title=title(bound),
        reading=bound.roll.reading(),
        rule=bound.roll.RULE,
        outcome=verdict.outcome,
        verdict=verdict.title,
        detail=verdict.detail,
        tone=verdict.tone,
        steps=(*bound.origins, *table.steps),
        tape=table.tape,
    )
    turn.quietly(last.title)
    turn.log(dotted(summary(last), "dados físicos" * paused.physical))
    return bound.settle(turn, replace(state, last=last, paused=None), result)


def _abandon(turn: Turn, state: Campaign) -> Campaign:
    """Dice that the site rolled and a player walked away from stay on the record."""
    if state.paused and not state.paused.physical:
        faces = ", ".join(str(face) for face in state.paused.tape if isinstance(face, int))
        turn.log(f"Rolagem abandonada: {state.paused.draft.text} · [{faces}]")
    return replace(state, paused=None)


@Command
def roll(turn: Turn, state: Campaign, draft: Draft, physical: bool = False) -> Campaign:
    """Start a roll."""
    return _go_on(turn, _abandon(turn, state), PausedRoll(draft, (), physical))


@Command
def answer(turn: Turn, state: Campaign, value: int | str, at: int | None = None) -> Campaign:
    """Give the paused roll a face or a choice. With `at`, only if its tape is still that long."""
    paused = state.paused
    if paused is None or at not in {None, len(paused.tape)}:
        raise Refused("Essa rolagem já seguiu adiante.")
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
        value = int(value)
    return _go_on(turn, state, replace(paused, tape=(*paused.tape, value)))


@Command
def cancel(turn: Turn, state: Campaign) -> Campaign:
    """Give up the paused roll."""
    turn.quietly("Rolagem cancelada")
    return _abandon(turn, state)
