"""`sw: teste` and `sw: espírito`."""

from dataclasses import replace
from typing import ClassVar, Self, TypeVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Flag, Number, OneOf
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Tone, Verdict
from rollerlib.core.sentence import Clause, Sentence
from rollerlib.core.table import Table
from rollerlib.core.words import dotted, number, sentence
from rollerlib.sw import checks, telling, traits
from rollerlib.sw.checks import Outcome, TesteResult
from rollerlib.sw.dice import USUAL_CD, Dado
from rollerlib.sw.language.kinds import COUNT, MOST, TARGET, OneDie
from rollerlib.sw.spirit import EspiritoResult, ce_left, roll_espirito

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
PE_DADO = Clause("pe", "pe", COUNT, "o gasto de PE", "pe 1", "PE no dado")
PE_CE = Clause("pe", "pe", COUNT, "o gasto de PE", "pe 1", "PE na CE")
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
CD = Clause("cd", "cd", TARGET, "a CD", "cd 4", "CD", required=True)
NOME = Clause("nome", "", OneOf(traits.NAMES), "o que é testado", "Fibra")


@frozen(kw_only=True)
class SwSentence(Sentence[R]):
    """A roll of SW. Only a sheet sets `room`, the PE that the roller could regain, and `has_pe`."""

    GAME = "sw"

    room: int = 0
    has_pe: bool = True

    def shows(self, clause: Clause) -> bool:
        """A roller with no PE is not offered any, but can take back those in the text."""
        spends = clause.word.partition("-")[0] == "pe"
        idle = spends and not self.has_pe and not getattr(self, clause.field)
        return super().shows(clause) and not idle

    def pe_spent(self) -> int:
        """The PE that the roll costs before any die."""
        return 0

    def for_odds(self) -> Self:
        """The odds always roll a top face again."""
        return replace(self, room=0)


@frozen(kw_only=True)
class OneDieRoll(SwSentence[R]):
    """A roll of one named die, which shifts and PE may move."""

    nome: str = ""
    dado: Dado = D6
    pe: int = 0
    estouro: int = 0
    reducao: int = 0

    def final(self) -> Dado:
        """Shifts net out first; PE come last."""
        return self.dado.shifted(self.estouro - self.reducao).raised_with(self.pe)

    def check(self) -> None:
        """PE never take a die past d12."""
        if self.knows("dado"):
            self.final()

    def pe_spent(self) -> int:
        """Those on the die."""
        return self.pe

    def kind(self) -> checks.Kind:
        """What is being tested."""
        return checks.kind_of(self.nome)

    def preview(self) -> str:
        """The die after its shifts."""
        causes = telling.shift_causes(self.estouro, self.reducao, self.pe)
        return f"{self.dado} com {causes}: {self.final()}" if causes and self.knows("dado") else ""

    def explain_die(self, table: Table) -> None:
        """How the die came to be what it is."""
        if causes := telling.shift_causes(self.estouro, self.reducao, self.pe):
            table.say(telling.shifted, self.dado, self.final(), causes)


@frozen(kw_only=True)
class Teste(OneDieRoll[TesteResult]):
    """`sw: teste d8-1 cd 4`. `own_skill` marks a competência that only a sheet names."""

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
    own_skill: bool = False

    def kind(self) -> checks.Kind:
        """What is being tested."""
        return "magia" if self.magia else "competencia" if self.own_skill else super().kind()

    def label(self) -> str:
        """As in "Fibra d8 · CD 4"."""
        name = self.nome or ("Magia" if self.magia else "Teste")
        return dotted(
            f"{name} {self.dado}" if self.knows("dado") else name,
            telling.levels(self.estouro - self.reducao) if self.estouro != self.reducao else "",
            f"{self.pe} PE" if self.pe else "",
            f"CD {number(self.cd)}" if self.knows("cd") else "",
        )

    def play(self, table: Table) -> TesteResult:
        """Roll it."""
        self.explain_die(table)
        return checks.roll_teste(
            table,
            self.final(),
            self.cd,
            name=self.nome,
            kind=self.kind(),
            house=self.house,
            room=self.room,
            enough=self.cd + 1,
        )

    def bucket(self, result: TesteResult) -> Bucket:
        """The outcome, whatever its ampliações."""
        return Bucket(result.outcome, *TITLES[result.outcome])

    def verdict(self, result: TesteResult) -> Verdict:
        """The outcome, the total and the ampliações."""
        title, tone = TITLES[result.outcome]
        margin = telling.count_ampliacoes(result.ampliacoes) if result.ampliacoes else ""
        detail = dotted(f"{number(result.total)} contra CD {number(self.cd)}", margin)
        if result.outcome == "fracasso_critico":
            detail = checks.FUMBLES[self.kind()]
        elif margin:
            title, tone = (
                ("Sucesso ampliado", "great") if tone == "good" else ("Falha ampliada", tone)
            )
        values = {"total": result.total, "ampliacoes": result.ampliacoes}
        return Verdict(result.outcome, title, detail, tone, self.RULE, values)


@frozen(kw_only=True)
class Espirito(SwSentence[EspiritoResult]):
    """`sw: espírito d8 ce 4 pe 1`."""

    WORD = "espírito"
    RULE = "sw.espirito"
    CLAUSES = (
        Clause(
            "dado", "", OneDie("Modificador"), "o dado de Vontade", "d8", "Vontade", required=True
        ),
        Clause("ce", "ce", Number(0, MOST), "a CE", "ce 4", "CE", required=True),
        PE_CE,
        PE_VONTADE,
    )

    dado: Dado = D6
    ce: int = 2
    pe: int = 0
    pe_vontade: int = 0

    def pe_spent(self) -> int:
        """Those on the CE and on the die."""
        return self.pe + self.pe_vontade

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
        """As in "Espírito d8 · CE 4"."""
        return dotted(
            f"Espírito {self.dado}" if self.knows("dado") else "Jogada de espírito",
            f"CE {self.ce}" if self.knows("ce") else "",
            f"{self.pe} PE" if self.pe else "",
        )

    def preview(self) -> str:
        """What PE leave of the CE."""
        return ce_preview(self.ce, self.pe) if self.pe else ""

    def play(self, table: Table) -> EspiritoResult:
        """Roll it."""
        return roll_espirito(
            table, self.dado, self.ce, self.pe, self.house, self.room, self.pe_vontade
        )

    def verdict(self, result: EspiritoResult) -> Verdict:
        """Whether the action goes on, and at what cost."""
        title, tone = TITLES[result.outcome]
        action = "a ação continua" if result.proceeds else "a ação se perde"
        detail = sentence(dotted(action, "sem jogada" * (result.total is None), result.cost()))
        values: dict[str, object] = {"ferimentos_alma": int(result.alma_wound)}
        if result.total is not None:
            values |= {"total": result.total, "vontade": f"d{result.vontade.sides}"}
        return Verdict(result.outcome, title, detail, tone, self.RULE, values)


def ce_preview(ce: int, pe: int) -> str:
    """The CE, and what is left of it after PE."""
    left = ce_left(ce, pe)
    return f"CE {ce}" + (f" com {pe} PE: {left or 'sem jogada'}" if pe else "")
