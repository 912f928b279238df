"""The built site, a server for it, and phones that fail a test when the page misbehaves."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

from tests.support.checkout import ROOT
from tests.support.chromium import ARGS, PHONE, find_chromium
from tests.support.pages_server import BUILD_OPTIONS, PagesServer
from tests.support.problems import Problems
from tests.support.relays import Relay, name_relays
from tests.support.transport import TransportPhone, blank_page

# Only the tests of the offline copy pay for storing it.
DEFAULTS = {**PHONE, "service_workers": "block"}

# Long enough for the engine to start on a busy machine.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The folder in RV_SITE_DIR, which must be built for /repo/, or else a new build."""
    if prebuilt := os.environ.get("RV_SITE_DIR"):
        return Path(prebuilt).resolve()
    folder = tmp_path_factory.mktemp("site")
    options = ["--site-dir", str(folder), *BUILD_OPTIONS]
    subprocess.run([sys.executable, "-m", "rollerlib", "build", *options], cwd=ROOT, check=True)
    return folder


@pytest.fixture
def server(site: Path) -> Iterator[PagesServer]:
    """A new server for each test, so that none inherits another's faults or late requests."""
    with PagesServer(site) as pages:
        yield pages


@pytest.fixture
def start_relays(server: PagesServer) -> Iterator[Callable[[int], list[Relay]]]:
    """Starts this many real relays, and makes them the site's. Call it before opening a page."""
    with ExitStack() as running:

        def start(count: int) -> list[Relay]:
            relays = [running.enter_context(Relay()) for _ in range(count)]
            name_relays(server, relays)
            return relays

        yield start


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            pytest.fail("No Chromium was found. `make browser` installs one.", pytrace=False)
        chromium = playwright.chromium.launch(executable_path=path, args=ARGS)
        yield chromium
        chromium.close()


@pytest.fixture
def new_phone(
    browser: Browser, server: PagesServer, request: pytest.FixtureRequest
) -> Iterator[Callable[..., Page]]:
    """Opens a blank page on a new phone, with its own storage. Takes `new_context`'s options.

    Addresses given to `goto` are relative to the site's root. The test fails on a request to
    another origin, on a WebSocket to anything but a relay of `start_relays` and, unless it is
    marked `expect_errors`, on any error or failed request.
    """
    contexts: list[BrowserContext] = []
    problems = Problems()

    def open_phone(**options: Any) -> Page:
        context = browser.new_context(**{**DEFAULTS, "base_url": server.url, **options})
        contexts.append(context)
        problems.watch(context, server.origin, server.relay_urls)
        return context.new_page()

    yield open_phone
    for context in contexts:
        context.close()
    assert problems.foreign_requests == []
    if not request.node.get_closest_marker("expect_errors"):
        assert problems.errors == []


@pytest.fixture
def page(new_phone: Callable[..., Page]) -> Page:
    return new_phone()


@pytest.fixture
def transport_phone(
    new_phone: Callable[..., Page], server: PagesServer
) -> Callable[..., TransportPhone]:
    """Opens a phone that runs only the transport. Takes `TableConnection`'s settings."""

    def open_phone(
        relays: Sequence[Relay], *, clock_error: float = 0, start: bool = True, **settings: Any
    ) -> TransportPhone:
        phone = TransportPhone(new_phone(), blank_page(server), clock_error)
        phone.prepare(relays, **settings)
        if start:
            phone.start()
        return phone

    return open_phone
