"""The saved form of a campaign, and its versions. See `docs/dev/campaigns.md`."""

from collections.abc import Callable
from typing import Any

from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Damaged, decode
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused

APP = "regras-vivas"

# Entry n turns the "campaign" of format n + 1 into that of format n + 2.
MIGRATIONS: tuple[Callable[[Any], Any], ...] = ()
FORMAT = len(MIGRATIONS) + 1


class Unreadable(Refused):
    """A save that this release cannot open. It must be left as it is."""


class Newer(Unreadable):
    """A save from a later release."""


def dump(state: Campaign) -> dict[str, Any]:
    """The save."""
    return {"app": APP, "format": FORMAT, "campaign": jsonable(state)}


def load(save: object) -> Campaign:
    """Open a save of this or any earlier format."""
    if not isinstance(save, dict) or save.get("app") != APP:
        raise Unreadable("Isto não é uma campanha do Regras Vivas.")
    version = save.get("format")
    if type(version) is not int or version < 1:
        raise Unreadable(
            "A campanha está danificada: “format” deveria ser um número, de 1 em diante."
        )
    if version > FORMAT:
        raise Newer(
            f"A campanha vem de uma versão mais nova do site (formato {version}; este lê até o "
            f"{FORMAT}). Atualize o site para abri-la."
        )
    document = save.get("campaign")
    for migrate in MIGRATIONS[version - 1 :]:
        document = migrate(document)
    try:
        state = decode(Campaign, document)
        state.check()
    except Damaged as fault:
        raise damaged("campaign", fault) from None
    except Refused as refusal:
        raise Unreadable(f"A campanha está danificada. {refusal.message}") from None
    return state


def damaged(root: str, fault: Damaged) -> Unreadable:
    """The refusal that names a faulty value."""
    return Unreadable(f"A campanha está danificada: “{root}{fault.path}” {fault.problem}.")
