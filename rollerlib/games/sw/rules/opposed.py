"""One roll against another."""

from rollerlib.core.frozen import frozen
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import number
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.dice import Dado, DiceTotal, throw


@frozen
class Answer:
    """The second roll of a contest."""

    total: int
    wins: bool
    fumble: bool = False
    pe_regained: int = 0

    def odds_key(self) -> tuple[bool, bool]:
        """What the odds tell apart."""
        return self.wins, self.fumble


@frozen
class Contest:
    """An opposed test. There is no reply to an attempt that fumbled."""

    attempt: DiceTotal
    answer: Answer | None = None

    @property
    def won(self) -> bool:
        """Whether the attempt worked."""
        return self.answer is not None and not self.answer.wins

    def odds_key(self) -> tuple[bool, bool]:
        """What the odds tell apart."""
        return self.won, self.answer is None


def roll_answer(
    table: Table,
    dado: Dado,
    name: str,
    rule: str,
    against: int,
    *,
    ties: bool,
    pe_headroom: int = 0,
) -> Answer:
    """Answer a total. A tie goes to whoever is not attempting anything, and a 1 always loses."""
    thrown = throw(table, [(dado, name)], number(against), pe_headroom, enough=against + 1)
    wins = not thrown.ones and thrown.total + ties > against
    table.show(_replied, rule, name, dado, thrown, against, wins=wins)
    return Answer(thrown.total, wins, bool(thrown.ones), thrown.regained)


def roll_contest(
    table: Table,
    mine: tuple[Dado, str],
    theirs: tuple[Dado, str],
    pe_headroom: int = 0,
    target_pe_headroom: int = 0,
) -> Contest:
    """Whoever attempts the action needs the strictly higher total."""
    attempt = table.step(throw, (mine,), "", pe_headroom)
    table.show(narration.one_die, "sw.teste.resistido", mine[1], mine[0], attempt, "")
    if attempt.ones:
        return Contest(attempt)
    answer = table.step_by(
        Answer.odds_key,
        roll_answer,
        *theirs,
        "sw.teste.resistido",
        attempt.total,
        ties=True,
        pe_headroom=target_pe_headroom,
    )
    return Contest(attempt, answer)


def _replied(
    dice: Dice, rule: str, name: str, dado: Dado, thrown: DiceTotal, against: int, *, wins: bool
) -> Step:
    tied = thrown.total == against
    verdict = (
        ", que empata, e o empate não muda nada"
        if tied
        else f", que {'vence' if wins else 'perde para'} {number(against)}"
    )
    return narration.one_die(dice, rule, name, dado, thrown, verdict, ("S4" if tied else ""))
