"""The MkDocs hook: with `serving`, all that knows which site generator is in use."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parent.parent

# MkDocs loads a hook by its path, outside any package.
sys.path.append(str(ROOT))

from build_scripts import offline  # noqa: E402
from build_scripts.assets import FOLDER, build_assets  # noqa: E402
from build_scripts.errors import BuildError  # noqa: E402
from build_scripts.pages.book import compile_book  # noqa: E402
from build_scripts.serving import CompiledTemplates, RenderedPages  # noqa: E402

# These reach the site bundled.
_SOURCES = ("js/", "css/")

# MkDocs loads a hook once, and keeps it from one rebuild to the next.
_command = {"serving": False}
_templates = CompiledTemplates()
_pages = RenderedPages()


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except BuildError as error:
        # MkDocs would put words of its own before the file and line.
        sys.stderr.write(f"{error}\n")
        raise Abort("Corrija o que está acima e tente de novo.") from None


def on_startup(command: str, **_: object) -> None:
    _command["serving"] = command == "serve"


def on_serve(server: LiveReloadServer, **_: object) -> None:
    server.watch(str(ROOT / "overrides"))


def on_files(files: Files, config: MkDocsConfig) -> Files:
    pages = {file.src_uri: file for file in files.documentation_pages()}
    with _reporting():
        sources = {path: file.content_bytes for path, file in pages.items()}
        book = compile_book(sources, os.path.relpath(config.docs_dir), files.src_uris.keys())
        assets = build_assets(ROOT)
        keeper = None if _command["serving"] else offline.bundle_page_script(ROOT)

    for file in list(files):
        if file.src_dir == config.theme.custom_dir and file.src_uri.startswith(_SOURCES):
            files.remove(file)
    for path, markdown in book.pages.items():
        pages[path].content_string = markdown
    for path, content in book.files.items():
        files.append(File.generated(config, path, content=content))
    for path, source in assets.files.items():
        files.append(File.generated(config, path, abs_src_path=str(source)))
    if keeper:
        config.extra["offline_script"] = path = f"{FOLDER}/{keeper.name}"
        files.append(File.generated(config, path, abs_src_path=str(keeper)))
    files.append(
        File.generated(
            config,
            offline.MANIFEST,
            content=offline.manifest(config.site_name, config.site_description),
        )
    )
    config.extra["assets"] = assets
    return files


def on_pre_page(page: Page, **_: object) -> None:
    if _command["serving"]:
        _pages.reuse_for(page)


def on_env(env: Environment, **_: object) -> None:
    if _command["serving"]:
        env.bytecode_cache = _templates


@event_priority(-100)
def on_post_build(config: MkDocsConfig) -> None:
    write = offline.write_retiring_worker if _command["serving"] else offline.write_service_worker
    with _reporting():
        write(ROOT, Path(config.site_dir))
