"""A `mapa` fence as the reader has arranged it, after one more tap or drag."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rollerlib.games.sw.language.maps import AuthorMap, read_map
from rollerlib.games.sw.rules.positions import paths, threat
from rollerlib.games.sw.rules.positions.board import Square, Token
from rollerlib.games.sw.views.diagrams import moving, standing
from rollerlib.games.sw.views.diagrams.answer import RuleAnswer, names, place_over, token_of
from rollerlib.games.sw.views.diagrams.drawing import drawing, hooks, legend, map_square
from rollerlib.protocol import Arrangement, Diagram, MapSquare

_ANSWERS: dict[str, Callable[[AuthorMap], RuleAnswer]] = {
    "": standing.overview,
    "ameaça": standing.ameaca,
    "flanco": standing.flanco,
    "tiro": standing.tiro,
    "giratório": standing.giratorio,
    "trespassar": standing.trespassar,
    "explosão": standing.explosao,
    "cone": standing.cone,
    "movimento": moving.movimento,
    "ajuste": moving.ajuste,
    "investida": moving.investida,
    "empurrão": moving.empurrao,
    "finta": moving.finta,
    "arrasto": moving.arrasto,
}
# In these lessons the mark is where the actor goes, so moving the actor moves the mark.
_ACTOR_GOES_TO_THE_MARK = frozenset({"movimento", "ajuste", "arrasto"})
# In these, a token that the reader moves has walked there. In the others, it was only put there.
_TOKENS_WALK = frozenset({"", "ameaça", "flanco"})
# The selection that stands for the marked square.
_THE_MARK = 0


def diagram(text: str, arrangement: Arrangement | None, trail: Sequence[MapSquare]) -> Diagram:
    """Draw a fence. With no arrangement and no trail, it is as its author wrote it."""
    shown = read_map(text)
    selected = _first_selected(shown)
    if arrangement:
        shown, selected = _arranged(shown, arrangement), arrangement["selected"]
    remarks: list[str] = []
    if trail:
        squares = [(each["x"], each["y"]) for each in trail]
        shown, selected, remarks = _after_gesture(shown, selected, squares)
    answer = _ANSWERS[shown.lesson.word](shown)
    return {
        "caption": shown.caption,
        "conclusion": " ".join((*remarks, *answer.sentences)),
        "hint": _hint(shown, selected),
        "drawing": drawing(shown, answer, selected or shown.lesson.actor),
        "legend": legend(answer),
        "hooks": hooks(shown),
        "arrangement": {
            "tokens": [map_square(each.square) for each in shown.board.tokens],
            "mark": map_square(shown.mark) if shown.mark else None,
            "selected": selected,
        },
    }


def _first_selected(shown: AuthorMap) -> int:
    if shown.lesson.uses_mark or not shown.board.tokens:
        return _THE_MARK
    heroes_first = min(shown.board.tokens, key=lambda each: each.side != "heroes")
    return shown.lesson.actor or heroes_first.id


def _arranged(shown: AuthorMap, arrangement: Arrangement) -> AuthorMap:
    placed = zip(shown.board.tokens, arrangement["tokens"], strict=True)
    tokens = tuple(token.at((square["x"], square["y"])) for token, square in placed)
    mark = arrangement["mark"]
    return replace(
        shown,
        board=replace(shown.board, tokens=tokens),
        mark=(mark["x"], mark["y"]) if mark else None,
    )


def _after_gesture(
    shown: AuthorMap, selected: int, trail: list[Square]
) -> tuple[AuthorMap, int, list[str]]:
    """A tap on a token selects it. A tap elsewhere, or a drag, moves what is selected."""
    is_tap = len(trail) == 1
    if touched := shown.board.token_on(trail[0]):
        lesson = shown.lesson
        stands_for_mark = lesson.word in _ACTOR_GOES_TO_THE_MARK and touched.id == lesson.actor
        is_let_go = is_tap and lesson.uses_mark and touched.id == selected
        selected = _THE_MARK if stands_for_mark or is_let_go else touched.id
        if is_tap:
            return shown, selected, []
    if selected == _THE_MARK:
        if not shown.board.is_floor(trail[-1]):
            return shown, selected, ["Ali há uma parede."]
        return replace(shown, mark=trail[-1] if shown.mark else None), selected, []
    token = token_of(shown, selected)
    place = place_over(shown, token, trail[-1])
    if place is None:
        return shown, selected, [f"{names(shown, token)} não cabe ali."]
    moved = replace(shown, board=shown.board.moving(token, place))
    return moved, _THE_MARK if shown.mark else selected, _provoked_on_the_way(shown, token, place)


def _provoked_on_the_way(shown: AuthorMap, token: Token, place: Square) -> list[str]:
    if shown.lesson.word not in _TOKENS_WALK:
        return []
    path = paths.cheapest_path(shown.board, token, place) or ()
    enemies = [each.enemy for each in threat.provocations(shown.board, token, path)]
    if not enemies:
        return []
    who, whom = names(shown, token), names(shown, *enemies)
    return [f"No caminho, {who} provoca um ataque de oportunidade de {whom}."]


def _hint(shown: AuthorMap, selected: int) -> str:
    """What a tap does. A map with nothing to move has no hint."""
    if selected != _THE_MARK:
        return f"Toque numa casa para mover {shown.names[selected]}, ou noutra peça."
    if shown.lesson.word in _ACTOR_GOES_TO_THE_MARK:
        return "Toque numa casa para ir até ela, ou noutra peça."
    return "Toque numa casa para mirar ali, ou numa peça." if shown.mark else ""
