"""The list of files that the service worker keeps on the device, which is its first line."""

import hashlib
import json
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from unicodedata import normalize

from ..common.cache import digest
from .large_media import on_demand

WORKER = "sw.js"
_RELEASE_PREFIX = "const RELEASE="

# No page asks for these. Material copies its own search's files, though the site does not use it.
_NOT_KEPT = (
    *(WORKER, ".*", "*/.*", "CNAME", "assets/*.map", "sitemap.xml.gz"),
    *("assets/javascripts/lunr/*", "assets/javascripts/workers/*"),
    # These only spare a first visit the wait for the engine.
    "assets/rv/replies/large/*",
)


def kept_files(site: Path) -> dict[str, Path]:
    """The files of the offline copy, by address. A page's address is that of its folder."""
    paths = (file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    return {_address(path): site / path for path in sorted(paths) if _is_kept(path)}


def file_sizes(site: Path) -> dict[str, int]:
    return {path: file.stat().st_size for path, file in kept_files(site).items()}


def release_line(site: Path) -> bytes:
    """The line of JavaScript that names this release and gives the hash of each kept file."""
    contents = {path: file.read_bytes() for path, file in kept_files(site).items()}
    hashes = {path: hashlib.sha256(body).hexdigest()[:16] for path, body in contents.items()}
    fields = {"name": digest(contents), "files": hashes, "onDemand": on_demand(file_sizes(site))}
    release = json.dumps(fields, separators=(",", ":"))
    return f"{_RELEASE_PREFIX}{release};\n".encode()


def released_files(site: Path, paths: Iterable[str]) -> set[str]:
    """Which of the paths a build wrote, going by the list in its service worker."""
    try:
        listing = (site / WORKER).read_bytes().partition(b";\n")[0]
        listed = json.loads(listing.removeprefix(_RELEASE_PREFIX.encode()))["files"]
    except (OSError, ValueError, LookupError, TypeError):
        return set()
    return {
        path for path in paths if _address(normalize("NFC", path)) in listed or not _is_kept(path)
    }


def _address(path: str) -> str:
    return path.removesuffix("index.html") if Path(path).name == "index.html" else path


def _is_kept(path: str) -> bool:
    return not any(fnmatch(path, pattern) for pattern in _NOT_KEPT)
