"""The words of `sw: derrubar` and the other manobras that deal no damage, and how they are rolled.

Their numbers and consequences are in `rules/manobras/without_damage.py`.
"""

from dataclasses import replace
from functools import cached_property

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Flag, Number
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, number
from rollerlib.games.sw.language import clauses
from rollerlib.games.sw.language.against_protecao import ACTION_LOST, AgainstProtecao
from rollerlib.games.sw.language.base import ANNOUNCED
from rollerlib.games.sw.language.checks import D6, TITLES
from rollerlib.games.sw.language.kinds import MaybeDie, OneDie
from rollerlib.games.sw.language.manobra_list import ManobraList
from rollerlib.games.sw.rules import attack, checks, narration
from rollerlib.games.sw.rules.attack import ToHit
from rollerlib.games.sw.rules.consequences.base import Consequence, describe
from rollerlib.games.sw.rules.consequences.on_target import Pushes
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.manobras.catalog import as_played, follows_tabela_rapida
from rollerlib.games.sw.rules.manobras.manobra import Hit, Manobra
from rollerlib.games.sw.rules.manobras.stacking import Picks, Shift, manobra_of
from rollerlib.games.sw.rules.opposed import Answer, roll_answer
from rollerlib.games.sw.rules.spirit import SpiritResult

# These manobras would be paid for and do nothing in a roll that deals no damage.
_NEED_DAMAGE = {
    "poderoso", "selvagem", "empurrar", "provocar", "giratorio", "trespassar", "multiplas-flechas",
}  # fmt: skip


@frozen
class ManobraResult:
    """Each stage that a manobra reached. `answer` is the target's own roll."""

    spirit: SpiritResult | None = None
    to_hit: ToHit | None = None
    answer: Answer | None = None

    @property
    def outcome(self) -> checks.Outcome:
        """A manobra works if it beats the Proteção, and then the target's roll if there is one."""
        if self.to_hit and self.to_hit.fumble:
            return "fracasso_critico"
        if self.to_hit and self.to_hit.hit and not (self.answer and self.answer.wins):
            return "sucesso"
        return "falha"

    def consequences_of(self, manobra: Manobra, protecao: int) -> tuple[Consequence, ...]:
        """What a manobra does if it works, or if it misses badly. This leaves fumbles out."""
        if self.to_hit is None:
            return ()
        if self.outcome == "sucesso":
            return manobra.on_hit(Hit(self.to_hit.total - protecao, self.to_hit.ampliacoes))
        if self.to_hit.ampliacoes < 0 and manobra.on_bad_miss:
            return (manobra.on_bad_miss,)
        return ()


@frozen(kw_only=True)
class ManobraRoll(AgainstProtecao[ManobraResult]):
    """A roll such as `sw: derrubar d8 proteção 5 contra d8 vontade d8`."""

    contra: Dado | None = None
    pernas: int = 2
    astucia: bool = False

    @cached_property
    def manobra(self) -> Manobra:
        """The manobra's numbers and consequences."""
        return as_played(self.RULE.rpartition(".")[2], self.house)

    @property
    def picks(self) -> Picks:
        """The manobra itself comes first, and then the forms added to it."""
        amount = self.pernas if self.manobra.amount else 0
        return ((self.manobra.word, amount), *super().picks)

    @property
    def size_shift(self) -> int:
        """A larger target that rolls raises its own die, instead of lowering the attacker's."""
        return max(0, super().size_shift) if self.contra else super().size_shift

    @property
    def target_die(self) -> Dado | None:
        """The die that the target rolls, if it resists."""
        if self.contra and self.size_counts:
            return self.contra.shifted(max(0, -self.tamanho))
        return self.contra

    def pe_used(self, result: ManobraResult) -> int:
        """A lost action keeps the PE for the attack die."""
        return self.pe_spent() - (0 if result.to_hit else self.pe_ataque)

    def check(self) -> None:
        """Refuse an added manobra that would be paid for and do nothing."""
        super().check()
        for pick, _ in self.com:
            added = manobra_of(pick)
            changes_damage = added.dd != 0 or added.ad != 0 or added.attacks > 1
            if added.word in _NEED_DAMAGE or (added.is_house and changes_damage):
                raise Refused(
                    f"{added.name} pede um ataque que cause dano, e não se soma a "
                    f"{self.manobra.name}. Escolha uma."
                )

    def label(self) -> str:
        """The roll in a few words, as in "Derrubar d8 · Proteção 5"."""
        name = self.manobra.name
        return self.caption(f"{name} com Astúcia" if self.astucia else name)

    def preview(self) -> str:
        """The net CE and dice."""
        if self.anunciar or not self.contra:
            return super().preview()
        return dotted(super().preview(), f"o alvo rola {self.target_die}")

    def play(self, table: Table) -> ManobraResult:
        """Make the spirit roll, then roll the attack die, then the target's die."""
        spirit = self.pay_ce(table)
        if spirit and not spirit.proceeds:
            return ManobraResult(spirit)
        self.explain_die(table)
        pe_headroom = self.pe_headroom_after(spirit)
        if self.anunciar:
            to_hit, answer = attack.roll_to_announce(table, self.da, pe_headroom), None
        else:
            self.explain_guard(table)
            to_hit, answer = table.step_by(_odds_key, self._contest, pe_headroom)
        result = ManobraResult(spirit, to_hit, answer)
        consequences = self._outcome_consequences(result)
        if to_hit.fumble and not self.manobra.on_fumble:
            table.say(self._usual_fumble_step)
        elif consequences:
            ruling = "S55" if self.contra and self.manobra.on_fumble else ""
            table.say(Step, self.RULE, f"{describe(consequences)}.", ruling=ruling)
        for consequence in consequences:
            if isinstance(consequence, Pushes):
                table.say(narration.distance_step, consequence.passos)
        return result

    def consequences(self, result: ManobraResult) -> list[Consequence]:
        """What the added forms cost, and what the manobra itself does."""
        if result.to_hit is None:
            return []
        return [*self.prices(), *self._outcome_consequences(result)]

    def verdict(self, result: ManobraResult) -> Verdict:
        """Whether the manobra worked, and what follows."""
        cost = result.spirit.cost() if result.spirit else ""
        if result.to_hit is None:
            return Verdict(ACTION_LOST.outcome, ACTION_LOST.label, cost, "bad", self.RULE)
        if self.anunciar and not result.to_hit.fumble:
            total = result.to_hit.total
            title = f"{self.manobra.name} {number(total)}"
            detail = dotted("O alvo diz se funcionou", cost)
            return Verdict(ANNOUNCED, title, detail, "plain", self.RULE, {"total": total})
        title, tone = TITLES[result.outcome]
        if result.answer:
            against = number(result.answer.total)
        else:
            against = f"Proteção {number(self.guard.protecao(self.protecao))}"
        totals = f"{number(result.to_hit.total)} contra {against}"
        detail = dotted(describe(self._outcome_consequences(result)) or totals, cost)
        values = {"total": result.to_hit.total, "ampliacoes": result.to_hit.ampliacoes}
        return Verdict(result.outcome, title, detail, tone, self.RULE, values)

    def bucket(self, result: ManobraResult) -> Bucket:
        """The odds count only the outcome."""
        if result.to_hit is None:
            return ACTION_LOST
        return Bucket(result.outcome, *TITLES[result.outcome], 1)

    def _contest(self, table: Table, pe_headroom: int) -> tuple[ToHit, Answer | None]:
        protecao, target_die = self.guard.protecao(self.protecao), self.target_die
        enough = None if target_die else protecao + 1
        to_hit = table.step(attack.roll_to_hit, self.da, protecao, self.house, pe_headroom, enough)
        if not to_hit.hit or target_die is None or self.contra is None:
            return to_hit, None
        if target_die != self.contra:
            table.say(narration.shift_step, self.contra, target_die, "o tamanho do alvo")
        answer = table.step_by(
            Answer.odds_key,
            roll_answer,
            target_die,
            self.sheet.resisting_skill or "Alvo",
            "sw.teste.resistido",
            to_hit.total,
            wins_ties=True,
            pe_headroom=self.sheet.target_pe_headroom,
        )
        return to_hit, answer

    def _outcome_consequences(self, result: ManobraResult) -> tuple[Consequence, ...]:
        to_hit, manobra = result.to_hit, self.manobra
        if to_hit is None:
            return ()
        if to_hit.fumble:
            usual = checks.FUMBLES["competencia"] if self.astucia else attack.FUMBLES[self.reach]
            return (manobra.on_fumble or usual,)
        return result.consequences_of(manobra, self.guard.protecao(self.protecao))

    def _usual_fumble_step(self) -> Step:
        return checks.fumble_step("competencia") if self.astucia else attack.fumble_step(self.reach)


def _odds_key(rolls: tuple[ToHit, Answer | None]) -> str:
    return ManobraResult(None, *rolls).outcome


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
    clauses.ANUNCIAR,
    clauses.PROVOCADOR,
    *clauses.PAYMENT,
    Clause("com", "com", ManobraList(), "a forma ou manobra", "com mirar"),
    *clauses.GUARD,
    clauses.DISTANCIA,
    *clauses.SHIFTS,
    clauses.SKILL,
)
_FIRST = (clauses.DADO, clauses.PROTECAO)


class Agarrar(ManobraRoll):
    """`sw: agarrar`."""

    WORD = "agarrar"
    RULE = "sw.manobra.agarrar"
    CLAUSES = (*_FIRST, *_REST)


@frozen(kw_only=True)
class Derrubar(ManobraRoll):
    """`sw: derrubar`."""

    WORD = "derrubar"
    RULE = "sw.manobra.derrubar"
    CLAUSES = (*_FIRST, _CONTRA, _PERNAS, *_REST)

    contra: Dado | None = D6


class Atropelar(Derrubar):
    """`sw: atropelar`."""

    WORD = "atropelar"
    RULE = "sw.manobra.atropelar"


@frozen(kw_only=True)
class Desarmar(ManobraRoll):
    """`sw: desarmar`."""

    WORD = "desarmar"
    RULE = "sw.manobra.desarmar"
    CLAUSES = (*_FIRST, _CONTRA, *_REST)

    contra: Dado | None = D6


class Distrair(ManobraRoll):
    """`sw: distrair`."""

    WORD = "distrair"
    RULE = "sw.manobra.distrair"
    CLAUSES = (*_FIRST, _ASTUCIA, *_REST)


class Encontrao(ManobraRoll):
    """`sw: encontrão`."""

    WORD = "encontrão"
    RULE = "sw.manobra.encontrao"
    CLAUSES = (*_FIRST, *_REST)


class Fintar(ManobraRoll):
    """`sw: fintar`. The target may resist, or not."""

    WORD = "fintar"
    RULE = "sw.manobra.fintar"
    CLAUSES = (*_FIRST, replace(_CONTRA, kind=MaybeDie(), required=False), _ASTUCIA, *_REST)

    @cached_property
    def shifts(self) -> tuple[Shift, ...]:
        """By the book's prose, Fintar with Astúcia takes no penalty."""
        fintar, *others = super().shifts
        if self.astucia and not follows_tabela_rapida(self.house):
            fintar = replace(fintar, da=0)
        return (fintar, *others)


class TruquesSujos(ManobraRoll):
    """`sw: truques-sujos`."""

    WORD = "truques-sujos"
    RULE = "sw.manobra.truques-sujos"
    CLAUSES = (*_FIRST, *_REST)


SENTENCES = (Agarrar, Atropelar, Derrubar, Desarmar, Distrair, Encontrao, Fintar, TruquesSujos)
