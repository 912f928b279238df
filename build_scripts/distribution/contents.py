"""Which of the repository's files are installed. The wheel's build runs this file on its own."""

from collections.abc import Iterable
from pathlib import Path

BUNDLE = "_bundled"
"""The folder of the installed package that stands for the repository's top level."""

_BUNDLED_PATHS = (
    *("build_scripts", "docs", "overrides", "mkdocs.yml", "package.json", "package-lock.json"),
    # For `rollerlib new`: the workflow, its pins, and the rest of a copy that pip can install.
    *(".github/workflows/pages.yml", "constraints.txt", "pyproject.toml", "LICENSE"),
)


def bundled_files(project: Path) -> dict[str, Path]:
    """Each file by its path under `project`, which is a checkout or an installed bundle."""
    files = files_in(project, _BUNDLED_PATHS)
    return {path: file for path, file in files.items() if not path.startswith("docs/dev/")}


def files_in(project: Path, names: Iterable[str]) -> dict[str, Path]:
    """The named files and those in the named folders, less bytecode and hidden files."""
    return {
        file.relative_to(project).as_posix(): file
        for name in names
        for file in (project / name, *sorted((project / name).rglob("[!.]*")))
        if file.is_file() and "__pycache__" not in file.relative_to(project).parts
    }
