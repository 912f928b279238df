"""A game's roll is a sentence: `game: word`, then clauses in any order.

One list of clauses gives the parser, the text written back, the names of missing values and the
form, so the four cannot drift apart.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Self, TypeVar

from rollerlib.core.form import Control, Form, Option, Options, Stepper
from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Kind, Number
from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.roll import Roll
from rollerlib.core.scanner import Scanner
from rollerlib.core.words import listed

R = TypeVar("R")

_MAX_EXAMPLES = 8


@frozen
class Clause:
    """One value of a sentence: the field that holds it, and the keyword before it, if any.

    Messages call the value by its `name`, and its control shows the `label`. A clause with no label
    has no control, and an `extra` one starts folded away. A `priced` value is one that the player
    chooses or pays for, and not a fact of the scene, so its buttons show the odds that they would
    give.
    """

    field: str
    word: str
    kind: Kind[Any]
    name: str
    example: str
    label: str = ""
    required: bool = False
    extra: bool = False
    priced: bool = False

    @property
    def expected(self) -> str:
        """The clause's name with an example, for a message that asks for the value."""
        return f"{self.name} (ex.: “{self.example}”)"


@frozen(kw_only=True)
class Sentence(Roll[R]):
    """A roll made of clauses.

    A field that was neither `written` in the text nor `supplied` by a sheet keeps its default.
    For a required field, that default is only the form's suggestion.
    """

    GAME: ClassVar[str]
    WORD: ClassVar[str]
    CLAUSES: ClassVar[tuple[Clause, ...]]

    written: frozenset[str] = frozenset()
    supplied: frozenset[str] = frozenset()

    @classmethod
    def read(cls, scanner: Scanner) -> Self:
        """Read the clauses that follow the roll's word."""
        values: dict[str, Any] = {}
        while not scanner.done:
            first = scanner.peek()
            if clause := cls._take_negated_clause(scanner):
                value = getattr(cls, clause.field)
            else:
                clause = cls._take_clause(scanner)
                value = clause.kind.read(scanner, clause.expected)
            if clause.field in values:
                message = f"A rolagem já tem {clause.name}. Escreva cada valor uma vez só."
                raise scanner.refuse(message, first)
            values[clause.field] = value
            scanner.take(",")
        return cls(comment=scanner.comment, written=frozenset(values), **values)

    @classmethod
    def _take_negated_clause(cls, scanner: Scanner) -> Clause | None:
        """Take a clause such as `sem atordoado`, which overrules what a sheet would supply."""
        if not scanner.sees("sem"):
            return None
        optional = (clause for clause in cls.CLAUSES if clause.word and not clause.required)
        return next((clause for clause in optional if scanner.take(f"sem {clause.word}")), None)

    @classmethod
    def _take_clause(cls, scanner: Scanner) -> Clause:
        """Find the clause that comes next, and move past its keyword if it has one."""
        keywords = {clause.word: clause for clause in cls.CLAUSES if clause.word}
        if keywords and (word := scanner.take_any(keywords)):
            return keywords[word]
        for clause in cls.CLAUSES:
            if not clause.word and clause.kind.starts(scanner):
                return clause
        typed = scanner.typed(scanner.peek())
        if cls.CLAUSES:
            examples = listed((f"“{each.example}”" for each in cls.CLAUSES[:_MAX_EXAMPLES]), "ou")
            hint = did_you_mean(typed, keywords) or f" Aqui cabe, por exemplo, {examples}."
        else:
            hint = " Apague daqui em diante."
        raise scanner.refuse(f"Não entendi “{typed}” em “{cls.GAME}: {cls.WORD}”.{hint}")

    @classmethod
    def clamped(cls, field: str, value: int) -> int:
        """The nearest value that a numeric clause can be written with."""
        kind = next(clause.kind for clause in cls.CLAUSES if clause.field == field)
        assert isinstance(kind, Number)
        return max(kind.low, min(kind.high, value))

    def requires(self, clause: Clause) -> bool:
        """Whether the roll cannot go on without the clause."""
        return clause.required

    def shows(self, clause: Clause) -> bool:
        """Whether the form has a control for the clause."""
        return bool(clause.label)

    def folds(self, clause: Clause, control: Control) -> bool:
        """Whether a control starts folded away. What a sheet supplies is seldom changed."""
        return control.extra or clause.extra or clause.field in self.supplied

    def preview(self) -> str:
        """The arithmetic that is settled before any die, in one line."""
        return ""

    def knows(self, field: str) -> bool:
        """Whether the field was written or supplied."""
        return field in self.written or field in self.supplied

    def writing(self, **values: Any) -> Self:
        """A copy of the roll with these values written in its text."""
        return replace(self, written=self.written.union(values), **values)

    def suggesting(self, **values: Any) -> Self:
        """A copy of the roll with other suggestions for the values that it lacks."""
        return replace(
            self, **{name: value for name, value in values.items() if not self.knows(name)}
        )

    def supplying(self, **values: Any) -> Self:
        """A copy of the roll with values from a sheet, wherever its text gives none."""
        unwritten = {name: value for name, value in values.items() if name not in self.written}
        return replace(self, supplied=self.supplied.union(values), **unwritten)

    def without(self, *fields: str) -> Self:
        """A copy of the roll with these fields left out of its text."""
        return replace(self, written=self.written.difference(fields))

    def accepted(self) -> Self:
        return self.writing(
            **{clause.field: self._value(clause) for clause in self._missing_clauses()}
        )

    def missing(self) -> tuple[str, ...]:
        """The required values that are neither written nor supplied."""
        return tuple(clause.expected for clause in self._missing_clauses())

    def text(self) -> str:
        """The roll as written, tidied up. Values from a sheet stay out, so they can change."""
        return self.commented(self._spell(self.written, self.supplied))

    def text_with(self, **values: Any) -> str:
        """The text that `writing` these values would give, without copying the roll."""
        return self.commented(self._spell(self.written.union(values), self.supplied, **values))

    def reading(self) -> str:
        """The roll with the sheet's values written in."""
        return self._spell(self.written | self.supplied, frozenset())

    def form(self) -> Form:
        """The roll's form, which asks for one missing value and has controls for the others."""
        asked = self._clause_to_ask()
        shown = [clause for clause in self.CLAUSES if clause is not asked and self.shows(clause)]
        controls = _grouped(control for clause in shown for control in self._controls(clause))
        priced = frozenset(clause.field for clause in self.CLAUSES if clause.priced)
        chosen = {clause.field for clause in self.CLAUSES if clause.priced and clause.label}
        baseline = self.commented(self._spell(self.written - chosen, self.supplied))
        form = Form(self.text(), self.title(), controls, priced=priced, baseline=baseline)
        try:
            self.check()
        except Refused as refusal:
            return replace(form, refusal=refusal.message)
        if asked is None:
            return replace(form, ready=self.accepted().text(), preview=self.preview())
        options = tuple(
            Option(
                label,
                self.writing(**{asked.field: value}).accepted().text(),
                sides=sides,
                clause=asked.field,
            )
            for label, value, sides in asked.kind.usual_values(self._value(asked))
        )
        return replace(form, ask=Options(asked.label, options), preview=self.preview())

    def asks_for_a_value(self) -> bool:
        return self._clause_to_ask() is not None

    def _clause_to_ask(self) -> Clause | None:
        """The first missing clause that has usual values to tap."""
        for clause in self._missing_clauses():
            if clause.kind.usual_values(self._value(clause)):
                return clause
        return None

    def _value(self, clause: Clause) -> Any:
        return getattr(self, clause.field)

    def _missing_clauses(self) -> list[Clause]:
        return [
            clause
            for clause in self.CLAUSES
            if not self.knows(clause.field) and self.requires(clause)
        ]

    def _spell(self, fields: frozenset[str], supplied: frozenset[str], **changes: Any) -> str:
        """Write the roll with only `fields`, and with `changes` in place of their values.

        An optional value at its default is left out, or written as "sem …" if it overrules a
        `supplied` one.
        """
        parts = [f"{self.GAME}: {self.WORD}"]
        for clause in self.CLAUSES:
            if clause.field not in fields:
                continue
            value = changes.get(clause.field, self._value(clause))
            if clause.required or value != getattr(type(self), clause.field):
                words = clause.kind.write(value)
                # With no comma, "FOR -1" would read as a penalty.
                if words.startswith("-") and not clause.word and len(parts) > 1:
                    parts[-1] += ","
                parts += filter(None, (clause.word, words))
            elif clause.field in supplied:
                parts += [f"sem {clause.word}"]
        return " ".join(parts)

    def _text_with(self, clause: Clause, value: object) -> str:
        """The roll's text with another value in one clause."""
        return self.text_with(**{clause.field: value})

    def _controls(self, clause: Clause) -> list[Control]:
        change = partial(self._text_with, clause)
        controls = clause.kind.controls(clause.label, self._value(clause), change)
        return [_marked(each, clause, extra=self.folds(clause, each)) for each in controls]


def _marked(control: Control, clause: Clause, *, extra: bool) -> Control:
    """Mark a control with the clause that it changes."""
    if isinstance(control, Stepper):
        return replace(control, extra=extra, clause=clause.field)
    options = tuple(
        Option(each.label, each.text, each.selected, each.sides, clause.field)
        for each in control.options
    )
    return Options(control.label, options, extra, control.one_of)


def _grouped(controls: Iterable[Control]) -> tuple[Control, ...]:
    """Put neighbouring buttons that share a label into one row."""
    rows: list[Control] = []
    for control in controls:
        last = rows[-1] if rows else None
        if (
            isinstance(last, Options)
            and isinstance(control, Options)
            and last.label == control.label
        ):
            rows[-1] = replace(last, options=last.options + control.options)
        else:
            rows.append(control)
    return tuple(rows)
