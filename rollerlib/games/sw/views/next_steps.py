"""What goes under the result of an SW roll."""

from rollerlib.campaign.state import Campaign, LastRoll
from rollerlib.campaign.views.blocks import action, buttons, text
from rollerlib.campaign.views.pieces import thumb
from rollerlib.core.words import listed
from rollerlib.games.sw.commands import turns
from rollerlib.games.sw.commands.pending import apply_result
from rollerlib.games.sw.seat import seat_of
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.pending import follow_up_rows, gm_fold, owed_rolls, pending_blocks
from rollerlib.games.sw.views.turn_buttons import (
    first_action_button,
    next_turn_button,
    yet_to_attack,
)
from rollerlib.protocol import Block, Buttons, Text


def next_steps(state: Campaign, last: LastRoll) -> list[Block | None]:
    """What can follow a roll, with the first step in a thumb. A roll with no sheet has nothing."""
    if not last.draft.actor:
        return []
    sw = sw_of(state)
    own = next((each for each in sw.results_to_apply() if each.id == last.id), None)
    others: list[Block | None] = []
    if own:
        apply = action("Aplicar", apply_result(own.id), style="primary", icon="check", once=True)
        first = buttons("", apply)
        others.append(gm_fold(state, own))
    else:
        first = _first_step(state)
    waiting = pending_blocks(state, misses_of=last.draft.actor, besides=last.id)
    others += [each for each in (*waiting, _rest_of_the_turn(state)) if each != first]
    if first and first["actions"][-1].get("style") == "quiet":
        # The way to give a step up stays out of the thumb, and a lone step needs no heading.
        *options, dismiss = first["actions"]
        others.insert(0, buttons("", dismiss))
        first = buttons(first.get("label", "") if len(options) > 1 else "", *options)
    return [_line_to_say(state, last), *others, thumb(first)]


def _first_step(state: Campaign) -> Buttons | None:
    """A roll that a fall calls for, then the newest follow-ups, then the rest of the turn."""
    steps = (owed_rolls(state), *follow_up_rows(state), _rest_of_the_turn(state))
    return next(filter(None, steps), None)


def _line_to_say(state: Campaign, last: LastRoll) -> Text | None:
    """What whoever keeps the target's sheet on another phone needs to hear."""
    told = seat_of(state).announcement
    if told is None or told.roll != last.id:
        return None
    if state.seat.is_live and last.draft.target:
        # Every phone has that sheet.
        return None
    return text(f"Diga à mesa: “{told.aloud}”", "plain")


def _rest_of_the_turn(state: Campaign) -> Buttons | None:
    """What the acting group has yet to do, and the way to the next turn."""
    sw = sw_of(state)
    if not sw.fight.turn or sw.results_to_apply():
        return None
    if (
        not any(state.controls(each.id) for each in turns.whole_group_acting(state))
        and not state.is_gm
    ):
        return buttons("", action("Ver a Mesa", href="sw/mesa/"))
    members = turns.acting(state)
    next_turn = next_turn_button(state, href="sw/mesa/")
    if any(each.actions for each in yet_to_attack(state, members) or members):
        return buttons("", {**next_turn, "style": "primary"})
    label = f"Vez de {listed(each.name for each in members)}" if members else ""
    return buttons(
        label, first_action_button(state), action("Ver a Mesa", href="sw/mesa/"), next_turn
    )
