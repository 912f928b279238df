"""What a player downloads, in bytes as they travel. Times are for `make bench`."""

import gzip
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from build_scripts.offline.file_list import WORKER, kept_files
from tests.support.pages_server import ALREADY_PACKED

WHOLE_COPY = 3_200_000
STORED = 32_000_000
"""The offline copy as the device keeps it, and the engine with Python already started."""
ONE_PAGE = 160_000
"""A page and all that it asks for before a first verdict: 0.8 seconds on slow 4G."""
SEARCH = 150_000
"""The search's index and its ranking, which no page asks for before it has loaded."""

ASSET = re.compile(r'(?:src|href)="[./]*(assets/[^"]+\.(?:js|json|css|woff2|svg))"')


def transferred(file: Path) -> int:
    body = file.read_bytes()
    return len(body if file.suffix in ALREADY_PACKED else gzip.compress(body, 6))


def test_the_whole_offline_copy_keeps_to_its_budget(site: Path) -> None:
    assert sum(map(transferred, [site / WORKER, *kept_files(site).values()])) <= WHOLE_COPY


@pytest.mark.slow
def test_what_a_device_stores_keeps_to_its_budget(new_phone) -> None:
    page = new_phone(service_workers="allow")
    page.goto("outline/testes/")
    expect(page.locator("html[data-offline=ready][data-engine-stored]")).to_be_attached(
        timeout=90_000
    )
    assert page.evaluate("async () => (await navigator.storage.estimate()).usage") <= STORED


def test_every_page_keeps_to_its_budget(site: Path) -> None:
    for page in site.rglob("index.html"):
        html = page.read_text(encoding="utf-8").partition('<template id="rv-later-scripts">')[0]
        assets = set(ASSET.findall(html))
        assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
        files = [page, *(site / asset for asset in assets)]
        assert sum(map(transferred, files)) <= ONE_PAGE, page


def test_the_search_keeps_to_its_budget(site: Path) -> None:
    (ranking,) = site.glob("assets/rv/finder-*.js")
    assert transferred(site / "assets/rv/search.json") + transferred(ranking) <= SEARCH
