"""Chooses which of the author's files go into the site, and compiles its pages."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from ..assets.build import ASSETS_FOLDER
from ..common.errors import BuildError
from ..common.site_paths import name_mistakes
from ..offline.file_list import WORKER
from ..offline.manifest import MANIFEST
from ..pages.book import Book, compile_book
from ..pages.index.situations import SITUATIONS_SUFFIX
from ..pages.read.drafts import saved_as_draft
from ..pages.read.front_matter import FRONT_MATTER
from ..pages.shared.settings import PageSettings
from .locations import display_path
from .site_files import SiteFiles

_RESERVED_PATHS = ("rules.json", "404.html", "sitemap.xml", WORKER, MANIFEST, ASSETS_FOLDER)
_NO_HOME = "Falta este arquivo, que é a página inicial do site."
_MAY_NAME_AN_IMAGE = (".css", ".html", ".js")


def page_sources(files: Files) -> dict[str, bytes]:
    return {file.src_uri: file.content_bytes for file in files.documentation_pages()}


def withhold_drafts(files: SiteFiles, settings: PageSettings) -> dict[str, bytes]:
    """Take the drafts out of `files`, and give them. Jekyll's templates go too, unless strict."""
    drafts = {path: saved for path, saved in page_sources(files).items() if saved_as_draft(saved)}
    templates = [] if settings.strict else [file.src_uri for file in files if _is_template(file)]
    for path in (*drafts, *templates):
        _remove(files, path)
    files.saved = [(path, file) for path, file in files.saved if file.src_uri in files.src_uris]
    return drafts


def compile_pages(
    files: SiteFiles,
    drafts: Mapping[str, bytes],
    config: MkDocsConfig,
    left_out: Collection[str],
    settings: PageSettings,
) -> Book:
    """Put the compiled pages in `files`, and take out of it what is not to be published.

    One `BuildError` lists every mistake, with files named as on disk.
    """
    folder = display_path(config.docs_dir)
    saved = {
        path: file
        for path, file in files.saved
        if file.src_dir == config.docs_dir and file.inclusion.is_included()
    }
    clashes = name_mistakes(
        [(path, file.dest_uri) for path, file in saved.items()], _RESERVED_PATHS, folder
    )
    mistakes, notices = list(clashes.values()), []
    if not settings.strict:
        _leave_out(clashes, saved, files)
        mistakes, notices = [], [f"{clash} Ele ficou fora do site." for clash in mistakes]
    if not any(file.dest_uri == "index.html" for file in files if file.inclusion.is_included()):
        mistakes.append(f"{folder}/index.md:1: {_NO_HOME}")

    sources = page_sources(files)
    # The build may have supplied a page in a draft's place. The draft's images stay private.
    sources |= {f"{path}.md" if path in sources else path: text for path, text in drafts.items()}
    paths = {file.src_uri for file in files if file.inclusion.is_included()}
    situations = {path: files.src_uris[path].content_bytes for path in _situation_paths(files)}
    try:
        book = compile_book(sources, folder, paths, situations, left_out, settings)
    except BuildError as error:
        listed = str(error)
        for path, file in saved.items():
            listed = listed.replace(f"{folder}/{file.src_uri}:", f"{folder}/{path}:")
        mistakes.append(listed)
    if mistakes:
        raise BuildError("\n".join(mistakes))

    unused = _not_named_elsewhere(book.private_files, saved.values(), config)
    for path in {*situations, *unused, *(sources.keys() - book.pages.keys())}:
        _remove(files, path)
    for path, markdown in book.pages.items():
        # MkDocs would take a first line such as "Alcance: 9 metros" for a setting, and hide it.
        opening = "" if FRONT_MATTER.match(markdown) else "\n"
        files.src_uris[path].content_string = opening + markdown
    return replace(book, notices=[*notices, *book.notices])


def _situation_paths(files: Files) -> list[str]:
    """The files that go into the search's index, and are not published themselves."""
    return [path for path in files.src_uris if path.endswith(SITUATIONS_SUFFIX)]


def _leave_out(clashing: Collection[str], saved: Mapping[str, File], files: Files) -> None:
    for path in clashing:
        _remove(files, saved[path].src_uri)
    # Two saved files may have had one name in the site, and the first of them stays.
    for path, file in saved.items():
        if path not in clashing and file.src_uri not in files.src_uris:
            files.append(file)


def _remove(files: Files, path: str) -> None:
    if path in files.src_uris:
        files.remove(files.src_uris[path])


def _is_template(file: File) -> bool:
    return file.src_uri.endswith((".html", ".xml")) and file.content_bytes.startswith(b"---")


def _not_named_elsewhere(
    paths: Collection[str], saved: Collection[File], config: MkDocsConfig
) -> list[str]:
    """Those of the files that neither the settings, the theme nor a style sheet may use."""
    if not paths:
        return []
    users = [Path(config.config_file_path)]
    users += [Path(file.abs_src_path or "") for file in saved]
    if config.theme.custom_dir:
        users += Path(config.theme.custom_dir).rglob("*.*")
    texts = [users[0], *(file for file in users if file.suffix in _MAY_NAME_AN_IMAGE)]
    words = "\n".join(file.read_text("utf-8", errors="replace") for file in texts)
    names = {path: re.escape(path.rpartition("/")[2]) for path in paths}
    return [path for path, name in names.items() if not re.search(rf"(?<![\w-]){name}", words)]
