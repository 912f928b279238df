"""`sw: ataque` and `sw: dano`."""

from dataclasses import dataclass
from functools import cached_property

from rollerlib.core.kinds import Flag, Number, OneOf
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Tone, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, listed, number, plural, signed
from rollerlib.sw import attack, stacking, telling
from rollerlib.sw.attack import Golpe, Reach, Swing
from rollerlib.sw.conditions import Guard
from rollerlib.sw.damage import MOST_WOUNDS, Dano, DanoResult, roll_dano
from rollerlib.sw.dice import Dado
from rollerlib.sw.language.checks import D6, D8, ESTOURO, REDUCAO, SwSentence, ce_preview
from rollerlib.sw.language.kinds import COUNT, TARGET, DamageDice, OneDie, Stack
from rollerlib.sw.manoeuvres import BY_WORD
from rollerlib.sw.spirit import EspiritoResult, ce_left, roll_espirito
from rollerlib.sw.stacking import Picks, Shift

_USUAL_DANO = Dano(D8, D6)
_TONES: dict[str, Tone] = {"sem_efeito": "mixed", "atordoado": "good", "ferido": "great"}

# The outcomes of the odds in which the target is wounded, from one wound up.
WOUNDING = (*(f"ferimentos_{n}" for n in range(1, MOST_WOUNDS)), f"ferimentos_{MOST_WOUNDS}_mais")


def _dano_bucket(dano: DanoResult) -> Bucket:
    wounds = min(dano.ferimentos, MOST_WOUNDS)
    label = f"{wounds} ou mais ferimentos" if wounds == MOST_WOUNDS else dano.title()
    outcome = WOUNDING[wounds - 1] if wounds else dano.outcome
    return Bucket(outcome, label, _TONES[dano.outcome], wounds)


def _condition(field: str, word: str) -> Clause:
    return Clause(field, word, Flag(word.title()), f"“{word}”", word, "O alvo está", extra=True)


_RESISTENCIA = Clause(
    "resistencia",
    "resistência",
    TARGET,
    "a Resistência",
    "resistência 8",
    "Resistência",
    required=True,
)
_ATORDOADO = _condition("atordoado", "atordoado")
_EXPOSTO = _condition("exposto", "exposto")


@dataclass(frozen=True)
class AtaqueResult:
    """Each stage that was reached."""

    espirito: EspiritoResult | None = None
    swing: Swing | None = None
    dano: DanoResult | None = None


@dataclass(frozen=True, kw_only=True)
class Ataque(SwSentence[AtaqueResult]):
    """`sw: ataque d8 proteção 5 dano d8+d6 resistência 8`. Dice are written before any shift."""

    WORD = "ataque"
    RULE = "sw.ataque"
    CLAUSES = (
        Clause(
            "dado",
            "",
            OneDie("Modificador"),
            "o dado de ataque",
            "d8",
            "Dado de ataque",
            required=True,
        ),
        Clause(
            "protecao", "proteção", TARGET, "a Proteção", "proteção 5", "Proteção", required=True
        ),
        Clause("dano", "dano", DamageDice(), "o dano", "dano d8+d6", "Dado de dano", required=True),
        _RESISTENCIA,
        Clause("com", "com", Stack(), "a forma ou manobra", "com poderoso", "Formas e manobras"),
        Clause(
            "vontade",
            "vontade",
            OneDie(),
            "o dado de Vontade que paga a CE",
            "vontade d8",
            "Vontade",
            required=True,
        ),
        Clause("pe", "pe", COUNT, "o gasto de PE", "pe 1", "PE na CE"),
        _ATORDOADO,
        _condition("vulneravel", "vulnerável"),
        _EXPOSTO,
        _condition("caido", "caído"),
        Clause(
            "cobertura",
            "cobertura",
            OneOf(("parcial", "total"), optional=True),
            "a cobertura",
            "cobertura parcial",
            "Cobertura",
            extra=True,
        ),
        Clause(
            "distancia",
            "distância",
            Flag("À distância"),
            "“distância”",
            "distância",
            "Tipo",
            extra=True,
        ),
        Clause("magia", "magia", Flag("Mágico"), "“magia”", "magia", "Tipo", extra=True),
        ESTOURO,
        REDUCAO,
        Clause(
            "tamanho",
            "tamanho",
            Number(-10, 10, show_sign=True),
            "a diferença de tamanho",
            "tamanho +1",
            "Seu tamanho",
        ),
        Clause("ad", "ad", OneDie(), "o dado de ampliação", "ad d8", "AD", extra=True),
    )

    dado: Dado = D8
    protecao: int = 5
    dano: Dano = _USUAL_DANO
    resistencia: int = 8
    com: Picks = ()
    vontade: Dado = D8
    pe: int = 0
    atordoado: bool = False
    vulneravel: bool = False
    exposto: bool = False
    caido: bool = False
    cobertura: str = ""
    distancia: bool = False
    magia: bool = False
    estouro: int = 0
    reducao: int = 0
    tamanho: int = 0
    ad: Dado = D6

    @cached_property
    def shifts(self) -> tuple[Shift, ...]:
        """Each manoeuvre's share."""
        return stacking.shifts(self.com, self.dano.dd, self.house)

    @property
    def ce(self) -> int:
        """All the CEs go into one spirit roll."""
        return sum(shift.ce for shift in self.shifts)

    @property
    def ranged(self) -> bool:
        """Whether it is made from afar."""
        return self.distancia or any(shift.manobra.reach == "ranged" for shift in self.shifts)

    @property
    def reach(self) -> Reach:
        """Which fracasso crítico it risks."""
        return "magia" if self.magia else "distancia" if self.ranged else "corpo-a-corpo"

    @property
    def size_counts(self) -> bool:
        """Whether some manoeuvre takes the size modifier."""
        return any(shift.manobra.size for shift in self.shifts)

    @property
    def guard(self) -> Guard:
        """The target's conditions."""
        return Guard(self.vulneravel, self.exposto, self.cobertura, self.caido, self.ranged)

    @cached_property
    def golpe(self) -> Golpe:
        """The numbers after every shift and condition."""
        levels = sum(shift.da for shift in self.shifts) + self.estouro - self.reducao
        return Golpe(
            self.dado.shifted(levels + self.tamanho * self.size_counts),
            self.guard.protecao(self.protecao),
            stacking.shifted_dano(self.dano, self.shifts),
            self.guard.resistencia(self.resistencia),
            self.ad.shifted(sum(shift.ad for shift in self.shifts)),
            self.atordoado,
            self.reach,
        )

    def requires(self, clause: Clause) -> bool:
        """The Vontade is needed only when a spirit roll is due."""
        return clause.required and (clause.field != "vontade" or ce_left(self.ce, self.pe) > 0)

    def shows(self, clause: Clause) -> bool:
        """Controls that would do nothing stay out of the way."""
        useful = {
            "vontade": self.requires(clause),
            "pe": self.ce or self.pe,
            "tamanho": self.size_counts,
        }
        return bool(useful.get(clause.field, clause.label))

    def check(self) -> None:
        """Refuse what cannot be stacked, and PE with nothing to pay."""
        stacking.check(self.com, ranged=self.distancia)
        if self.pe and not self.ce:
            raise Refused(
                "Este ataque não tem CE para pagar com PE. Para subir o dado, use “estouro 1”."
            )

    def label(self) -> str:
        """As in "Ataque d8 · Proteção 5", or the manoeuvres' names."""
        names = [shift.name() for shift in self.shifts]
        name = " + ".join(names) or ("Ataque mágico" if self.magia else "Ataque")
        states = [
            word
            for word in ("atordoado", "vulneravel", "exposto", "caido")
            if word in self.written and getattr(self, word)
        ]
        return dotted(
            name
            + " à distância" * (self.distancia and not names)
            + (f" {self.dado}" if self.knows("dado") else ""),
            f"Proteção {number(self.protecao)}" if self.knows("protecao") else "",
            f"alvo {listed(c.word.title() for c in self.CLAUSES if c.field in states)}"
            if states
            else "",
            f"Cobertura {self.cobertura.title()}" if self.cobertura else "",
        )

    def preview(self) -> str:
        """The net dice, numbers and CE."""
        golpe = self.golpe
        levels = golpe.da.level - self.dado.level
        da = str(golpe.da) if self.knows("dado") else telling.levels(levels) if levels else ""
        return dotted(
            ce_preview(self.ce, self.pe) if self.ce else "",
            f"DA {da + ' ' if da else ''}contra {number(golpe.protecao)}",
            f"dano {golpe.dano} contra {number(golpe.resistencia)}",
        )

    def play(self, table: Table) -> AtaqueResult:
        """The spirit roll if one is due, the attack die, the damage."""
        for shift in self.shifts:
            table.say(shift.explain)
        espirito, room = None, self.room
        if self.ce:
            espirito = table.step_by(
                EspiritoResult.gist, roll_espirito, self.vontade, self.ce, self.pe, self.house, room
            )
            if not espirito.proceeds:
                return AtaqueResult(espirito)
            room -= espirito.pe_regained
        self._explain_numbers(table)
        swing, dano = table.step_by(attack.gist, attack.roll_golpe, self.golpe, self.house, room)
        for rule, text, ruling in self._aftermath(swing):
            table.say(Step, rule, f"{text}.", ruling=ruling)
        return AtaqueResult(espirito, swing, dano)

    def verdict(self, result: AtaqueResult) -> Verdict:
        """How far the attack got."""
        swing, dano = result.swing, result.dano
        cost = result.espirito.cost() if result.espirito else ""
        values: dict[str, object] = {"ferimentos": dano.ferimentos if dano else 0}
        if swing is None:
            return Verdict("acao_perdida", "Ação perdida", cost, "bad", self.RULE, values)
        values |= {
            "total": swing.total,
            "fracasso_critico": swing.fumble or bool(dano and dano.fumble),
        }
        rest = dotted(*(text for _, text, _ in self._aftermath(swing)), cost)
        if dano is not None:
            values |= {"dano": dano.total, "ampliacoes": swing.ampliacoes}
            tone = "awful" if dano.fumble else _TONES[dano.outcome]
            return Verdict(
                dano.outcome, dano.title(), dotted(dano.detail(), rest), tone, self.RULE, values
            )
        if swing.fumble:
            detail = dotted(attack.FUMBLES[self.reach], rest)
            return Verdict("erro", "Fracasso crítico", detail, "awful", self.RULE, values)
        detail = dotted(
            f"{number(swing.total)} contra Proteção {number(self.golpe.protecao)}", rest
        )
        return Verdict("erro", "Errou", detail, "bad", self.RULE, values)

    def bucket(self, result: AtaqueResult) -> Bucket:
        """How far the attack got, and the wounds."""
        if result.dano:
            return _dano_bucket(result.dano)
        if result.swing:
            return Bucket("erro", "Erro", "bad", 1)
        return Bucket("acao_perdida", "Ação perdida", "bad")

    def _explain_numbers(self, table: Table) -> None:
        golpe = self.golpe
        if self.tamanho and self.size_counts:
            text = f"Diferença de tamanho: DA {telling.levels(self.tamanho)}."
            table.say(Step, "sw.tamanho", text, ruling="S42" * (self.tamanho < 0))
        elif self.tamanho and "tamanho" in self.written:
            text = f"O tamanho ({signed(self.tamanho)}) não conta neste ataque."
            table.say(Step, "sw.tamanho", text)
        if golpe.da != self.dado or self.estouro or self.reducao:
            causes = telling.shift_causes(self.estouro, self.reducao, 0)
            table.say(
                telling.shifted,
                self.dado,
                golpe.da,
                listed(filter(None, ("as manobras" * bool(self.com), causes))),
            )
        if golpe.dano != self.dano:
            table.say(Step, "sw.dano", f"O dano passa de {self.dano} para {golpe.dano}.")
        if self.guard.matters:
            table.say(self.guard.explain_protecao, self.protecao)
        if golpe.resistencia != self.resistencia:
            table.say(self.guard.explain_resistencia, self.resistencia)

    def _aftermath(self, swing: Swing) -> list[tuple[str, str, str]]:
        """What the manoeuvres leave behind, as (rule, words, ruling)."""
        words = dict(self.com)
        notes = []
        if swing.hit and "empurrar" in words:
            passos = plural(2 + 2 * swing.ampliacoes, "passo")
            notes.append((BY_WORD["empurrar"].id, f"O alvo recua {passos}", ""))
        if swing.hit and "provocar" in words:
            notes.append((BY_WORD["provocar"].id, "O alvo ataca os outros com DA −2 níveis", ""))
        if opener := next((s.manobra for s in self.shifts if s.manobra.vulneravel), None):
            notes.append((opener.id, "Você fica Vulnerável até o seu próximo turno", ""))
        if swing.hit and words.get("trespassar", 0) > 1:
            text = "Se o alvo ficar Incapacitado, ataque o próximo"
            notes.append((BY_WORD["trespassar"].id, text, "S61"))
        if (count := stacking.attacks(self.com)) > 1:
            notes.append(("sw.acao.ataque", f"Este é um dos {count} ataques do turno", ""))
        return notes


@dataclass(frozen=True, kw_only=True)
class DanoAvulso(SwSentence[DanoResult]):
    """`sw: dano d8+d6 resistência 8`: the damage of a hit that is already settled."""

    WORD = "dano"
    RULE = "sw.dano"
    CLAUSES = (
        Clause("dano", "", DamageDice(), "o dano", "d8+d6", "Dado de dano", required=True),
        _RESISTENCIA,
        _ATORDOADO,
        _EXPOSTO,
    )

    dano: Dano = _USUAL_DANO
    resistencia: int = 8
    atordoado: bool = False
    exposto: bool = False

    def label(self) -> str:
        """As in "Dano d8+d6 · Resistência 8"."""
        return dotted(
            f"Dano {self.dano}" if self.knows("dano") else "Dano",
            f"Resistência {number(self.resistencia)}" if self.knows("resistencia") else "",
            "alvo Atordoado" * self.atordoado,
            "alvo Exposto" * self.exposto,
        )

    def play(self, table: Table) -> DanoResult:
        """Roll it."""
        guard = Guard(exposto=self.exposto)
        if self.exposto:
            table.say(guard.explain_resistencia, self.resistencia)
        resistencia = guard.resistencia(self.resistencia)
        return roll_dano(
            table,
            self.dano,
            resistencia,
            atordoado=self.atordoado,
            house=self.house,
            room=self.room,
        )

    def bucket(self, result: DanoResult) -> Bucket:
        """The wounds."""
        return _dano_bucket(result)

    def verdict(self, result: DanoResult) -> Verdict:
        """What the target suffers."""
        tone = "awful" if result.fumble else _TONES[result.outcome]
        values = {
            "dano": result.total,
            "ferimentos": result.ferimentos,
            "fracasso_critico": result.fumble,
        }
        return Verdict(result.outcome, result.title(), result.detail(), tone, self.RULE, values)
