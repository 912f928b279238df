"""The checks whose outcomes have their own meaning. Where the source gives no CD, it is 4."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Flag, OneOf
from rollerlib.core.roll import Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, plural
from rollerlib.games.sw.language.checks import (
    CD,
    DADO,
    ESTOURO,
    PE_DADO,
    REDUCAO,
    TITLES,
    Teste,
)
from rollerlib.games.sw.rules import checks
from rollerlib.games.sw.rules.checks import CheckResult
from rollerlib.games.sw.rules.consequences.base import Consequence, describe
from rollerlib.games.sw.rules.consequences.on_actor import DiesOfFall, SurvivesFall, TriesToRecover
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.traits import ATRIBUTOS, LIVRAMENTOS

_ADJUSTMENTS = (PE_DADO, replace(CD, required=False, extra=True), ESTOURO, REDUCAO)
_LIVRAMENTO = Clause("nome", "", OneOf(tuple(LIVRAMENTOS)), "o Livramento", "Fibra", "Livramento")


@frozen(kw_only=True)
class Save(Teste):
    """A check whose outcomes have their own words. `RULING` is our reading behind them."""

    NAME: ClassVar[str]
    RULING: ClassVar[str]
    CLAUSES: ClassVar[tuple[Clause, ...]] = (DADO, *_ADJUSTMENTS)

    nome: str = "Fibra"

    @abstractmethod
    def meaning(self, result: CheckResult) -> tuple[str, str]:
        """The outcome in large words, and in a sentence."""

    def label(self) -> str:
        """The check in a few words, as in "Sair do atordoamento · Fibra d8"."""
        return dotted(self.NAME, f"{self.nome} {self.dado}" if self.knows("dado") else "")

    def play(self, table: Table) -> CheckResult:
        """Roll the check, and say what its outcome means."""
        result = super().play(table)
        table.say(self._meaning_step, result)
        return result

    def verdict(self, result: CheckResult) -> Verdict:
        """The verdict of an ordinary check, in this roll's own words."""
        title, detail = self.meaning(result)
        _, tone = TITLES[result.outcome]
        return replace(super().verdict(result), title=title, detail=detail, tone=tone)

    def _meaning_step(self, result: CheckResult) -> Step:
        _, detail = self.meaning(result)
        return Step(self.RULE, f"{detail}.", ruling=self.RULING)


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
    """`sw: incapacitação d8-3`: the Livramento that a hero makes on falling."""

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
        """A success avoids the whole effect, and a failure suffers all of it."""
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

    def final_die(self) -> Dado:
        """The die as it is rolled. A patient's own Socorro drops a level."""
        levels = self.estouro - self.reducao
        if self.socorro and not self.cuidador:
            levels -= 1
        return self.dado.shifted(levels).raised_with(self.pe)

    def kind(self) -> checks.Kind:
        """Socorro is a competência, and the Fibra is a Livramento."""
        return "competencia" if self.socorro or self.cuidador else "livramento"

    def healed(self, result: CheckResult) -> int:
        """The wounds healed: one, plus one for each ampliação. A patient's own fumble gives −1."""
        if result.outcome == "sucesso":
            return 1 + result.ampliacoes
        if result.outcome == "fracasso_critico" and not self.cuidador:
            return -1
        return 0

    def shows(self, clause: Clause) -> bool:
        """The attribute to heal first matters only on a sheet."""
        return super().shows(clause) and (clause.field != "trilha" or self.knows("trilha"))

    def label(self) -> str:
        """The check in a few words, as in "Cura natural · Socorro d8"."""
        trait = "Socorro do cuidador" if self.cuidador else self._trait()
        if self.knows("dado"):
            return dotted(self.NAME, f"{trait} {self.dado}")
        if self.socorro or self.cuidador:
            return dotted(self.NAME, trait)
        return self.NAME

    def play(self, table: Table) -> CheckResult:
        """Say who rolls Socorro, if anybody does, and roll the check."""
        if self.cuidador:
            table.say(
                Step, "sw.cura.cuidador", "Quem cuidou nos 5 dias rola Socorro.", ruling="S34"
            )
        elif self.socorro:
            table.say(Step, "sw.cura.socorro-proprio", "Em si mesmo, o Socorro cai 1 nível.")
        return Save.play(replace(self, nome=self._trait()), table)

    def meaning(self, result: CheckResult) -> tuple[str, str]:
        """The verdict says how many wounds heal."""
        healed = self.healed(result)
        if healed > 0:
            return (
                f"Cura {plural(healed, 'ferimento')}",
                "O sucesso cura 1, e cada ampliação cura mais 1",
            )
        if healed < 0:
            return "Piorou", "O fracasso crítico causa 1 ferimento"
        return "Sem melhora", "Nenhum ferimento se cura"

    def verdict(self, result: CheckResult) -> Verdict:
        """The verdict's values include the wounds healed, which are −1 if one was added."""
        verdict = super().verdict(result)
        return replace(verdict, values={**verdict.values, "curados": self.healed(result)})

    def _trait(self) -> str:
        return "Socorro" if self.socorro or self.cuidador else "Fibra"
