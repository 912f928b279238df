"""The buttons with which the GM asks for a roll, and the list of those that were asked for."""

from collections.abc import Mapping

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.game import Game, Games
from rollerlib.campaign.seats import requests
from rollerlib.campaign.state import Campaign, Draft, RollRequest
from rollerlib.campaign.views.blocks import action, buttons, group
from rollerlib.core.words import dotted
from rollerlib.protocol import Buttons, Group


def request_button(games: Games, state: Campaign, bound: Bound) -> Buttons | None:
    """The button of a roll's form that hands the roll to its character's player."""
    game = games.of_rule(bound.roll.RULE)
    if game is None or bound.refusal or not requests.can_be_requested(games, state, bound):
        return None
    terms = game.seating.request_terms(bound)
    ask = action(
        f"Pedir a {bound.who}",
        requests.make(Draft(terms.text, bound.draft.actor)),
        hint=terms.words,
        icon="share",
        once=True,
    )
    return buttons("", ask)


def request_starters(state: Campaign, text: str, characters: Mapping[int, str]) -> Buttons | None:
    """The Mesa's button for each player's character, which opens the form of a roll to ask.

    `characters` has the names of a game's characters, by their ids.
    """
    if not state.is_gm or not state.seat.is_live:
        return None
    starters = (
        action(name, form=Draft(text, each), name=f"Pedir uma rolagem a {name}", icon="die")
        for each, name in characters.items()
        if each in state.played
    )
    return buttons("Pedir uma rolagem", *starters)


def answering(request: RollRequest) -> Draft:
    """The roll that a request asks for."""
    return Draft(request.text, request.character, request=request.id)


def waiting_requests(state: Campaign, game: Game) -> Group | None:
    """What was asked of a game's characters, each by name, for its Ficha and its Mesa."""
    if not state.requests:
        return None
    here = {each.id for each in game.seating.characters(state)}
    rows = (_row(each) for each in state.requests if each.character in here)
    return group("", *rows, layout="card")


def _row(request: RollRequest) -> Buttons | None:
    title = request.title
    return buttons(
        dotted("O mestre pede", title),
        action("Rolar", form=answering(request), name=f"Rolar: {title}", icon="die"),
        action("Retirar", requests.withdraw(request.id), name=f"Retirar: {title}", once=True),
    )
