"""The main flows in Firefox and WebKit: roll, save, reload, import and offline."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest

from build_scripts.offline.service_worker import write_service_worker
from tests.support.checkout import ROOT
from tests.support.live_table import expect_in_history, open_table
from tests.support.other_browsers import VIEWPORT, firefox, webkit
from tests.support.pages_server import PagesServer
from tests.support.player import type_roll
from tests.support.sw import SwPhone, ana
from tests.support.visitor import RECORDER, SHEET, STATUS, Visitor

pytestmark = [
    pytest.mark.slow,
    # Selenium's own WebKitGTK class does this.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

ACAO = 'button[data-roll="outline: ação 2 risco médio"]'
READY = "html[data-engine=ready]"
ALARM = "article [role=slider][aria-label=Alarme]"
UNDERLINES = """const links = document.querySelectorAll("article p a:not(.rv-ruling)");
  return [...new Set([...links].map((link) => getComputedStyle(link).textDecorationLine))];"""
STORED_ENGINE = """return caches.keys().then(async (names) => {
  const cache = await caches.open(names.find((name) => name.endsWith(":engine")));
  return (await cache.keys()).map(({ url }) => url.split("/").pop());
})"""

FORGET_PACKED_FILES = """return caches.keys().then(async (names) => {
  const cache = await caches.open(names.find((name) => name.includes(":release:")));
  for (const file of await cache.keys()) if (file.url.endsWith(".xz")) await cache.delete(file);
})"""


@pytest.fixture(scope="module")
def site(site: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The built site, with pages that keep their errors."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("recorded") / "site")
    for file in folder.rglob("*.html"):
        file.write_text(file.read_text("utf-8").replace("<head>", f"<head>{RECORDER}"), "utf-8")
    write_service_worker(ROOT, folder)
    return folder


@pytest.fixture(params=[firefox, webkit])
def player(request, server: PagesServer, tmp_path: Path) -> Iterator[Visitor]:
    with request.param(tmp_path) as driver:
        visitor = Visitor(driver, server.url)
        yield visitor
        driver.save_screenshot(tmp_path / "last.png")
        assert visitor.errors() == []
        assert visitor.sockets() <= set(server.relay_urls)


def by_the_book(faces: list[int]) -> str:
    if faces == [6, 6]:
        return "critico"
    return {6: "completo", 5: "parcial", 4: "parcial"}.get(max(faces), "falha")


def test_roll_save_and_reload(player: Visitor, server: PagesServer) -> None:
    server.stalled = (".wasm",)
    player.open("outline/testes/")
    assert player.run("return innerWidth") == VIEWPORT["width"]
    assert not player.scrolls_sideways()
    assert player.run(UNDERLINES) == ["underline"]
    player.tap_on(ACAO)
    player.expect(f"{SHEET} .rv-verdict-title")
    early = player.faces()
    assert len(early) == 2
    player.expect(f"html:not([data-engine=ready]) {STATUS}[data-outcome={by_the_book(early)}]")

    player.run("window.firstLoad = true")
    server.resume()
    player.expect(READY)
    player.driver.back()
    player.expect(f"{SHEET}:not([open])")
    player.roll("20d20−1 // Na mão")
    player.expect(f"{SHEET} h2", "Na mão")
    first = player.faces()
    assert len(first) == 20
    player.expect(f"{STATUS}[data-outcome='{sum(first) - 1}']")
    assert not player.scrolls_sideways()
    player.close_sheet()

    player.tap("Ficha", "rv-dock")
    player.tap("Personagem aleatório")
    player.tap_on("article [role=slider][aria-label=Bravura] [data-filled]")
    player.expect(".rv-character", "Bravura 5")
    assert not player.scrolls_sideways()
    player.tap("Mesa", "rv-dock")
    player.expect("h1", "Mesa")
    player.type("article input[type=text]", "Alarme")
    player.tap("8 segmentos")
    for _ in range(3):
        player.tap("Marcar Alarme")
    player.tap("Desfazer", "rv-dock")
    player.expect(f"{ALARM}[aria-valuenow='2']")
    assert player.run("return window.firstLoad"), "A link reloaded the page, and the engine."

    # With no packed file to be had, the engine can only start from what it stored.
    player.expect("html[data-engine-stored][data-offline=ready]")
    assert any(name.endswith("snapshot") for name in player.run(STORED_ENGINE))
    server.blocked = (".xz",)
    player.run(FORGET_PACKED_FILES)
    sequences = [first]
    for _ in range(2):
        player.driver.refresh()
        player.expect(f"{ALARM}[aria-valuenow='2']")
        player.expect(".rv-character", "Bravura 5")
        player.roll(f"20d20 // Volta {len(sequences)}")
        player.expect(f"{SHEET} h2", f"Volta {len(sequences)}")
        assert player.faces() not in sequences
        sequences.append(player.faces())
        player.close_sheet()

    player.open("mesa/historico/")
    player.expect(".rv-history li", str(sorted(early, reverse=True)))


def test_import_and_play_with_the_server_gone(
    player: Visitor, server: PagesServer, tmp_path: Path
) -> None:
    given = json.loads((ROOT / "tests/data/campaigns/format-1-sw.json").read_bytes())
    given["campaign"] |= {"name": "Coração 🎲", "paused": None}
    file = tmp_path / "campanha.json"
    file.write_text(json.dumps(given, ensure_ascii=False), "utf-16")
    player.open("")
    player.expect("html[data-offline=ready]")
    server.offline = True
    server.shutdown()
    server.server_close()

    player.open("mesa/campanhas")
    player.expect(READY)
    player.driver.find_element("css selector", "input[type=file]").send_keys(str(file))
    player.expect("[data-preview]", "Coração 🎲")
    player.tap("Importar")
    player.expect(".rv-toast", "Campanha importada")
    exported = json.loads(player.download())
    assert exported["campaign"]["name"] == "Coração 🎲"
    assert exported["history"] == given["history"]

    player.open("sw/mesa/")
    for creature in given["campaign"]["sw"]["creatures"]:
        player.expect("article", creature["name"])
    assert not player.scrolls_sideways()
    player.roll("sw: teste d4+10 cd 4 // Sem sinal")
    player.expect(f"{SHEET} h2", "Sem sinal")
    player.expect(f"{STATUS}[data-outcome]")
    player.close_sheet()

    player.tap("Buscar", "rv-dock")
    player.type("input[type=search]", "atordoado")
    player.tap_on("[data-search-results] a[href*=condicoes]")
    player.expect("h1", "Condições")
    player.driver.back()
    player.expect("h1", "Mesa")

    player.open("nada/por/aqui/")
    player.expect("h1", "não existe")


def test_a_shared_link_is_opened_and_made_again(player: Visitor) -> None:
    released = json.loads((ROOT / "tests/data/links/rv1-format-1.json").read_bytes())
    hero, clocks = (released[kind]["link"].partition("#")[2] for kind in ("hero", "clocks"))
    player.open(f"mesa/receber/#{hero}")
    player.tap("Adicionar a ficha", "rv-share")
    player.expect(".rv-character", "Bia")
    player.expect("h1", "Ficha")
    player.tap("Compartilhar", "article")
    player.expect("rv-share canvas")
    assert "/#rv1-" in player.run("return document.querySelector('rv-share input').value")
    assert not player.scrolls_sideways()
    player.run(f"location.hash = '{clocks}'")
    player.tap("Pôr na mesa", "rv-share")
    player.expect("article [role=slider][aria-label=Fuga][aria-valuenow='2']")
    player.driver.back()
    player.expect("h1", "Ficha")
    assert "#" not in player.driver.current_url


def test_join_a_live_table_and_roll(start_relays, player: Visitor, new_phone) -> None:
    start_relays(1)
    gm = new_phone()
    link = open_table(gm, SwPhone.of(ana()).export())
    player.driver.get(link)
    player.tap("Entrar na mesa")
    player.expect("html[data-live=live]")
    player.tap("Jogar com Ana")
    player.expect(".rv-character", "Ana")
    player.roll("3d6 // De outro navegador")
    player.expect(f"{SHEET} h2", "De outro navegador")
    expect_in_history(gm, f"De outro navegador · {player.faces()}")
    type_roll(gm, "d6 // Do mestre")
    player.expect(".rv-toast", "Do mestre")
