"""Authors' mistakes, gathered so that one build reports them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...common.errors import BuildError
from ..read.scan import Found, Page


class Mistake(Exception):
    """One directive is wrong. The message is Portuguese and says what to write instead."""


def require_alone(found: Found) -> None:
    """For a directive that draws a block."""
    if not found.alone:
        raise Mistake("Deixe isto sozinho num parágrafo, com uma linha em branco de cada lado.")


class Problems:
    """`folder` is the docs folder as the author would type it."""

    def __init__(self, folder: str = "docs") -> None:
        self._folder = folder
        self._found: list[tuple[str, int, str]] = []

    def add(self, path: str, line: int, message: str) -> None:
        self._found.append((path, line, message))

    @contextmanager
    def at(self, page: Page, found: Found) -> Iterator[None]:
        """Record a `Mistake` with its file and line, and go on."""
        try:
            yield
        except Mistake as mistake:
            self.add(page.path, found.line, f"`{found.written}`: {mistake}")

    def raise_any(self) -> None:
        if self._found:
            lines = (
                f"{self._folder}/{path}:{line}: {what}" for path, line, what in sorted(self._found)
            )
            raise BuildError("\n".join(lines))
