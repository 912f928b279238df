"""Opposed rolls: `sw: resistido`, `sw: luta` and `sw: aparar`."""

from dataclasses import replace
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import OneOf
from rollerlib.core.roll import Bucket, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, number
from rollerlib.games.sw.language.base import ANNOUNCED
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
from rollerlib.games.sw.language.clauses import ANUNCIAR, TAMANHO
from rollerlib.games.sw.language.kinds import TARGET_NUMBER, OneDie
from rollerlib.games.sw.rules import checks, narration
from rollerlib.games.sw.rules.consequences.base import Consequence, describe
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.grapple import MOVES
from rollerlib.games.sw.rules.opposed import Answer, Contest, roll_answer, roll_contest

_DADO = Clause("dado", "", OneDie("Modificador"), "o seu dado", "d8", "Seu dado", required=True)
_CONTRA = Clause(
    "contra",
    "contra",
    OneDie("Modificador do alvo"),
    "o dado do alvo",
    "contra d6",
    "Dado do alvo",
    required=True,
)
MOVE = Clause(
    "acao",
    "",
    OneOf(tuple(MOVES), captions=tuple(move.name for move in MOVES.values())),
    "a ação na luta agarrada",
    "imobilizar",
    "Ação",
    required=True,
)


@frozen(kw_only=True)
class Resistido(OneDieRoll[Contest]):
    """`sw: resistido d8 contra d6`: an opposed check."""

    WORD = "resistido"
    RULE = "sw.teste.resistido"
    CLAUSES: ClassVar[tuple[Clause, ...]] = (
        NOME,
        _DADO,
        _CONTRA,
        ANUNCIAR,
        PE_DADO,
        ESTOURO,
        REDUCAO,
    )

    dado: Dado = D8
    contra: Dado = D6

    def name(self) -> str:
        """The name of what the actor attempts."""
        return "Teste resistido"

    def target_die(self) -> Dado:
        """The die that the target rolls."""
        return self.contra

    def label(self) -> str:
        """The check in a few words, as in "Teste resistido · d8 contra d6"."""
        if self.anunciar or not self.knows("dado") or not self.knows("contra"):
            return self.name()
        return dotted(self.name(), f"{self.nome} {self.dado} contra {self.contra}".strip())

    def play(self, table: Table) -> Contest:
        """Roll the actor's die, and then the target's."""
        self.explain_die(table)
        target_die = (self.target_die(), self.sheet.resisting_skill or "O alvo")
        contest = table.step_by(
            Contest.odds_key,
            roll_contest,
            (self.final_die(), self.nome or "Você"),
            None if self.anunciar else target_die,
            self.sheet.pe_headroom,
            self.sheet.target_pe_headroom,
        )
        if contest.attempt.ones:
            table.say(checks.fumble_step, self.kind())
        return contest

    def consequences(self, result: Contest) -> list[Consequence]:
        """A fracasso crítico costs what it does in any check."""
        return [checks.FUMBLES[self.kind()]] if result.attempt.ones else []

    def bucket(self, result: Contest) -> Bucket:
        """The odds count only the outcome."""
        outcome = _outcome(won=result.won, fumble=bool(result.attempt.ones))
        return Bucket(outcome, *TITLES[outcome])

    def verdict(self, result: Contest) -> Verdict:
        """The verdict says who won, with both totals."""
        bucket = self.bucket(result)
        values = {"total": result.attempt.total}
        if self.anunciar and not result.attempt.ones:
            title = f"{self.name()} {number(result.attempt.total)}"
            return Verdict(ANNOUNCED, title, "O alvo diz quem venceu", "plain", self.RULE, values)
        totals = ""
        if result.answer:
            values["contra"] = result.answer.total
            totals = f"{number(result.attempt.total)} contra {number(result.answer.total)}"
        detail = dotted(totals, describe(self.consequences(result)))
        return Verdict(bucket.outcome, bucket.label, detail, bucket.tone, self.RULE, values)


@frozen(kw_only=True)
class Luta(Resistido):
    """`sw: luta imobilizar d8 contra d6`: a move inside a grapple, which is an opposed check."""

    WORD = "luta"
    RULE = "sw.agarrar.teste"
    CLAUSES = (MOVE, *Resistido.CLAUSES, replace(TAMANHO, extra=True))

    acao: str = "dano"
    tamanho: int = 0

    def final_die(self) -> Dado:
        """The actor's die, which rises a level for each category by which the actor is larger."""
        levels = self.estouro - self.reducao + max(0, self.tamanho)
        return self.dado.shifted(levels).raised_with(self.pe)

    def target_die(self) -> Dado:
        """The target's die, which rises a level for each category by which it is larger."""
        return self.contra.shifted(max(0, -self.tamanho))

    def explain_die(self, table: Table) -> None:
        """Say whose die the difference in size raises, and then explain the other shifts."""
        if self.tamanho:
            whose = "o seu dado" if self.tamanho > 0 else "o dado do alvo"
            text = f"Diferença de tamanho: {narration.levels(abs(self.tamanho))} para {whose}."
            table.say(Step, "sw.tamanho", text, ruling="S42")
        super().explain_die(table)

    def name(self) -> str:
        """The name of the move."""
        return MOVES[self.acao].name if self.knows("acao") else "Luta agarrada"

    def kind(self) -> checks.Kind:
        """Every move rolls a competência, except for casting a spell."""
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
    """`sw: aparar d8 contra 7`: Aparar against an attack that was rolled elsewhere."""

    WORD = "aparar"
    RULE = "sw.manobra.aparar"
    CLAUSES = (
        _DADO,
        Clause(
            "contra",
            "contra",
            TARGET_NUMBER,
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
        """The roll in a few words, as in "Aparar d8 contra 7"."""
        label = "Aparar"
        if self.knows("dado"):
            label += f" {self.dado}"
        if self.knows("contra"):
            label += f" contra {number(self.contra)}"
        return label

    def play(self, table: Table) -> Answer:
        """Roll against the attack's total. Only a strictly higher total cancels the attack."""
        self.explain_die(table)
        return roll_answer(
            table,
            self.final_die(),
            "Aparar",
            self.RULE,
            self.contra,
            wins_ties=False,
            pe_headroom=self.sheet.pe_headroom,
        )

    def verdict(self, result: Answer) -> Verdict:
        """The verdict says whether the attack still hits."""
        outcome = _outcome(won=result.wins, fumble=result.fumble)
        if result.wins:
            title, detail = "Aparou", "O ataque é anulado"
        else:
            title, detail = "Não aparou", "O ataque segue valendo"
        _, tone = TITLES[outcome]
        return Verdict(outcome, title, detail, tone, self.RULE, {"total": result.total})

    def bucket(self, result: Answer) -> Bucket:
        """The odds count only the outcome."""
        outcome = _outcome(won=result.wins, fumble=result.fumble)
        return Bucket(outcome, *TITLES[outcome])


def _outcome(*, won: bool, fumble: bool) -> checks.Outcome:
    if won:
        return "sucesso"
    return "fracasso_critico" if fumble else "falha"
