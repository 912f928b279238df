"""What the pages ask of the engine. A reply never changes, so each is asked for only once."""

from functools import lru_cache
from typing import Any

from rollerlib import api

from .mistakes import Mistake


@lru_cache(maxsize=16_384)
def reply_to(op: str, text: str, **more: object) -> dict[str, Any]:
    """The reply, which may be a refusal and must not be changed."""
    return api.handle({"op": op, "text": text, **more})


def ask(op: str, text: str, **more: object) -> dict[str, Any]:
    """The engine's reply, with a refusal raised as the author's mistake."""
    reply = reply_to(op, text, **more)
    if refusal := reply.get("refusal"):
        raise Mistake(refusal["message"])
    return reply


def label_of(roll: str) -> str:
    """What a roll's chip says, or nothing if the text is no roll."""
    return str(reply_to("chip", roll).get("label", ""))
