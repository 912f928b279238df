"""Works out a move on the map before it is made: its path, its cost and whom it provokes."""

from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.state import Campaign
from rollerlib.core.frozen import frozen
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands import turns
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions import charge, paths, threat
from rollerlib.games.sw.rules.positions.board import Board, Square, Token
from rollerlib.games.sw.state import sw_of


@frozen
class WalkPlan:
    """A path from where a token stands. A passo de ajuste provokes nobody."""

    path: paths.Path
    provoked: tuple[threat.Provocation, ...] = ()
    is_adjustment: bool = False

    @property
    def passos(self) -> int:
        """The length of the path."""
        return len(self.path) - 1

    def fingerprint(self) -> int:
        """The fingerprint of all that a player saw of this move before confirming it."""
        attacks = [(each.step, each.enemy.id) for each in self.provoked]
        return fingerprint(self.path, attacks, self.is_adjustment)


def walker(state: Campaign, who: Creature) -> tuple[Board, Token]:
    """A creature's token, on the board without the mount or the riders that move with it."""
    board, token = on_map.located(state, who)
    for each in sw_of(state).riding_with(who):
        if companion := board.token(each.id):
            board = board.without(companion)
    return board, token


def has_turn(state: Campaign, who: Creature) -> bool:
    """Whether a creature's moves cost actions. Out of its turn, nobody counts them."""
    return any(each.id == who.id for each in turns.acting(state))


def passos_in_hand(state: Campaign, who: Creature) -> int:
    """How far a creature goes on the move action that it has begun, or else on its next one."""
    if not has_turn(state, who):
        return turns.pace(state, who)
    spare = on_map.movement_of(state, who.id).spare
    if spare or who.actions >= derived.STANDARD_ACTIONS:
        return spare
    return turns.pace(state, who)


def passos_left(state: Campaign, who: Creature) -> int:
    """How far a creature can still go in this turn, if it spends every action on moving."""
    if not has_turn(state, who):
        return derived.STANDARD_ACTIONS * turns.pace(state, who)
    actions = max(0, derived.STANDARD_ACTIONS - who.actions)
    return on_map.movement_of(state, who.id).spare + actions * turns.pace(state, who)


def price(state: Campaign, who: Creature, passos: int) -> tuple[int, int]:
    """The move actions that some passos take, and the passos that are then left of the last one."""
    spare, pace = on_map.movement_of(state, who.id).spare, max(1, turns.pace(state, who))
    if passos <= spare:
        return 0, spare - passos
    actions, rest = divmod(passos - spare, pace)
    return (actions + 1, pace - rest) if rest else (actions, 0)


def plan_walk(state: Campaign, who: Creature, goal: Square) -> WalkPlan | None:
    """The best way to a square, or None if there is none.

    A single step in a melee is the turn's passo de ajuste, if that is still to be had.
    """
    board, token = walker(state, who)
    path = paths.cheapest_path(board, token, goal)
    if path is None or len(path) == 1:
        return None
    if threat.may_adjust(board, token, path) and _has_adjustment(state, who):
        return WalkPlan(path, is_adjustment=True)
    return WalkPlan(path, tuple(threat.provocations(board, token, path)))


def _has_adjustment(state: Campaign, who: Creature) -> bool:
    if not has_turn(state, who):
        return True
    has_free_action = who.free_actions < derived.free_actions(who)
    return has_free_action and not on_map.movement_of(state, who.id).has_adjusted


def plan_charge(state: Campaign, who: Creature, target: Creature) -> tuple[WalkPlan | None, str]:
    """The run of an Investida, if there is a lane, and the rules' problem with it, if any."""
    board, token = walker(state, who)
    _, goal = on_map.located(state, target)
    run = charge.charge(board, token, goal, turns.pace(state, who))
    if len(run.lane) < 2:
        return None, run.problem
    return WalkPlan(run.lane, tuple(threat.provocations(board, token, run.lane))), run.problem
