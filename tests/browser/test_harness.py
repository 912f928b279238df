"""The watch that every browser test relies on does see what it is meant to."""

from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page

from tests.support.pages_server import PagesServer
from tests.support.problems import Problems
from tests.support.relays import Relay


@pytest.fixture
def site(tmp_path: Path) -> Path:
    (tmp_path / "index.html").write_text('<link rel=icon href="data:,">')
    (tmp_path / "noisy.js").write_text("console.error('from the worker')")
    (tmp_path / "needy.js").write_text("fetch('missing')")
    return tmp_path


@pytest.fixture
def watched(browser: Browser, server: PagesServer) -> Iterator[tuple[Page, Problems]]:
    problems = Problems()
    with browser.new_context() as context:
        problems.watch(context, server.origin)
        page = context.new_page()
        page.goto(server.url)
        yield page, problems


@pytest.mark.parametrize(
    ("code", "event", "expected"),
    [
        ("console.error('oops')", "console", "console error: oops"),
        ("setTimeout(() => { throw new Error('oops') })", "weberror", "page error: oops"),
        ("fetch('blocked').catch(() => {})", "requestfailed", "/repo/blocked"),
        ("new Worker('noisy.js')", "console", "from the worker"),
        ("new Worker('needy.js')", "response", "HTTP 404"),
    ],
)
def test_errors_are_seen(
    watched: tuple[Page, Problems], server: PagesServer, code: str, event: str, expected: str
) -> None:
    page, problems = watched
    server.blocked = ("blocked",)
    with page.context.expect_event(event, lambda _: expected in "".join(problems.errors)):
        page.evaluate(f"() => {{ {code} }}")


def test_a_request_to_another_origin_is_seen(watched: tuple[Page, Problems], site: Path) -> None:
    page, problems = watched
    with PagesServer(site) as other:
        page.evaluate("url => fetch(url, { mode: 'no-cors' }).then(() => {})", other.url)
    assert problems.foreign_requests == [other.url]


def test_a_websocket_to_a_relay_that_the_site_does_not_name_is_seen(
    watched: tuple[Page, Problems],
) -> None:
    page, problems = watched
    with Relay() as relay:
        page.evaluate("url => new Promise((done) => new WebSocket(url).onopen = done)", relay.url)
        relay.kill()
        page.evaluate("url => new Promise((done) => new WebSocket(url).onclose = done)", relay.url)
    assert problems.foreign_requests == [f"{relay.url}/"] * 2
