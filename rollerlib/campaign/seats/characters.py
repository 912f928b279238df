"""Keeps track of the characters that a player's seat has taken."""

from collections.abc import Collection
from dataclasses import replace

from rollerlib.campaign.game import Game, Games
from rollerlib.campaign.seats.seating import Character
from rollerlib.campaign.state import Campaign
from rollerlib.core.refusal import Refused


def all_characters(games: Games, state: Campaign) -> dict[int, tuple[Game, Character]]:
    """Every character that a player may take, with its game, by its id."""
    return {each.id: (game, each) for game in games for each in game.seating.characters(state)}


def character(games: Games, state: Campaign, character_id: int) -> tuple[Game, Character]:
    """A character that must be there, with its game."""
    if found := all_characters(games, state).get(character_id):
        return found
    raise Refused("Esse personagem não está mais na campanha.")


def _with_active(state: Campaign, game: Game, character_id: int) -> Campaign:
    """The campaign in which a game's chips use a character. The game in play stays as it is."""
    return state.with_seat(**{game.id: replace(getattr(state.seat, game.id), active=character_id)})


def with_taken(state: Campaign, game: Game, character_id: int) -> Campaign:
    """The campaign in which a character is this seat's, and the active one."""
    own = tuple(dict.fromkeys((*state.seat.characters, character_id)))
    played = tuple(dict.fromkeys((*state.played, character_id)))
    state = replace(state, played=played).with_seat(role="player", characters=own, game=game.id)
    return _with_active(state, game, character_id)


def without_taken(state: Campaign, given_back: Collection[int]) -> Campaign:
    """The campaign in which some characters have no player."""
    own = tuple(each for each in state.seat.characters if each not in given_back)
    played = tuple(each for each in state.played if each not in given_back)
    return replace(state, played=played).with_seat(characters=own)


def after_command(games: Games, before: Campaign, after: Campaign) -> Campaign:
    """A character that a player makes or brings is theirs, and one that is gone is nobody's."""
    if after.is_gm and not after.played:
        return after
    were_there, are_there = all_characters(games, before), all_characters(games, after)
    after = without_taken(after, [each for each in after.played if each not in are_there])
    for character_id, (game, _) in are_there.items():
        if not after.is_gm and character_id not in were_there:
            after = with_taken(after, game, character_id)
    return _with_own_active(games, after)


def caught_up(games: Games, state: Campaign) -> Campaign:
    """A seat brought up to date with what other seats have done to the table.

    If one of them ended the roll that this seat has open, that roll is now its latest.
    """
    for roll in state.ended:
        if roll.id == state.seat.open_roll:
            state = state.with_seat(last=roll, open_roll=0)
    return _with_own_active(games, state)


def _with_own_active(games: Games, state: Campaign) -> Campaign:
    """A player's active character is one of their own, or nobody if they have none in that game."""
    if state.is_gm:
        return state
    for game in games:
        if not game.seating.character_parcel:
            continue
        own = [each.id for each in game.seating.characters(state) if state.controls(each.id)]
        if getattr(state.seat, game.id).active not in own:
            state = _with_active(state, game, next(iter(own), 0))
    return state
