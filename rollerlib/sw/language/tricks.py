"""The manoeuvres that roll against the Proteção for something other than damage."""

from dataclasses import replace
from functools import cached_property

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Flag, Number
from rollerlib.core.sentence import Clause
from rollerlib.core.words import plural
from rollerlib.sw.attack import Swing
from rollerlib.sw.dice import Dado
from rollerlib.sw.language import clauses
from rollerlib.sw.language.checks import D6
from rollerlib.sw.language.kinds import MaybeDie, OneDie
from rollerlib.sw.language.stack import Stack
from rollerlib.sw.language.trick import Trick
from rollerlib.sw.manoeuvres import by_the_table
from rollerlib.sw.stacking import Shift

_CONTRA = Clause(
    "contra",
    "contra",
    OneDie(),
    "o dado com que o alvo resiste",
    "contra d8",
    "O alvo resiste com",
    required=True,
)
_PERNAS = Clause(
    "pernas", "pernas", Number(0, 20), "as pernas do alvo", "pernas 4", "Pernas do alvo"
)
_ASTUCIA = Clause("astucia", "astúcia", Flag("Astúcia"), "“astúcia”", "astúcia", "Em vez do ataque")
_REST = (
    *clauses.PAYMENT,
    Clause("com", "com", Stack(), "a forma ou manobra", "com mirar"),
    *clauses.GUARD,
    clauses.DISTANCIA,
    *clauses.SHIFTS,
    clauses.SKILL,
)
_FIRST = (clauses.DADO, clauses.PROTECAO)

_FEINT_MARGIN = 5


@frozen(kw_only=True)
class Agarrar(Trick):
    """`sw: agarrar`."""

    WORD = "agarrar"
    RULE = "sw.manobra.agarrar"
    CLAUSES = (*_FIRST, *_REST)
    BACKFIRE = "O alvo pode imobilizar você"

    def gain(self, _swing: Swing) -> str:
        """A grapple."""
        return "Você agarra o alvo, e os dois ficam Vulneráveis"

    def setback(self, swing: Swing) -> str:
        """Short by 4 or more."""
        return "O alvo pode agarrar você, como atacante" * (swing.ampliacoes < 0)


@frozen(kw_only=True)
class Derrubar(Trick):
    """`sw: derrubar`."""

    WORD = "derrubar"
    RULE = "sw.manobra.derrubar"
    CLAUSES = (*_FIRST, _CONTRA, _PERNAS, *_REST)
    BACKFIRE = "Quem fica Caído é você"

    contra: Dado | None = D6

    def gain(self, _swing: Swing) -> str:
        """A fall."""
        return "O alvo fica Caído"


@frozen(kw_only=True)
class Atropelar(Derrubar):
    """`sw: atropelar`."""

    WORD = "atropelar"
    RULE = "sw.manobra.atropelar"

    def gain(self, _swing: Swing) -> str:
        """A fall, and the way through."""
        return "O alvo fica Caído, e você passa por ele"


@frozen(kw_only=True)
class Desarmar(Trick):
    """`sw: desarmar`."""

    WORD = "desarmar"
    RULE = "sw.manobra.desarmar"
    CLAUSES = (*_FIRST, _CONTRA, *_REST)
    BACKFIRE = "Quem larga a arma é você"

    contra: Dado | None = D6

    def gain(self, swing: Swing) -> str:
        """With an ampliação the item is hit too."""
        return "O alvo larga a arma" + ", e o item sofre o dano do ataque" * (swing.ampliacoes > 0)


@frozen(kw_only=True)
class Distrair(Trick):
    """`sw: distrair`."""

    WORD = "distrair"
    RULE = "sw.manobra.distrair"
    CLAUSES = (*_FIRST, _ASTUCIA, *_REST)

    def gain(self, _swing: Swing) -> str:
        """An opening."""
        return "O alvo fica Vulnerável até você começar o próximo turno"


@frozen(kw_only=True)
class Encontrao(Trick):
    """`sw: encontrão`."""

    WORD = "encontrão"
    RULE = "sw.manobra.encontrao"
    CLAUSES = (*_FIRST, *_REST)

    def moved(self, swing: Swing) -> int:
        """A passo, or two by the table, and one more for each ampliação."""
        return 1 + by_the_table(self.house) + swing.ampliacoes

    def gain(self, swing: Swing) -> str:
        """A shove."""
        return f"O alvo recua {plural(self.moved(swing), 'passo')}"


@frozen(kw_only=True)
class Fintar(Trick):
    """`sw: fintar`. The target may resist, or not."""

    WORD = "fintar"
    RULE = "sw.manobra.fintar"
    CLAUSES = (*_FIRST, replace(_CONTRA, kind=MaybeDie(), required=False), _ASTUCIA, *_REST)

    @cached_property
    def shifts(self) -> tuple[Shift, ...]:
        """In the prose, Astúcia takes no penalty."""
        own, *others = super().shifts
        return (
            replace(own, da=0) if self.astucia and not by_the_table(self.house) else own,
            *others,
        )

    def moved(self, swing: Swing) -> int:
        """A passo, and one more for each 5 over the Proteção."""
        return 1 + (swing.total - self.guard.protecao(self.protecao)) // _FEINT_MARGIN

    def gain(self, swing: Swing) -> str:
        """The target goes where the attacker wants."""
        return (
            f"Você move o alvo {plural(self.moved(swing), 'passo')}, nunca para onde ele sofra dano"
        )


@frozen(kw_only=True)
class TruquesSujos(Trick):
    """`sw: truques-sujos`."""

    WORD = "truques-sujos"
    RULE = "sw.manobra.truques-sujos"
    CLAUSES = (*_FIRST, *_REST)

    def rounds(self, swing: Swing) -> int:
        """One, and one more for each ampliação."""
        return 1 + swing.ampliacoes

    def gain(self, swing: Swing) -> str:
        """A hindrance."""
        return f"O alvo sofre uma penalidade por {plural(self.rounds(swing), 'rodada')}"


TRICKS = (Agarrar, Atropelar, Derrubar, Desarmar, Distrair, Encontrao, Fintar, TruquesSujos)
