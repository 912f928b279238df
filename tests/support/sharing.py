"""Sends things from one `Phone` to another, and forges links from the documented format."""

import json
import zlib
from base64 import b32decode, b32encode, b64encode
from collections.abc import Iterator
from typing import Any

from rollerlib.campaign.sharing.link import _PRESET_DICTIONARY
from tests.support import checkout
from tests.support.campaign import Control, Json, Phone

ROOT = "https://mestre.github.io/regras-vivas/"


def share_buttons(view: Any) -> Iterator[Json]:
    if isinstance(view, dict) and "share" in view:
        yield view
    elif isinstance(view, dict | list):
        for each in view.values() if isinstance(view, dict) else view:
            yield from share_buttons(each)


def released_campaign(game: str) -> Phone:
    """A phone with a rich campaign of that game, as the first format saved it."""
    file = checkout.ROOT / f"tests/data/campaigns/format-1-{game}.json"
    return Phone.importing(file.read_bytes())


def names_in(phone: Phone, game: str = "sw", part: str = "creatures") -> list[str]:
    """The names in one list of a game's state."""
    return [each["name"] for each in phone.state[game][part]]


def offer(phone: Phone, kind: str, *ids: int, **more: Any) -> Json:
    return phone.ask("share", what={"kind": kind, "ids": ids, **more}, root=ROOT)["offer"]


def look(phone: Phone, sent: str | Json) -> Json:
    """The preview of a message, or of an offer's link or file."""
    if isinstance(sent, dict) and sent["file"]:
        data = b64encode(sent["file"]["text"].encode()).decode()
        return phone.ask("import", base64=data)["preview"]
    return phone.ask("receive", text=sent if isinstance(sent, str) else sent["link"])["preview"]


def take(phone: Phone, sent: str | Json, label: str = "") -> Phone:
    """Open it, and tap a choice: by default, the first."""
    choices = look(phone, sent)["choices"]
    chosen = [each for each in choices if label in {"", each["label"]}]
    assert chosen, f"No “{label}” among {[each['label'] for each in choices]}"
    phone.use(Control(label, (), chosen[0]))
    return phone


def envelope(packed: bytes) -> str:
    data = b32encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")
    return f"{ROOT}mesa/receber/#rv1-{len(data)}-{data}"


def forge(content: bytes | Json) -> str:
    """A valid link around anything."""
    plain = content if isinstance(content, bytes) else json.dumps(content).encode()
    return envelope(zlib.compress(plain, wbits=-15))


def inside(link: str) -> Json:
    data = link.rpartition("-")[2]
    packed = b32decode(data + "=" * (-len(data) % 8))[4:]
    return json.loads(zlib.decompressobj(-15, zdict=_PRESET_DICTIONARY).decompress(packed))
