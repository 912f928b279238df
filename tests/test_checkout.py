"""The repository works wherever it is checked out and installed."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.checkout import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = {
    canonicalize_name(each.name): each for each in map(Requirement, PROJECT["dependencies"])
}


def imported_packages():
    """What the builder imports from outside. Only the wheel's own build runs `distribution`."""
    names = set()
    for file in (ROOT / "build_scripts").rglob("*.py"):
        if file.parent.name in {"distribution", "inside_pyodide"}:
            continue
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
        # Markdown imports its extensions by name.
        names |= set(re.findall(r'"(pymdownx)\.', file.read_text("utf-8")))
    tops = {name.partition(".")[0] for name in names}
    return tops - sys.stdlib_module_names - {"rollerlib", "build_scripts"}


def test_whatever_the_builder_imports_is_declared_with_a_cap():
    distributions = packages_distributions()
    needed = {canonicalize_name(distributions[name][0]) for name in imported_packages()}
    capped = {name for name, each in DECLARED.items() if "<" in str(each.specifier)}
    assert "jinja2" in needed
    assert needed - capped == set()


def test_mkdocs_is_held_to_the_series_whose_private_names_we_use():
    assert list(DECLARED["mkdocs"].specifier.filter(["1.5.3", "1.6.1", "1.7.0"])) == ["1.6.1"]


def test_a_checkout_with_autocrlf_keeps_the_scripts_line_endings(tmp_path):
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    shutil.copy(ROOT / ".ci/run", tmp_path)
    for words in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=windows/"]):
        command = ["git", "-c", "core.autocrlf=true", *words]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert b"\r" not in (tmp_path / "windows/run").read_bytes()
