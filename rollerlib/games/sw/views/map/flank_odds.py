"""What the end of a move does to the odds, when it flanks an enemy or walks into a flank."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.odds import goal_of
from rollerlib.core.chances import buckets
from rollerlib.core.odds import Odds
from rollerlib.core.refusal import Refused
from rollerlib.games.sw import on_map
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls import binding
from rollerlib.games.sw.rules.conditions import Condition
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.board import Square
from rollerlib.games.sw.rules.positions.threat import flankers, threatens
from rollerlib.games.sw.state import sw_of, with_creature
from rollerlib.protocol import Colour, MapNote


def flank_at(state: Campaign, who: Creature, goal: Square) -> tuple[MapNote, str, Colour] | None:
    """The balloon for a square on which a new flank starts, and the same in coloured words."""
    before, token = on_map.located(state, who)
    after, moved = before.moving(token, goal), token.at(goal)
    sw = sw_of(state)
    for enemy in after.tokens:
        if (
            threatens(after, moved, enemy)
            and flankers(after, enemy)
            and not flankers(before, enemy)
        ):
            target = sw.creature(enemy.id)
            note, change = _odds(state, "flanqueia: chance de ferir", who, target)
            return note, f"flanqueia {target.name}{change}", "green"
    if (enemies := flankers(after, moved)) and not flankers(before, token):
        attacker = sw.creature(enemies[0].id)
        note, change = _odds(state, "Flanqueado: risco de ferimento", attacker, who)
        return note, f"fica Flanqueado{change}", "red"
    return None


def _odds(state: Campaign, text: str, attacker: Creature, target: Creature) -> tuple[MapNote, str]:
    flanked = with_creature(state, target.with_condition(Condition("Flanqueado")))
    # The two attacks share a table, so that their damage is worked out once.
    table = Odds()
    before, after = (_chance(each, attacker, target, table) for each in (state, flanked))
    if not before or not after:
        return MapNote(text=text.partition(":")[0]), ""
    return MapNote(text=text, before=before, after=after), f": {before} → {after}"


def _chance(state: Campaign, attacker: Creature, target: Creature, table: Odds) -> str:
    """The chance that a plain attack wounds, or nothing if it cannot be worked out."""
    attack = Ataque(house=state.house)
    bound = binding.bind(state, attack, Draft(attack.text(), attacker.id, target=target.id))
    try:
        goal = None if bound.refusal else goal_of(buckets(bound.roll.accepted(), table))
    except Refused:
        return ""
    return goal["percent"] if goal else ""
