"""The check and the spirit roll: `sw: teste` and `sw: espírito`."""

from dataclasses import replace
from typing import ClassVar, Self, TypeVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Flag, Number, OneOf
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Tone, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Table
from rollerlib.core.words import capitalized, dotted, number
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.kinds import COUNT, MAX_TYPED_NUMBER, TARGET_NUMBER, OneDie
from rollerlib.games.sw.rules import checks, narration, traits
from rollerlib.games.sw.rules.checks import CheckResult, Outcome
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.dice import USUAL_CD, Dado
from rollerlib.games.sw.rules.spirit import SpiritResult, ce_left, roll_spirit

R = TypeVar("R")

D6, D8 = Dado.of(6), Dado.of(8)

TITLES: dict[Outcome, tuple[str, Tone]] = {
    "sucesso": ("Sucesso", "good"),
    "falha": ("Falha", "bad"),
    "fracasso_critico": ("Fracasso crítico", "awful"),
}

NO_SPIRIT_ROLL = "Não há jogada de espírito aqui. Tire os PE da Vontade."

ESTOURO = Clause("estouro", "estouro", COUNT, "o estouro", "estouro 1", "Estouro", extra=True)
REDUCAO = Clause("reducao", "redução", COUNT, "a redução", "redução 1", "Redução", extra=True)
PE_DADO = Clause("pe", "pe", COUNT, "o gasto de PE", "pe 1", "PE no dado", priced=True)
PE_CE = Clause("pe", "pe", COUNT, "o gasto de PE", "pe 1", "PE na CE", priced=True)
PE_VONTADE = Clause(
    "pe_vontade",
    "pe-vontade",
    COUNT,
    "o gasto de PE na Vontade",
    "pe-vontade 1",
    "PE na Vontade",
    extra=True,
)
DADO = Clause("dado", "", OneDie("Modificador"), "o dado", "d8", "Dado", required=True)
CD = Clause("cd", "cd", TARGET_NUMBER, "a CD", "cd 4", "CD", required=True)
NOME = Clause("nome", "", OneOf(traits.NAMES), "o que é testado", "Fibra")


@frozen(kw_only=True)
class OneDieRoll(SwSentence[R]):
    """A roll of one named die, which shifts and PE may move."""

    nome: str = ""
    dado: Dado = D6
    pe: int = 0
    estouro: int = 0
    reducao: int = 0

    def final_die(self) -> Dado:
        """The die as it is rolled. Shifts net out first, and PE come last."""
        return self.dado.shifted(self.estouro - self.reducao).raised_with(self.pe)

    def check(self) -> None:
        """Refuse PE that would take the die past d12."""
        if self.knows("dado"):
            self.final_die()

    def kind(self) -> checks.Kind:
        """The kind of check, which decides what a fracasso crítico costs."""
        return checks.kind_of(self.nome)

    def preview(self) -> str:
        """The die before and after its shifts, if it has any."""
        causes = narration.shift_causes(self.estouro, self.reducao, self.pe)
        return (
            f"{self.dado} com {causes}: {self.final_die()}" if causes and self.knows("dado") else ""
        )

    def explain_die(self, table: Table) -> None:
        """Say how shifts and PE changed the die."""
        if causes := narration.shift_causes(self.estouro, self.reducao, self.pe):
            table.say(narration.shift_step, self.dado, self.final_die(), causes)


@frozen(kw_only=True)
class Teste(OneDieRoll[CheckResult]):
    """`sw: teste d8-1 cd 4`: a check of one die against a CD."""

    WORD = "teste"
    RULE = "sw.teste"
    CLAUSES: ClassVar[tuple[Clause, ...]] = (
        NOME,
        DADO,
        CD,
        PE_DADO,
        ESTOURO,
        REDUCAO,
        Clause("magia", "magia", Flag("Magia"), "a magia", "magia", "Tipo", extra=True),
    )

    cd: int = USUAL_CD
    magia: bool = False

    def naming(self, name: str) -> Self:
        """The same check, of a trait. The comment names a competência that only a sheet has."""
        if name in traits.NAMES:
            return self.writing(nome=name)
        return replace(self.without("nome"), comment=name)

    def kind(self) -> checks.Kind:
        """A spell and a sheet's own competência are kinds that the check's name does not show."""
        if self.magia:
            return "magia"
        return "competencia" if self.sheet.is_own_skill else super().kind()

    def label(self) -> str:
        """The check in a few words, as in "Fibra d8 · CD 4"."""
        name = self.nome or ("Magia" if self.magia else "Teste")
        return dotted(
            f"{name} {self.dado}" if self.knows("dado") else name,
            narration.levels(self.estouro - self.reducao) if self.estouro != self.reducao else "",
            f"{self.pe} PE" if self.pe else "",
            f"CD {number(self.cd)}" if self.knows("cd") else "",
        )

    def play(self, table: Table) -> CheckResult:
        """Explain the die, and roll the check."""
        self.explain_die(table)
        return checks.roll_check(
            table,
            self.final_die(),
            self.cd,
            name=self.nome,
            kind=self.kind(),
            house=self.house,
            pe_headroom=self.sheet.pe_headroom,
            enough=self.cd + 1,
        )

    def consequences(self, result: CheckResult) -> list[Consequence]:
        """Only a fracasso crítico does anything by itself."""
        return [checks.FUMBLES[self.kind()]] if result.outcome == "fracasso_critico" else []

    def bucket(self, result: CheckResult) -> Bucket:
        """The odds count only the outcome, whatever its ampliações."""
        return Bucket(result.outcome, *TITLES[result.outcome])

    def verdict(self, result: CheckResult) -> Verdict:
        """The verdict gives the outcome, the total and the ampliações."""
        title, tone = TITLES[result.outcome]
        margin = narration.count_ampliacoes(result.ampliacoes) if result.ampliacoes else ""
        detail = dotted(f"{number(result.total)} contra CD {number(self.cd)}", margin)
        if result.outcome == "fracasso_critico":
            detail = checks.FUMBLES[self.kind()].words()
        elif result.ampliacoes and result.outcome == "sucesso":
            title, tone = "Sucesso ampliado", "great"
        elif result.ampliacoes:
            title = "Falha ampliada"
        values = {"total": result.total, "ampliacoes": result.ampliacoes}
        return Verdict(result.outcome, title, detail, tone, self.RULE, values)


@frozen(kw_only=True)
class Espirito(SwSentence[SpiritResult]):
    """`sw: espírito d8 ce 4 pe 1`: a spirit roll, of the Vontade against a CE."""

    WORD = "espírito"
    RULE = "sw.espirito"
    CLAUSES = (
        Clause(
            "dado", "", OneDie("Modificador"), "o dado de Vontade", "d8", "Vontade", required=True
        ),
        Clause("ce", "ce", Number(0, MAX_TYPED_NUMBER), "a CE", "ce 4", "CE", required=True),
        PE_CE,
        PE_VONTADE,
    )

    dado: Dado = D6
    ce: int = 2
    pe: int = 0
    pe_vontade: int = 0

    def check(self) -> None:
        """Refuse PE that would buy nothing."""
        if self.pe_vontade and not (self.missing() or ce_left(self.ce, self.pe)):
            raise Refused(NO_SPIRIT_ROLL)
        if self.knows("dado"):
            self.dado.raised_with(self.pe_vontade)

    def requires(self, clause: Clause) -> bool:
        """With the whole CE paid, no die is rolled."""
        paid = self.knows("ce") and not ce_left(self.ce, self.pe)
        return clause.required and not (clause.field == "dado" and paid)

    def label(self) -> str:
        """The spirit roll in a few words, as in "Espírito d8 · CE 4"."""
        return dotted(
            f"Espírito {self.dado}" if self.knows("dado") else "Jogada de espírito",
            f"CE {self.ce}" if self.knows("ce") else "",
            f"{self.pe} PE" if self.pe else "",
        )

    def preview(self) -> str:
        """The CE that is left after the PE, if any are spent."""
        return ce_preview(self.ce, self.pe) if self.pe else ""

    def play(self, table: Table) -> SpiritResult:
        """Pay the CE with PE, and roll against what is left of it."""
        return roll_spirit(
            table, self.dado, self.ce, self.pe, self.house, self.sheet.pe_headroom, self.pe_vontade
        )

    def verdict(self, result: SpiritResult) -> Verdict:
        """The verdict says whether the action goes on, and at what cost."""
        title, tone = TITLES[result.outcome]
        action = "a ação continua" if result.proceeds else "a ação se perde"
        detail = capitalized(
            dotted(action, "sem jogada" if result.total is None else "", result.cost())
        )
        values: dict[str, object] = {"ferimentos_alma": 1 if result.alma_wound else 0}
        if result.total is not None:
            values |= {"total": result.total, "vontade": f"d{result.vontade.sides}"}
        return Verdict(result.outcome, title, detail, tone, self.RULE, values)


def ce_preview(ce: int, pe: int) -> str:
    """The CE, and what is left of it after PE."""
    if not pe:
        return f"CE {ce}"
    left = ce_left(ce, pe)
    return f"CE {ce} com {pe} PE: {left or 'sem jogada'}"
