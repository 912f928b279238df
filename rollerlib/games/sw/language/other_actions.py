"""The forms and manobras that roll no attack: aiming, defending, finishing off and protecting."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Number, OneOf
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.checks import PE_CE, PE_VONTADE, Espirito
from rollerlib.games.sw.language.kinds import OneDie
from rollerlib.games.sw.rules.consequences.base import Consequence, describe
from rollerlib.games.sw.rules.consequences.on_actor import Aims, TakesStance
from rollerlib.games.sw.rules.consequences.on_target import Kills, Protects
from rollerlib.games.sw.rules.consequences.openings import OpensToEveryEnemy
from rollerlib.games.sw.rules.manobras.catalog import BY_WORD
from rollerlib.games.sw.rules.spirit import SpiritResult, ce_left


class DicelessAction(SwSentence[None]):
    """An action that always works, with no roll."""

    CLAUSES: ClassVar[tuple[Clause, ...]] = ()

    @abstractmethod
    def headline(self) -> str:
        """What happens, in large words."""

    def cited_rule(self) -> str:
        """The id of the rule that the explanation links to."""
        return self.RULE

    def label(self) -> str:
        """The manobra's name."""
        return BY_WORD[self.RULE.rpartition(".")[2]].name

    def play(self, table: Table) -> None:
        """Say what the action does."""
        table.say(Step, self.cited_rule(), f"{describe(self.consequences(None))}.")

    def verdict(self, _result: None) -> Verdict:
        """The action always works."""
        return Verdict("sucesso", self.headline(), "Sem rolagem", "plain", self.RULE)


class Mirar(DicelessAction):
    """`sw: mirar`: a round of aim."""

    WORD = "mirar"
    RULE = "sw.manobra.mirar"

    def headline(self) -> str:
        return "Mirando"

    def consequences(self, _result: None) -> list[Consequence]:
        return [Aims()]


class Misericordia(DicelessAction):
    """`sw: misericórdia`: a Golpe de Misericórdia, which kills a helpless target."""

    WORD = "misericórdia"
    RULE = "sw.manobra.misericordia"

    def headline(self) -> str:
        return "Alvo eliminado"

    def consequences(self, _result: None) -> list[Consequence]:
        return [Kills(), OpensToEveryEnemy()]


@frozen(kw_only=True)
class Defesa(DicelessAction):
    """`sw: defesa total`: entering or leaving a defence, which takes the whole turn."""

    WORD = "defesa"
    RULE = "sw.forma.defesa-parcial"
    CLAUSES = (
        Clause(
            "postura",
            "",
            OneOf(("parcial", "total", "normal")),
            "a postura",
            "total",
            "Postura",
            required=True,
        ),
    )

    postura: str = "parcial"

    def label(self) -> str:
        return f"Defesa {self.postura.title()}" if self.knows("postura") else "Postura de defesa"

    def headline(self) -> str:
        if self.postura == "normal":
            return "Postura normal"
        return f"Cobertura {self.postura.title()}"

    def cited_rule(self) -> str:
        return self.RULE if self.postura == "normal" else f"sw.forma.defesa-{self.postura}"

    def consequences(self, _result: None) -> list[Consequence]:
        return [TakesStance(self.postura)]


@frozen(kw_only=True)
class Proteger(Espirito):
    """`sw: proteger-aliado escudo 3 vontade d8`: a spirit roll to shield an ally."""

    WORD = "proteger-aliado"
    RULE = "sw.manobra.proteger-aliado"
    CLAUSES = (
        Clause(
            "escudo",
            "escudo",
            Number(0, 20),
            "o bônus do escudo",
            "escudo 3",
            "Bônus do escudo",
            required=True,
        ),
        Clause(
            "dado", "vontade", OneDie(), "o dado de Vontade", "vontade d8", "Vontade", required=True
        ),
        PE_CE,
        PE_VONTADE,
    )

    ce: int = BY_WORD["proteger-aliado"].ce
    escudo: int = 3

    @property
    def bonus(self) -> int:
        """The Proteção that the ally gains: half of the shield's bonus, rounded down."""
        return self.escudo // 2

    def requires(self, clause: Clause) -> bool:
        """With the whole CE paid, no die is rolled."""
        return clause.required and (clause.field != "dado" or ce_left(self.ce, self.pe) > 0)

    def check(self) -> None:
        """Refuse a shield so small that half of its bonus is 0."""
        super().check()
        if not self.bonus:
            raise Refused("Proteger Aliado pede um escudo grande: metade deste bônus dá 0.")

    def label(self) -> str:
        """The manobra's name."""
        return BY_WORD[self.WORD].name

    def play(self, table: Table) -> SpiritResult:
        """Make the spirit roll, and say what the ally gains if the action goes on."""
        result = super().play(table)
        if result.proceeds:
            text = f"Até o seu próximo turno, o aliado tem +{self.bonus} de Proteção."
            table.say(Step, self.RULE, text, ruling="S60")
        return result

    def consequences(self, result: SpiritResult) -> list[Consequence]:
        """The ally is shielded unless the action is lost."""
        return [Protects(self.bonus)] if result.proceeds else []

    def verdict(self, result: SpiritResult) -> Verdict:
        """The verdict of the spirit roll, with what the ally gains."""
        verdict = super().verdict(result)
        if not result.proceeds:
            return verdict
        return replace(verdict, detail=dotted(describe(self.consequences(result)), result.cost()))
