import json
from pathlib import Path

import pytest

from build_scripts.common.errors import BuildError
from build_scripts.node_tools.node import ensure_packages

LOCK = {
    "": {},
    "node_modules/pyodide": {"version": "2"},
    "node_modules/linter": {"version": "1", "dev": True},
    "node_modules/other-platform": {"version": "1", "optional": True},
}


@pytest.fixture
def root(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A checkout that is also the whole PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "package-lock.json").write_text(json.dumps({"packages": LOCK}))
    return tmp_path


def add_program(root: Path, name: str, script: str) -> None:
    (root / name).write_text(f"#!/bin/sh\n{script}\n")
    (root / name).chmod(0o755)


def record_installed(root: Path, version: str) -> None:
    (root / "node_modules").mkdir()
    record = {"packages": {"node_modules/pyodide": {"version": version}}}
    (root / "node_modules/.package-lock.json").write_text(json.dumps(record))


def test_a_missing_node_gets_one_line(root: Path) -> None:
    with pytest.raises(BuildError, match=r"\AFalta o Node\.js[^\n]*20[^\n]*\Z"):
        ensure_packages(root)


def test_an_old_node_is_named(root: Path) -> None:
    add_program(root, "node", "echo v18.19.0")
    with pytest.raises(BuildError, match=r"v18\.19\.0 é antigo"):
        ensure_packages(root)


def test_installed_packages_need_neither_npm_nor_the_network(root: Path) -> None:
    record_installed(root, "2")
    ensure_packages(root)


def test_a_changed_pin_installs_again(root: Path) -> None:
    record_installed(root, "1")
    add_program(root, "node", "echo v20.0.0")
    add_program(root, "npm", 'echo "$1" > called')
    ensure_packages(root)
    assert (root / "called").read_text() == "ci\n"


def test_a_failed_install_passes_on_what_npm_said(root: Path) -> None:
    add_program(root, "node", "echo v22.1.0")
    add_program(root, "npm", "echo ENOTFOUND >&2; exit 1")
    with pytest.raises(BuildError, match=r"conexão\.\nENOTFOUND"):
        ensure_packages(root)
