"""What goes under the result of an SW roll."""

from rollerlib.campaign.state import Campaign, LastRoll
from rollerlib.campaign.views.blocks import action, buttons, text
from rollerlib.core.words import listed
from rollerlib.games.sw.commands import turns
from rollerlib.games.sw.state import seat_of, sw_of
from rollerlib.games.sw.views.pending import pending_blocks
from rollerlib.games.sw.views.turn_buttons import (
    first_action_button,
    next_turn_button,
    yet_to_attack,
)
from rollerlib.protocol import Block, Buttons, Text


def next_steps(state: Campaign, last: LastRoll) -> list[Block | None]:
    """What can follow a roll. Nothing follows one that involved no sheet."""
    if not last.draft.actor:
        return []
    return [
        *pending_blocks(state, misses_of=last.draft.actor),
        _line_to_say(state, last),
        _rest_of_the_turn(state),
    ]


def _line_to_say(state: Campaign, last: LastRoll) -> Text | None:
    """What whoever keeps the target's sheet on another phone needs to hear."""
    told = seat_of(state).announcement
    if told is None or told.roll != last.id:
        return None
    return text(f"Diga à mesa: “{told.aloud}”", "plain")


def _rest_of_the_turn(state: Campaign) -> Buttons | None:
    """What the acting group has yet to do, and the way to the next turn."""
    sw = sw_of(state)
    if not sw.fight.turn or sw.results_to_apply():
        return None
    members = turns.acting(state)
    label = f"Vez de {listed(each.name for each in members)}" if members else ""
    next_turn = next_turn_button(state, href="sw/mesa/")
    if any(each.actions for each in yet_to_attack(state, members) or members):
        return buttons(label, next_turn)
    return buttons(
        label, first_action_button(state), action("Ver a Mesa", href="sw/mesa/"), next_turn
    )
