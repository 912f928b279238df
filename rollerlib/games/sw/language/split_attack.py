"""Half of an attack: `sw: dano`, `sw: recebi` and `sw: acerto`."""

from dataclasses import replace
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Number
from rollerlib.core.roll import Bucket, Tone, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Table
from rollerlib.core.words import dotted, number
from rollerlib.games.sw.language.against_protecao import AgainstProtecao
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.checks import D6, D8
from rollerlib.games.sw.language.clauses import (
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
from rollerlib.games.sw.language.kinds import (
    COUNT,
    MAX_ANNOUNCED_TOTAL,
    DamageKind,
)
from rollerlib.games.sw.rules import attack, narration
from rollerlib.games.sw.rules.attack import ToHit
from rollerlib.games.sw.rules.conditions import Guard
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.damage import MAX_WOUNDS_IN_ODDS, Damage, DamageResult, roll_damage
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.effect import Harm

USUAL_DAMAGE = Damage(D8, D6)

# The range of a damage roll matters only against a sheet that is Caído, so it has no control.
_FROM_AFAR = replace(DISTANCIA, label="")
_TONES: dict[str, Tone] = {"sem_efeito": "mixed", "atordoado": "good", "ferido": "great"}
_TOTAL = Number(1, MAX_ANNOUNCED_TOTAL, usual=range(1, 25))


def damage_tone(damage: DamageResult) -> Tone:
    """The tone of a damage roll, from the attacker's point of view."""
    return "awful" if damage.fumble else _TONES[damage.outcome]


def harm_bucket(harm: Harm) -> Bucket:
    """What the harm to a target counts as in the odds."""
    tone = _TONES[harm.outcome]
    if not harm.wounds:
        return Bucket(harm.outcome, harm.title(), tone)
    if harm.wounds < MAX_WOUNDS_IN_ODDS:
        return Bucket(f"ferimentos_{harm.wounds}", harm.title(), tone, harm.wounds, goal="ferir")
    cap = MAX_WOUNDS_IN_ODDS
    return Bucket(f"ferimentos_{cap}_mais", f"{cap} ou mais ferimentos", tone, cap, goal="ferir")


@frozen(kw_only=True)
class Dano(SwSentence[DamageResult]):
    """`sw: dano d8+d6 resistência 8`: the damage of a hit that is already settled."""

    WORD = "dano"
    RULE = "sw.dano"
    CLAUSES: ClassVar[tuple[Clause, ...]] = (
        Clause("dano", "", DamageKind(), "o dano", "d8+d6", "Dado de dano", required=True),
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

    dano: Damage = USUAL_DAMAGE
    resistencia: int = 8
    ampliacoes: int = 0
    atordoado: bool = False
    exposto: bool = False
    pe_dano: int = 0
    tipo: str = "físico"
    distancia: bool = False
    ad: Dado = D6

    def final_damage(self) -> Damage:
        """The damage as it is rolled, with its DD raised by the PE."""
        return self.dano.raised_with(self.pe_dano)

    def check(self) -> None:
        """Refuse PE that would take the DD past d12."""
        self.final_damage()

    def label(self) -> str:
        """The roll in a few words, as in "Dano d8+d6 · Resistência 8"."""
        return dotted(
            f"Dano {self.final_damage()}" if self.knows(self.CLAUSES[0].field) else "Dano",
            narration.count_ampliacoes(self.ampliacoes) if self.ampliacoes else "",
            f"Resistência {number(self.resistencia)}" if "resistencia" in self.written else "",
            "alvo Atordoado" if self.atordoado and "atordoado" in self.written else "",
            "alvo Exposto" if self.exposto and "exposto" in self.written else "",
        )

    def play(self, table: Table) -> DamageResult:
        """Roll the damage, with an AD for each ampliação of the attack."""
        guard = Guard(exposto=self.exposto)
        if self.exposto:
            table.say(guard.explain_resistencia, self.resistencia)
        return roll_damage(
            table,
            self.final_damage(),
            guard.resistencia(self.resistencia),
            extra=(self.ad,) * self.ampliacoes,
            atordoado=self.atordoado,
            house=self.house,
            pe_headroom=self.sheet.pe_headroom,
        )

    def consequences(self, result: DamageResult) -> list[Consequence]:
        """A fumbled damage roll falls on the attacker."""
        return result.consequences()

    def bucket(self, result: DamageResult) -> Bucket:
        """The odds count the harm to the target."""
        return harm_bucket(result.harm)

    def verdict(self, result: DamageResult) -> Verdict:
        """The verdict says what the target suffers."""
        values = {
            "dano": result.total,
            "ferimentos": result.wounds,
            "fracasso_critico": result.fumble,
        }
        return Verdict(
            result.outcome,
            result.harm.title(),
            result.detail(),
            damage_tone(result),
            self.RULE,
            values,
        )


@frozen(kw_only=True)
class Recebi(Dano):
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

    def final_damage(self) -> Damage:
        """The damage is the announced total, with no dice."""
        return Damage(D8, flat=self.total, count=0)

    def verdict(self, result: DamageResult) -> Verdict:
        """The verdict takes the tone of the creature that suffers the damage."""
        return replace(
            super().verdict(result), tone="good" if result.outcome == "sem_efeito" else "bad"
        )


@frozen(kw_only=True)
class Acerto(AgainstProtecao[ToHit]):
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
        """The attack in a few words, as in "Ataque de 14 · Proteção 5"."""
        return self.caption(
            f"Ataque de {self.total}" if self.knows("total") else "Ataque já rolado"
        )

    def preview(self) -> str:
        """The Proteção after the target's conditions."""
        return f"Contra Proteção {number(self.guard.protecao(self.protecao))}"

    def play(self, table: Table) -> ToHit:
        """Compare the announced total with the Proteção. No die is rolled."""
        self.explain_guard(table)
        protecao = self.guard.protecao(self.protecao)
        to_hit = attack.announced_to_hit(table, self.total, protecao, self.house)
        if to_hit.hit and to_hit.ampliacoes:
            table.say(attack.margin_step, self.total - protecao, to_hit.ampliacoes, D6)
        return to_hit

    def verdict(self, result: ToHit) -> Verdict:
        """The verdict says whether the attack hit, and how many ADs the attacker adds."""
        margin = result.ampliacoes if result.hit else 0
        values = {"total": result.total, "ampliacoes": margin}
        if not result.hit:
            return Verdict("erro", "Errou", self.preview(), "plain", self.RULE, values)
        detail = "Sem ampliação"
        if margin:
            detail = f"{narration.count_ampliacoes(margin)}: +{margin} AD no dano"
        return Verdict("acerto", "Acertou", detail, "plain", self.RULE, values)
