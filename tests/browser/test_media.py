"""An author's pictures and sounds, and the offline copy."""

import shutil

import pytest
from playwright.sync_api import expect

from build_scripts.offline.service_worker import write_service_worker
from tests.support.checkout import ROOT
from tests.support.player import button

SOUND = bytes(range(100))
FETCH = """async ([path, range]) => {
  const reply = await fetch(path, { headers: range ? { Range: range } : {} });
  const bytes = new Uint8Array(await reply.arrayBuffer());
  return [reply.status, reply.headers.get("Content-Range"), bytes.length, bytes[0] ?? null];
}"""
SEEN_IN_RELEASE = """async ([name, byte]) => {
  const cache = await caches.open(`regras-vivas:/repo/:release:${name}`);
  await cache.put("/repo/mapa.png", new Response(new Uint8Array(3_000_000).fill(byte)));
}"""


@pytest.mark.slow
@pytest.mark.expect_errors
def test_a_large_picture_is_stored_once_seen_and_a_sound_is_served_in_parts(
    new_phone, server, site, tmp_path
):
    server.root = shutil.copytree(site, tmp_path / "site")
    (server.root / "tema.mp3").write_bytes(SOUND)
    (server.root / "mapa.png").write_bytes(b"\7" * 3_000_000)
    write_service_worker(ROOT, server.root)
    page = new_phone(service_workers="allow")
    page.goto("creditos/")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)
    assert [path for _, path in server.requests if "mapa.png" in path] == []

    assert page.evaluate(FETCH, ["../mapa.png"]) == [200, None, 3_000_000, 7]
    stored = "async () => { while (!(await caches.match('../mapa.png'))); }"
    page.evaluate(stored)
    server.offline = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert page.evaluate(FETCH, ["../mapa.png"]) == [200, None, 3_000_000, 7]
    ranges = ("bytes=0-1", "bytes=90-", "bytes=-5", "bytes=98-500", "bytes=100-")
    assert [page.evaluate(FETCH, ["../tema.mp3", each]) for each in ranges] == [
        [206, "bytes 0-1/100", 2, 0],
        [206, "bytes 90-99/100", 10, 90],
        [206, "bytes 95-99/100", 5, 95],
        [206, "bytes 98-99/100", 2, 98],
        [416, "bytes */100", 0, None],
    ]


@pytest.mark.slow
@pytest.mark.expect_errors
def test_an_update_keeps_a_large_picture_that_the_oldest_release_has_outdated(
    new_phone, server, site, tmp_path
):
    server.root = shutil.copytree(site, tmp_path / "site")
    (server.root / "mapa.png").write_bytes(b"\7" * 3_000_000)
    write_service_worker(ROOT, server.root)
    page = new_phone(service_workers="allow")
    # This file is in the site's origin, and starts no service worker.
    page.goto("assets/rv/relays.json")
    page.evaluate(SEEN_IN_RELEASE, ["oldest", 6])
    page.evaluate(SEEN_IN_RELEASE, ["previous", 7])
    page.goto("creditos/")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)
    server.offline = True
    assert page.evaluate(FETCH, ["../mapa.png"]) == [200, None, 3_000_000, 7]


def test_a_page_that_is_not_on_https_says_so(page):
    # Browsers trust the loopback address even over plain HTTP.
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.goto("creditos/")
    expect(page.locator(".rv-notice")).to_contain_text("não usa HTTPS")
    button(page, "Entendi").tap()
    expect(page.locator("footer").get_by_text("não usa HTTPS")).to_be_visible()
