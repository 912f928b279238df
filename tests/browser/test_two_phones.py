"""Three rounds between a player's phone and the GM's, with only words and links between them.

Ana has Proteção 4 and a Resistência of 8 in Corpo and in Alma. The Zumbi has Proteção 3 and
Resistência 6. The GM keeps a copy of Ana's sheet, and the dice lie on the table for both to read.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.support.player import (
    Thumb,
    button,
    close_sheet,
    dock,
    download,
    engine_ready,
    expect_wounds,
    go,
    group,
    hinted,
    panel,
    sheet,
    start_from,
    verdict,
    visit,
)
from tests.support.sw import SwPhone, ana, foe

pytestmark = pytest.mark.slow

BOLT = {"name": "Raio", "style": "mágica", "hurts": "Alma"}


class Seat(Thumb):
    """One browser profile, with a campaign of its own and physical dice."""

    def __init__(self, new_phone, creatures, address):
        clipboard = ["clipboard-read", "clipboard-write"]
        super().__init__(new_phone(reduced_motion="reduce", permissions=clipboard))
        self.sheet, self.panel = sheet(self.page), panel(self.page)
        self.dialog = self.page.locator("rv-share dialog")
        start_from(self.page, SwPhone.of(*creatures).export(), address)
        self.use_physical_dice()

    def press(self, *labels):
        """Tap buttons in the roll sheet if it is open, and else on the page."""
        for label in labels:
            where = self.sheet if self.sheet.is_visible() else self.panel
            self.tap(button(where, label) if label == "Rolar" else hinted(where, label))

    def roll(self, *faces):
        self.press("Rolar")
        self.faces(*faces)

    def says(self, words):
        expect(self.sheet).to_contain_text(f"Diga à mesa: “{words}”")

    def open_sheet(self, name):
        self.tap(group(self.panel, name).get_by_role("button").first)

    def next_turn(self, whose):
        self.press("Próximo turno")
        expect(group(self.panel, whose)).to_have_attribute("aria-current", "true")

    def copy_link(self):
        self.tap(button(self.sheet, "Link e código QR"), button(self.dialog, "Copiar o link"))
        link = self.page.evaluate("navigator.clipboard.readText()")
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_be_hidden()
        return link

    def apply_link(self, link, target):
        visit(self.page, link)
        with self.budget(1):
            self.tap(hinted(group(self.dialog, "Aplicar em"), target))
        expect(self.dialog).to_be_hidden()

    def hero(self):
        """Ana as she is saved, without the ids and the counts of a turn, which are each phone's."""
        close_sheet(self.page)
        go(self.page, "mesa/campanhas/")
        sw = json.loads(download(self.page, self.page))["campaign"]["sw"]
        saved = next(each for each in sw["creatures"] if each["name"] == "Ana")
        return {
            **{key: saved[key] for key in ("wounds", "pe", "worn", "traumas", "dead")},
            "conditions": [each["name"] for each in saved["conditions"]],
            "grapples": [each["attacker"] == saved["id"] for each in sw["grapples"]],
        }


def ana_stuns_the_zombie_without_knowing_its_numbers(player, gm):
    player.press("Atacar", "Não sei os números do alvo")
    player.roll(5)
    player.says("Ataque 5")
    gm.open_sheet("Zumbi")
    gm.press("Foi atacado", "5")
    expect(verdict(gm.page)).to_have_text("Acertou")
    player.press("Acertou")
    player.faces(4, 3)
    player.says("Dano 7 físico")
    close_sheet(player.page)
    gm.press("Anotar o dano", "7", "Aplicar")
    close_sheet(gm.page)
    expect_wounds(group(gm.panel, "Zumbi"), "0 de 2", "Atordoado")


def the_witch_wounds_anas_soul_aloud(player, gm):
    """12 is 4 over a Resistência of 8: a stun and a wound."""
    gm.next_turn("Bruxa")
    gm.press("Atacar")
    gm.roll(5, 7, 5)
    gm.says("Ataque 5 à distância · dano 12 espiritual")
    gm.press("Aplicar")
    player.press("Foi atacado", "À distância", "5", "Anotar o dano", "espiritual", "12", "Aplicar")
    close_sheet(player.page)


def the_zombie_recovers(gm):
    gm.next_turn("Zumbi")
    gm.press("Sair do atordoamento")
    gm.faces(5)
    expect(verdict(gm.page)).to_have_text("Recuperou-se")


def ana_recovers(player, gm):
    gm.next_turn("Ana")
    player.press("Começar o turno")
    for seat in (player, gm):
        seat.press("Sair do atordoamento")
        seat.faces(6)
        expect(verdict(seat.page)).to_have_text("Recuperou-se")
        close_sheet(seat.page)


def ana_grapples_the_zombie_by_link(player, gm):
    player.press("Atacar", "Todas", "Agarrar")
    player.roll(6, 7)
    player.says("Agarrar 7")
    visit(gm.page, player.copy_link())
    gm.tap(button(group(gm.dialog, "Contra quem foi?"), "Zumbi"))
    gm.press("Confirmar")
    expect(verdict(gm.page)).to_have_text("Funcionou")
    gm.press("Aplicar")
    close_sheet(gm.page)
    gm.open("Mesa")
    player.press("Funcionou")
    close_sheet(player.page)
    expect(group(gm.panel, "Zumbi")).to_contain_text("Agarrado por Ana")


def the_zombie_fails_to_get_out(player, gm):
    gm.next_turn("Bruxa")
    gm.next_turn("Zumbi")
    gm.press("Luta agarrada", "Escapar")
    gm.roll(3, 6)
    player.press("Resistir", "Escapar", "3")
    player.faces(6)
    expect(verdict(player.page)).to_have_text("Resistiu")
    close_sheet(player.page)


def ana_pins_the_zombie_across_a_reload(player, gm):
    gm.next_turn("Ana")
    player.press("Imobilizar")
    player.roll(7)
    player.says("Imobilizar 7")
    player.page.reload()
    engine_ready(player.page)
    gm.open_sheet("Zumbi")
    gm.press("Resistir", "Imobilizar", "7")
    gm.faces(2)
    expect(verdict(gm.page)).to_have_text("Não resistiu")
    gm.press("Aplicar")
    close_sheet(gm.page)
    player.press("Ana venceu")
    expect(group(gm.panel, "Zumbi")).to_contain_text("Imobilizado")


def the_witch_stuns_ana_by_link(player, gm):
    """The first die says whether the bolt strays to the Zumbi that she holds. 9 only stuns."""
    gm.next_turn("Bruxa")
    gm.press("Atacar")
    gm.roll(5, 5, 5, 4)
    link = gm.copy_link()
    gm.press("Aplicar")
    player.apply_link(link, "Ana")
    visit(player.page, link)
    expect(player.dialog).to_contain_text("Este resultado já foi aplicado.")
    player.page.keyboard.press("Escape")


def test_after_three_rounds_both_phones_hold_the_same_hero(new_phone):
    hero = ana(Atletismo=2)
    witch = foe("Bruxa", role="vilão", weapons=[BOLT], Conjuração=2, corpo=8, alma=8)
    player = Seat(new_phone, [hero], "sw/ficha/")
    gm = Seat(new_phone, [hero, witch, foe()], "sw/mesa/")
    gm.press("Rolar a iniciativa")
    gm.faces(5, 4, 3)
    close_sheet(gm.page)

    ana_stuns_the_zombie_without_knowing_its_numbers(player, gm)
    the_witch_wounds_anas_soul_aloud(player, gm)
    the_zombie_recovers(gm)

    ana_recovers(player, gm)
    ana_grapples_the_zombie_by_link(player, gm)
    the_zombie_fails_to_get_out(player, gm)

    ana_pins_the_zombie_across_a_reload(player, gm)
    the_witch_stuns_ana_by_link(player, gm)
    expect(gm.panel).to_contain_text("Rodada 3")

    expected = {
        "wounds": {"Alma": 1},
        "pe": 3,
        "worn": 0,
        "traumas": 0,
        "dead": False,
        "conditions": ["Atordoado"],
        "grapples": [True],
    }
    assert player.hero() == expected
    assert gm.hero() == expected


def test_a_hit_lands_by_link_in_five_taps_and_one_for_the_gm(new_phone):
    player = Seat(new_phone, [ana()], "sw/ficha/")
    gm = Seat(new_phone, [foe(), foe("Ogro")], "sw/mesa/")
    faces = (6, 7, 5)
    with player.budget(5 + len(faces)):
        player.tap(button(dock(player.page), "Rolar"))
        player.roll(*faces)
        link = player.copy_link()
    gm.apply_link(link, "Zumbi")
    expect_wounds(group(gm.panel, "Zumbi"), "1 de 2", "Atordoado")
