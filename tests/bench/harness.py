"""What every row of the benchmark needs: phones, a stopwatch in the page, and fair turns."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, Playwright

from tests.support.chromium import ARGS, PHONE, find_chromium

PATIENCE_MS = 180_000
SETTLING_SECONDS = 2

# It runs in the page, so that no time of Playwright's is counted.
_STOPWATCH = """(selector) => {
  globalThis.stopwatch = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now()));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}"""


@dataclass(frozen=True)
class Row:
    name: str
    product: float
    baseline: float
    unit: str
    target: float
    """The most that the ratio may be, or with `absolute` the product's figure."""
    absolute: bool = False
    at_least: bool = False
    """Whether the target is the least that the figure may be."""

    def __str__(self) -> str:
        ratio = self.product / self.baseline
        figure = self.product if self.absolute else ratio
        met = figure >= self.target if self.at_least else figure <= self.target
        target = f"{self.target} {self.unit}" if self.absolute else f"{self.target}×"
        return (
            f"| {self.name} | {self.product:.2f} {self.unit} | {self.baseline:.2f} {self.unit} "
            f"| {ratio:.2f}× | {target}, {'met' if met else 'MISSED'} |"
        )


@dataclass(frozen=True)
class Bench:
    playwright: Playwright
    product: Path
    baselines: Path
    runs: int

    @contextmanager
    def phone(self, profile: str, base_url: str | None = None) -> Iterator[Page]:
        """A browser just launched, with its caches and storage on disk in the folder `profile`."""
        path = find_chromium(self.playwright)
        chromium = self.playwright.chromium
        with chromium.launch_persistent_context(
            profile, executable_path=path, args=ARGS, base_url=base_url, **PHONE
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            # A browser that has just been launched is still busy with itself.
            time.sleep(SETTLING_SECONDS)
            yield context.pages[0]

    def medians(self, *sides: Callable[[], Sequence[float]]) -> list[list[float]]:
        """The median of each figure of each side. They take turns, so that load hits all alike."""
        rounds = [[side() for side in sides] for _ in range(self.runs)]
        return [
            [median(figure) for figure in zip(*side, strict=True)]
            for side in zip(*rounds, strict=True)
        ]


def seconds_until(page: Page, address: str, selector: str) -> float:
    """From navigation to the first frame in which something matches `selector`."""
    page.add_init_script(f"({_STOPWATCH})({selector!r})")
    page.goto(address, wait_until="commit")
    page.wait_for_selector(f"{selector}, html[data-engine=failed]", state="attached")
    if not page.locator(selector).count():
        raise RuntimeError(f"The engine failed at {address}")
    return page.evaluate("stopwatch") / 1000
