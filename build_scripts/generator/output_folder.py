"""Puts a finished site in its folder, which may hold nothing but an earlier site."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..common.errors import BuildError
from ..common.site_paths import is_windows_file
from ..offline.file_list import WORKER, released_files

_MAX_NAMES_SHOWN = 3


def replaceable_files(folder: Path) -> list[Path]:
    """List the earlier site's files, refusing a folder that has any others.

    Hidden files and a host's CNAME are left where they are.
    """
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise BuildError(f"{folder} é um arquivo. Escolha uma pasta para o site, com --site-dir.")
    paths = [file.relative_to(folder).as_posix() for file in _visible_files(folder)]
    paths = [path for path in paths if path != "CNAME" and not is_windows_file(path)]
    ours = released_files(folder, paths)
    if others := [path for path in paths if path not in ours]:
        names = ", ".join(others[:_MAX_NAMES_SHOWN])
        if len(others) > _MAX_NAMES_SHOWN:
            names += "…"
        raise BuildError(
            f"A pasta {folder} tem arquivos que não são do site ({names}), e nada nela foi mudado. "
            "Tire-os de lá, ou escolha outra pasta com --site-dir."
        )
    return [folder / path for path in paths]


def publish(site: Path, folder: Path) -> None:
    """Replace the earlier site.

    The service worker lists a site's files, so it is deleted last and copied first. If this is cut
    short, the next build still knows which files are ours.
    """
    for file in sorted(replaceable_files(folder), key=lambda file: file == folder / WORKER):
        file.unlink()
        for parent in file.relative_to(folder).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    files = (file for file in site.rglob("*") if file.is_file())
    for file in sorted(files, key=lambda file: file != site / WORKER):
        target = folder / file.relative_to(site)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def _visible_files(folder: Path) -> Iterator[Path]:
    """The files at any depth that are not hidden. A link counts as a file, and is not followed."""
    for entry in sorted(folder.glob("[!.]*")):
        if entry.is_dir() and not entry.is_symlink():
            yield from _visible_files(entry)
        else:
            yield entry
