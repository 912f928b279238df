"""Odds in the roll sheet."""

from playwright.sync_api import expect

from tests.support.player import (
    button,
    chip,
    settled,
    sheet,
    type_roll,
    verdict,
    visit,
)

ATTACK = "sw: ataque d8 proteção 5 dano d8+d6 resistência 8 vontade d8"

# Notes each request to the worker, and holds back the worker's replies while `window.held` is set.
SPY = """
window.asked = [];
window.Worker = class extends Worker {
  postMessage(json) {
    window.asked.push(JSON.parse(json).op);
    super.postMessage(json);
  }
  set onmessage(receive) {
    super.onmessage = receive && ((event) => {
      const odds = event.data.json?.startsWith('{"odds"');
      const waits = window.held && event.data.type === "reply" && (odds || window.held.length);
      if (waits) window.held.push(() => receive(event));
      else receive(event);
    });
  }
};
window.release = () => {
  const held = window.held;
  window.held = null;
  for (const deliver of held) deliver();
};
"""


def odds(page):
    return sheet(page).get_by_role("group", name="Chances")


def priced(page):
    settled(page)
    expect(page.locator("rv-odds")).to_have_attribute("aria-busy", "false")


def places(page):
    controls = sheet(page).locator("[data-form] > .rv-blocks button, footer button")
    return controls.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")


def test_the_bar_follows_the_steppers_and_prices_a_die_of_bravura(page):
    visit(page, "outline/testes/")
    chip(page, "outline: ação 2 risco médio").tap()
    expect(odds(page).get_by_role("listitem")).to_have_text(
        ["3% Sucesso crítico", "28% Sucesso completo", "44% Sucesso parcial", "25% Falha"]
    )
    more = button(sheet(page), "Aumentar Bravura")
    expect(more).to_have_attribute("data-odds", "▲ 88%")
    expect(more).to_have_accessible_description("88% de sucesso")
    more.tap()
    expect(odds(page)).to_contain_text("75% → 88% de sucesso")
    expect(more).to_have_attribute("data-odds", "▲ 94%")

    type_roll(page, "sw: teste cd 4")
    for die, percent in {"d4": "25%", "d6": "50%", "d12": "75%"}.items():
        expect(button(sheet(page).locator("footer"), die)).to_have_attribute("data-odds", percent)

    type_roll(page, "2d6")
    expect(odds(page).get_by_role("listitem")).to_have_count(11)
    expect(odds(page).get_by_role("listitem", name="7: 16,7%")).to_be_visible()
    expect(sheet(page).locator("[data-odds]")).to_have_count(0)

    type_roll(page, "100d6")
    expect(odds(page)).to_contain_text("Sem cálculo de chances")
    assert 100 <= int(verdict(page).inner_text()) <= 600


def test_late_odds_move_nothing_and_a_roll_does_not_queue_behind_them(new_phone):
    page = new_phone(reduced_motion="reduce")
    page.add_init_script(SPY)
    visit(page)
    page.evaluate("window.held = []")
    type_roll(page, ATTACK)
    page.wait_for_function("held.length === 1")
    before = places(page)
    page.evaluate("release()")
    expect(odds(page)).to_contain_text("de ferir")
    priced(page)
    assert places(page) == before

    page.evaluate("window.held = []; asked.length = 0")
    type_roll(page, "outline: ação 2 risco alto")
    page.wait_for_function("held.length === 1")
    button(sheet(page), "De novo").tap()
    page.wait_for_function("asked.length === 3")
    assert page.evaluate("asked") == ["start", "odds", "start"]

    button(sheet(page), "Fechar").tap()
    page.evaluate("release()")
    priced(page)
    assert page.evaluate("asked") == ["start", "odds", "start"]


def test_odds_stay_off_across_a_reload_and_come_back(page):
    page.add_init_script(SPY)
    visit(page)
    type_roll(page, "sw: teste d8 cd 4")
    button(sheet(page), "Ocultar chances").tap()
    visit(page)
    type_roll(page, "sw: teste d6 cd 4")
    priced(page)
    expect(odds(page)).not_to_contain_text("%")
    assert "odds" not in page.evaluate("asked")
    button(sheet(page), "Mostrar chances").tap()
    expect(odds(page)).to_contain_text("50% de sucesso")
