import ast
import inspect
from typing import Any

import pytest

from build_scripts.engine.bare_source import without_docs_or_hints
from build_scripts.engine.sources import engine_sources
from rollerlib import api  # noqa: F401 - registers every command
from rollerlib.campaign.commands import _BY_NAME

SOURCE = '''"""The módulo.

More.
"""
from functools import cache

class Dado:
    """A die."""
    sides: int = 6

def roll(ação: "Dado", *rest: int, times: int = 2) -> tuple[
    int, int
]:
    """Rolls.

    Twice."""
    return 1 // 0

@cache
def command(value: str) -> None: ...
'''


def test_what_the_engine_reads_stays_and_so_do_the_lines() -> None:
    bare = without_docs_or_hints(SOURCE.encode())
    module: dict[str, Any] = {}
    exec(bare, module)
    assert not [word for word in ("módulo", "A die", "Twice") if word.encode() in bare]
    assert str(inspect.signature(module["roll"])) == "(ação, *rest, times=2)"
    assert module["Dado"].__annotations__ == {"sides": int}
    assert module["command"].__annotations__ == {"value": str, "return": None}
    with pytest.raises(ZeroDivisionError) as failure:
        module["roll"](1)
    assert failure.traceback[-1].lineno == SOURCE.splitlines().index("    return 1 // 0")


def test_every_statement_of_the_engine_stays_on_its_line() -> None:
    def statements(source: bytes) -> list[tuple[type, int]]:
        nodes = ast.walk(ast.parse(source))
        return [(type(node), node.lineno) for node in nodes if isinstance(node, ast.stmt)]

    for path, source in engine_sources().items():
        assert statements(without_docs_or_hints(source)) == statements(source), path


def test_every_command_is_decorated_and_so_keeps_its_annotations() -> None:
    for name, command in _BY_NAME.items():
        assert inspect.getsource(command.run).lstrip().startswith("@"), name
