"""What every SW roll has: the context from sheets, a cost in PE, and consequences."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self, TypeVar

from rollerlib.core.form import Control
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.sentence import Clause, Sentence
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.manobras.stacking import Picks, Shift

if TYPE_CHECKING:
    from rollerlib.games.sw.language.attack import Ataque

R = TypeVar("R")

_PE_FIELDS = ("pe", "pe_ataque", "pe_dano", "pe_vontade")
# The clauses that only the target's side knows, and that an announced roll does without.
_OF_THE_TARGET = frozenset(
    {
        "protecao", "resistencia", "contra", "atordoado", "vulneravel", "exposto", "caido",
        "cobertura", "aparar", "desvio",
    }
)  # fmt: skip

# The outcome of a roll whose total is said aloud, for the target's phone to judge.
ANNOUNCED = "anunciado"


@frozen(kw_only=True)
class SheetContext:
    """What the sheets tell a roll that its text cannot say."""

    # How many PE the roller and the target could regain by stopping at a top face.
    pe_headroom: int = 0
    target_pe_headroom: int = 0
    # A roller with no PE is not offered any to spend.
    has_pe: bool = True
    # The forms that follow from the weapon and the stance, and the shifts from conditions
    # and from a spell's CE.
    implied_manobras: Picks = ()
    hindrances: tuple[Shift, ...] = ()
    # The house manobras that the form offers.
    house_manobras: tuple[Manobra, ...] = ()
    # The same attack against the target's partner in a grapple, for when it strays.
    if_strayed: "Ataque | None" = None
    # The id of the ally whom a missed shot would hit, and whether that ally is Atordoado.
    ally: int = 0
    ally_is_stunned: bool = False
    # What the target resists with.
    resisting_skill: str = ""
    # Whether the check is of a competência that only this sheet names.
    is_own_skill: bool = False
    # Whether the roller is the defender in a grapple.
    is_defender: bool = False
    # Whether the attack is a bare touch, with no spell that would deal damage.
    only_touches: bool = False
    # Whether the target has no sheet here, so that the roller may not know its numbers.
    may_announce: bool = False
    # Whether the sheets cannot tell if the target is whoever provoked the roller.
    may_be_provoker: bool = False

    def picks_with(self, com: Picks) -> Picks:
        """Every form and manobra in play: those that the sheet implies, and those in the text."""
        return tuple({**dict(self.implied_manobras), **dict(com)}.items())


@frozen(kw_only=True)
class SwSentence(Sentence[R]):
    """A roll of SW."""

    GAME = "sw"

    sheet: SheetContext = SheetContext()
    # Whether the roll stops at a total to say aloud. Only rolls against a target have the clause.
    anunciar: bool = False

    def with_sheet(self, **changes: Any) -> Self:
        """The same roll with more of what the sheets say."""
        return replace(self, sheet=replace(self.sheet, **changes))

    def consequences(self, _result: R, /) -> list[Consequence]:
        """What a result does besides damage. Its words and the sheets both follow from this."""
        return []

    def pe_spent(self) -> int:
        """The PE that the roll costs before any die."""
        return sum(getattr(self, field, 0) for field in _PE_FIELDS)

    def pe_used(self, _result: R, /) -> int:
        """The PE that a finished roll is charged. Those for a die that never rolled are kept."""
        return self.pe_spent()

    def without_pe(self) -> Self:
        """The same roll with no PE in its text."""
        return self.without(*_PE_FIELDS)

    def buys_outcome(self) -> bool:
        """PE can pay a whole CE, and then no die is rolled."""
        return bool(getattr(self, "pe", 0))

    def shows(self, clause: Clause) -> bool:
        """A roller with no PE is not offered any, but can take back those in the text."""
        if clause.field in _PE_FIELDS and not self.sheet.has_pe and not getattr(self, clause.field):
            return False
        if clause.field == "anunciar":
            return self.anunciar or self.sheet.may_announce
        return super().shows(clause) and not self._leaves_to_the_target(clause)

    def folds(self, clause: Clause, control: Control) -> bool:
        """The way to roll without the target's numbers stays beside them."""
        return clause.field != "anunciar" and super().folds(clause, control)

    def requires(self, clause: Clause) -> bool:
        """An announced roll needs none of the target's numbers."""
        return clause.required and not self._leaves_to_the_target(clause)

    def check_odds(self) -> None:
        """Refuse the odds of a roll that has nothing to beat."""
        if self.anunciar:
            raise Refused("Sem os números do alvo, não há como calcular as chances.")

    def _leaves_to_the_target(self, clause: Clause) -> bool:
        return self.anunciar and clause.field in _OF_THE_TARGET

    def for_odds(self) -> Self:
        """In the odds, nobody stops at a top face to regain PE."""
        return self.with_sheet(pe_headroom=0, target_pe_headroom=0)
