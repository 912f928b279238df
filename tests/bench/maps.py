"""Whether a tap on a crowded map, which draws a path and its odds, is as quick as a usual tap."""

from collections.abc import Callable, Iterator
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect

from tests.bench import tenfold
from tests.bench.harness import PATIENCE_MS, Bench, Row
from tests.bench.scale import TIMER, tap
from tests.support.pages_server import PagesServer
from tests.support.player import start_from
from tests.support.sw import ana, foe
from tests.support.sw_map import MapPhone

SIDE = 30
_REPEATS = 11
# Ana leaves one zombie and goes round a wall. Each goal flanks another zombie with an ally.
_MIDDLE = """
    ....#.zB
    aA..#...
    ....#...
    ......yC
"""
_CORNER = 11
_GOALS = [(_CORNER + 5, _CORNER), (_CORNER + 5, _CORNER + 3)]
_TAP_SQUARE = """([x, y]) => {
  const plane = document.querySelector("article .rv-map-plane");
  const { left, top } = plane.getBoundingClientRect();
  const place = { clientX: left + 44 * x + 22, clientY: top + 44 * y + 22 };
  const click = new MouseEvent("click", { ...place, detail: 1, bubbles: true });
  return timed(() => plane.dispatchEvent(click), "article .rv-map-bar");
}"""


def crowded_map() -> MapPhone:
    """Twenty creatures on a map of 30 × 30 with a pillar every five squares, on Ana's turn."""
    squares = {(x, y): "#" for x in range(0, SIDE, 5) for y in range(0, SIDE, 5)}
    for y, row in enumerate(_MIDDLE.split(), _CORNER):
        squares |= {(x, y): mark for x, mark in enumerate(row, _CORNER)}
    for at, letter in enumerate("Dbcdefghijklmn"):
        squares[8 + at, 8 if at % 2 else 18] = letter
    rows = ("".join(squares.get((x, y), ".") for x in range(SIDE)) for y in range(SIDE))
    heroes = {letter: {**ana(), "name": f"Ana {letter}"} for letter in "ABCD"}
    foes = {letter: foe(f"Zumbi {at}") for at, letter in enumerate("zyabcdefghijklmn", 1)}
    return MapPhone.on("\n".join(rows), **heroes, **foes).start_fight()


def _tap_a_square(page: Page, at: int) -> float:
    time = page.evaluate(_TAP_SQUARE, _GOALS[at % 2])
    expect(page.locator("article .rv-map-note")).to_contain_text("%")
    return time


def _pass_the_turn(page: Page, _at: int) -> float:
    return tap(page, "article", "Próximo turno", "article .rv-panel")


def _visit(bench: Bench, campaign: bytes, timed: Callable[[Page, int], float]) -> list[float]:
    with (
        PagesServer(bench.product) as server,
        TemporaryDirectory() as profile,
        bench.phone(profile, base_url=server.url) as page,
    ):
        page.add_init_script(TIMER)
        start_from(page, campaign, "sw/mesa/")
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        return [median(timed(page, at) for at in range(_REPEATS))]


def path_and_odds(bench: Bench) -> Iterator[Row]:
    expect.set_options(timeout=PATIENCE_MS)
    crowded, usual = crowded_map().export(), tenfold.campaign(1).export()
    (ours,), (theirs,) = bench.medians(
        lambda: _visit(bench, crowded, _tap_a_square), lambda: _visit(bench, usual, _pass_the_turn)
    )
    name = "A token's path and odds, 30 × 30 with 20 creatures, against passing a usual turn"
    yield Row(name, ours, theirs, "ms", 2)
