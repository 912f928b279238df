"""What every kind of roll offers, whichever game it belongs to."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Generic, Literal, TypeVar

from rollerlib.core.form import Form
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Table

R = TypeVar("R")

Tone = Literal["great", "good", "mixed", "bad", "awful", "plain"]


@dataclass(frozen=True)
class Verdict:
    """A result in words. `outcome` and `values` are for programs; the rest is for players."""

    outcome: str
    title: str
    detail: str
    tone: Tone
    rule: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Roll(ABC, Generic[R]):
    """A text of the roll language, understood."""

    RULE: ClassVar[str]

    comment: str = ""
    house: HouseRules = DEFAULTS

    @abstractmethod
    def reading(self) -> str:
        """How the text was read, in the roll language, with every value that is known."""

    @abstractmethod
    def label(self) -> str:
        """A few words for a button or a title."""

    @abstractmethod
    def form(self) -> Form:
        """The controls that change or complete the roll."""

    @abstractmethod
    def play(self, table: Table) -> R:
        """Roll it."""

    @abstractmethod
    def verdict(self, result: R) -> Verdict:
        """Put a result of `play` into words."""

    def check(self) -> None:
        """Refuse what the rules forbid."""

    def missing(self) -> tuple[str, ...]:
        """The values left out, each named with an example of how to write it."""
        return ()

    def title(self) -> str:
        """The writer's own words for the roll, or else ours."""
        return self.comment or self.label()

    def commented(self, text: str) -> str:
        """A text of the roll language with this roll's comment after it."""
        return f"{text} // {self.comment}" if self.comment else text
