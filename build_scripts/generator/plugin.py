"""The MkDocs plugin, which a site names as `rollerlib`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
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

from ..assets.build import FOLDER, build_assets
from ..common.errors import BuildError, disk_errors
from ..common.folders import INSTALLED, workshop
from ..common.site_paths import name_problems
from ..offline import service_worker as offline
from ..pages.book import Book, compile_book
from .defaults import OVERRIDES, apply_defaults, shown
from .menu.order import fit_nav
from .menu.titles import fold_if_large, retitle
from .rebuild_cache import CompiledTemplates, RenderedPages
from .site_files import SiteFiles

# These reach the site bundled.
_SOURCES = ("js/", "css/")
_OWN_FILES = ("rules.json", "404.html", "sitemap.xml", offline.WORKER, offline.MANIFEST, FOLDER)


class Stopped(Abort):
    """MkDocs would put words of its own before the file and line."""

    def show(self, *_: Any, **__: Any) -> None:
        sys.stderr.write(f"{self.message}\n")


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        with disk_errors():
            yield
    except BuildError as error:
        raise Stopped(str(error)) from None


class Plugin(BasePlugin[LegacyConfig]):
    """MkDocs keeps a plugin that has `on_startup` from one rebuild to the next."""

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
        with _reporting():
            apply_defaults(config)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        files = SiteFiles((file for file in files if not _is_source(file)), config)
        with _reporting():
            book = _compile(files, config)
            root = workshop()
            assets = build_assets(root)
            keeper = None if self._serving else offline.bundle_page_script(root)

        for path, markdown in book.pages.items():
            files.src_uris[path].content_string = markdown
        manifest = offline.manifest(config.site_name, config.site_description)
        for path, content in {**book.files, offline.MANIFEST: manifest}.items():
            files.append(File.generated(config, path, content=content))
        for path, source in assets.files.items():
            files.append(File.generated(config, path, abs_src_path=str(source)))
        if keeper:
            config.extra["offline_script"] = path = f"{FOLDER}/{keeper.name}"
            files.append(File.generated(config, path, abs_src_path=str(keeper)))
        config.extra["assets"] = assets
        hidden = [path for path in book.pages if files.src_uris[path].inclusion.is_not_in_nav()]
        config.nav = fit_nav(config.nav or (), book.pages, hidden)
        return files

    def on_nav(self, nav: Navigation, /, **_: object) -> None:
        self._menu = nav

    def on_pre_page(self, page: Page, /, **_: object) -> None:
        if self._serving:
            self._pages.reuse_for(page)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, **_: object) -> None:
        retitle(self._menu.items)
        fold_if_large(self._menu, config)
        if self._serving:
            env.bytecode_cache = self._templates

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write = offline.write_retiring_worker if self._serving else offline.write_service_worker
        with _reporting():
            write(workshop(), Path(config.site_dir))


def _is_source(file: File) -> bool:
    return file.src_dir == OVERRIDES and file.src_uri.startswith(_SOURCES)


def _compile(files: SiteFiles, config: MkDocsConfig) -> Book:
    """Raises one `BuildError` for the names and the pages, with each file named as it was saved."""
    folder = shown(config.docs_dir)
    saved = [
        (path, file)
        for path, file in files.saved
        if file.src_dir == config.docs_dir and file.inclusion.is_included()
    ]
    problems = name_problems([(path, file.dest_uri) for path, file in saved], _OWN_FILES, folder)
    if not any(file.dest_uri == "index.html" for _, file in saved):
        problems.append(f"{folder}/index.md:1: Falta este arquivo, que é a página inicial do site.")
    sources = {file.src_uri: file.content_bytes for file in files.documentation_pages()}
    paths = {file.src_uri for file in files if file.inclusion.is_included()}
    try:
        book = compile_book(sources, folder, paths)
    except BuildError as error:
        problems.append(str(error))
        for path, file in saved:
            problems[-1] = problems[-1].replace(f"{folder}/{file.src_uri}:", f"{folder}/{path}:")
    if problems:
        raise BuildError("\n".join(problems))
    return book
