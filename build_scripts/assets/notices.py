"""Gathers the licences of the third-party code that the site distributes."""

from importlib import metadata
from pathlib import Path

from ..common.cache import Cache
from ..node_tools.node import package_folder, read_json

_FILE_NAME = "third-party-notices.txt"

# Pyodide's npm package carries no licence text, neither its own nor Python's.
_LICENSES_FOLDER = Path(__file__).with_name("licenses")
_NOT_SHIPPED = {"esbuild"}


def write_notices(root: Path, cache: Cache) -> Path:
    sections = {
        "Third-party notices": _LICENSES_FOLDER / "summary.txt",
        "Pyodide": _LICENSES_FOLDER / "pyodide.txt",
        "Python": _LICENSES_FOLDER / "python.txt",
        **_npm_licences(root),
        **_theme_licences(),
    }
    text = b"\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n".encode() + file.read_bytes()
        for title, file in sections.items()
    )

    def fill(folder: Path) -> None:
        (folder / _FILE_NAME).write_bytes(text)

    return cache.entry("notices", {_FILE_NAME: text}, fill) / _FILE_NAME


def _npm_licences(root: Path) -> dict[str, Path]:
    shipped = read_json(root / "package.json")["dependencies"].keys() - _NOT_SHIPPED
    return {
        f"{name} ({file.name})": file
        for name in sorted(shipped)
        for file in sorted(package_folder(root, name).glob("LICEN[CS]E*"))
    }


def _theme_licences() -> dict[str, Path]:
    theme = metadata.distribution("mkdocs-material")
    # Reading the record as text is much faster than `theme.files`, with its thousands of icons.
    paths = (line.partition(",")[0] for line in (theme.read_text("RECORD") or "").splitlines())
    return {
        f"Material for MkDocs ({path})": Path(str(theme.locate_file(path)))
        for path in paths
        if "/LICENSE" in path
    }
