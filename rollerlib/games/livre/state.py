"""Free play's part of a campaign."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.state import Campaign, GameSeat, GameState
from rollerlib.core.codec import Between, Labels, Notes
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.games.livre.rules import Clock

MAX_CLOCKS = 100


@frozen
class FreeState(GameState):
    """The clocks and the notes that the whole table sees."""

    GAME = "livre"

    clocks: Annotated[tuple[Clock, ...], Between(0, MAX_CLOCKS)] = ()
    notes: Notes = ""

    LABELS = Labels(clocks="relógios", notes="anotações")

    def find(self, clock_id: int) -> Clock | None:
        """A clock, if it is there."""
        return next((clock for clock in self.clocks if clock.id == clock_id), None)

    def ids(self) -> list[int]:
        return [clock.id for clock in self.clocks]


@frozen
class FreeSeat(GameSeat):
    """What this device's owner writes for themselves."""

    GAME = "livre"

    notebook: Notes = ""

    LABELS = Labels(notebook="caderno")


def clock_of(state: Campaign, clock_id: int) -> Clock:
    """A clock that must be there. A button may be older than the campaign."""
    if clock := state.part(FreeState).find(clock_id):
        return clock
    raise Refused("Esse relógio não está mais na mesa.")


def with_clock(state: Campaign, clock: Clock) -> Campaign:
    """The campaign with a new or changed clock."""
    table = state.part(FreeState)
    by_id = {each.id: each for each in (*table.clocks, clock)}
    return state.with_part(replace(table, clocks=tuple(by_id.values())))
