"""Lets a button say what it saw, so that a stale, repeated or reordered tap is refused."""

import json
import zlib

from rollerlib.core.codec import Id
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused

Fingerprint = Id


def fingerprint(*values: object) -> int:
    """A number that changes when any of some frozen values does. It is never 0."""
    return 1 + zlib.crc32(json.dumps(jsonable(values), sort_keys=True).encode())


def check_unchanged(expected: int, now: int, message: str) -> None:
    """Refuse a command if what its button saw is no longer so. The message says what happened."""
    if expected != now:
        raise Refused(message)
