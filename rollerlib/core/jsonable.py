"""Turns the engine's frozen values into what JSON can hold."""

from collections.abc import Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from typing import Any

# A field whose metadata has this key is spelled in JSON as the key's value.
SAVED_AS = "saved_as"
# A field whose metadata has this key is never written to JSON, nor read from it.
NOT_SAVED = "not_saved"


def jsonable(value: object) -> Any:
    """Convert a value for JSON: at any depth, dataclasses become objects and tuples lists."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [jsonable(item) for item in value]
    if is_dataclass(value):
        kind: Any = type(value)
        return {saved: jsonable(getattr(value, name)) for name, saved in _names(kind)}
    if isinstance(value, Mapping):
        return {key: jsonable(item) for key, item in value.items()}
    raise TypeError(type(value).__name__)


def jsonable_without_defaults(value: Any) -> Any:
    """Convert a value as `jsonable` does, but leave out each field that is at its default."""
    if isinstance(value, tuple):
        return [jsonable_without_defaults(item) for item in value]
    if not is_dataclass(value):
        return jsonable(value)
    return {
        saved_name(field): jsonable_without_defaults(getattr(value, field.name))
        for field in saved_fields(type(value))
        if getattr(value, field.name) != default_of(field)
    }


def saved_fields(kind: Any) -> list[Field[Any]]:
    """The fields of a dataclass that go into JSON."""
    return [field for field in fields(kind) if NOT_SAVED not in field.metadata]


def saved_name(field: Field[Any]) -> str:
    """A field's name in JSON. A released format fixes that name, while the code's may change."""
    name: str = field.metadata.get(SAVED_AS, field.name)
    return name


def default_of(field: Field[Any]) -> Any:
    """A field's default value, or `MISSING` if the field is required."""
    if field.default_factory is MISSING:
        return field.default
    return field.default_factory()


@cache
def _names(kind: Any) -> tuple[tuple[str, str], ...]:
    """Each field of a dataclass, as (name in the code, name in JSON)."""
    return tuple((field.name, saved_name(field)) for field in saved_fields(kind))
