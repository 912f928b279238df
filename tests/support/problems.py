"""Watches a browser context for what must never happen on the site."""

from collections.abc import Collection

from playwright.sync_api import BrowserContext, ConsoleMessage, Page, Request, Response, WebSocket


class Problems:
    """Covers every page of the contexts watched, and their workers."""

    def __init__(self) -> None:
        self.errors: list[str] = []
        self.foreign_requests: list[str] = []

    def watch(self, context: BrowserContext, origin: str, relays: Collection[str] = ()) -> None:
        """`relays` are the addresses that a WebSocket may go to. More may join them later."""

        def on_request(request: Request) -> None:
            if not request.url.removeprefix("blob:").startswith((f"{origin}/", "data:")):
                self.foreign_requests.append(request.url)

        def on_socket(socket: WebSocket) -> None:
            if socket.url.removesuffix("/") not in relays:
                self.foreign_requests.append(socket.url)

        def watch_sockets(page: Page) -> None:
            page.on("websocket", on_socket)

        for page in context.pages:
            watch_sockets(page)
        context.on("page", watch_sockets)
        context.on("request", on_request)
        context.on("requestfailed", self._on_failure)
        context.on("response", self._on_response)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.errors.append(f"page error: {event.error}"))

    def _on_console(self, message: ConsoleMessage) -> None:
        # Chromium itself logs each connection to a relay that is down, and no script can stop it.
        if message.type == "error" and not message.text.startswith("WebSocket connection to"):
            self.errors.append(f"console error: {message.text}")

    def _on_failure(self, request: Request) -> None:
        # Leaving a page cancels what it was still downloading, which is no fault of the site.
        if request.failure != "net::ERR_ABORTED":
            self.errors.append(f"{request.failure}: {request.url}")

    def _on_response(self, response: Response) -> None:
        if response.status >= 400:
            self.errors.append(f"HTTP {response.status}: {response.url}")
