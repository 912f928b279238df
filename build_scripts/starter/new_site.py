"""Writes a new site: the rulebooks, a small mkdocs.yml and the workflow that publishes it."""

import json
import os
import shlex
from collections.abc import Mapping
from pathlib import Path
from string import Template

from ..common.errors import BuildError, disk_errors
from ..common.folders import HOME
from ..distribution.contents import bundled_files
from ..generator.menu.order import folder_title
from .install_source import installed_from, source_archive

_TEMPLATES = Path(__file__).with_name("templates")
_WORKFLOW = ".github/workflows/pages.yml"
_PINS = ".github/rollerlib/constraints.txt"
_COPY = ".github/rollerlib/rollerlib.tar.gz"


@disk_errors()
def new(folder: Path) -> None:
    """Never replaces a file. Raises `BuildError`, having written nothing, if it would need to."""
    origin = installed_from()
    files = site_files(folder_title(folder.resolve().name), origin)
    _check_room(folder, files)
    kept = [path for path in files if os.path.lexists(folder / path)]
    # mkdocs.yml comes last, so that a run that was cut short can be repeated.
    for path in sorted(files.keys() - kept, key=lambda path: path == "mkdocs.yml"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("xb") as file:
            file.write(files[path])

    print(f"Site criado em {folder.resolve()}, com as páginas na pasta docs.")
    if kept:
        print(f"Estes arquivos já existiam e ficaram como estavam: {', '.join(kept)}.")
    if ".gitignore" in kept:
        print("Acrescente ao .gitignore a linha /site/, que é a pasta do site pronto.")
    print("Para ver o site enquanto você escreve:")
    if not folder.samefile("."):
        print(f"  cd {shlex.quote(str(folder))}")
    print("  rollerlib serve")
    print("Para publicar, envie-o ao GitHub e escolha Settings > Pages > Source > GitHub Actions.")
    if origin:
        print(f"O GitHub vai instalar o rollerlib deste endereço, que deve ser público: {origin}")


def site_files(name: str, origin: str | None) -> dict[str, bytes]:
    """Each file of a new site. With no `origin` to install from, the site keeps a copy."""
    bundled = bundled_files(HOME)
    install = f"pip install -c {_PINS} {origin or f'./{_COPY}'}"
    values = {"name": name, "quoted_name": json.dumps(name, ensure_ascii=False), "install": install}

    def filled(template: str) -> bytes:
        text = Template((_TEMPLATES / template).read_text("utf-8")).substitute(values)
        return text.encode(errors="replace")

    return {
        **{path: file.read_bytes() for path, file in bundled.items() if path.startswith("docs/")},
        **({} if origin else {_COPY: source_archive()}),
        _PINS: _pins(bundled["constraints.txt"].read_text("utf-8")).encode(),
        _WORKFLOW: _workflow(bundled[_WORKFLOW].read_text("utf-8"), install).encode(),
        ".gitignore": filled("gitignore"),
        "README.md": filled("README.md"),
        "mkdocs.yml": filled("mkdocs.yml"),
    }


def _pins(ours: str) -> str:
    return "".join(line for line in ours.splitlines(keepends=True) if not line.startswith("#"))


def _workflow(ours: str, install: str) -> str:
    """The repository's own workflow, installing the package from elsewhere."""
    changes = {
        "pip install -c constraints.txt .\n": f"{install}\n",
        "cache-dependency-path: constraints.txt": f"cache-dependency-path: {_PINS}",
    }
    for old, changed in changes.items():
        if old not in ours:
            raise BuildError(f"{HOME / _WORKFLOW}:1: Falta a linha “{old.strip()}”.")
        ours = ours.replace(old, changed)
    return ours


def _check_room(folder: Path, files: Mapping[str, bytes]) -> None:
    """A README or a page may be the author's own. The site cannot work with another workflow."""
    for parent in sorted({parent for path in files for parent in (folder / path).parents}):
        if os.path.lexists(parent) and not parent.is_dir():
            raise BuildError(f"{parent} já existe e não é uma pasta. Nada foi criado.")
    if any(os.path.lexists(folder / name) for name in ("mkdocs.yml", "mkdocs.yaml")):
        raise BuildError(f"Já há um site em {folder}, e nada nele foi mudado. Escolha outra pasta.")
    for path in files.keys() & {_WORKFLOW, _PINS, _COPY}:
        file = folder / path
        if os.path.lexists(file) and not (file.is_file() and file.read_bytes() == files[path]):
            raise BuildError(
                f"{file} já existe, e o site precisa desse nome. Nada foi criado. "
                "Mude o nome do arquivo, ou escolha outra pasta."
            )
