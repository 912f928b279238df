"""What a player sees and does, in the words of the interface."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import dist

from playwright.sync_api import Locator, Page, expect


def sheet(page: Page) -> Locator:
    return page.locator("rv-roll-sheet dialog")


def status(page: Page) -> Locator:
    return page.locator("[role=status][data-outcome]")


def verdict(page: Page) -> Locator:
    return sheet(page).locator(".rv-verdict-title")


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def chip(page: Page, text: str) -> Locator:
    return page.locator(f'button[data-roll="{text}"]').first


def engine_ready(page: Page) -> None:
    expect(page.locator("html")).to_have_attribute("data-engine", "ready", timeout=90_000)


def visit(page: Page, address: str = "") -> None:
    """Load a page afresh, and wait for its engine."""
    page.goto(address)
    engine_ready(page)


def settled(page: Page) -> None:
    """Wait until every tap so far has been answered and drawn."""
    expect(page.locator("html[data-busy]")).to_have_count(0)


def close_sheet(page: Page) -> None:
    settled(page)
    if sheet(page).is_visible():
        button(sheet(page), "Fechar").tap()
    expect(sheet(page)).to_be_hidden()


def unfold(page: Page, title: str) -> None:
    """Open a fold of the roll sheet, if the roll on show has it and it is closed."""
    closed = sheet(page).locator("details:not([open]) > summary", has_text=title)
    if closed.count():
        closed.tap()


def type_roll(page: Page, text: str) -> None:
    if not sheet(page).is_visible():
        button(page.locator("rv-dock"), "Rolar").tap()
    settled(page)
    unfold(page, "Mudar e rolar de novo")
    box = sheet(page).get_by_role("textbox", name="Rolagem")
    box.fill(text)
    box.press("Enter")
    settled(page)


def load_dice(page: Page, *faces: int) -> None:
    """Make the page's own generator, which the reply tables use, give these faces."""
    page.evaluate(
        """(faces) => {
          const real = crypto.getRandomValues.bind(crypto);
          crypto.getRandomValues = (array) => faces.length && array instanceof Uint32Array
            ? array.fill(faces.shift() - 1) : real(array);
        }""",
        list(faces),
    )


def scrolls_sideways(page: Page) -> bool:
    return page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll(
            ".md-typeset__scrollwrap, .md-typeset__table, .rv-sheet-body, dialog")]
          .some((box) => box.scrollWidth > Math.min(box.clientWidth, 360) + 1)"""
    )


def dock(page: Page) -> Locator:
    return page.locator("rv-dock")


def character(page: Page) -> Locator:
    return dock(page).locator(".rv-character")


def panel(page: Page) -> Locator:
    return page.locator("article .rv-panel")


def toast(page: Page) -> Locator:
    return page.locator(".rv-toast")


def group(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("group", name=name, exact=True)


def hinted(within: Page | Locator, label: str) -> Locator:
    """A button by its label alone, whatever the hint under it says."""
    page = within if isinstance(within, Page) else within.page
    return within.get_by_role("button").filter(has=page.get_by_text(label, exact=True))


def filled_pip(page: Page, name: str) -> Locator:
    """The first of a row of pips on the page's panel. A tap on it takes one away."""
    return panel(page).get_by_role("slider", name=name, exact=True).locator("[data-filled]").first


def expect_marks(page: Page, clock: str, filled: int) -> None:
    face = page.locator("article").get_by_role("slider", name=clock, exact=True)
    expect(face).to_have_attribute("aria-valuenow", str(filled))


def expect_wounds(row: Locator, wounds: str, condition: str = "") -> None:
    """A row of SW's Mesa has these wounds of Corpo, as in "1 de 3", and this condition."""
    expect(row.get_by_role("img", name=f"Ferimentos de Corpo: {wounds}")).to_be_visible()
    if condition:
        expect(row).to_contain_text(condition)


def go(page: Page, address: str) -> None:
    """Follow a link to a page, which keeps the engine running."""
    page.evaluate(
        """(address) => new Promise((resolve) => {
          const root = document.querySelector(".md-logo").href.replace(/\\/?$/, "/");
          const link = Object.assign(document.createElement("a"), { href: new URL(address, root) });
          if (link.pathname === location.pathname) return resolve();
          const old = document.querySelector("article");
          document$.subscribe(() => old.isConnected || resolve());
          document.body.append(link);
          link.click();
          link.remove();
        })""",
        address,
    )
    settled(page)


def choose_file(page: Page, file: bytes) -> None:
    upload = {"name": "campanha.json", "mimeType": "application/json", "buffer": file}
    page.get_by_label("Importar um arquivo").set_input_files(upload)


def start_from(page: Page, file: bytes, address: str) -> None:
    """Import a campaign, such as a `Phone.export()`, and go to a page."""
    visit(page, "mesa/campanhas/")
    choose_file(page, file)
    button(page, "Importar").tap()
    expect(toast(page)).to_contain_text("Campanha importada")
    go(page, address)


def download(page: Page, within: Page | Locator) -> bytes:
    with page.expect_download() as waiting:
        button(within, "Baixar uma cópia").tap()
    settled(page)
    return waiting.value.path().read_bytes()


class Thumb:
    """Taps deliberately, waits for the answer, and counts."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.taps = 0
        self._recent: list[tuple[tuple[float, float], float]] = []

    def tap(self, *targets: Locator) -> None:
        for target in targets:
            target.wait_for()
            spot, now = target.evaluate(_AIM)
            # The site takes a quick tap on the same spot for half of a double tap.
            if late := [at for old, at in self._recent if dist(old, spot) < 30 and now < at + 500]:
                self.page.wait_for_function("at => Date.now() > at + 500", arg=max(late))
            target.tap()
            settled(self.page)
            self._recent = [*self._recent[-3:], (spot, self.page.evaluate("Date.now()"))]
            self.taps += 1

    def faces(self, *faces: int) -> None:
        """Enter physical dice."""
        self.tap(*(button(sheet(self.page).locator("footer"), str(face)) for face in faces))

    def open(self, name: str) -> None:
        """Go to the Ficha or the Mesa from the dock."""
        self.tap(dock(self.page).get_by_role("link", name=name))
        expect(self.page.locator("h1")).to_contain_text(name)

    def use_physical_dice(self) -> None:
        self.tap(button(dock(self.page), "Rolar"), button(sheet(self.page), "Dados físicos"))
        close_sheet(self.page)

    @contextmanager
    def budget(self, most: int) -> Iterator[None]:
        before = self.taps
        yield
        assert 0 < self.taps - before <= most


_AIM = """async (target) => {
  const dialog = target.closest("dialog");
  await Promise.allSettled(dialog?.getAnimations().map(({ finished }) => finished) ?? []);
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [[x + width / 2, y + height / 2], Date.now()];
}"""
