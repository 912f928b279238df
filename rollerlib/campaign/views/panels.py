"""Gathers every view of a campaign: the panels, the dock and the roll sheet."""

from collections.abc import Iterable

from rollerlib import protocol
from rollerlib.campaign import settings
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.first_tap import allowed_kinds
from rollerlib.campaign.game import Game, Games
from rollerlib.campaign.seats import rights
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import panel, present, text
from rollerlib.campaign.views.calls import calls_view
from rollerlib.campaign.views.for_player import for_this_seat
from rollerlib.campaign.views.form import form_view
from rollerlib.campaign.views.requests import waiting_requests
from rollerlib.campaign.views.result import (
    brief_result_view,
    paused_view,
    result_view,
    waiting_rolls,
)
from rollerlib.campaign.views.resume import resume_views
from rollerlib.campaign.views.seat import (
    SEAT_PANEL,
    TO_BRING_PANEL,
    live_table_link,
    seat_name,
    seat_view,
    to_bring_view,
)
from rollerlib.campaign.views.switches import switches_view
from rollerlib.core.refusal import Refused
from rollerlib.core.words import listed

SWITCHES_PANEL = "decisoes.mesa"
# These panels are stored with the campaign, so that they appear before the engine starts.
_STORED = (".ficha", ".mesa")
# Up to this many sheets, items and clocks, drawing every view is quick enough for each tap.
_MAX_IDS_DRAWN_WHOLE = 150


def panel_names(games: Iterable[Game]) -> tuple[str, ...]:
    """The name of every panel, as in "sw.ficha"."""
    of_games = (f"{game.id}.{name}" for game in games for name in game.panels)
    return (*of_games, SWITCHES_PANEL, SEAT_PANEL)


def panel_view(games: Games, state: Campaign, address: str) -> protocol.Panel:
    """One panel. Its address is its name, and perhaps ":" and the id of what it is about."""
    return for_this_seat(games, state, _whole_panel(games, state, address))


def _whole_panel(games: Games, state: Campaign, address: str) -> protocol.Panel:
    full_name, _, about = address.partition(":")
    if full_name == SEAT_PANEL:
        return seat_view(games, state)
    if full_name == TO_BRING_PANEL:
        return to_bring_view(games, state)
    if full_name == SWITCHES_PANEL:
        return switches_view(games, state)
    game = games.of_rule(full_name)
    name = full_name.partition(".")[2]
    if game is None or name not in game.panels:
        raise Refused("Este botão é de outra versão do site. Recarregue a página.")
    if not rights.may_open(games, state, address):
        return panel(game.name, text(rights.NOT_YOURS))
    view = game.panels[name](state, int(about or 0))
    if name in {"ficha", "mesa"}:
        waiting = (waiting_rolls(games, state, game), waiting_requests(state, game))
        view["blocks"][:0] = present(waiting)
    if name == "mesa" and (link := live_table_link(state)):
        blocks = view["blocks"]
        has_bar = blocks[-1]["type"] == "thumb"
        blocks.insert(len(blocks) - 1 if has_bar else len(blocks), link)
    if name == "ficha" and game.printout:
        view["blocks"].append(game.printout(state))
    return view


def all_views(
    games: Games,
    state: Campaign,
    open_panels: Iterable[str] = (),
    paused_roll: Bound | None = None,
    *,
    on_show: protocol.OnShow | None = None,
) -> protocol.Views:
    """The views that are stored with a campaign, and the panels that are open.

    `paused_roll` is the seat's open roll, if this request has bound it already. Given
    `on_show`, a long campaign's views leave out the large ones that nobody is looking at.
    """
    offered = games.offered(state.catalog.games)
    is_partial = on_show is not None and _is_long(games, state)
    draw_result = brief_result_view if is_partial and on_show == "panels" else result_view
    stored = [] if is_partial else [name for name in panel_names(offered) if name.endswith(_STORED)]
    roll = state.open_roll
    characters = {game.id: game.dock_line(state) for game in offered}
    return {
        "name": state.name,
        "rename": settings.rename(""),
        "contents": listed(each for game in games for each in game.contents(state)),
        "game": state.seat.game,
        "is_gm": state.is_gm,
        "seat_name": seat_name(games, state),
        "first_tap_kinds": allowed_kinds(games, state),
        "switches": dict(state.house.changed),
        "characters": characters,
        "cast": [
            {"id": each.id, "name": each.name, "game": game.id}
            for game in offered
            for each in game.story.characters(state)
        ],
        "resume": resume_views(games, state),
        "default_forms": {
            game.id: _default_form(games, state, game) if characters[game.id] else None
            for game in offered
            if not is_partial
        },
        "is_partial": is_partial,
        "calls": calls_view(games, state),
        "last": draw_result(games, state, state.last) if state.last else None,
        "paused": paused_view(games, state, roll, paused_roll) if roll else None,
        "panels": {
            address: panel_view(games, state, address)
            for address in sorted({*stored, *open_panels})
        },
    }


def _is_long(games: Games, state: Campaign) -> bool:
    parts = [state.part(game.state) for game in games if game.state]
    parts += [state.seat_part(game.seat) for game in games if game.seat]
    return sum(len(part.ids()) for part in parts) > _MAX_IDS_DRAWN_WHOLE


def _default_form(games: Games, state: Campaign, game: Game) -> protocol.Form | None:
    if not game.default_roll:
        return None
    return form_view(games, state, games.bind(state, Draft(game.default_roll)))
