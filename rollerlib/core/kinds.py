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
    """One kind of value."""

    def starts(self, scanner: Scanner) -> bool:  # noqa: ARG002
        """Whether such a value comes next. Only values written without a keyword need to tell."""
        return False

    @abstractmethod
    def read(self, scanner: Scanner, expected: str) -> T:
        """Take the value. `expected` names it, with an example, for messages."""

    @abstractmethod
    def write(self, value: T) -> str:
        """The value in the roll language."""

    @abstractmethod
    def controls(self, label: str, value: T, change: Callable[[T], str]) -> list[Control]:
        """The controls for the value. `change` gives the roll's text with another one."""

    def usual_values(self, value: T) -> list[tuple[str, T, int]]:  # noqa: ARG002
        """The usual values, as (label, value, sides to draw), for asking in one tap."""
        return []


def stepper(
    label: str, shown: str, value: T, ladder: Sequence[T], change: Callable[[T], str]
) -> Stepper:
    """A stepper that walks a ladder of values."""
    at = ladder.index(value)
    less = change(ladder[at - 1]) if at > 0 else None
    more = change(ladder[at + 1]) if at + 1 < len(ladder) else None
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
        """A number, perhaps after a sign."""
        return scanner.peek(scanner.peek().value in {"+", "-"}).kind == "number"

    def read(self, scanner: Scanner, expected: str) -> int:
        """Take the number, and its unit if one was written."""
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
        """Plain digits."""
        return str(value)

    def controls(self, label: str, value: int, change: Callable[[int], str]) -> list[Control]:
        """One stepper."""
        ladder = range(self.low, self.high + 1, self.step)
        shown = signed(value) if self.show_sign else number(value)
        return [stepper(label, shown, value, ladder, change)]

    def usual_values(self, value: int) -> list[tuple[str, int, int]]:  # noqa: ARG002
        """The usual numbers."""
        return [(number(usual), usual, 0) for usual in self.usual]


@frozen
class OneOf(Kind[str]):
    """One word of a list. Where `optional`, the empty word stands for none."""

    words: tuple[str, ...]
    synonyms: tuple[tuple[str, str], ...] = ()
    optional: bool = False

    def starts(self, scanner: Scanner) -> bool:
        """One of the words."""
        return any(map(scanner.sees, (*self.words, *dict(self.synonyms))))

    def read(self, scanner: Scanner, expected: str) -> str:
        """Take the word, and give it back in its proper spelling."""
        word = scanner.take_any((*self.words, *dict(self.synonyms)))
        if word is None:
            refusal = scanner.missing(f"{expected}. Use {listed(self.words, 'ou')}")
            raise scanner.refuse(refusal.message + did_you_mean(scanner.peek().value, self.words))
        return dict(self.synonyms).get(word, word)

    def write(self, value: str) -> str:
        """The word."""
        return value

    def controls(self, label: str, value: str, change: Callable[[str], str]) -> list[Control]:
        """One button a word."""
        options = tuple(
            Option(word, change("" if self.optional and word == value else word), word == value)
            for word in self.words
        )
        return [Options(label, options)]


@frozen
class Flag(Kind[bool]):
    """A keyword with no value after it."""

    caption: str

    def read(self, scanner: Scanner, expected: str) -> bool:  # noqa: ARG002
        """The keyword was there."""
        return True

    def write(self, value: bool) -> str:  # noqa: ARG002
        """Nothing follows the keyword."""
        return ""

    def controls(self, label: str, value: bool, change: Callable[[bool], str]) -> list[Control]:
        """One button that turns it on and off."""
        return [Options(label, (Option(self.caption, change(not value), value),))]
