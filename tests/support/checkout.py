"""Small checkouts for tests of the build, sharing the real one's packages."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def make_checkout(folder: Path, *, script: str = "", style: str = "", cached: bool = True) -> Path:
    """The real engine under a page script and style sheet of the test's own.

    Unless `cached` is off, it shares the real cache too, so the engine is compiled only once.
    """
    shutil.copytree(ROOT / "overrides/js", folder / "overrides/js")
    (folder / "overrides/js/main.js").write_text(script, encoding="utf-8")
    (folder / "overrides/css").mkdir()
    (folder / "overrides/css/main.css").write_text(style, encoding="utf-8")
    for name in ("package.json", "package-lock.json"):
        shutil.copy(ROOT / name, folder)
    for name in ("node_modules", ".cache") if cached else ("node_modules",):
        (ROOT / name).mkdir(exist_ok=True)
        (folder / name).symlink_to(ROOT / name, target_is_directory=True)
    return folder
