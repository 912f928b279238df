"""Whether ten times the pages, creatures and rolls cost more than ten times as much."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect

from tests.bench import tenfold
from tests.bench.harness import PATIENCE_MS, Bench, Row
from tests.support.pages_server import PagesServer
from tests.support.player import go, start_from
from tests.support.search_quality import SETS, queries

TIMES = 10
_REPEATS = 7
_TYPED = [query.text for query in queries(SETS["sample"])]

# Milliseconds from a deed to the frame after `changing` has changed. The page keeps the time.
TIMER = """globalThis.timed = async (deed, changing) => {
  const has = (selector) => document.querySelector(selector) !== null;
  const until = (holds) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`Gave up on ${holds}, around ${changing}`)), 60_000);
    const look = () => !has("html[data-busy]") && holds() && (observer.disconnect(), resolve());
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
  await until(() => !has("dialog[open] rv-odds[aria-busy=true]"));
  // Any sooner, the site would take it for half of a double tap.
  await new Promise((resolve) => setTimeout(resolve, 550));
  const shown = () => document.querySelector(changing);
  const [node, words, start] = [shown(), shown()?.textContent, performance.now()];
  deed();
  await until(() => shown() !== node || shown()?.textContent !== words);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""
_TAP = """([within, name, changing]) => {
  const named = (each) => (each.ariaLabel ?? each.textContent).trim().startsWith(name);
  const target = () => [...document.querySelectorAll(`${within} :is(a, button)`)].find(named);
  return timed(() => target().click(), changing);
}"""
_OPEN_SEARCH = """() =>
  timed(() => document.querySelector("rv-search").open("dano"), "[data-search-results] a")"""
_SEARCH = """(queries) => queries.map((query) => {
  const box = document.querySelector("rv-search input");
  box.value = query;
  const start = performance.now();
  box.dispatchEvent(new Event("input"));
  box.getBoundingClientRect();
  return performance.now() - start;
})"""


def tap(page: Page, within: str, name: str, changing: str) -> float:
    return page.evaluate(_TAP, [within, name, changing])


def _play(page: Page) -> dict[str, float]:
    """One of each kind of tap, from SW's Mesa and back to it."""
    sheet = "rv-roll-sheet"
    times = {
        "Next turn": tap(page, "article", "Próximo turno", "article .rv-panel"),
        "Open an attack": tap(page, "article", "Atacar", sheet),
        "Roll the attack": tap(page, f"{sheet} footer", "Rolar", sheet),
        "Undo": tap(page, "rv-dock", "Desfazer", "rv-dock"),
        "Turn the page": tap(page, ".md-nav", "Manobras", "h1"),
    }
    go(page, "outline/testes/")
    times["Roll a chip"] = tap(page, "article", "Ação 2d6 · risco médio", "[role=status] > *")
    go(page, "sw/mesa/")
    return times


def _visit(bench: Bench, site: Path, campaign: bytes) -> dict[str, float]:
    with (
        PagesServer(site) as server,
        TemporaryDirectory() as profile,
        bench.phone(profile, base_url=server.url) as page,
    ):
        page.add_init_script(TIMER)
        start_from(page, campaign, "sw/mesa/")
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        rounds = [_play(page) for _ in range(_REPEATS)]
        return {
            "Search, first opening": page.evaluate(_OPEN_SEARCH),
            "Search, a query": median(page.evaluate(_SEARCH, _TYPED)),
            **{name: median(each[name] for each in rounds) for name in rounds[0]},
        }


def _megabytes(site: Path) -> float:
    return sum(page.stat().st_size for page in site.rglob("*.html")) / 1e6


def scale(bench: Bench) -> Iterator[Row]:
    expect.set_options(timeout=PATIENCE_MS)
    usual, large = tenfold.sources(1), tenfold.sources(TIMES)
    # The first build of all compiles the engine, which no later one does.
    tenfold.build(usual)
    pages = [len(list(folder.glob("docs/**/*.md"))) for folder in (large, usual)]
    seconds = [tenfold.build(folder) for folder in (large, usual)]
    yield Row("Build, {} pages against {}".format(*pages), *seconds, "s", TIMES)
    sizes = [_megabytes(folder / "site") for folder in (large, usual)]
    yield Row("The HTML of those pages", *sizes, "MB", TIMES)

    ours, theirs = (
        _visit(bench, folder / "site", tenfold.campaign(times).export())
        for folder, times in ((large, TIMES), (usual, 1))
    )
    for name in ours:
        yield Row(f"{name}, at ten times the size", ours[name], theirs[name], "ms", TIMES)
