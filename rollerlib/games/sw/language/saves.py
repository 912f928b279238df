"""The tests that have a meaning of their own. Where the source gives no CD, it is 4."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Flag, OneOf
from rollerlib.core.roll import Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import dotted, number, plural
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.checks import (
    CD,
    DADO,
    ESTOURO,
    PE_DADO,
    REDUCAO,
    TITLES,
    OneDieRoll,
    Teste,
)
from rollerlib.games.sw.rules import checks, narration
from rollerlib.games.sw.rules.checks import CheckResult
from rollerlib.games.sw.rules.consequences.base import Consequence, describe
from rollerlib.games.sw.rules.consequences.on_actor import DiesOfFall, SurvivesFall, TriesToRecover
from rollerlib.games.sw.rules.dice import Dado, DiceTotal, throw
from rollerlib.games.sw.rules.traits import ATRIBUTOS, LIVRAMENTOS

_ADJUSTMENTS = (PE_DADO, replace(CD, required=False, extra=True), ESTOURO, REDUCAO)
_LIVRAMENTO = Clause("nome", "", OneOf(tuple(LIVRAMENTOS)), "o Livramento", "Fibra", "Livramento")


@frozen(kw_only=True)
class Save(Teste):
    """A test whose outcomes have their own words. `RULING` is our reading behind them."""

    NAME: ClassVar[str]
    RULING: ClassVar[str]
    CLAUSES: ClassVar[tuple[Clause, ...]] = (DADO, *_ADJUSTMENTS)

    nome: str = "Fibra"

    @abstractmethod
    def meaning(self, result: CheckResult) -> tuple[str, str]:
        """The outcome in large words, and in a sentence."""

    def label(self) -> str:
        """As in "Sair do atordoamento · Fibra d8"."""
        return dotted(self.NAME, (f"{self.nome} {self.dado}" if self.knows("dado") else ""))

    def play(self, table: Table) -> CheckResult:
        """Roll it, and say what it means."""
        result = super().play(table)
        table.say(lambda: Step(self.RULE, f"{self.meaning(result)[1]}.", ruling=self.RULING))
        return result

    def verdict(self, result: CheckResult) -> Verdict:
        """The test's verdict, in this roll's words."""
        title, detail = self.meaning(result)
        return replace(
            super().verdict(result), title=title, detail=detail, tone=TITLES[result.outcome][1]
        )


@frozen(kw_only=True)
class Recuperar(Save):
    """`sw: recuperar d8`: shaking off Atordoado."""

    WORD = "recuperar"
    RULE = "sw.condicao.atordoado"
    NAME = "Sair do atordoamento"
    RULING = "S27"

    def consequences(self, result: CheckResult) -> list[Consequence]:
        """A success ends the stun, and gives the whole turn."""
        return [TriesToRecover(recovers=result.outcome == "sucesso")]

    def meaning(self, result: CheckResult) -> tuple[str, str]:
        """The verdict says whether the stun is over."""
        title = "Recuperou-se" if result.outcome == "sucesso" else "Ainda Atordoado"
        return title, describe(self.consequences(result))


@frozen(kw_only=True)
class Incapacitacao(Save):
    """`sw: incapacitação d8-3`."""

    WORD = "incapacitação"
    RULE = "sw.incapacitacao"
    NAME = "Teste de incapacitação"
    RULING = "S32"
    CLAUSES = (replace(_LIVRAMENTO, extra=True), DADO, *_ADJUSTMENTS)

    def consequences(self, result: CheckResult) -> list[Consequence]:
        """A failure is a trauma, and a 1 is death."""
        if result.outcome == "fracasso_critico":
            return [DiesOfFall()]
        return [SurvivesFall(with_trauma=result.outcome == "falha")]

    def meaning(self, result: CheckResult) -> tuple[str, str]:
        """The verdict names the hero's fate."""
        titles = {"sucesso": "Sem trauma", "falha": "Trauma", "fracasso_critico": "Morte"}
        return titles[result.outcome], describe(self.consequences(result))


@frozen(kw_only=True)
class Area(Save):
    """`sw: área d8`: the Livramento of somebody caught in an area."""

    WORD = "área"
    RULE = "sw.manobra.area"
    NAME = "Ataque em Área"
    RULING = "S2"
    CLAUSES = (_LIVRAMENTO, DADO, replace(CD, required=False), PE_DADO, ESTOURO, REDUCAO)

    nome: str = "Reação"

    def meaning(self, result: CheckResult) -> tuple[str, str]:
        """All or nothing."""
        if result.outcome == "sucesso":
            return "Escapou", "Não sofre o efeito"
        return "Atingido", "Sofre o efeito do ataque"


@frozen(kw_only=True)
class Cura(Save):
    """`sw: cura d8-2`: five days of rest, with the patient's Fibra or somebody's Socorro."""

    WORD = "cura"
    RULE = "sw.cura"
    NAME = "Cura natural"
    RULING = "S34"
    CLAUSES = (
        DADO,
        Clause(
            "socorro", "socorro", Flag("Socorro próprio"), "“socorro”", "socorro", "Em vez da Fibra"
        ),
        Clause(
            "cuidador", "cuidador", Flag("Cuidador"), "“cuidador”", "cuidador", "Em vez da Fibra"
        ),
        Clause("trilha", "", OneOf(ATRIBUTOS), "o atributo ferido", "Corpo", "Curar primeiro"),
        *_ADJUSTMENTS,
    )

    socorro: bool = False
    cuidador: bool = False
    trilha: str = ""

    def final(self) -> Dado:
        """A patient's own Socorro drops a level."""
        own = self.socorro and not self.cuidador
        return self.dado.shifted(self.estouro - self.reducao - own).raised_with(self.pe)

    def kind(self) -> checks.Kind:
        """Socorro is a competência."""
        return "competencia" if self.socorro or self.cuidador else "livramento"

    def healed(self, result: CheckResult) -> int:
        """One wound and one for each ampliação. Only the patient's own fumble adds one."""
        if result.outcome == "sucesso":
            return 1 + result.ampliacoes
        return -(result.outcome == "fracasso_critico" and not self.cuidador)

    def shows(self, clause: Clause) -> bool:
        """The attribute matters only on a sheet."""
        return super().shows(clause) and (clause.field != "trilha" or self.knows("trilha"))

    def label(self) -> str:
        """As in "Cura natural · Socorro d8"."""
        skill = "Socorro do cuidador" if self.cuidador else "Socorro" if self.socorro else "Fibra"
        named = self.knows("dado") or skill != "Fibra"
        return dotted(self.NAME, (skill + (f" {self.dado}" if self.knows("dado") else "")) * named)

    def play(self, table: Table) -> CheckResult:
        """Say whose roll it is, and roll it."""
        if self.cuidador:
            table.say(
                Step, "sw.cura.cuidador", "Quem cuidou nos 5 dias rola Socorro.", ruling="S34"
            )
        elif self.socorro:
            table.say(Step, "sw.cura.socorro-proprio", "Em si mesmo, o Socorro cai 1 nível.")
        return Save.play(
            replace(self, nome="Fibra" if self.kind() == "livramento" else "Socorro"), table
        )

    def meaning(self, result: CheckResult) -> tuple[str, str]:
        """The wounds healed."""
        healed = self.healed(result)
        if healed > 0:
            return (
                f"Cura {plural(healed, 'ferimento')}",
                "O sucesso cura 1, e cada ampliação cura mais 1",
            )
        return (
            ("Piorou", "O fracasso crítico causa 1 ferimento")
            if healed
            else ("Sem melhora", "Nenhum ferimento se cura")
        )

    def verdict(self, result: CheckResult) -> Verdict:
        """With the wounds healed, which are −1 for one more."""
        verdict = super().verdict(result)
        return replace(verdict, values={**verdict.values, "curados": self.healed(result)})


@frozen(kw_only=True)
class Iniciativa(OneDieRoll[DiceTotal]):
    """`sw: iniciativa d8`. With sheets, `todos` rolls for every side that lacks one."""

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
        """As in "Iniciativa d8"."""
        return "Iniciativa" + (f" {self.dado}" if self.knows("dado") else "")

    def play(self, table: Table) -> DiceTotal:
        """A 1 is just a low total."""
        self.explain_die(table)
        thrown = throw(table, [(self.final(), self.nome)], "", self.sheet.pe_headroom)
        table.show(self._explain, thrown.total)
        return thrown

    def verdict(self, result: DiceTotal) -> Verdict:
        """The total."""
        return Verdict(
            str(result.total),
            f"Iniciativa {number(result.total)}",
            "",
            "plain",
            self.RULE,
            {"total": result.total},
        )

    def _explain(self, dice: Dice, total: int) -> Step:
        return Step(
            self.RULE, f"{self.nome} {self.final()}: {narration.working(dice, total)}.", dice
        )


@frozen(kw_only=True)
class Nocaute(SwSentence[int]):
    """`sw: nocaute`: the hours that a non-lethal defeat lasts. This die does not explode."""

    WORD = "nocaute"
    RULE = "sw.condicao.inconsciente"
    CLAUSES = ()

    def label(self) -> str:
        """The roll's name."""
        return "Horas inconsciente"

    def play(self, table: Table) -> int:
        """1d6."""
        hours = table.roll(6)
        table.show(
            lambda dice: Step(self.RULE, f"1d6 horas: {hours}.", dice, ("S8" if hours == 6 else ""))
        )
        return hours

    def verdict(self, result: int) -> Verdict:
        """The hours."""
        return Verdict(
            str(result),
            plural(result, "hora"),
            "Inconsciente",
            "plain",
            self.RULE,
            {"total": result},
        )
