"""The opposed check: one creature's roll against another's."""

from rollerlib.core.frozen import frozen
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import number
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.dice import Dado, DiceTotal, throw


@frozen
class Answer:
    """The result of the second roll in an opposed check, which answers the attempt."""

    total: int
    wins: bool
    fumble: bool = False
    pe_regained: int = 0

    def odds_key(self) -> tuple[bool, bool]:
        """The parts of the result that the odds tell apart."""
        return self.wins, self.fumble


@frozen
class Contest:
    """The result of an opposed check. An attempt that is fumbled or announced gets no answer."""

    attempt: DiceTotal
    answer: Answer | None = None

    @property
    def won(self) -> bool:
        """Whether the attempt worked."""
        return self.answer is not None and not self.answer.wins

    def odds_key(self) -> tuple[bool, bool]:
        """The parts of the result that the odds tell apart."""
        return self.won, self.answer is None


def roll_answer(
    table: Table,
    dado: Dado,
    name: str,
    rule: str,
    against: int,
    *,
    wins_ties: bool,
    pe_headroom: int = 0,
) -> Answer:
    """Roll a die against a total. A 1 always loses.

    A tie goes to whoever is not attempting anything: a target that resists `wins_ties`, and a
    creature that tries Aparar does not.
    """
    thrown = throw(
        table, [(dado, name)], number(against), pe_headroom, enough=against + 1, is_defenders=True
    )
    is_high_enough = thrown.total > against or (wins_ties and thrown.total == against)
    wins = is_high_enough and not thrown.ones
    table.show(_answer_step, rule, name, dado, thrown, against, wins=wins)
    return Answer(thrown.total, wins, bool(thrown.ones), thrown.regained)


def roll_contest(
    table: Table,
    actor_die: tuple[Dado, str],
    target_die: tuple[Dado, str] | None,
    pe_headroom: int = 0,
    target_pe_headroom: int = 0,
) -> Contest:
    """Roll an opposed check. Whoever attempts the action needs the strictly higher total.

    With no `target_die`, the target rolls on another phone.
    """
    attempt = table.step(throw, (actor_die,), "", pe_headroom)
    dado, name = actor_die
    table.show(narration.one_die_step, "sw.teste.resistido", name, dado, attempt, "")
    if attempt.ones or target_die is None:
        return Contest(attempt)
    answer = table.step_by(
        Answer.odds_key,
        roll_answer,
        *target_die,
        "sw.teste.resistido",
        attempt.total,
        wins_ties=True,
        pe_headroom=target_pe_headroom,
    )
    return Contest(attempt, answer)


def _answer_step(
    dice: Dice, rule: str, name: str, dado: Dado, thrown: DiceTotal, against: int, *, wins: bool
) -> Step:
    if thrown.total == against:
        gist = f"{number(thrown.total)} empata"
        verdict, ruling = ", que empata, e o empate não muda nada", "S4"
    else:
        compared = f"{'vence' if wins else 'perde para'} {number(against)}"
        gist, verdict, ruling = f"{number(thrown.total)} {compared}", f", que {compared}", ""
    step = narration.one_die_step(dice, rule, name, dado, thrown, verdict, ruling)
    return narration.headed(step, name, gist)
