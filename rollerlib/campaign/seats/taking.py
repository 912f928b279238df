"""The commands with which a device takes its place at a live table. Roles are on trust."""

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.seats import characters
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.core.refusal import Refused


def _check_at_a_table(state: Campaign) -> None:
    """Refuse what makes no sense for somebody who plays alone."""
    if not state.is_at_a_table:
        raise Refused("Esta campanha não está numa mesa ao vivo.")


@command("seat.take")
def take(context: Context, state: Campaign, character: Id) -> Campaign:
    """Play with a character who is at the table. Two devices may take the same one."""
    _check_at_a_table(state)
    game, taken = characters.character(context.games, state, character)
    context.log(f"{taken.name} entrou em jogo")
    return characters.with_taken(state, game, character)


@command("seat.give_back")
def give_back(context: Context, state: Campaign, character: Id) -> Campaign:
    """Leave a character to the GM, or to another player. The GM may free anybody's."""
    _, given = characters.character(context.games, state, character)
    if not state.controls(character):
        raise Refused(f"{given.name} não está com você.")
    context.log(f"{given.name} ficou com o mestre")
    return characters.without_taken(state, {character})


@command("seat.watch")
def watch(context: Context, state: Campaign) -> Campaign:
    """Stay at the table with no character."""
    _check_at_a_table(state)
    context.set_undo_label("Só assistir")
    return _giving_all_back(context, state).with_seat(role="player")


@command("seat.take_gm_role")
def take_gm_role(context: Context, state: Campaign) -> Campaign:
    """Get all the GM's controls. The secrets stay on the device that wrote them."""
    if state.is_gm:
        return state
    context.log("Um aparelho assumiu o papel de mestre")
    return _giving_all_back(context, state).with_seat(role="gm")


def _giving_all_back(context: Context, state: Campaign) -> Campaign:
    for each in characters.all_characters(context.games, state):
        if each in state.seat.characters:
            state = give_back.run(context, state, each)
    return state
