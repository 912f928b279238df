"""When an SW fight wants a phone: for a fall's roll, a follow-up, an initiative or a turn."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action
from rollerlib.games.sw.commands import turns
from rollerlib.games.sw.rules import fight
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views import pending, turn_buttons
from rollerlib.protocol import Action, Call

_MESA = "sw/mesa/"


def calls(state: Campaign) -> list[Call]:
    """Each of these has its own button on the Mesa too."""
    return [*_falls(state), *_follow_ups(state), *_initiative(state), *_turn(state)]


def _call(key: str, words: str, button: Action, label: str = "") -> Call:
    """The dock has room for a short label, and for no hint."""
    short: Action = {**button, "label": label or button["label"]}
    short.pop("hint", None)
    return Call(key=key, text=words, action=short, shown_at=_MESA)


def _falls(state: Campaign) -> list[Call]:
    rolling = {roll.draft.actor for roll in state.paused}
    found = []
    for each in sw_of(state).creatures:
        if each.owes and state.answers_for(each.id) and each.id not in rolling:
            button = pending.owed_roll(each)
            found.append(_call(f"fall:{each.id}:{each.owes}", button["label"], button, "Rolar"))
    return found


def _follow_ups(state: Campaign) -> list[Call]:
    """What somebody else's roll or move has opened. The seat's own is under its result."""
    being_rolled = {roll.draft.about for roll in state.paused}
    is_own_roll = state.last is not None and state.answers_for(state.last.draft.actor)
    own_roll = state.last.id if state.last and is_own_roll else None
    found = []
    for each in pending.available_follow_ups(state):
        if not state.answers_for(each.actor) or each.id in being_rolled or each.roll == own_roll:
            continue
        # The panel has the alternatives, and the way to give them up.
        deciding = action("Decidir", panel=f"sw.espera:{each.actor}")
        found.append(_call(f"follow-up:{each.id}", each.label, deciding))
    return found


def _initiative(state: Campaign) -> list[Call]:
    """Once somebody has rolled, the players who have not are called."""
    button = turn_buttons.own_initiative_button(state)
    if state.is_gm or button is None or not sw_of(state).fight.order:
        return []
    words = f"Falta a iniciativa de {button['hint']}"
    return [_call(f"initiative:{sw_of(state).turn_number}", words, button, "Rolar")]


def _turn(state: Campaign) -> list[Call]:
    members = [each for each in turns.acting(state) if state.answers_for(each.id)]
    if not members:
        return []
    sw = sw_of(state)
    button = turn_buttons.first_action_button(state)
    has_acted = any(each.actions for each in turn_buttons.yet_to_attack(state, members))
    if sw.results_to_apply():
        button = action("Ver a Mesa", href=_MESA)
    elif button is None or has_acted:
        button = turn_buttons.next_turn_button(state)
    name = fight.group_name(tuple(members))
    words = f"Vez de {name}" if state.is_gm else f"Sua vez, {name}"
    return [_call(f"turn:{sw.turn_number}", words, button)]
