"""How much later than at home a tap shows on another phone, through a relay on loopback."""

from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect

from tests.bench import tenfold
from tests.bench.harness import PATIENCE_MS, Bench, Row
from tests.support.live_table import expect_live, join, open_table
from tests.support.pages_server import PagesServer
from tests.support.player import go
from tests.support.relays import Relay, name_relays

_REPEATS = 11
_TARGET_MS = 300
# A phone publishes at most once a second, and taps at a table are further apart than that.
_PAUSE_MS = 1500
# Both pages read the machine's one clock, at the first frame that shows another turn.
_WATCH = """() => {
  const turn = () => document.querySelector("article [aria-current=true]")?.ariaLabel;
  const before = turn();
  globalThis.shownAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (turn() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}"""
_PASS_THE_TURN = """async (pause) => {
  await new Promise((resolve) => setTimeout(resolve, pause));
  const named = (each) => (each.ariaLabel ?? each.textContent).trim().startsWith("Próximo turno");
  const at = Date.now();
  [...document.querySelectorAll("article button")].find(named).click();
  return at;
}"""


def _pass_the_turn(gm: Page, other: Page) -> tuple[float, float]:
    """The milliseconds until the other phone shows the tap, and until the GM's own does."""
    for page in (gm, other):
        page.evaluate(_WATCH)
    tapped_at = gm.evaluate(_PASS_THE_TURN, _PAUSE_MS)
    times = other.evaluate("shownAt") - tapped_at, gm.evaluate("shownAt") - tapped_at
    expect_live(gm, other)
    return times


def _evening(bench: Bench, campaign: bytes) -> list[float]:
    with (
        PagesServer(bench.product) as server,
        Relay() as relay,
        TemporaryDirectory() as gms_profile,
        TemporaryDirectory() as others_profile,
    ):
        name_relays(server, [relay])
        with (
            bench.phone(gms_profile, base_url=server.url) as gm,
            bench.phone(others_profile, base_url=server.url) as other,
        ):
            join(other, open_table(gm, campaign))
            for page in (gm, other):
                go(page, "sw/mesa/")
                page.wait_for_selector("html[data-offline=ready]", state="attached")
            taps = [_pass_the_turn(gm, other) for _ in range(_REPEATS)]
    return [median(times) for times in zip(*taps, strict=True)]


def tap_on_another_phone(bench: Bench) -> Iterator[Row]:
    expect.set_options(timeout=PATIENCE_MS)
    campaign = tenfold.campaign(1).export()
    ((elsewhere, at_home),) = bench.medians(lambda: _evening(bench, campaign))
    name = "A tap shown on another phone, through a relay on loopback, against the same tap at home"
    yield Row(name, elsewhere, at_home, "ms", round(at_home + _TARGET_MS), absolute=True)
