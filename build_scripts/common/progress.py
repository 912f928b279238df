"""What a build says while it works."""

import logging
import sys
from collections.abc import Iterable

# MkDocs prints what is logged under its name, and honours --quiet for it.
log = logging.getLogger("mkdocs.rollerlib")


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
    sys.stdout.writelines(f"Aviso: {notice}\n" for notice in notices)
