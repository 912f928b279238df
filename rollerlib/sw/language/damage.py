"""Half of an attack: `sw: dano`, `sw: recebi` and `sw: acerto`."""

from dataclasses import replace
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Number
from rollerlib.core.roll import Bucket, Tone, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Table
from rollerlib.core.words import dotted, number
from rollerlib.sw import attack, telling
from rollerlib.sw.attack import Swing
from rollerlib.sw.conditions import Guard
from rollerlib.sw.damage import MOST_WOUNDS, Dano, DanoResult, roll_dano
from rollerlib.sw.dice import Dado
from rollerlib.sw.language.checks import D6, D8, SwSentence
from rollerlib.sw.language.clauses import (
    AD,
    ATORDOADO,
    DISTANCIA,
    EXPOSTO,
    GUARD,
    PE_DANO,
    PROTECAO,
    RESISTENCIA,
    TIPO,
    circumstance,
)
from rollerlib.sw.language.kinds import COUNT, MOST, DamageDice
from rollerlib.sw.language.strike import Strike

USUAL_DANO = Dano(D8, D6)

# The outcomes of the odds in which the target is wounded, from one wound up.
WOUNDING = (*(f"ferimentos_{n}" for n in range(1, MOST_WOUNDS)), f"ferimentos_{MOST_WOUNDS}_mais")

# It matters only against a sheet that is Caído.
_FROM_AFAR = replace(DISTANCIA, label="")
_TONES: dict[str, Tone] = {"sem_efeito": "mixed", "atordoado": "good", "ferido": "great"}
_TOTAL = Number(1, 10 * MOST, usual=range(1, 25))


def dano_tone(dano: DanoResult) -> Tone:
    """As the attacker sees it."""
    return "awful" if dano.fumble else _TONES[dano.outcome]


def dano_bucket(dano: DanoResult) -> Bucket:
    """What damage counts as in the odds."""
    wounds = min(dano.ferimentos, MOST_WOUNDS)
    label = f"{wounds} ou mais ferimentos" if wounds == MOST_WOUNDS else dano.title()
    outcome = WOUNDING[wounds - 1] if wounds else dano.outcome
    return Bucket(outcome, label, _TONES[dano.outcome], wounds)


@frozen(kw_only=True)
class DanoAvulso(SwSentence[DanoResult]):
    """`sw: dano d8+d6 resistência 8`: the damage of a hit that is already settled."""

    WORD = "dano"
    RULE = "sw.dano"
    CLAUSES: ClassVar[tuple[Clause, ...]] = (
        Clause("dano", "", DamageDice(), "o dano", "d8+d6", "Dado de dano", required=True),
        RESISTENCIA,
        Clause(
            "ampliacoes",
            "ampliações",
            COUNT,
            "as ampliações do ataque",
            "ampliações 1",
            "Ampliações",
        ),
        ATORDOADO,
        EXPOSTO,
        PE_DANO,
        AD,
        TIPO,
        _FROM_AFAR,
    )

    dano: Dano = USUAL_DANO
    resistencia: int = 8
    ampliacoes: int = 0
    atordoado: bool = False
    exposto: bool = False
    pe_dano: int = 0
    tipo: str = "físico"
    distancia: bool = False
    ad: Dado = D6

    def final(self) -> Dano:
        """PE raise the DD."""
        return self.dano.raised_with(self.pe_dano)

    def pe_spent(self) -> int:
        """Those on the DD."""
        return self.pe_dano

    def check(self) -> None:
        """PE never take a die past d12."""
        self.final()

    def label(self) -> str:
        """As in "Dano d8+d6 · Resistência 8"."""
        return dotted(
            f"Dano {self.final()}" if self.knows(self.CLAUSES[0].field) else "Dano",
            telling.count_ampliacoes(self.ampliacoes) * bool(self.ampliacoes),
            f"Resistência {number(self.resistencia)}" if "resistencia" in self.written else "",
            "alvo Atordoado" * (self.atordoado and "atordoado" in self.written),
            "alvo Exposto" * (self.exposto and "exposto" in self.written),
        )

    def play(self, table: Table) -> DanoResult:
        """Roll it."""
        guard = Guard(exposto=self.exposto)
        if self.exposto:
            table.say(guard.explain_resistencia, self.resistencia)
        return roll_dano(
            table,
            self.final(),
            guard.resistencia(self.resistencia),
            extra=(self.ad,) * self.ampliacoes,
            atordoado=self.atordoado,
            house=self.house,
            room=self.room,
        )

    def bucket(self, result: DanoResult) -> Bucket:
        """The wounds."""
        return dano_bucket(result)

    def verdict(self, result: DanoResult) -> Verdict:
        """What the target suffers."""
        values = {
            "dano": result.total,
            "ferimentos": result.ferimentos,
            "fracasso_critico": result.fumble,
        }
        return Verdict(
            result.outcome, result.title(), result.detail(), dano_tone(result), self.RULE, values
        )


@frozen(kw_only=True)
class Recebi(DanoAvulso):
    """`sw: recebi 10 resistência 8`: damage that was rolled elsewhere."""

    WORD = "recebi"
    CLAUSES = (
        Clause(
            "total",
            "",
            replace(_TOTAL, units=("de dano",)),
            "o dano recebido",
            "10",
            "Dano recebido",
            required=True,
        ),
        RESISTENCIA,
        replace(TIPO, extra=False),
        ATORDOADO,
        EXPOSTO,
        circumstance("nao_letal", "não-letal", "Não letal"),
        DISTANCIA,
    )

    total: int = 10
    nao_letal: bool = False

    def final(self) -> Dano:
        """No dice, only the number."""
        return Dano(D8, flat=self.total, count=0)

    def verdict(self, result: DanoResult) -> Verdict:
        """As the one who takes it sees it."""
        return replace(
            super().verdict(result), tone="good" if result.outcome == "sem_efeito" else "bad"
        )


@frozen(kw_only=True)
class Acerto(Strike[Swing]):
    """`sw: acerto 14 proteção 5`: an attack that was rolled elsewhere."""

    WORD = "acerto"
    RULE = "sw.ataque"
    CLAUSES = (
        Clause("total", "", _TOTAL, "o total do ataque", "14", "Total do ataque", required=True),
        PROTECAO,
        replace(DISTANCIA, extra=False),
        *GUARD,
    )

    total: int = 8

    def label(self) -> str:
        """As in "Ataque de 14 · Proteção 5"."""
        return self.caption(
            f"Ataque de {self.total}" if self.knows("total") else "Ataque já rolado"
        )

    def preview(self) -> str:
        """The Proteção."""
        return f"Contra Proteção {number(self.guard.protecao(self.protecao))}"

    def play(self, table: Table) -> Swing:
        """Compare it."""
        self.explain_guard(table)
        protecao = self.guard.protecao(self.protecao)
        swing = attack.told_swing(table, self.total, protecao, self.house)
        if swing.hit and swing.ampliacoes:
            table.say(attack.margin_step, self.total - protecao, swing.ampliacoes, D6)
        return swing

    def verdict(self, result: Swing) -> Verdict:
        """Whether it hit, and the ADs that the attacker adds."""
        margin = result.ampliacoes * result.hit
        values = {"total": result.total, "ampliacoes": margin}
        if not result.hit:
            return Verdict("erro", "Errou", self.preview(), "plain", self.RULE, values)
        detail = (
            f"{telling.count_ampliacoes(margin)}: +{margin} AD no dano"
            if margin
            else "Sem ampliação"
        )
        return Verdict("acerto", "Acertou", detail, "plain", self.RULE, values)
