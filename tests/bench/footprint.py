"""How much the site stores on a device, and how much memory it takes on a return visit."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.harness import Bench, Row, seconds_until
from tests.bench.play import megabytes_in_memory
from tests.bench.start import PAGE, READY
from tests.support.pages_server import PagesServer

_USAGE = "async () => (await navigator.storage.estimate()).usage / 1e6"


def stored_and_in_memory(bench: Bench) -> Iterator[Row]:
    def two_visits(site: Path, address: str, finished: str) -> list[float]:
        with PagesServer(site) as server, TemporaryDirectory() as profile:
            with bench.phone(profile) as page:
                page.goto(server.url + address)
                page.wait_for_selector(finished, state="attached")
            with bench.phone(profile) as page:
                seconds_until(page, server.url + address, READY)
                page.wait_for_selector(finished, state="attached")
                return [megabytes_in_memory(page), page.evaluate(_USAGE)]

    (memory, stored), (stock_memory, _) = bench.medians(
        lambda: two_visits(bench.product, PAGE, "html[data-offline=ready]"),
        lambda: two_visits(bench.baselines, "pyodide.html", READY),
    )
    # Stock Pyodide leaves its files to the browser's own cache, which no page can measure.
    folder = bench.baselines / "pyodide"
    stock_files = [*folder.glob("pyodide.asm.*"), folder / "python_stdlib.zip"]
    stock_size = sum(file.stat().st_size for file in stock_files) / 1e6
    name = "Stored on the device, against stock Pyodide's files"
    yield Row(name, stored, stock_size, "MB", 32, absolute=True)
    name = "Memory on a return visit, against stock Pyodide"
    yield Row(name, memory, stock_memory, "MB", 150, absolute=True)
