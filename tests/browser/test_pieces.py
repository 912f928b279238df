"""The pieces, composed into one panel whose commands run on the real engine."""

import json

import pytest
from playwright.sync_api import expect

from rollerlib.campaign.state import Draft
from rollerlib.campaign.views import pieces
from rollerlib.campaign.views.blocks import action, buttons, group, panel, text
from rollerlib.games.outline.commands import heroes
from tests.support import outline
from tests.support.axe import small_targets, violations
from tests.support.player import (
    Thumb,
    button,
    dock,
    scrolls_sideways,
    settled,
    sheet,
    start_from,
    status,
)
from tests.support.player import panel as panel_on

pytestmark = pytest.mark.slow

# Each reply's Ficha is replaced by the panel that was built for the hero's Bravura.
SWAP_FICHA = """(panels) => {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  const swap = (data) => {
    const reply = data.type === "reply" ? JSON.parse(data.json) : {};
    const hero = reply.save?.campaign.outline?.heroes?.[0];
    if (!hero || !reply.views) return data;
    reply.views.panels["outline.ficha"] = panels[hero.bravura ?? 6];
    return { ...data, json: JSON.stringify(reply) };
  };
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) { set.call(this, listener && (({ data }) => listener({ data: swap(data) }))); },
  });
}"""


def every_piece(hero_id, bravura):
    def change(by):
        return heroes.adjust_bravura(hero_id, by)

    def attribute(name, sides):
        roll = action(name, roll=Draft(f"d{sides}"))
        die = pieces.die(sides, size="large", solid=True, label=name, tap=roll)
        return group("", die, pieces.pips(f"Ferimentos de {name}", "drop", 1, 3), layout="stack")

    more = action("Atacar", change(1))
    return panel(
        "Bia",
        pieces.heading(
            "Brunilda",
            pieces.shield("Proteção", 5, before=7, large=True),
            level="name",
            note="Heroína de SW",
            below=[
                pieces.condition("Vulnerável", "crack", hint="até o seu próximo turno", tap=more)
            ],
        ),
        group(
            "",
            group(
                "",
                attribute("Corpo", 8),
                attribute("Mente", 6),
                attribute("Alma", 4),
                layout="thirds",
            ),
            layout="card",
        ),
        group(
            "",
            pieces.pips("PE", "star", 2, 3, layout="meter"),
            pieces.pips("Traumas", "skull", 1, 2, layout="meter"),
            layout="halves",
        ),
        group(
            "",
            pieces.pips("Bravura", "flame", bravura, 6, change, layout="meter"),
            pieces.pips("PA", "shield", 14, 20, layout="meter"),
            pieces.item("Espada", buttons("", more), detail="DA d10", icon="sword"),
            pieces.item(
                "Fica Atordoado", pieces.tag("CE 2", style="cost"), icon="stun", colour="gold"
            ),
            pieces.item(
                "Iara", pieces.shield("Proteção", 3, before=5), token=pieces.token("Iara", "hero")
            ),
            layout="list",
        ),
        pieces.heading("Competências", buttons("", action("Todas", change(1), style="link"))),
        group("", *(pieces.die(sides, label="Combate") for sides in (10, 12)), layout="halves"),
        group(
            "",
            pieces.emblem("sw"),
            pieces.emblem("outline"),
            pieces.token("Necromante", "leader"),
            pieces.token("Zumbi 1", "minion"),
            pieces.token("Zumbi 2", "minion", fallen=True),
            pieces.tag("Vilão", "plum", icon="crown"),
            pieces.tag("Na vez", "blue", style="stamp"),
            layout="line",
        ),
        group("Cura e descanso", text("Nada a curar."), fold=True, icon="camp"),
        pieces.thumb(
            buttons(
                "",
                action("Resistir", change(-1), icon="shield"),
                action("Teste de Ação", roll=Draft("2d6"), style="primary", icon="die"),
            )
        ),
    )


def show_every_piece(page):
    phone = outline.playing(outline.sheet(bravura=4))
    panels = [every_piece(outline.hero(phone)["id"], bravura) for bravura in range(7)]
    page.add_init_script(f"({SWAP_FICHA})({json.dumps(panels)})")
    start_from(page, phone.export(), "outline/ficha/")


def test_pips_change_by_tap_and_by_keyboard_and_say_their_value(page):
    show_every_piece(page)
    pips = page.get_by_role("slider", name="Bravura")
    expect(pips).to_have_attribute("aria-valuetext", "4 de 6")
    Thumb(page).tap(pips.locator("i").first)
    expect(pips).to_have_attribute("aria-valuetext", "3 de 6")
    Thumb(page).tap(pips.locator("i").last)
    expect(pips).to_have_attribute("aria-valuetext", "4 de 6")
    for key, value in (("ArrowRight", 5), ("ArrowUp", 6), ("ArrowUp", 6), ("ArrowLeft", 5)):
        pips.press(key)
        settled(page)
        expect(pips).to_have_attribute("aria-valuenow", str(value))
    expect(pips).to_be_focused()


def test_the_pieces_are_spoken_and_fit_a_thumb(page):
    show_every_piece(page)
    expect(page.get_by_role("img", name="Proteção 5, era 7")).to_be_visible()
    expect(page.get_by_role("img", name="PA: 14 de 20")).to_be_visible()
    assert violations(page) == []
    assert small_targets(panel_on(page).locator("button, [role=slider]")) == []
    assert not scrolls_sideways(page)


def test_the_action_bar_takes_the_place_of_the_strip_but_undo_and_results_stay(page):
    show_every_piece(page)
    thumb = Thumb(page)
    bar = page.locator("rv-thumb").bounding_box()
    assert bar["y"] + bar["height"] == dock(page).locator(".rv-dock-row").bounding_box()["y"]
    thumb.tap(button(page, "Resistir"), button(dock(page), "Desfazer"))
    expect(page.get_by_role("slider", name="Bravura")).to_have_attribute("aria-valuenow", "4")
    thumb.tap(button(page, "Teste de Ação"))
    expect(sheet(page)).to_be_visible()
    expect(status(page)).to_have_count(1)
    expect(button(page, "Ver a última rolagem")).to_have_count(0)
