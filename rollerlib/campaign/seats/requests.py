"""The rolls that the GM asks of players. Each waits until it is rolled or withdrawn."""

from collections.abc import Collection
from dataclasses import replace

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.game import Games
from rollerlib.campaign.seats import characters
from rollerlib.campaign.state import MAX_REQUESTS, Campaign, Draft, RollRequest
from rollerlib.core.codec import Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted


def can_be_requested(games: Games, state: Campaign, bound: Bound) -> bool:
    """Whether this seat may hand a roll to the player whose character would make it."""
    game, draft = games.of_rule(bound.roll.RULE), bound.draft
    if not state.is_gm or not state.seat.is_live or draft.actor not in state.played:
        return False
    is_due_already = draft.request or draft.about or draft.expects
    return bool(game and bound.roll.RULE in game.seating.requested_rules and not is_due_already)


@command("request.make")
def make(context: Context, state: Campaign, draft: Draft) -> Campaign:
    """Ask a character's player for a roll, with the risk or the CD that its form shows."""
    bound = context.bind(state, Draft(draft.text, draft.actor))
    if not draft.actor or not can_be_requested(context.games, state, bound):
        raise Refused("Só dá para pedir essa rolagem a quem está jogando numa mesa ao vivo.")
    if len(state.requests) == MAX_REQUESTS:
        raise Refused(f"Já há {MAX_REQUESTS} pedidos à espera. Retire algum antes.")
    _, asked = characters.character(context.games, state, draft.actor)
    game = context.games.of_rule(bound.roll.RULE)
    assert game is not None
    terms = game.seating.request_terms(bound)
    title = dotted(asked.name, terms.words)
    context.log(f"O mestre pede: {title}")
    request = RollRequest(context.new_id(), draft.actor, terms.text, title)
    return replace(state, requests=(*state.requests, request))


@command("request.withdraw")
def withdraw(context: Context, state: Campaign, request: Id) -> Campaign:
    """Stop asking for a roll."""
    withdrawn = _waiting(state, request)
    context.log(f"Pedido retirado: {withdrawn.title}")
    return _without(state, withdrawn)


def check_waiting(state: Campaign, draft: Draft) -> None:
    """Refuse a roll that answers a request which no longer waits."""
    if draft.request:
        _waiting(state, draft.request)


def without_answered(state: Campaign, draft: Draft) -> Campaign:
    """The campaign without the request that a finished roll answers."""
    return _without(state, _waiting(state, draft.request)) if draft.request else state


def drop_those_of(context: Context, state: Campaign, leaving: Collection[int]) -> Campaign:
    """Withdraw what was asked of characters who are leaving the campaign."""
    for request in state.requests:
        if request.character in leaving:
            state = withdraw.run(context, state, request.id)
    return state


def _waiting(state: Campaign, request_id: int) -> RollRequest:
    for request in state.requests:
        if request.id == request_id:
            return request
    raise Refused("Esse pedido já foi rolado ou retirado.")


def _without(state: Campaign, request: RollRequest) -> Campaign:
    return replace(state, requests=tuple(each for each in state.requests if each is not request))
