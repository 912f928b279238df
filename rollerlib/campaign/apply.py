"""Applies one command to a campaign."""

from functools import cache, partial

from rollerlib import protocol
from rollerlib.campaign import formats, paused, rolling, secret_notes, settings
from rollerlib.campaign.commands import Command, Context, commands_in
from rollerlib.campaign.game import Games
from rollerlib.campaign.scenes import commands as scene_commands
from rollerlib.campaign.scenes import written
from rollerlib.campaign.seats import characters, requests, rights, taking
from rollerlib.campaign.sharing import receiving
from rollerlib.campaign.state import Campaign
from rollerlib.core.refusal import Refused


@cache
def all_commands(games: Games) -> dict[str, Command[...]]:
    """The commands of every campaign and those of each game, by name."""
    shared = commands_in(
        rolling, settings, secret_notes, scene_commands, written, receiving, taking, requests
    )
    of_games = (each for game in games for each in game.commands)
    return {each.name: each for each in (*shared, *of_games)}


def apply(
    context: Context, state: Campaign, message: protocol.Command
) -> tuple[Campaign, protocol.Save]:
    """The campaign after a command, and its save. A refusal changes nothing."""
    after = _run(context, state, message)
    if _is_unchanged(context, state, after):
        return state, formats.dump(state)
    if after.switches == state.switches:
        notes = _switches_that_mattered(context, state, after, message)
        for note in notes:
            context.log(note)
        if after.last != state.last:
            after = after.with_notes(*notes)
    after = paused.keep_starting_numbers(context.games, state, after)
    save = formats.dump(after)
    try:
        # Whatever is saved must open again.
        formats.load(context.games, save)
    except formats.Unreadable as problem:
        raise Refused(f"Isso passaria de um limite da campanha. {problem.fault}") from None
    return after, save


def _run(context: Context, state: Campaign, message: protocol.Command) -> Campaign:
    command = all_commands(context.games).get(str(message.get("do")))
    if command is None:
        raise Refused("Este botão é de outra versão do site. Recarregue a página.")
    check_right = partial(rights.check_command, context.games, state, message)
    after = command.run_message(context, state, message, check_right)
    after = characters.after_command(context.games, state, after)
    game = context.games.of_rule(after.seat.game)
    return game.after_command(context, after) if game and context.undo_label else after


def _is_unchanged(context: Context, before: Campaign, after: Campaign) -> bool:
    if context.undo_label:
        return after == before
    # A stale button that finds nothing to do does not count as playing its game.
    return after.with_seat(game=before.seat.game) == before


def _switches_that_mattered(
    context: Context, before: Campaign, after: Campaign, message: protocol.Command
) -> list[str]:
    """The changed switches without which the same command and faces would have ended otherwise."""
    if context.paused_roll:
        return []
    notes = []
    for ruling, key in before.switches.items():
        switch = context.games.switches[ruling]
        by_default = settings.with_switch(before, switch, switch.default)
        try:
            other_ending = _run(context.again(), by_default, message)
        except Refused:
            other_ending = None
        if other_ending != settings.with_switch(after, switch, switch.default):
            notes.append(settings.describe(switch, key))
    return notes
