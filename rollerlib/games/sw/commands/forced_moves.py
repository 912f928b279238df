"""Moves a token that is pushed, led by a feint or dragged. None of these provokes or costs it."""

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, plural
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands import walk_plans
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.rules.battle_map import Spot
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.positions import forced, paths
from rollerlib.games.sw.rules.positions.board import Square
from rollerlib.games.sw.seat import active_creature
from rollerlib.games.sw.state import sw_of

_OBSTACLES = {"wall": "na parede", "edge": "na borda do mapa"}
_ALREADY_DONE = "Esse movimento já foi feito ou dispensado."


def push(context: Context, state: Campaign, effect: Effect) -> Campaign:
    """Move an effect's target away from its source, if both are still on a map."""
    sw, board = sw_of(state), on_map.board_of(state)
    if board is None:
        return state
    source, token = board.token(effect.source), board.token(effect.target)
    if source is None or token is None:
        return state
    target = sw.creature(token.id)
    board, _ = walk_plans.walker(state, target)
    pushed = forced.push(board, source, token, effect.pushes)
    passos = len(pushed.path) - 1
    words = f"recua {plural(passos, 'passo')} no mapa" if passos else "não sai do lugar"
    if pushed.obstacle:
        words += f", e esbarra em {sw.creature(pushed.obstacle.id).name}"
    elif pushed.stopped_by:
        words += f", e esbarra {_OBSTACLES[pushed.stopped_by]}"
    state = on_map.with_token_on(state, target, pushed.path[-1])
    return record(context, state, target, words, noted=True)


def passos_allowed(state: Campaign, who: Creature) -> int:
    """How far a feint may still lead a creature, or how far it may drag whoever it grapples."""
    movement = on_map.movement_of(state, who.id)
    return movement.drags if dragged_by(state, who) else movement.lured


def is_led_from_here(state: Campaign, who: Creature) -> bool:
    """Whether this seat makes a forced move: its own drag, or a feint on the other side."""
    if state.is_gm or dragged_by(state, who):
        return state.controls(who.id)
    return not who.hero and active_creature(state) is not None


def dragged_by(state: Campaign, who: Creature) -> Creature | None:
    """The creature that another has won the right to drag."""
    return sw_of(state).partner(who.id) if on_map.movement_of(state, who.id).drags else None


def plan(state: Campaign, who: Creature, goal: Square) -> tuple[paths.Path, Square | None] | None:
    """The path of a feint or of a drag, and where a drag leaves the other grappler."""
    board, token = walk_plans.walker(state, who)
    if goal == token.square:
        return None
    if partner := dragged_by(state, who):
        return forced.drag(board, token, on_map.located(state, partner)[1], goal)
    path = paths.cheapest_path(board, token, goal)
    return (path, None) if path else None


@command("sw.make_forced_move")
def make_forced_move(context: Context, state: Campaign, creature: Id, to: Spot) -> Campaign:
    """Lead the target of a feint to a square, or walk there dragging the other grappler."""
    who = sw_of(state).creature(creature)
    if not passos_allowed(state, who):
        raise Refused(_ALREADY_DONE)
    planned = plan(state, who, to.square)
    if planned is None:
        raise Refused("Não há mais caminho até essa casa.")
    path, dragged_to = planned
    passos = plural(len(path) - 1, "passo")
    partner = dragged_by(state, who)
    if partner and dragged_to:
        context.log(dotted(who.name, f"arrasta {partner.name} por {passos}"))
        state = on_map.with_token_on(state, partner, dragged_to)
    else:
        context.log(dotted(who.name, f"cai na finta e anda {passos}"))
    state = on_map.with_token_on(state, who, to.square)
    return on_map.with_movement(state, who.id, lured=0, drags=0)


@command("sw.skip_forced_move")
def skip_forced_move(context: Context, state: Campaign, creature: Id) -> Campaign:
    """Leave a token where it is, after a feint or a drag."""
    who = sw_of(state).creature(creature)
    if not passos_allowed(state, who):
        raise Refused(_ALREADY_DONE)
    context.log(dotted(who.name, "fica onde está"))
    return on_map.with_movement(state, who.id, lured=0, drags=0)
