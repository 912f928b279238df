"""A phone that runs the live table's transport alone, with no engine and no site around it."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any

from playwright.sync_api import Page

from tests.support.pages_server import PagesServer
from tests.support.relays import Relay

SECRET = "000102030405060708090a0b0c0d0e0f"
_PATIENCE_SECONDS = 60

CONNECT = """(settings) => {
  const seen = { heads: [], presences: [], states: [], dates: [] };
  const signingKey = settings.signingKey ?? transport.newSigningKey();
  const connection = new transport.TableConnection({
    lastDate: 0,
    ...settings,
    signingKey,
    saveLastDate: async (date) => { await window.beforeSave?.(); seen.dates.push(date); },
    onHead: (text) => { seen.heads.push(text); return window.onHead?.(text); },
    onPresence: (...presence) => seen.presences.push(presence),
    onChange: () => seen.states.push(connection.status.state),
  });
  Object.assign(window, { seen, connection, signingKey });
}"""

_NOTE_SENDING_TIMES = """window.sentAt = [];
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (data.startsWith('["EVENT"')) sentAt.push(performance.now());
    send.call(this, data);
  };"""


def head(stamp: str, **fields: Any) -> dict[str, str]:
    return {"stamp": stamp, "text": json.dumps({"stamp": stamp, **fields}, ensure_ascii=False)}


def blank_page(server: PagesServer) -> str:
    """The address of a page that has only the transport's bundle, as `transport`."""
    (script,) = (server.root / "assets/rv").glob("transport-*.js")
    server.replaced["404.html"] = (
        '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script type="module">'
        f'import * as transport from "./assets/rv/{script.name}"; window.transport = transport;'
        "</script>"
    ).encode()
    return f"{server.url}404.html"


class TransportPhone:
    """Its clock runs as usual, but can be set wrong at the start and moved on with `skip`."""

    def __init__(self, page: Page, address: str, clock_error: float = 0) -> None:
        self.page = page
        page.add_init_script(_NOTE_SENDING_TIMES)
        page.clock.install(time=time.time() + clock_error)
        page.goto(address)

    def prepare(self, relays: Sequence[Relay], secret: str = SECRET, **settings: Any) -> None:
        urls = [relay.url for relay in relays]
        self.run(CONNECT, {"secret": secret, "relays": urls, **settings})

    def start(self) -> None:
        self.run("connection.start()")

    def run(self, script: str, argument: Any = None) -> Any:
        return self.page.evaluate(script, argument)

    def offer(self, base: dict | None = None, proposal: dict | None = None) -> None:
        self.run("(offer) => connection.offer(offer)", {"base": base, "proposal": proposal})

    def propose(self, stamp: str, **fields: Any) -> None:
        self.offer(proposal=head(stamp, **fields))

    def skip(self, seconds: float) -> None:
        self.page.clock.fast_forward(round(seconds * 1000))

    @property
    def status(self) -> dict[str, Any]:
        return self.run("connection.status")

    @property
    def relay_states(self) -> list[str]:
        return [relay["state"] for relay in self.status["relays"]]

    @property
    def problems(self) -> list[str]:
        return [relay["problem"] for relay in self.status["relays"]]

    @property
    def stamps(self) -> list[str]:
        """The stamp of each head that `onHead` was given."""
        return self.run("seen.heads.map((text) => JSON.parse(text).stamp)")

    @property
    def presences(self) -> list[tuple[str, bool]]:
        return [(text, is_fresh) for _, text, is_fresh in self.run("seen.presences")]

    def until(self, condition: Callable[[], Any]) -> None:
        """Wait for something in the page or in a relay. The page's own timers are faked."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, (self.status, self.stamps)
            self.page.wait_for_timeout(20)

    def until_skipping(self, condition: Callable[[], Any], seconds: float) -> None:
        """Wait while the clock moves on in steps, for a timer that may not have been set yet."""

        def is_met() -> bool:
            if condition():
                return True
            self.skip(seconds)
            self.page.wait_for_timeout(100)
            return False

        self.until(is_met)

    def until_state(self, state: str) -> None:
        self.until(lambda: self.status["state"] == state)

    def until_relays(self, *states: str) -> None:
        self.until(lambda: self.relay_states == list(states))

    def until_online(self) -> None:
        self.until_state("online")

    def until_head(self, stamp: str) -> None:
        self.until(lambda: stamp in self.stamps)
