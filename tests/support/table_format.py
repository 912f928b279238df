"""The live table's formats, written from docs/dev/relays.md and sharing no code with the site."""

import hmac
import json
import os
import zlib
from base64 import b32encode, b64decode, b64encode
from typing import Any

from playwright.sync_api import Page

from tests.support.relay_faults import Event
from tests.support.transport import SECRET

STRANGER = "ab" * 32

# Python's standard library has no AES, so the browser lends its own.
_AES_GCM = """async ([operation, ...parts]) => {
  const [key, iv, additionalData, data] = parts.map((part) => Uint8Array.from(part));
  const imported = await crypto.subtle.importKey("raw", key, "AES-GCM", false, [operation]);
  const cipher = { name: "AES-GCM", iv, additionalData };
  return [...new Uint8Array(await crypto.subtle[operation](cipher, imported, data))];
}"""


def _derived(purpose: str) -> bytes:
    """The first block of HKDF-SHA-256 (RFC 5869), with no salt."""
    extracted = hmac.digest(bytes(32), bytes.fromhex(SECRET), "sha256")
    return hmac.digest(extracted, f"regras-vivas mesa1 {purpose}\x01".encode(), "sha256")


def tag(slot: str) -> str:
    return _derived(slot)[:16].hex()


def in_slot(slot: str, events: list[Event]) -> list[Event]:
    return [event for event in events if ["d", tag(slot)] in event["tags"]]


def invitation(relays: str) -> str:
    body = bytes.fromhex(SECRET) + relays.encode()
    data = b32encode(zlib.crc32(body).to_bytes(4) + body).decode().rstrip("=")
    return f"mesa1-{len(data)}-{data}"


def deflated(data: bytes) -> bytes:
    return zlib.compress(data, 9, wbits=-15)


def _aes_gcm(page: Page, operation: str, nonce: bytes, label: str, data: bytes) -> bytes:
    parts = (_derived("key"), nonce, label.encode(), data)
    return bytes(page.evaluate(_AES_GCM, [operation, *map(list, parts)]))


def sealed_event(page: Page, slot: str, packed: bytes, date: int = 1_800_000_000) -> Event:
    """An event from somebody else who has the invitation. It is not signed."""
    nonce = os.urandom(12)
    content = nonce + _aes_gcm(page, "encrypt", nonce, f"{slot} {STRANGER} {date}", packed)
    return {
        "kind": 31733,
        "pubkey": STRANGER,
        "created_at": date,
        "tags": [["d", tag(slot)]],
        "content": b64encode(content).decode(),
    }


def opened(page: Page, slot: str, event: Event) -> Any:
    content = b64decode(event["content"])
    label = f"{slot} {event['pubkey']} {event['created_at']}"
    packed = _aes_gcm(page, "decrypt", content[:12], label, content[12:])
    return json.loads(zlib.decompress(packed, wbits=-15))
