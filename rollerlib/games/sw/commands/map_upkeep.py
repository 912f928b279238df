"""Keeps the map in step with the fight after every command, so that no other command has to."""

from dataclasses import replace

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands.walking import walk_on
from rollerlib.games.sw.rules.battle_map import Placed
from rollerlib.games.sw.rules.deployment import deploy
from rollerlib.games.sw.state import sw_of, with_sw


def keep_up(context: Context, state: Campaign) -> Campaign:
    """Give newcomers a token, drop those who left, and let the tokens that waited walk on."""
    if sw_of(state).map is None:
        return state
    if not sw_of(state).creatures:
        return with_sw(state, map=None)
    state = _in_this_turn(_with_everybody(state))
    for token in on_map.map_of(state).tokens:
        # A rider's move also ends its mount's, so the walk is read afresh.
        if token.walk and (walk := on_map.placed(state, token.creature).walk):
            state = walk_on(context, state, sw_of(state).creature(token.creature), walk)
    return state


def _with_everybody(state: Campaign) -> Campaign:
    sw, battle_map = sw_of(state), on_map.map_of(state)
    if {each.id for each in sw.creatures} == {each.creature for each in battle_map.tokens}:
        return state
    board = on_map.board_of(state)
    assert board is not None
    arriving = (each for each in sw.creatures if not battle_map.placed(each.id))
    board = deploy(board, [sw.token_of(each, (0, 0), state.house) for each in arriving])
    tokens = (battle_map.placed(each.id) or Placed(*each.square, each.id) for each in board.tokens)
    return with_sw(state, map=replace(battle_map, tokens=tuple(tokens)))


def _in_this_turn(state: Campaign) -> Campaign:
    """A new turn forgets what the tokens did in the last one."""
    battle_map, turn_number = on_map.map_of(state), sw_of(state).turn_number
    if battle_map.turn_number == turn_number:
        return state
    tokens = tuple(replace(each, movement=None) for each in battle_map.tokens)
    return with_sw(state, map=replace(battle_map, tokens=tokens, turn_number=turn_number))
