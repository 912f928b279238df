"""What all rolls against a Proteção share: manoeuvres, their CE, and the target's conditions."""

from dataclasses import replace
from functools import cached_property
from typing import Self, TypeVar

from rollerlib.core.form import Control, Form, Option, Options
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, fold, listed, number, signed
from rollerlib.sw import stacking, telling
from rollerlib.sw.attack import Reach
from rollerlib.sw.conditions import Guard
from rollerlib.sw.dice import Dado
from rollerlib.sw.language.checks import D8, NO_SPIRIT_ROLL, SwSentence, ce_preview
from rollerlib.sw.language.stack import toggled
from rollerlib.sw.manobra import Manobra
from rollerlib.sw.spirit import EspiritoResult, ce_left, roll_espirito
from rollerlib.sw.stacking import Picks, Shift

R = TypeVar("R")


@frozen(kw_only=True)
class Strike(SwSentence[R]):
    """Dice are written before any shift.

    A sheet adds `habits`, the forms that follow from its weapon and stance, and `hindrances`.
    `their_room` is how many PE the target could regain, and `spare` has the table's own manoeuvres
    that the form offers.
    """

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
    distancia: bool = False
    magia: bool = False
    estouro: int = 0
    reducao: int = 0
    tamanho: int = 0
    habits: Picks = ()
    hindrances: tuple[Shift, ...] = ()
    their_room: int = 0
    spare: tuple[Manobra, ...] = ()

    @property
    def picks(self) -> Picks:
        """Every form and manoeuvre in play."""
        return tuple({**dict(self.habits), **dict(self.com)}.items())

    @property
    def own(self) -> tuple[Manobra, ...]:
        """The table's own manoeuvres that are in play."""
        return tuple(pick for pick, _ in self.com if isinstance(pick, Manobra))

    @property
    def on_offer(self) -> list[Manobra]:
        """Those and the spare ones, in an order that a tap on one does not change."""
        named = {fold(each.name): each for each in (*self.spare, *self.own)}
        return [named[name] for name in sorted(named)]

    @cached_property
    def shifts(self) -> tuple[Shift, ...]:
        """Each one's share."""
        return (*stacking.shifts(self.picks, D8, self.house), *self.hindrances)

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
    def whole_turn(self) -> bool:
        """Whether it is an ação total."""
        return any(shift.manobra.whole_turn for shift in self.shifts)

    @property
    def provokes(self) -> bool:
        """Whether the target may strike first."""
        return any(shift.manobra.provokes for shift in self.shifts)

    @property
    def size_counts(self) -> bool:
        """Whether some manoeuvre takes the size modifier."""
        return any(shift.manobra.size for shift in self.shifts)

    @property
    def size_shift(self) -> int:
        """What size does to the attack die."""
        return self.tamanho * self.size_counts

    @property
    def guard(self) -> Guard:
        """The target's conditions. Against a mere touch it counts as Vulnerável."""
        return Guard(
            self.vulneravel or self.toque, self.exposto, self.cobertura, self.caido, self.ranged
        )

    @cached_property
    def da(self) -> Dado:
        """Shifts net out first; PE come last."""
        levels = (
            sum(shift.da for shift in self.shifts) + self.estouro - self.reducao + self.size_shift
        )
        return self.dado.shifted(levels).raised_with(self.pe_ataque)

    def pe_spent(self) -> int:
        """Those on the CE and on the dice."""
        return self.pe + self.pe_ataque + self.pe_vontade

    def for_odds(self) -> Self:
        """Nobody stops at a top face."""
        return replace(self, room=0, their_room=0)

    def requires(self, clause: Clause) -> bool:
        """The Vontade is needed only when a spirit roll is due."""
        return clause.required and (clause.field != "vontade" or ce_left(self.ce, self.pe) > 0)

    def shows(self, clause: Clause) -> bool:
        """Controls that would do nothing stay out of the way."""
        spirit = ce_left(self.ce, self.pe) > 0
        useful = {
            "vontade": spirit,
            "pe_vontade": spirit or self.pe_vontade,
            "pe": self.ce or self.pe,
            "tamanho": self.size_counts,
        }
        return bool(super().shows(clause) and useful.get(clause.field, True))

    def folds(self, clause: Clause, control: Control) -> bool:
        """With the numbers coming from a sheet, there is room for the manoeuvres."""
        sheet = "dado" in self.supplied
        if clause.field == "com":
            return control.extra and not sheet
        return super().folds(clause, control) or (clause.field == "pe_ataque" and not sheet)

    def form(self) -> Form:
        """The table's own manoeuvres have a row, which is never folded away."""
        form, chosen = super().form(), self.own
        options = tuple(
            Option(each.name, self.writing(com=toggled(self.com, each)).text(), each in chosen)
            for each in self.on_offer
        )
        row = (Options("Manobras da casa", options),) * bool(options)
        return replace(form, controls=(*row, *form.controls))

    def check(self) -> None:
        """Refuse what cannot be stacked, and PE that would buy nothing."""
        stacking.check(self.picks, ranged=self.distancia)
        if self.pe and not self.ce:
            raise Refused(
                "Este ataque não tem CE para pagar com PE. Para subir o dado, use “pe-ataque 1”."
            )
        if self.pe_vontade and not ce_left(self.ce, self.pe):
            raise Refused(NO_SPIRIT_ROLL)
        self.vontade.raised_with(self.pe_vontade)
        _ = self.da

    def caption(self, name: str) -> str:
        """A name, with what is known of the die and the target."""
        states = [
            clause.word.title()
            for clause in self.CLAUSES
            if clause.label == "O alvo está"
            and clause.field in self.written
            and getattr(self, clause.field)
        ]
        return dotted(
            name + (f" {self.dado}" if "dado" in self.written else ""),
            f"Proteção {number(self.protecao)}" if "protecao" in self.written else "",
            f"alvo {listed(states)}" if states else "",
            f"Cobertura {self.cobertura.title()}"
            if self.cobertura and "cobertura" in self.written
            else "",
        )

    def preview(self) -> str:
        """The net CE, die and Proteção."""
        levels = self.da.level - self.dado.level
        da = str(self.da) if self.knows("dado") else telling.levels(levels) if levels else ""
        return dotted(
            ce_preview(self.ce, self.pe) if self.ce else "",
            f"DA {da + ' ' if da else ''}contra {number(self.guard.protecao(self.protecao))}",
        )

    def pay(self, table: Table) -> EspiritoResult | None:
        """Name the manoeuvres, and make the spirit roll if one is due."""
        for shift in self.shifts:
            table.say(shift.explain)
        if not self.ce:
            return None
        return table.step_by(
            EspiritoResult.gist,
            roll_espirito,
            self.vontade,
            self.ce,
            self.pe,
            self.house,
            self.room,
            self.pe_vontade,
        )

    def explain_die(self, table: Table) -> None:
        """How the attack die came to be what it is."""
        if self.size_shift:
            text = f"Diferença de tamanho: DA {telling.levels(self.size_shift)}."
            table.say(Step, "sw.tamanho", text, ruling="S42" * (self.tamanho < 0))
        elif self.tamanho and not self.size_counts and "tamanho" in self.written:
            table.say(
                Step, "sw.tamanho", f"O tamanho ({signed(self.tamanho)}) não conta neste ataque."
            )
        if self.da != self.dado or self.estouro or self.reducao or self.pe_ataque:
            causes = telling.shift_causes(self.estouro, self.reducao, self.pe_ataque)
            above = "as manobras" if self.picks else "a situação" * bool(self.shifts)
            table.say(telling.shifted, self.dado, self.da, listed(filter(None, (above, causes))))

    def explain_guard(self, table: Table) -> None:
        """How the Proteção came to be what it is."""
        if self.toque:
            table.say(Step, "sw.protecao.toque", "Contra um toque, o alvo conta como Vulnerável.")
        if self.guard.matters:
            table.say(self.guard.explain_protecao, self.protecao)
