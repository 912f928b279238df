"""The offers of an opportunity attack."""

from dataclasses import replace

from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.threat import threatened_by
from rollerlib.games.sw.state import sw_of

OPPORTUNITY_ATTACK = Ataque().writing(oportunidade=True).text()


def can_take_one(state: Campaign, creature: Creature) -> bool:
    """Whether a creature could make an opportunity attack: it can act, and nobody holds it."""
    return sw_of(state).is_free_to_act(creature, state.house)


def offer(attacker: Creature, target: Creature) -> FollowUp:
    """One creature's opportunity attack on another."""
    label = f"Oportunidade: {attacker.name} ataca {target.name}"
    return FollowUp("opportunity", label, attacker.id, OPPORTUNITY_ATTACK, target.id)


def melee_offer(attacker: Creature, target: Creature) -> FollowUp:
    """The attack of one who threatens. A weapon that shoots gives way to another, or to fists."""
    in_hand = attacker.weapon()
    if in_hand is None or not in_hand.ranged:
        return offer(attacker, target)
    weapon = next((each.id for each in attacker.melee_weapons()), 0)
    return replace(offer(attacker, target), weapon=weapon)


def against(state: Campaign, target: Creature) -> list[FollowUp]:
    """An offer for each of a creature's enemies that could take it.

    On a map, those are the ones that threaten it. With no map, the GM knows who is near.
    """
    board = sw_of(state).board(state.house)
    if board and (token := board.token(target.id)):
        return [
            melee_offer(sw_of(state).creature(each.id), target)
            for each in threatened_by(board, token)
        ]
    enemies = (each for each in sw_of(state).creatures if each.hero != target.hero)
    return [offer(each, target) for each in enemies if can_take_one(state, each)]
