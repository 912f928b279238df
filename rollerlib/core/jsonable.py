"""Turns the engine's frozen values into what JSON can hold."""

from collections.abc import Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from typing import Any

# A field whose metadata has this key is spelled in JSON as the key's value.
SAVED_AS = "saved_as"
# A field whose metadata has this key is never written to JSON, nor read from it.
NOT_SAVED = "not_saved"

_SCALARS = frozenset({str, int, bool, type(None)})
_MAX_WRITTEN_IN_FULL = 60


def jsonable(value: object) -> Any:
    """Convert a value for JSON: at any depth, dataclasses become objects and tuples lists."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (tuple, list)):
        return [jsonable(item) for item in value]
    if isinstance(value, dict):
        return {key: jsonable(item) for key, item in value.items()}
    if is_dataclass(value):
        kind: Any = type(value)
        # Most fields are scalars, and a call for each would be most of the time of a save.
        return {
            saved: item if type(item := getattr(value, name)) in _SCALARS else jsonable(item)
            for name, saved, _ in _fields(kind)
        }
    if isinstance(value, Mapping):
        return jsonable(dict(value))
    raise TypeError(type(value).__name__)


def jsonable_without_defaults(value: Any) -> Any:
    """Convert a value as `jsonable` does, but leave out each field that is at its default."""
    if isinstance(value, tuple):
        return [jsonable_without_defaults(item) for item in value]
    if not is_dataclass(value):
        return jsonable(value)
    kind: Any = type(value)
    return {
        saved: item if type(item) in _SCALARS else jsonable_without_defaults(item)
        for name, saved, default in _fields(kind)
        if (item := getattr(value, name)) != default
    }


def jsonable_for_a_save(value: Any) -> Any:
    """Convert a value as `jsonable` does, but write the records of a long list without defaults.

    Every tap sends and stores the whole save, most of whose values would be such defaults.
    """
    if isinstance(value, tuple):
        is_long = len(value) > _MAX_WRITTEN_IN_FULL
        return jsonable_without_defaults(value) if is_long else jsonable(value)
    if not is_dataclass(value):
        return jsonable(value)
    kind: Any = type(value)
    return {saved: jsonable_for_a_save(getattr(value, name)) for name, saved, _ in _fields(kind)}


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
def _fields(kind: Any) -> tuple[tuple[str, str, Any], ...]:
    """Each field of a dataclass, as (name in the code, name in JSON, default)."""
    return tuple((each.name, saved_name(each), default_of(each)) for each in saved_fields(kind))
