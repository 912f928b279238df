"""Reads from Python source which modules it may import."""

import ast
from collections.abc import Iterator

_IMPORTING_CALLS = {"__import__", "import_module"}
_NEVER_TRUE = {"__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING", "False"}


def module_name(path: str) -> str:
    """The module at a path: `a/b.py` and `a/b/__init__.py` are both `a.b`."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def live_nodes(node: ast.AST, skip: frozenset[str] = frozenset()) -> Iterator[ast.AST]:
    """Every node that can run in an imported module, outside the functions named in `skip`."""
    pending = [node]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.If) and _never_true(node.test):
            pending.extend(node.orelse)
        elif not (isinstance(node, ast.FunctionDef) and node.name in skip):
            yield node
            pending.extend(ast.iter_child_nodes(node))


def is_importing_call(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name in _IMPORTING_CALLS
    return False


def imported_by(node: ast.AST, path: str) -> list[str]:
    """The absolute names that one node of the file at `path` imports.

    `from a import b` gives both `a` and `a.b`, since only running it tells whether `b` is a module.
    """
    match node:
        case ast.Import(names=names):
            return [alias.name for alias in names]
        case ast.ImportFrom(module=module, names=names, level=level):
            parents = path.split("/")[:-level] if level else []
            base = ".".join([*parents, module] if module else parents)
            return [base, *(f"{base}.{alias.name}" for alias in names)]
        case ast.Call(args=[ast.Constant(value=str(name)), *_]) if is_importing_call(node):
            return [name]
    return []


def _never_true(test: ast.expr) -> bool:
    is_simple = isinstance(test, ast.Compare | ast.Name | ast.Attribute | ast.Constant)
    return is_simple and ast.unparse(test) in _NEVER_TRUE
