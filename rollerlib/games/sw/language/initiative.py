"""`sw: iniciativa`: the roll that sets the order of turns."""

from dataclasses import replace

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Flag
from rollerlib.core.roll import Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import number
from rollerlib.games.sw.language.checks import DADO, ESTOURO, PE_DADO, REDUCAO, OneDieRoll
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.dice import DiceTotal, throw


@frozen(kw_only=True)
class Iniciativa(OneDieRoll[DiceTotal]):
    """`sw: iniciativa d8`. With sheets, `todos` rolls for every initiative group that lacks one."""

    WORD = "iniciativa"
    RULE = "sw.iniciativa"
    CLAUSES = (
        replace(DADO, name="o dado de Reação", label="Reação"),
        PE_DADO,
        ESTOURO,
        REDUCAO,
        Clause("todos", "todos", Flag("Todos"), "“todos”", "todos"),
    )

    nome: str = "Reação"
    todos: bool = False

    def label(self) -> str:
        """The roll in a few words, as in "Iniciativa d8"."""
        return f"Iniciativa {self.dado}" if self.knows("dado") else "Iniciativa"

    def play(self, table: Table) -> DiceTotal:
        """Roll the Reação. A 1 is just a low total, and no fracasso crítico."""
        self.explain_die(table)
        thrown = throw(table, [(self.final_die(), self.nome)], "", self.sheet.pe_headroom)
        table.show(self._total_step, thrown.total)
        return thrown

    def verdict(self, result: DiceTotal) -> Verdict:
        """The verdict is just the total."""
        title = f"Iniciativa {number(result.total)}"
        return Verdict(str(result.total), title, "", "plain", self.RULE, {"total": result.total})

    def _total_step(self, dice: Dice, total: int) -> Step:
        text = f"{self.nome} {self.final_die()}: {narration.working(dice, total)}."
        return Step(self.RULE, text, dice)
