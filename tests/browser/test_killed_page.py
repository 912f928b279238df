"""The page is killed at seeded moments, and all that the screen had accepted is still there."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.support.player import (
    close_sheet,
    dock,
    engine_ready,
    hinted,
    panel,
    settled,
    sheet,
    start_from,
    toast,
    type_roll,
    visit,
)
from tests.support.storage import bia, history, open_without_engine

LIVES = 6
MAX_TAPS_IN_A_LIFE = 4
MAX_KILL_DELAY_MS = 40


class Player:
    """Gives each tap a mark of its own, and notes those that the screen accepted."""

    def __init__(self, page):
        self.page = page
        self.tried = []
        self.accepted = []
        self.notes = ""

    def new_mark(self):
        self.tried.append(f"marca{len(self.tried):03}")
        return self.tried[-1]

    def roll(self):
        mark = self.new_mark()
        type_roll(self.page, f"d6 // {mark}")
        expect(sheet(self.page)).to_contain_text(re.compile(f"{mark}|Seu toque está guardado"))
        self.accepted.append(mark)
        close_sheet(self.page)

    def start_taking_an_item(self):
        mark = self.new_mark()
        box = panel(self.page).get_by_role("textbox", name="Novo item")
        if not box.is_visible():
            panel(self.page).get_by_text("Pegar um item").tap()
        box.fill(mark)
        hinted(self.page, "Pequeno").dispatch_event("click")
        return mark

    def take_an_item(self):
        mark = self.start_taking_an_item()
        settled(self.page)
        expect(toast(self.page)).to_contain_text(re.compile(f"{mark}|Toque guardado"))
        self.accepted.append(mark)

    def type_notes(self):
        field = panel(self.page).get_by_label("Anotações")
        expect(field).to_have_value(self.notes)
        field.press("Control+End")
        field.press_sequentially(f"nota {len(self.notes)};")
        self.notes = field.input_value()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_all_that_the_screen_accepted_is_there_once_and_in_order(new_phone, server, seed):
    chance = random.Random(seed)
    player = Player(new_phone(reduced_motion="reduce"))
    context = player.page.context
    start_from(player.page, bia(), "outline/ficha/")
    for life in range(LIVES):
        page = player.page
        if life % 3 == 2:
            server.resume()
            visit(page, "outline/ficha/")
        else:
            open_without_engine(page, server, "outline/ficha/")
        for _ in range(chance.randint(1, MAX_TAPS_IN_A_LIFE)):
            chance.choice([player.roll, player.take_an_item, player.type_notes])()
        if life % 3 == 1:
            # The kill comes while the engine plays what had waited.
            server.resume()
            engine_ready(page)
        chance.choice([player.start_taking_an_item, player.type_notes])()
        # The delay is the seeded moment itself, and no wait for anything.
        page.wait_for_timeout(chance.randint(0, MAX_KILL_DELAY_MS))
        if chance.random() < 0.5:
            page.reload(wait_until="commit")
        else:
            page.close()
            player.page = context.new_page()

    page = player.page
    visit(page, "outline/ficha/")
    settled(page)
    expect(panel(page).get_by_label("Anotações")).to_have_value(player.notes)
    expect(dock(page).get_by_role("alert")).to_have_count(0)
    lines = history(page)
    found = re.findall(r"marca\d+", " ".join(lines))
    assert found == sorted(set(found))
    assert set(player.accepted) <= set(found), lines
