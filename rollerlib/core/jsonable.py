"""Turns the engine's frozen values into what JSON can hold."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any


def jsonable(value: object) -> Any:
    """Dataclasses become objects and tuples become lists, all the way down."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [jsonable(item) for item in value]
    if is_dataclass(value):
        kind: Any = type(value)
        return {name: jsonable(getattr(value, name)) for name in _names(kind)}
    if isinstance(value, Mapping):
        return {key: jsonable(item) for key, item in value.items()}
    raise TypeError(type(value).__name__)


@cache
def _names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))
