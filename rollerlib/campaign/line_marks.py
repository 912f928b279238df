"""Marks each line that a command wrote with its game, its characters and how notable it is."""

from collections.abc import Sequence
from typing import cast

from rollerlib.campaign import paused
from rollerlib.campaign.commands import Context
from rollerlib.campaign.game import Game, Games
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.story import Character, Event
from rollerlib.core.jsonable import jsonable
from rollerlib.protocol import LineMarks, StoryEvent


def mark_lines(
    context: Context, command_name: str, before: Campaign, after: Campaign
) -> list[LineMarks]:
    """The marks of each of the context's lines, in order."""
    marks = [LineMarks(kind=context.line_kinds[place]) for place in range(len(context.lines))]
    game = _game_of(context.games, command_name, before, after)
    if game is None or not marks:
        return marks
    # A line may name somebody who has just arrived, left or changed name.
    characters = (*game.story.characters(before), *game.story.characters(after))
    for line, mark in zip(context.lines, marks, strict=True):
        mark["game"] = game.id
        if who := _named_in(line, characters):
            mark["who"] = who
    for event in game.story.events(before, after):
        mark = marks[_place_of(context, event)]
        mark.setdefault("events", []).append(cast("StoryEvent", jsonable(event)))
        if mark["kind"] == "routine":
            mark["kind"] = "note"
    return marks


def _game_of(games: Games, command_name: str, before: Campaign, after: Campaign) -> Game | None:
    """The command's own game, or else that of the roll it ended, or of whatever it changed."""
    if game := games.of_rule(command_name):
        return game
    if after.last and (before.last is None or after.last.id != before.last.id):
        return games.of_rule(after.last.rule)
    for roll in before.paused:
        if roll not in after.paused:
            return games.of_rule(paused.game_of(games, roll))
    for ruling, _ in before.switches.items() ^ after.switches.items():
        return games.of_rule(games.switches[ruling].rule)
    for game in games:
        if game.state and before.part(game.state) != after.part(game.state):
            return game
        if game.seat and before.seat_part(game.seat) != after.seat_part(game.seat):
            return game
    return None


def _named_in(line: str, characters: Sequence[Character]) -> list[int]:
    """The ids of those whom a line names. "Ana Maria" does not name Ana, nor "Zumbi 12" Zumbi 1."""
    names = {each.name for each in characters if each.name and each.name in line}
    found = set()
    for name in sorted(names, key=len, reverse=True):
        start = line.find(name)
        while start >= 0:
            end = start + len(name)
            if not line[start - 1 : start].isalnum() and not line[end : end + 1].isalnum():
                found.add(name)
                line = line[:start] + "\0" * len(name) + line[end:]
            start = line.find(name, start + 1)
    return list(dict.fromkeys(each.id for each in characters if each.name in found))


def _place_of(context: Context, event: Event) -> int:
    """The line that carries an event: the last that names its subject, or else the first.

    A private line carries one only if the command wrote no other.
    """
    places = range(len(context.lines))
    public = [place for place in places if place not in context.private_lines]
    naming = [place for place in public if event.about and event.name in context.lines[place]]
    if naming:
        return naming[-1]
    return public[0] if public else 0
