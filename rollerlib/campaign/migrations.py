"""Moves the JSON of an older campaign to the current format. See `docs/dev/campaigns.md`.

A link leaves out every value that is at its default, and a document may be damaged in any way. So a
migration expects nothing to be there, and leaves whatever it does not recognise to the codec.
"""

from copy import deepcopy
from itertools import count
from typing import Any

from rollerlib.campaign.game import Games, Migration
from rollerlib.campaign.ids import NewId, first_migrated_id
from rollerlib.plain.released import with_released_meaning


def objects_in(value: object) -> list[dict[str, Any]]:
    """The objects in what should be a list of them."""
    if not isinstance(value, list):
        return []
    return [each for each in value if isinstance(each, dict)]


def _to_format_2(campaign: dict[str, Any], new_id: NewId) -> None:
    """Part the seat from what the table shares, and give the paused roll an id."""
    campaign.pop("next_id", None)
    _keep_meanings([campaign.get("last"), campaign.get("paused")])
    seat: dict[str, Any] = {
        name: campaign.pop(name) for name in ("game", "last") if name in campaign
    }
    campaign["seat"] = seat
    roll = campaign.pop("paused", None)
    if roll is None:
        return
    campaign["paused"] = [roll]
    if isinstance(roll, dict) and isinstance(roll.get("draft"), dict):
        roll["id"] = seat["open_roll"] = new_id()


def _keep_meanings(rolls: list[Any]) -> None:
    """Rewrite the texts of plain dice that today's language would read in another way."""
    for roll in objects_in(rolls):
        for holder, key in ((roll.get("draft"), "text"), (roll, "reading")):
            if isinstance(holder, dict) and isinstance(holder.get(key), str):
                holder[key] = with_released_meaning(holder[key])


# The shared step to each format, by the number of that format. Each game's step runs after it.
_MIGRATIONS: dict[int, Migration] = {2: _to_format_2}

FORMAT = max(_MIGRATIONS)


def migrate(games: Games, campaign: Any, version: int) -> Any:
    """A campaign of an older format, in the current one."""
    if version == FORMAT or not isinstance(campaign, dict):
        return campaign
    campaign = deepcopy(campaign)
    new_id = count(first_migrated_id(campaign)).__next__
    for target in range(version + 1, FORMAT + 1):
        _MIGRATIONS[target](campaign, new_id)
        for game in games:
            if target in game.migrations:
                game.migrations[target](campaign, new_id)
    return campaign
