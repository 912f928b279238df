"""The catalog that the build would make of our own pages, for tests that have no built site."""

from build_scripts.pages.index.site_catalog import site_catalog, site_catalog_json
from build_scripts.pages.read.front_matter import read_front_matter
from build_scripts.pages.read.offered_games import GAME_IDS
from build_scripts.pages.read.scan import scan
from build_scripts.pages.shared.mistakes import Mistakes
from tests.support.checkout import ROOT


def catalog_of(texts):
    """The text of `catalog.json` for some pages, by their paths."""
    mistakes = Mistakes("docs")
    front_matter = {path: read_front_matter(text, path, mistakes) for path, text in texts.items()}
    pages = [scan(text, path) for path, text in texts.items()]
    return site_catalog_json(site_catalog(pages, front_matter, GAME_IDS))


OUR_CATALOG = catalog_of(
    {
        file.relative_to(ROOT / "docs").as_posix(): file.read_text("utf-8")
        for file in (ROOT / "docs").rglob("*.md")
        if file.parent.name != "dev"
    }
)
