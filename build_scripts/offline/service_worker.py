"""Writes the service worker, and bundles the page's script that registers it."""

from pathlib import Path

from ..common.cache import open_asset_cache
from ..node_tools.esbuild import bundle
from .file_list import WORKER, release_line


def write_service_worker(root: Path, site: Path) -> None:
    """Write the worker, as a build's last step: it refuses any file that changes afterwards."""
    (site / WORKER).write_bytes(release_line(site) + _bundle_worker(root, "sw"))


def write_retiring_worker(root: Path, site: Path) -> None:
    """Write a worker that only removes the one before it, for a site that is being edited."""
    (site / WORKER).write_bytes(_bundle_worker(root, "retire"))


def _bundle_worker(root: Path, name: str) -> bytes:
    entry = f"overrides/js/offline/worker/{name}.js"
    with open_asset_cache(root) as cache:
        (file,) = bundle(root, cache, [entry], names="[name]", constants={}, module=False).values()
        return file.read_bytes()


def bundle_registration_script(root: Path) -> Path:
    """The script that registers the worker. Its name changes with its contents."""
    entry = "overrides/js/offline/offline.js"
    with open_asset_cache(root) as cache:
        (file,) = bundle(root, cache, [entry], names="[name]-[hash]", constants={}).values()
        return file
