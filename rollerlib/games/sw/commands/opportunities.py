"""The offers of an opportunity attack."""

from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.threat import threatened_by
from rollerlib.games.sw.state import FollowUp, sw_of

OPPORTUNITY_ATTACK = Ataque().writing(oportunidade=True).text()


def can_take_one(state: Campaign, creature: Creature) -> bool:
    """Whether a creature could make an opportunity attack: it can act, and nobody holds it."""
    return sw_of(state).is_free_to_act(creature, state.house)


def offer(attacker: Creature, target: Creature) -> FollowUp:
    """One creature's opportunity attack on another."""
    label = f"Oportunidade: {attacker.name} ataca {target.name}"
    return FollowUp("opportunity", label, attacker.id, OPPORTUNITY_ATTACK, target.id)


def against(state: Campaign, target: Creature) -> list[FollowUp]:
    """An offer for each of a creature's enemies that could take it.

    On a map, those are the ones that threaten it. With no map, the GM knows who is near.
    """
    board = sw_of(state).board(state.house)
    if board and (token := board.token(target.id)):
        return [
            offer(sw_of(state).creature(each.id), target) for each in threatened_by(board, token)
        ]
    enemies = (each for each in sw_of(state).creatures if each.hero != target.hero)
    return [offer(each, target) for each in enemies if can_take_one(state, each)]
