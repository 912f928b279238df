"""What the end of a move does to the odds, when it flanks an enemy or walks into a flank."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.odds import goal_of
from rollerlib.core.chances import buckets
from rollerlib.core.odds import Odds
from rollerlib.core.refusal import Refused
from rollerlib.games.sw import on_map
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls import binding
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.board import Square
from rollerlib.games.sw.rules.positions.targets import enemies_in_reach
from rollerlib.games.sw.state import sw_of
from rollerlib.protocol import Colour, MapNote


def flank_at(state: Campaign, who: Creature, goal: Square) -> tuple[MapNote, str, Colour] | None:
    """The balloon for a square on which a new flank starts, and the same in coloured words."""
    moved = on_map.with_token_on(state, who, goal)
    board, token = on_map.located(moved, who)
    sw = sw_of(moved)

    def becomes_flanked(creature: Creature) -> bool:
        return _is_flanked(moved, creature) and not _is_flanked(state, creature)

    for target in (sw.creature(each.id) for each in enemies_in_reach(board, token)):
        if becomes_flanked(target):
            note, change = _odds(state, moved, "flanqueia: chance de ferir", who, target)
            return note, f"flanqueia {target.name}{change}", "green"
    if becomes_flanked(who):
        attacker = sw.creature(sw.flankers_of(who, state.house)[0])
        note, change = _odds(state, moved, "Flanqueado: risco de ferimento", attacker, who)
        return note, f"fica Flanqueado{change}", "red"
    return None


def _is_flanked(state: Campaign, who: Creature) -> bool:
    return any(each.name == "Flanqueado" for each in sw_of(state).conditions_of(who, state.house))


def _odds(
    state: Campaign, moved: Campaign, text: str, attacker: Creature, target: Creature
) -> tuple[MapNote, str]:
    # The two attacks share a table, so that their damage is worked out once.
    table = Odds()
    before, after = (_chance(each, attacker, target, table) for each in (state, moved))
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
