"""What a build says while it works."""

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

# MkDocs prints what is logged under its name, and honours --quiet for it.
log = logging.getLogger("mkdocs.rollerlib")

_collectors: list[list[str]] = []


def show_progress() -> None:
    """Print only our progress, on standard output, so that standard error starts with a mistake."""
    generator = logging.getLogger("mkdocs")
    generator.handlers, generator.propagate = [logging.NullHandler()], False
    progress = logging.StreamHandler(sys.stdout)
    progress.setFormatter(logging.Formatter("%(message)s…"))
    log.handlers = [progress]
    log.setLevel(logging.INFO)


def show_notices(notices: Iterable[str]) -> None:
    """Print what the author should know of a build that succeeds."""
    for notice in notices:
        sys.stdout.write(f"Aviso: {notice}\n")
        for collected in _collectors:
            collected.append(notice)


@contextmanager
def collecting_notices() -> Iterator[list[str]]:
    """Give a list that gains each notice shown, for a command that repeats them elsewhere."""
    _collectors.append([])
    try:
        yield _collectors[-1]
    finally:
        _collectors.pop()
