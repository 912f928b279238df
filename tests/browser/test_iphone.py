"""Our side of what iPhones do, in a Chromium that imitates their documented behaviour."""

import pytest
from playwright.sync_api import expect

from tests.support.player import (
    Thumb,
    button,
    dock,
    group,
    panel,
    sheet,
    start_from,
    status,
    toast,
    type_roll,
    visit,
)
from tests.support.sw import SwPhone, ana, bento

pytestmark = pytest.mark.slow

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}"
SAFARI = f"{IPHONE} Version/18.3 Mobile/15E148 Safari/604.1"
CHROME_ON_IPHONE = f"{IPHONE} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15"
ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/133.0.0.0 Mobile Safari/537.36"
)

# This runs before the worker's own code.
WATCH_WORKER = b"""
self.seen = { wasmTrampoline: false, downloaded: false };
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(target, given) {
    const instance = new target(...given);
    if (instance.exports.trampoline_call) seen.wasmTrampoline = true;
    return instance;
  },
});
self.fetch = new Proxy(fetch, {
  apply(target, _, given) {
    if (String(given[0]).endsWith(".xz")) seen.downloaded = true;
    return target(...given);
  },
});
"""
NO_SUSPENDING = b"delete WebAssembly.Suspending; delete WebAssembly.promising;"


def start_and_roll(page, server, site, *, suspending):
    """Start the engine on a system with or without `Suspending`, and tell how it started."""
    (worker_file,) = site.glob("assets/rv/engine-*/worker.js")
    system = b"" if suspending else NO_SUSPENDING
    server.replaced = {"/worker.js": system + WATCH_WORKER + worker_file.read_bytes()}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit(page)
    expect(page.locator("html[data-engine-stored]")).to_be_attached()
    type_roll(page, "3d1+4")
    expect(status(page)).to_have_attribute("data-outcome", "7")
    type_roll(page, "sw: ataque d8 proteção 5 dano d8+d6 resistência 8")
    expect(status(page)).not_to_have_attribute("data-outcome", "7")
    (worker,) = page.workers
    assert worker.evaluate("'Suspending' in WebAssembly") == suspending
    seen = worker.evaluate("seen")
    return "wasm" if seen["wasmTrampoline"] else "js", "anew" if seen["downloaded"] else "restored"


@pytest.mark.parametrize(
    ("user_agent", "trampoline"),
    [(SAFARI, "js"), (CHROME_ON_IPHONE, "js"), (IPAD, "js"), (ANDROID, "wasm")],
    ids=["iPhone", "Chrome on an iPhone", "iPad as a Mac", "Android"],
)
def test_only_webkit_without_suspending_avoids_the_wasm_trampoline(
    new_phone, server, site, user_agent, trampoline
):
    page = new_phone(user_agent=user_agent)
    assert start_and_roll(page, server, site, suspending=False) == (trampoline, "anew")
    assert start_and_roll(page, server, site, suspending=False) == (trampoline, "restored")


def test_a_snapshot_is_never_restored_with_the_other_trampoline(new_phone, server, site):
    page = new_phone(user_agent=SAFARI)
    assert start_and_roll(page, server, site, suspending=False) == ("js", "anew")
    assert start_and_roll(page, server, site, suspending=True) == ("wasm", "anew")
    assert start_and_roll(page, server, site, suspending=False) == ("js", "anew")


# WebKit grants a page's first lock only during a tap. Playwright's own calls count as taps.
WAKE_LOCK = """
Object.assign(window, { locks: 0, refusals: 0, savingBattery: false });
navigator.wakeLock.request = async () => {
  if (window.event?.type !== "click" || savingBattery) {
    refusals++;
    throw new DOMException("Permission was denied", "NotAllowedError");
  }
  locks++;
  return { release: async () => locks-- };
};
"""


def test_after_a_reload_the_screen_is_kept_on_from_the_next_tap(page):
    page.add_init_script(WAKE_LOCK)
    visit(page, "outline/mesa/")
    button(page, "Manter a tela acesa").tap()
    page.wait_for_function("locks === 1")

    page.reload()
    page.wait_for_function("refusals > 0")
    expect(toast(page)).not_to_contain_text("bateria", timeout=100)
    page.locator("article h2").first.tap()
    page.wait_for_function("locks === 1")

    page.reload()
    page.wait_for_function("refusals > 0")
    page.evaluate("savingBattery = true")
    page.locator("article h2").first.tap()
    expect(toast(page)).to_contain_text("economia de bateria")


def show_keyboard(page, *, height, top=0, scale=1):
    """Shrink the visual viewport and leave the page's size alone, as an iPhone's keyboard does."""
    page.evaluate(
        """(values) => {
          for (const [name, value] of Object.entries(values))
            Object.defineProperty(visualViewport, name, { value, configurable: true });
          visualViewport.dispatchEvent(new Event("resize"));
        }""",
        {"height": height, "offsetTop": top, "scale": scale},
    )


def edges(target):
    box = target.bounding_box()
    return round(box["y"]), round(box["y"] + box["height"])


def test_dialogs_stay_in_the_part_of_the_screen_that_the_keyboard_leaves(new_phone):
    page = new_phone(reduced_motion="reduce")
    visit(page, "sw/ataque/")
    type_roll(page, "sw: ataque d8 proteção 5 dano d8+d6 resistência 8")
    for top in (0, 120):
        show_keyboard(page, height=340, top=top)
        assert edges(sheet(page))[0] >= top
        assert edges(sheet(page))[1] == top + 340
        assert edges(sheet(page).locator("footer"))[1] <= top + 340
    show_keyboard(page, height=320, scale=2)
    assert edges(sheet(page))[1] == edges(dock(page).locator(".rv-dock-row"))[0]
    show_keyboard(page, height=640)
    assert edges(sheet(page))[1] == edges(dock(page).locator(".rv-dock-row"))[0]

    page.keyboard.press("Escape")
    button(dock(page), "Buscar").tap()
    assert edges(page.locator(".rv-search")) == (0, 640)
    show_keyboard(page, height=340, top=50)
    assert edges(page.locator(".rv-search")) == (50, 390)


@pytest.mark.parametrize("keys", [("sign", "1"), ("1", "sign")])
def test_an_initiative_of_minus_1_is_typed_on_a_keypad_with_only_digits(page, keys):
    thumb = Thumb(page)
    start_from(page, SwPhone.of(ana(), bento()).export(), "sw/mesa/")
    thumb.tap(group(panel(page), "Ana").get_by_role("button").first)
    entry = sheet(page).locator("form[aria-label='Iniciativa rolada em outro lugar']")
    entry.evaluate("(form) => form.closest('details')?.setAttribute('open', '')")
    entry.get_by_role("textbox").tap()
    for key in keys:
        if key == "sign":
            thumb.tap(button(entry, "Trocar o sinal"))
        else:
            page.keyboard.type(key)
    show_keyboard(page, height=340)
    for control in (entry.get_by_role("textbox"), button(entry, "Trocar o sinal")):
        assert edges(control)[1] <= 340
    thumb.tap(button(entry, "Anotar a iniciativa"))
    expect(group(panel(page), "Ana").locator(".rv-row-badge")).to_have_text("−1")
