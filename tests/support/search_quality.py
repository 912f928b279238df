"""How often a search puts the right rule first. `python -m tests.support.search_quality` reports.

A result is right if it leads to the expected heading, in the expected game, or to a rule under it.
"""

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

from rollerlib.authoring import GAME_SUMMARIES, fold
from tests.support.checkout import ROOT
from tests.support.chromium import find_chromium
from tests.support.pages_server import PREFIX, PagesServer

SETS = sorted(path.stem for path in (ROOT / "tests/data/search").glob("*.tsv"))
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


def queries(name: str) -> list[Query]:
    with (ROOT / f"tests/data/search/{name}.tsv").open(encoding="utf-8") as file:
        return [Query(*row) for row in csv.reader(file, delimiter="\t")][1:]


def ours(site: Path, asked: Sequence[tuple[str, str]]) -> list[list[str]]:
    """The addresses found for each query, typed while reading the game beside it."""
    command = [
        "node",
        Path(__file__).with_name("rank.mjs"),
        site / _INDEX,
        json.dumps(GAME_SUMMARIES),
    ]
    return json.loads(subprocess.check_output(command, input=json.dumps(asked).encode()))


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
    for file in site.glob("*/*/index.html"):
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


def _without_aliases(site: Path, folder: Path, asked: Sequence[Query] | None) -> Path:
    """A copy of the index without the aliases that are one of these queries, or without any."""
    entries = json.loads((site / _INDEX).read_bytes())
    typed = {fold(query.text) for query in asked or ()}
    for entry in entries:
        aliases = entry.get("aliases", ()) if asked else ()
        entry["aliases"] = [alias for alias in aliases if fold(alias) not in typed]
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
    for name in SETS:
        asked = queries(name)
        in_game = [(query.text, query.game) for query in asked]
        for search, found in {
            "ours, reading the game": ours(site, in_game),
            "no alias that is a query": ours(_without_aliases(site, folder, asked), in_game),
            "no alias": ours(_without_aliases(site, folder, None), in_game),
            "ours, from the home page": ours(site, [(query.text, "") for query in asked]),
            "Material's": _stock(stock, asked),
        }.items():
            places = ranks(site, asked, found)
            figures = f"first {share(places, 1):.0%}, top three {share(places, 3):.0%}"
            sys.stdout.write(f"{name} ({len(asked)}), {search}: {figures}\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        _report(Path(temporary))
