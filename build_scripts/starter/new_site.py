"""Writes a new site: its first pages, a small mkdocs.yml and the workflow that publishes it."""

import json
import os
import re
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path
from string import Template

from ..common.errors import BuildError, disk_errors
from ..common.folders import PROJECT_FOLDER
from ..common.site_paths import site_path
from ..distribution.contents import bundled_files
from ..generator.menu.order import folder_title
from .install_source import installed_from, source_archive

_TEMPLATES = Path(__file__).with_name("templates")
_HOME = "docs/index.md"
_WORKFLOW = ".github/workflows/pages.yml"
_PINS = ".github/rollerlib/constraints.txt"
_REQUIREMENTS = ".github/rollerlib/requirements.txt"
_SOURCE_ARCHIVE = ".github/rollerlib/rollerlib.tar.gz"


@disk_errors()
def new(folder: Path, *, empty: bool = False) -> None:
    """Write a new site. If a file is in the way, write nothing and raise `BuildError`.

    An `empty` site has no game, and adds nothing to a `docs` that already has pages.
    """
    requirement = installed_from()
    files = site_files(folder_title(folder.resolve().name), requirement, empty=empty)
    if empty and any(site_path(file.name).endswith(".md") for file in folder.glob("docs/**/*")):
        del files[_HOME]
    _refuse_files_in_the_way(folder, files)
    kept = [path for path in files if os.path.lexists(folder / path)]
    # mkdocs.yml comes last, so that a run that was cut short can be repeated.
    for path in sorted(files.keys() - kept, key=lambda path: path == "mkdocs.yml"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("xb") as file:
            file.write(files[path])

    print(f"Site criado em {folder.resolve()}, com as páginas na pasta docs.")
    if empty and (strays := sorted(set(folder.glob("*.md")) - {folder / "README.md"})):
        print(f"Só entra no site o que estiver em docs. Mova para lá notas como {strays[0].name}.")
    if kept:
        print(f"Estes arquivos já existiam e ficaram como estavam: {', '.join(kept)}.")
    if ".gitignore" in kept:
        print("Acrescente ao .gitignore a linha /site/, que é a pasta do site pronto.")
    print("Para ver o site enquanto você escreve:")
    if not folder.samefile("."):
        print(f"  cd {_quoted(str(folder))}")
    print("  rollerlib serve")
    print("Para publicar, envie-o ao GitHub e escolha Settings > Pages > Source > GitHub Actions.")
    if requirement:
        print(
            f"O GitHub vai instalar o rollerlib deste endereço, que deve ser público: {requirement}"
        )


def site_files(name: str, requirement: str | None, *, empty: bool = False) -> dict[str, bytes]:
    """Each file of a new site. With no `requirement` for pip, it gets a copy of rollerlib."""
    bundled = bundled_files(PROJECT_FOLDER)
    install = f"pip install -r {_REQUIREMENTS}"
    values = {"name": name, "quoted_name": json.dumps(name, ensure_ascii=False), "install": install}

    def filled(template: str) -> bytes:
        text = Template((_TEMPLATES / template).read_text("utf-8")).substitute(values)
        return text.encode(errors="replace")

    settings = filled("mkdocs.yml")
    if empty:
        pages = {_HOME: filled("first-page.md")}
        settings += filled("empty-settings.yml")
    else:
        pages = {path: f.read_bytes() for path, f in bundled.items() if path.startswith("docs/")}
    return {
        **pages,
        **({} if requirement else {_SOURCE_ARCHIVE: source_archive()}),
        _PINS: _without_comments(bundled["constraints.txt"].read_text("utf-8")).encode(),
        _REQUIREMENTS: f"-c constraints.txt\n{requirement or f'./{_SOURCE_ARCHIVE}'}\n".encode(),
        _WORKFLOW: _workflow(bundled[_WORKFLOW].read_text("utf-8"), install).encode(),
        ".gitignore": filled("gitignore"),
        "README.md": filled("README.md"),
        "mkdocs.yml": settings,
    }


def _quoted(path: str) -> str:
    """A path as this system's shells read it. To cmd.exe, a single quote is part of the name."""
    if sys.platform != "win32":
        return shlex.quote(path)
    return path if re.fullmatch(r"[\w.:\\/-]+", path) else f'"{path}"'


def _without_comments(text: str) -> str:
    return "".join(line for line in text.splitlines(keepends=True) if not line.startswith("#"))


def _workflow(text: str, install: str) -> str:
    """The repository's own workflow, installing the package from elsewhere."""
    changes = {
        "pip install -c constraints.txt .\n": f"{install}\n",
        "cache-dependency-path: constraints.txt": f"cache-dependency-path: {_PINS}",
    }
    for old, changed in changes.items():
        if old not in text:
            raise BuildError(f"{PROJECT_FOLDER / _WORKFLOW}:1: Falta a linha “{old.strip()}”.")
        text = text.replace(old, changed)
    return text


def _refuse_files_in_the_way(folder: Path, files: Mapping[str, bytes]) -> None:
    """Refuse what the site cannot work with. An author's own README or page may stay."""
    for parent in sorted({parent for path in files for parent in (folder / path).parents}):
        if os.path.lexists(parent) and not parent.is_dir():
            raise BuildError(f"{parent} já existe e não é uma pasta. Nada foi criado.")
    if any(os.path.lexists(folder / name) for name in ("mkdocs.yml", "mkdocs.yaml")):
        raise BuildError(f"Já há um site em {folder}, e nada nele foi mudado. Escolha outra pasta.")
    for path in files.keys() & {_WORKFLOW, _PINS, _REQUIREMENTS, _SOURCE_ARCHIVE}:
        file = folder / path
        if os.path.lexists(file) and not (file.is_file() and file.read_bytes() == files[path]):
            raise BuildError(
                f"{file} já existe, e o site precisa desse nome. Nada foi criado. "
                "Mude o nome do arquivo, ou escolha outra pasta."
            )
