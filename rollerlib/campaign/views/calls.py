"""What a live table wants of this device: a choice, a roll that was asked for, or its turn."""

from rollerlib.campaign import rolling
from rollerlib.campaign.game import Games
from rollerlib.campaign.seats import characters
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action
from rollerlib.campaign.views.requests import answering
from rollerlib.protocol import Call


def calls_view(games: Games, state: Campaign) -> list[Call]:
    """The calls, of which the dock shows the first. A roll that keeps others waiting leads."""
    if not state.seat.is_live:
        return []
    offered = games.offered(state.catalog.games)
    of_games = (call for game in offered for call in game.seating.calls(state))
    return [*_choices(games, state), *_requests(state), *of_games]


def _choices(games: Games, state: Campaign) -> list[Call]:
    known = characters.all_characters(games, state)
    calls = []
    for roll in state.paused:
        if not roll.chooser or not state.answers_for(roll.chooser) or roll == state.open_roll:
            continue
        whose = f"{known[roll.chooser][1].name} escolhe" if roll.chooser in known else "Escolha"
        opening = action("Responder", rolling.open_roll(roll.id), resumes=True)
        key = f"choice:{roll.id}:{len(roll.tape)}"
        calls.append(Call(key=key, text=f"{whose}: {roll.title}", action=opening))
    return calls


def _requests(state: Campaign) -> list[Call]:
    being_rolled = {roll.draft.request for roll in state.paused}
    return [
        Call(
            key=f"request:{each.id}",
            text=f"O mestre pede: {each.title}",
            action=action("Rolar", form=answering(each)),
        )
        for each in state.requests
        if state.answers_for(each.character) and each.id not in being_rolled
    ]
