"""The MkDocs plugin, which a site names as `rollerlib`."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from rollerlib.authoring import game_summaries

from ..assets.build import ASSETS_FOLDER, build_assets
from ..common.errors import BuildError, disk_errors
from ..common.folders import INSTALLED, work_folder
from ..common.progress import show_notices
from ..common.site_paths import is_windows_file
from ..offline.file_list import file_sizes
from ..offline.large_media import on_demand_notices
from ..offline.manifest import MANIFEST, manifest_json
from ..offline.service_worker import (
    bundle_registration_script,
    write_retiring_worker,
    write_service_worker,
)
from ..pages.index.reply_tables import first_reply_tables
from ..pages.read.offered_games import offered_games
from ..pages.read.tool_pages import LIVE_PAGE
from ..pages.shared.drawings import emblem
from .author_files import compile_pages, page_sources, withhold_drafts
from .defaults import OVERRIDES, apply_defaults, default_menu, drop_our_description
from .indentation import drop_indentation
from .locations import display_path
from .menu.contents import reading_order
from .menu.folding import fold_if_large
from .menu.order import fit_menu
from .menu.titles import retitle
from .page_meta import usable_meta
from .rebuild_cache import CompiledTemplates, RenderedPages
from .relays import RELAYS_FILE, site_relays
from .settings import page_settings
from .site_files import SiteFiles
from .supplied_pages import supply_pages

# esbuild bundles these folders of the theme, so MkDocs must not copy them.
_BUNDLED_FOLDERS = ("js/", "css/")


class Stopped(Abort):
    """A failure shown as it is. MkDocs would put words of its own before the file and line."""

    def show(self, *_: Any, **__: Any) -> None:
        sys.stderr.write(f"{self.message}\n")


@contextmanager
def _stopping_on_errors() -> Iterator[None]:
    try:
        with disk_errors():
            yield
    except BuildError as error:
        raise Stopped(str(error)) from None


class Plugin(BasePlugin[LegacyConfig]):
    """The steps that MkDocs calls. Having `on_startup` makes it keep this across rebuilds."""

    def __init__(self) -> None:
        self._serving = False
        self._templates = CompiledTemplates()
        self._pages = RenderedPages()
        self._menu = Navigation([], [])

    def on_startup(self, *, command: str, **_: object) -> None:
        self._serving = command == "serve"

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> None:
        if not INSTALLED:
            server.watch(OVERRIDES)

    # Other plugins should see the finished settings.
    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        with _stopping_on_errors():
            apply_defaults(config)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        with _stopping_on_errors():
            relays = site_relays(config)
            left_out = () if relays else (LIVE_PAGE,)
            kept = (
                file for file in files if not (_is_unpublished(file) or file.src_uri in left_out)
            )
            files = SiteFiles(kept, config)
            settings = page_settings(config)
            drafts = withhold_drafts(files, settings)
            games = offered_games(page_sources(files), settings.games)
            drop_our_description(config, games)
            supply_pages(files, config, settings, games, left_out)
            book = compile_pages(files, drafts, config, left_out, replace(settings, games=games))
            without_rulebook = [game for game in games if f"{game}/index.md" not in book.pages]
            offered = game_summaries(games, without_rulebook)
            root = work_folder()
            assets = build_assets(root, has_live_table=bool(relays), offered=offered)
            registration = None if self._serving else bundle_registration_script(root)

        show_notices(book.notices)
        manifest = manifest_json(config.site_name, config.site_description)
        generated = {**book.files, MANIFEST: manifest, RELAYS_FILE: json.dumps(relays)}
        for path, content in generated.items():
            files.append(File.generated(config, path, content=content))
        for path, source in assets.files.items():
            files.append(File.generated(config, path, abs_src_path=str(source)))
        if registration:
            config.extra["offline_script"] = path = f"{ASSETS_FOLDER}/{registration.name}"
            files.append(File.generated(config, path, abs_src_path=str(registration)))
        config.extra["assets"] = assets
        config.extra["games"] = {game["id"]: game for game in offered if game["id"] in games}
        hidden = [path for path in book.pages if files.src_uris[path].inclusion.is_not_in_nav()]
        chapters = [] if config.nav or settings.strict else reading_order(book.pages)
        config.nav = fit_menu(config.nav or default_menu(games), book.pages, hidden, chapters)
        return files

    def on_nav(self, nav: Navigation, /, **_: object) -> None:
        self._menu = nav

    def on_pre_page(self, page: Page, /, **_: object) -> None:
        if self._serving:
            self._pages.reuse_for(page)

    def on_page_markdown(
        self, _: str, /, *, page: Page, config: MkDocsConfig, **__: object
    ) -> None:
        page.meta = usable_meta(dict(page.meta), config)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, **_: object) -> None:
        retitle(self._menu.items)
        fold_if_large(self._menu, config)
        drop_indentation(env)
        env.globals["emblem"] = emblem
        env.globals["first_reply_tables"] = first_reply_tables
        if self._serving:
            env.bytecode_cache = self._templates

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write = write_retiring_worker if self._serving else write_service_worker
        with _stopping_on_errors():
            write(work_folder(), Path(config.site_dir))
            sizes = file_sizes(Path(config.site_dir))
        show_notices(on_demand_notices(sizes, display_path(config.docs_dir)))


def _is_unpublished(file: File) -> bool:
    is_bundled = file.src_dir == OVERRIDES and file.src_uri.startswith(_BUNDLED_FOLDERS)
    return is_bundled or is_windows_file(file.src_uri)
