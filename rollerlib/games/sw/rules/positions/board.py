"""A map as the rules see it: a grid with walls and tokens, and distances on it (S64)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from rollerlib.core.frozen import frozen

MAX_BOARD_SIDE = 60
MAX_TOKEN_SIZE = 3

# A column and a row, counted from 0 at the top left.
Square = tuple[int, int]
# What one step adds to a square.
Direction = tuple[int, int]
Side = Literal["heroes", "foes"]

DIRECTIONS: tuple[Direction, ...] = (
    (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1),
)  # fmt: skip


class Token(NamedTuple):
    """A creature on the map. It takes `size` by `size` squares, and `square` is the top left one.

    Only a creature that can act `threatens`. A `fallen` one is out of the fight: it threatens
    nobody, is neither engaged nor flanked, and anybody may pass over it.
    """

    id: int
    side: Side
    square: Square
    size: int = 1
    threatens: bool = True
    fallen: bool = False

    def at(self, square: Square) -> "Token":
        """The same token on another square."""
        return self._replace(square=square)

    def squares(self) -> list[Square]:
        """The squares that the token takes."""
        x, y = self.square
        return [(x + right, y + down) for down in range(self.size) for right in range(self.size)]

    def places_over(self, squares: Iterable[Square]) -> set[Square]:
        """Each place for the token's top left corner from which it would take one of these."""
        span = range(self.size)
        return {(x - left, y - up) for x, y in squares for left in span for up in span}

    def centre(self) -> tuple[int, int]:
        """The middle of the token's space, in half squares, so that it is a whole number."""
        x, y = self.square
        return 2 * x + self.size, 2 * y + self.size


@frozen
class Board:
    """The map. The GM may put a token anywhere, so tokens may overlap each other or a wall."""

    width: int
    height: int
    walls: frozenset[Square] = frozenset()
    tokens: tuple[Token, ...] = ()

    def token(self, token_id: int) -> Token | None:
        """The token with this id, if it is on the map."""
        return next((each for each in self.tokens if each.id == token_id), None)

    def token_on(self, square: Square) -> Token | None:
        """The token that takes a square. One that stands comes before a fallen one."""
        there = [each for each in self.tokens if square in each.squares()]
        return min(there, key=lambda each: each.fallen, default=None)

    def others(self, token: Token) -> list[Token]:
        """Every token but this one."""
        return [each for each in self.tokens if each.id != token.id]

    def moving(self, token: Token, square: Square) -> "Board":
        """The map with a token on another square."""
        tokens = (each.at(square) if each.id == token.id else each for each in self.tokens)
        return replace(self, tokens=tuple(tokens))

    def without(self, token: Token) -> "Board":
        """The map with a token taken off it."""
        return replace(self, tokens=tuple(self.others(token)))

    def is_floor(self, square: Square) -> bool:
        """Whether a square is on the map and is not a wall."""
        x, y = square
        return 0 <= x < self.width and 0 <= y < self.height and square not in self.walls


def size_in_squares(tamanho: int) -> int:
    """A creature takes 1 square; at size +1, 2 by 2; from +2, 3 by 3."""
    return max(1, min(MAX_TOKEN_SIZE, 1 + tamanho))


def passos_between(one: Square, other: Square) -> int:
    """Each square is 1 passo, diagonals too."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def distance(one: Token, other: Token) -> int:
    """The passos between the nearest squares of two tokens, ignoring walls. Neighbours are at 1."""
    (x, y), (other_x, other_y) = one.square, other.square
    across = max(other_x - (x + one.size - 1), x - (other_x + other.size - 1))
    down = max(other_y - (y + one.size - 1), y - (other_y + other.size - 1))
    return max(0, across, down)


def direction_between(start: tuple[int, int], end: tuple[int, int]) -> Direction:
    """The nearest of the eight directions from one point to another, or (0, 0) if they are one."""
    across, down = end[0] - start[0], end[1] - start[1]
    longer = max(abs(across), abs(down))
    # The direction is diagonal past 22.5 degrees, whose tangent is the root of 2, less 1.
    is_diagonal = (abs(across) + abs(down)) ** 2 > 2 * longer**2

    def part(length: int) -> int:
        if length == 0 or (abs(length) < longer and not is_diagonal):
            return 0
        return 1 if length > 0 else -1

    return part(across), part(down)
