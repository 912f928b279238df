"""Whom an attack or a manobra can reach from where everybody stands."""

from rollerlib.games.sw.rules.positions.board import Board, Token
from rollerlib.games.sw.rules.positions.threat import are_adjacent, engaged_with


def _standing_beside(board: Board, token: Token) -> list[Token]:
    return [
        each for each in board.others(token) if not each.fallen and are_adjacent(board, token, each)
    ]


def enemies_in_reach(board: Board, attacker: Token) -> list[Token]:
    """The targets of a melee attack. Ataque Giratório strikes them all."""
    return [each for each in _standing_beside(board, attacker) if each.side != attacker.side]


def adjacent_allies(board: Board, token: Token) -> list[Token]:
    """Those whom Proteger Aliado can cover."""
    return [each for each in _standing_beside(board, token) if each.side == token.side]


def allies_engaged_with(board: Board, shooter: Token, target: Token) -> list[Token]:
    """The shooter's allies whom a missed shot at the target could hit."""
    return [
        each
        for each in engaged_with(board, target)
        if each.side == shooter.side and each.id != shooter.id
    ]


def next_for_trespassar(board: Board, attacker: Token, target: Token) -> list[Token]:
    """Trespassar goes on to an enemy beside the target, even one beyond the attacker's reach."""
    return [each for each in _standing_beside(board, target) if each.side != attacker.side]
