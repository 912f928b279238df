"""Adds a field for each game to the saved classes. Their annotations are the schema of a save."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

from rollerlib.campaign.state import MAX_PAUSED, Campaign, RollStart, Seat
from rollerlib.core.codec import Between
from rollerlib.core.frozen import frozen

if TYPE_CHECKING:
    from rollerlib.campaign.game import Game

T = TypeVar("T")

# These are subscripted with values that are known only once the games are registered.
_LITERAL: Any = Literal
_ANNOTATED: Any = Annotated
_TUPLE: Any = tuple


def start_type(games: Iterable["Game"]) -> type[RollStart]:
    """`RollStart`, with an optional field for each game's shared part."""
    return _extended(
        RollStart, {game.id: (game.state | None, None) for game in games if game.state}
    )


def campaign_type(games: tuple["Game", ...], start: type[RollStart]) -> type[Campaign]:
    """`Campaign` and its `Seat`, each with a field for each game's part, named after the game."""
    seat = _extended(
        Seat,
        {
            "game": (_LITERAL[tuple(game.id for game in games)], games[0].id),
            **{game.id: _part(game.seat) for game in games if game.seat},
        },
    )
    return _extended(
        Campaign,
        {
            "starts": (_ANNOTATED[_TUPLE[start, ...], Between(0, MAX_PAUSED)], ()),
            "seat": _part(seat),
            **{game.id: _part(game.state) for game in games if game.state},
        },
    )


def _part(kind: type) -> tuple[Any, Any]:
    return kind, field(default_factory=kind)


def _extended(base: type[T], added: Mapping[str, tuple[Any, Any]]) -> type[T]:
    """A subclass with more fields, each given as its annotation and its default."""
    annotations = {name: annotation for name, (annotation, _) in added.items()}
    defaults = {name: default for name, (_, default) in added.items()}
    return frozen(type(base.__name__, (base,), {"__annotations__": annotations, **defaults}))
