"""Which clocks an effect or a consequence is offered first, wherever that result came from."""

from collections.abc import Callable

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action
from rollerlib.core.words import dotted
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import Clock
from rollerlib.games.outline.state import Pending, board_of, is_secret
from rollerlib.games.outline.views.clock_faces import LOOKS
from rollerlib.protocol import Action, Command, Destinations

# This many clocks get a button in sight. The others go under "Outro".
_MAX_LIKELY = 3

# The buttons in sight, and those under "Outro".
LikelyAndOthers = tuple[list[Action], list[Action]]


def open_clocks(state: Campaign) -> list[Clock]:
    """The clocks that can take marks."""
    board = board_of(state)
    return [clock for clock in board if clocks.takes_results(board, clock)]


def effect_buttons(state: Campaign, points: int, send: Callable[[int], Command]) -> LikelyAndOthers:
    """A button for each open clock. `send` makes the command from the clock's id."""

    def button(clock: Clock) -> Action:
        return _clock_button(state, clock, points, send(clock.id))

    return _split(state, clocks.suits_effect, button)


def consequence_buttons(
    state: Campaign, points: int, send: Callable[[int, int], Command]
) -> LikelyAndOthers:
    """A button for each open clock. `send` makes the command from the clock's id and the marks."""

    def button(clock: Clock) -> Action:
        marks = clocks.consequence_marks(clock, points)
        return _clock_button(state, clock, marks, send(clock.id, marks))

    return _split(state, clocks.suits_consequence, button)


def effect_block(
    result: Pending, likely: list[Action], others: list[Action], owner: str = ""
) -> Destinations:
    """A result's effect with its buttons. The title names the `owner`, if one is given."""
    title = f"Efeito {result.efeito}"
    return {
        "type": "destinations",
        "key": result.id,
        "title": f"{title} de {owner}" if owner else title,
        "icon": "up",
        "colour": "teal",
        "likely": likely,
        "others": others,
    }


def consequence_block(
    result: Pending, likely: list[Action], others: list[Action], owner: str = ""
) -> Destinations:
    """A result's consequence with its buttons. The title names the `owner`, if one is given."""
    title = f"Consequência {result.consequencia}"
    return {
        "type": "destinations",
        "key": result.id,
        "title": f"{title} para {owner}" if owner else title,
        "icon": "warn",
        "colour": "red",
        "likely": likely,
        "others": others,
    }


def _split(
    state: Campaign, suits: Callable[[Clock], bool], button: Callable[[Clock], Action]
) -> LikelyAndOthers:
    """Of the clocks that suit a result, the few that were touched last are the likely ones."""
    found = open_clocks(state)
    latest = sorted(filter(suits, found), key=lambda clock: clock.moment)[-_MAX_LIKELY:]
    # Each list keeps the board's order, so that a button does not move from one roll to the next.
    # A faction's goal is a long way off, so it stays farthest from the thumb.
    factions_first = sorted(found, key=lambda clock: clock.purpose != "faccao")
    likely_ids = {clock.id for clock in latest}
    likely = [button(clock) for clock in factions_first if clock.id in likely_ids]
    others = [button(clock) for clock in found if clock.id not in likely_ids]
    return likely, others


def _clock_button(state: Campaign, clock: Clock, marks: int, send: Command) -> Action:
    """A button that puts marks on a clock, and shows the clock before and after them."""
    after, _ = clocks.tick(board_of(state), clock, marks, 0)
    hint = dotted(
        f"{clock.filled} → {after.filled}/{clock.size}",
        "enche" if after.full and not clock.full else "",
        "secreto" if is_secret(state, clock) else "",
    )
    return action(clock.name, send, hint=hint, icon=LOOKS[clock.purpose].icon, once=True)
