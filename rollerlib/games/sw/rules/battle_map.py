"""The map of a fight, as it is saved. `rules/positions/` has the rules that read it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated

from rollerlib.core.codec import Between, Id, Labels
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.rules.creature import Quantity
from rollerlib.games.sw.rules.positions.board import MAX_BOARD_SIDE, Square

WALL = "#"
FLOOR = "."
MAX_SQUARES = MAX_BOARD_SIDE**2
MAX_TOKENS = 200

Coordinate = Annotated[int, Between(0, MAX_BOARD_SIDE - 1)]
Passos = Annotated[int, Between(0, MAX_BOARD_SIDE)]
Row = Annotated[str, Between(1, MAX_BOARD_SIDE)]
# Each row has a `WALL` or a `FLOOR` for each of its squares.
Rows = Annotated[tuple[Row, ...], Between(1, MAX_BOARD_SIDE)]


@frozen
class Spot:
    """A square, as a save or a command names it."""

    x: Coordinate
    y: Coordinate

    @property
    def square(self) -> Square:
        """The square as the rules take it."""
        return self.x, self.y


@frozen
class Stride(Spot):
    """A step onto a square, and the enemies whose opportunity attacks come before it."""

    provokes: Annotated[tuple[Id, ...], Between(0, MAX_TOKENS)] = ()


@frozen
class Walk:
    """The steps that a token has yet to take, while the follow-ups of an `occasion` wait."""

    ahead: Annotated[tuple[Stride, ...], Between(1, MAX_SQUARES)]
    occasion: Id


@frozen
class Movement:
    """What a creature's token has done in this turn, and what a roll lets it do."""

    # What is left of the move actions that it has spent, since it may attack and walk on.
    spare: Quantity = 0
    has_adjusted: bool = False
    # The creature that it has run at, for an Investida.
    charged: Id = 0
    # How far a feint may lead it, and how far it may drag whoever it grapples.
    lured: Passos = 0
    drags: Passos = 0


@frozen
class Placed(Spot):
    """A creature's token, by its top left square."""

    creature: Id
    walk: Walk | None = None
    movement: Movement | None = None
    # The enemies whose flank the GM has ruled out. It counts again once another one joins in.
    waived_flankers: Annotated[tuple[Id, ...], Between(0, MAX_TOKENS)] = ()


@frozen
class BattleMap:
    """The walls and the tokens. `turn_number` is the turn that their movements belong to."""

    id: Id
    rows: Rows
    tokens: Annotated[tuple[Placed, ...], Between(0, MAX_TOKENS)] = ()
    turn_number: Id = 0

    LABELS = Labels("mapa", rows="linhas", tokens="peças")

    def __post_init__(self) -> None:
        check_rows(self.rows)
        if len(self._by_creature) < len(self.tokens):
            raise Refused("Uma criatura está duas vezes no mapa.")

    @property
    def width(self) -> int:
        """How many columns the map has."""
        return len(self.rows[0])

    @property
    def height(self) -> int:
        """How many rows the map has."""
        return len(self.rows)

    @cached_property
    def walls(self) -> frozenset[Square]:
        """The squares that are walls."""
        walled = ((y, row) for y, row in enumerate(self.rows) if WALL in row)
        return frozenset((x, y) for y, row in walled for x, mark in enumerate(row) if mark == WALL)

    @cached_property
    def _by_creature(self) -> dict[int, Placed]:
        return {each.creature: each for each in self.tokens}

    def placed(self, creature_id: int) -> Placed | None:
        """A creature's token, if it has one."""
        return self._by_creature.get(creature_id)

    def fitting(self, square: Square, size: int = 1) -> Square:
        """The nearest square from which a token of some size is inside the map."""
        x, y = square
        return max(0, min(x, self.width - size)), max(0, min(y, self.height - size))

    def with_token(self, token: Placed) -> "BattleMap":
        """The map with a newer version of a token."""
        tokens = (token if each.creature == token.creature else each for each in self.tokens)
        return replace(self, tokens=tuple(tokens))

    def painted(self, squares: Iterable[Square], *, is_wall: bool) -> "BattleMap":
        """The map with some squares turned into walls, or back into floor."""
        walls = self.walls.union(squares) if is_wall else self.walls.difference(squares)
        return replace(self, rows=rows_of(self.width, self.height, walls))

    def resized(self, width: int, height: int) -> "BattleMap":
        """The map grown or cut at its right and at its bottom. What is cut off moves inside."""
        resized = replace(self, rows=rows_of(width, height, self.walls))
        tokens = []
        for each in self.tokens:
            x, y = resized.fitting(each.square)
            tokens.append(replace(each, x=x, y=y))
        return replace(resized, tokens=tuple(tokens))

    def among(self, ids: Mapping[int, int], map_id: int) -> "BattleMap":
        """The map for another phone: where some creatures stand, under the new ids of `ids`."""
        tokens = []
        for each in self.tokens:
            if each.creature in ids:
                waived = tuple(ids[enemy] for enemy in each.waived_flankers if enemy in ids)
                tokens.append(Placed(each.x, each.y, ids[each.creature], waived_flankers=waived))
        return BattleMap(map_id, self.rows, tuple(tokens))


def rows_of(width: int, height: int, walls: frozenset[Square] = frozenset()) -> tuple[str, ...]:
    """The rows of a map with these walls. A wall outside the map is dropped."""
    return tuple(
        "".join(WALL if (x, y) in walls else FLOOR for x in range(width)) for y in range(height)
    )


def check_rows(rows: tuple[str, ...]) -> None:
    """Refuse rows that are not those of a map."""
    if any(not row or len(row) != len(rows[0]) or row.strip(WALL + FLOOR) for row in rows):
        raise Refused("As linhas do mapa têm o mesmo tamanho, e só levam “.” e “#”.")
