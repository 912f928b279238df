"""Where the theme and the rulebooks are, and where the build's tools may write."""

from pathlib import Path

from platformdirs import user_cache_path

from .cache import open_cache, read_tree

PROJECT_FOLDER = Path(__file__).resolve().parents[2]
"""The checkout, or the copy of it that the wheel carries."""

INSTALLED = __name__.startswith("rollerlib.")
"""Whether this code runs from an installed wheel, and not from a checkout."""


def work_folder() -> Path:
    """A folder with the theme's sources, where npm and the asset cache may write.

    An installation may be read-only, so it works on a copy in the user's cache, which all of that
    user's sites share.
    """
    if not INSTALLED:
        return PROJECT_FOLDER
    files = {
        f"overrides/{path}": body for path, body in read_tree(PROJECT_FOLDER / "overrides").items()
    }
    files |= {
        name: (PROJECT_FOLDER / name).read_bytes() for name in ("package.json", "package-lock.json")
    }

    def fill(folder: Path) -> None:
        for path, body in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(body)

    with open_cache(user_cache_path("rollerlib", appauthor=False)) as cache:
        return cache.entry("theme", files, fill)
