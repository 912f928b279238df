"""Opposed rolls: `sw: resistido`, `sw: luta` and `sw: aparar`."""

from dataclasses import replace
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import OneOf
from rollerlib.core.roll import Bucket, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, number
from rollerlib.games.sw.language.checks import (
    D6,
    D8,
    ESTOURO,
    NOME,
    PE_DADO,
    REDUCAO,
    TITLES,
    OneDieRoll,
)
from rollerlib.games.sw.language.clauses import TAMANHO
from rollerlib.games.sw.language.kinds import TARGET, OneDie
from rollerlib.games.sw.rules import checks, narration
from rollerlib.games.sw.rules.consequences.base import Consequence, describe
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.grapple import MOVES
from rollerlib.games.sw.rules.opposed import Answer, Contest, roll_answer, roll_contest

_DADO = Clause("dado", "", OneDie("Modificador"), "o seu dado", "d8", "Seu dado", required=True)
_CONTRA = Clause(
    "contra",
    "contra",
    OneDie("Modificador do outro"),
    "o dado do outro",
    "contra d6",
    "Dado do outro",
    required=True,
)


@frozen(kw_only=True)
class Resistido(OneDieRoll[Contest]):
    """`sw: resistido d8 contra d6`."""

    WORD = "resistido"
    RULE = "sw.teste.resistido"
    CLAUSES: ClassVar[tuple[Clause, ...]] = (NOME, _DADO, _CONTRA, PE_DADO, ESTOURO, REDUCAO)

    dado: Dado = D8
    contra: Dado = D6

    def name(self) -> str:
        """What is attempted."""
        return "Teste resistido"

    def target_die(self) -> Dado:
        """What the other one rolls."""
        return self.contra

    def label(self) -> str:
        """As in "Teste resistido · d8 contra d6"."""
        both = self.knows("dado") and self.knows("contra")
        return dotted(self.name(), f"{self.nome} {self.dado} contra {self.contra}".strip() * both)

    def play(self, table: Table) -> Contest:
        """Yours first, then the other's."""
        self.explain_die(table)
        mine, theirs = (
            (self.final(), self.nome or "Você"),
            (self.target_die(), self.sheet.resisting_skill or "O outro"),
        )
        contest = table.step_by(
            Contest.odds_key,
            roll_contest,
            mine,
            theirs,
            self.sheet.pe_headroom,
            self.sheet.target_pe_headroom,
        )
        if contest.attempt.ones:
            table.say(checks.fumble_step, self.kind())
        return contest

    def consequences(self, result: Contest) -> list[Consequence]:
        """A fracasso crítico costs what it does in any check."""
        return [checks.FUMBLES[self.kind()]] if result.answer is None else []

    def bucket(self, result: Contest) -> Bucket:
        """The outcome alone."""
        outcome = _outcome(won=result.won, fumble=result.answer is None)
        return Bucket(outcome, *TITLES[outcome])

    def verdict(self, result: Contest) -> Verdict:
        """Who won."""
        bucket = self.bucket(result)
        values = {"total": result.attempt.total}
        totals = ""
        if result.answer:
            values["contra"] = result.answer.total
            totals = f"{number(result.attempt.total)} contra {number(result.answer.total)}"
        detail = dotted(totals, describe(self.consequences(result)))
        return Verdict(bucket.outcome, bucket.label, detail, bucket.tone, self.RULE, values)


@frozen(kw_only=True)
class Luta(Resistido):
    """`sw: luta imobilizar d8 contra d6`."""

    WORD = "luta"
    RULE = "sw.agarrar.teste"
    CLAUSES = (
        Clause(
            "acao",
            "",
            OneOf(tuple(MOVES)),
            "a ação na luta agarrada",
            "imobilizar",
            "Ação",
            required=True,
        ),
        *Resistido.CLAUSES,
        replace(TAMANHO, extra=True),
    )

    acao: str = "dano"
    tamanho: int = 0

    def final(self) -> Dado:
        """The larger one's die rises a level for each category."""
        levels = self.estouro - self.reducao + max(0, self.tamanho)
        return self.dado.shifted(levels).raised_with(self.pe)

    def target_die(self) -> Dado:
        """The same holds for the other one."""
        return self.contra.shifted(max(0, -self.tamanho))

    def explain_die(self, table: Table) -> None:
        """With what size does."""
        if self.tamanho:
            whose = "o seu dado" if self.tamanho > 0 else "o dado do outro"
            text = f"Diferença de tamanho: {narration.levels(abs(self.tamanho))} para {whose}."
            table.say(Step, "sw.tamanho", text, ruling="S42")
        super().explain_die(table)

    def name(self) -> str:
        """The action."""
        return MOVES[self.acao].name if self.knows("acao") else "Luta agarrada"

    def kind(self) -> checks.Kind:
        """Every action uses a competência."""
        return "magia" if self.acao == "conjurar" else "competencia"

    def play(self, table: Table) -> Contest:
        """Make the opposed check, and say what the move does if it is won."""
        contest = super().play(table)
        if contest.won:
            move = MOVES[self.acao]
            rule = move.rule(as_defender=self.sheet.is_defender)
            ruling = "S48" if self.acao in {"dano", "soltar"} else ""
            table.say(Step, rule, f"{move.on_win.words()}.", ruling=ruling)
        return contest

    def consequences(self, result: Contest) -> list[Consequence]:
        """Winning makes the move."""
        return [MOVES[self.acao].on_win] if result.won else super().consequences(result)


@frozen(kw_only=True)
class Aparar(OneDieRoll[Answer]):
    """`sw: aparar d8 contra 7`: a parry of an attack that was rolled elsewhere."""

    WORD = "aparar"
    RULE = "sw.manobra.aparar"
    CLAUSES = (
        _DADO,
        Clause(
            "contra",
            "contra",
            TARGET,
            "o total do ataque",
            "contra 7",
            "Total do ataque",
            required=True,
        ),
        PE_DADO,
        ESTOURO,
        REDUCAO,
    )

    dado: Dado = D8
    contra: int = 6

    def label(self) -> str:
        """As in "Aparar d8 contra 7"."""
        die = f" {self.dado}" if self.knows("dado") else ""
        return f"Aparar{die}" + (f" contra {number(self.contra)}" if self.knows("contra") else "")

    def play(self, table: Table) -> Answer:
        """Only a strictly higher total cancels the blow."""
        self.explain_die(table)
        return roll_answer(
            table,
            self.final(),
            "Aparar",
            self.RULE,
            self.contra,
            ties=False,
            pe_headroom=self.sheet.pe_headroom,
        )

    def verdict(self, result: Answer) -> Verdict:
        """Whether the blow lands."""
        outcome = _outcome(won=result.wins, fumble=result.fumble)
        title, detail = (
            ("Aparou", "O golpe é anulado")
            if result.wins
            else ("Não aparou", "O golpe segue valendo")
        )
        return Verdict(
            outcome, title, detail, TITLES[outcome][1], self.RULE, {"total": result.total}
        )

    def bucket(self, result: Answer) -> Bucket:
        """The outcome alone."""
        outcome = _outcome(won=result.wins, fumble=result.fumble)
        return Bucket(outcome, *TITLES[outcome])


def _outcome(*, won: bool, fumble: bool) -> checks.Outcome:
    return "sucesso" if won else "fracasso_critico" if fumble else "falha"
