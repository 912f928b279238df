"""Faults that players report against other dice tools, each played as they tell it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.player import (
    Thumb,
    button,
    character,
    chip,
    close_sheet,
    engine_ready,
    go,
    settled,
    sheet,
    status,
    type_roll,
    verdict,
    visit,
)

pytestmark = pytest.mark.slow

ACAO = "outline: ação 2 risco médio"


@pytest.fixture
def page(new_phone):
    return new_phone(reduced_motion="reduce")


def dice(page):
    return sheet(page).locator(".rv-die-faces")


def test_the_box_reads_what_a_phone_types_and_shows_how_it_read_it(page):
    thumb = Thumb(page)
    visit(page)
    thumb.use_physical_dice()
    for typed, faces, outcome, reading in [
        ("1d20−2", [10], "8", "1d20−2"),
        ("D6", [4], "4", "1d6"),
        ("2d6+-1", [4, 3], "6", "2d6−1"),
        ("d6!", [6, 6, 2], "14", "1d6!"),
        ("2d20kh1", [14, 20], "20", "2d20kh1"),
        ("3#d6", [1, 2, 3], "1, 2, 3", "3#1d6"),
        ("outline: acao 2 risco MEDIO", [5, 1], "parcial", "Ação 2d6 · risco médio"),
    ]:
        type_roll(page, typed)
        thumb.faces(*faces)
        expect(status(page)).to_have_attribute("data-outcome", outcome)
        expect(sheet(page).get_by_role("heading").first).to_have_text(reading)
        drawn = sheet(page).locator(".rv-die-shape")
        expect(drawn).to_have_count(len(faces))
        for face in drawn.all():
            expect(face).to_be_in_viewport(ratio=1)
    for typed in ("d1!", "100000d6", "100#100d6!", "5d6>4", "2d6x2", "2d6--1", "d6 2"):
        type_roll(page, typed)
        expect(sheet(page).get_by_role("alert")).to_contain_text(typed)
        expect(status(page)).to_have_attribute("data-outcome", "parcial")


def test_coming_back_rolls_nothing_and_one_tap_then_rolls_once(page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker.url))
    visit(page, "sw/manobras/")
    assert page.locator("article button[data-roll]").count() >= 10
    go(page, "outline/testes/")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Manobras")
    go(page, "mesa/historico/")
    expect(page.locator("article")).to_contain_text("Nada por aqui ainda")

    go(page, "outline/testes/")
    go(page, "sw/ataque/")
    page.go_back()
    chip(page, ACAO).tap()
    expect(verdict(page)).to_be_visible()
    close_sheet(page)
    go(page, "mesa/historico/")
    expect(page.locator(".rv-history li")).to_have_count(1)
    assert len([url for url in workers if "engine-" in url]) == 1


def test_two_fresh_loads_differ_before_the_engine_too(new_phone, server):
    server.stalled = (".wasm",)
    sequences = []
    for page in (new_phone(reduced_motion="reduce"), new_phone(reduced_motion="reduce")):
        page.goto("outline/testes/")
        chip(page, ACAO).tap()
        expect(verdict(page)).to_be_visible()
        sequences.append([])
        for _ in range(20):
            button(sheet(page), "De novo").tap()
            settled(page)
            sequences[-1].append(dice(page).evaluate_all("all => all.map((die) => die.ariaLabel)"))
        assert len({str(roll) for roll in sequences[-1]}) > 1
    assert sequences[0] != sequences[1]


def test_tab_reaches_a_chip_and_the_same_result_twice_is_announced_twice(new_phone):
    page = new_phone(has_touch=False, is_mobile=False)
    visit(page, "outline/")
    named = button(page, "Ação 2d6 · risco médio")
    for _ in range(100):
        page.keyboard.press("Tab")
        if named.evaluate("(chip) => chip === document.activeElement"):
            break
    expect(named).to_be_focused()
    named.evaluate("(chip) => { chip.dataset.roll = 'd1' }")
    page.evaluate(
        """() => { window.heard = []; new MutationObserver((changes) => {
            const added = changes.flatMap((change) => [...change.addedNodes]);
            heard.push(...added.filter((node) => node.tagName).map((node) => node.textContent));
          }).observe(document.querySelector("rv-dock [role=status]"), { childList: true }) }"""
    )
    for count in (1, 2):
        page.keyboard.press("Enter")
        page.wait_for_function("(count) => heard.length >= count", arg=count)
        settled(page)
    assert page.evaluate("heard") == ["1 1d1"] * 2


@pytest.mark.expect_errors
def test_a_stalled_engine_leaves_the_rules_readable_and_offers_a_retry(page, server):
    server.stalled = (".wasm", "/replies/")
    page.clock.install()
    page.goto("sw/")
    page.locator("article button[data-roll]").first.tap()
    expect(sheet(page).get_by_role("progressbar")).to_be_visible()
    while page.locator("html").get_attribute("data-engine") == "loading":
        page.clock.run_for(31_000)
    expect(sheet(page).get_by_role("alert")).to_contain_text("Não foi possível carregar")
    expect(page.locator("h1")).to_be_visible()
    server.resume(still_stalled=("/replies/",))
    button(sheet(page), "Tentar de novo").tap()
    engine_ready(page)
    expect(verdict(page)).to_be_visible()


def test_two_forks_under_one_origin_share_nothing_that_they_store(new_phone, server, tmp_path):
    page = new_phone(service_workers="allow", reduced_motion="reduce")
    for fork in ("ana", "bia"):
        shutil.copytree(server.root, tmp_path / fork)
    server.root = tmp_path.resolve()
    stored = """async () => {
      const files = async (name) => [name, (await (await caches.open(name)).keys()).length];
      return Object.fromEntries([
        ...(await Promise.all((await caches.keys()).map(files))),
        ...(await indexedDB.databases()).map(({ name }) => [name, "database"]),
        ...Object.entries(localStorage),
      ]);
    }"""
    so_far = {}
    for fork in ("ana", "bia"):
        thumb = Thumb(page)
        visit(page, f"{fork}/outline/ficha/")
        expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)
        expect(character(page)).to_have_count(0)
        thumb.tap(button(page, "Personagem aleatório"))
        thumb.use_physical_dice()
        now = page.evaluate(stored)
        assert so_far.items() <= now.items()
        new = now.keys() - so_far.keys()
        # The offline copy, the engine, the campaigns and the choice of physical dice.
        assert len(new) >= 4
        assert [name for name in new if f"/repo/{fork}/" not in name] == []
        so_far = now
