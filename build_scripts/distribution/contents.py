"""Which of the repository's files are installed. The wheel's build runs this file on its own."""

from collections.abc import Iterable
from pathlib import Path

BUNDLE = "_bundled"
"""The folder of the installed package that stands for the repository's top level."""

_BUNDLED = (
    *("build_scripts", "docs", "overrides", "mkdocs.yml", "package.json", "package-lock.json"),
    # For `rollerlib new`: the workflow, its pins, and the rest of a copy that pip can install.
    *(".github/workflows/pages.yml", "constraints.txt", "pyproject.toml", "LICENSE"),
)


def bundled_files(home: Path) -> dict[str, Path]:
    """Each file by its path under `home`, which is a checkout or an installed bundle."""
    files = files_in(home, _BUNDLED)
    return {path: file for path, file in files.items() if not path.startswith("docs/dev/")}


def files_in(home: Path, names: Iterable[str]) -> dict[str, Path]:
    """The named files and those in the named folders, less bytecode and hidden files."""
    return {
        file.relative_to(home).as_posix(): file
        for name in names
        for file in (home / name, *sorted((home / name).rglob("[!.]*")))
        if file.is_file() and "__pycache__" not in file.relative_to(home).parts
    }
