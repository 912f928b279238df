"""Whether a tap after a year of play costs much more than a tap in a usual campaign."""

from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect

from tests.bench.harness import PATIENCE_MS, Bench, Row
from tests.bench.scale import TIMER, tap
from tests.support.long_campaign import after_a_year, usual
from tests.support.pages_server import PagesServer
from tests.support.player import go, start_from

_REPEATS = 7
_PANEL = "article .rv-panel"


def _roll_a_chip(page: Page, _at: int) -> float:
    return tap(page, "article", "Ação 2d6 · risco médio", "[role=status] > *")


def _pass_the_turn(page: Page, _at: int) -> float:
    return tap(page, "article", "Próximo turno", _PANEL)


def _mark_a_clock(page: Page, at: int) -> float:
    return tap(page, "article", "Apagar uma marca de" if at % 2 else "Marcar ", _PANEL)


_TAPS = {
    "A turn on SW's Mesa": ("sw/mesa/", _pass_the_turn),
    "A mark on Outline's Mesa": ("outline/mesa/", _mark_a_clock),
    "A chip's roll": ("outline/testes/", _roll_a_chip),
}


def _visit(bench: Bench, campaign: bytes) -> list[float]:
    with (
        PagesServer(bench.product) as server,
        TemporaryDirectory() as profile,
        bench.phone(profile, base_url=server.url) as page,
    ):
        page.add_init_script(TIMER)
        start_from(page, campaign, "sw/ataque/")
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        times = []
        for address, timed in _TAPS.values():
            go(page, address)
            times.append(median(timed(page, at) for at in range(_REPEATS)))
        return times


def taps(bench: Bench) -> Iterator[Row]:
    expect.set_options(timeout=PATIENCE_MS)
    long, short = after_a_year().export(), usual().export()
    ours, theirs = bench.medians(lambda: _visit(bench, long), lambda: _visit(bench, short))
    for name, *times in zip(_TAPS, ours, theirs, strict=True):
        yield Row(f"{name} after a year of play, against a usual campaign", *times, "ms", 3)
