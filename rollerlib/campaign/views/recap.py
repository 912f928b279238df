"""An evening's summary for the group's chat. It is made from marks, and quotes no line."""

from collections.abc import Collection, Sequence

from rollerlib import protocol
from rollerlib.campaign.game import Game, Games
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.story import Event, sentence
from rollerlib.campaign.views.resume import standing_of, waiting_line
from rollerlib.core.codec import decode
from rollerlib.core.words import dotted, plural
from rollerlib.protocol import HistoryLine

_HAS_OLD_LINES = "As linhas anotadas por uma versão antiga do site não entram no resumo."
_NOTHING_TO_TELL = "Nada de marcante ficou anotado."


def recap_view(games: Games, state: Campaign, request: protocol.RecapRequest) -> protocol.Recap:
    """Who played, what happened, and for the latest evening, what is left for the next."""
    lines = _tellable(request["lines"], set(request["undone"]))
    has_old_lines = any("kind" not in line for line in request["lines"])
    played = [game for game in games if any(line.get("game") == game.id for line in lines)]
    told = [_who_played(played, state, lines)]
    for game in played:
        told += game.story.recap(state, _events(game, lines))
    if request["is_latest"]:
        # An old line does not say what its game was.
        for game in played or games.offered(state.catalog.games):
            told += _left_for_next_time(games, state, game)
    body = [each for each in told if each] or [_NOTHING_TO_TELL]
    return {
        "text": "\n".join([dotted(state.name, request["date"]), *body]),
        "notice": _HAS_OLD_LINES if has_old_lines else "",
    }


def _tellable(lines: Sequence[HistoryLine], undone: Collection[str]) -> list[HistoryLine]:
    return [line for line in lines if not line.get("private") and line.get("change") not in undone]


def _events(game: Game, lines: Sequence[HistoryLine]) -> list[Event]:
    of_game = (line for line in lines if line.get("game") == game.id)
    return [decode(Event, event) for line in of_game for event in line.get("events", ())]


def _who_played(played: Sequence[Game], state: Campaign, lines: Sequence[HistoryLine]) -> str:
    """The heroes who took part in a roll, and how many rolls there were."""
    rolls = [line for line in lines if line.get("kind") == "roll"]
    if not rolls:
        return ""
    in_a_roll = {who for line in rolls for who in line.get("who", ())}
    characters = (each for game in played for each in game.story.characters(state))
    names = [each.name for each in characters if each.is_hero and each.id in in_a_roll]
    count = plural(len(rolls), "rolagem", "rolagens")
    if not names:
        return f"{count}."
    return sentence(f"{{}} jogou, em {count}.", f"{{}} jogaram, em {count}.", names)


def _left_for_next_time(games: Games, state: Campaign, game: Game) -> list[str]:
    standing = standing_of(games, state, game)
    under_way = f"Para a próxima: {standing.under_way}" if standing.under_way else ""
    return [under_way, waiting_line(standing)]
