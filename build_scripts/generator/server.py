"""The server of `rollerlib serve`. It outlives a mistake, and shows it over the last good site."""

import errno
import gc
import re
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer

from ..common.errors import BuildError, disk_errors
from ..common.progress import log
from .run_mkdocs import run_mkdocs

_STARTS_WITH_FILE_AND_LINE = re.compile(r".+:\d+: ")
_POLL_SECONDS = 0.2
_NO_SITE_YET = (
    '<!doctype html><html lang="pt-BR"><meta charset="utf-8"><title>Erro</title><body></body>'
)
_MISTAKES_BANNER = Path(__file__).with_name("mistakes_banner.html").read_text("utf-8")
_NOTICES_BANNER = Path(__file__).with_name("notices_banner.html").read_text("utf-8")


class _Preview(LiveReloadServer):
    """Builds in a spare folder, and shows that folder only if the build succeeds."""

    def __init__(
        self, load: Callable[[], MkDocsConfig], config: MkDocsConfig, port: int, folder: Path
    ) -> None:
        self._load, self._spare, self._mistakes = load, folder / "spare", ""
        self._notices: list[str] = []
        shown = folder / "shown"
        shown.mkdir()
        (shown / "index.html").write_text(_NO_SITE_YET)
        path = urlsplit(config.site_url or "/").path
        super().__init__(self._rebuild, config.dev_addr.host, port, str(shown), path, _POLL_SECONDS)
        self.error_handler = self._not_found

    def start(self, config: MkDocsConfig) -> None:
        """Make the first build. Only a failure that no edit can mend, such as no Node, stops it."""
        log.info("Montando o site")
        try:
            self._build(config)
        except BuildError as error:
            if not _STARTS_WITH_FILE_AND_LINE.match(str(error)):
                raise
            self._report(str(error))

    def server_activate(self) -> None:
        super().server_activate()
        print(f"Abra {self.url} no navegador. Para sair, aperte Ctrl+C.")

    def _build(self, config: MkDocsConfig) -> None:
        config.site_dir, config.site_url = str(self._spare), self.url
        self._notices = run_mkdocs(config, self.url)
        self.root, self._spare, self._mistakes = config.site_dir, Path(self.root), ""

    def _rebuild(self) -> None:
        try:
            with disk_errors():
                self._build(self._load())
        except BuildError as error:
            self._report(str(error))
        except Exception:  # noqa: BLE001 (MkDocs would leave every request waiting.)
            self._report(f"O rollerlib falhou de um jeito inesperado.\n{traceback.format_exc()}")
        else:
            print("Site atualizado.")

    def _report(self, mistakes: str) -> None:
        self._mistakes = mistakes
        print(mistakes, file=sys.stderr)
        print("Corrija e salve: o site se atualiza sozinho.")

    def _banner(self) -> str:
        if self._mistakes:
            return _MISTAKES_BANNER.format(mistakes=escape(self._mistakes))
        if self._notices:
            items = "".join(f"<li>{escape(notice)}</li>" for notice in self._notices)
            return _NOTICES_BANNER.format(count=len(self._notices), items=items)
        return ""

    def _inject_js_into_html(self, content: bytes, epoch: int) -> bytes:
        banner = self._banner().encode(errors="replace")
        content = content.replace(b"</body>", banner + b"</body>", 1)
        reloading: bytes = super()._inject_js_into_html(content, epoch)  # type: ignore[no-untyped-call]
        return reloading

    def _not_found(self, _status: int) -> bytes:
        """The 404 page, which reloads too, since it may stand for a page that is being written."""
        page = Path(self.root, "404.html")
        content = page.read_bytes() if page.is_file() else _NO_SITE_YET.encode()
        return self._inject_js_into_html(content, self._visible_epoch)


def run_server(load: Callable[[], MkDocsConfig], port: int | None) -> None:
    """Serve until Ctrl-C. `load` reads the settings, and is called again after each edit."""
    config = load()
    port = port or config.dev_addr.port
    _check_port(config.dev_addr.host, port)
    # Either way of stopping removes the temporary folder.
    _set_stop_handler(_stop_once)
    config.plugins.on_startup(command="serve", dirty=False)
    with TemporaryDirectory(prefix="rollerlib-") as folder:
        server = _Preview(load, config, port, Path(folder))
        try:
            server.start(config)
            # What the first build keeps is large, and each rebuild would scan it for garbage.
            gc.freeze()
            for path in (
                config.docs_dir,
                config.config_file_path,
                config.theme.custom_dir,
                *config.watch,
            ):
                if path:
                    server.watch(path)
            config.plugins.on_serve(server, config=config, builder=server.builder)
            # The first build may have taken a while.
            _check_port(config.dev_addr.host, port)
            server.serve()  # type: ignore[no-untyped-call]
        except KeyboardInterrupt:
            print("\nServidor encerrado.")
        finally:
            server.shutdown()
            config.plugins.on_shutdown()


def _set_stop_handler(handler: Callable[..., None] | signal.Handlers) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)


def _stop_once(*_: object) -> None:
    # A second signal, such as the one that make passes on, would leave the server running.
    _set_stop_handler(signal.SIG_IGN)
    raise KeyboardInterrupt


def _check_port(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        state = "já está em uso" if error.errno == errno.EADDRINUSE else "não pode ser usada"
        other = 8002 if port == 8001 else 8001
        raise BuildError(
            f"A porta {port} {state}. Escolha outra: rollerlib serve --port {other}"
        ) from None
