"""The line that explains a roll of plain dice: the expression, then its faces, then its total."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from rollerlib.core.table import Dice, Step
from rollerlib.plain.expression import Chain, handfuls, has_division, spell
from rollerlib.plain.handful import Handful

RULE = "rolar.dados"


def explain(dice: Dice, expression: Chain, total: int) -> Step:
    """Explain one roll. `dice` are those of the text, and then those that replaced some of them."""
    first_count = sum(handful.dice_count for handful in handfuls(expression))
    firsts, replacements = iter(range(first_count)), iter(range(first_count, len(dice)))
    shown = list(dice)

    def faces(handful: Handful) -> str:
        places = list(islice(firsts, handful.dice_count))
        if handful.kind == "d66":
            digits = [dice[place].written for place in places]
            return _bracketed(list(map(str.__add__, digits[::2], digits[1::2])), [])
        written: dict[int, str] = {}
        for place in places:
            if dice[place].role == "dropped":
                final = next(replacements)
                written[final] = f"{dice[place].written}→{dice[final].written}"
            else:
                written[place] = dice[place].written
        left_out = _left_out({place: dice[place].value for place in written}, handful)
        for place in left_out:
            shown[place] = replace(dice[place], role="dropped")
        return _bracketed(
            [text for place, text in written.items() if place not in left_out],
            [text for place, text in written.items() if place in left_out],
        )

    working = f"{spell(expression, gap=' ')} = {spell(expression, faces, ' ')} = {total}"
    if notes := "; ".join(dict.fromkeys(_notes(expression))):
        working += f" ({notes})"
    return Step(RULE, printed(working), tuple(shown))


def _left_out(values: dict[int, int], handful: Handful) -> set[int]:
    """The places of the dice that are dropped, or that miss the handful's target."""
    ranked = sorted(values, key=values.__getitem__, reverse=handful.keeps_highest)
    left_out = set(ranked[handful.kept :])
    if handful.comparison:
        left_out.update(place for place, value in values.items() if not handful.worth(value))
    return left_out


def _bracketed(counted: list[str], left_out: list[str]) -> str:
    if left_out:
        return f"[{', '.join(counted) or 'nenhum'}; fora: {', '.join(left_out)}]"
    return f"[{', '.join(counted)}]"


def _notes(expression: Chain) -> Iterator[str]:
    """What the faces alone would not tell a reader."""
    for handful in handfuls(expression):
        if handful.kind == "d66":
            yield "um d6 dá a dezena, e o outro, a unidade"
        elif handful.sides == 66:
            yield "o d066 é um dado de 66 lados"
        if handful.comparison:
            yield f"conta os dados com {counted_faces(handful)}"
    if has_division(expression):
        yield "a divisão arredonda para baixo"


def counted_faces(handful: Handful) -> str:
    """The faces that a handful counts, as in "4 ou mais"."""
    return f"{handful.target} ou {'mais' if handful.comparison == '>>' else 'menos'}"


def printed(text: str) -> str:
    """An expression with the signs that a book would print."""
    return text.replace("-", "−").replace("*", "×")
