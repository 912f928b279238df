"""Picks the author's files that are too large for every player to download in advance."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from ..assets.build import ASSETS_FOLDER

_MB = 1_000_000
_MAX_FILE = 2 * _MB
_MAX_TOTAL = 20 * _MB
_MAX_NAMES_SHOWN = 5
# The site cannot work without these, whatever their size. A page's address has no suffix.
_ESSENTIAL_SUFFIXES = {"", ".html", ".css", ".js", ".json", ".webmanifest"}


def on_demand(sizes: Mapping[str, int]) -> list[str]:
    """The addresses that are stored only once somebody opens them, the largest first.

    The smallest files are kept in advance, for as long as they fit.
    """
    left_out, total = [], 0
    for path in sorted(filter(_is_media, sizes), key=lambda path: (sizes[path], path)):
        total += sizes[path]
        if sizes[path] > _MAX_FILE or total > _MAX_TOTAL:
            left_out.append(path)
    return left_out[::-1]


def on_demand_notices(sizes: Mapping[str, int], folder: str) -> list[str]:
    """What the author should know of those files, if there are any."""
    paths = on_demand(sizes)
    if not paths:
        return []
    names = ", ".join(paths[:_MAX_NAMES_SHOWN])
    if len(paths) > _MAX_NAMES_SHOWN:
        names += f" e mais {len(paths) - _MAX_NAMES_SHOWN}"
    megabytes = f"{sum(sizes[path] for path in paths) / _MB:.1f}".replace(".", ",")
    notice = (
        f"{folder}/{paths[0]}:1: {megabytes} MB ficam fora da cópia sem sinal, e só são baixados "
        f"por quem os abrir: {names}. Cabem nela arquivos de até {_MAX_FILE // _MB} MB, somando "
        f"até {_MAX_TOTAL // _MB} MB."
    )
    return [notice]


def _is_media(address: str) -> bool:
    if address.endswith("/") or address.startswith(f"{ASSETS_FOLDER}/"):
        return False
    return PurePosixPath(address).suffix.lower() not in _ESSENTIAL_SUFFIXES
