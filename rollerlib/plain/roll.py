"""A roll of plain dice, and its form."""

from dataclasses import replace
from typing import Any, Self

from rollerlib.core import limits
from rollerlib.core.form import Control, Form
from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import stepper
from rollerlib.core.roll import Bucket, Roll, Verdict
from rollerlib.core.table import Table
from rollerlib.core.words import number, signed
from rollerlib.plain.explanation import RULE, counted_faces, explain, printed
from rollerlib.plain.expression import Chain, evaluate, handfuls, spell
from rollerlib.plain.handful import USUAL_SIDES, Handful


@frozen(kw_only=True)
class Plain(Roll[tuple[int, ...]]):
    """A dice expression, rolled `repeats` times. The result has one total for each repeat."""

    RULE = RULE

    expression: Chain
    repeats: int = 1

    def reading(self) -> str:
        return f"rolar: {self._spelled()}"

    def label(self) -> str:
        """The expression, as a book would print it."""
        return printed(self._spelled())

    def play(self, table: Table) -> tuple[int, ...]:
        """Each repeat is a whole roll, with its own re-rolls."""
        return tuple(table.step(_roll_once, self.expression) for _ in range(self.repeats))

    def verdict(self, result: tuple[int, ...]) -> Verdict:
        """The verdict lists the total of each repeat, since their sum would mean nothing."""
        outcome = ", ".join(map(str, result))
        total = result[0] if self.repeats == 1 else list(result)
        # Fate reads its results on a ladder of signed numbers.
        is_fate = any(handful.kind == "fate" for handful in handfuls(self.expression))
        title = ", ".join(map(signed if is_fate else number, result))
        return Verdict(outcome, title, "", "plain", self.RULE, {"total": total})

    def for_odds(self) -> Self:
        """Every repeat has the same odds, so the odds are those of one."""
        return replace(self, repeats=1)

    def ignores_order(self) -> bool:
        """The order matters across handfuls and repeats, to a d66, and to dice that roll again."""
        first, *others = handfuls(self.expression)
        rolls_again = first.explodes or first.rerolled
        return not (others or rolls_again or first.kind == "d66" or self.repeats > 1)

    def bucket(self, result: tuple[int, ...]) -> Bucket:
        """Each total is an outcome. It needs no label, since the histogram writes its own."""
        return Bucket(str(result[0]), "", "plain")

    def form(self) -> Form:
        """The form has steppers for the first handful and for the number at the end."""
        text = self.commented(self.reading())
        return Form(
            text, self.title(), (*self._dice_controls(), self._modifier_control()), ready=text
        )

    def _spelled(self) -> str:
        if self.repeats > 1:
            return f"{self.repeats}#{spell(self.expression)}"
        return spell(self.expression)

    def _text_with(self, *links: tuple[str, int | Handful | Chain]) -> str:
        return self.commented(replace(self, expression=Chain(links)).reading())

    def _dice_controls(self) -> list[Control]:
        (sign, first), *rest = self.expression.links
        if not isinstance(first, Handful):
            return []

        def with_first(**changes: Any) -> str:
            return self._text_with((sign, replace(first, **changes)), *rest)

        counts = self._counts_for(first)
        controls: list[Control] = [
            stepper("Dados", str(first.count), first.count, counts, lambda n: with_first(count=n))
        ]
        if first.kind == "numbered":
            fewest = max((*first.rerolled, first.target))
            sizes = sorted({first.sides, *(sides for sides in USUAL_SIDES if sides >= fewest)})
            controls.append(
                stepper("Lados", first.die_name, first.sides, sizes, lambda n: with_first(sides=n))
            )
        if first.comparison:
            targets = sorted({first.target, *range(1, first.sides + 1)})
            shown = counted_faces(first)
            controls.append(
                stepper("Conta", shown, first.target, targets, lambda n: with_first(target=n))
            )
        return controls

    def _counts_for(self, first: Handful) -> range:
        """How many dice the first handful may have."""
        fewest = max(1, first.selected)
        if first.select.startswith("d"):
            # One die must be left after the others are dropped.
            fewest = first.selected + 1
        others = sum(each.dice_count for each in handfuls(self.expression)) - first.dice_count
        room = limits.MAX_DICE // self.repeats - others
        return range(fewest, room // len(first.dice_of_one) + 1)

    def _modifier_control(self) -> Control:
        *links, (sign, last) = self.expression.links
        modifier = 0
        if isinstance(last, int):
            modifier = -last if sign == "-" else last
        else:
            links.append((sign, last))

        def with_modifier(value: int) -> str:
            if value == 0:
                return self._text_with(*links)
            return self._text_with(*links, ("-" if value < 0 else "+", abs(value)))

        modifiers = range(-limits.MAX_NUMBER, limits.MAX_NUMBER + 1)
        return stepper("Modificador", signed(modifier), modifier, modifiers, with_modifier)


def _roll_once(table: Table, expression: Chain) -> int:
    table.shake([die for each in handfuls(expression) for die in each.dice_of_one * each.count])
    total = table.step(evaluate, expression)
    table.show(explain, expression, total)
    return total
