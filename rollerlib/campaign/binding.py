"""A roll that is bound to the campaign: filled in from the sheets, and ready to play."""

from collections.abc import Callable, Iterable
from typing import Any

from rollerlib.campaign.state import Draft
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import why_not
from rollerlib.core.roll import Roll
from rollerlib.core.table import Step
from rollerlib.core.words import dotted
from rollerlib.protocol import Block, Buttons, FormHeading


@frozen(kw_only=True)
class Bound:
    """A roll with the sheets' values in it. A game may subclass it, to add who takes part."""

    roll: Roll[Any]
    # The draft names its actor, so that a paused roll outlives a change of active character.
    draft: Draft
    # Who rolls, and against whom, for the title.
    who: str = ""
    # Whether settling the roll may charge a sheet.
    costly: bool = False
    # Whether the form comes first though no value is missing, because there are choices to make.
    confirm: bool = False
    # Why the sheets forbid the roll.
    refusal: str = ""
    # What speaks against the roll, and the GM may allow all the same. Each is a sentence.
    warnings: tuple[str, ...] = ()
    # Why the roll changes no sheet, whatever its dice say. This ends "Não conta: ".
    not_counted: str = ""
    # The lines that open the explanation, and say where the sheets' numbers come from.
    origins: tuple[Step, ...] = ()

    @property
    def title(self) -> str:
        """Who rolls what."""
        return dotted(self.who, self.roll.title())

    @property
    def needs_form(self) -> bool:
        """Whether a tap must open the form, and cannot roll at once."""
        if self.warnings and not self.draft.overruled:
            return True
        return bool(self.confirm or self.refusal or self.roll.missing() or why_not(self.roll.check))


# Takes the controls of some clauses out of a roll's own, so that a game can place them.
TakeControls = Callable[..., list[Block]]


@frozen(kw_only=True)
class FormControls:
    """What a game adds to a roll's form: blocks `before` and `after` the roll's own controls.

    An `ask` takes the place of the roll's own way to ask for a missing value.
    """

    before: tuple[Block | None, ...] = ()
    after: tuple[Block | None, ...] = ()
    ask: Buttons | None = None
    # The fold that changes who takes part.
    participants: Block | None = None
    # A game may lay the whole form out. The controls that it does not take are folded away.
    lay_out: Callable[[TakeControls], Iterable[Block | None]] | None = None
    # These two take the place of the usual ones. `protocol.Form` describes them.
    heading: FormHeading | None = None
    baseline: Draft | None = None
