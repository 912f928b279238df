"""Links, codes and files between two phones. The share dialog and the iPhone are simulated."""

import re
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import Locator, Page, expect

from tests.support import outline
from tests.support.axe import small_targets, violations
from tests.support.campaign import Phone
from tests.support.player import (
    Thumb,
    button,
    character,
    choose_file,
    close_sheet,
    dock,
    engine_ready,
    expect_marks,
    go,
    group,
    hinted,
    panel,
    scrolls_sideways,
    settled,
    sheet,
    start_from,
    status,
    toast,
    type_roll,
    visit,
)
from tests.support.sharing import forge, offer

CLIPBOARD = ["clipboard-read", "clipboard-write"]
MARKUP = "<img src=x onerror=alert(1)>"

# As strict as Safari: the dialog opens only while the tap itself is being handled.
SHARE_DIALOG = """
  window.shared = [];
  navigator.share = async (data) => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    shared.push(data.url ?? data.text);
  };
"""


def dialog(page: Page) -> Locator:
    return page.locator("rv-share dialog")


def scan(page: Page) -> str:
    """What ZXing reads in a poor photograph of the whole screen."""
    expect(dialog(page).locator("canvas")).to_be_in_viewport(ratio=1)
    screen = Image.open(BytesIO(page.screenshot())).convert("L")
    photo = screen.rotate(7, Image.Resampling.BICUBIC, expand=True).filter(ImageFilter.BoxBlur(1))
    (code,) = zxingcpp.read_barcodes(photo.point(lambda v: 40 + 0.7 * v), try_invert=False)
    return code.text


def copied(page: Page) -> str:
    return page.evaluate("navigator.clipboard.readText()")


def fragment(phone: Phone, kind: str) -> str:
    return f"#{offer(phone, kind)['link'].partition('#')[2]}"


def noise(length: int) -> str:
    return " ".join(str(n**7 % 9973) for n in range(length))


def test_a_character_goes_from_phone_to_phone_in_two_taps_each(new_phone):
    sender = new_phone(color_scheme="dark", reduced_motion="reduce")
    sender.add_init_script(SHARE_DIALOG)
    start_from(sender, outline.playing(outline.sheet(MARKUP)).export(), "outline/ficha/")
    thumb = Thumb(sender)
    with thumb.budget(2):
        thumb.tap(button(panel(sender), "Compartilhar"), button(dialog(sender), "Enviar o link"))
    (link,) = sender.evaluate("shared")
    assert scan(sender) == link
    assert violations(sender, "rv-share") == small_targets(dialog(sender).locator("button")) == []

    page = new_phone(reduced_motion="reduce")
    thumb = Thumb(page)
    with thumb.budget(2):
        thumb.taps += 1  # The link, in a chat.
        page.goto(f"{link}.")
        expect(dialog(page).get_by_role("heading")).to_have_text(MARKUP)
        expect(character(page)).to_have_count(0)
        assert violations(page, "rv-share") == []
        thumb.tap(button(dialog(page), "Adicionar a ficha"))
    expect(page).to_have_url(re.compile("outline/ficha/$"))
    expect(character(page)).to_contain_text(MARKUP)

    page.go_back()
    expect(page.locator("h1")).to_have_text("Receber um link")
    page.reload()
    engine_ready(page)
    settled(page)
    expect(dialog(page)).to_have_count(0)

    page.evaluate("(link) => { location.href = link }", link)
    expect(dialog(page)).to_contain_text(f"Você já tem {MARKUP}.")
    assert not scrolls_sideways(page)
    thumb.tap(hinted(dialog(page), "Ficar com os dois"))
    expect(character(page)).to_contain_text(f"{MARKUP} 2 ·")
    thumb.tap(button(dock(page), "Desfazer"))
    expect(character(page)).to_contain_text(f"{MARKUP} ·")

    go(page, "mesa/receber/")
    for end in (link.index("#") + 2, len(link) - 1):
        page.evaluate("(link) => { location.href = link }", link[:end])
        expect(dialog(page)).to_contain_text("foi cortado")
        page.go_back()
        expect(dialog(page)).to_have_count(0)


def test_a_fight_clocks_and_a_roll_are_pasted_wherever_a_player_would(new_phone):
    page = new_phone(reduced_motion="reduce", permissions=CLIPBOARD)
    thumb, gm = Thumb(page), Phone()
    gm.tap("Começar a luta de exemplo")
    outline.add_clock(gm, "Alarme", 6, 2)
    outline.add_clock(gm, "Traição", 4)
    visit(page, "sw/mesa/")

    thumb.tap(button(dock(page), "Buscar"))
    page.keyboard.insert_text(f"Mestre: a luta de hoje\n{offer(gm, 'fight')['link']} bora!")
    thumb.tap(button(dialog(page), "Pôr na mesa"))
    expect(panel(page).locator(".rv-row")).to_have_count(6)
    expect(page.locator("dialog[open]")).to_have_count(0)
    thumb.tap(panel(page).locator(".rv-row-open").first)
    with thumb.budget(2):
        thumb.tap(button(sheet(page), "Compartilhar"), button(dialog(page), "Copiar o link"))
    expect(dialog(page)).to_contain_text("Copiado.")
    assert scan(page) == copied(page)
    thumb.tap(button(dialog(page), "Fechar"))
    close_sheet(page)

    thumb.tap(button(dock(page), "Rolar"))
    sheet(page).get_by_role("textbox", name="Rolagem").fill(offer(gm, "clocks")["link"])
    thumb.tap(button(dialog(page), "Pôr na mesa"))
    expect_marks(page, "Alarme", 2)
    thumb.tap(button(panel(page), "Compartilhar os relógios"), button(dialog(page), "Traição"))
    expect(dialog(page).get_by_role("heading")).to_have_text("Alarme")
    thumb.tap(button(dialog(page), "Copiar o link"), button(dialog(page), "Fechar"))
    go(page, "mesa/receber/")
    thumb.tap(button(page, "Colar o link copiado"))
    expect(dialog(page).get_by_role("heading")).to_have_text("1 relógio")
    thumb.tap(button(dialog(page), "Agora não"))

    gm.roll("sw: teste d8 cd 4", 7)
    go(page, "outline/")
    page.evaluate(
        "(href) => document.querySelector('article h1').after("
        "Object.assign(document.createElement('a'), { href, text: 'a rolagem' }))",
        f"../mesa/receber/{fragment(gm, 'roll')}",
    )
    thumb.tap(page.get_by_role("link", name="a rolagem", exact=True))
    expect(dialog(page).locator(".rv-verdict-title")).to_have_text("Sucesso")
    expect(status(page)).to_have_count(0)
    thumb.tap(button(dialog(page), "Rolar também"))
    expect(status(page)).to_have_count(1)

    with thumb.budget(1):
        thumb.tap(button(sheet(page), "Compartilhar"))
    expect(toast(page)).to_have_text("Copiado.")
    line = copied(page)
    assert re.fullmatch(r"Teste.*d8.* · \[[\d+]+\] · (Sucesso|Falha|Fracasso).*", line)
    thumb.tap(button(sheet(page), "Link e código QR"), button(dialog(page), "Copiar o link"))
    assert scan(page) == copied(page)
    thumb.tap(button(dialog(page), "Fechar"))
    go(page, "mesa/historico/")
    thumb.tap(button(page, "Copiar a linha").first)
    page.wait_for_function(
        "async (line) => line === await navigator.clipboard.readText()", arg=line
    )


def test_a_forged_roll_links_only_to_rules_that_exist(page):
    gm = Phone()
    gm.roll("sw: teste d8 cd 4", 7)
    last = gm.seat["last"]
    real = last["steps"][0]
    steps = [
        {**real, "text": MARKUP, "rule": name, "ruling": name}
        for name in ("constructor", "__proto__", "javascript:alert(1)")
    ]
    campaign = {"next_id": 9, "last": {**last, "steps": [{**real, "ruling": ""}, *steps]}}
    link = forge({"app": "regras-vivas", "format": 1, "share": "roll", "campaign": campaign})
    page.goto(f"mesa/receber/#{link.partition('#')[2]}")
    expect(dialog(page).get_by_text(MARKUP)).to_have_count(3)
    expect(dialog(page).get_by_role("link")).to_have_text([real["text"]])


@pytest.mark.slow
def test_too_much_for_a_code_is_a_link_and_too_much_for_that_is_a_file(new_phone):
    page = new_phone(reduced_motion="reduce", color_scheme="dark")
    sizes = {"Código": 270, "Link": 400, "Arquivo": 900}
    sheets = ({**outline.sheet(name), "notes": noise(size)} for name, size in sizes.items())
    start_from(page, outline.playing(*sheets).export(), "outline/ficha/")
    thumb, share, close = Thumb(page), button(panel(page), "Compartilhar"), button(page, "Fechar")

    thumb.tap(share)
    assert scan(page) == dialog(page).get_by_label("Link").input_value()
    expect(dialog(page).locator("canvas")).to_have_attribute("width", "105")
    thumb.tap(close, button(panel(page), "Link"), share)
    expect(dialog(page)).to_contain_text("grande demais para um código QR")
    thumb.tap(button(dialog(page), "Ficam aqui"))
    assert scan(page) == dialog(page).get_by_label("Link").input_value()

    thumb.tap(close, button(panel(page), "Arquivo"), share)
    with page.expect_download() as waiting:
        thumb.tap(button(dialog(page), "Baixar o arquivo"))
    thumb.tap(close)
    go(page, "mesa/campanhas/")
    choose_file(page, waiting.value.path().read_bytes())
    thumb.tap(hinted(dialog(page), "Ficar com os dois"))
    expect(character(page)).to_contain_text("Arquivo 2")
    expect(panel(page).get_by_label("Anotações")).to_have_value(noise(900))


@pytest.mark.slow
def test_an_iphone_backs_up_before_it_installs_and_brings_the_backup_in(new_phone):
    safari, app = (new_phone(reduced_motion="reduce", permissions=CLIPBOARD) for _ in range(2))
    safari.add_init_script("navigator.standalone = false")
    app.add_init_script("navigator.standalone = true")
    start_from(safari, outline.playing(outline.sheet()).export(), "outline/ficha/")
    safari.get_by_role("link", name="Instalar no iPhone").tap()
    card = group(safari, "Instalar no iPhone")
    expect(card).to_contain_text("Antes de instalar, baixe uma cópia")
    expect(card).not_to_contain_text("Adicionar à Tela de Início")
    with safari.expect_download() as waiting:
        button(card, "Baixar a cópia de Minha campanha").tap()
    expect(card).to_contain_text(
        re.compile("Adicionar à Tela de Início.*Trazer a cópia", re.DOTALL)
    )
    safari.evaluate(
        "(hash) => { location.hash = hash }", fragment(outline.playing(O7="2"), "switches")
    )
    button(dialog(safari), "Copiar o link").tap()
    expect(dialog(safari)).to_contain_text("Copiado.")
    link = copied(safari)

    visit(app, "outline/ficha/")
    app.get_by_role("link", name="Trazer a cópia").tap()
    choose_file(app, waiting.value.path().read_bytes())
    button(app, "Importar").tap()
    expect(character(app)).to_contain_text("Bia")
    type_roll(app, link)
    button(dialog(app), "Mudar 1 decisão").tap()
    expect(button(panel(app), "2 pontos por uso")).to_have_attribute("aria-pressed", "true")


@pytest.mark.expect_errors
def test_a_retry_keeps_the_focus_and_a_code_that_failed_comes_the_next_time(new_phone, server):
    page = new_phone(reduced_motion="reduce", permissions=CLIPBOARD)
    server.blocked = (".wasm", "/qr-")
    page.goto(f"mesa/receber/{fragment(outline.playing(outline.sheet()), 'hero')}")
    retry = button(dialog(page), "Tentar de novo")
    retry.wait_for()
    server.blocked = ("/qr-",)
    retry.press("Enter")
    expect(dialog(page).get_by_role("heading")).to_have_text("Bia")
    expect(dialog(page)).to_be_focused()
    thumb, share = Thumb(page), button(panel(page), "Compartilhar")
    thumb.tap(button(dialog(page), "Adicionar a ficha"))

    # As in Safari, where a tap does not focus a button.
    share.dispatch_event("click")
    expect(dialog(page)).to_contain_text("O código QR não carregou")
    thumb.tap(button(dialog(page), "Copiar o link"))
    said = dialog(page).get_by_text("Copiado.").element_handle()
    thumb.tap(button(dialog(page), "Copiar o link"))
    page.wait_for_function("(said) => !said.isConnected", arg=said)
    thumb.tap(button(dialog(page), "Fechar"))
    expect(share).to_be_focused()
    server.blocked = ()
    thumb.tap(share)
    assert scan(page) == copied(page)


@pytest.mark.slow
@pytest.mark.expect_errors
def test_a_link_outlives_bad_signal_and_sharing_needs_none(new_phone, server):
    page = new_phone(service_workers="allow", reduced_motion="reduce")
    link = f"mesa/receber/{fragment(outline.playing(outline.sheet()), 'hero')}"
    server.blocked = (".wasm",)
    page.goto(link)
    expect(button(dialog(page), "Tentar de novo")).to_be_visible()
    server.blocked = ()
    page.reload()
    button(dialog(page), "Agora não").tap()
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)

    server.offline = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page = page.context.new_page()
    page.goto(link.replace("#", "%23"))
    button(dialog(page), "Adicionar a ficha").tap()
    Thumb(page).tap(button(panel(page), "Compartilhar"))
    assert scan(page) == f"{server.url}{link}"
