"""The command behind "Pôr na mesa", which copies a clock from a page to the board.

Each clock of a race or a chain has its own button, and names the others. Two clocks are tied when
the second of them reaches the board.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between
from rollerlib.core.words import fold
from rollerlib.games.outline.commands import clocks
from rollerlib.games.outline.rules.clocks import Clock
from rollerlib.games.outline.state import outline_of, with_outline
from rollerlib.games.outline.written_clocks import PageClock


@command("outline.copy_page_clock")
def copy(
    context: Context, state: Campaign, clock: PageClock, filled: Annotated[int, Between(0, 8)] = 0
) -> Campaign:
    """Put a page's clock on the board, tied to those that it names and that are already there."""
    state = clocks.add.run(context, state, clock.size, clock.name, filled, purpose=clock.purpose)
    *others, new = outline_of(state).clocks
    state = with_outline(state, clocks=(*others, replace(new, kind=clock.kind)))
    if rival := next((each for each in _named(others, clock.rival) if not each.rival), None):
        state = clocks.race.run(context, state, new.id, rival.id)
    if earlier := next(_named(others, clock.after), None):
        state = clocks.chain.run(context, state, earlier.id, new.id)
    if later := next((each for each in _named(others, clock.unlocks) if not each.after), None):
        state = clocks.chain.run(context, state, new.id, later.id)
    return state


def _named(board: list[Clock], name: str) -> Iterator[Clock]:
    """The clocks in sight that have a name, from the last one to the first."""
    for clock in reversed(board):
        if not clock.archived and fold(clock.name) == fold(name):
            yield clock
