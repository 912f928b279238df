"""Opposed rolls: `sw: resistido`, `sw: luta` and `sw: aparar`."""

from dataclasses import replace
from typing import ClassVar, NamedTuple, Self

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import OneOf
from rollerlib.core.roll import Bucket, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, number
from rollerlib.sw import checks, telling
from rollerlib.sw.dice import Dado
from rollerlib.sw.language.checks import D6, D8, ESTOURO, NOME, PE_DADO, REDUCAO, TITLES, OneDieRoll
from rollerlib.sw.language.clauses import TAMANHO
from rollerlib.sw.language.kinds import TARGET, OneDie
from rollerlib.sw.opposed import Contest, Reply, roll_contest, roll_reply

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


class Move(NamedTuple):
    """An action inside a grapple: its name, what winning does, and its rule's id in each role."""

    name: str
    gain: str
    attacker: str
    defender: str


MOVES = {
    "dano": Move("Causar dano", "Role o dano, desarmado ou com arma leve", "dano", "atacar"),
    "arrastar": Move(
        "Arrastar", "Você arrasta o outro por metade do seu deslocamento", "arrastar", "arrastar"
    ),
    "desarmar": Move("Tomar a arma", "Você tira ou toma uma arma do outro", "desarmar", "desarmar"),
    "imobilizar": Move("Imobilizar", "O outro fica Imobilizado", "imobilizar", ""),
    "prender": Move("Prender", "O outro fica preso, e você sai da luta agarrada", "prender", ""),
    "conjurar": Move(
        "Conjurar", "A magia, só verbal ou mental, é conjurada", "conjurar", "conjurar"
    ),
    "sair": Move("Escapar", "Você escapa da luta agarrada", "", "sair"),
    "inverter": Move("Inverter", "Você passa a ser o atacante", "", "inverter"),
    "soltar": Move(
        "Soltar-se", "Você deixa de estar Imobilizado; a luta agarrada continua", "", "soltar"
    ),
}

HOLDING = ("Atletismo", "Poder")
HELD = ("Acrobacia", "Atletismo", "Poder")


@frozen(kw_only=True)
class Resistido(OneDieRoll[Contest]):
    """`sw: resistido d8 contra d6`."""

    WORD = "resistido"
    RULE = "sw.teste.resistido"
    CLAUSES: ClassVar[tuple[Clause, ...]] = (NOME, _DADO, _CONTRA, PE_DADO, ESTOURO, REDUCAO)

    dado: Dado = D8
    contra: Dado = D6
    contra_nome: str = "O outro"
    their_room: int = 0

    def name(self) -> str:
        """What is attempted."""
        return "Teste resistido"

    def gain(self) -> str:
        """What winning does."""
        return ""

    def their_die(self) -> Dado:
        """What the other one rolls."""
        return self.contra

    def for_odds(self) -> Self:
        """Nobody stops at a top face."""
        return replace(self, room=0, their_room=0)

    def label(self) -> str:
        """As in "Teste resistido · d8 contra d6"."""
        both = self.knows("dado") and self.knows("contra")
        return dotted(self.name(), f"{self.nome} {self.dado} contra {self.contra}".strip() * both)

    def play(self, table: Table) -> Contest:
        """Yours first, then the other's."""
        self.explain_die(table)
        mine, theirs = (self.final(), self.nome or "Você"), (self.their_die(), self.contra_nome)
        contest = table.step_by(
            Contest.gist, roll_contest, mine, theirs, self.room, self.their_room
        )
        if contest.attempt.ones:
            table.say(checks.fumble, self.kind())
        return contest

    def bucket(self, result: Contest) -> Bucket:
        """The outcome alone."""
        outcome = _outcome(won=result.won, fumble=result.reply is None)
        return Bucket(outcome, *TITLES[outcome])

    def verdict(self, result: Contest) -> Verdict:
        """Who won."""
        outcome, title, tone, _ = self.bucket(result)
        values = {"total": result.attempt.total}
        if result.reply is None:
            return Verdict(outcome, title, checks.FUMBLES[self.kind()], tone, self.RULE, values)
        values["contra"] = result.reply.total
        score = f"{number(result.attempt.total)} contra {number(result.reply.total)}"
        return Verdict(
            outcome, title, dotted(score, self.gain() * result.won), tone, self.RULE, values
        )


@frozen(kw_only=True)
class Luta(Resistido):
    """`sw: luta imobilizar d8 contra d6`. `held` says that a sheet has the roller as defender."""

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
    held: bool = False
    tamanho: int = 0

    def final(self) -> Dado:
        """The larger one's die rises a level for each category."""
        levels = self.estouro - self.reducao + max(0, self.tamanho)
        return self.dado.shifted(levels).raised_with(self.pe)

    def their_die(self) -> Dado:
        """The same holds for the other one."""
        return self.contra.shifted(max(0, -self.tamanho))

    def explain_die(self, table: Table) -> None:
        """With what size does."""
        if self.tamanho:
            whose = "o seu dado" if self.tamanho > 0 else "o dado do outro"
            text = f"Diferença de tamanho: {telling.levels(abs(self.tamanho))} para {whose}."
            table.say(Step, "sw.tamanho", text, ruling="S42")
        super().explain_die(table)

    def name(self) -> str:
        """The action."""
        return MOVES[self.acao].name if self.knows("acao") else "Luta agarrada"

    def gain(self) -> str:
        """What the action does."""
        return MOVES[self.acao].gain

    def kind(self) -> checks.Kind:
        """Every action uses a competência."""
        return "magia" if self.acao == "conjurar" else "competencia"

    def play(self, table: Table) -> Contest:
        """An opposed test, and the action if it is won."""
        contest, move = super().play(table), MOVES[self.acao]
        role = (
            f"defensor.{move.defender}"
            if move.defender and (self.held or not move.attacker)
            else f"atacante.{move.attacker}"
        )
        if contest.won:
            table.say(
                Step,
                f"sw.agarrar.{role}",
                f"{move.gain}.",
                ruling="S48" * (self.acao in {"dano", "soltar"}),
            )
        return contest


@frozen(kw_only=True)
class Aparar(OneDieRoll[Reply]):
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
        die = f" {self.dado}" * self.knows("dado")
        return f"Aparar{die}" + f" contra {number(self.contra)}" * self.knows("contra")

    def play(self, table: Table) -> Reply:
        """Only a strictly higher total cancels the blow."""
        self.explain_die(table)
        return roll_reply(
            table, self.final(), "Aparar", self.RULE, self.contra, ties=False, room=self.room
        )

    def verdict(self, result: Reply) -> Verdict:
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

    def bucket(self, result: Reply) -> Bucket:
        """The outcome alone."""
        outcome = _outcome(won=result.wins, fumble=result.fumble)
        return Bucket(outcome, *TITLES[outcome])


def _outcome(*, won: bool, fumble: bool) -> checks.Outcome:
    return "sucesso" if won else "fracasso_critico" if fumble else "falha"
