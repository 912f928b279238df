"""Turns tokens, squares and paths into what the page draws, and into what a screen reader says."""

from collections.abc import Iterable

from rollerlib.campaign.state import Campaign
from rollerlib.core.words import listed, plural
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands.walk_plans import WalkPlan
from rollerlib.games.sw.rules.battle_map import Spot
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.board import (
    Board,
    Direction,
    Square,
    Token,
    direction_between,
    distance,
    size_in_squares,
)
from rollerlib.games.sw.rules.positions.threat import are_adjacent
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import condition_icon, creature_token
from rollerlib.protocol import MapNote, MapPath, MapStep, MapToken, MapZone, MapZoneKind

_MAX_MARKS = 2
_BEARINGS: dict[Direction, str] = {
    (0, -1): "ao norte",
    (1, -1): "a nordeste",
    (1, 0): "a leste",
    (1, 1): "a sudeste",
    (0, 1): "ao sul",
    (-1, 1): "a sudoeste",
    (-1, 0): "a oeste",
    (-1, -1): "a noroeste",
    (0, 0): "na mesma casa",
}


def drawn_tokens(
    state: Campaign, board: Board, selected: int, targets: frozenset[int]
) -> list[MapToken]:
    """Every token, with its conditions as badges and its place in words."""
    creatures = {each.id: each for each in sw_of(state).creatures}
    drawn = []
    for token in board.tokens:
        who, (x, y) = creatures[token.id], token.square
        conditions = wording.conditions(state, who)
        sentences = (
            f"{who.name}: coluna {x + 1}, linha {y + 1}",
            listed(conditions),
            _surroundings(board, token, creatures),
        )
        each = MapToken(
            key=token.id,
            token=creature_token(state, who),
            x=x,
            y=y,
            # A rider takes its mount's room, but must not hide it.
            size=size_in_squares(who.tamanho),
            spoken=" ".join(f"{sentence}." for sentence in sentences if sentence),
        )
        if conditions and not token.fallen:
            each["marks"] = list(dict.fromkeys(map(condition_icon, conditions)))[:_MAX_MARKS]
        if token.id in targets:
            each["ring"] = "target"
        elif token.id == selected:
            each["ring"] = "selected"
        drawn.append(each)
    return drawn


def _surroundings(board: Board, token: Token, creatures: dict[int, Creature]) -> str:
    """A token's neighbours, or else its nearest enemy."""

    def where(other: Token) -> str:
        bearing = _BEARINGS[direction_between(token.centre(), other.centre())]
        return f"{creatures[other.id].name} {bearing}"

    standing = [(distance(token, each), each) for each in board.others(token) if not each.fallen]
    near = (each for passos, each in standing if passos <= 1)
    if beside := [each for each in near if are_adjacent(board, token, each)]:
        return f"Ao lado: {listed(map(where, beside))}"
    if enemies := [(passos, each) for passos, each in standing if each.side != token.side]:
        passos, nearest = min(enemies)
        return f"Inimigo mais próximo: {where(nearest)}, a {plural(passos, 'passo')}"
    return ""


def zone(kind: MapZoneKind, board: Board, squares: Iterable[Square]) -> MapZone:
    """Some squares of the floor, painted alike."""
    places = {y * board.width + x for x, y in squares if board.is_floor((x, y))}
    return MapZone(kind=kind, squares=sorted(places))


def reach_zone(board: Board, token: Token, places: Iterable[Square]) -> MapZone:
    """All the squares that a token would take on any of some places."""
    if token.size > 1:
        places = [square for place in places for square in token.at(place).squares()]
    return zone("reach", board, places)


def initials(state: Campaign, tokens: Iterable[Token]) -> str:
    """Some tokens by what is written on them, as in "Z1 e Z2"."""
    sw = sw_of(state)
    return listed(creature_token(state, sw.creature(each.id))["initials"] for each in tokens)


def drawn_path(
    state: Campaign, token: Token, plan: WalkPlan, limit: int, note: MapNote | None = None
) -> MapPath:
    """A path with each step counted. It marks those that provoke, and those past a `limit`."""
    steps = []
    for count, (x, y) in enumerate(plan.path[1:], start=1):
        step = MapStep(x=x, y=y, label=str(count), kind="too_far" if count > limit else "step")
        if enemies := [each.enemy for each in plan.provoked if each.step == count]:
            step["kind"], step["label"] = "alarm", "!"
            step["warning"] = f"provoca {initials(state, enemies)}"
        steps.append(step)
    x, y = token.square
    return MapPath(start={"x": x, "y": y}, size=token.size, steps=steps, note=note)


def drawn_jump(token: Token, goal: Spot) -> MapPath:
    """A straight line to a square that no path leads to."""
    x, y = token.square
    step = MapStep(x=goal.x, y=goal.y, label="?", kind="too_far")
    return MapPath(start={"x": x, "y": y}, size=token.size, steps=[step])
