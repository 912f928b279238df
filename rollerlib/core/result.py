"""`Result`, a finished roll apart from any sheet or campaign, and `play`, which makes one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rollerlib.core.play import Paused, Play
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


def play(roll: Roll[Any], table: Play) -> Result:
    """Play a roll to its end. Refuse it if the table's tape is too short or too long."""
    roll.require_ready()
    try:
        result = roll.play(table)
    except Paused as pause:
        if not isinstance(pause.need, Die):
            labels = listed((f"“{label}”" for _, label in pause.need.options), "ou")
            raise Refused(f"Falta uma escolha: {labels}.") from None
        wanted = f"a {len(table.faces) + 1}ª, de um {pause.need.name}"
        why = ", que deu o máximo e rola de novo" if pause.reroll else ""
        if pause.replaced:
            why = f", que deu {pause.replaced} e rola de novo"
        raise Refused(f"Faltam faces. Acrescente {wanted}{why}.") from None
    table.finish()
    verdict = roll.verdict(result)
    return Result(
        reading=roll.reading(),
        title=roll.title(),
        outcome=verdict.outcome,
        values=verdict.values,
        faces=table.faces,
        verdict=verdict.title,
        detail=verdict.detail,
        tone=verdict.tone,
        rule=verdict.rule,
        steps=table.steps,
    )
