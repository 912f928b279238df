"""Reads the rows of squares with which a `mapa` fence starts."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from rollerlib.core.refusal import Refused
from rollerlib.games.sw.rules.positions.board import (
    MAX_BOARD_SIDE,
    MAX_TOKEN_SIZE,
    Board,
    Square,
    Token,
)

MARK = "*"


class Line(NamedTuple):
    """A line of a fence, which is at `start` in the `whole` text."""

    text: str
    whole: str
    start: int

    def refusal(self, message: str) -> Refused:
        """A refusal that points at this line."""
        return Refused(message, self.whole, self.start, self.start + len(self.text))


class Grid(NamedTuple):
    """A board, each token's letter by its id, and the square that is marked with a star."""

    board: Board
    letters: dict[int, str]
    mark: Square | None


def read_grid(rows: Sequence[Line]) -> Grid:
    """Read the rows. The tokens get their ids from 1, in reading order."""
    width = len(rows[0].text.split())
    squares_of: dict[str, list[Square]] = {}
    for y, row in enumerate(rows):
        for x, cell in enumerate(_cells(row, y, width)):
            squares_of.setdefault(cell, []).append((x, y))
    squares_of.pop(".", None)
    walls = frozenset(squares_of.pop("#", ()))
    marks = squares_of.pop(MARK, [])
    if len(marks) > 1:
        raise rows[marks[1][1]].refusal(f"Só cabe um “{MARK}” em cada mapa.")
    tokens = []
    for token_id, (letter, squares) in enumerate(squares_of.items(), start=1):
        size = isqrt(len(squares))
        token = Token(token_id, "heroes" if letter.isupper() else "foes", squares[0], size)
        if size > MAX_TOKEN_SIZE or token.squares() != squares:
            raise rows[squares[-1][1]].refusal(
                f"A letra “{letter}” se repete sem formar um bloco de 2 × 2 ou de 3 × 3 casas. "
                "Dê uma letra a cada criatura."
            )
        tokens.append(token)
    board = Board(width, len(rows), walls, tuple(tokens))
    return Grid(board, dict(enumerate(squares_of, start=1)), marks[0] if marks else None)


def _cells(row: Line, y: int, width: int) -> list[str]:
    if ":" in row.text:
        raise row.refusal("O mapa começa pelas casas. Depois delas, deixe uma linha em branco.")
    cells = row.text.split()
    for cell in cells:
        if len(cell) > 1:
            raise row.refusal(f"Separe as casas com espaços: “{' '.join(cell[:10])}”.")
        if cell not in {".", "#", MARK} and not cell.isupper() and not cell.islower():
            raise row.refusal(
                f"“{cell}” não é uma casa. Use “.” para o chão, “#” para uma parede, uma letra "
                "maiúscula para um herói e uma minúscula para um inimigo."
            )
    if len(cells) > MAX_BOARD_SIDE or y >= MAX_BOARD_SIDE:
        raise row.refusal(f"Um mapa tem até {MAX_BOARD_SIDE} × {MAX_BOARD_SIDE} casas.")
    if len(cells) != width:
        raise row.refusal(
            f"As linhas precisam ter o mesmo número de casas. A primeira tem {width}, e esta tem "
            f"{len(cells)}."
        )
    return cells
