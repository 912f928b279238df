"""A roll joined to the campaign's sheets."""

from collections.abc import Callable
from typing import Any

from rollerlib.campaign.blocks import Maybe, why_not
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.frozen import frozen
from rollerlib.core.roll import Roll
from rollerlib.core.sentence import Sentence
from rollerlib.core.table import Step

Settle = Callable[[Turn, Campaign, Any], Campaign]


def _nothing(_turn: Turn, state: Campaign, _result: object) -> Campaign:
    return state


@frozen
class Bound:
    """A roll with the sheets' values in it.

    `draft` names its actor, so that a paused roll outlives a change of active character. `settle`
    charges its costs and offers its result, and `costly` says that it may charge something.
    `confirm` shows the form first, though nothing is missing, because there are choices to make.
    `controls` and `after` go around the roll's own; `ask`, if there is one, replaces the roll's.
    `origins` open the explanation, and say where the sheets' numbers come from.
    """

    roll: Roll[Any]
    draft: Draft
    who: str = ""
    settle: Settle = _nothing
    costly: bool = False
    confirm: bool = False
    refusal: str = ""
    controls: tuple[Maybe, ...] = ()
    after: tuple[Maybe, ...] = ()
    ask: Maybe = None
    origins: tuple[Step, ...] = ()

    @property
    def needs_form(self) -> bool:
        """Whether a tap cannot roll it at once."""
        stopped = self.confirm or self.refusal or self.ask or self.roll.missing()
        return bool(stopped or why_not(self.roll.check))

    def likely(self) -> Roll[Any]:
        """The roll with the suggestions taken for whatever it lacks."""
        return self.roll.accepted() if isinstance(self.roll, Sentence) else self.roll
