"""A copy of the project on which docs/dev/new-game.md has been followed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.checkout import ROOT
from tests.support.fences import fences

GUIDE = ROOT / "docs/dev/new-game.md"

_FOLDERS = ("rollerlib", "build_scripts", "overrides", "docs", "tests")
_FILES = ("pyproject.toml", "mkdocs.yml", "package.json", "package-lock.json", "LICENSE")


def fork_with_farol(folder: Path) -> Path:
    """Copy the project, write each file that the guide shows, and apply its diffs."""
    for name in _FOLDERS:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in _FILES:
        shutil.copy(ROOT / name, folder / name)
    for path, text in fences(GUIDE, "python") + fences(GUIDE, "markdown"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")
    for path, diff in fences(GUIDE, "diff"):
        old, new = (re.sub(rf"(?m)^[{sign}].*\n|^.", "", diff) for sign in "+-")
        text = (folder / path).read_text("utf-8")
        assert old in text
        (folder / path).write_text(text.replace(old, new), "utf-8")
    return folder


def python_in(fork: Path, *arguments: str) -> str:
    """Run Python on the fork's code, and give what it printed. A failure shows all its output."""
    run = subprocess.run(
        [sys.executable, *arguments], cwd=fork, encoding="utf-8", capture_output=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout
