"""How long a player waits, and how much is downloaded."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.harness import Bench, Row, seconds_until
from tests.support.pages_server import GOOD_4G, SLOW_4G, PagesServer

PAGE = "outline/testes/"
READY = "html[data-engine=ready]"
VERDICT = "[role=status][data-outcome]"

# A player who taps again and again, until the page takes the tap.
_TAP = """(chip) => {
  const taps = setInterval(() => {
    if (document.querySelector("dialog[open], [data-outcome]")) clearInterval(taps);
    else document.querySelector(chip)?.click();
  }, 20);
}"""


def verdict(bench: Bench) -> Iterator[Row]:
    def first_tap(site: Path, address: str, chip: str) -> list[float]:
        with (
            PagesServer(site, SLOW_4G) as server,
            TemporaryDirectory() as profile,
            bench.phone(profile) as page,
        ):
            page.add_init_script(f"({_TAP})({chip!r})")
            return [seconds_until(page, server.url + address, VERDICT)]

    (ours,), (theirs,) = bench.medians(
        lambda: first_tap(bench.product, PAGE, '[data-roll^="outline: ação 2 risco médio"]'),
        lambda: first_tap(bench.baselines, "roller.html", "[data-roll]"),
    )
    yield Row("First verdict, slow 4G, against rpg-dice-roller", ours, theirs, "s", 0.85)


def engine(bench: Bench) -> Iterator[Row]:
    def two_visits(site: Path, address: str, finished: str) -> list[float]:
        with PagesServer(site, GOOD_4G) as server, TemporaryDirectory() as profile:
            with bench.phone(profile) as page:
                cold = seconds_until(page, server.url + address, READY)
                page.wait_for_selector(finished, state="attached")
            megabytes = server.sent / 1e6
            with bench.phone(profile) as page:
                return [cold, seconds_until(page, server.url + address, READY), megabytes]

    ours, theirs = bench.medians(
        lambda: two_visits(bench.product, PAGE, "html[data-offline=ready]"),
        lambda: two_visits(bench.baselines, "pyodide.html", READY),
    )
    yield Row("Engine ready, first visit, 4G, against stock Pyodide", ours[0], theirs[0], "s", 0.59)
    yield Row("Engine ready, return visit, against stock Pyodide", ours[1], theirs[1], "s", 0.35)
    name = "Transferred for the whole offline copy, against stock Pyodide"
    yield Row(name, ours[2], theirs[2], "MB", 3.2, absolute=True)


def engine_on_slow_4g(bench: Bench) -> Iterator[Row]:
    def first_visit(site: Path, address: str) -> list[float]:
        with (
            PagesServer(site, SLOW_4G) as server,
            TemporaryDirectory() as profile,
            bench.phone(profile) as page,
        ):
            return [seconds_until(page, server.url + address, READY)]

    (ours,), (theirs,) = bench.medians(
        lambda: first_visit(bench.product, PAGE),
        lambda: first_visit(bench.baselines, "pyodide.html"),
    )
    yield Row("Engine ready, first visit, slow 4G, against stock Pyodide", ours, theirs, "s", 0.4)
