"""Serves a built site as GitHub Pages does: under a sub-path, gzipped, cached for ten minutes."""

import gzip
import mimetypes
import sys
import threading
import time
import zlib
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit

PREFIX = "/repo/"
# A site that a browser will open names no public relay. Browsers refuse to connect to port 9.
NO_RELAY = "ws://127.0.0.1:9"
BUILD_OPTIONS = ("--site-url", f"http://127.0.0.1{PREFIX}", "--relay", NO_RELAY)
TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}
ALREADY_PACKED = {".zip", ".gz", ".xz", ".png", ".woff2"}
PACKET = 16_384


class Link(NamedTuple):
    bytes_per_second: float
    round_trip_seconds: float


SLOW_4G = Link(200_000, 0.150)
GOOD_4G = Link(1_125_000, 0.060)


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class PagesServer(ThreadingHTTPServer):
    """A context manager. Its attributes may be changed at any time.

    A fault such as `blocked` applies to each path that contains one of its strings.
    """

    offline: bool
    """Drop every request."""
    blocked: tuple[str, ...]
    """Drop these requests."""
    stalled: tuple[str, ...]
    """Send half of these files, then nothing until `resume`."""
    replaced: dict[str, bytes]
    """Send these bodies in place of the files."""
    silent: tuple[str, ...]
    """Send nothing for these requests, not even a status, until the server closes."""
    redirected: dict[str, str]
    """Send these requests on to other addresses."""
    requests: list[tuple[int, str]]
    """The status and path of each request answered."""
    sent: int
    """The bytes of all the bodies, as they travel."""
    relay_urls: list[str]
    """The relays that the test has started, which are all that its pages may connect to."""
    link: Link | None
    """Shaped here, since Chromium's throttle does not reach workers. All connections share it."""

    def __init__(self, root: Path, link: Link | None = None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root = root.resolve()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + PREFIX
        self.resumed = threading.Condition()
        self.offline = False
        self.blocked = ()
        self.stalled = ()
        self.replaced = {}
        self.silent = ()
        self.redirected = {}
        self.requests = []
        self.sent = 0
        self.relay_urls = []
        self.link = link
        self._link_free_at = 0.0
        self._link_lock = threading.Lock()

    def __enter__(self) -> Self:
        if self.link:
            # No timed request pays for compression.
            for file in self.root.rglob("*"):
                if file.is_file() and file.suffix not in ALREADY_PACKED:
                    _gzipped(file.read_bytes())
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.silent = ()
        self.resume()
        self.shutdown()
        self.server_close()

    def resume(self, still_stalled: tuple[str, ...] = ()) -> None:
        """Let the stalled downloads finish."""
        with self.resumed:
            self.stalled = still_stalled
            self.resumed.notify_all()

    def carry(self, size: int) -> None:
        """Count these bytes, and wait until the link would have delivered them."""
        with self._link_lock:
            self.sent += size
            if not self.link:
                return
            now = time.monotonic()
            self._link_free_at = max(now, self._link_free_at) + size / self.link.bytes_per_second
            delay = self._link_free_at - now
        time.sleep(delay)

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def find(self, path: str) -> Path | None:
        if not path.startswith(PREFIX):
            return None
        file = (self.root / path.removeprefix(PREFIX)).resolve()
        if file.is_dir():
            file /= "index.html"
        return file if file.is_relative_to(self.root) and file.is_file() else None


class _Handler(BaseHTTPRequestHandler):
    server: PagesServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        site = self.server
        path = unquote(urlsplit(self.path).path)
        if site.link:
            time.sleep(site.link.round_trip_seconds)
        with site.resumed:
            site.resumed.wait_for(lambda: not any(part in path for part in site.silent))
        if site.offline or any(part in path for part in site.blocked):
            self.close_connection = True
        elif moved := [new for part, new in site.redirected.items() if part in path]:
            self.redirect(path, moved[0])
        elif not path.endswith("/") and site.find(f"{path}/index.html"):
            self.redirect_to_folder(path)
        elif file := site.find(path):
            self.send_file(200, file, path)
        else:
            self.send_file(404, site.root / "404.html", path)

    def redirect_to_folder(self, path: str) -> None:
        address = urlsplit(self.path)
        self.redirect(path, address._replace(path=f"{address.path}/").geturl())

    def redirect(self, path: str, location: str) -> None:
        self.server.requests.append((301, path))
        self.send_response(301)
        self.send_header("Location", location)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def send_file(self, status: int, file: Path, path: str) -> None:
        body = file.read_bytes() if file.is_file() else b""
        body = next((new for part, new in self.server.replaced.items() if part in path), body)
        etag = f'"{zlib.crc32(body):x}"'
        if status == 200 and self.headers["If-None-Match"] == etag:
            status, body = 304, b""
        self.server.requests.append((status, path))

        self.send_response(status)
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", etag)
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        if body and accepts_gzip and file.suffix not in ALREADY_PACKED:
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.send_body(body, path)

    def send_body(self, body: bytes, path: str) -> None:
        site = self.server
        half = len(body) // 2
        self.send_packets(body[:half])
        with site.resumed:
            site.resumed.wait_for(lambda: not any(part in path for part in site.stalled))
        self.send_packets(body[half:])

    def send_packets(self, data: bytes) -> None:
        for start in range(0, len(data), PACKET):
            packet = data[start : start + PACKET]
            self.server.carry(len(packet))
            self.wfile.write(packet)

    def log_message(self, *_: object) -> None:
        pass
