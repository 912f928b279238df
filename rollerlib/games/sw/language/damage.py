"""Damage apart from its attack: `sw: dano` rolls it, and `sw: recebi` takes its total."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Flag
from rollerlib.core.roll import Bucket, Tone, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, number
from rollerlib.games.sw.language.base import ANNOUNCED, SwSentence
from rollerlib.games.sw.language.checks import D6, D8
from rollerlib.games.sw.language.clauses import (
    AD,
    ANUNCIAR,
    ATORDOADO,
    COM,
    DISTANCIA,
    EXPOSTO,
    MAGIA,
    PE_DANO,
    RESISTENCIA,
    SKILL,
    TIPO,
    TOQUE,
    circumstance,
)
from rollerlib.games.sw.language.kinds import ANNOUNCED_TOTAL, COUNT, DamageKind
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.conditions import Guard
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.damage import (
    MAX_WOUNDS_IN_ODDS,
    Damage,
    DamageResult,
    roll_damage,
    roll_damage_to_announce,
)
from rollerlib.games.sw.rules.dice import AMPLIACAO, Dado
from rollerlib.games.sw.rules.effect import Harm
from rollerlib.games.sw.rules.manobras import stacking
from rollerlib.games.sw.rules.manobras.manobra import Hit, Manobra
from rollerlib.games.sw.rules.manobras.stacking import Picks, Shift

USUAL_DAMAGE = Damage(D8, D6)

# The range of a damage roll matters only against a sheet that is Caído, so it has no control.
_FROM_AFAR = replace(DISTANCIA, label="")
# This only picks the weapon on a sheet.
_BY_A_SPELL = replace(MAGIA, label="")
# A spell on a sheet counts as from afar, unless it is cast by touch.
_BY_TOUCH = replace(TOQUE, label="")
# The damage of a Desarmar falls on the item, and never on whoever held it.
_ON_AN_ITEM = Clause("no_item", "no-item", Flag("No item"), "“no-item”", "no-item")
_TONES: dict[str, Tone] = {"sem_efeito": "mixed", "atordoado": "good", "ferido": "great"}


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
        ANUNCIAR,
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
        _BY_A_SPELL,
        _BY_TOUCH,
        _ON_AN_ITEM,
        SKILL,
        replace(COM, extra=True),
    )

    dano: Damage = USUAL_DAMAGE
    resistencia: int = 8
    ampliacoes: int = 0
    atordoado: bool = False
    exposto: bool = False
    pe_dano: int = 0
    tipo: str = "físico"
    distancia: bool = False
    magia: bool = False
    toque: bool = False
    no_item: bool = False
    nome: str = ""
    ad: Dado = D6
    com: Picks = ()

    @property
    def picks(self) -> Picks:
        """Every form and manobra that the attack used. Their CE was paid with the attack."""
        return self.sheet.picks_with(self.com)

    @property
    def lethal(self) -> bool:
        """Whether the damage can kill. Otherwise it knocks the target out."""
        return stacking.is_lethal(self.picks)

    @cached_property
    def shifts(self) -> tuple[Shift, ...]:
        """The modifiers from each manobra in play, and from the attacker's conditions."""
        return (*stacking.shifts(self.picks, self.dano.dd, self.house), *self.sheet.hindrances)

    def final_damage(self) -> Damage:
        """The damage as it is rolled. Shifts net out first, and PE come last."""
        return stacking.shifted_damage(self.dano, self.shifts).raised_with(self.pe_dano)

    def ads(self) -> tuple[Dado, ...]:
        """An AD for each ampliação of the attack."""
        return (self.ad.shifted(sum(shift.ad for shift in self.shifts)),) * self.ampliacoes

    def may_yet_fumble(self, result: DamageResult) -> bool:
        """Whether announced damage is a fumble only if it fails. A lone 1 always fails."""
        return self.anunciar and result.fumble and len(self.final_damage().dice(self.ads())) > 1

    def check(self) -> None:
        """Refuse what cannot be stacked, and PE that would take the DD past d12."""
        stacking.check(self.com, ranged=False)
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
        for shift in self.shifts:
            if shift.dd or shift.ad or shift.arma:
                table.say(replace(shift, ce=0, da=0).explain)
        if self.anunciar:
            result = roll_damage_to_announce(
                table, self.final_damage(), self.ads(), self.sheet.pe_headroom
            )
        else:
            result = self._roll_against_resistencia(table)
        for manobra, consequence in self._hit_consequences():
            table.say(Step, manobra.id, f"{consequence.words()}.")
        return result

    def _roll_against_resistencia(self, table: Table) -> DamageResult:
        guard = Guard(exposto=self.exposto)
        if self.exposto:
            table.say(guard.explain_resistencia, self.resistencia)
        return roll_damage(
            table,
            self.final_damage(),
            guard.resistencia(self.resistencia),
            extra=self.ads(),
            atordoado=self.atordoado,
            house=self.house,
            pe_headroom=self.sheet.pe_headroom,
        )

    def _hit_consequences(self) -> list[tuple[Manobra, Consequence]]:
        return stacking.on_hit(self.picks, Hit(AMPLIACAO * self.ampliacoes, self.ampliacoes))

    def consequences(self, result: DamageResult) -> list[Consequence]:
        """The attack's manobras fall on the target, and a fumbled damage roll on the attacker."""
        found = [consequence for _, consequence in self._hit_consequences()]
        return found if self.may_yet_fumble(result) else found + result.consequences()

    def bucket(self, result: DamageResult) -> Bucket:
        """The odds count the harm to the target."""
        return harm_bucket(result.harm)

    def verdict(self, result: DamageResult) -> Verdict:
        """The verdict says what the target suffers."""
        notes = [consequence.words() for _, consequence in self._hit_consequences()]
        if self.anunciar and (self.may_yet_fumble(result) or not result.fumble):
            risk = ""
            if result.fumble:
                risk = "Se não superar a Resistência, é um fracasso crítico"
            detail = dotted("O alvo diz o que sofreu", *notes, risk)
            title = result.amount(self.tipo)
            return Verdict(ANNOUNCED, title, detail, "plain", self.RULE, {"dano": result.total})
        values = {
            "dano": result.total,
            "ferimentos": result.wounds,
            "fracasso_critico": result.fumble,
        }
        return Verdict(
            result.outcome,
            result.harm.title(),
            dotted(result.detail(self.tipo), *notes),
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
            replace(ANNOUNCED_TOTAL, units=("de dano",)),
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

    @property
    def lethal(self) -> bool:
        """Whoever rolled the damage says whether it can kill."""
        return not self.nao_letal

    def final_damage(self) -> Damage:
        """The damage is the announced total, with no dice."""
        return Damage(D8, flat=self.total, count=0)

    def verdict(self, result: DamageResult) -> Verdict:
        """The verdict takes the tone of the creature that suffers the damage."""
        return replace(
            super().verdict(result), tone="good" if result.outcome == "sem_efeito" else "bad"
        )
