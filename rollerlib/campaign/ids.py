"""Where a command's new ids start.

Each command starts at a random place among 10^15, so ids made on two devices do not collide, and an
undo never leads to one being handed out again. Among ten thousand commands, the chance that any two
overlap is about one in a million.
"""

import json
import os
import zlib
from collections.abc import Callable

from rollerlib.core.codec import MAX_ID
from rollerlib.core.play import seeded_draw

NewId = Callable[[], int]

# Format 1 counted its ids from 1, up to this limit. Migrations take theirs from just above it.
_MAX_FORMAT_1_ID = 10**12

_LOWEST = 2 * _MAX_FORMAT_1_ID
# No command makes this many ids.
_HIGHEST = MAX_ID - 10**6


def new_first_id(seed: int | None) -> int:
    """A random first id for a command, or the one that a seed fixes."""
    span = _HIGHEST - _LOWEST
    if seed is None:
        return _LOWEST + int.from_bytes(os.urandom(8)) % span
    # The complement keeps the ids apart from the dice that the same seed gives.
    return _LOWEST + seeded_draw(~seed)(span)


def first_migrated_id(campaign: object) -> int:
    """The first id for a migration, which follows from the campaign's JSON.

    An old save is migrated each time that it is opened, and must get the same ids. The older saves
    that undo keeps must get others, or a button of one would act on a result of another.
    """
    digest = zlib.crc32(json.dumps(campaign, sort_keys=True).encode())
    return _MAX_FORMAT_1_ID + 1 + digest * (_MAX_FORMAT_1_ID // 2**33)
