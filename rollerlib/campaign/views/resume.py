"""Where each game stands, for the home page's "Continuar"."""

from dataclasses import replace

from rollerlib import protocol
from rollerlib.campaign import paused
from rollerlib.campaign.game import Game, Games
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.story import Standing, few
from rollerlib.core.words import plural


def standing_of(games: Games, state: Campaign, game: Game) -> Standing:
    """Where a game stands, with its paused rolls among what waits."""
    standing = game.story.standing(state)
    count = sum(paused.game_of(games, roll) == game.id for roll in state.paused)
    if not count:
        return standing
    rolls = plural(count, "rolagem em pausa", "rolagens em pausa")
    return replace(standing, waiting=(*standing.waiting, rolls))


def waiting_line(standing: Standing) -> str:
    """All that waits in one sentence, or nothing if nothing does."""
    return f"À espera: {few(standing.waiting)}." if standing.waiting else ""


def resume_views(games: Games, state: Campaign) -> list[protocol.Resume]:
    """A view for each game that has something in the campaign. The game in play comes first."""
    offered = games.offered(state.catalog.games)
    in_use = (game for game in offered if "mesa" in game.panels and game.contents(state))
    views: list[protocol.Resume] = []
    for game in sorted(in_use, key=lambda each: each.id != state.seat.game):
        standing = standing_of(games, state, game)
        views.append(
            {
                "game": game.id,
                "href": f"{game.id}/{standing.page}/",
                "sides": list(standing.sides),
                "now": standing.under_way or standing.at_rest,
                "waiting": waiting_line(standing),
            }
        )
    return views
