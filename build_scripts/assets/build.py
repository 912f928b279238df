"""Builds the site's scripts, styles and engine, and lists the files that result."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rollerlib import authoring

from ..common.cache import Cache, digest, open_asset_cache, read_tree
from ..engine.pack import pack_engine
from ..node_tools.esbuild import bundle
from ..node_tools.node import ensure_packages
from .notices import write_notices

ASSETS_FOLDER = "assets/rv"
_TRANSPORT = "overrides/js/live/transport/transport.js"


@dataclass(frozen=True)
class Assets:
    files: dict[str, Path]
    """Each path in the site, and the file on disk that goes there."""
    script: str
    """The site path of the page's script, an ES module."""
    imports: list[str]
    """The site paths of the modules that the script imports."""
    worker: str
    """The site path of the engine's worker."""
    style: str
    """The site path of the style sheet."""


def build_assets(
    root: Path,
    *,
    has_live_table: bool = True,
    offered: Sequence[authoring.protocol.GameSummary] = authoring.GAME_SUMMARIES,
) -> Assets:
    """Build what has changed in the checkout at `root`. Raises `BuildError`.

    The `offered` games go into the scripts. The engine is the same for every site, and learns them
    from the site's catalog.
    """
    root = root.resolve()
    with open_asset_cache(root) as cache:
        ensure_packages(root)
        engine = pack_engine(root, cache)
        games = {"GAME_SUMMARIES": offered}
        qr, finder, map_script, map_style = (
            bundle(root, cache, [f"overrides/js/{name}"], names="[name]-[hash]", constants=games)
            for name in ("share/qr.js", "search/finder.js", "map/map.js", "map/map.css")
        )
        transport = {}
        if has_live_table:
            transport = bundle(root, cache, [_TRANSPORT], names="[name]-[hash]", constants={})
        style = bundle(root, cache, ["overrides/css/main.css"], names="[name]-[hash]", constants={})
        scripts = _bundle_page_scripts(
            root,
            cache,
            {
                **games,
                "LAYOUT": authoring.views_layout(),
                "ENGINE_WORKER": engine.worker,
                "HAS_LIVE_TABLE": has_live_table,
                "TRANSPORT_SCRIPT": next(iter(transport), ""),
                "QR_SCRIPT": next(iter(qr)),
                "FINDER_SCRIPT": next(iter(finder)),
                "MAP_SCRIPT": next(iter(map_script)),
                "MAP_STYLE": next(iter(map_style)),
            },
        )
        notices = write_notices(root, cache)
    files = {
        **style,
        **scripts,
        **transport,
        **qr,
        **finder,
        **map_script,
        **map_style,
        **engine.files,
        notices.name: notices,
    }
    (script,) = (name for name in scripts if name.startswith("main-"))
    (style_sheet,) = (name for name in style if name.endswith(".css"))
    return Assets(
        files={f"{ASSETS_FOLDER}/{name}": file for name, file in files.items()},
        script=f"{ASSETS_FOLDER}/{script}",
        imports=[f"{ASSETS_FOLDER}/{name}" for name in scripts if name.startswith("shared-")],
        worker=f"{ASSETS_FOLDER}/{engine.worker}",
        style=f"{ASSETS_FOLDER}/{style_sheet}",
    )


def _bundle_page_scripts(
    root: Path, cache: Cache, constants: Mapping[str, object]
) -> dict[str, Path]:
    """The page's script, the live table's, and the modules that they share.

    The page has to know the name of the live table's script, so both are named after their sources.
    """
    version = digest(
        {
            **read_tree(root / "overrides/js"),
            ":constants": json.dumps(constants).encode(),
            ":packages": (root / "package-lock.json").read_bytes(),
        }
    )
    return bundle(
        root,
        cache,
        ["overrides/js/main.js", "overrides/js/live/live.js"],
        names=f"[name]-{version}",
        constants={**constants, "LIVE_SCRIPT": f"live-{version}.js"},
        splitting=True,
    )
