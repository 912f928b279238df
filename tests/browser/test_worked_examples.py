"""Worked examples and charts in the rules."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import small_targets, violations
from tests.support.player import button, status, visit


def example(page, roll):
    return page.locator(f'rv-example[data-text="{roll}"]').first


def test_a_changed_face_keeps_the_other_dice_and_touches_no_campaign(page):
    visit(page, "sw/ataque/")
    attack = page.locator("rv-example").filter(has=page.get_by_label("Face: Arma d6", exact=True))
    told = attack.locator(".rv-example-verdict")
    expect(told).to_contain_text("Dano 16")
    # A 7 still hits, but brings no AD, whose face was 3.
    attack.get_by_label("Face: Ataque d8", exact=True).select_option("7")
    expect(told).to_contain_text("Dano 13")
    expect(attack.get_by_role("combobox")).to_have_count(4)
    button(attack, "Voltar ao exemplo").tap()
    expect(told).to_contain_text("Dano 16")

    tie = page.locator("rv-example").first
    button(tie, "Rolar outros dados").tap()
    expect(button(tie, "Voltar ao exemplo")).to_be_visible()
    hit = int(tie.get_by_role("combobox").first.input_value()) > 5
    expect(tie.get_by_label("Face: DD d8", exact=True)).to_have_count(int(hit))
    expect(status(page)).to_have_count(0)


@pytest.mark.expect_errors
def test_with_the_engine_blocked_examples_step_and_charts_read(page, server):
    server.blocked = (".wasm",)
    page.goto("outline/testes/")
    caio = example(page, "outline: resistência FOR 1 bravura 2 consequência 3")
    expect(caio).to_contain_text("A consequência cai de 3 para 2")
    button(caio, "Passo a passo").tap()
    expect(caio.get_by_role("listitem")).to_have_count(1)
    button(caio, "Próximo passo").tap()
    expect(caio.get_by_role("listitem").last).to_contain_text("2, 4 e 1")
    expect(page.get_by_role("img", name="Chance de cada resultado")).to_contain_text("44%")
    for scheme in ("slate", "default"):
        page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
        assert violations(page, "rv-example, .rv-chart") == []
    assert small_targets(caio.locator("button, select")) == []

    face = caio.get_by_role("combobox").first
    face.select_option("6")
    expect(page.get_by_role("alert")).to_contain_text("não carregou")
    expect(face).to_have_value("2")


def test_without_javascript_an_example_shows_all_its_steps(new_phone):
    page = new_phone(java_script_enabled=False)
    page.goto("sw/testes/")
    critico = example(page, "sw: teste d6 cd 4")
    expect(critico.get_by_role("listitem").filter(has_text="6 + 2 = 8")).to_be_visible()
    expect(page.get_by_role("img", name="Chance de passar no teste")).to_be_visible()
