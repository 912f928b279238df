"""Reads JSON values into frozen dataclasses, checking them against their annotations."""

import marshal
from collections.abc import Callable, Mapping
from dataclasses import MISSING, is_dataclass
from functools import cache, lru_cache
from types import MappingProxyType, NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from rollerlib.core.frozen import frozen
from rollerlib.core.jsonable import default_of, saved_fields, saved_name
from rollerlib.core.refusal import Refused
from rollerlib.core.words import listed, one_line, thousands

T = TypeVar("T")
Reader = Callable[[Any], Any]


@frozen
class Between:
    """An annotation that bounds a number, or the length of a text or a list."""

    low: int
    high: int


class Labels:
    """What players call a saved dataclass and its fields, for the message about a damaged one.

    The dataclass keeps these in `LABELS`. A `noun` is shown with the `name` field, if there is one.
    """

    def __init__(self, noun: str = "", /, **of_fields: str) -> None:
        self.noun = noun
        self.of_fields = of_fields


MAX_ID = 10**15

Id = Annotated[int, Between(0, MAX_ID)]
Name = Annotated[str, Between(0, 100)]
Line = Annotated[str, Between(0, 500)]
MAX_NOTES_LENGTH = 20_000
Notes = Annotated[str, Between(0, MAX_NOTES_LENGTH)]

_ANY_NUMBER = Between(-(10**15), 10**15)
_ANY_LENGTH = Between(0, 100_000)
# This many records of each kind are remembered, which is all the clocks that a campaign can have.
_MAX_REMEMBERED = 1024
# Typing in long notes would otherwise fill the memory with versions of one sheet.
_MAX_REMEMBERED_BYTES = 4096
_NO_LABELS: Mapping[str, str] = MappingProxyType({})


class Damaged(Exception):
    """A value does not match its type.

    `path` locates the value, as in ".heroes[0].name", and `problem` ends a sentence about it. For a
    player, `places` hold the value, the outermost first, and `sentence` says what is wrong.
    """

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = ""
        self.places: list[str] = []
        self._field = ""

    def sentence(self) -> str:
        """What is wrong, with the field as a player knows it."""
        if not self._field:
            return f"Um trecho {self.problem}."
        if self.path.endswith("]"):
            return f"Um item do campo “{self._field}” {self.problem}."
        return f"O campo “{self._field}” {self.problem}."

    def in_field(self, name: str, label: str = "") -> None:
        """Record the field that encloses what this error has located so far."""
        self.path = f".{name[:40]}{self.path}"
        if self.places:
            return
        if not self._field:
            self._field = label or name[:40]
        elif label:
            self.places.append(label)

    def in_item(self, index: int) -> None:
        """Record the list item that encloses what this error has located so far."""
        self.path = f"[{index}]{self.path}"


class _TooHigh(Damaged):
    """A whole number is above the bound of its annotation."""


class _BrokenRule(Damaged):
    """A dataclass refused its values, in a sentence of its own."""

    def __init__(self, message: str) -> None:
        super().__init__(f"quebra uma regra: {message.rstrip('.')}")
        self._message = message

    def sentence(self) -> str:
        return self._message

    def in_field(self, name: str, label: str = "") -> None:
        # The sentence names no field, so a field's label becomes a place.
        self._field = name
        super().in_field(name, label)


def decode(kind: type[T], value: object) -> T:
    """Read a JSON value as a type, or raise `Damaged`.

    A field with a default may be left out. An unknown field is an error.
    """
    decoded: T = reader(kind)(value)
    return decoded


def reader(kind: Any) -> Reader:
    """The function that checks and converts JSON values of one type."""
    return _reader(kind, None)


@cache
def _reader(kind: Any, bounds: Between | None) -> Reader:
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _reader(args[0], args[1])
    if origin is Literal:
        options = listed((f"“{option}”" for option in args), "ou")
        return _checked(lambda value: type(value) is type(args[0]) and value in args, options)
    if origin is tuple:
        return _list(_item_reader(args[0]), bounds or _ANY_LENGTH)
    if origin is Mapping:
        return _mapping(reader(args[0]), reader(args[1]))
    if NoneType in args:
        inner = reader(args[0])
        return lambda value: None if value is None else inner(value)
    if isinstance(kind, type) and is_dataclass(kind):
        return _record(kind)
    return _scalar(kind, bounds)


@cache
def _item_reader(kind: Any) -> Reader:
    """The reader of a list's items, which gives a record that it has read lately with no more work.

    A tap changes few of a campaign's creatures and clocks, yet its save is read before and after.
    """
    read_record = reader(kind)
    if not is_dataclass(kind):
        return read_record

    @lru_cache(maxsize=_MAX_REMEMBERED)
    def read_packed(packed: bytes) -> Any:
        return read_record(marshal.loads(packed))

    def read(value: Any) -> Any:
        try:
            # Unlike `==`, these bytes tell 1 from true. Version 2 writes equal values alike.
            packed = marshal.dumps(value, 2)
        except ValueError:
            return read_record(value)
        if len(packed) > _MAX_REMEMBERED_BYTES:
            return read_record(value)
        return read_packed(packed)

    return read


def _scalar(kind: Any, bounds: Between | None) -> Reader:
    if kind is bool:
        return _checked(lambda value: type(value) is bool, "true ou false")
    if kind is int:
        return _whole_number(bounds or _ANY_NUMBER)
    if kind is str:
        max_length = (bounds or _ANY_LENGTH).high
        return _checked(
            lambda value: type(value) is str and len(value) <= max_length,
            f"um texto de até {thousands(max_length)} caracteres",
        )
    if kind == int | str:
        return lambda value: reader(str if type(value) is str else int)(value)
    raise TypeError(kind)


def _checked(is_valid: Callable[[Any], bool], expected: str) -> Reader:
    def read(value: Any) -> Any:
        if not is_valid(value):
            raise Damaged(f"deveria ser {expected}")
        return value

    return read


def _whole_number(span: Between) -> Reader:
    def read(value: Any) -> int:
        if type(value) is not int:
            raise Damaged("deveria ser um número inteiro")
        if value < span.low:
            raise Damaged(f"deveria ser no mínimo {thousands(span.low)}")
        if value > span.high:
            raise _TooHigh(f"deveria ser no máximo {thousands(span.high)}")
        return value

    return read


def _read_field(name: str, read: Reader, value: Any, label: str = "") -> Any:
    try:
        return read(value)
    except Damaged as error:
        error.in_field(name, label)
        raise


def _read_item(index: int, read: Reader, value: Any) -> Any:
    try:
        return read(value)
    except Damaged as error:
        error.in_item(index)
        raise


def _list(read_item: Reader, bounds: Between) -> Reader:
    def read(value: Any) -> tuple[Any, ...]:
        if type(value) is not list or not bounds.low <= len(value) <= bounds.high:
            raise Damaged(f"deveria ser uma lista de {bounds.low} a {thousands(bounds.high)} itens")
        return tuple(_read_item(index, read_item, each) for index, each in enumerate(value))

    return read


def _mapping(read_key: Reader, read_item: Reader) -> Reader:
    def read(value: Any) -> dict[str, Any]:
        if type(value) is not dict:
            raise Damaged("deveria ser um grupo de campos")
        return {
            _read_field(name, read_key, name): _read_field(name, read_item, value[name])
            for name in sorted(value)
        }

    return read


def read_fields(
    readers: Mapping[str, Reader],
    required: frozenset[str],
    value: Any,
    labels: Mapping[str, str] = _NO_LABELS,
) -> dict[str, Any]:
    """Read a JSON object, each field with its own reader."""
    if type(value) is not dict:
        raise Damaged("deveria ser um grupo de campos")
    if unknown := value.keys() - readers.keys():
        raise Damaged(f"tem o campo desconhecido “{min(unknown)[:40]}”")
    if absent := required - value.keys():
        raise Damaged(f"não tem o campo “{labels.get(min(absent), min(absent))}”")
    return {
        name: _read_field(name, readers[name], each, labels.get(name, ""))
        for name, each in value.items()
    }


def _record(kind: Any) -> Reader:
    """The reader of a dataclass, which also reports a refusal from its `__post_init__`."""
    hints = get_type_hints(kind, include_extras=True)
    saved = {saved_name(each): each for each in saved_fields(kind)}
    readers = {name: reader(hints[each.name]) for name, each in saved.items()}
    required = frozenset(name for name, each in saved.items() if default_of(each) is MISSING)
    labels: Labels = getattr(kind, "LABELS", Labels())
    saved_names = {each.name: name for name, each in saved.items()}
    field_labels = {saved_names[name]: label for name, label in labels.of_fields.items()}

    def build(value: Any, field_readers: Mapping[str, Reader]) -> Any:
        try:
            given = read_fields(field_readers, required, value, field_labels)
            return kind(**{saved[name].name: each for name, each in given.items()})
        except Refused as refusal:
            raise _BrokenRule(refusal.message) from None

    def with_real_limit(error: Damaged, value: Any) -> Damaged:
        """An annotation bounds a number for all values of a class, whose rule may allow less."""
        name = error.path.removeprefix(".")
        if isinstance(error, _TooHigh) and name in readers:
            try:
                build(value, {**readers, name: reader(int)})
            except Damaged as other:
                if isinstance(other, _BrokenRule):
                    return other
        return error

    def read(value: Any) -> Any:
        try:
            return build(value, readers)
        except Damaged as found:
            error = with_real_limit(found, value)
        if place := _place(labels.noun, value):
            error.places.insert(0, place)
        raise error

    return read


def _place(noun: str, value: Any) -> str:
    """How a player knows a saved thing, as in "relógio “Alarme”"."""
    name = value.get("name") if type(value) is dict else None
    if noun and type(name) is str and name.strip():
        return f"{noun} “{one_line(name[:100])}”"
    return noun
