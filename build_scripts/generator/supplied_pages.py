"""Adds the pages that a site needs and that its `docs` lacks, so that any folder can be a site."""

from collections.abc import Collection

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from ..common.folders import PROJECT_FOLDER
from ..pages.index.situations import SITUATIONS_SUFFIX
from ..pages.read.missing_games import unlink
from ..pages.read.tool_pages import tool_pages
from ..pages.shared.settings import PageSettings

_GUIDES = (
    *("guias/jogadores.md", "guias/mestres.md", "guias/autores.md", "guias/marcas.md"),
    *("rolagens.md", "leituras.md", "creditos.md"),
)
# Their examples would come before the site's own pages in a player's search.
_FOR_AUTHORS = ("guias/autores.md", "guias/marcas.md")
# partials/site-contents.html lists the pages under it.
_HOME = "---\nhide: [toc, footer]\nsite_contents: true\n---\n\n`mesa: continuar`\n\n# {name}\n"


def supply_pages(
    files: Files,
    config: MkDocsConfig,
    settings: PageSettings,
    offered: Collection[str],
    left_out: Collection[str],
) -> None:
    """Add the tools' pages to any site, the guides to one that lists its games, and a home page to
    one that is not strict. The site's own files come first, and `exclude_docs` keeps any out.
    """
    taken = {file.dest_uri.casefold() for file in files}

    def is_wanted(path: str) -> bool:
        address = File(path, None, config.site_dir, use_directory_urls=True).dest_uri
        is_excluded = config.exclude_docs and config.exclude_docs.match_file(path)
        return address not in taken and path not in left_out and not is_excluded

    pages = {path: page.markdown() for path, page in tool_pages(offered).items() if is_wanted(path)}
    if not settings.strict and is_wanted("index.md"):
        pages["index.md"] = _HOME.format(name=config.site_name)
    if settings.games is not None:
        pages |= _guides([path for path in _GUIDES if is_wanted(path)], pages)
    for path, text in pages.items():
        files.append(File.generated(config, path, content=text))


def _guides(paths: Collection[str], other_pages: Collection[str]) -> dict[str, str]:
    """The package's guides, with their files for the search. In a fork, they may be gone too.

    A guide links only to what comes with it, since the author's page may have other headings.
    """
    docs = PROJECT_FOLDER / "docs"
    found = [path for path in paths if (docs / path).is_file()]

    def is_missing(target: str) -> bool:
        is_page = target.endswith(".md") and "://" not in target
        return is_page and target not in found and target not in other_pages

    guides = {path: unlink((docs / path).read_text("utf-8"), path, is_missing) for path in found}
    for path in found:
        situations = path.removesuffix(".md") + SITUATIONS_SUFFIX
        if path in _FOR_AUTHORS:
            guides[path] = guides[path].replace("---\n", "---\nsearch: {exclude: true}\n", 1)
        elif (docs / situations).is_file():
            guides[situations] = (docs / situations).read_text("utf-8")
    return guides
