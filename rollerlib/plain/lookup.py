"""A roll on an author's table. The rows travel with the roll, so it outlives the page."""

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
    """What the totals from `low` to `high` mean."""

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

    table: Lookup

    def label(self) -> str:
        """The table's name."""
        return self.table.name or super().label()

    def verdict(self, result: tuple[int, ...]) -> Verdict:
        """The total, and the words of its row."""
        texts = (row.text for row in self.table.rows if row.low <= result[0] <= row.high)
        return replace(super().verdict(result), detail=next(texts, "Fora da tabela"))

    def form(self) -> Form:
        """No controls: other dice would not fit the rows."""
        return replace(super().form(), controls=())


def with_lookup(roll: Roll[Any], table: Lookup) -> LookupRoll:
    """The same dice, read on a table."""
    if not isinstance(roll, Plain) or roll.repeats > 1:
        raise Refused("Uma tabela pede dados comuns, sem repetição, como “2d6”.")
    return LookupRoll(expression=roll.expression, comment=roll.comment, table=table)
