"""`sw: nocaute`: how long a creature stays Inconsciente after a non-lethal defeat."""

from rollerlib.core.frozen import frozen
from rollerlib.core.roll import Verdict
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import plural
from rollerlib.games.sw.language.base import SwSentence


@frozen(kw_only=True)
class Nocaute(SwSentence[int]):
    """`sw: nocaute`: the hours that a knockout lasts."""

    WORD = "nocaute"
    RULE = "sw.condicao.inconsciente"
    CLAUSES = ()

    def label(self) -> str:
        return "Horas inconsciente"

    def play(self, table: Table) -> int:
        """Roll 1d6 for the hours. This die's top face does not roll again."""
        hours = table.roll(6)
        table.show(self._hours_step, hours)
        return hours

    def verdict(self, result: int) -> Verdict:
        """The verdict is the number of hours."""
        title = plural(result, "hora")
        return Verdict(str(result), title, "Inconsciente", "plain", self.RULE, {"total": result})

    def _hours_step(self, dice: Dice, hours: int) -> Step:
        return Step(self.RULE, f"1d6 horas: {hours}.", dice, "S8" if hours == 6 else "")
