"""No name turns its line around or makes the screen wider."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import outline
from tests.support.player import (
    Thumb,
    button,
    close_sheet,
    download,
    filled_pip,
    go,
    group,
    panel,
    scrolls_sideways,
    sheet,
    start_from,
    toast,
    type_roll,
)
from tests.support.sw import SwPhone, ana, foe

pytestmark = pytest.mark.slow

LONG = "W" * 100

# Whether the number before an arrow is drawn to the left of the number after that arrow.
READS_FORWARDS = """(element) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(" → "));
  const text = walker.currentNode;
  const left = (at) => {
    const range = new Range();
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return range.getBoundingClientRect().left;
  };
  const arrow = text.data.indexOf("→");
  return left(arrow - 2) < left(arrow + 2);
}"""

# The texts that run out of their control or of the screen, other than behind an ellipsis.
SPILLED = """(root) => {
  for (const fold of root.querySelectorAll("details")) fold.open = true;
  return [...root.querySelectorAll("*")]
    .filter((box) => box.textContent.includes("WWW") && box.clientWidth > 0)
    .filter((box) => !box.closest("[data-layout=tabs]"))
    .filter((box) => getComputedStyle(box).textOverflow !== "ellipsis")
    .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.offsetWidth > 360)
    .map((box) => `${box.tagName}.${box.className}`);
}"""


@pytest.fixture
def page(new_phone):
    return new_phone(reduced_motion="reduce")


@pytest.mark.parametrize("name", ["\u202eAna", "Ana\u2067", "שרה"])
def test_an_imported_name_keeps_its_letters_and_turns_no_line_around(page, name):
    phone = outline.playing(outline.sheet(name, pa=6))
    phone.history = [f"{name} · 6 → 5"]
    start_from(page, phone.export(), "outline/ficha/")
    Thumb(page).tap(filled_pip(page, "PA"))
    expect(toast(page)).to_contain_text("6 → 5")
    assert toast(page).evaluate(READS_FORWARDS)

    go(page, "mesa/historico/")
    lines = page.locator(".rv-history li")
    expect(lines).to_have_count(2)
    assert all(line.evaluate(READS_FORWARDS) for line in lines.all())
    go(page, "mesa/campanhas/")
    backup = json.loads(download(page, page.locator("article")))
    assert backup["campaign"]["outline"]["heroes"][0]["name"] == name
    assert backup["history"][0]["text"] == f"{name} · 6 → 5"


def assert_all_wraps(page):
    assert page.locator("body").evaluate(SPILLED) == []
    assert not scrolls_sideways(page)


def test_names_of_100_letters_wrap_in_outline(page):
    phone = outline.playing(outline.sheet(LONG), outline.sheet(LONG[1:]))
    phone.tap("Defensivo pesado", typed=LONG)
    outline.add_clock(phone, LONG, 4)
    outline.add_clock(phone, LONG[1:], 6)
    phone.state["name"] = LONG
    start_from(page, phone.export(), "outline/ficha/")
    Thumb(page).use_physical_dice()
    type_roll(page, "outline: ação 2 risco alto")
    assert_all_wraps(page)
    Thumb(page).faces(4, 1)
    assert_all_wraps(page)
    close_sheet(page)
    for address in ("outline/ficha/", "mesa/historico/", "outline/mesa/"):
        go(page, address)
        expect(page.locator("article")).to_contain_text("WWW")
        assert_all_wraps(page)
    Thumb(page).tap(panel(page).locator(".rv-clock-name").first)
    assert_all_wraps(page)
    close_sheet(page)
    go(page, "mesa/campanhas/")
    expect(page.get_by_label("Campanha aberta")).to_have_value(LONG)
    page.get_by_placeholder("Nome").fill("Outra")
    Thumb(page).tap(button(page, "Criar campanha"))
    expect(page.locator("article")).to_contain_text("WWW")
    assert_all_wraps(page)


def test_names_of_100_letters_wrap_in_sw(page):
    thumb = Thumb(page)
    hero = {**ana(weapons=[{"name": LONG}], **{LONG: 1}), "name": LONG}
    phone = SwPhone.of(hero, foe(LONG[1:], group=LONG), foe(LONG[2:], group=LONG))
    phone.roll({"text": "sw: iniciativa todos", "actor": phone[LONG]["id"]}, 5, 1)
    phone.prepare("ataque", by=LONG, at=LONG[1:])
    phone.tap("Rolar", 5, 5, 5)
    start_from(page, phone.export(), "sw/ficha/")
    assert_all_wraps(page)
    thumb.tap(button(page, "Ver a última rolagem"))
    expect(sheet(page)).to_contain_text("WWW")
    assert_all_wraps(page)
    close_sheet(page)
    go(page, "sw/mesa/")
    assert_all_wraps(page)
    thumb.tap(group(panel(page), LONG[1:]).get_by_role("button").first)
    assert_all_wraps(page)
