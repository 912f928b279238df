"""A roll on an author's rollable table. The roll carries the rows, so it outlives the page."""

from dataclasses import replace
from typing import Annotated, Any

from rollerlib.core.codec import Between, Line, Name
from rollerlib.core.form import Form
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Roll, Verdict
from rollerlib.plain.roll import Plain

MAX_ROWS = 200


@frozen
class Row:
    """One row of a rollable table: the text for the totals from `low` to `high`."""

    low: int
    high: int
    text: Line


@frozen
class Lookup:
    """A rollable table."""

    name: Name
    rows: Annotated[tuple[Row, ...], Between(1, MAX_ROWS)]


@frozen(kw_only=True)
class LookupRoll(Plain):
    """Plain dice whose total picks a row."""

    lookup: Lookup

    def label(self) -> str:
        """The rollable table's name, or the dice if it has none."""
        return self.lookup.name or super().label()

    def verdict(self, result: tuple[int, ...]) -> Verdict:
        """The verdict of plain dice, with the text of the total's row as its detail."""
        texts = (row.text for row in self.lookup.rows if row.low <= result[0] <= row.high)
        return replace(super().verdict(result), detail=next(texts, "Fora da tabela"))

    def form(self) -> Form:
        """The form has no controls, because other dice would not fit the rows."""
        return replace(super().form(), controls=())


def with_lookup(roll: Roll[Any], lookup: Lookup) -> LookupRoll:
    """Turn a roll of plain dice into a roll on a rollable table."""
    if not isinstance(roll, Plain) or roll.repeats > 1:
        raise Refused("Uma tabela pede dados comuns, sem repetição, como “2d6”.")
    return LookupRoll(expression=roll.expression, comment=roll.comment, lookup=lookup)
