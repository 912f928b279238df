"""The manoeuvres that roll against the Proteção for something other than damage."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from rollerlib.core.kinds import Flag, Number
from rollerlib.core.roll import Bucket, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, number, plural
from rollerlib.sw import attack, checks, telling
from rollerlib.sw.attack import Swing
from rollerlib.sw.dice import Dado
from rollerlib.sw.language import strike
from rollerlib.sw.language.checks import D6, TITLES
from rollerlib.sw.language.kinds import MaybeDie, OneDie
from rollerlib.sw.language.stack import Stack
from rollerlib.sw.language.strike import Strike
from rollerlib.sw.manobra import Manobra
from rollerlib.sw.manoeuvres import BY_WORD, by_the_table
from rollerlib.sw.opposed import Reply, roll_reply
from rollerlib.sw.spirit import EspiritoResult
from rollerlib.sw.stacking import Picks, Shift

_CONTRA = Clause(
    "contra",
    "contra",
    OneDie(),
    "o dado com que o alvo resiste",
    "contra d8",
    "O alvo resiste com",
    required=True,
)
_PERNAS = Clause(
    "pernas", "pernas", Number(0, 20), "as pernas do alvo", "pernas 4", "Pernas do alvo"
)
_ASTUCIA = Clause("astucia", "astúcia", Flag("Astúcia"), "“astúcia”", "astúcia", "Em vez do ataque")
_REST = (
    *strike.PAYMENT,
    Clause("com", "com", Stack(), "a forma ou manobra", "com mirar"),
    *strike.GUARD,
    strike.DISTANCIA,
    *strike.SHIFTS,
    strike.SKILL,
)
_FIRST = (strike.DADO, strike.PROTECAO)

_FEINT_MARGIN = 5


@dataclass(frozen=True)
class TrickResult:
    """Each stage that was reached."""

    espirito: EspiritoResult | None = None
    swing: Swing | None = None
    reply: Reply | None = None

    @property
    def worked(self) -> bool:
        """The roll beat the Proteção, and then the target's own roll if there was one."""
        return bool(self.swing and self.swing.hit and not (self.reply and self.reply.wins))

    @property
    def outcome(self) -> checks.Outcome:
        """Of a manoeuvre that got past its spirit roll."""
        return (
            "sucesso"
            if self.worked
            else "fracasso_critico"
            if self.swing and self.swing.fumble
            else "falha"
        )


@dataclass(frozen=True, kw_only=True)
class Trick(Strike[TrickResult]):
    """`sw: derrubar d8 proteção 5 contra d8 vontade d8`, and its kin.

    `BACKFIRE` is a fumble's effect, where it takes the place of the usual one.
    """

    BACKFIRE: ClassVar[str] = ""

    contra: Dado | None = None
    contra_nome: str = "Alvo"
    pernas: int = 2
    astucia: bool = False

    @property
    def manobra(self) -> Manobra:
        """Its row of the table."""
        return BY_WORD[self.RULE.rpartition(".")[2]]

    @property
    def picks(self) -> Picks:
        """The manoeuvre itself comes first."""
        return ((self.manobra.word, self.pernas * bool(self.manobra.amount)), *super().picks)

    @property
    def size_shift(self) -> int:
        """A larger target that rolls raises its own die instead."""
        return max(0, super().size_shift) if self.contra else super().size_shift

    @property
    def their_die(self) -> Dado | None:
        """What the target rolls."""
        return self.contra and self.contra.shifted(max(0, -self.tamanho) * self.size_counts)

    @abstractmethod
    def gain(self, swing: Swing, /) -> str:
        """What a success does."""

    def moved(self, _swing: Swing, /) -> int:
        """The passos that a success moves the target."""
        return 0

    def setback(self, _swing: Swing, /) -> str:
        """What a plain failure lets the target do."""
        return ""

    def for_odds(self) -> Self:
        """Nobody stops at a top face."""
        return replace(self, room=0, their_room=0)

    def label(self) -> str:
        """As in "Derrubar d8 · Proteção 5"."""
        return self.caption(self.manobra.name + " com Astúcia" * self.astucia)

    def preview(self) -> str:
        """The net CE and dice."""
        return dotted(super().preview(), f"o alvo rola {self.their_die}" if self.contra else "")

    def play(self, table: Table) -> TrickResult:
        """The spirit roll, the attack die, and the target's die."""
        espirito = self.pay(table)
        if espirito and not espirito.proceeds:
            return TrickResult(espirito)
        self.explain_die(table)
        self.explain_guard(table)
        room = self.room - (espirito.pe_regained if espirito else 0)
        swing, reply = table.step_by(_gist, self._contest, room)
        result = TrickResult(espirito, swing, reply)
        if swing.fumble and not self.BACKFIRE:
            table.say(
                lambda: checks.fumble("competencia") if self.astucia else attack.fumble(self.reach)
            )
        elif words := self._effect(result):
            table.say(
                Step, self.RULE, f"{words}.", ruling="S55" * bool(self.contra and self.BACKFIRE)
            )
        if result.worked and (passos := self.moved(swing)):
            table.say(telling.distance, passos)
        return result

    def verdict(self, result: TrickResult) -> Verdict:
        """Whether it worked, and what follows."""
        cost = result.espirito.cost() if result.espirito else ""
        if result.swing is None:
            return Verdict("acao_perdida", "Ação perdida", cost, "bad", self.RULE)
        title, tone = TITLES[result.outcome]
        against = (
            number(result.reply.total)
            if result.reply
            else f"Proteção {number(self.guard.protecao(self.protecao))}"
        )
        detail = self._effect(result) or f"{number(result.swing.total)} contra {against}"
        values = {"total": result.swing.total, "ampliacoes": result.swing.ampliacoes}
        return Verdict(result.outcome, title, dotted(detail, cost), tone, self.RULE, values)

    def bucket(self, result: TrickResult) -> Bucket:
        """The outcome alone."""
        if result.swing is None:
            return Bucket("acao_perdida", "Ação perdida", "bad")
        return Bucket(result.outcome, *TITLES[result.outcome], 1)

    def _contest(self, table: Table, room: int) -> tuple[Swing, Reply | None]:
        protecao, theirs = self.guard.protecao(self.protecao), self.their_die
        swing = table.step(
            attack.roll_swing, self.da, protecao, self.house, room, None if theirs else protecao + 1
        )
        if not swing.hit or theirs is None or self.contra is None:
            return swing, None
        if theirs != self.contra:
            table.say(telling.shifted, self.contra, theirs, "o tamanho do alvo")
        reply = table.step_by(
            Reply.gist,
            roll_reply,
            theirs,
            self.contra_nome,
            "sw.teste.resistido",
            swing.total,
            ties=True,
            room=self.their_room,
        )
        return swing, reply

    def _effect(self, result: TrickResult) -> str:
        swing = result.swing
        if swing is None:
            return ""
        if swing.fumble:
            return self.BACKFIRE or (
                checks.FUMBLES["competencia"] if self.astucia else attack.FUMBLES[self.reach]
            )
        return self.gain(swing) if result.worked else self.setback(swing)


def _gist(rolls: tuple[Swing, Reply | None]) -> str:
    return TrickResult(None, *rolls).outcome


@dataclass(frozen=True, kw_only=True)
class Agarrar(Trick):
    """`sw: agarrar`."""

    WORD = "agarrar"
    RULE = "sw.manobra.agarrar"
    CLAUSES = (*_FIRST, *_REST)
    BACKFIRE = "O alvo pode imobilizar você"

    def gain(self, _swing: Swing) -> str:
        """A grapple."""
        return "Você agarra o alvo, e os dois ficam Vulneráveis"

    def setback(self, swing: Swing) -> str:
        """Short by 4 or more."""
        return "O alvo pode agarrar você, como atacante" * (swing.ampliacoes < 0)


@dataclass(frozen=True, kw_only=True)
class Derrubar(Trick):
    """`sw: derrubar`."""

    WORD = "derrubar"
    RULE = "sw.manobra.derrubar"
    CLAUSES = (*_FIRST, _CONTRA, _PERNAS, *_REST)
    BACKFIRE = "Quem fica Caído é você"

    contra: Dado | None = D6

    def gain(self, _swing: Swing) -> str:
        """A fall."""
        return "O alvo fica Caído"


@dataclass(frozen=True, kw_only=True)
class Atropelar(Derrubar):
    """`sw: atropelar`."""

    WORD = "atropelar"
    RULE = "sw.manobra.atropelar"

    def gain(self, _swing: Swing) -> str:
        """A fall, and the way through."""
        return "O alvo fica Caído, e você passa por ele"


@dataclass(frozen=True, kw_only=True)
class Desarmar(Trick):
    """`sw: desarmar`."""

    WORD = "desarmar"
    RULE = "sw.manobra.desarmar"
    CLAUSES = (*_FIRST, _CONTRA, *_REST)
    BACKFIRE = "Quem larga a arma é você"

    contra: Dado | None = D6

    def gain(self, swing: Swing) -> str:
        """With an ampliação the item is hit too."""
        return "O alvo larga a arma" + ", e o item sofre o dano do ataque" * (swing.ampliacoes > 0)


@dataclass(frozen=True, kw_only=True)
class Distrair(Trick):
    """`sw: distrair`."""

    WORD = "distrair"
    RULE = "sw.manobra.distrair"
    CLAUSES = (*_FIRST, _ASTUCIA, *_REST)

    def gain(self, _swing: Swing) -> str:
        """An opening."""
        return "O alvo fica Vulnerável até você começar o próximo turno"


@dataclass(frozen=True, kw_only=True)
class Encontrao(Trick):
    """`sw: encontrão`."""

    WORD = "encontrão"
    RULE = "sw.manobra.encontrao"
    CLAUSES = (*_FIRST, *_REST)

    def moved(self, swing: Swing) -> int:
        """A passo, or two by the table, and one more for each ampliação."""
        return 1 + by_the_table(self.house) + swing.ampliacoes

    def gain(self, swing: Swing) -> str:
        """A shove."""
        return f"O alvo recua {plural(self.moved(swing), 'passo')}"


@dataclass(frozen=True, kw_only=True)
class Fintar(Trick):
    """`sw: fintar`. The target may resist, or not."""

    WORD = "fintar"
    RULE = "sw.manobra.fintar"
    CLAUSES = (*_FIRST, replace(_CONTRA, kind=MaybeDie(), required=False), _ASTUCIA, *_REST)

    @cached_property
    def shifts(self) -> tuple[Shift, ...]:
        """In the prose, Astúcia takes no penalty."""
        own, *others = super().shifts
        return (
            replace(own, da=0) if self.astucia and not by_the_table(self.house) else own,
            *others,
        )

    def moved(self, swing: Swing) -> int:
        """A passo, and one more for each 5 over the Proteção."""
        return 1 + (swing.total - self.guard.protecao(self.protecao)) // _FEINT_MARGIN

    def gain(self, swing: Swing) -> str:
        """The target goes where the attacker wants."""
        return (
            f"Você move o alvo {plural(self.moved(swing), 'passo')}, nunca para onde ele sofra dano"
        )


@dataclass(frozen=True, kw_only=True)
class TruquesSujos(Trick):
    """`sw: truques-sujos`."""

    WORD = "truques-sujos"
    RULE = "sw.manobra.truques-sujos"
    CLAUSES = (*_FIRST, *_REST)

    def rounds(self, swing: Swing) -> int:
        """One, and one more for each ampliação."""
        return 1 + swing.ampliacoes

    def gain(self, swing: Swing) -> str:
        """A hindrance."""
        return f"O alvo sofre uma penalidade por {plural(self.rounds(swing), 'rodada')}"


TRICKS = (Agarrar, Atropelar, Derrubar, Desarmar, Distrair, Encontrao, Fintar, TruquesSujos)
