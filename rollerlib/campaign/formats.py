"""The saved form of a campaign, and its versions. See `docs/dev/campaigns.md`."""

from typing import Any

from rollerlib.campaign import migrations
from rollerlib.campaign.game import Games
from rollerlib.campaign.migrations import FORMAT
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Damaged, decode
from rollerlib.core.jsonable import jsonable_for_a_save
from rollerlib.core.refusal import Refused

APP = "regras-vivas"


class Unreadable(Refused):
    """A save that this release cannot open, and that must be left as it is.

    `fault` is the part of the message that names what is wrong.
    """

    fault = ""


class Newer(Unreadable):
    """The save comes from a later release than this one."""


def dump(state: Campaign) -> dict[str, Any]:
    """The save of a campaign, in the current format."""
    return {"app": APP, "format": FORMAT, "campaign": jsonable_for_a_save(state)}


def load(games: Games, save: object) -> Campaign:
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
    document = migrations.migrate(games, save.get("campaign"), version)
    try:
        state = decode(games.campaign_type, document)
        _check(games, state)
    except Damaged as error:
        raise damaged("campaign", error) from None
    except Refused as refusal:
        raise _unreadable("A campanha está danificada.", refusal.message) from None
    return state


def _check(games: Games, state: Campaign) -> None:
    """Refuse what no sequence of commands could have made."""
    ids = [*(roll.id for roll in state.paused), *games.table_ids(state), *games.seat_ids(state)]
    if len(set(ids)) < len(ids) or 0 in ids:
        raise Refused("Cada “id” deve ser único e maior que 0.")
    for ruling, key in state.switches.items():
        if not games.has_option(ruling, key):
            raise Refused(f"A decisão da mesa “{ruling[:40]}: {key[:40]}” não existe.")


def damaged(root: str, error: Damaged) -> Unreadable:
    """The refusal for a damaged value under the field `root`, in a player's words.

    A value in nothing that a player knows by name is located by its path, after the cause.
    """
    error.in_field(root)
    if error.places:
        opening = f"A campanha está danificada ({', '.join(error.places)})."
        return _unreadable(opening, error.sentence())
    refusal = Unreadable(
        f"A campanha está danificada. {error.sentence()} "
        f"Para quem for consertar o arquivo, o lugar é {error.path.removeprefix('.')}."
    )
    refusal.fault = error.sentence()
    return refusal


def _unreadable(opening: str, fault: str) -> Unreadable:
    refusal = Unreadable(f"{opening} {fault}")
    refusal.fault = fault
    return refusal
