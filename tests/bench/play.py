"""Whether a long campaign costs more than a short one."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from tests.bench.harness import Bench, Row
from tests.support.pages_server import PagesServer

PAGES = ("outline/testes/", "sw/manobras/", "outline/relogios/", "sw/ataque/")
READY = "html[data-engine-stored]"

# From each tap to the frame that shows its result, in milliseconds. Untimed rolls skip the frame.
_ROLL = """async ([count, timed]) => {
  const until = (holds) => new Promise((resolve) => {
    if (holds()) return resolve();
    const observer = new MutationObserver(() => holds() && (observer.disconnect(), resolve()));
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  const shown = () => document.querySelector("rv-dock [role=status] > *");
  const times = [];
  for (let n = 0; n < count; n++) {
    await until(() => !document.querySelector("html[data-busy]"));
    if (timed) await until(() => !document.querySelector("rv-odds[aria-busy=true]"));
    const [before, start] = [shown(), performance.now()];
    document.querySelector('[data-roll="outline: ação 2 risco médio"]').click();
    await until(() => shown() !== before);
    if (timed) await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}"""


def _roll(page: Page, count: int, *, timed: bool = False) -> float:
    return median(page.evaluate(_ROLL, [count, timed]))


def _open(page: Page, server: PagesServer) -> None:
    page.goto(server.url + PAGES[0])
    page.wait_for_selector(f"{READY}[data-offline=ready]", state="attached")


def history(bench: Bench) -> Iterator[Row]:
    with (
        PagesServer(bench.product) as server,
        TemporaryDirectory() as profile,
        bench.phone(profile) as page,
    ):
        _open(page, server)
        _roll(page, 10)
        short = _roll(page, 21, timed=True)
        _roll(page, 1000 - 31)
        long = _roll(page, 21, timed=True)
    yield Row("Tap to result after 1,000 rolls, against after 10", long, short, "ms", 1.2)
    yield Row("The same, in time", long, short, "ms", 100, absolute=True)


def megabytes_in_memory(page: Page) -> float:
    """The renderers' private memory, the worker's included, after a collection. Linux only."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    session.send("Memory.simulatePressureNotification", {"level": "critical"})
    page.wait_for_timeout(3000)
    session.detach()
    browser = page.context.browser.new_browser_cdp_session()
    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    lines = [
        line.split()
        for process in processes
        if process["type"] == "renderer"
        for line in Path(f"/proc/{process['id']}/status").read_text().splitlines()
    ]
    return sum(int(words[1]) for words in lines if words[0] == "RssAnon:") / 1000


def _go(page: Page, address: str) -> None:
    page.evaluate(
        """(address) => new Promise((resolve) => {
          const old = document.querySelector("article");
          new MutationObserver((_, watch) => old.isConnected || (watch.disconnect(), resolve()))
            .observe(document.body, { childList: true });
          const link = Object.assign(document.createElement("a"), { href: address });
          old.appendChild(link).click();
        })""",
        address,
    )


def memory(bench: Bench) -> Iterator[Row]:
    with (
        PagesServer(bench.product) as server,
        TemporaryDirectory() as profile,
        bench.phone(profile) as page,
    ):
        _open(page, server)
        _roll(page, 100)
        early = megabytes_in_memory(page)
        for _ in range(100 // len(PAGES)):
            for address in (*PAGES[1:], PAGES[0]):
                _go(page, server.url + address)
            _roll(page, 9900 * len(PAGES) // 100)
        late = megabytes_in_memory(page)
    yield Row(
        "Memory after 10,000 rolls and 100 pages, against after 100 rolls", late, early, "MB", 1.2
    )
