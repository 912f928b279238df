"""How a manoeuvre that deals no damage is rolled. Each of them is in `tricks.py`."""

from abc import abstractmethod
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Verdict
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, number
from rollerlib.sw import attack, checks, telling
from rollerlib.sw.attack import Swing
from rollerlib.sw.dice import Dado
from rollerlib.sw.language.checks import TITLES
from rollerlib.sw.language.strike import Strike
from rollerlib.sw.manobra import Manobra
from rollerlib.sw.manoeuvres import BY_WORD
from rollerlib.sw.opposed import Reply, roll_reply
from rollerlib.sw.spirit import EspiritoResult
from rollerlib.sw.stacking import Picks, row

_FOR_A_BLOW = {
    "poderoso", "selvagem", "empurrar", "provocar", "giratorio", "trespassar", "multiplas-flechas",
}  # fmt: skip


@frozen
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


@frozen(kw_only=True)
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

    def check(self) -> None:
        """Refuse a manoeuvre that would be paid for and do nothing."""
        super().check()
        for pick, _ in self.com:
            added = row(pick)
            if added.word in _FOR_A_BLOW or (
                added.own and (added.dd or added.ad or added.attacks > 1)
            ):
                raise Refused(
                    f"{added.name} pede um ataque que cause dano, e não se soma a "
                    f"{self.manobra.name}. Escolha uma."
                )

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
