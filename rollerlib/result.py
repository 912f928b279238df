"""One roll from text to result, with no sheet and no state."""

from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from itertools import islice
from typing import Any

from rollerlib import language
from rollerlib.core import limits
from rollerlib.core.play import Paused, Play, secure_draw, seeded_draw
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Roll, Tone
from rollerlib.core.table import Die, Step
from rollerlib.core.words import listed


@dataclass(frozen=True, kw_only=True)
class Result:
    """A finished roll.

    `outcome` and `values` are for programs, and `faces` rolls it again exactly. The other fields
    are Portuguese for players: `reading` is how the text was understood, `verdict` and `detail`
    say what happened, and `steps` say why.
    """

    reading: str
    title: str
    outcome: str
    values: Mapping[str, object]
    faces: tuple[int, ...]
    verdict: str
    detail: str
    tone: Tone
    rule: str
    steps: tuple[Step, ...]


def roll(text: str, *, faces: Iterable[int] | None = None, seed: int | None = None) -> Result:
    """Roll a text of the roll language, or raise `Refused`.

    With `faces`, exactly those are used. With a `seed`, the same roll comes every time.
    """
    if faces is not None and seed is not None:
        raise Refused("Dê as faces ou uma semente, não as duas coisas.")
    if seed is not None and type(seed) is not int:
        raise Refused("A semente é um número inteiro, como 7.")
    draw = secure_draw if seed is None else seeded_draw(seed)
    return play(language.parse(text), Play(draw=draw) if faces is None else Play(_tape(faces)))


def _tape(faces: object) -> list[int]:
    """A caller's faces. Whether each fits its die is for the table to say."""
    if isinstance(faces, Iterable) and not isinstance(faces, str | bytes | AbstractSet | Mapping):
        # No roll uses them all, so an endless supply is refused as too many.
        tape = list(islice(faces, limits.TAPE + 1))
        # A huge one could not even be quoted in the table's refusal.
        if all(isinstance(face, int) and abs(face) <= limits.TOTAL for face in tape):
            return tape
    raise Refused("Dê as faces numa lista de números inteiros, como [5, 1].")


def play(parsed: Roll[Any], table: Play) -> Result:
    """Play a roll to its end on a table."""
    language.ready(parsed)
    try:
        result = parsed.play(table)
    except Paused as pause:
        if not isinstance(pause.need, Die):
            labels = listed((f"“{label}”" for _, label in pause.need.options), "ou")
            raise Refused(f"Falta uma escolha: {labels}.") from None
        wanted = f"a {len(table.faces) + 1}ª, de um d{pause.need.sides}"
        why = ", que deu o máximo e rola de novo" if pause.reroll else ""
        raise Refused(f"Faltam faces. Acrescente {wanted}{why}.") from None
    table.finish()
    verdict = parsed.verdict(result)
    return Result(
        reading=parsed.reading(),
        title=parsed.title(),
        outcome=verdict.outcome,
        values=verdict.values,
        faces=table.faces,
        verdict=verdict.title,
        detail=verdict.detail,
        tone=verdict.tone,
        rule=verdict.rule,
        steps=table.steps,
    )
