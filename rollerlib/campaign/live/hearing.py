"""Merges the lines that heads tell into one phone's history, each line once."""

import zlib
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from rollerlib.campaign.importer import Entry
from rollerlib.campaign.live.head import MAX_LINES_OF_A_CHANGE, Told
from rollerlib.core.codec import decode
from rollerlib.core.jsonable import jsonable_without_defaults
from rollerlib.core.words import dotted
from rollerlib.protocol import HistoryLine, Outgoing

NOT_STANDING = "Não valeu"
_CORRECTED = "Corrigido"
# A head that loses a race can be this many changes away from the one that wins.
_MAX_HEARD = 600
_MAX_LINE_LENGTH = 2000


def told_by(phone: str, change: Outgoing) -> Told | None:
    """What one of a phone's changes tells the others, which is never a private line."""
    public = [line for line in change["lines"] if not line.get("private")]
    lines = tuple(
        decode(Entry, {**line, "text": line["text"][:_MAX_LINE_LENGTH]})
        for line in public[:MAX_LINES_OF_A_CHANGE]
    )
    return Told(phone, change["count"], lines) if lines else None


class Hearing:
    """The lines that a phone's history has of each recent change, as checksums of their texts.

    A stored line never changes. So when a change turns out otherwise after a race, its new lines
    are added as corrections.
    """

    def __init__(self, heard: dict[str, list[int]]) -> None:
        self._heard = dict(heard)
        self.lines: list[HistoryLine] = []

    def knows(self, all_told: Iterable[Told]) -> None:
        """Note the lines that this phone wrote itself, and that its history has already."""
        for told in all_told:
            self._heard.setdefault(told.key, [_checksum(line) for line in told.lines])

    def hear(self, told: Told) -> list[Entry]:
        """Add what is new in a change's lines, and give what was added."""
        known = self._heard.get(told.key)
        new = [line for line in told.lines if _checksum(line) not in (known or ())]
        self._heard[told.key] = [_checksum(line) for line in told.lines]
        new = [_with_name(line, told.name) for line in new]
        if known is not None:
            new = [_as_correction(line) for line in new]
        self.lines += (cast("HistoryLine", _as_stored(line)) for line in new)
        return new

    def remembered(self) -> dict[str, list[int]]:
        """What to keep for the next head."""
        return dict(list(self._heard.items())[-_MAX_HEARD:])


def _as_stored(line: Entry) -> dict[str, object]:
    """A line as the page stores it. Only a line of format 1 has no `kind`."""
    return {"kind": line.kind, **jsonable_without_defaults(line)}


def _checksum(line: Entry) -> int:
    return zlib.crc32(line.text.encode(errors="replace"))


def _with_name(line: Entry, name: str) -> Entry:
    if name and line.kind == "roll" and not line.who:
        return replace(line, text=dotted(name, line.text))
    return line


def _as_correction(line: Entry) -> Entry:
    if line.text.startswith(NOT_STANDING):
        return line
    return replace(line, text=f"{_CORRECTED}: {line.text}", kind="note")
