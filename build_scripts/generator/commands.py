"""The commands `rollerlib build` and `rollerlib serve`. Both raise `BuildError`."""

import os
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ..common.errors import BuildError, disk_errors
from ..common.folders import PROJECT_FOLDER
from ..common.progress import log, show_progress
from .config_file import PLUGIN, find_config, load_config
from .output_folder import publish, replaceable_files
from .run_mkdocs import run_mkdocs
from .server import run_server

_MAX_PORT = 65535


@contextmanager
def _errors_in_github_summary() -> Iterator[None]:
    """Copy a failure to the run's first page, for authors who use only GitHub's web editor."""
    try:
        yield
    except BuildError as error:
        _add_to_github_summary("O site não foi publicado", str(error))
        raise


def _add_to_github_summary(title: str, lines: str) -> None:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(path).open("a", encoding="utf-8", errors="replace") as summary:
            summary.write(f"## {title}\n\n{textwrap.indent(lines, '    ')}\n")


@_errors_in_github_summary()
@disk_errors()
def build(site_dir: str | None, site_url: str | None, relays: list[str] | None = None) -> None:
    """Build the site in the current folder. A failed build leaves the earlier site as it was."""
    show_progress()
    file = find_config()
    if file is None:
        raise BuildError(
            "Não há um mkdocs.yml aqui. Entre na pasta do site, ou comece um: rollerlib new PASTA"
        )
    config = load_config(
        file,
        relays,
        site_dir=str(Path(site_dir).resolve()) if site_dir else None,
        site_url=site_url,
    )
    folder = Path(config.site_dir)
    # A folder with somebody else's files is refused before any work is done.
    replaceable_files(folder)
    log.info("Montando o site")
    with TemporaryDirectory(prefix="rollerlib-") as config.site_dir:
        config.plugins.on_startup(command="build", dirty=False)
        try:
            notices = run_mkdocs(config)
        finally:
            config.plugins.on_shutdown()
        publish(Path(config.site_dir), folder)
    if notices:
        _add_to_github_summary("Avisos, que não impedem a publicação", "\n".join(notices))
    print(f"Site pronto em {folder}")


@disk_errors()
def serve(port: int | None, relays: list[str] | None = None) -> None:
    """Show the site in the current folder, or else the one that comes with the package."""
    show_progress()
    if port is not None and not 1 <= port <= _MAX_PORT:
        raise BuildError(f"A porta é um número de 1 a {_MAX_PORT}, como em --port 8001.")
    if file := find_config():
        run_server(partial(load_config, file, relays), port)
    else:
        print("Não há um site nesta pasta, então este é o que vem com o rollerlib.")
        print("Para começar o seu: rollerlib new PASTA")
        run_server(
            partial(load_config, PROJECT_FOLDER / "mkdocs.yml", relays, hooks=[], plugins=[PLUGIN]),
            port,
        )
