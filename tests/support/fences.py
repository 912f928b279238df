"""The fenced examples in a page of documentation."""

import re
import shlex
from pathlib import Path


def fences(page: Path, language: str) -> list[tuple[str, str]]:
    """Each block in that language: its title, if it has one, and its text."""
    pattern = rf'^(`{{3,}}){language}(?: title="(.*?)")?\n(.*?)^\1$'
    found = re.findall(pattern, page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    return [(title, text) for _, title, text in found]


def commands(page: Path) -> list[tuple[list[str], str]]:
    """The arguments of each `$ rollerlib` line, and the output shown under it."""
    runs = (
        run.partition("\n")
        for _, text in fences(page, "console")
        for run in re.split(r"^\$ rollerlib ", text, flags=re.MULTILINE)[1:]
    )
    return [(shlex.split(command), output) for command, _, output in runs]
