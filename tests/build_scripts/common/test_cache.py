import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from build_scripts.common.cache import digest, open_asset_cache


def write_note(folder: Path) -> None:
    (folder / "note").write_text("whole")


def test_a_digest_tells_names_from_contents_and_ignores_order() -> None:
    assert digest({"a": b"bc"}) != digest({"ab": b"c"})
    assert digest({"a": b"1", "b": b"2"}) == digest({"b": b"2", "a": b"1"})


def test_concurrent_builds_fill_an_entry_once(tmp_path: Path) -> None:
    filled: list[Path] = []

    def fill(folder: Path) -> None:
        filled.append(folder)
        write_note(folder)

    def build(_: int) -> str:
        with open_asset_cache(tmp_path) as cache:
            return (cache.entry("step", {"in": b"1"}, fill) / "note").read_text()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(build, range(4))) == ["whole"] * 4
    assert len(filled) == 1


def test_an_interrupted_step_leaves_nothing_behind(tmp_path: Path) -> None:
    def interrupted(folder: Path) -> None:
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), open_asset_cache(tmp_path) as cache:
        cache.entry("step", {}, interrupted)
    with open_asset_cache(tmp_path) as cache:
        assert [file.name for file in cache.entry("step", {}, write_note).iterdir()] == ["note"]


def test_only_entries_long_unused_are_removed(tmp_path: Path) -> None:
    with open_asset_cache(tmp_path) as cache:
        used, unused, recent = (cache.entry(step, {}, write_note) for step in "abc")
    for entry in (used, unused):
        os.utime(entry, (0, 0))
    with open_asset_cache(tmp_path) as cache:
        cache.entry("a", {}, write_note)
    assert [entry.exists() for entry in (used, unused, recent)] == [True, False, True]
