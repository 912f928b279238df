"""A roll on an author's rollable table. The roll carries the rows, so it outlives the page."""

from dataclasses import replace
from typing import Annotated, Any, Self

from rollerlib.core import limits
from rollerlib.core.chart import Bar, Chart, percentage
from rollerlib.core.codec import Between, Line, Name
from rollerlib.core.form import Form, Option, Options
from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import stepper
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Roll, Verdict
from rollerlib.core.spread import Spread
from rollerlib.core.words import number, signed
from rollerlib.plain.expression import Chain
from rollerlib.plain.roll import Plain

MAX_ROWS = 250
MAX_ROLLS_IN_ROW = 6
# The far end of a row such as "13+". No total reaches past it.
OPEN_END = limits.MAX_TOTAL

_OUTSIDE = "Fora da tabela"
_USUAL_MODIFIERS = range(-3, 9)


@frozen
class Row:
    """One row of a rollable table: the text for the totals from `low` to `high`.

    `rolls` are the rolls that the text mentions, in the roll language.
    """

    low: int
    high: int
    text: Line
    rolls: Annotated[tuple[Line, ...], Between(0, MAX_ROLLS_IN_ROW)] = ()


@frozen
class Lookup:
    """A rollable table. `place` tells it from an identical one elsewhere in the site.

    A table that takes a modifier has that modifier's name. If it `asks`, no die is thrown until
    the player has given one.
    """

    name: Name
    rows: Annotated[tuple[Row, ...], Between(1, MAX_ROWS)]
    place: Name = ""
    modifier: Name = ""
    asks: bool = False

    def row_of(self, total: int) -> Row | None:
        """The row that holds a total, if any does."""
        return next((row for row in self.rows if row.low <= total <= row.high), None)


@frozen(kw_only=True)
class LookupRoll(Plain):
    """Plain dice whose total picks a row. The number at their end is the player's modifier."""

    lookup: Lookup

    def label(self) -> str:
        """The rollable table's name, or the dice if it has none."""
        return self.lookup.name or super().label()

    def verdict(self, result: tuple[int, ...]) -> Verdict:
        """The verdict of plain dice, with the text of the total's row as its detail."""
        total = result[0]
        if row := self.lookup.row_of(total):
            detail = row.text
        else:
            nearest = min(self.lookup.rows, key=lambda row: max(row.low - total, total - row.high))
            detail = f"{_OUTSIDE}. A linha mais próxima: {nearest.text}"
        return replace(super().verdict(result), detail=detail)

    def missing(self) -> tuple[str, ...]:
        if self.asks_for_a_value():
            return (f"o modificador ({self.lookup.modifier})",)
        return ()

    def asks_for_a_value(self) -> bool:
        return self.lookup.asks and self._modifier() is None

    def accepted(self) -> Self:
        return self._with_modifier(0) if self.asks_for_a_value() else self

    def form(self) -> Form:
        """The form changes only the modifier, because other dice would not fit the rows."""
        form = replace(super().form(), controls=())
        if not self.lookup.modifier:
            return form

        def text_with(modifier: int) -> str:
            return self.commented(self._with_modifier(modifier).reading())

        name, given = self.lookup.modifier, self._modifier() or 0
        modifiers = range(-limits.MAX_NUMBER, limits.MAX_NUMBER + 1)
        form = replace(form, controls=(stepper(name, signed(given), given, modifiers, text_with),))
        if not self.asks_for_a_value():
            return form
        options = tuple(Option(signed(each), text_with(each)) for each in _USUAL_MODIFIERS)
        return replace(form, ask=Options(name, options), ready=None)

    def _modifier(self) -> int | None:
        sign, last = self.expression.links[-1]
        if not isinstance(last, int):
            return None
        return -last if sign == "-" else last

    def _with_modifier(self, modifier: int) -> Self:
        links = self.expression.links
        if self._modifier() is not None:
            links = links[:-1]
        last = ("-" if modifier < 0 else "+", abs(modifier))
        return replace(self, expression=Chain((*links, last)))


def with_lookup(roll: Roll[Any], lookup: Lookup) -> LookupRoll:
    """Turn a roll of plain dice into a roll on a rollable table."""
    if not fits_a_lookup(roll):
        raise Refused("Uma tabela pede dados comuns, sem repetição, como “2d6”.")
    assert isinstance(roll, Plain)
    return LookupRoll(expression=roll.expression, comment=roll.comment, lookup=lookup)


def fits_a_lookup(roll: Roll[Any]) -> bool:
    """Whether a roll gives the one total that picks a row."""
    return isinstance(roll, Plain) and roll.repeats == 1


def chart_by_row(lookup: Lookup, totals: Spread[Bucket]) -> Chart:
    """The chance of each row, in the table's order. Rows with the same text are one bar."""
    weights = dict.fromkeys((row.text for row in lookup.rows), 0)
    for bucket, weight in totals.weights.items():
        row = lookup.row_of(int(bucket.outcome))
        text = row.text if row else _OUTSIDE
        weights[text] = weights.get(text, 0) + weight
    ranges: dict[str, list[str]] = {}
    for row in lookup.rows:
        ranges.setdefault(row.text, []).append(_range_in_words(row))
    bars = []
    for text, weight in weights.items():
        part, written = percentage(weight, totals.total), ", ".join(ranges.get(text, ()))
        bars.append(Bar(written, text, written, "plain", part.chance, part.percent))
    return Chart("rows", tuple(bars), "Chance de cada linha", totals.dropped / totals.total)


def _range_in_words(row: Row) -> str:
    if row.high == OPEN_END:
        return f"{number(row.low)}+"
    if row.low == -OPEN_END:
        return f"≤{number(row.high)}"
    if row.low == row.high:
        return number(row.low)
    return f"{number(row.low)}{' a ' if row.low < 0 else '–'}{number(row.high)}"
