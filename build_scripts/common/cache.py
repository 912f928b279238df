"""Keeps the output of slow build steps in folders named after their inputs."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

MAX_UNUSED_SECONDS = 7 * 24 * 60 * 60


def digest(contents: Mapping[str, bytes]) -> str:
    """A short name that changes whenever any of the names or contents does."""
    hasher = hashlib.sha256()
    for name, content in sorted(contents.items()):
        hasher.update(f"{name}\0{len(content)}\0".encode())
        hasher.update(content)
    return hasher.hexdigest()[:16]


def read_tree(folder: Path, pattern: str = "*") -> dict[str, bytes]:
    """The matching files at any depth, by their path inside the folder."""
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.rglob(pattern))
        if file.is_file()
    }


@dataclass(frozen=True)
class Cache:
    """A folder of entries, locked for one build. `open_cache` gives one."""

    folder: Path

    def entry(self, step: str, inputs: Mapping[str, bytes], fill: Callable[[Path], None]) -> Path:
        """The folder that `fill` wrote for these inputs, calling it only the first time.

        An entry appears whole or not at all, and never changes afterwards, so one build can go on
        reading it while another adds entries.
        """
        entry = self.folder / f"{step}-{digest(inputs)}"
        if not entry.is_dir():
            draft = self.folder / f"{step}.draft"
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            fill(draft)
            draft.rename(entry)
        os.utime(entry)
        return entry


def open_asset_cache(root: Path) -> AbstractContextManager[Cache]:
    """The cache of the assets that are built in `root`."""
    return open_cache(root / ".cache" / "assets")


@contextmanager
def open_cache(folder: Path) -> Iterator[Cache]:
    """Lock a cache, waiting for any other build that has it, and drop old entries afterwards."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        yield Cache(folder)
        for entry in folder.iterdir():
            if entry.is_dir() and time.time() - entry.stat().st_mtime > MAX_UNUSED_SECONDS:
                shutil.rmtree(entry)
