"""Kinds of value in a game's roll: how each is read, written back and changed by touch."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from rollerlib.core.form import Control, Option, Options, Stepper
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import did_you_mean
from rollerlib.core.scanner import Scanner
from rollerlib.core.words import listed, number, signed, thousands

T = TypeVar("T")


class Kind(ABC, Generic[T]):
    """How one kind of value is parsed, written and shown as controls."""

    def starts(self, scanner: Scanner) -> bool:  # noqa: ARG002
        """Whether a value of this kind comes next. Only clauses with no keyword ask this."""
        return False

    @abstractmethod
    def read(self, scanner: Scanner, expected: str) -> T:
        """Parse the value that comes next. `expected` names it, with an example, for messages."""

    @abstractmethod
    def write(self, value: T) -> str:
        """Write a value in the roll language."""

    @abstractmethod
    def controls(self, label: str, value: T, change: Callable[[T], str]) -> list[Control]:
        """The controls for a value. `change` gives the roll's text with another value."""

    def usual_values(self, value: T) -> list[tuple[str, T, int]]:  # noqa: ARG002
        """The values that a form offers for one tap, as (label, value, sides of its die or 0)."""
        return []


def stepper(
    label: str, shown: str, value: T, values: Sequence[T], change: Callable[[T], str]
) -> Stepper:
    """A stepper whose buttons go to the neighbours of `value` in `values`."""
    index = values.index(value)
    less = change(values[index - 1]) if index > 0 else None
    more = change(values[index + 1]) if index + 1 < len(values) else None
    return Stepper(label, shown, less, more)


@frozen
class Number(Kind[int]):
    """A whole number in a range."""

    low: int
    high: int
    step: int = 1
    usual: Sequence[int] = ()
    units: tuple[str, ...] = ()
    show_sign: bool = False

    def starts(self, scanner: Scanner) -> bool:
        """Whether a number comes next, with or without a sign."""
        if scanner.peek().value in {"+", "-"}:
            return scanner.peek(1).kind == "number"
        return scanner.peek().kind == "number"

    def read(self, scanner: Scanner, expected: str) -> int:
        """Parse a number within the range, and skip its unit if one was written."""
        first = scanner.peek()
        sign = -1 if scanner.take_any("+-") == "-" else 1
        value = sign * scanner.number(expected)
        if not self.low <= value <= self.high:
            span = f"de {thousands(self.low)} a {thousands(self.high)}"
            raise scanner.refuse(f"Use um número {span} para {expected}.", first)
        if value % self.step:
            raise scanner.refuse(f"Use um múltiplo de {self.step} para {expected}.", first)
        if self.units:
            scanner.take_any(self.units)
        return value

    def write(self, value: int) -> str:
        return str(value)

    def controls(self, label: str, value: int, change: Callable[[int], str]) -> list[Control]:
        """A number has one stepper."""
        values = range(self.low, self.high + 1, self.step)
        shown = signed(value) if self.show_sign else number(value)
        return [stepper(label, shown, value, values, change)]

    def usual_values(self, value: int) -> list[tuple[str, int, int]]:  # noqa: ARG002
        return [(number(usual), usual, 0) for usual in self.usual]


@frozen
class OneOf(Kind[str]):
    """One word from a list. If `optional` is set, the empty text means that none is chosen.

    `captions` name the words' buttons, in the same order, if the words themselves do not.
    """

    words: tuple[str, ...]
    synonyms: tuple[tuple[str, str], ...] = ()
    optional: bool = False
    captions: tuple[str, ...] = ()

    def starts(self, scanner: Scanner) -> bool:
        return any(map(scanner.sees, (*self.words, *dict(self.synonyms))))

    def read(self, scanner: Scanner, expected: str) -> str:
        """Parse one of the words or a synonym, and return the word as `words` spells it."""
        word = scanner.take_any((*self.words, *dict(self.synonyms)))
        if word is None:
            refusal = scanner.missing(f"{expected}. Use {listed(self.words, 'ou')}")
            raise scanner.refuse(refusal.message + did_you_mean(scanner.peek().value, self.words))
        return dict(self.synonyms).get(word, word)

    def write(self, value: str) -> str:
        return value

    def controls(self, label: str, value: str, change: Callable[[str], str]) -> list[Control]:
        """Each word has a button. If the word is optional, a second tap clears it."""
        options = tuple(
            Option(caption, change("" if self.optional and word == value else word), word == value)
            for word, caption in zip(self.words, self.captions or self.words, strict=True)
        )
        return [Options(label, options, one_of=not self.optional)]


@frozen
class Flag(Kind[bool]):
    """A keyword with no value after it."""

    caption: str

    def read(self, scanner: Scanner, expected: str) -> bool:  # noqa: ARG002
        """A flag is on whenever its keyword was written."""
        return True

    def write(self, value: bool) -> str:  # noqa: ARG002
        """A flag is written as its keyword alone."""
        return ""

    def controls(self, label: str, value: bool, change: Callable[[bool], str]) -> list[Control]:
        """A flag has one button, which turns it on and off."""
        return [Options(label, (Option(self.caption, change(not value), value),))]
