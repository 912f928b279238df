"""What the home page, the list of campaigns and an evening's summary say of free play."""

from collections.abc import Sequence

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.story import Event, Standing, Story, few, last_about_each, sentence, words
from rollerlib.core.words import one_line, plural
from rollerlib.games.livre.state import FreeSeat, FreeState

_MAX_NOTES_SHOWN = 80


def contents(state: Campaign) -> list[str]:
    """How many clocks there are, and whether anything is written."""
    table = state.part(FreeState)
    counts = [plural(len(table.clocks), "relógio")] if table.clocks else []
    if table.notes or state.seat_part(FreeSeat).notebook:
        counts.append("anotações")
    return counts


def _events(before: Campaign, after: Campaign) -> list[Event]:
    were_full = {clock.id: clock.full for clock in before.part(FreeState).clocks}
    return [
        Event("clock_filled" if clock.full else "clock_reopened", clock.id, clock.name)
        for clock in after.part(FreeState).clocks
        if were_full.get(clock.id, clock.full) != clock.full
    ]


def _recap(_state: Campaign, events: Sequence[Event]) -> list[str]:
    last_words = last_about_each(events, "clock_filled", "clock_reopened")
    filled = (event.name for event in last_words if event.kind == "clock_filled")
    return [sentence("Relógio completo: {}.", "Relógios completos: {}.", filled)]


def _standing(state: Campaign) -> Standing:
    running = few(str(clock) for clock in state.part(FreeState).clocks if not clock.full)
    notes = one_line(state.part(FreeState).notes)
    if len(notes) > _MAX_NOTES_SHOWN:
        notes = f"{notes[:_MAX_NOTES_SHOWN]}…"
    return Standing(
        sides=(words(notes),) if notes else (),
        under_way=f"{running}." if running else "",
        at_rest="Nenhum relógio em andamento.",
    )


STORY = Story(events=_events, recap=_recap, standing=_standing)
