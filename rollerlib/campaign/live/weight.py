"""Names what takes the most room at a table that may be too large for a relay."""

import json
from collections.abc import Iterator

from rollerlib.campaign.live.head import table_json
from rollerlib.campaign.state import Campaign

# Even text that does not compress at all fits a relay up to about this length.
LARGE_HEAD = 30_000
_MAX_NAMED = 3


def heaviest(state: Campaign) -> list[str]:
    """The names of the largest sheets, clocks and templates, the largest first."""
    by_size = sorted(_named_things(list(table_json(state).values())), reverse=True)
    return [name for _, name in by_size[:_MAX_NAMED]]


def _named_things(value: object) -> Iterator[tuple[int, str]]:
    if isinstance(value, dict):
        if "id" in value and "name" in value:
            yield len(json.dumps(value)), value["name"]
            return
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _named_things(each)
