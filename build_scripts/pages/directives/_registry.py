"""Finds the directives that the files of this folder declare."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from rollerlib.authoring import fold

from ..shared.directive import Directive


@cache
def all_directives() -> Mapping[str, Directive]:
    """Every directive, by its name without accents, which is how a `Span` holds it."""
    directives: dict[str, Directive] = {}
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if module.ispkg or module.name.startswith("_"):
            continue
        for directive in import_module(f".{module.name}", __package__).DIRECTIVES:
            name = fold(directive.name)
            if name in directives:
                raise ValueError(f"{module.name}.py declares a second directive named {name}.")
            directives[name] = directive
    return directives
