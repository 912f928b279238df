"""The squares of a burst or a cone, and who is inside (S68)."""

from collections.abc import Collection

from rollerlib.games.sw.rules.positions.board import Board, Direction, Square, Token

# A point in half squares, as `Token.centre` gives.
Point = tuple[int, int]


def burst(board: Board, centre: Square, passos: int) -> set[Square]:
    """Every square within some passos of one, unless a wall shelters it."""
    origin = centre_of(centre)
    return {
        square
        for square in _floor_around(board, centre, 1, passos)
        if not is_wall_between(board, origin, centre_of(square))
    }


def cone(board: Board, source: Token, direction: Direction, passos: int) -> set[Square]:
    """The squares within some passos of a creature, and within 45 degrees of a direction."""
    origin = source.centre()
    squares = set()
    for square in _floor_around(board, source.square, source.size, passos):
        centre = centre_of(square)
        across, down = centre[0] - origin[0], centre[1] - origin[1]
        ahead = across * direction[0] + down * direction[1]
        aside = across * direction[1] - down * direction[0]
        if ahead >= abs(aside) and not is_wall_between(board, origin, centre):
            squares.add(square)
    return squares.difference(source.squares())


def tokens_inside(board: Board, area: Collection[Square]) -> list[Token]:
    """Everybody with a square in the area, of either side, fallen or not."""
    return [each for each in board.tokens if any(square in area for square in each.squares())]


def is_wall_between(board: Board, start: Point, end: Point) -> bool:
    """Whether the line between two points touches a wall. As for threat, its corner is enough."""
    if not board.walls:
        return False
    (x, y), (end_x, end_y) = sorted((start, end))
    run = end_x - x
    for column in range((x - 1) // 2, end_x // 2 + 1):
        if run:
            # The line's heights at both sides of the column, multiplied by `run`.
            sides = max(x, 2 * column), min(end_x, 2 * column + 2)
            top, bottom = sorted(y * run + (end_y - y) * (side - x) for side in sides)
            rows = range((top - 1) // (2 * run), bottom // (2 * run) + 1)
        else:
            rows = range((y - 1) // 2, end_y // 2 + 1)
        if any((column, row) in board.walls for row in rows):
            return True
    return False


def centre_of(square: Square) -> Point:
    """The middle of a square."""
    return 2 * square[0] + 1, 2 * square[1] + 1


def _floor_around(board: Board, corner: Square, size: int, passos: int) -> list[Square]:
    x, y = corner
    columns = range(max(0, x - passos), min(board.width, x + size + passos))
    rows = range(max(0, y - passos), min(board.height, y + size + passos))
    return [(x, y) for y in rows for x in columns if (x, y) not in board.walls]
