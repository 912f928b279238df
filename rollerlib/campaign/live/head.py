"""A head: the whole shared part of a campaign at one revision, as a phone publishes it."""

import json
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Annotated, Any, NamedTuple

from rollerlib.campaign import formats, importer
from rollerlib.campaign.game import Games
from rollerlib.campaign.importer import Entry
from rollerlib.campaign.migrations import FORMAT
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Damaged, Id, Name, decode
from rollerlib.core.frozen import frozen
from rollerlib.core.jsonable import jsonable_without_defaults
from rollerlib.core.refusal import Refused
from rollerlib.protocol import StampedHead

LIVE_FORMAT = 1
# A head carries the lines of this many changes. A phone that missed more gets a gap.
MAX_TOLD = 80
MAX_LINES_OF_A_CHANGE = 40
# The lines of a head stop at this many characters, so that they never crowd the table out.
_MAX_TOLD_LENGTH = 20_000


@frozen
class Told:
    """The public lines of history that one change wrote. Its phone and its count are its id.

    `name` is what the phone's owner was called, for a roll that names no character.
    """

    phone: Name
    count: Id
    lines: Annotated[tuple[Entry, ...], Between(1, MAX_LINES_OF_A_CHANGE)]
    name: Name = ""

    @property
    def key(self) -> str:
        """The id, as one text."""
        return f"{self.phone}/{self.count}"


@frozen
class Header:
    """Where a head stands among the others.

    `by` is the phone that proposed it on top of the head stamped `parent`. `seen` counts each
    phone's changes that it has dealt with. `told` has the latest of the `told_count` changes that
    have written lines since the table opened.
    """

    rev: Id
    by: Name
    parent: Name = ""
    seen: Mapping[Name, Id] = field(default_factory=dict)
    told_count: Id = 0
    told: Annotated[tuple[Told, ...], Between(0, MAX_TOLD)] = ()


class Head(NamedTuple):
    """A head that has been read. Its `document` holds the table as a save does."""

    stamp: str
    text: str
    header: Header
    document: dict[str, Any]

    def table(self, games: Games) -> Campaign:
        """The shared part, under a new seat. A damaged one is refused."""
        return formats.load(games, self.document)

    def stamped(self) -> StampedHead:
        """The head as the page stores and publishes it."""
        return {"stamp": self.stamp, "text": self.text}


class Arrivals(NamedTuple):
    """The best of some heads, if any beats the base, and whether a later release wrote a better."""

    best: Head | None
    is_newer: bool


def table_json(state: Campaign) -> dict[str, Any]:
    """The shared part of a campaign, without the seat and without what is at its default."""
    table: dict[str, Any] = jsonable_without_defaults(state)
    table.pop("seat", None)
    return table


def write_head(header: Header, state: Campaign) -> StampedHead:
    """The head of a campaign's shared part. No seat is ever in a head."""
    contents = {"header": jsonable_without_defaults(header), "campaign": table_json(state)}
    stamp = f"{_rank(header)}-{zlib.crc32(_compact(contents).encode()):08x}"
    envelope = {"app": formats.APP, "format": FORMAT, "live": LIVE_FORMAT, "stamp": stamp}
    return {"stamp": stamp, "text": _compact(envelope | contents)}


def latest_told(told: Iterable[Told]) -> tuple[Told, ...]:
    """As many of the latest changes' lines as a head carries."""
    kept: list[Told] = []
    length = 0
    for each in reversed(list(told)[-MAX_TOLD:]):
        length += sum(len(line.text) for line in each.lines)
        if kept and length > _MAX_TOLD_LENGTH:
            break
        kept.append(each)
    return tuple(reversed(kept))


def read_own_head(text: str) -> Head:
    """Read a head that this phone has checked before."""
    return _read(text, json.loads(text))


def best_of(games: Games, texts: Iterable[str], base_stamp: str) -> Arrivals:
    """The greatest sound head that beats the base. Anything else that arrives is ignored."""
    better = []
    for text in texts:
        try:
            document = importer.parse(text)
        except Refused:
            continue
        stamp = document.get("stamp")
        if isinstance(stamp, str) and stamp > base_stamp:
            better.append((stamp, text, document))
    is_newer = False
    for _, text, document in sorted(better, key=lambda each: each[0], reverse=True):
        try:
            head = _read(text, document)
            head.table(games)
        except formats.Newer:
            is_newer = True
        except (Refused, Damaged):
            continue
        else:
            return Arrivals(head, is_newer)
    return Arrivals(None, is_newer)


def _read(text: str, document: dict[str, Any]) -> Head:
    for name, ours in (("live", LIVE_FORMAT), ("format", FORMAT)):
        version = document.get(name)
        if type(version) is not int:
            raise Damaged("não diz o seu formato")
        if version > ours:
            raise formats.Newer("A mesa vem de uma versão mais nova do site.")
    header, stamp = decode(Header, document.get("header")), document["stamp"]
    if stamp.rpartition("-")[0] != _rank(header):
        raise Damaged("tem um carimbo que não é o seu")
    if header.told_count and not header.told:
        raise Damaged("não traz as linhas que diz ter")
    if not isinstance(document.get("campaign"), dict) or "seat" in document["campaign"]:
        raise Damaged("não traz só a parte comum da campanha")
    return Head(stamp, text, header, document)


def _rank(header: Header) -> str:
    """A text that sorts as heads do: by revision, by phone, and then by that phone's count."""
    return f"{header.rev:016}-{header.by}-{header.seen.get(header.by, 0):016}"


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
