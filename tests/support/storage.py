"""The browser's storage as tests reach it, and a campaign to store."""

import json
from typing import Any

from playwright.sync_api import Page

from tests.support import outline
from tests.support.pages_server import PagesServer
from tests.support.player import go, settled

# Runs a statement on the site's table, `data`, and gives all that it then holds.
IN_STORAGE = """async (statement) => {
  const done = (request) => new Promise((r) => { request.onsuccess = () => r(request.result); });
  const database = await done(indexedDB.open("regras-vivas:/repo/"));
  const data = database.transaction("data", "readwrite").objectStore("data");
  new Function("data", statement)(data);
  const [keys, values] = await Promise.all([done(data.getAllKeys()), done(data.getAll())]);
  await new Promise((resolve) => { data.transaction.oncomplete = resolve; });
  database.close();
  return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
}"""

# Keeps back what the page asks of its engine, until `release()`.
HOLD_REQUESTS = """() => {
  const post = Worker.prototype.postMessage;
  window.held = [];
  Worker.prototype.postMessage = function (json) { held.push(() => post.call(this, json)); };
  window.release = () => {
    Worker.prototype.postMessage = post;
    for (const send of held) send();
  };
}"""

BLANK = '<link rel="icon" href="data:,">'


def stored(page: Page, statement: str = "") -> dict[str, Any]:
    return page.evaluate(IN_STORAGE, statement)


def put(page: Page, entries: dict[str, Any]) -> None:
    stored(page, "".join(f"data.put({json.dumps(entries[key])}, '{key}');" for key in entries))


def bia() -> bytes:
    """A backup with Bia, at PA 4/4 and Bravura 6, and the clocks Alarme 5/8 and Fuga 1/4."""
    phone = outline.playing(outline.sheet())
    phone.tap("Defensivo pesado", typed="Couraça")
    outline.add_clock(phone, "Alarme", 8, 5)
    outline.add_clock(phone, "Fuga", 4, 1)
    return phone.export()


def open_without_engine(
    page: Page, server: PagesServer, address: str, fault: str = "stalled"
) -> None:
    """Load a page whose engine is "stalled" or "blocked" on its way."""
    setattr(server, fault, (".wasm",))
    # A page with no script of ours, so that no engine stores itself again meanwhile.
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=BLANK))
    page.goto("blank")
    page.unroute("**/blank")
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(address)
    settled(page)


def history(page: Page) -> list[str]:
    """The lines on the history page, oldest first."""
    go(page, "mesa/historico/")
    lines = page.locator(".rv-history li span")
    # A routine line may be folded away.
    lines.first.wait_for(state="attached")
    return lines.all_text_contents()[::-1]
