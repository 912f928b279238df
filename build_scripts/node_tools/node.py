"""Runs Node, and installs the packages that package-lock.json pins."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from ..common.errors import BuildError
from ..common.progress import log

MIN_NODE_VERSION = 20


def run(command: list[str], *, cwd: Path, failure: str, env: dict[str, str] | None = None) -> str:
    """Run a tool and return its output. If it fails, report `failure` and what the tool said."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode != 0:
        raise BuildError(f"{failure}\n{(done.stderr or done.stdout).strip()}")
    return done.stdout


def run_script(root: Path, script: Path, *arguments: str, failure: str) -> str:
    """Run one of our Node scripts, which finds its packages in the checkout at `root`."""
    return run([_find_node(root), str(script), *arguments], cwd=root, failure=failure)


def ensure_packages(root: Path) -> None:
    """Run `npm ci` unless what the build needs is installed already."""
    if _packages_are_installed(root):
        return
    _find_node(root)
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("Falta o npm, que acompanha o Node.js: instale-o de https://nodejs.org.")
    log.info("Baixando as bibliotecas do navegador")
    run(
        [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"],
        cwd=root,
        failure="Não foi possível baixar as bibliotecas do navegador. Confira a conexão.",
    )


def package_folder(root: Path, name: str) -> Path:
    return root / "node_modules" / name


def read_json(file: Path) -> Any:
    return json.loads(file.read_bytes())


def _find_node(root: Path) -> str:
    advice = f"instale o Node.js {MIN_NODE_VERSION} ou mais novo, de https://nodejs.org."
    node = shutil.which("node")
    if node is None:
        raise BuildError(f"Falta o Node.js para montar o site: {advice}")
    version = run([node, "--version"], cwd=root, failure=f"O Node.js não funciona: {advice}")
    if int(version.removeprefix("v").partition(".")[0]) < MIN_NODE_VERSION:
        raise BuildError(f"O Node.js {version.strip()} é antigo demais: {advice}")
    return node


def _packages_are_installed(root: Path) -> bool:
    lock = root / "package-lock.json"
    if not lock.is_file():
        raise BuildError(f"Falta o arquivo {lock}, que lista as bibliotecas do navegador.")
    # npm writes this record last, so an interrupted install has none.
    record = root / "node_modules" / ".package-lock.json"
    if not record.is_file():
        return False
    installed = read_json(record)["packages"]
    return all(
        installed.get(path, {}).get("version") == package["version"]
        for path, package in read_json(lock)["packages"].items()
        if path and not package.get("dev") and not package.get("optional")
    )
