"""What a rule says of an author's map, and the words that all the rules' answers share."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from rollerlib.core.words import listed, plural
from rollerlib.games.sw.language.maps import AuthorMap
from rollerlib.games.sw.rules.positions.board import Square, Token
from rollerlib.games.sw.rules.positions.paths import Ground
from rollerlib.games.sw.rules.positions.threat import Provocation
from rollerlib.protocol import MapZoneKind


class Zone(NamedTuple):
    """Some painted squares, and what the legend calls them."""

    kind: MapZoneKind
    label: str
    squares: Collection[Square]


class DrawnWalk(NamedTuple):
    """A token's path, with the steps that provoke. Those past `limit` passos are too far."""

    token: Token
    path: Sequence[Square]
    provoked: Sequence[Provocation] = ()
    limit: int | None = None


class RuleAnswer(NamedTuple):
    """A rule's conclusion in sentences, and its marks on the map. The `targets` get a ring."""

    sentences: list[str]
    zones: Sequence[Zone] = ()
    walk: DrawnWalk | None = None
    targets: Sequence[Token] = ()


def token_of(shown: AuthorMap, token_id: int) -> Token:
    """A token that the map's lesson names."""
    return next(each for each in shown.board.tokens if each.id == token_id)


def pair(shown: AuthorMap) -> tuple[Token, Token]:
    """The actor and the target of the map's lesson."""
    return token_of(shown, shown.lesson.actor), token_of(shown, shown.lesson.target)


def place_over(shown: AuthorMap, token: Token, square: Square) -> Square | None:
    """The nearest free place from which a token would take a square, however large it is."""
    ground = Ground(shown.board, token, blockers=())
    x, y = token.square
    return min(
        (place for place in sorted(token.places_over([square])) if ground.can_stop(place)),
        key=lambda place: (place[0] - x) ** 2 + (place[1] - y) ** 2,
        default=None,
    )


def names(shown: AuthorMap, *tokens: Token) -> str:
    """Some tokens' names, as in "Ana, Bento e Caio"."""
    return listed(shown.names[each.id] for each in tokens)


def agreeing(shown: AuthorMap, tokens: Sequence[Token], one: str, several: str) -> str:
    """Some tokens' names and the verb that agrees with them, as in "Ana e Bento ganham"."""
    return f"{names(shown, *tokens)} {one if len(tokens) == 1 else several}"


def passos_of(path: Sequence[Square]) -> str:
    """A path's cost, as in "3 passos"."""
    return plural(len(path) - 1, "passo")


def opportunity_attacks(shown: AuthorMap, provoked: Iterable[Provocation]) -> list[str]:
    """A sentence for each attack that a move provokes."""
    return [
        f"No {step}º passo, sai da área de {names(shown, enemy)}, que ganha um ataque de "
        "oportunidade."
        for step, enemy in provoked
    ]
