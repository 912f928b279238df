"""Moves Outline's part of a campaign from an older save format.

A link leaves out whatever is at its default, and a document may be damaged in any way. What is not
recognised here stays for the codec to refuse.
"""

import re
from dataclasses import replace
from typing import Any

from rollerlib.campaign.ids import NewId
from rollerlib.campaign.migrations import objects_in
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.words import fold
from rollerlib.games.outline.state import active_hero

Json = dict[str, Any]

_AVANCO = re.compile(r"outline\s*:\s*avanco")


def to_format_2(campaign: Json, new_id: NewId) -> None:
    """Part the seat from what is shared, and give all that was waiting an id and an owner.

    Format 1 took its moments from a counter, so they are already in order.
    """
    outline = campaign.get("outline")
    if not isinstance(outline, dict):
        return
    seat = {name: outline.pop(name) for name in ("active", "risco", "creation") if name in outline}
    campaign["seat"]["outline"] = seat
    heroes = [hero.get("id") for hero in objects_in(outline.get("heroes"))]
    _move_pending(outline, seat, heroes, new_id)
    # Format 1 offered an avanço to whoever was active.
    owner = seat.get("active") if seat.get("active") in heroes else None
    last = campaign["seat"].get("last")
    _move_gain(outline, owner, last, new_id)
    if owner:
        _name_avancos([last, *objects_in(campaign.get("paused"))], owner)


def with_active_hero(state: Campaign, draft: Draft) -> Draft:
    """With format 1, a chip that brought its own dice was still the active character's."""
    hero = active_hero(state)
    return replace(draft, actor=hero.id) if hero else draft


def _move_pending(outline: Json, seat: Json, heroes: list[Any], new_id: NewId) -> None:
    """A result whose character was deleted is nobody's, like one that was rolled with no sheet."""
    if "pending" not in outline:
        return
    pending = outline.pop("pending")
    if not isinstance(pending, dict):
        outline["pending"] = [pending]
        return
    if pending.get("efeito", 0) == 0 and pending.get("consequencia", 0) == 0:
        return
    pending["id"] = new_id()
    if pending.get("hero") in heroes:
        outline["pending"] = [pending]
    else:
        seat["example"] = {**pending, "hero": 0}


def _move_gain(outline: Json, owner: Any, last: Any, new_id: NewId) -> None:
    gain = outline.pop("gain", None)
    if gain is None:
        return
    if not isinstance(gain, dict):
        outline["gains"] = [gain]
    elif owner:
        outline["gains"] = [{**gain, "id": new_id(), "hero": owner}]
        if isinstance(last, dict) and last.get("rule") == "outline.avanco":
            outline["gains"][0]["roll"] = last.get("id", 0)


def _name_avancos(rolls: list[Any], owner: Any) -> None:
    for roll in objects_in(rolls):
        draft = roll.get("draft")
        if isinstance(draft, dict) and _AVANCO.match(fold(str(draft.get("text")))):
            draft["actor"] = owner
