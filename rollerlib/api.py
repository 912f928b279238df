"""The one JSON entry, which the page's worker and the site builder call.

`docs/dev/architecture.md` describes the requests. A reply that has a `refusal` has nothing else.
"""

import json
from collections.abc import Callable
from typing import Any

from rollerlib import language, result
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Play, secure_draw, seeded_draw
from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.words import fold
from rollerlib.language import PREFIXES
from rollerlib.outline.clocks import SIZES as CLOCK_SIZES

__all__ = ["CLOCK_SIZES", "PANELS", "PREFIXES", "did_you_mean", "fold", "handle", "handle_json"]

Json = dict[str, Any]

PANELS = (
    *(
        f"outline.{name}"
        for name in ("ficha", "mesa", "criacao", "dano", "descanso", "itens", "bravura", "relogio")
    ),
    "decisoes.mesa",
)


def _chip(request: Json) -> Json:
    """What a page needs to draw a roll's button."""
    roll = language.parse(request["text"])
    roll.check()
    return {"label": roll.title(), "complete": not roll.missing()}


def _form(request: Json) -> Json:
    """A roll before its dice."""
    return {"form": language.parse(request["text"]).form()}


def _roll(request: Json) -> Json:
    """Roll a text that lacks nothing; for any other, give the form that completes it."""
    roll = language.parse(request["text"])
    form = roll.form()
    if form.refusal or roll.missing():
        return {"form": form}
    draw = seeded_draw(request["seed"]) if "seed" in request else secure_draw
    table = Play(request.get("tape", ()), draw)
    return {"form": form, "result": result.play(roll, table), "tape": table.tape}


_OPERATIONS: dict[str, Callable[[Json], Json]] = {"chip": _chip, "form": _form, "roll": _roll}


def handle(request: Json) -> Json:
    """Answer one request."""
    try:
        reply = _OPERATIONS[request["op"]](request)
    except Refused as refusal:
        text, start, end = refusal.text, refusal.start, refusal.end
        # Pieces, not offsets: JavaScript counts characters differently.
        place = [text[:start], text[start:end], text[end:]] if text else None
        reply = {"refusal": {"message": refusal.message, "place": place}}
    answer: Json = jsonable(reply)
    return answer


def handle_json(text: str) -> str:
    """`handle`, from JSON text to JSON text."""
    return json.dumps(handle(json.loads(text)), separators=(",", ":"))
