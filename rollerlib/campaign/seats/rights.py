"""What a seat may do. The GM may do everything, and a player what is their characters'.

Both the refusals and `views/for_player.py` follow from this file, and from each game's `Seating`.
"""

from functools import cache

from rollerlib import protocol
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.game import Games
from rollerlib.campaign.seats.seating import Arguments, Right, anybody, granting, only_the_gm
from rollerlib.campaign.state import Campaign
from rollerlib.core.refusal import Refused

ONLY_THE_GM = "Só o mestre pode fazer isso."
NOT_YOURS = "Isso é com o mestre, ou com quem joga com esse personagem."
NOT_YOUR_ROLL = "Essa rolagem é de um personagem que não é seu."


def _roller(state: Campaign, arguments: Arguments) -> bool:
    actor = state.paused_roll(arguments["roll"]).draft.actor
    return not actor or state.controls(actor)


def _chooser(state: Campaign, arguments: Arguments) -> bool:
    awaited = state.paused_roll(arguments["roll"]).awaited
    return not awaited or state.controls(awaited)


def _roller_or_chooser(state: Campaign, arguments: Arguments) -> bool:
    return _roller(state, arguments) or _chooser(state, arguments)


_SHARED: dict[str, Right] = {
    # `roll.start` checks its roll once that is bound, and `share.accept` its parcel once read.
    **granting(anybody, "roll.start", "share.accept"),
    **granting(anybody, "seat.take", "seat.give_back", "seat.watch", "seat.take_gm_role"),
    **granting(_chooser, "roll.answer", "roll.react"),
    **granting(_roller, "roll.restart", "roll.cancel"),
    "roll.open": _roller_or_chooser,
    **granting(
        only_the_gm,
        *("campaign.rename", "campaign.set_switch", "secret_note.write"),
        *("request.make", "request.withdraw"),
        *("scene.create", "scene.duplicate", "scene.rename", "scene.write_note", "scene.delete"),
        *("scene.hold_back", "scene.remove_part", "scene.keep_written"),
        *("scene.play", "scene.play_written", "scene.bring_in", "scene.end"),
    ),
}


@cache
def command_rights(games: Games) -> dict[str, Right]:
    """Who may send each command, by its name."""
    rights = dict(_SHARED)
    for game in games:
        rights |= game.seating.commands
    return rights


def check_command(games: Games, state: Campaign, message: protocol.Command) -> None:
    """Refuse a command that is not this seat's. One that nobody classified is the GM's."""
    right = command_rights(games).get(message["do"], only_the_gm)
    if not state.is_gm and not right(state, message):
        raise Refused(ONLY_THE_GM if right is only_the_gm else NOT_YOURS)


def may_send(games: Games, state: Campaign, message: protocol.Command) -> bool:
    """Whether a command is this seat's."""
    try:
        check_command(games, state, message)
    except Refused:
        return False
    return True


def may_open(games: Games, state: Campaign, address: str) -> bool:
    """Whether a panel is this seat's. Every seat may open those that the games share."""
    name, _, about = address.partition(":")
    game = games.of_rule(name)
    if state.is_gm or game is None:
        return True
    right = game.seating.panels.get(name.partition(".")[2], only_the_gm)
    try:
        return right(state, {"about": int(about or 0)})
    except Refused:
        return False


def may_start(state: Campaign, draft: protocol.Draft) -> bool:
    """Whether all whom a button's draft names as rolling or paying are this seat's."""
    named = (draft.get("actor", 0), *draft.get("helpers", ()))
    return all(state.controls(each) for each in named if each)


def may_roll(games: Games, state: Campaign, bound: Bound) -> bool:
    """Whether all who act in a roll, or pay for it, are this seat's."""
    if state.is_gm:
        return True
    game = games.of_rule(bound.roll.RULE)
    others = game.seating.other_rollers(bound) if game else []
    taking_part = (bound.draft.actor, *bound.draft.helpers, *others)
    return all(state.controls(each) for each in taking_part if each)
