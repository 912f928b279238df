"""The commands that roll: at once, face by face from physical dice, or across a choice."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rollerlib.campaign import paused
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.game import Games
from rollerlib.campaign.seats import requests, rights
from rollerlib.campaign.seats.seating import Reaction
from rollerlib.campaign.state import (
    MAX_ENDED,
    MAX_PAUSED,
    Campaign,
    Draft,
    LastRoll,
    PausedRoll,
    Tape,
)
from rollerlib.core.codec import Id
from rollerlib.core.play import Paused, Play
from rollerlib.core.refusal import Refused
from rollerlib.core.table import FATE_DIE, Choice, Dice, Step
from rollerlib.core.words import dotted

_MAX_LISTED_DICE = 40


@command("roll.start")
def roll(context: Context, state: Campaign, draft: Draft, physical: bool = False) -> Campaign:
    """Start a roll. A character's paused roll goes on waiting, while one that is nobody's ends."""
    bound = context.bind(state, draft)
    if not rights.may_roll(context.games, state, bound):
        raise Refused(rights.NOT_YOUR_ROLL)
    if state.open_roll and not state.open_roll.draft.actor:
        state = abandon(context, state, state.open_roll)
    return _begin(context, state, bound, physical=physical)


@command("roll.answer")
def answer(context: Context, state: Campaign, roll: Id, at: int, value: int | str) -> Campaign:
    """Give a paused roll a face or a choice, if its tape is still `at` entries long."""
    waiting = state.paused_roll(roll)
    if at != len(waiting.tape) or waiting.awaits_reaction:
        raise Refused("Essa rolagem já seguiu adiante.")
    if waiting.is_outdated:
        raise Refused("A regra desta rolagem foi corrigida. Recomece ou cancele.")
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
        value = int(value)
    bound = context.bind(paused.as_it_began(state, waiting), waiting.draft)
    return _play_on(context, state, bound, replace(waiting, tape=(*waiting.tape, value)))


@command("roll.react")
def react(context: Context, state: Campaign, roll: Id, reacts: bool) -> Campaign:
    """Say whether a roll's target reacts to it, and throw its dice."""
    waiting = state.paused_roll(roll)
    if not waiting.awaits_reaction:
        raise Refused("Essa rolagem já seguiu adiante.")
    began = paused.as_it_began(state, waiting)
    bound = context.bind(began, waiting.draft)
    if reacts:
        reaction = reaction_to(context.games, began, bound)
        if reaction is None or reaction.refusal:
            raise Refused(reaction.refusal if reaction else "Não dá mais para reagir.")
        bound = context.bind(began, reaction.draft)
    going_on = replace(waiting, draft=bound.draft, awaits_reaction=False)
    return _play_on(context, state, bound, going_on)


def reaction_to(games: Games, state: Campaign, bound: Bound) -> Reaction | None:
    """What a roll's target could do about it before its dice."""
    game = games.of_rule(bound.roll.RULE)
    return game.seating.reaction(state, bound) if game else None


@command("roll.open")
def open_roll(context: Context, state: Campaign, roll: Id) -> Campaign:
    """Show a paused roll on this device, to go on with it."""
    title = paused.title_of(context.games, state, state.paused_roll(roll))
    context.set_undo_label(f"Volta a {title}")
    return state.with_seat(open_roll=roll)


@command("roll.restart")
def restart(context: Context, state: Campaign, roll: Id) -> Campaign:
    """Give a paused roll up, and start it again with the sheets as they now are."""
    old = state.paused_roll(roll)
    state = abandon(context, state, old)
    return _begin(context, state, context.bind(state, old.draft), physical=old.physical)


@command("roll.cancel")
def cancel(context: Context, state: Campaign, roll: Id) -> Campaign:
    """Give a paused roll up."""
    context.set_undo_label("Rolagem cancelada")
    return abandon(context, state, state.paused_roll(roll))


def drop_rolls_of(context: Context, state: Campaign, characters: Collection[int]) -> Campaign:
    """End the paused and the requested rolls of characters who are leaving the campaign."""
    state = requests.drop_those_of(context, state, characters)
    for each in state.paused:
        if each.draft.actor in characters:
            state = abandon(context, state, each)
    return state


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
    verdict = "" if last.verdict == last.title else last.verdict
    return dotted(last.title, _faces(last.steps), verdict, last.detail)


def _begin(context: Context, state: Campaign, bound: Bound, *, physical: bool) -> Campaign:
    """Give a roll its id, and play it from its first die, unless a player may react to it first."""
    requests.check_waiting(state, bound.draft)
    started = PausedRoll(context.new_id(), bound.draft, physical=physical, title=bound.title)
    reaction = reaction_to(context.games, state, bound) if state.seat.is_live else None
    if reaction is None or reaction.refusal or reaction.who not in state.played:
        return _play_on(context, state, bound, started)
    # A roll that could not be played is refused now, and not on the other player's phone.
    with suppress(Paused):
        replay(bound, Play(()))
    context.set_undo_label(bound.title)
    context.paused_roll = bound
    return _pause(context, state, replace(started, chooser=reaction.who, awaits_reaction=True))


def _play_on(context: Context, state: Campaign, bound: Bound, roll: PausedRoll) -> Campaign:
    """Play a roll as far as it goes. Its game settles it once the last die is read."""
    table = Play(roll.tape, None if roll.physical else context.draw)
    game = context.games.of_rule(bound.roll.RULE)
    try:
        result = replay(bound, table)
    except Paused as pause:
        context.set_undo_label(dotted(bound.title, _faces(table.steps, table.unread)))
        context.paused_roll = bound
        chooser = 0
        if game and isinstance(pause.need, Choice):
            chooser = game.seating.chooser(bound, table.tape, pause.need)
        if chooser == bound.draft.actor:
            chooser = 0
        return _pause(context, state, replace(roll, tape=table.tape, chooser=chooser))
    ended = _finish(context, state, bound, roll, table, result)
    was_paused = any(each.id == roll.id for each in state.paused)
    if not was_paused or not state.seat.is_live or not bound.draft.actor:
        return ended
    assert ended.last is not None
    return replace(ended, ended=(*ended.ended, ended.last)[-MAX_ENDED:])


def _finish(
    context: Context, state: Campaign, bound: Bound, roll: PausedRoll, table: Play, result: Any
) -> Campaign:
    """Record a roll whose last die has been read, and have its game settle it."""
    game = context.games.of_rule(bound.roll.RULE)
    if game:
        game.check_due(state, bound.draft)
    state = requests.without_answered(state, bound.draft)
    verdict = bound.roll.verdict(result)
    if bound.not_counted:
        verdict = replace(verdict, detail=f"Não conta: {bound.not_counted}", tone="plain")
    last = LastRoll(
        id=roll.id,
        draft=bound.draft.for_another_roll(),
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
    context.log(dotted(summary(last), "dados físicos" if roll.physical else ""), kind="roll")
    state = paused.without(state, roll).with_seat(last=last, open_roll=0)
    if game is None or bound.not_counted:
        return state
    for warning in bound.warnings:
        state = state.with_notes(context.log(f"Com licença do mestre: {warning}"))
    return game.settle(context, state, bound, result)


def _pause(context: Context, state: Campaign, roll: PausedRoll) -> Campaign:
    by_id = {each.id: each for each in (*state.paused, roll)}
    state = replace(state, paused=tuple(by_id.values())).with_seat(open_roll=roll.id)
    if len(state.paused) > MAX_PAUSED:
        return abandon(context, state, state.paused[0])
    return state


def abandon(context: Context, state: Campaign, roll: PausedRoll) -> Campaign:
    """Give a paused roll up. It stays in the history, with the faces that it had."""
    name = paused.title_of(context.games, state, roll) if roll.draft.actor else roll.draft.text
    context.log(dotted(f"Rolagem abandonada: {name}", faces_so_far(context.games, roll)))
    return paused.without(state, roll)


def faces_so_far(games: Games, roll: PausedRoll) -> str:
    """A paused roll's faces. Only playing it again tells which are a Fate die's −, 0 and +."""
    table = Play(roll.tape)
    if not paused.game_of(games, roll):
        with suppress(Paused, Refused):
            games.parse(roll.draft.text).play(table)
    thrown = (*(die for step in table.steps for die in step.dice), *table.unread)
    if any(each.die == FATE_DIE for each in thrown):
        return _listing(thrown)
    return tape_faces(roll.tape)


def tape_faces(tape: Tape) -> str:
    """The faces of a tape, as in "[6, 2]", or nothing if it has none."""
    faces = ", ".join(str(face) for face in tape if isinstance(face, int))
    return f"[{faces}]" if faces else ""


def _faces(steps: tuple[Step, ...], unread: Dice = ()) -> str:
    handfuls = (*(step.dice for step in steps), unread)
    return " ".join(_listing(dice) for dice in handfuls if dice)


def _listing(dice: Dice) -> str:
    shown = ", ".join(die.written for die in dice[:_MAX_LISTED_DICE])
    return f"[{shown}…]" if len(dice) > _MAX_LISTED_DICE else f"[{shown}]"
