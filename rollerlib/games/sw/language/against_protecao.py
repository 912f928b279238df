"""What all rolls against a Proteção share: manobras, their CE, and the target's conditions."""

from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from rollerlib.core.form import Control, Form, Option, Options
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, fold, listed, number, signed
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.checks import D8, NO_SPIRIT_ROLL, ce_preview
from rollerlib.games.sw.language.clauses import TARGET_CONDITIONS
from rollerlib.games.sw.language.manobra_list import toggled
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.attack import Reach
from rollerlib.games.sw.rules.conditions import Guard
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.consequences.on_actor import ActorGains
from rollerlib.games.sw.rules.derived import STANDARD_ACTIONS
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.manobras import stacking
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.manobras.stacking import Picks, Shift
from rollerlib.games.sw.rules.spirit import SpiritResult, ce_left, roll_spirit

R = TypeVar("R")

# A failed spirit roll ends the action before the attack die.
ACTION_LOST = Bucket("acao_perdida", "Ação perdida", "bad", risk="perder a ação")


@frozen(kw_only=True)
class AgainstProtecao(SwSentence[R]):
    """A roll of the attack die against a Proteção. Its dice are written before any shift."""

    nome: str = ""
    dado: Dado = D8
    protecao: int = 5
    com: Picks = ()
    vontade: Dado = D8
    pe: int = 0
    pe_ataque: int = 0
    pe_vontade: int = 0
    vulneravel: bool = False
    exposto: bool = False
    caido: bool = False
    cobertura: str = ""
    toque: bool = False
    provocador: bool = False
    distancia: bool = False
    magia: bool = False
    estouro: int = 0
    reducao: int = 0
    tamanho: int = 0

    @property
    def picks(self) -> Picks:
        """Every form and manobra in play."""
        return self.sheet.picks_with(self.com)

    def uses(self, word: str) -> bool:
        """Whether one of the book's forms or manobras is in play."""
        return word in dict(self.picks)

    @property
    def house_manobras(self) -> tuple[Manobra, ...]:
        """The house manobras that are in play."""
        return tuple(pick for pick, _ in self.com if isinstance(pick, Manobra))

    @property
    def offered_house_manobras(self) -> list[Manobra]:
        """The house manobras that the form shows, in an order that a tap does not change."""
        known = (*self.sheet.house_manobras, *self.house_manobras)
        by_name = {fold(manobra.name): manobra for manobra in known}
        return [by_name[name] for name in sorted(by_name)]

    @cached_property
    def shifts(self) -> tuple[Shift, ...]:
        """The modifiers from each manobra in play, and from the attacker's conditions."""
        return (*stacking.shifts(self.picks, D8, self.house), *self.sheet.hindrances)

    @property
    def ce(self) -> int:
        """All the CEs go into one spirit roll."""
        return sum(shift.ce for shift in self.shifts)

    @property
    def needs_spirit_roll(self) -> bool:
        """Whether some CE is left after the PE."""
        return ce_left(self.ce, self.pe) > 0

    @property
    def ranged(self) -> bool:
        """Whether the roll is made from afar."""
        return self.distancia or any(shift.manobra.reach == "ranged" for shift in self.shifts)

    @property
    def reach(self) -> Reach:
        """Which fracasso crítico the roll risks."""
        if self.magia:
            return "magia"
        return "distancia" if self.ranged else "corpo-a-corpo"

    @property
    def whole_turn(self) -> bool:
        """Whether the roll is an ação total."""
        return any(shift.manobra.whole_turn for shift in self.shifts)

    @property
    def actions(self) -> int:
        """The standard actions that the roll takes."""
        return STANDARD_ACTIONS if self.whole_turn else 1

    @property
    def provokes(self) -> bool:
        """Whether the target may attack first."""
        return any(shift.manobra.provokes for shift in self.shifts)

    @property
    def size_counts(self) -> bool:
        """Whether some manobra takes the size modifier."""
        return any(shift.manobra.size for shift in self.shifts)

    @property
    def size_shift(self) -> int:
        """The levels by which size shifts the attack die."""
        return self.tamanho if self.size_counts else 0

    @property
    def guard(self) -> Guard:
        """The target's conditions. Against a mere touch, the target counts as Vulnerável."""
        return Guard(
            self.vulneravel or self.toque, self.exposto, self.cobertura, self.caido, self.ranged
        )

    @cached_property
    def da(self) -> Dado:
        """The attack die as it is rolled. Shifts net out first, and PE come last."""
        from_manobras = sum(shift.da for shift in self.shifts)
        levels = from_manobras + self.estouro - self.reducao + self.size_shift
        return self.dado.shifted(levels).raised_with(self.pe_ataque)

    def lowered_guard(self) -> list[tuple[Manobra, Consequence]]:
        """The first manobra that leaves the attacker Vulnerável, with that consequence."""
        for shift in self.shifts:
            if shift.manobra.vulneravel:
                return [(shift.manobra, ActorGains("Vulnerável", until_next_turn=True))]
        return []

    def prices(self) -> list[Consequence]:
        """What the manobras in play do to the attacker, hit or miss."""
        prices = [consequence for _, consequence in self.lowered_guard()]
        return prices + [shift.manobra.price for shift in self.shifts if shift.manobra.price]

    def requires(self, clause: Clause) -> bool:
        """The Vontade is needed only when a spirit roll is due."""
        return super().requires(clause) and (clause.field != "vontade" or self.needs_spirit_roll)

    def shows(self, clause: Clause) -> bool:
        """Controls that would do nothing stay out of the way."""
        match clause.field:
            case "vontade":
                is_useful = self.needs_spirit_roll
            case "pe_vontade":
                is_useful = self.needs_spirit_roll or self.pe_vontade > 0
            case "pe":
                is_useful = self.ce > 0 or self.pe > 0
            case "tamanho":
                is_useful = self.size_counts
            case "provocador":
                is_useful = self.sheet.may_be_provoker
            case _:
                is_useful = True
        return is_useful and super().shows(clause)

    def folds(self, clause: Clause, control: Control) -> bool:
        """When the numbers come from a sheet, the form has space to show the manobras."""
        from_sheet = "dado" in self.supplied
        if clause.field == "com":
            return control.extra and not from_sheet
        return super().folds(clause, control) or (clause.field == "pe_ataque" and not from_sheet)

    def form(self) -> Form:
        """The house manobras have a row of their own, which is never folded away."""
        form = super().form()
        options = tuple(
            Option(
                manobra.name,
                self.writing(com=toggled(self.com, manobra)).text(),
                selected=manobra in self.house_manobras,
                clause="com",
            )
            for manobra in self.offered_house_manobras
        )
        if not options:
            return form
        return replace(form, controls=(Options("Manobras da casa", options), *form.controls))

    def check(self) -> None:
        """Refuse what cannot be stacked, and PE that would buy nothing."""
        stacking.check(self.picks, ranged=self.distancia)
        if self.pe and not self.ce:
            raise Refused(
                "Este ataque não tem CE para pagar com PE. Para subir o dado, use “pe-ataque 1”."
            )
        if self.pe_vontade and not self.needs_spirit_roll:
            raise Refused(NO_SPIRIT_ROLL)
        # Raising each die refuses PE that would take it past d12.
        self.vontade.raised_with(self.pe_vontade)
        _ = self.da

    def caption(self, name: str) -> str:
        """A name, followed by what the text says of the die and the target."""
        conditions = [
            clause.word.title()
            for clause in TARGET_CONDITIONS
            if clause.field in self.written and getattr(self, clause.field)
        ]
        has_protecao = "protecao" in self.written and not self.anunciar
        has_cover = self.cobertura != "" and "cobertura" in self.written
        return dotted(
            f"{name} {self.dado}" if "dado" in self.written else name,
            f"Proteção {number(self.protecao)}" if has_protecao else "",
            f"alvo {listed(conditions)}" if conditions else "",
            f"Cobertura {self.cobertura.title()}" if has_cover else "",
        )

    def preview(self) -> str:
        """The net CE, die and Proteção."""
        levels = self.da.level - self.dado.level
        if self.knows("dado"):
            die = f"DA {self.da}"
        elif levels:
            die = f"DA {narration.levels(levels)}"
        else:
            die = "DA"
        if not self.anunciar:
            die += f" contra {number(self.guard.protecao(self.protecao))}"
        return dotted(ce_preview(self.ce, self.pe) if self.ce else "", die)

    def pay_ce(self, table: Table) -> SpiritResult | None:
        """Name the manobras, and make the spirit roll if they have a CE."""
        for shift in self.shifts:
            table.say(shift.explain)
        if not self.ce:
            return None
        return table.step_by(
            SpiritResult.odds_key,
            roll_spirit,
            self.vontade,
            self.ce,
            self.pe,
            self.house,
            self.sheet.pe_headroom,
            self.pe_vontade,
        )

    def pe_headroom_after(self, spirit: SpiritResult | None) -> int:
        """How many PE the roller could still regain once the spirit roll is over."""
        return self.sheet.pe_headroom - (spirit.pe_regained if spirit else 0)

    def explain_die(self, table: Table) -> None:
        """Say how the attack die came to be what it is."""
        if self.size_shift:
            text = f"Diferença de tamanho: DA {narration.levels(self.size_shift)}."
            table.say(Step, "sw.tamanho", text, ruling="S42" if self.tamanho < 0 else "")
        elif self.tamanho and not self.size_counts and "tamanho" in self.written:
            text = f"O tamanho ({signed(self.tamanho)}) não conta neste ataque."
            table.say(Step, "sw.tamanho", text)
        if self.da == self.dado and not (self.estouro or self.reducao or self.pe_ataque):
            return
        causes = []
        if self.picks:
            causes.append("as manobras")
        elif self.shifts:
            causes.append("a situação")
        if asked_for := narration.shift_causes(self.estouro, self.reducao, self.pe_ataque):
            causes.append(asked_for)
        table.say(narration.shift_step, self.dado, self.da, listed(causes))

    def explain_guard(self, table: Table) -> None:
        """Say how the Proteção came to be what it is."""
        if self.toque:
            table.say(Step, "sw.protecao.toque", "Contra um toque, o alvo conta como Vulnerável.")
        if self.guard.changes_protecao:
            table.say(self.guard.explain_protecao, self.protecao)
