"""Reads JSON values into frozen dataclasses, checking them against their annotations."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from rollerlib.core.frozen import frozen
from rollerlib.core.jsonable import default_of, saved_name
from rollerlib.core.refusal import Refused
from rollerlib.core.words import listed, thousands

T = TypeVar("T")
Reader = Callable[[Any], Any]


@frozen
class Between:
    """An annotation that bounds a number, or the length of a text or a list."""

    low: int
    high: int


MAX_ID = 10**15

Id = Annotated[int, Between(0, MAX_ID)]
Name = Annotated[str, Between(0, 100)]
Line = Annotated[str, Between(0, 500)]
Notes = Annotated[str, Between(0, 20_000)]

_ANY_NUMBER = Between(-(10**15), 10**15)
_ANY_LENGTH = Between(0, 100_000)


class Damaged(Exception):
    """A value does not match its type.

    `path` locates the value, as in ".heroes[0].name", and `problem` ends a sentence about it.
    """

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = ""

    def inside(self, segment: str) -> "Damaged":
        """Put the enclosing field or index in front of the path, and return this error."""
        self.path = f"{segment}{self.path}"
        return self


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
        return _list(reader(args[0]), bounds or _ANY_LENGTH)
    if origin is Mapping:
        return _mapping(reader(args[0]), reader(args[1]))
    if NoneType in args:
        inner = reader(args[0])
        return lambda value: None if value is None else inner(value)
    if isinstance(kind, type) and is_dataclass(kind):
        return _record(kind)
    return _scalar(kind, bounds)


def _scalar(kind: Any, bounds: Between | None) -> Reader:
    if kind is bool:
        return _checked(lambda value: type(value) is bool, "true ou false")
    if kind is int:
        span = bounds or _ANY_NUMBER
        limits = f" de {thousands(span.low)} a {thousands(span.high)}" if bounds else ""
        return _checked(
            lambda value: type(value) is int and span.low <= value <= span.high,
            f"um número inteiro{limits}",
        )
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


def _read_at(segment: str | int, read: Reader, value: Any) -> Any:
    """Read the value of one field or index, which an error then names in its path."""
    try:
        return read(value)
    except Damaged as error:
        if isinstance(segment, int):
            raise error.inside(f"[{segment}]") from None
        raise error.inside(f".{segment[:40]}") from None


def _list(read_item: Reader, bounds: Between) -> Reader:
    def read(value: Any) -> tuple[Any, ...]:
        if type(value) is not list or not bounds.low <= len(value) <= bounds.high:
            raise Damaged(f"deveria ser uma lista de {bounds.low} a {thousands(bounds.high)} itens")
        return tuple(_read_at(index, read_item, each) for index, each in enumerate(value))

    return read


def _mapping(read_key: Reader, read_item: Reader) -> Reader:
    def read(value: Any) -> dict[str, Any]:
        if type(value) is not dict:
            raise Damaged("deveria ser um objeto")
        return {
            _read_at(name, read_key, name): _read_at(name, read_item, value[name])
            for name in sorted(value)
        }

    return read


def read_fields(
    readers: Mapping[str, Reader], required: frozenset[str], value: Any
) -> dict[str, Any]:
    """Read a JSON object, each field with its own reader."""
    if type(value) is not dict:
        raise Damaged("deveria ser um objeto")
    if unknown := value.keys() - readers.keys():
        raise Damaged(f"tem o campo desconhecido “{min(unknown)[:40]}”")
    if absent := required - value.keys():
        raise Damaged(f"não tem o campo “{min(absent)}”")
    return {name: _read_at(name, readers[name], each) for name, each in value.items()}


def _record(kind: Any) -> Reader:
    """The reader of a dataclass, which also reports a refusal from its `__post_init__`."""
    hints = get_type_hints(kind, include_extras=True)
    saved = {saved_name(each): each for each in fields(kind)}
    readers = {name: reader(hints[each.name]) for name, each in saved.items()}
    required = frozenset(name for name, each in saved.items() if default_of(each) is MISSING)

    def read(value: Any) -> Any:
        try:
            given = read_fields(readers, required, value)
            return kind(**{saved[name].name: each for name, each in given.items()})
        except Refused as refusal:
            raise Damaged(f"quebra uma regra: {refusal.message.rstrip('.')}") from None

    return read
