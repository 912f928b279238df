"""What a player sees and does, in a browser under Selenium. Every step waits until it can."""

from collections.abc import Callable
from typing import Any

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

SHEET = "rv-roll-sheet dialog"
STATUS = "[role=status][data-outcome]"

# WebKit's driver has no console, so each page of the site under test starts with this.
RECORDER = """<script>{
  const record = (what) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\n`; };
  addEventListener("error", ({ message, target }) => record(message ?? target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => record(`${reason} ${reason?.stack}`));
  console.error = (...parts) => record(parts.join(" "));
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      sessionStorage.sockets = `${sessionStorage.sockets ?? ""}${url}\\n`;
      super(url);
    }
  };
}</script>"""

_PATIENCE_SECONDS = 120
_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
_FIND = """const [selector, name] = arguments;
  const moving = document.getAnimations().some((each) =>
    each.playState === "running" && isFinite(each.effect.getTiming().iterations));
  if (moving || document.querySelector("html[data-busy]")) return null;
  const named = (each) => [each.getAttribute("aria-label"), ...each.innerText.split("\\n")]
    .some((words) => words?.trim() === name);
  const found = [...document.querySelectorAll(selector)]
    .find((each) => each.getClientRects().length && !each.disabled && (!name || named(each)));
  found?.scrollIntoView({ block: "center" });
  return found;"""
# The site takes a quick tap on the same spot for half of a double tap.
_DELIBERATE = """if (performance.now() - (window.tappedAt ?? -Infinity) < 550) return false;
  addEventListener("click", () => { window.tappedAt = performance.now(); }, true);
  return true;"""


class Visitor:
    def __init__(self, driver: WebDriver, root: str) -> None:
        self.driver, self.root = driver, root

    def run(self, script: str, *arguments: Any) -> Any:
        return self.driver.execute_script(script, *arguments)

    def until(self, holds: Callable[[], Any], what: str) -> Any:
        wait = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.1, _NOT_YET)
        return wait.until(lambda _: holds(), f"Gave up on {what}")

    def open(self, address: str) -> None:
        """Load a page afresh."""
        self.driver.get(self.root + address)

    def expect(self, selector: str, words: str = "") -> str:
        """Wait for an element that says these words, and give all that it says."""
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"

        def saying() -> list[str]:
            texts = (" ".join(text.split()) for text in self.run(script, selector))
            return [text for text in texts if words in text]

        return self.until(saying, f"{selector} {words}")[0]

    def find(self, selector: str, name: str = "") -> WebElement:
        """A control on show, once the page is at rest. `name` is its label, or a line of it."""
        return self.until(lambda: self.run(_FIND, selector, name), f"{selector} {name}")

    def tap(self, name: str, within: str = "body") -> None:
        self.tap_on(f"{within} :is(button, a, summary)", name)

    def tap_on(self, selector: str, name: str = "") -> None:
        def tapped() -> bool:
            self.find(selector, name).click()
            return True

        self.until(lambda: self.run(_DELIBERATE), "the last tap")
        self.until(tapped, f"tapping {selector} {name}")

    def type(self, selector: str, text: str) -> None:
        """Replace what a box holds."""
        box = self.find(selector)
        self.run("arguments[0].focus(); arguments[0].select()", box)
        box.send_keys(text)

    def roll(self, text: str) -> None:
        """Type a roll, from a page with no sheet open."""
        self.tap("Rolar", "rv-dock")
        self.type(f"{SHEET} input[type=text]", text + Keys.ENTER)

    def close_sheet(self) -> None:
        self.tap("Fechar", SHEET)
        self.expect(f"{SHEET}:not([open])")

    def faces(self) -> list[int]:
        """The first face of each die in the sheet."""
        labels = self.run(
            "return [...document.querySelectorAll(arguments[0])].map((die) => die.ariaLabel)",
            f"{SHEET} .rv-die-faces",
        )
        return [int(label.split(": ")[1].split(",")[0]) for label in labels]

    def download(self) -> bytes:
        """The campaign's file, taken just before the browser would ask where to put it."""
        self.run(
            """HTMLAnchorElement.prototype.click = async function () {
              window.downloaded = await (await fetch(this.href)).text();
            }"""
        )
        self.tap("Baixar uma cópia", "article")
        return self.until(lambda: self.run("return window.downloaded"), "the download").encode()

    def scrolls_sideways(self) -> bool:
        return self.run(
            """return [document.documentElement, ...document.querySelectorAll(
              ".md-typeset__scrollwrap, .md-typeset__table, .rv-sheet-body, dialog")]
              .some((box) => box.scrollWidth > box.clientWidth + 1)"""
        )

    def sockets(self) -> set[str]:
        """The addresses to which this tab has opened a WebSocket."""
        return set(self.run("return sessionStorage.sockets ?? ''").split())

    def errors(self) -> list[str]:
        """What `RECORDER` has seen, on every page so far."""
        return self.run("return sessionStorage.errors ?? ''").splitlines()
