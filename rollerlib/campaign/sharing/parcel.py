"""What a link or a shared file holds: a small campaign in the save's format, and what it is for."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from typing import Any, get_args

from rollerlib import result
from rollerlib.campaign import formats, games, importer
from rollerlib.campaign.blocks import Shareable
from rollerlib.campaign.sharing import link
from rollerlib.campaign.state import Campaign, Draft, PausedRoll
from rollerlib.core.frozen import frozen
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Play
from rollerlib.core.refusal import Refused


@frozen
class Parcel:
    """Only the part of the campaign that `kind` names is ever looked at."""

    kind: Shareable
    campaign: Campaign

    def __post_init__(self) -> None:
        held = self.campaign
        whole = {
            "hero": len(held.outline.heroes) == 1,
            "creature": len(held.sw.creatures) == 1,
            "clocks": held.outline.clocks,
            "fight": held.sw.creatures,
            "roll": held.paused or held.last,
            "switches": True,
        }
        if not whole[self.kind]:
            raise Refused("O que chegou está danificado: não traz o que anuncia.")


def write(parcel: Parcel) -> str:
    """As JSON, without the values that are at their defaults."""
    document = {
        "app": formats.APP,
        "format": formats.FORMAT,
        "share": parcel.kind,
        "campaign": _lean(parcel.campaign),
    }
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    # Half of a surrogate pair has no UTF-8, and this writes its JSON escape.
    return text.encode(errors="backslashreplace").decode()


def _lean(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_lean(each) for each in value]
    if not is_dataclass(value):
        return jsonable(value)
    return {
        field.name: _lean(getattr(value, field.name))
        for field in fields(value)
        if getattr(value, field.name)
        != (field.default if field.default_factory is MISSING else field.default_factory())
    }


def read(text: str) -> Parcel:
    """The parcel in a link's text."""
    try:
        document = importer.parse(text)
    except Refused:
        raise Refused("Este link está danificado. Peça que o enviem de novo.") from None
    return load(document)


def load(document: dict[str, Any]) -> Parcel:
    """A parcel of this or any earlier format."""
    kind = document.get("share")
    try:
        campaign = formats.load(document)
    except formats.Newer:
        raise Refused(link.NEWER) from None
    except formats.Unreadable as problem:
        # Passed on as it is, it would have the page set the player's own campaign aside.
        raise Refused(f"O que chegou não pode ser aberto. {problem.message}") from None
    for known in get_args(Shareable):
        if kind == known:
            return Parcel(known, campaign)
    raise Refused(link.NEWER if isinstance(kind, str) else "Isto não é algo compartilhado.")


def bare(draft: Draft) -> Draft:
    """A roll with nobody in it."""
    return Draft(draft.text, table=draft.table)


def replayed(roll: PausedRoll, switches: Mapping[str, str]) -> result.Result:
    """A shared roll's text played with its faces, in a campaign that has no sheets."""
    bound = games.bind(Campaign(switches=switches), bare(roll.draft))
    return result.play(bound.roll, Play(roll.tape))
