"""One roll against another."""

from rollerlib.core.frozen import frozen
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import number
from rollerlib.sw import telling
from rollerlib.sw.dice import Dado, Jogada, throw


@frozen
class Reply:
    """The second roll of a contest."""

    total: int
    wins: bool
    fumble: bool = False
    pe_regained: int = 0

    def gist(self) -> tuple[bool, bool]:
        """What the odds tell apart."""
        return self.wins, self.fumble


@frozen
class Contest:
    """An opposed test. There is no reply to an attempt that fumbled."""

    attempt: Jogada
    reply: Reply | None = None

    @property
    def won(self) -> bool:
        """Whether the attempt worked."""
        return self.reply is not None and not self.reply.wins

    def gist(self) -> tuple[bool, bool]:
        """What the odds tell apart."""
        return self.won, self.reply is None


def roll_reply(
    table: Table, dado: Dado, name: str, rule: str, against: int, *, ties: bool, room: int = 0
) -> Reply:
    """Answer a total. A tie goes to whoever is not attempting anything, and a 1 always loses."""
    jogada = throw(table, [(dado, name)], number(against), room, enough=against + 1)
    wins = not jogada.ones and jogada.total + ties > against
    table.show(_replied, rule, name, dado, jogada, against, wins=wins)
    return Reply(jogada.total, wins, bool(jogada.ones), jogada.regained)


def roll_contest(
    table: Table,
    mine: tuple[Dado, str],
    theirs: tuple[Dado, str],
    room: int = 0,
    their_room: int = 0,
) -> Contest:
    """Whoever attempts the action needs the strictly higher total."""
    attempt = table.step(throw, (mine,), "", room)
    table.show(telling.one_die, "sw.teste.resistido", mine[1], mine[0], attempt, "")
    if attempt.ones:
        return Contest(attempt)
    reply = table.step_by(
        Reply.gist,
        roll_reply,
        *theirs,
        "sw.teste.resistido",
        attempt.total,
        ties=True,
        room=their_room,
    )
    return Contest(attempt, reply)


def _replied(
    dice: Dice, rule: str, name: str, dado: Dado, jogada: Jogada, against: int, *, wins: bool
) -> Step:
    tied = jogada.total == against
    verdict = (
        ", que empata, e o empate não muda nada"
        if tied
        else f", que {'vence' if wins else 'perde para'} {number(against)}"
    )
    return telling.one_die(dice, rule, name, dado, jogada, verdict, "S4" * tied)
