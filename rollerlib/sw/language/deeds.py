"""The forms and manoeuvres that roll no attack."""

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
from rollerlib.sw.conditions import COVER
from rollerlib.sw.language.checks import PE_CE, PE_VONTADE, Espirito, SwSentence
from rollerlib.sw.language.kinds import OneDie
from rollerlib.sw.manoeuvres import BY_WORD
from rollerlib.sw.spirit import EspiritoResult, ce_left


@frozen(kw_only=True)
class Deed(SwSentence[None]):
    """Something that just happens."""

    CLAUSES: ClassVar[tuple[Clause, ...]] = ()

    @abstractmethod
    def effect(self) -> tuple[str, str, str]:
        """Its rule, and what happens in large words and in a sentence."""

    def label(self) -> str:
        """The manoeuvre's name."""
        return BY_WORD[self.effect()[0].rpartition(".")[2]].name

    def play(self, table: Table) -> None:
        """Say it."""
        rule, _, sentence = self.effect()
        table.say(Step, rule, f"{sentence}.")

    def verdict(self, result: None) -> Verdict:  # noqa: ARG002
        """It always works."""
        return Verdict("sucesso", self.effect()[1], "Sem rolagem", "plain", self.RULE)


@frozen(kw_only=True)
class Mirar(Deed):
    """`sw: mirar`."""

    WORD = "mirar"
    RULE = "sw.manobra.mirar"

    def effect(self) -> tuple[str, str, str]:
        """A round of aim."""
        return (
            self.RULE,
            "Mirando",
            "Você gasta a rodada; o próximo ataque nesse alvo tem DA +1 nível",
        )


@frozen(kw_only=True)
class Misericordia(Deed):
    """`sw: misericórdia`."""

    WORD = "misericórdia"
    RULE = "sw.manobra.misericordia"

    def effect(self) -> tuple[str, str, str]:
        """The end of a helpless target."""
        return (
            self.RULE,
            "Alvo eliminado",
            "Você elimina um alvo indefeso. É uma ação total, e provoca ataques de oportunidade",
        )


@frozen(kw_only=True)
class Defesa(Deed):
    """`sw: defesa total`."""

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
        """The stance."""
        return f"Defesa {self.postura.title()}" if self.knows("postura") else "Postura de defesa"

    def effect(self) -> tuple[str, str, str]:
        """Entering or leaving takes the whole turn."""
        if self.postura == "normal":
            return self.RULE, "Postura normal", "Com uma ação total, você sai da postura de defesa"
        price = "não ataca" if self.postura == "total" else "ataca com DA −2 níveis"
        sentence = f"Com uma ação total, você ganha +{COVER[self.postura]} de Proteção e {price}"
        return f"sw.forma.defesa-{self.postura}", f"Cobertura {self.postura.title()}", sentence


@frozen(kw_only=True)
class Proteger(Espirito):
    """`sw: proteger-aliado escudo 3 vontade d8`."""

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
        """Half the shield's, rounded down."""
        return self.escudo // 2

    def requires(self, clause: Clause) -> bool:
        """With the whole CE paid, no die is rolled."""
        return clause.required and (clause.field != "dado" or ce_left(self.ce, self.pe) > 0)

    def check(self) -> None:
        """Half of a small shield is nothing."""
        super().check()
        if not self.bonus:
            raise Refused("Proteger Aliado pede um escudo grande: metade deste bônus dá 0.")

    def label(self) -> str:
        """The manoeuvre's name."""
        return BY_WORD[self.WORD].name

    def play(self, table: Table) -> EspiritoResult:
        """Pay the CE."""
        result = super().play(table)
        if result.proceeds:
            text = f"Até o seu próximo turno, o aliado tem +{self.bonus} de Proteção."
            table.say(Step, self.RULE, text, ruling="S60")
        return result

    def verdict(self, result: EspiritoResult) -> Verdict:
        """What the ally gains."""
        verdict = super().verdict(result)
        gain = dotted(f"O aliado ganha +{self.bonus} de Proteção", result.cost())
        return replace(verdict, detail=gain) if result.proceeds else verdict
