"""The app's manifest, its service worker, and the list of files that it keeps on the device."""

import hashlib
import json
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from unicodedata import normalize

from ..common.cache import digest, open_cache
from ..node_tools.esbuild import bundle

WORKER = "sw.js"
MANIFEST = "manifest.webmanifest"
_RELEASE = "const RELEASE="

# What no page asks for. Material copies its own search's files, though the site does not use it.
_NOT_KEPT = (
    *(WORKER, ".*", "*/.*", "CNAME", "assets/*.map", "sitemap.xml.gz"),
    *("assets/javascripts/lunr/*", "assets/javascripts/workers/*"),
)


def manifest(name: str, description: str | None) -> str:
    """It has no `id`, which would be relative to the origin and so the same for every fork."""
    icons = [("icon", 192, "any"), ("icon", 512, "any"), ("icon-maskable", 512, "maskable")]
    fields = {
        "name": name,
        "description": description or "",
        "lang": "pt-BR",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#fbf7ee",
        "theme_color": "#2b2024",
        "icons": [
            {
                "src": f"assets/images/{stem}-{side}.png",
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": purpose,
            }
            for stem, side, purpose in icons
        ],
    }
    return json.dumps(fields, ensure_ascii=False)


def kept_files(site: Path) -> dict[str, Path]:
    """The files of the offline copy, by their address under the root. A page's is its folder's."""
    paths = (file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    return {_address(path): site / path for path in sorted(paths) if _is_kept(path)}


def released_files(site: Path, paths: Iterable[str]) -> set[str]:
    """Which of the paths a build wrote, going by the list in its service worker."""
    try:
        listing = (site / WORKER).read_bytes().partition(b";\n")[0]
        listed = json.loads(listing.removeprefix(_RELEASE.encode()))["files"]
    except (OSError, ValueError, LookupError, TypeError):
        return set()
    return {
        path for path in paths if _address(normalize("NFC", path)) in listed or not _is_kept(path)
    }


def _address(path: str) -> str:
    return path.removesuffix("index.html") if Path(path).name == "index.html" else path


def _is_kept(path: str) -> bool:
    return not any(fnmatch(path, pattern) for pattern in _NOT_KEPT)


def write_service_worker(root: Path, site: Path) -> None:
    """Call it last: the worker refuses any file that has changed since."""
    contents = {path: file.read_bytes() for path, file in kept_files(site).items()}
    hashes = {path: hashlib.sha256(body).hexdigest()[:16] for path, body in contents.items()}
    release = json.dumps({"name": digest(contents), "files": hashes}, separators=(",", ":"))
    (site / WORKER).write_bytes(f"{_RELEASE}{release};\n".encode() + _worker(root, "sw"))


def write_retiring_worker(root: Path, site: Path) -> None:
    """For a site that is being edited: a worker that only removes the one before it."""
    (site / WORKER).write_bytes(_worker(root, "retire"))


def _worker(root: Path, name: str) -> bytes:
    entry = f"overrides/js/offline/worker/{name}.js"
    with open_cache(root) as cache:
        (file,) = bundle(root, cache, [entry], names="[name]", constants={}, module=False).values()
        return file.read_bytes()


def bundle_page_script(root: Path) -> Path:
    """The script that registers the worker. Its name changes with its contents."""
    entry = "overrides/js/offline/offline.js"
    with open_cache(root) as cache:
        (file,) = bundle(root, cache, [entry], names="[name]-[hash]", constants={}).values()
        return file
