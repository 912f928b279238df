"""Translates a module's TypedDicts and type aliases into TypeScript declarations."""

import inspect
import json
import re
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_SCALARS = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
}
_UNIONS = (Union, UnionType)


def declarations(*modules: ModuleType) -> str:
    """Every TypedDict and alias that the modules define or import, in the modules' order."""
    named = {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if is_typeddict(value) or get_origin(value) is not None
    }
    source = "\n".join(map(inspect.getsource, modules))
    parts = []
    for name, value in named.items():
        if is_typeddict(value):
            parts.append(_doc_comment(inspect.getdoc(value) or "") + _interface(name, value, named))
        else:
            alias = f"export type {name} = {_spelt_out(value, named)};\n"
            parts.append(_doc_comment(_comment_above(name, source)) + alias)
    return "\n".join(parts)


def _interface(name: str, shape: Any, named: dict[str, Any]) -> str:
    """A TypedDict's declaration, with the fields that it inherits written out."""
    lines = [f"export interface {name} {{"]
    for field, hint in get_type_hints(shape).items():
        mark = "" if field in shape.__required_keys__ else "?"
        lines.append(f"  {field}{mark}: {_reference(hint, named)};")
    return "\n".join(lines) + "\n}\n"


def _reference(hint: Any, named: dict[str, Any]) -> str:
    """A type by its name if the module has one for it, and otherwise spelt out."""
    for name, value in named.items():
        if value == hint:
            return name
    return _spelt_out(hint, named)


def _spelt_out(hint: Any, named: dict[str, Any]) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in _SCALARS:
        return _SCALARS[hint]
    if origin is Literal:
        return " | ".join(json.dumps(value) for value in arguments)
    if origin in _UNIONS:
        return " | ".join(_reference(member, named) for member in arguments)
    if origin is list:
        item = _reference(arguments[0], named)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if origin is dict and arguments[0] is str:
        return f"Record<string, {_reference(arguments[1], named)}>"
    raise TypeError(f"The protocol uses {hint}, which has no translation into TypeScript.")


def _comment_above(name: str, source: str) -> str:
    """An alias cannot have a docstring, so the comment right above it stands for one."""
    found = re.search(rf"((?:^# .*\n)+){name} =", source, re.MULTILINE)
    if not found:
        return ""
    return "\n".join(line.removeprefix("# ") for line in found[1].splitlines())


def _doc_comment(text: str) -> str:
    lines = text.splitlines()
    if not lines:
        return ""
    if len(lines) == 1:
        return f"/** {text} */\n"
    body = "".join(f" * {line}".rstrip() + "\n" for line in lines)
    return f"/**\n{body} */\n"
