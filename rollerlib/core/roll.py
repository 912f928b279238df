"""`Roll`, the interface of every kind of roll, whichever game it belongs to."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import field
from typing import ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from rollerlib.core.form import Form
from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.core.table import Table
from rollerlib.core.words import listed

R = TypeVar("R")

Tone = Literal["great", "good", "mixed", "bad", "awful", "plain"]

SUCCESS = "sucesso"


@frozen
class Verdict:
    """A result in words. `outcome` and `values` are for programs; the rest is for players."""

    outcome: str
    title: str
    detail: str
    tone: Tone
    rule: str
    values: Mapping[str, object] = field(default_factory=dict)


class Bucket(NamedTuple):
    """What a result counts as in the odds. Within a tone, a higher `rank` is better.

    `goal` names the aim that the result achieves, as in "ferir", and `risk` the danger that it
    realises, as in "perder a ação". The roll sheet sums the odds up by them. A roll that names no
    goal aims at success, which is any result with a good tone.
    """

    outcome: str
    label: str
    tone: Tone
    rank: int = 0
    goal: str = ""
    risk: str = ""


@frozen(kw_only=True)
class Roll(ABC, Generic[R]):
    """A parsed text of the roll language. `R` is the type of the result of playing it."""

    RULE: ClassVar[str]

    comment: str = ""
    house: HouseRules = DEFAULTS

    @abstractmethod
    def reading(self) -> str:
        """How the text was read, in the roll language, with every value that is known."""

    @abstractmethod
    def label(self) -> str:
        """The roll in a few words, for a button or a title."""

    @abstractmethod
    def form(self) -> Form:
        """The controls that change or complete the roll."""

    @abstractmethod
    def play(self, table: Table) -> R:
        """Throw the roll's dice on a table, and apply its rules."""

    @abstractmethod
    def verdict(self, result: R, /) -> Verdict:
        """Put a result of `play` into words."""

    def bucket(self, result: R) -> Bucket:
        """What a result of `play` counts as in the odds."""
        verdict = self.verdict(result)
        return Bucket(verdict.outcome, verdict.title, verdict.tone)

    def for_odds(self) -> Self:
        """The roll from which this roll's odds are worked out. Usually it is this one."""
        return self

    def check(self) -> None:
        """Raise `Refused` if the rules forbid this roll."""

    def missing(self) -> tuple[str, ...]:
        """The values left out, each named with an example of how to write it."""
        return ()

    def require_ready(self) -> None:
        """Refuse a roll that is forbidden or lacks a value."""
        self.check()
        if missing := self.missing():
            verb = "Faltam" if len(missing) > 1 else "Falta"
            raise Refused(f"{verb} {listed(missing)}.")

    def accepted(self) -> Self:
        """The roll with the form's suggestions taken for all the values that it lacks."""
        return self

    def asks_for_a_value(self) -> bool:
        """Whether the form asks for a missing value, and does not just suggest one."""
        return False

    def ignores_order(self) -> bool:
        """Whether the dice are one handful of one size, whose order makes no difference."""
        return False

    def check_odds(self) -> None:
        """Raise `Refused` if the roll has no single set of odds to show."""

    def buys_outcome(self) -> bool:
        """Whether the player pays for a better outcome, so that even sure odds are shown."""
        return False

    def title(self) -> str:
        """The roll's comment, or its label if it has no comment."""
        return self.comment or self.label()

    def commented(self, text: str) -> str:
        """A text of the roll language with this roll's comment after it."""
        return f"{text} // {self.comment}" if self.comment else text
