"""Short ways to roll, and to be refused."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import pytest

import rollerlib
from rollerlib import Refused, Result
from rollerlib.core.chances import buckets
from rollerlib.core.chart import draw
from rollerlib.core.form import Form, Options
from rollerlib.core.house import HouseRules
from rollerlib.core.play import Play
from rollerlib.core.result import play
from rollerlib.games import GAMES

# Ana (Combate d8, Corpo d8, a d6 sword) against Bento (Proteção 5, Resistência 8).
ANA = "sw: ataque d8 proteção 5 dano d8+d6 resistência 8"


def rolled(text: str, *faces: int) -> Result:
    """Roll with exactly these faces."""
    return rollerlib.roll(text, faces=faces)


def played(text: str, tape: Iterable[int | str], **fields: Any) -> Result:
    """Roll with fields that no text can set."""
    return play(replace(GAMES.parse(text), **fields), Play(tape))


def house(**readings: str) -> HouseRules:
    """House rules, as in `house(S1="passa")`."""
    return HouseRules(tuple(readings.items()))


def refusal(text: str, faces: Iterable[int] | None = None) -> Refused:
    """The refusal that a roll must get."""
    with pytest.raises(Refused) as caught:
        rollerlib.roll(text, faces=faces)
    return caught.value


def advised(message: str) -> list[str]:
    """The whole rolls that a refusal tells the player to write instead."""
    return re.findall(r"(?:Para|Se) [^.“”]*, escreva “(.*?)”\.(?= Para | Se |$)", message)


def accepts(text: str) -> bool:
    """Whether the text rolls."""
    try:
        rollerlib.roll(text, seed=1)
    except Refused:
        return False
    return True


def place(refused: Refused) -> str:
    """The piece of text that a refusal points at."""
    return refused.text[refused.start : refused.end]


def rules(result: Result) -> list[str]:
    """The rule behind each step."""
    return [step.rule for step in result.steps]


def told(result: Result) -> str:
    """The whole explanation."""
    return " ".join(step.text for step in result.steps)


def sides(result: Result) -> list[int]:
    """The size of each die thrown, in order."""
    return [die.sides for step in result.steps for die in step.dice]


def offered(form: Form) -> list[str]:
    """Every text that a tap on the form can give."""
    texts = [form.text, form.ready]
    for control in (*form.controls, *([form.ask] if form.ask else [])):
        if isinstance(control, Options):
            texts += [option.text for option in control.options]
        else:
            texts += [control.less, control.more]
    return [text for text in texts if text is not None]


def chart_of(roll, table=None):
    return draw(buckets(roll, table))
