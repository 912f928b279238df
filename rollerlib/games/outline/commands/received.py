"""The commands that apply a result from another phone. Each of its two parts is applied once.

`result` is the id that the result has on the phone that rolled it.
"""

from rollerlib.campaign.applied import mark_applied
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.games.outline.commands import heroes, pending
from rollerlib.games.outline.commands.clocks import Marks
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.state import (
    Pending,
    Points,
    next_moment,
    outline_of,
    seat_of,
    with_outline_seat,
)
from rollerlib.games.outline.waiting import key_of


def _mark_clock(
    context: Context, state: Campaign, result: int, clock: int, marks: int, what: str
) -> Campaign:
    """Both parts of a result mark at one moment, so that a race which they both end is a tie."""
    if seat_of(state).received != result:
        state = with_outline_seat(state, received=result, received_at=next_moment(state))
    arrived = Pending(result, moment=seat_of(state).received_at)
    return pending.mark_clock(context, state, arrived, clock, marks, f"{what}, de um link")


@command("outline.received_effect_to_clock")
def effect_to_clock(
    context: Context, state: Campaign, result: Id, clock: Id, points: Points
) -> Campaign:
    """Mark a received effect on a clock."""
    state = mark_applied(state, key_of(result, "efeito"))
    return _mark_clock(context, state, result, clock, points, f"Efeito {points}")


@command("outline.received_consequence_to_clock")
def consequence_to_clock(
    context: Context, state: Campaign, result: Id, clock: Id, marks: Marks
) -> Campaign:
    """Mark a received consequence on a clock. The `marks` are negative in a tug of war."""
    state = mark_applied(state, key_of(result, "consequencia"))
    pending.check_direction(state, clock, marks)
    return _mark_clock(context, state, result, clock, marks, f"Consequência {abs(marks)}")


@command("outline.received_consequence_to_pa")
def consequence_to_pa(
    context: Context, state: Campaign, result: Id, points: Points, hero: Id
) -> Campaign:
    """Apply a received consequence to a character as damage."""
    state = mark_applied(state, key_of(result, "consequencia"))
    character = outline_of(state).hero(hero)
    rules.check_alive(character)
    hurt = rules.take_damage(character, points, state.house)
    return heroes.record(context, state, hurt, f"dano {points}, de um link")
