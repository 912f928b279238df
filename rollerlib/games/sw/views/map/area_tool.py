"""The tool "Área": a burst or a cone on the map, and the Livramento of whoever is inside."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, counter, group
from rollerlib.campaign.views.pieces import tag
from rollerlib.core.words import listed, plural
from rollerlib.games.sw import on_map
from rollerlib.games.sw.language.saving_throws import Area
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions import areas
from rollerlib.games.sw.rules.positions.board import (
    MAX_BOARD_SIDE,
    Board,
    Square,
    Token,
    direction_between,
)
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.map.aim import Aim, Preview, Shape, selected
from rollerlib.games.sw.views.map.bars import bar_line, done_button, warning
from rollerlib.games.sw.views.map.drawing import zone
from rollerlib.protocol import Block

_SHAPES: dict[Shape, str] = {"burst": "Explosão", "cone": "Cone"}
# The bar counts a larger crowd instead of naming it.
_MAX_NAMED = 4


def area_preview(state: Campaign, aim: Aim) -> Preview:
    """A burst around the square that was tapped, or a cone from the selected token towards it."""
    who = selected(state, aim)
    if who is None:
        return Preview(legend=[tag("Escolha antes, em Peças, quem ataca")])
    if not aim.squares:
        hint = "Toque no centro da explosão"
        if aim.shape == "cone":
            hint = f"Toque para onde {who.name} aponta o cone"
        return Preview(bar=[bar_line(hint), _settings(aim), buttons("", done_button(aim))])
    board, source = on_map.located(state, who)
    squares = _squares(board, source, aim)
    inside = (sw_of(state).creature(each.id) for each in areas.tokens_inside(board, squares))
    caught = [each for each in inside if not derived.is_gone(each)]
    allies = sum(each.hero == who.hero for each in caught)
    friends = plural(allies, "aliado")
    saves = Draft(Area().text(), who.id, others=tuple(each.id for each in caught))
    roll = action("Rolar os Livramentos", form=saves, style="primary") if caught else None
    return Preview(
        zones=[zone("area", board, squares)],
        targets=frozenset(each.id for each in caught),
        bar=[
            bar_line(f"Na área: {_names(caught)}", warning(f"pega {friends}" if allies else "")),
            _settings(aim),
            buttons("", done_button(aim), roll),
        ],
    )


def _squares(board: Board, source: Token, aim: Aim) -> set[Square]:
    square = aim.squares[0].square
    if aim.shape == "burst":
        return areas.burst(board, square, aim.passos) if board.is_floor(square) else set()
    if square in source.squares():
        return set()
    tapped = source._replace(square=square, size=1)
    return areas.cone(
        board, source, direction_between(source.centre(), tapped.centre()), aim.passos
    )


def _names(caught: list[Creature]) -> str:
    if len(caught) > _MAX_NAMED:
        return plural(len(caught), "criatura")
    return listed(each.name for each in caught) or "ninguém"


def _settings(aim: Aim) -> Block | None:
    shapes = (
        aim.set_by(action(label, selected=shape == aim.shape), shape=shape)
        for shape, label in _SHAPES.items()
    )
    less = aim.set_by(action("−"), passos=aim.passos - 1) if aim.passos > 1 else None
    more = aim.set_by(action("+"), passos=aim.passos + 1) if aim.passos < MAX_BOARD_SIDE else None
    size = counter("Passos", str(aim.passos), less, more)
    return group("", buttons("", *shapes, layout="segments"), size, layout="line")
