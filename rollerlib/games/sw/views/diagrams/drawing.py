"""Turns an author's map and a rule's answer into what the page draws."""

from rollerlib.campaign.views import pieces
from rollerlib.games.sw.language.maps import AuthorMap
from rollerlib.games.sw.rules.battle_map import rows_of
from rollerlib.games.sw.rules.positions import threat
from rollerlib.games.sw.rules.positions.board import Square, Token
from rollerlib.games.sw.views.diagrams.answer import DrawnWalk, RuleAnswer, Zone, names
from rollerlib.protocol import (
    DiagramKey,
    Icon,
    MapDrawing,
    MapPath,
    MapSquare,
    MapStep,
    MapToken,
    MapZone,
)


def map_square(square: Square) -> MapSquare:
    """A square as the page has it."""
    return {"x": square[0], "y": square[1]}


def drawing(shown: AuthorMap, answer: RuleAnswer, selected: int) -> MapDrawing:
    """The walls, the tokens, and the answer's marks."""
    board = shown.board
    return {
        "label": f"Mapa de {board.width} por {board.height} casas",
        "rows": list(rows_of(board.width, board.height, board.walls)),
        "tokens": [_token(shown, each, answer, selected) for each in board.tokens],
        "zones": [_zone(board.width, each) for each in answer.zones if each.squares],
        "path": _path(answer.walk) if answer.walk else _lone_mark(shown),
    }


def legend(answer: RuleAnswer) -> list[DiagramKey]:
    """What each kind of painted square means. Several creatures' threats share one line."""
    painted = [each for each in answer.zones if each.squares]
    if len([each for each in painted if each.kind == "threat"]) > 1:
        return [{"kind": "threat", "label": "Áreas de ameaça"}]
    return [{"kind": each.kind, "label": each.label} for each in painted]


def hooks(shown: AuthorMap) -> list[dict[str, str | None]]:
    """For each token: its letter, and whether it is engaged and flanked."""
    return [
        {
            "token": shown.letters[token.id],
            "engaged": "" if threat.engaged_with(shown.board, token) else None,
            "flanked": "" if threat.flankers(shown.board, token) else None,
        }
        for token in shown.board.tokens
    ]


def _token(shown: AuthorMap, token: Token, answer: RuleAnswer, selected: int) -> MapToken:
    name = names(shown, token)
    x, y = token.square
    side = "herói" if token.side == "heroes" else "inimigo"
    spoken = [f"{name}, {side}: coluna {x + 1}, linha {y + 1}."]
    marks: list[Icon] = []
    if token.size > 1:
        spoken.append(f"Ocupa {token.size} por {token.size} casas.")
    if token.fallen:
        spoken.append("Tombou.")
    elif not token.threatens:
        spoken.append("Não pode agir.")
        marks.append("stun")
    if enemies := threat.engaged_with(shown.board, token):
        spoken.append(f"Luta com {names(shown, *enemies)}.")
    if threat.flankers(shown.board, token):
        spoken.append("Está Flanqueado.")
        marks.append("crack")
    marker = pieces.token(name, "hero" if token.side == "heroes" else "minion", fallen=token.fallen)
    drawn = MapToken(
        key=token.id, token=marker, x=x, y=y, size=token.size, spoken=" ".join(spoken), marks=marks
    )
    if token.id == selected:
        drawn["ring"] = "selected"
    elif token in answer.targets:
        drawn["ring"] = "target"
    return drawn


def _zone(width: int, zone: Zone) -> MapZone:
    return {"kind": zone.kind, "squares": sorted(y * width + x for x, y in zone.squares)}


def _path(walk: DrawnWalk) -> MapPath:
    provoking = {each.step for each in walk.provoked}
    steps = []
    for count, (x, y) in enumerate(walk.path[1:], start=1):
        if count in provoking:
            steps.append(MapStep(x=x, y=y, label="!", kind="alarm"))
        elif walk.limit is not None and count > walk.limit:
            steps.append(MapStep(x=x, y=y, label=str(count), kind="too_far"))
        else:
            steps.append(MapStep(x=x, y=y, label=str(count), kind="step"))
    return {"start": map_square(walk.path[0]), "size": walk.token.size, "steps": steps}


def _lone_mark(shown: AuthorMap) -> MapPath | None:
    """A marked square that no path leads to is drawn as the goal of a path of no length."""
    if shown.mark is None:
        return None
    x, y = shown.mark
    goal = MapStep(x=x, y=y, label="×", kind="step")
    return {"start": map_square(shown.mark), "size": 1, "steps": [goal]}
