"""Investida's run: straight, clear, from 3 passos up to twice the deslocamento."""

from itertools import pairwise
from typing import Literal, NamedTuple

from rollerlib.games.sw.rules.positions.board import Board, Square, Token, distance, passos_between
from rollerlib.games.sw.rules.positions.paths import Ground, Path
from rollerlib.games.sw.rules.positions.threat import are_adjacent, provocations

MIN_CHARGE_PASSOS = 3


class Charge(NamedTuple):
    """The run up to a target, and what is wrong with it, if anything.

    `lane` is empty if every lane is blocked.
    """

    passos: int
    lane: Path
    problem: Literal["", "too_near", "too_far", "blocked"] = ""


def max_charge_passos(deslocamento: int) -> int:
    """A charge runs up to twice the deslocamento."""
    return 2 * deslocamento


def charge(board: Board, charger: Token, target: Token, deslocamento: int) -> Charge:
    """A charge runs in a straight line, at any angle, to one of the nearest squares by the target.

    Walls and everybody who stands, allies too, block a lane. Of the clear ones, it takes the one
    that provokes the fewest enemies, and then the most direct.
    """
    passos = max(0, distance(charger, target) - 1)
    standing = [each for each in board.others(charger) if not each.fallen]
    ground = Ground(board, charger, standing)
    x, y = target.square
    around = range(-charger.size, target.size + 1)
    lanes = [
        straight_line(charger.square, end)
        for end in ((x + right, y + down) for down in around for right in around)
        if passos_between(charger.square, end) == passos
        and ground.can_stop(end)
        and are_adjacent(board, charger.at(end), target)
    ]
    clear = [
        lane
        for lane in lanes
        if all(end in ground.steps_from(start) for start, end in pairwise(lane))
    ]

    def drawbacks(lane: Path) -> tuple[int, int]:
        (start_x, start_y), (goal_x, goal_y) = charger.centre(), target.centre()
        end_x, end_y = charger.at(lane[-1]).centre()
        off = (end_x - start_x) * (goal_y - start_y) - (end_y - start_y) * (goal_x - start_x)
        return len(provocations(board, charger, lane)), abs(off)

    lane = min(clear, key=drawbacks, default=())
    if passos < MIN_CHARGE_PASSOS:
        return Charge(passos, lane, "too_near")
    if passos > max_charge_passos(deslocamento):
        return Charge(passos, lane, "too_far")
    return Charge(passos, lane, "" if lane else "blocked")


def straight_line(start: Square, end: Square) -> Path:
    """The squares nearest to the line between two. A tie goes to the one nearer the start."""
    passos = passos_between(start, end)

    def along(first: int, last: int, step: int) -> int:
        covered = (2 * step * abs(last - first) + passos - 1) // (2 * passos)
        return first + covered if last > first else first - covered

    steps = range(1, passos + 1)
    return (start, *((along(start[0], end[0], n), along(start[1], end[1], n)) for n in steps))
