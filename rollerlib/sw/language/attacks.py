"""`sw: ataque`."""

from dataclasses import replace
from functools import cached_property
from typing import Self

from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, number, plural
from rollerlib.sw import attack, stacking, switches, telling
from rollerlib.sw.attack import Golpe, Swing
from rollerlib.sw.damage import Dano, DanoResult
from rollerlib.sw.dice import Dado
from rollerlib.sw.language import clauses, damage
from rollerlib.sw.language.checks import D6
from rollerlib.sw.language.damage import dano_bucket, dano_tone
from rollerlib.sw.language.strike import Strike
from rollerlib.sw.manobra import MOST_ATTACKS
from rollerlib.sw.manoeuvres import BY_WORD
from rollerlib.sw.spirit import EspiritoResult
from rollerlib.sw.stacking import Shift

_INTO_MELEE = stacking.circumstance(
    "sw.engajamento", "Alvo engajado com um aliado", da=-1, ruling="S41"
)


@frozen
class AtaqueResult:
    """Each stage that was reached. `aliado` is the damage of a shot that went into an ally."""

    espirito: EspiritoResult | None = None
    swing: Swing | None = None
    dano: DanoResult | None = None
    strayed: bool = False
    aliado: DanoResult | None = None


@frozen(kw_only=True)
class Ataque(Strike[AtaqueResult]):
    """`sw: ataque d8 proteção 5 dano d8+d6 resistência 8`.

    Sheets add `outro`, the same attack against the other grappler, and `aliado_atordoado`.
    """

    WORD = "ataque"
    RULE = "sw.ataque"
    CLAUSES = clauses.ATTACK

    dano: Dano = damage.USUAL_DANO
    resistencia: int = 8
    atordoado: bool = False
    espalhadas: bool = False
    oportunidade: bool = False
    tipo: str = "físico"
    pe_dano: int = 0
    ad: Dado = D6
    aparar: Dado | None = None
    aliado: int = 0
    desvio: int = 0
    ataques: int = 1
    vez: int = 1
    rolou: int = 0
    outro: "Ataque | None" = None
    aliado_atordoado: bool = False

    @cached_property
    def shifts(self) -> tuple[Shift, ...]:
        """Each manoeuvre's share. Only the turn's first blow pays the CE."""
        found = (*stacking.shifts(self.picks, self.dano.dd, self.house), *self.hindrances)
        found += (_INTO_MELEE,) * bool(self.aliado)
        return found if self.vez == 1 and not self.rolou else tuple(replace(s, ce=0) for s in found)

    @property
    def ranged(self) -> bool:
        """A shot into a melee is one too."""
        return super().ranged or bool(self.aliado)

    @property
    def blows(self) -> int:
        """How many attacks the turn holds. Spread arrows and Trespassar have one a target."""
        words = dict(self.picks)
        arrows = words.get("multiplas-flechas", 1) if self.espalhadas else 1
        by_level = min(MOST_ATTACKS, self.ataques + ("duas-armas" in words))
        return max(arrows, by_level, words.get("trespassar", 1), stacking.attacks(self.picks))

    @property
    def whole_turn(self) -> bool:
        """Whether it is an ação total."""
        return self.ataques > 1 or super().whole_turn

    @cached_property
    def golpe(self) -> Golpe:
        """The numbers after every shift and condition."""
        return Golpe(
            self.da,
            self.guard.protecao(self.protecao),
            stacking.shifted_dano(self.dano, self.shifts, spread=self.espalhadas).raised_with(
                self.pe_dano
            ),
            self.guard.resistencia(self.resistencia),
            self.ad.shifted(sum(shift.ad for shift in self.shifts)),
            self.atordoado,
            self.reach,
            self.aparar,
            self.their_room,
            self.rolou,
        )

    def struck(self, result: AtaqueResult) -> "Ataque":
        """The attack as it met whoever it met."""
        return self.outro if result.strayed and self.outro else self

    def pe_spent(self) -> int:
        """Those on the CE and on the dice."""
        return super().pe_spent() + self.pe_dano

    def for_odds(self) -> Self:
        """The same goes for a blow that strays."""
        return replace(super().for_odds(), outro=self.outro and self.outro.for_odds())

    def requires(self, clause: Clause) -> bool:
        """A total that was already rolled needs no die."""
        return super().requires(clause) and not (clause.field == "dado" and self.rolou)

    def shows(self, clause: Clause) -> bool:
        """Controls that would do nothing stay out of the way."""
        useful = {"espalhadas": "multiplas-flechas" in dict(self.picks), "aliado": self.ranged}
        return super().shows(clause) and useful.get(clause.field, True)

    def check(self) -> None:
        """Refuse what the rules forbid."""
        super().check()
        stacking.check(self.picks, ranged=self.ranged)
        if self.espalhadas and "multiplas-flechas" not in dict(self.picks):
            raise Refused("Só se espalham várias flechas. Escreva “com múltiplas-flechas”.")
        whole = next((s.manobra.name for s in self.shifts if s.manobra.whole_turn), "")
        if whole and self.ataques > 1:
            raise Refused(f"{whole} já gasta o turno inteiro. Deixe 1 ataque na ação total.")
        if self.oportunidade and self.whole_turn:
            raise Refused(
                "Um ataque de oportunidade é uma ação livre, e não cabe nele uma ação total. "
                f"Tire {whole or 'os ataques a mais'}."
            )
        if self.vez > self.blows:
            raise Refused(
                f"Este turno tem {plural(self.blows, 'ataque')}, e não há um {self.vez}º."
            )
        _ = self.golpe

    def label(self) -> str:
        """As in "Ataque d8 · Proteção 5", or the manoeuvres' names."""
        names = [shift.name() for shift in self.shifts if shift.manobra.pick in dict(self.com)]
        kind = (
            " de oportunidade"
            if self.oportunidade
            else " mágico"
            if self.magia
            else " à distância" * self.distancia
        )
        return dotted(
            self.caption(" + ".join(names) or f"Ataque{kind}"),
            f"{self.vez}º golpe" * (self.vez > 1),
        )

    def preview(self) -> str:
        """The net dice, numbers and CE."""
        return dotted(
            super().preview(), f"dano {self.golpe.dano} contra {number(self.golpe.resistencia)}"
        )

    def play(self, table: Table) -> AtaqueResult:
        """The spirit roll if one is due, the attack die, the damage."""
        espirito = self.pay(table)
        if espirito and not espirito.proceeds:
            return AtaqueResult(espirito)
        room = self.room - (espirito.pe_regained if espirito else 0)
        strayed = bool(self.desvio) and table.step(attack.roll_stray, self.desvio)
        met = self.struck(AtaqueResult(strayed=strayed))
        met.explain_numbers(table)
        swing, dano = table.step_by(attack.gist, attack.roll_golpe, met.golpe, self.house, room)
        aliado = None
        if self.aliado and not swing.hit and not swing.parry:
            ads = (self._friendly_ad(),) * swing.fumble
            aliado = table.step(
                attack.friendly_fire,
                self.golpe,
                self.aliado,
                self.aliado_atordoado,
                ads,
                self.house,
            )
        for rule, text, ruling in self._aftermath(swing):
            table.say(Step, rule, f"{text}.", ruling=ruling)
        if pushed := self._pushed(swing):
            table.say(telling.distance, pushed)
        return AtaqueResult(espirito, swing, dano, strayed, aliado)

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
        rest = dotted(
            "O golpe desviou para o outro" * result.strayed,
            f"No aliado: {result.aliado.title().lower()}" if result.aliado else "",
            *(text for _, text, _ in self._aftermath(swing)),
            cost,
        )
        if result.aliado:
            values["ferimentos_aliado"] = result.aliado.ferimentos
        if dano is not None:
            values |= {"dano": dano.total, "ampliacoes": swing.ampliacoes}
            return Verdict(
                dano.outcome,
                dano.title(),
                dotted(dano.detail(), rest),
                dano_tone(dano),
                self.RULE,
                values,
            )
        if swing.fumble:
            return Verdict(
                "erro",
                "Fracasso crítico",
                dotted(attack.FUMBLES[self.reach], rest),
                "awful",
                self.RULE,
                values,
            )
        against = (
            number(swing.parry.total)
            if swing.parry
            else f"Proteção {number(self.struck(result).golpe.protecao)}"
        )
        detail = dotted(f"{number(swing.total)} contra {against}", rest)
        return Verdict(
            "erro", "Aparado" if swing.parry else "Errou", detail, "bad", self.RULE, values
        )

    def bucket(self, result: AtaqueResult) -> Bucket:
        """How far the attack got, and the wounds. A blow that strays misses its target."""
        if result.dano and not result.strayed:
            return dano_bucket(result.dano)
        return (
            Bucket("erro", "Erro", "bad", 1)
            if result.swing
            else Bucket("acao_perdida", "Ação perdida", "bad")
        )

    def explain_numbers(self, table: Table) -> None:
        """How each number came to be what it is."""
        self.explain_die(table)
        if self.golpe.dano != self.dano:
            table.say(Step, "sw.dano", f"O dano passa de {self.dano} para {self.golpe.dano}.")
        self.explain_guard(table)
        if self.golpe.resistencia != self.resistencia:
            table.say(self.guard.explain_resistencia, self.resistencia)

    def _friendly_ad(self) -> Dado:
        golpe = self.golpe
        dice = {"arma": golpe.dano.arma or golpe.ad, "da": Dado.of(golpe.da.sides)}
        return dice.get(self.house[switches.AD], golpe.ad)

    def _pushed(self, swing: Swing) -> int:
        return (2 + 2 * swing.ampliacoes) * (swing.hit and "empurrar" in dict(self.picks))

    def _aftermath(self, swing: Swing) -> list[tuple[str, str, str]]:
        """What the manoeuvres leave behind, as (rule, words, ruling)."""
        words = dict(self.picks)
        notes = []
        if pushed := self._pushed(swing):
            passos = plural(pushed, "passo")
            notes.append((BY_WORD["empurrar"].id, f"O alvo recua {passos}", ""))
        if swing.hit and "provocar" in words:
            notes.append((BY_WORD["provocar"].id, "O alvo ataca os outros com DA −2 níveis", ""))
        if opener := next((s.manobra for s in self.shifts if s.manobra.vulneravel), None):
            notes.append((opener.id, "Você fica Vulnerável até o seu próximo turno", ""))
        if "trespassar" in words:
            if swing.hit and self.vez < self.blows:
                text = "Se o alvo ficar Incapacitado, ataque o próximo"
                notes.append((BY_WORD["trespassar"].id, text, "S61"))
        elif self.blows > 1:
            notes.append(
                (
                    "sw.acao.ataque",
                    f"Este é o {self.vez}º dos {self.blows} ataques do turno",
                    "S38" * (self.ataques > 1),
                )
            )
        return notes
