"""Authors' mistakes, gathered so that one build reports them all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rollerlib.authoring import Refused

from ...common.errors import BuildError
from .page import RULE_LINK, Page, Span

# A code span such as `mesa: redonda` may be in notes whose author never heard of directives.
_EVERYDAY_NAMES = {
    *(RULE_LINK, "abrir", "apelidos", "emblema", "exemplo", "faces", "ficha", "grafico"),
    *("imprimir", "leitura", "livro", "luta", "mesa", "regra", "resultado", "tabela", "termo"),
}


class Mistake(Exception):
    """Something in a page is wrong. The message is Portuguese and says what to write instead."""


class Mistakes:
    """The mistakes found so far. `folder` is the docs folder as the author would type it."""

    def __init__(self, folder: str = "docs", *, strict: bool = True) -> None:
        self.strict = strict
        self._folder = folder
        self._found: list[tuple[str, int, str]] = []
        self._notices: list[tuple[str, int, str]] = []
        self._ignored_lines: set[tuple[str, int]] = set()

    def add(self, path: str, line: int, message: str) -> None:
        if (path, line) not in self._ignored_lines:
            self._found.append((path, line, message))

    def add_if_strict(self, path: str, line: int, message: str) -> None:
        """Record what ordinary notes may hold, such as a broken link: a mistake, or a notice."""
        if self.strict:
            self.add(path, line, message)
        else:
            self.notice(path, line, message)

    def notice(self, path: str, line: int, message: str) -> None:
        """Record something that the author should know, and that does not stop the build."""
        self._notices.append((path, line, message))

    @property
    def notices(self) -> list[str]:
        return self._with_places(self._notices)

    def ignore_lines(self, path: str, lines: Iterable[int]) -> None:
        """Record no further mistake on these lines."""
        self._ignored_lines.update((path, line) for line in lines)

    @contextmanager
    def at(self, page: Page, span: Span) -> Iterator[None]:
        """Record a `Mistake`, or a refusal by the engine, with its file and line, and go on."""
        try:
            yield
        except (Mistake, Refused) as mistake:
            add = self.add_if_strict if span.name in _EVERYDAY_NAMES else self.add
            add(page.path, span.line, f"`{span.written}`: {mistake}")

    def raise_any(self) -> None:
        if self._found:
            raise BuildError("\n".join(self._with_places(self._found)))

    def _with_places(self, found: Iterable[tuple[str, int, str]]) -> list[str]:
        return [f"{self._folder}/{path}:{line}: {message}" for path, line, message in sorted(found)]
