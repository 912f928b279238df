"""A page whose file has accents, spaces and signs in its name works like any other."""

from unicodedata import normalize

import pytest
from playwright.sync_api import expect

from tests.support.author import rollerlib, small_site
from tests.support.pages_server import BUILD_OPTIONS, PREFIX
from tests.support.player import status

pytestmark = pytest.mark.slow

NAME = "Poções & cia/Ação nº 1 (50% + #2)"
IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        f"docs/{NAME}.MD": "# Hidromel\n\n![Dragão](<Dragão azul.svg>)\n\nCura `rolar: 2d6`.\n",
        "docs/Poções & cia/Dragão azul.svg": IMAGE,
    }
    as_on_a_mac = {normalize("NFD", path): text for path, text in files.items()}
    folder = small_site(tmp_path_factory.mktemp("names"), as_on_a_mac)
    assert rollerlib(folder, "build", *BUILD_OPTIONS).stderr == ""
    return folder / "site"


# With no signal, the browser's own look for a newer worker fails.
@pytest.mark.expect_errors
def test_a_page_with_an_unusual_file_name_is_found_opened_and_rolled_with_no_signal(
    new_phone, server
):
    page = new_phone(service_workers="allow")
    page.goto("")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)
    server.offline = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto("?q=hidromel")
    page.locator("[data-search-results] a").first.tap()
    expect(page.locator("h1")).to_have_text("Hidromel")
    assert page.evaluate("decodeURIComponent(location.pathname)") == f"{PREFIX}{NAME}/"
    page.reload()
    expect(page.get_by_alt_text("Dragão")).to_have_js_property("naturalWidth", 9)
    page.locator("[data-roll]").tap()
    expect(status(page)).to_be_visible()

    page.goto("")
    page.locator(".md-footer__link--next").tap()
    expect(page.locator("h1")).to_have_text("Hidromel")
