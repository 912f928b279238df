"""`sw: ataque`: a whole attack, from the spirit roll to the wounds."""

from dataclasses import replace
from functools import cached_property
from typing import Self

from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Tone, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, listed, number, plural
from rollerlib.games.sw.language import clauses
from rollerlib.games.sw.language.against_protecao import ACTION_LOST, AgainstProtecao
from rollerlib.games.sw.language.base import ANNOUNCED
from rollerlib.games.sw.language.checks import D6
from rollerlib.games.sw.language.damage import USUAL_DAMAGE, damage_tone, harm_bucket
from rollerlib.games.sw.rules import attack, narration, switches
from rollerlib.games.sw.rules.attack import AttackNumbers, ToHit
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.consequences.on_target import Pushes
from rollerlib.games.sw.rules.damage import Damage, DamageResult
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.effect import Harm
from rollerlib.games.sw.rules.manobras import stacking
from rollerlib.games.sw.rules.manobras.catalog import BY_WORD
from rollerlib.games.sw.rules.manobras.manobra import Hit, Manobra
from rollerlib.games.sw.rules.manobras.stacking import Picks, Shift
from rollerlib.games.sw.rules.spirit import SpiritResult

_INTO_MELEE = stacking.circumstance(
    "sw.engajamento", "Alvo engajado com um aliado", da=-1, ruling="S41"
)

_ADD_ATTACKS = ("duas-armas", "selvagem", "giratorio")
_TOUCHED = Bucket("sem_efeito", "Tocou", "good", 2)


@frozen
class AttackResult:
    """Each stage that an attack reached. `ally_damage` is that of a shot which hit an ally."""

    spirit: SpiritResult | None = None
    to_hit: ToHit | None = None
    damage: DamageResult | None = None
    strayed: bool = False
    ally_damage: DamageResult | None = None

    @property
    def harm_to_target(self) -> Harm | None:
        """What the damage does to the intended target, or None if the attack missed or strayed."""
        if self.damage is None or self.strayed:
            return None
        return self.damage.harm


@frozen(kw_only=True)
class Ataque(AgainstProtecao[AttackResult]):
    """`sw: ataque d8 proteção 5 dano d8+d6 resistência 8`. `clauses.py` describes the fields."""

    WORD = "ataque"
    RULE = "sw.ataque"
    CLAUSES = clauses.ATTACK

    dano: Damage = USUAL_DAMAGE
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

    @property
    def picks(self) -> Picks:
        """An opportunity attack is a single one, so what would only add attacks stays out."""
        picks = super().picks
        if self.oportunidade:
            return tuple((pick, amount) for pick, amount in picks if pick not in _ADD_ATTACKS)
        return picks

    @cached_property
    def shifts(self) -> tuple[Shift, ...]:
        """The modifiers from each manobra in play. Only the turn's first attack pays their CE."""
        picks = stacking.with_wild_attacks_counted(self.picks, self.ataques)
        shifts = [*stacking.shifts(picks, self.dano.dd, self.house), *self.sheet.hindrances]
        if self.aliado:
            shifts.append(_INTO_MELEE)
        if self.vez > 1 or self.rolou:
            return tuple(replace(shift, ce=0) for shift in shifts)
        return tuple(shifts)

    @property
    def ranged(self) -> bool:
        """An attack that may hit an engaged ally is a shot, too."""
        return super().ranged or bool(self.aliado)

    @property
    def lethal(self) -> bool:
        """Whether the damage can kill. Otherwise it knocks the target out."""
        return stacking.is_lethal(self.picks)

    @property
    def attack_count(self) -> int:
        """How many attacks the turn holds. Spread arrows and Trespassar have one per target."""
        if self.oportunidade:
            return 1
        amounts = dict(self.picks)
        arrows = amounts.get("multiplas-flechas", 1) if self.espalhadas else 1
        targets = amounts.get("trespassar", 1)
        return max(arrows, targets, stacking.attack_count(self.picks, self.ataques))

    @property
    def whole_turn(self) -> bool:
        """Whether the attack is an ação total."""
        return self.ataques > 1 or super().whole_turn

    @cached_property
    def numbers(self) -> AttackNumbers:
        """The numbers after every shift and condition."""
        damage = stacking.shifted_damage(self.dano, self.shifts, spread=self.espalhadas)
        return AttackNumbers(
            da=self.da,
            protecao=self.guard.protecao(self.protecao),
            damage=damage.raised_with(self.pe_dano),
            resistencia=self.guard.resistencia(self.resistencia),
            ad=self.ad.shifted(sum(shift.ad for shift in self.shifts)),
            atordoado=self.atordoado,
            reach=self.reach,
            aparar=self.aparar,
            aparar_pe_headroom=self.sheet.target_pe_headroom,
            announced=self.rolou,
            only_touches=self.sheet.only_touches,
        )

    def for_odds(self) -> Self:
        """In the odds, nobody stops at a top face, even in an attack that strays."""
        if_strayed = self.sheet.if_strayed
        if if_strayed is None:
            return super().for_odds()
        return super().for_odds().with_sheet(if_strayed=if_strayed.for_odds())

    def requires(self, clause: Clause) -> bool:
        """A total that was already rolled needs no die."""
        if clause.field == "dado" and self.rolou:
            return False
        return super().requires(clause)

    def shows(self, clause: Clause) -> bool:
        """Controls that would do nothing stay out of the way."""
        useful = {"espalhadas": self.uses("multiplas-flechas"), "aliado": self.ranged}
        return super().shows(clause) and useful.get(clause.field, True)

    def check(self) -> None:
        """Refuse what the rules forbid."""
        super().check()
        stacking.check(self.picks, ranged=self.ranged)
        if self.espalhadas and not self.uses("multiplas-flechas"):
            raise Refused("Só se espalham várias flechas. Escreva “com múltiplas-flechas”.")
        whole = next((s.manobra.name for s in self.shifts if s.manobra.whole_turn), "")
        if whole and self.ataques > 1:
            raise Refused(f"{whole} já gasta o turno inteiro. Deixe 1 ataque na ação total.")
        if self.oportunidade and self.whole_turn:
            raise Refused(
                "Um ataque de oportunidade é uma ação livre, e não cabe nele uma ação total. "
                f"Tire {whole or 'os ataques a mais'}."
            )
        if self.oportunidade and self.vez > 1:
            raise Refused(f"Um ataque de oportunidade é um só, e não há um {self.vez}º.")
        if self.vez > self.attack_count:
            raise Refused(
                f"Este turno tem {plural(self.attack_count, 'ataque')}, e não há um {self.vez}º."
            )
        # Working the numbers out refuses PE that would take a die past d12.
        _ = self.numbers

    def label(self) -> str:
        """The attack in a few words, as in "Ataque d8 · Proteção 5", or its manobras' names."""
        names = [shift.name() for shift in self.shifts if shift.manobra.pick in dict(self.com)]
        caption = self.caption(" + ".join(names) or self._kind_name())
        return dotted(caption, f"{self.vez}º ataque" if self.vez > 1 else "")

    def preview(self) -> str:
        """The net dice, numbers and CE."""
        damage = f"dano {self.numbers.damage}"
        if self.sheet.only_touches:
            damage = "só um toque, sem dano"
        elif not self.anunciar:
            damage += f" contra {number(self.numbers.resistencia)}"
        return dotted(super().preview(), damage)

    def play(self, table: Table) -> AttackResult:
        """Make the spirit roll if one is due, then roll the attack die, then the damage."""
        if left_out := [BY_WORD[word].name for word in _ADD_ATTACKS if self._leaves_out(word)]:
            text = f"Um ataque de oportunidade é um só, e não usa {listed(left_out)}."
            table.say(Step, "sw.oportunidade", text)
        spirit = self.pay_ce(table)
        if spirit and not spirit.proceeds:
            return AttackResult(spirit)
        if self.anunciar:
            return AttackResult(spirit, self._roll_to_announce(table, spirit))
        strayed = False
        if self.desvio:
            strayed = table.step(attack.roll_stray, self.desvio)
        landing = self._landing(strayed=strayed)
        landing.explain_numbers(table)
        to_hit, damage = table.step_by(
            attack.odds_key,
            attack.roll_attack,
            landing.numbers,
            self.house,
            self.pe_headroom_after(spirit),
        )
        ally_damage = None
        if self.aliado and not to_hit.hit and not to_hit.aparar:
            ally_damage = self._hit_the_ally(table, to_hit)
        for note in self._notes(to_hit):
            table.say(Step, note.rule, f"{note.text}.", ruling=note.ruling)
        for _, consequence in self._hit_consequences(to_hit):
            if isinstance(consequence, Pushes):
                table.say(narration.distance_step, consequence.passos)
        return AttackResult(spirit, to_hit, damage, strayed, ally_damage)

    def consequences(self, result: AttackResult) -> list[Consequence]:
        """What the manobras and the fumbles do. An attack that was never made does nothing."""
        to_hit = result.to_hit
        if to_hit is None:
            return []
        found = [consequence for _, consequence in self._hit_consequences(to_hit)]
        found += self.prices()
        if to_hit.fumble:
            found.append(attack.FUMBLES[self.reach])
        if damage := result.damage or result.ally_damage:
            found += damage.consequences()
        return found

    def pe_used(self, result: AttackResult) -> int:
        """A lost action keeps the PE for the attack die, and a miss those for the damage."""
        unused = self.pe_dano
        if result.to_hit is None:
            unused += self.pe_ataque
        elif result.damage or result.ally_damage:
            unused = 0
        return self.pe_spent() - unused

    def verdict(self, result: AttackResult) -> Verdict:
        """How far the attack got."""
        to_hit, damage, ally_damage = result.to_hit, result.damage, result.ally_damage
        cost = result.spirit.cost() if result.spirit else ""
        values: dict[str, object] = {"ferimentos": damage.wounds if damage else 0}
        if to_hit is None:
            return Verdict(ACTION_LOST.outcome, ACTION_LOST.label, cost, "bad", self.RULE, values)
        values["total"] = to_hit.total
        values["fracasso_critico"] = to_hit.fumble or (damage is not None and damage.fumble)
        if ally_damage:
            values["ferimentos_aliado"] = ally_damage.wounds
        outcome: str
        if damage:
            values |= {"dano": damage.total, "ampliacoes": to_hit.ampliacoes}
            outcome, title, tone = damage.outcome, damage.harm.title(), damage_tone(damage)
            opening = damage.detail(self.tipo)
        elif to_hit.hit:
            outcome, title, tone = _TOUCHED.outcome, _TOUCHED.label, _TOUCHED.tone
            opening = "Um toque só causa dano com uma magia"
        elif self.anunciar and not to_hit.fumble:
            outcome, title, tone = ANNOUNCED, f"Ataque {number(to_hit.total)}", "plain"
            opening = "O alvo diz se acertou"
        else:
            outcome = "erro"
            title, opening, tone = self._miss(to_hit, strayed=result.strayed)
        detail = dotted(
            opening,
            "O ataque desviou para o outro agarrado" if result.strayed else "",
            f"No aliado: {ally_damage.harm.title().lower()}" if ally_damage else "",
            *(note.text for note in self._notes(to_hit)),
            cost,
        )
        return Verdict(outcome, title, detail, tone, self.RULE, values)

    def bucket(self, result: AttackResult) -> Bucket:
        """How far the attack got, and the wounds. An attack that strays misses its target."""
        if result.to_hit is None:
            return ACTION_LOST
        if result.to_hit.hit and not result.damage and not result.strayed:
            return _TOUCHED
        harm = result.harm_to_target
        return Bucket("erro", "Erro", "bad", 1) if harm is None else harm_bucket(harm)

    def explain_numbers(self, table: Table) -> None:
        """Say how each number came to be what it is."""
        self.explain_die(table)
        if self.numbers.damage != self.dano and not self.sheet.only_touches:
            table.say(Step, "sw.dano", f"O dano passa de {self.dano} para {self.numbers.damage}.")
        self.explain_guard(table)
        if self.numbers.resistencia != self.resistencia and not self.sheet.only_touches:
            table.say(self.guard.explain_resistencia, self.resistencia)

    def _leaves_out(self, word: str) -> bool:
        return word in dict(self.com) and not self.uses(word)

    def _roll_to_announce(self, table: Table, spirit: SpiritResult | None) -> ToHit:
        if self.rolou:
            return ToHit(self.rolou, hit=False)
        self.explain_die(table)
        to_hit = attack.roll_to_announce(table, self.da, self.pe_headroom_after(spirit))
        if to_hit.fumble:
            table.say(attack.fumble_step, self.reach)
        return to_hit

    def _kind_name(self) -> str:
        if self.oportunidade:
            return "Ataque de oportunidade"
        if self.magia:
            return "Ataque mágico"
        return "Ataque à distância" if self.distancia else "Ataque"

    def _landing(self, *, strayed: bool) -> "Ataque":
        """The attack with the numbers of whoever it really goes to."""
        if strayed and self.sheet.if_strayed:
            return self.sheet.if_strayed
        return self

    def _hit_the_ally(self, table: Table, to_hit: ToHit) -> DamageResult:
        numbers = self.numbers
        by_switch = {"arma": numbers.damage.arma or numbers.ad, "da": Dado.of(numbers.da.sides)}
        ad = by_switch.get(self.house[switches.AD], numbers.ad)
        return table.step(
            attack.friendly_fire,
            numbers,
            self.aliado,
            self.sheet.ally_is_stunned,
            (ad,) if to_hit.fumble else (),
            self.house,
        )

    def _miss(self, to_hit: ToHit, *, strayed: bool) -> tuple[str, str, Tone]:
        """The title, the detail and the tone of an attack that dealt no damage."""
        if to_hit.fumble:
            return "Fracasso crítico", attack.FUMBLES[self.reach].words(), "awful"
        total = number(to_hit.total)
        if to_hit.aparar:
            return "Aparado", f"{total} contra {number(to_hit.aparar.total)}", "bad"
        protecao = self._landing(strayed=strayed).numbers.protecao
        return "Errou", f"{total} contra Proteção {number(protecao)}", "bad"

    def _hit_consequences(self, to_hit: ToHit) -> list[tuple[Manobra, Consequence]]:
        if not to_hit.hit:
            return []
        hit = Hit(to_hit.total - self.numbers.protecao, to_hit.ampliacoes)
        return stacking.on_hit(self.picks, hit)

    def _notes(self, to_hit: ToHit) -> list[Step]:
        """What the result says of the manobras, and of the turn's other attacks."""
        caused = [*self._hit_consequences(to_hit), *self.lowered_guard()]
        notes = [Step(manobra.id, consequence.words()) for manobra, consequence in caused]
        if self.uses("trespassar"):
            if (to_hit.hit or self.anunciar) and self.vez < self.attack_count:
                text = "Se o alvo ficar Incapacitado, ataque o próximo"
                notes.append(Step(BY_WORD["trespassar"].id, text, ruling="S61"))
        elif self.attack_count > 1:
            text = f"Este é o {self.vez}º dos {self.attack_count} ataques do turno"
            notes.append(Step("sw.acao.ataque", text, ruling="S38" if self.ataques > 1 else ""))
        return notes
