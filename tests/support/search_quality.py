"""How often a search puts the right rule first.

    python -m tests.support.search_quality SITE FILE.tsv   # one set, against a built site
    python -m tests.support.search_quality                 # every set and baseline; builds twice

A result is right if it leads to the expected heading, in the expected game, or to a rule under it.
The game `guias` stands for the guides, and its questions are typed on the home page.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from html import unescape
from pathlib import Path
from re import findall, finditer, sub
from typing import NamedTuple
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from rollerlib.authoring import GAME_SUMMARIES
from tests.support.checkout import ROOT
from tests.support.chromium import find_chromium
from tests.support.pages_server import PREFIX, PagesServer

SETS = {path.stem: path for path in sorted((ROOT / "tests/data/search").glob("*.tsv"))}
_INDEX = "assets/rv/search.json"
# Material's own search, as it comes, over the same pages.
_STOCK = f"""
INHERIT: {ROOT}/mkdocs.yml
docs_dir: {ROOT}/docs
hooks: [{ROOT}/build_scripts/hook.py]
theme: {{name: material, custom_dir: empty}}
plugins: [search: {{lang: pt}}]
"""


class Query(NamedTuple):
    text: str
    game: str
    headings: str

    @property
    def typed(self) -> tuple[str, str]:
        """The text, and the game being read."""
        return self.text, "" if self.game == "guias" else self.game


class Answer(NamedTuple):
    urls: list[str]
    weak: bool


def queries(path: Path) -> list[Query]:
    with path.open(encoding="utf-8") as file:
        rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Query(*row) for row in rows if row][1:]


def ours(site: Path, asked: Sequence[tuple[str, str]]) -> list[list[str]]:
    """The addresses found for each query, typed while reading the game beside it."""
    return [answer.urls for answer in answers(site, asked)]


def answers(site: Path, asked: Sequence[tuple[str, str]]) -> list[Answer]:
    command = [
        "node",
        Path(__file__).with_name("rank.mjs"),
        site / _INDEX,
        json.dumps(GAME_SUMMARIES),
    ]
    output = subprocess.check_output(command, input=json.dumps(asked).encode())
    return [Answer(**answer) for answer in json.loads(output)]


def ranks(site: Path, asked: Sequence[Query], found: Sequence[list[str]]) -> list[int | None]:
    """The place of each query's first right result, from 1."""
    sections = _sections(site)
    places = []
    for query, urls in zip(asked, found, strict=True):
        right = set().union(*(sections[query.game, title] for title in query.headings.split("|")))
        places.append(next((at for at, url in enumerate(urls, 1) if url in right), None))
    return places


def share(places: Sequence[int | None], top: int) -> float:
    return sum(place is not None and place <= top for place in places) / len(places)


def _sections(site: Path) -> dict[tuple[str, str], set[str]]:
    """The addresses under each heading of each game, read from the built pages."""
    sections: dict[tuple[str, str], set[str]] = {}
    for file in (*site.glob("*/index.html"), *site.glob("*/*/index.html")):
        if file.parent.name in {"glossario", "resumo"}:
            continue
        page = file.parent.relative_to(site)
        html = file.read_text("utf-8").partition("<article")[2].partition("</article>")[0]
        headings = list(finditer(r"<h([1-6])[^>]*>(.*?)</h\1>", html))
        for at, heading in enumerate(headings):
            ends = (later.start() for later in headings[at + 1 :] if later[1] <= heading[1])
            anchors = findall(r' id="([^"]+)"', html[heading.start() : next(ends, None)])
            title = unescape(sub("<[^>]+>", "", heading[2])).strip()
            urls = sections.setdefault((page.parts[0], title), set())
            urls.update(f"{page}/#{anchor}" for anchor in anchors)
            if heading[1] == "1":
                urls.add(f"{page}/")
    return sections


def _stock(site: Path, asked: Sequence[Query]) -> list[list[str]]:
    """Material shows a page and then its sections. Only the sections take up a place here."""
    links = """links => links.filter((link) => link.hash
        || link.closest("li").querySelectorAll("a").length === 1)
        .map((link) => link.pathname + link.hash)"""
    found = []
    with PagesServer(site) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium(playwright)).new_page()
        for query in asked:
            page.goto(f"{server.url}?q={quote(query.text)}")
            meta = page.locator(".md-search-result__meta")
            meta.filter(has_text="encontrado").wait_for(state="attached")
            urls = page.locator("a.md-search-result__link").evaluate_all(links)
            found.append([url.removeprefix(PREFIX) for url in urls])
    return found


def _without(site: Path, folder: Path, *fields: str) -> Path:
    """A copy of the index whose entries lack these fields."""
    entries = json.loads((site / _INDEX).read_bytes())
    for entry in entries:
        for field in fields:
            entry.pop(field, None)
    (folder / _INDEX).parent.mkdir(parents=True, exist_ok=True)
    (folder / _INDEX).write_text(json.dumps(entries))
    return folder


def _build(config: Path, site: Path) -> Path:
    options = ["--quiet", "--config-file", config, "--site-dir", site]
    subprocess.run([sys.executable, "-m", "mkdocs", "build", *options], check=True)
    return site


def _report(folder: Path) -> None:
    (folder / "empty").mkdir()
    (folder / "empty/main.html").write_text('{% extends "base.html" %}')
    (folder / "stock.yml").write_text(_STOCK)
    site = _build(ROOT / "mkdocs.yml", folder / "ours")
    stock = _build(folder / "stock.yml", folder / "stock")
    for name, path in SETS.items():
        asked = queries(path)
        typed = [query.typed for query in asked]
        for search, found in {
            "ours": ours(site, typed),
            "ours, from the home page": ours(site, [(query.text, "") for query in asked]),
            "no situations": ours(_without(site, folder, "situations"), typed),
            "nor aliases": ours(_without(site, folder, "situations", "aliases"), typed),
            "Material's": _stock(stock, asked),
        }.items():
            _write_figures(f"{name}, {search}", ranks(site, asked, found))


def _score(site: Path, path: Path, list_misses: bool) -> None:
    asked = queries(path)
    found = answers(site, [query.typed for query in asked])
    places = ranks(site, asked, [answer.urls for answer in found])
    rows = list(zip(asked, found, places, strict=True))
    for query, answer, place in rows:
        if list_misses and place != 1:
            sys.stdout.write(f"{query.text} ({query.headings}): {place}, {answer.urls[:2]}\n")
    _write_figures(path.stem, places)
    for game in sorted({query.game for query in asked}):
        _write_figures(f"  {game}", [place for query, _, place in rows if query.game == game])
    if weak := [place for _, answer, place in rows if answer.weak]:
        _write_figures("  marked as weak", weak)


def _write_figures(label: str, places: Sequence[int | None]) -> None:
    figures = f"first {share(places, 1):.0%}, top three {share(places, 3):.0%}"
    sys.stdout.write(f"{label} ({len(places)}): {figures}\n")


def _main() -> None:
    parser = argparse.ArgumentParser(description="Score the search.")
    parser.add_argument("site", nargs="?", type=Path, help="a built site")
    parser.add_argument("sets", nargs="*", type=Path, help="by default, all of tests/data/search")
    parser.add_argument("--misses", action="store_true", help="list what did not come first")
    options = parser.parse_args()
    if options.site is None:
        with tempfile.TemporaryDirectory() as temporary:
            _report(Path(temporary))
        return
    for path in options.sets or SETS.values():
        _score(options.site, path, options.misses)


if __name__ == "__main__":
    _main()
