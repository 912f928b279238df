"""A probe is a mention's number, written inside it, which shows where the renderer puts it."""

import re
from collections.abc import Sequence

from .mentions import Mention

PROBE = re.compile("\ue000(\\d+)\ue001")


def with_probes(drawn: str, mentions: Sequence[Mention]) -> str:
    pieces, done = [], 0
    for number, mention in enumerate(mentions):
        pieces += [drawn[done : mention.start + 1], f"\ue000{number}\ue001"]
        done = mention.start + 1
    return "".join([*pieces, drawn[done:]])


def without_probes(text: str) -> str:
    return PROBE.sub("", text)
