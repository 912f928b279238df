"""A roll of plain dice, and its explanation."""

from dataclasses import replace
from itertools import islice
from typing import Self

from rollerlib.core import limits
from rollerlib.core.form import Control, Form
from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import stepper
from rollerlib.core.roll import Bucket, Roll, Verdict
from rollerlib.core.table import Dice, Die, Step, Table, Thrown
from rollerlib.core.words import number, signed
from rollerlib.plain.expression import Chain, Handful, evaluate, handfuls, has_division, spell

_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


@frozen(kw_only=True)
class Plain(Roll[tuple[int, ...]]):
    """A dice expression, rolled `repeats` times. The result has one total for each repeat."""

    RULE = "rolar.dados"

    expression: Chain
    repeats: int = 1

    def reading(self) -> str:
        return f"rolar: {self._spelled()}"

    def label(self) -> str:
        """The expression, as a book would print it."""
        return _printed(self._spelled())

    def play(self, table: Table) -> tuple[int, ...]:
        """Each repeat is a whole roll, with its own re-rolls."""
        return tuple(table.step(_roll_once, self.expression) for _ in range(self.repeats))

    def verdict(self, result: tuple[int, ...]) -> Verdict:
        """The verdict lists the total of each repeat, since their sum would mean nothing."""
        outcome = ", ".join(map(str, result))
        total = result[0] if self.repeats == 1 else list(result)
        title = ", ".join(map(number, result))
        return Verdict(outcome, title, "", "plain", self.RULE, {"total": total})

    def for_odds(self) -> Self:
        """Every repeat has the same odds, so the odds are those of one."""
        return replace(self, repeats=1)

    def ignores_order(self) -> bool:
        """The order matters across handfuls and repeats, and to dice that explode."""
        first, *others = handfuls(self.expression)
        return not (others or first.explodes or self.repeats > 1)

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
        fewest = max(1, first.selected)
        if first.select.startswith("d"):
            # One die must be left after the others are dropped.
            fewest = first.selected + 1
        others = sum(handful.count for handful in handfuls(self.expression)) - first.count
        counts = range(fewest, limits.MAX_DICE // self.repeats - others + 1)
        sizes = sorted({*_USUAL_SIDES, first.sides})

        def with_count(count: int) -> str:
            return self._text_with((sign, replace(first, count=count)), *rest)

        def with_sides(sides: int) -> str:
            return self._text_with((sign, replace(first, sides=sides)), *rest)

        return [
            stepper("Dados", str(first.count), first.count, counts, with_count),
            stepper("Lados", f"d{first.sides}", first.sides, sizes, with_sides),
        ]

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
    table.shake([Die(each.sides) for each in handfuls(expression) for _ in range(each.count)])
    total = table.step(evaluate, expression)
    table.show(_explain, expression, total)
    return total


def _explain(dice: Dice, expression: Chain, total: int) -> Step:
    """The line that shows an expression, then its faces, then its total."""
    unread = iter(dice)
    shown: list[Thrown] = []

    def faces(handful: Handful) -> str:
        marked = _mark_dropped(tuple(islice(unread, handful.count)), handful)
        shown.extend(marked)
        kept = ["+".join(map(str, die.faces)) for die in marked if die.role != "dropped"]
        dropped = ["+".join(map(str, die.faces)) for die in marked if die.role == "dropped"]
        if dropped:
            return f"[{', '.join(kept)}; fora: {', '.join(dropped)}]"
        return f"[{', '.join(kept)}]"

    working = f"{spell(expression, gap=' ')} = {spell(expression, faces, ' ')} = {total}"
    if has_division(expression):
        working += " (a divisão arredonda para baixo)"
    return Step(Plain.RULE, _printed(working), tuple(shown))


def _mark_dropped(dice: Dice, handful: Handful) -> Dice:
    ranked = sorted(
        range(len(dice)), key=lambda index: dice[index].value, reverse=handful.keeps_highest
    )
    dropped = set(ranked[handful.kept :])
    return tuple(
        replace(die, role="dropped") if index in dropped else die for index, die in enumerate(dice)
    )


def _printed(text: str) -> str:
    return text.replace("-", "−").replace("*", "×")
