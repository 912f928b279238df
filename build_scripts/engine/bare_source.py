"""Takes from rollerlib's source what only its readers need: a fifth of the bytecode."""

import ast
from collections.abc import Iterator
from itertools import accumulate

# A dataclass with no docstring at all makes itself one, which is slow.
_NO_DOCSTRING = b'"-"'

_Edit = tuple[int, int, bytes]


def without_docs_or_hints(source: bytes) -> bytes:
    """The source less its docstrings and its plain functions' annotations, on the same lines.

    Classes and decorated functions keep their annotations, since fields and commands read theirs.
    """
    line_starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]

    def span(node: ast.expr) -> tuple[int, int]:
        assert node.end_lineno is not None
        assert node.end_col_offset is not None
        return (
            line_starts[node.lineno] + node.col_offset,
            line_starts[node.end_lineno] + node.end_col_offset,
        )

    def edits(node: ast.AST) -> Iterator[_Edit]:
        if docstring := _docstring(node):
            yield *span(docstring), _NO_DOCSTRING
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            for sign, hint in _hints(node):
                start, end = span(hint)
                # A hint in brackets of its own stays.
                if source.endswith(sign, 0, start):
                    yield start - len(sign), end, b""

    found = [edit for node in ast.walk(ast.parse(source)) for edit in edits(node)]
    for start, end, text in sorted(found, reverse=True):
        # A docstring ends its line. A hint is in the middle of one, which has to go on.
        line_break = b"\n" if text else b"\\\n"
        source = source[:start] + text + line_break * source.count(b"\n", start, end) + source[end:]
    return source


def _docstring(node: ast.AST) -> ast.expr | None:
    if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
        match node.body:
            case [ast.Expr(value=ast.Constant(value=str()) as docstring), *_]:
                return docstring
    return None


def _hints(function: ast.FunctionDef) -> Iterator[tuple[bytes, ast.expr]]:
    """Each annotation, with the text that comes before it."""
    for node in ast.walk(function.args):
        if isinstance(node, ast.arg) and node.annotation:
            yield b": ", node.annotation
    if function.returns:
        yield b" -> ", function.returns
