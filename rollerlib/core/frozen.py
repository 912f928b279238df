"""`@frozen`: a frozen dataclass that is quick to define.

`@dataclass(frozen=True)` writes six methods as source and compiles them. Over the engine's hundred
classes, that would be most of its import on a phone. Here the methods are closures, and `dataclass`
only collects the fields, so that `replace` and `fields` work as usual.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, NoReturn, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...
@overload
def frozen(*, kw_only: bool) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, kw_only: bool = False) -> Any:
    """Make a class a frozen dataclass, as `@frozen` or as `@frozen(kw_only=True)`.

    A subclass that adds fields needs the decorator too. A decorated class cannot define its own
    comparisons or `__repr__`.
    """

    def define(cls: Any) -> Any:
        dataclass(cls, init=False, repr=False, eq=False, kw_only=kw_only)
        cls.__init__ = _init(cls)
        cls.__eq__, cls.__hash__ = _comparisons(cls)
        cls.__repr__ = _repr
        cls.__setattr__ = cls.__delattr__ = _refuse_change
        return cls

    return define if cls is None else define(cls)


def _init(cls: Any) -> Callable[..., None]:
    all_fields = fields(cls)
    positional = [each.name for each in all_fields if not each.kw_only]
    defaults = {each.name: each.default for each in all_fields}
    required = {each.name for each in all_fields if each.default is each.default_factory is MISSING}
    factories = [
        (each.name, each.default_factory)
        for each in all_fields
        if each.default_factory is not MISSING
    ]
    post_init = getattr(cls, "__post_init__", None)

    def init(self: Any, /, *args: Any, **values: Any) -> None:
        given = len(args) + len(values)
        if args:
            values.update(zip(positional, args, strict=False))
        state = defaults | values
        for name, factory in factories:
            if name not in values:
                state[name] = factory()
        # These catch a repeated or surplus argument, an unknown one, and a missing one.
        if len(values) != given or len(state) != len(all_fields) or not values.keys() >= required:
            raise TypeError(f"{cls.__name__}() takes {', '.join(defaults)}, each once")
        object.__setattr__(self, "__dict__", state)
        if post_init:
            post_init(self)

    return init


def _comparisons(cls: Any) -> tuple[Callable[[Any, Any], Any], Callable[[Any], int]]:
    names = [each.name for each in fields(cls) if each.compare]
    key = attrgetter(*names) if names else type

    def equal(self: Any, other: Any) -> Any:
        return key(self) == key(other) if type(self) is type(other) else NotImplemented

    return equal, lambda self: hash(key(self))


def _repr(self: Any) -> str:
    values = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__qualname__}({', '.join(values)})"


def _refuse_change(_self: object, name: str, *_value: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change field {name!r}")
