"""A paused roll keeps the numbers that it began with, whatever happens to the sheets meanwhile."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.game import Games
from rollerlib.campaign.state import Campaign, PausedRoll, RollStart
from rollerlib.core.refusal import Refused


def game_of(games: Games, roll: PausedRoll) -> str:
    """The id of a paused roll's game, or nothing for plain dice and for a text that is no roll."""
    try:
        game = games.of_rule(games.parse(roll.draft.text).RULE)
    except Refused:
        return ""
    return game.id if game else ""


def start_of(state: Campaign, roll: PausedRoll) -> RollStart | None:
    """What a roll began with, if the campaign has changed its numbers since."""
    return next((start for start in state.starts if start.roll == roll.id), None)


def as_it_began(state: Campaign, roll: PausedRoll) -> Campaign:
    """The campaign that a paused roll is bound to."""
    start = start_of(state, roll)
    if start is None:
        return state
    kept = {name: part for name, part in vars(start).items() if name != "roll" and part is not None}
    return replace(state, **kept)


def title_of(games: Games, state: Campaign, roll: PausedRoll) -> str:
    """A paused roll's title. Format 1 saved none, so such a roll is bound to find its title."""
    if roll.title:
        return roll.title
    try:
        return games.bind(as_it_began(state, roll), roll.draft).title
    except Refused:
        return roll.draft.text


def without(state: Campaign, roll: PausedRoll) -> Campaign:
    """The campaign without a paused roll, or what it began with."""
    state = replace(
        state,
        paused=tuple(each for each in state.paused if each.id != roll.id),
        starts=tuple(start for start in state.starts if start.roll != roll.id),
    )
    return state.with_seat(open_roll=0) if state.seat.open_roll == roll.id else state


def keep_starting_numbers(games: Games, before: Campaign, after: Campaign) -> Campaign:
    """After a change, keep the old sheets for each paused roll that would now bind differently."""
    still_paused = {roll.id for roll in after.paused}
    rolls = [roll for roll in before.paused if roll.id in still_paused]
    starts = [_start_to_keep(games, before, after, roll) for roll in rolls]
    return replace(after, starts=tuple(start for start in starts if start))


def _start_to_keep(
    games: Games, before: Campaign, after: Campaign, roll: PausedRoll
) -> RollStart | None:
    game = game_of(games, roll)
    part = getattr(before, game, None)
    if before.switches == after.switches and part == getattr(after, game, None):
        return start_of(before, roll)
    began = as_it_began(before, roll)
    if _numbers(games, began, roll) == _numbers(games, after, roll):
        return None
    parts: dict[str, Any] = {game: getattr(began, game).for_paused_roll()} if part else {}
    return games.start_type(roll.id, began.switches, **parts)


def _numbers(games: Games, state: Campaign, roll: PausedRoll) -> object:
    """All that a roll takes from a campaign."""
    try:
        bound = games.bind(state, roll.draft)
    except Refused:
        return None
    return bound.roll, bound.refusal
