"""Real Nostr relays on loopback, each behind a proxy that records what passes and can misbehave."""

import asyncio
import hashlib
import json
import socket
import threading
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

from nostr_sdk import LocalRelay, LocalRelayBuilder, RateLimit
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from tests.support.pages_server import PagesServer
from tests.support.relay_faults import Event, Faults

_HOST = "127.0.0.1"
_RELAYS_FILE = "assets/rv/relays.json"
_NO_LIMIT = RateLimit(max_reqs=1000, notes_per_minute=100_000)


def name_relays(server: PagesServer, relays: Sequence["Relay"]) -> None:
    """Add relays to those that the site names, in a file that its offline copy will accept."""
    server.relay_urls += [relay.url for relay in relays]
    built, named = (server.root / _RELAYS_FILE).read_bytes(), json.dumps(server.relay_urls).encode()
    old_hash, new_hash = (hashlib.sha256(body).hexdigest()[:16].encode() for body in (built, named))
    server.replaced[_RELAYS_FILE] = named
    server.replaced["/sw.js"] = (server.root / "sw.js").read_bytes().replace(old_hash, new_hash)


@dataclass(eq=False)
class _Link:
    """One phone's connection, and the proxy's own to the real relay."""

    phone: ServerConnection
    upstream: ClientConnection | None = None
    task: asyncio.Task[None] | None = None
    requests: dict[str, str] = field(default_factory=dict)
    """The REQ of each open subscription, by its id."""
    is_authenticated: bool = False
    is_frozen: bool = False

    @property
    def challenge(self) -> str:
        return str(self.phone.id)

    async def tell(self, *message: Any) -> None:
        await self.tell_raw(json.dumps(message))

    async def tell_raw(self, data: str | bytes) -> None:
        if not self.is_frozen:
            with suppress(ConnectionClosed):
                await self.phone.send(data)


class Relay:
    """A context manager. It runs in a thread of its own, and `faults` may change at any time."""

    url: str
    faults: Faults
    heard: list[list[Any]]
    """Every message that a phone has sent."""
    refusals: list[str]
    """The words of each refusal of an event."""
    connection_count: int
    """How many connections it has ever taken."""

    def __init__(self) -> None:
        self.faults = Faults()
        self.heard, self.refusals, self.connection_count = [], [], 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._links: set[_Link] = set()
        self._proxy: Server | None = None
        # This keeps the port from other tests while the relay is down. It never listens.
        self._reserved = _bound_socket(0)
        self.url = f"ws://{_HOST}:{self._reserved.getsockname()[1]}"

    def __enter__(self) -> Self:
        self._thread.start()
        self._run(self._start_real_relay())
        self.restart()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._real.shutdown()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._reserved.close()

    @property
    def published(self) -> list[Event]:
        """Every event that a phone has sent, accepted or not."""
        return [message[1] for message in self.heard if message[0] == "EVENT"]

    @property
    def filters(self) -> list[dict[str, Any]]:
        """The filter of every subscription that a phone has asked for."""
        return [message[2] for message in self.heard if message[0] == "REQ"]

    @property
    def open_connections(self) -> int:
        return len(self._links)

    def stored(self) -> list[Event]:
        """What the real relay holds now."""
        return self._run(self._stored())

    def store(self, event: Event) -> None:
        """Publish an event straight to the real relay, which must accept it."""
        self._run(self._store(event))

    def kill(self) -> None:
        """Drop every connection and take no more. What is stored stays."""
        self._run(self._kill())

    def restart(self) -> None:
        """Take connections again, at the same address."""
        self._run(self._listen())

    def wipe(self) -> None:
        """Forget every event. The phones' connections and subscriptions go on, told nothing."""
        self._run(self._wipe())

    def freeze(self) -> None:
        """Let the present connections die without closing, as iOS does. New ones work."""
        for link in list(self._links):
            link.is_frozen = True

    def close_subscriptions(self, reason: str | None) -> None:
        """End every subscription, with a CLOSED that gives this reason, or without a word."""
        self._run(self._close_subscriptions(reason))

    def send_event(self, event: Any) -> None:
        """Send anything as an event of each subscription, without storing it."""
        for link in list(self._links):
            for subscription in list(link.requests):
                self._run(link.tell("EVENT", subscription, event))

    def send_raw(self, data: str | bytes) -> None:
        for link in list(self._links):
            self._run(link.tell_raw(data))

    def _run(self, work: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(timeout=60)

    async def _start_real_relay(self) -> None:
        with _bound_socket(0) as reserved:
            port = reserved.getsockname()[1]
        self._real: LocalRelay = (
            LocalRelayBuilder().addr(_HOST).port(port).rate_limit(_NO_LIMIT).build()
        )
        await self._real.run()
        self._real_url = f"ws://{_HOST}:{port}"

    def _connect(self) -> connect:
        return connect(
            self._real_url, proxy=None, max_size=None, ping_interval=None, close_timeout=0
        )

    async def _listen(self) -> None:
        listener = _bound_socket(self._reserved.getsockname()[1])
        self._proxy = await serve(self._serve, sock=listener, ping_interval=None, close_timeout=0)

    async def _kill(self) -> None:
        if proxy := self._proxy:
            self._proxy = None
            for link in self._links:
                link.phone.transport.abort()
            proxy.close()
            await proxy.wait_closed()

    async def _wipe(self) -> None:
        old = self._real
        await self._start_real_relay()
        for link in list(self._links):
            upstream = await self._connect()
            # The subscriptions are asked for again, and the phone has had their EOSE.
            for request in list(link.requests.values()):
                await upstream.send(request)
                await upstream.recv()
            await self._attach(link, upstream)
        old.shutdown()

    async def _stored(self) -> list[Event]:
        async with self._connect() as relay:
            await relay.send(json.dumps(["REQ", "all", {"limit": 500}]))
            events = []
            while (message := json.loads(await relay.recv()))[0] == "EVENT":
                events.append(message[2])
            return events

    async def _store(self, event: Event) -> None:
        async with self._connect() as relay:
            await relay.send(json.dumps(["EVENT", event]))
            answer = json.loads(await relay.recv())
            assert answer[:3] == ["OK", event["id"], True], answer

    async def _close_subscriptions(self, reason: str | None) -> None:
        for link in list(self._links):
            for subscription in list(link.requests):
                del link.requests[subscription]
                await link.upstream.send(json.dumps(["CLOSE", subscription]))
                if reason is not None:
                    await link.tell("CLOSED", subscription, reason)

    async def _serve(self, phone: ServerConnection) -> None:
        self.connection_count += 1
        link = _Link(phone)
        await self._attach(link, await self._connect())
        self._links.add(link)
        try:
            if self.faults.requires_auth:
                await link.tell("AUTH", link.challenge)
            async for data in phone:
                if not link.is_frozen:
                    await self._from_phone(link, data)
        except ConnectionClosed:
            pass
        finally:
            self._links.discard(link)
            await self._attach(link, None)

    async def _attach(self, link: _Link, upstream: ClientConnection | None) -> None:
        old, old_task = link.upstream, link.task
        link.upstream = upstream
        link.task = asyncio.create_task(self._from_relay(link, upstream)) if upstream else None
        if old:
            await old.close()
            await old_task

    async def _from_phone(self, link: _Link, data: str) -> None:
        message = json.loads(data)
        self.heard.append(message)
        kind, subject = message[:2]
        if kind == "AUTH":
            refusal = self.faults.refuse_authentication(subject, self.url, link.challenge)
            link.is_authenticated = refusal is None
            await link.tell("OK", subject["id"], refusal is None, refusal or "")
        elif kind == "EVENT":
            await self._on_event(link, subject, data)
        elif kind == "REQ" and (refusal := self.faults.refuse_request(link.is_authenticated)):
            await link.tell("CLOSED", subject, refusal)
        else:
            if kind == "REQ":
                link.requests[subject] = data
            else:
                link.requests.pop(subject, None)
            await link.upstream.send(data)

    async def _on_event(self, link: _Link, event: Event, data: str) -> None:
        if refusal := self.faults.refuse_event(event, link.is_authenticated):
            self.refusals.append(refusal)
            if self.faults.refuses_by == "close":
                await link.phone.close(1009)
            elif self.faults.refuses_by == "notice":
                await link.tell("NOTICE", refusal)
            else:
                await link.tell("OK", event["id"], False, refusal)
        elif self.faults.stores_nothing:
            for subscription in list(link.requests):
                await link.tell("EVENT", subscription, event)
            await link.tell("OK", event["id"], True, "")
        else:
            await link.upstream.send(data)

    async def _from_relay(self, link: _Link, upstream: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            async for data in upstream:
                message = json.loads(data)
                if message[0] == "OK" and not message[2]:
                    self.refusals.append(message[3])
                    if self.faults.superseded_answer:
                        message[2:] = self.faults.superseded_answer
                if message[0] != "EOSE" or not self.faults.withholds_eose:
                    await link.tell(*message)


def _bound_socket(port: int) -> socket.socket:
    bound = socket.socket()
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    bound.bind((_HOST, port))
    return bound
