"""Opens a parcel, shows it to its receiver, and takes it into the campaign."""

from typing import Annotated, Any

from rollerlib import protocol
from rollerlib.campaign import formats, importer
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.game import Games
from rollerlib.campaign.seats.characters import all_characters
from rollerlib.campaign.sharing import link
from rollerlib.campaign.sharing.kind import Way, WayIn
from rollerlib.campaign.sharing.merging import namesakes
from rollerlib.campaign.sharing.parcel import Parcel, share_kinds
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, present
from rollerlib.core.codec import Between
from rollerlib.core.refusal import Refused

Written = Annotated[str, Between(0, importer.MAX_BYTES)]


def read(games: Games, text: str) -> Parcel:
    """The parcel in a link's text."""
    try:
        document = importer.parse(text)
    except Refused:
        raise Refused("Este link está danificado. Peça que o enviem de novo.") from None
    return load(games, document)


def load(games: Games, document: dict[str, Any]) -> Parcel:
    """Open a parcel of this or any earlier format."""
    try:
        campaign = formats.load(games, document)
    except formats.Newer:
        raise Refused(link.NEWER) from None
    except formats.Unreadable as problem:
        # Passed on as it is, this would have the page set the player's own campaign aside.
        raise Refused(f"O que chegou não pode ser aberto. {problem.message}") from None
    name = document.get("share")
    if not isinstance(name, str):
        raise Refused("Isto não é algo compartilhado.")
    kind = share_kinds(games).get(name)
    if kind is None:
        raise Refused(link.NEWER)
    return Parcel(kind, campaign)


def preview(games: Games, state: Campaign, parcel: Parcel) -> protocol.Preview:
    """What a parcel holds, and the buttons that take it in. Looking changes nothing."""
    offered = games.offered(state.catalog.games)
    for game in games:
        if game not in offered and game.contents(parcel.campaign):
            raise Refused(f"Isto é de {game.name}, que este site não tem. Abra no site de origem.")
    shown = parcel.kind.preview(state, parcel.campaign)
    written = parcel.as_json()
    ways_in = [_button(way, written, is_default=at == 0) for at, way in enumerate(shown.ways_in)]
    view: protocol.Preview = {
        "title": shown.title,
        "blocks": present(shown.blocks),
        "choices": present([*ways_in, shown.action]),
    }
    if shown.result:
        view["result"] = shown.result
    if shown.targets:
        view["targets"] = list(shown.targets)
    return view


def _button(way_in: WayIn, written: str, *, is_default: bool) -> protocol.Action:
    return action(
        way_in.label,
        accept(written, way_in.way),
        href=way_in.href,
        hint=way_in.hint,
        style="primary" if is_default else "",
        once=True,
    )


@command("share.accept")
def accept(context: Context, state: Campaign, written: Written, way: Way = "add") -> Campaign:
    """Take in what a preview showed."""
    parcel = read(context.games, written)
    if way not in parcel.kind.WAYS:
        raise Refused("Isto não entra na campanha desse jeito.")
    if not state.is_gm and not _is_for_a_player(context.games, state, parcel, way):
        raise Refused("Só o mestre pode pôr isso na mesa. Você pode trazer um personagem seu.")
    return parcel.kind.accept(context, state, parcel.campaign, way)


def _is_for_a_player(games: Games, state: Campaign, parcel: Parcel, way: Way) -> bool:
    """A player may bring one character, who takes the place of nobody but their own."""
    arriving = list(all_characters(games, parcel.campaign).values())
    if len(arriving) != 1:
        return False
    game, character = arriving[0]
    if game.seating.character_parcel != parcel.kind.NAME:
        return False
    twins = namesakes([character], game.seating.characters(state)).values()
    replaces_own = bool(twins) and all(state.controls(each.id) for each in twins)
    return way == "add" or (way == "replace" and replaces_own)
