"""The buttons that roll the dice which a rollable table's result mentions, as in "1d4 lobos"."""

from collections.abc import Iterator
from dataclasses import replace

from rollerlib.campaign.game import Games
from rollerlib.campaign.state import Draft, LastRoll
from rollerlib.campaign.views.blocks import action, buttons, present
from rollerlib.core.refusal import Refused
from rollerlib.plain.lookup import OPEN_END, Lookup, Row, fits_a_lookup
from rollerlib.protocol import Action, Block


def row_rolls(games: Games, last: LastRoll) -> list[Block]:
    """What can be rolled from the latest result, if it is a row of a rollable table."""
    rows = last.draft.lookup.rows if last.draft.lookup else ()
    row = next((row for row in rows if row.text == last.detail), None)
    if row is None:
        return []
    return present([buttons("Rolar neste resultado", *_actions(games, row))])


def _actions(games: Games, row: Row) -> Iterator[Action]:
    # A table of this one row keeps its words, and its other dice, under the next result.
    same_words = Lookup("", (replace(row, low=-OPEN_END, high=OPEN_END),))
    for text in row.rolls:
        try:
            roll = games.parse(text)
        except Refused:
            # The row may have come in an imported file.
            continue
        draft = Draft(text, lookup=same_words if fits_a_lookup(roll) else None)
        yield action(roll.title(), roll=draft, icon="die")
