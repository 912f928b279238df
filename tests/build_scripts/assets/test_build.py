import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pytest

from build_scripts.assets.build import Assets, build_assets
from build_scripts.common.errors import BuildError
from build_scripts.engine.bytecode import REQUIRE_PYODIDE_BUILD, Compiler, choose_compiler
from tests.support.checkout import ROOT, make_checkout
from tests.support.shipped_engine import unpack_engine


def engine_files(assets: Assets) -> dict[str, Path]:
    return {path: file for path, file in assets.files.items() if "/engine-" in path}


@pytest.fixture(scope="module")
def assets(tmp_path_factory: pytest.TempPathFactory) -> Assets:
    return build_assets(make_checkout(tmp_path_factory.mktemp("checkout")))


def test_the_script_and_style_are_among_the_files(assets: Assets) -> None:
    assert re.fullmatch(r"assets/rv/main-\w+\.js", assets.script)
    assert re.fullmatch(r"assets/rv/main-\w+\.css", assets.style)
    assert {assets.script, assets.style} <= assets.files.keys()


def test_an_unchanged_build_runs_no_tool(
    assets: Assets, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.delattr(subprocess, "run")
    assert build_assets(make_checkout(tmp_path)).files.keys() == assets.files.keys()


def test_a_theme_edit_keeps_the_engines_address(assets: Assets, tmp_path: Path) -> None:
    edited = build_assets(make_checkout(tmp_path, script="alert(1)", style="a{color:red}"))
    assert edited.script != assets.script
    assert edited.style != assets.style
    assert engine_files(edited).keys() == engine_files(assets).keys()


def test_a_build_from_nothing_gives_the_engine_the_same_address(
    assets: Assets, tmp_path: Path
) -> None:
    again = build_assets(make_checkout(tmp_path, cached=False))
    assert engine_files(again).keys() == engine_files(assets).keys()


def test_files_named_in_the_style_sheet_ship_beside_it(tmp_path: Path) -> None:
    root = make_checkout(tmp_path, style='a{background:url("../die.svg")}')
    (root / "overrides/die.svg").write_text("<svg/>")
    built = build_assets(root)
    (image,) = (path for path in built.files if path.endswith(".svg"))
    assert f"./{Path(image).name}" in built.files[built.style].read_text()


def test_a_script_error_gives_file_and_line(tmp_path: Path) -> None:
    with pytest.raises(BuildError, match=r"overrides/js/main\.js:2: "):
        build_assets(make_checkout(tmp_path, script="\nconst = 1"))


@pytest.fixture(scope="module")
def shipped(assets: Assets) -> set[str]:
    with TemporaryDirectory() as name:
        unpack_engine(
            (file for file in assets.files.values() if ".columns" in file.name), Path(name)
        )
        return {path for file in Path(name).glob("*.zip") for path in ZipFile(file).namelist()}


@pytest.mark.parametrize(
    "codec", ["utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
)
def test_the_codecs_that_json_needs_for_bytes_ship(shipped: set[str], codec: str) -> None:
    assert f"encodings/{codec}.pyc" in shipped


def test_python_ships_as_bytecode_and_trimmed(shipped: set[str]) -> None:
    assert {Path(path).suffix for path in shipped} == {".pyc"}
    assert {"rollerlib/api.pyc", "traceback.pyc", "json/decoder.pyc"} <= shipped
    assert (
        not {"argparse.pyc", "email/__init__.pyc", "asyncio/events.pyc", "subprocess.pyc"} & shipped
    )


def test_the_licences_ship(assets: Assets) -> None:
    notices = assets.files["assets/rv/third-party-notices.txt"].read_text(encoding="utf-8")
    for name in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE", "lit-html", "Donath"):
        assert name in notices


def test_pyodide_compiles_for_a_python_that_the_host_is_not(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    other = (3, sys.version_info.minor + 1)
    monkeypatch.delenv(REQUIRE_PYODIDE_BUILD, raising=False)
    assert choose_compiler(other) is Compiler.PYODIDE
    monkeypatch.setenv(REQUIRE_PYODIDE_BUILD, "1")
    with pytest.raises(BuildError, match=rf"exige o Python 3\.{other[1]} com o pyodide-build"):
        choose_compiler(other)


@pytest.mark.parametrize("name", ["package-lock.json", "constraints.txt"])
def test_the_pins_name_no_registry(name: str) -> None:
    assert not re.search(r'"resolved"|index-url| @ ', (ROOT / name).read_text(encoding="utf-8"))
