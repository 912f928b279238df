"""After one visit the site needs no network, and a new release arrives whole or not at all."""

import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Locator, Page, expect

from build_scripts.offline.file_list import kept_files
from build_scripts.offline.service_worker import write_retiring_worker, write_service_worker
from tests.support.checkout import ROOT
from tests.support.pages_server import PREFIX, PagesServer
from tests.support.player import (
    button,
    close_sheet,
    download,
    engine_ready,
    sheet,
    status,
    type_roll,
)

pytestmark = pytest.mark.slow

ATTACK = "sw: ataque d8 proteção 5 dano d8+d6 resistência 8"
ATTACK_OUTCOME = re.compile("erro|sem_efeito|atordoado|ferido")
NEW_TEXT = "Texto da segunda versão"


@pytest.fixture
def page(new_phone: Callable[..., Page]) -> Page:
    return new_phone(service_workers="allow")


@pytest.fixture(scope="module")
def second(site: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Another release: every page differs, and the script and the engine have new addresses."""
    folder = tmp_path_factory.mktemp("second") / "site"
    shutil.copytree(site, folder)
    (engine,) = folder.glob("assets/rv/engine-*")
    scripts = [next(folder.glob(f"assets/rv/{name}-*.js")) for name in ("main", "shared", "live")]
    new_names = {
        old.name: f"{old.name.partition('-')[0]}-second{old.suffix}" for old in (engine, *scripts)
    }
    for file in (*scripts, *folder.rglob("*.html")):
        text = file.read_text(encoding="utf-8")
        for old, new in new_names.items():
            text = text.replace(old, new)
        if file.suffix == ".html":
            text = text.replace("</h1>", f"</h1><p>{NEW_TEXT}</p>")
        file.write_text(text, encoding="utf-8")
    for file in (engine, *scripts):
        file.rename(file.with_name(new_names[file.name]))
    write_service_worker(ROOT, folder)
    return folder


def expect_copy(page: Page, state: str = "ready") -> None:
    expect(page.locator("html")).to_have_attribute("data-offline", state, timeout=90_000)


def store(page: Page, address: str = "") -> None:
    page.goto(address)
    expect_copy(page)


def cut_off(page: Page, server: PagesServer) -> None:
    """No server, and nothing in the browser's own cache to stand in for it."""
    server.offline = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def come_back(page: Page) -> None:
    """What the browser tells a page when the player returns from another app."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def offer(page: Page) -> Locator:
    return button(page, "Atualizar")


def releases(page: Page) -> list[str]:
    return [name for name in page.evaluate("caches.keys()") if f"{PREFIX}:release:" in name]


def engines(page: Page) -> set[str]:
    return {Path(worker.url).parent.name for worker in page.workers if "engine-" in worker.url}


def attack(page: Page) -> None:
    type_roll(page, ATTACK)
    expect(status(page)).to_have_attribute("data-outcome", ATTACK_OUTCOME)
    close_sheet(page)


@pytest.mark.expect_errors
def test_after_one_visit_everything_works_with_the_server_gone(
    page: Page, server: PagesServer, site: Path
) -> None:
    store(page, "outline/relogios/")
    expect(page.get_by_text("já funciona sem internet")).to_be_visible()
    downloads = [path for code, path in server.requests if code == 200 and "engine-" in path]
    assert len(downloads) == len(set(downloads))
    cut_off(page, server)

    pages = [path for path in kept_files(site) if path.endswith("/")]
    assert len(pages) == len(list(site.rglob("index.html"))) - 1
    addresses = [form for path in pages for form in (path, path[:-1], f"{path}index.html")]
    bodies = page.evaluate(
        "all => Promise.all(all.map(async (one) => (await fetch(one)).text()))",
        [server.url + address for address in addresses],
    )
    for address, body in zip(addresses, bodies, strict=True):
        assert body == server.find(PREFIX + address).read_text(encoding="utf-8"), address

    page.goto("sw/ataque?x=1#fim")
    expect(page).to_have_url(f"{server.url}sw/ataque/?x=1#fim")
    attack(page)
    expect_copy(page)

    page.goto("sw/index.html?q=atordoado")
    page.locator("[data-search-results]").locator("a[href*='condicoes']").first.tap()
    expect(page.locator(".md-content h1")).to_contain_text("Condições")

    assert page.goto("nada/por/aqui/").status == 404
    expect(page.locator("h1")).to_contain_text("não existe")


@pytest.mark.expect_errors
def test_a_hung_engine_restarts_with_no_server_and_keeps_the_last_roll(
    page: Page, server: PagesServer
) -> None:
    page.clock.install()
    store(page)
    type_roll(page, "d2+100")
    rolled = status(page).get_attribute("data-outcome")
    cut_off(page, server)
    # The clock must not jump before the tap is stored, or the tap itself restarts the engine.
    page.evaluate(
        """() => {
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (json) {
            if (JSON.parse(json).op === "start") window.hungWorker ??= this;
            if (this !== window.hungWorker) post.call(this, json);
          };
        }"""
    )
    button(sheet(page), "De novo").tap()
    page.wait_for_function("'hungWorker' in window")
    while page.locator("html").get_attribute("data-engine") == "ready":
        page.clock.run_for(31_000)
    expect(status(page)).to_have_attribute("data-outcome", rolled)
    button(sheet(page), "Tentar de novo").tap()
    engine_ready(page)
    attack(page)


def test_an_update_is_offered_and_leaves_other_tabs_and_sites_alone(
    page: Page, server: PagesServer, second: Path
) -> None:
    store(page, "sw/")
    others = ["outro", "regras-vivas:/:release:1", f"regras-vivas:{PREFIX}fork/:release:1"]
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", others)
    rolling = page.context.new_page()
    store(rolling, "sw/ataque/")
    type_roll(rolling, ATTACK)
    (old_engine,) = engines(rolling)

    server.root = second
    page.reload()
    title = page.locator("h1").bounding_box()
    expect(offer(page)).to_be_visible()
    expect(page.get_by_text(NEW_TEXT)).to_have_count(0)
    assert page.locator("h1").bounding_box() == title
    notice, dock = (page.locator(name).bounding_box() for name in (".rv-notice", "rv-dock"))
    assert notice["y"] + notice["height"] <= dock["y"]
    assert engines(page) == {old_engine}
    # The script takes over the worker that the page's head started, and makes no other.
    assert len(page.workers) == 1

    offer(page).tap()
    expect(page.get_by_text(NEW_TEXT)).to_be_visible()
    expect_copy(page)
    assert engines(page) == {"engine-second"}
    expect(offer(page)).to_have_count(0)

    # The other tab goes on with its roll, and could start its own engine again.
    expect(sheet(rolling)).to_be_visible()
    expect(rolling.get_by_text(NEW_TEXT)).to_have_count(0)
    old_worker = f"{server.url}assets/rv/{old_engine}/worker.js"
    assert rolling.evaluate("url => fetch(url, { cache: 'reload' }).then((r) => r.ok)", old_worker)
    attack(rolling)

    # Its next page comes with that page's engine.
    with rolling.expect_event("load"):
        rolling.locator(".md-footer__link--next").dispatch_event("click")
    expect(rolling.get_by_text(NEW_TEXT)).to_be_visible()
    expect_copy(rolling)
    assert engines(rolling) == {"engine-second"}
    assert len(releases(page)) == 1
    assert set(others) <= set(page.evaluate("caches.keys()"))


@pytest.mark.expect_errors
def test_an_interrupted_update_leaves_the_old_release_whole_and_resumes(
    page: Page, server: PagesServer, second: Path
) -> None:
    store(page)
    server.root = second
    failed_update = """async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing;
      if (worker) await new Promise((changed) => worker.addEventListener("statechange", changed));
      return registration.waiting === null;
    }"""
    server.blocked = (".wasm",)
    assert page.evaluate(failed_update)
    server.blocked, server.replaced = (), {".wasm": b"<h1>Entre neste Wi-Fi</h1>"}
    assert page.evaluate(failed_update)

    cut_off(page, server)
    store(page, "sw/manobras/")
    attack(page)
    expect(page.get_by_text(NEW_TEXT)).to_have_count(0)
    expect(offer(page)).to_have_count(0)

    server.offline, server.replaced, server.requests = False, {}, []
    come_back(page)
    expect(offer(page)).to_be_visible()
    assert [path for _, path in server.requests if not re.search(r"sw\.js|\.wasm", path)] == []
    cut_off(page, server)
    offer(page).tap()
    expect(page.get_by_text(NEW_TEXT)).to_be_visible()
    attack(page)


def test_an_edit_to_a_page_downloads_only_that_page(
    page: Page, server: PagesServer, site: Path, tmp_path: Path
) -> None:
    edited = shutil.copytree(site, tmp_path / "site")
    with (edited / "sw/dano/index.html").open("a") as file:
        file.write("<!-- edited -->")
    write_service_worker(ROOT, edited)
    store(page)
    cut_off(page, server)
    server.root, server.offline, server.requests = edited, False, []
    come_back(page)
    expect(offer(page)).to_be_visible()
    assert {path for _, path in server.requests} == {f"{PREFIX}sw.js", f"{PREFIX}sw/dano/"}
    button(page, "Depois").tap()
    expect(offer(page)).to_have_count(0)


@pytest.mark.expect_errors
def test_saving_data_waits_to_be_asked_and_a_failed_or_lost_copy_is_mended(
    page: Page, server: PagesServer
) -> None:
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
    page.goto("")
    expect_copy(page, "absent")
    assert not [path for _, path in server.requests if "engine-" in path or "sw.js" in path]
    server.blocked = ("sw/dano/",)
    button(page, "Guardar o site para usar sem internet").tap()
    expect_copy(page, "failed")
    server.blocked = ()
    page.get_by_role("button", name="O site não foi guardado").tap()
    expect_copy(page)

    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    store(page)
    cut_off(page, server)
    page.goto("sw/dano/")
    attack(page)


CUT_FILES = """async (pattern) => {
  let count = 0;
  for (const name of await caches.keys()) {
    if (name.endsWith(":engine")) await caches.delete(name);
    if (!name.includes(":release:")) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (!new RegExp(pattern).test(request.url)) continue;
      const stored = await cache.match(request);
      const half = await stored.blob().then((blob) => blob.slice(0, blob.size / 2));
      await cache.put(request, new Response(half, { headers: stored.headers }));
      count += 1;
    }
  }
  return count;
}"""


@pytest.mark.expect_errors
@pytest.mark.parametrize("files", [r"\.wasm", "."], ids=["the engine", "every file"])
def test_a_damaged_file_of_the_copy_is_fetched_again_and_stored(
    page: Page, server: PagesServer, files: str
) -> None:
    store(page)
    assert page.evaluate(CUT_FILES, files) > 0
    cut_off(page, server)
    server.offline = False
    store(page)
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")

    cut_off(page, server)
    assert page.evaluate(CUT_FILES, "^$") == 0
    page.goto("sw/dano/")
    attack(page)


@pytest.mark.expect_errors
def test_an_unknown_address_on_a_link_that_hangs_gets_the_404_page(
    page: Page, server: PagesServer
) -> None:
    store(page)
    server.silent, server.stalled = ("sem-resposta",), ("pela-metade",)
    for address in ("sem-resposta/", "pela-metade/"):
        assert page.goto(address, timeout=10_000).status == 404
        expect(page.locator("h1")).to_contain_text("não existe")

    page.goto("sw/")
    link = page.locator(".md-footer__link--next")
    link.evaluate(
        "(link, href) => { link.href = href; link.click() }", f"{server.url}sem-resposta/"
    )
    expect(page.locator("h1")).to_contain_text("não existe", timeout=12_000)


@pytest.mark.expect_errors
@pytest.mark.parametrize("answer", ["404", "redirect"])
def test_a_site_that_may_have_moved_says_so_and_offers_a_backup(
    page: Page, server: PagesServer, tmp_path: Path, answer: str
) -> None:
    notice = page.get_by_text("pode ter mudado de endereço")
    store(page, "sw/ataque/")
    attack(page)

    cut_off(page, server)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("sw.js")):
        come_back(page)
    expect(notice).to_have_count(0)

    server.offline = False
    if answer == "404":
        server.root = tmp_path
    else:
        server.redirected = {PREFIX: f"{server.origin}/novo/"}
    store(page, "sw/ataque/")
    expect(notice).to_be_visible()
    page.get_by_role("link", name="Baixar as campanhas").tap()
    expect(notice).to_have_count(0)
    assert json.loads(download(page, page.locator("article")))["history"]


def test_an_author_at_the_same_address_is_rid_of_the_copy(
    page: Page, server: PagesServer, tmp_path: Path
) -> None:
    store(page)
    (tmp_path / "index.html").write_text('<link rel=icon href="data:,"><h1>Rascunho</h1>')
    write_retiring_worker(ROOT, tmp_path)
    cut_off(page, server)
    server.root, server.offline = tmp_path, False
    come_back(page)
    expect(page.locator("h1")).to_have_text("Rascunho")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_the_manifest_makes_an_app_of_this_folder(page: Page, server: PagesServer) -> None:
    page.goto("sw/ataque/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert {found["manifest"][key] for key in ("id", "scope", "startUrl")} == {server.url}
    for icon in json.loads(found["data"])["icons"]:
        header = server.find(PREFIX + icon["src"]).read_bytes()
        assert icon["sizes"] == f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:24])}"
