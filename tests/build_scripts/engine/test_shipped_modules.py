"""Which modules go to the browser."""

import json

import pytest

from build_scripts.common.errors import BuildError
from build_scripts.engine.inside_pyodide.select_stdlib import reachable
from build_scripts.engine.sources import engine_sources, standard_imports


def imports_of(code: str) -> set[str]:
    return standard_imports({"rollerlib/games/rule.py": code.encode()})


def test_the_engine_imports_only_the_standard_library() -> None:
    assert "json" in standard_imports(engine_sources())


def test_the_command_line_is_not_shipped() -> None:
    shipped = engine_sources().keys()
    assert "rollerlib/api.py" in shipped
    assert not {"rollerlib/cli.py", "rollerlib/builder.py", "rollerlib/__main__.py"} & shipped
    assert not {"rollerlib/first_tap.py", "rollerlib/authoring.py"} & shipped


def test_deeper_modules_named_like_those_left_out_are_shipped() -> None:
    assert engine_sources().keys() >= {
        "rollerlib/campaign/first_tap.py",
        "rollerlib/games/outline/authoring.py",
        "rollerlib/games/sw/authoring/directives.py",
        "rollerlib/games/sw/first_tap.py",
    }


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("def rare():\n import difflib", {"difflib"}),
        ("from os import path", {"os", "os.path"}),
        ("from ..core import dice\nfrom . import attack\nimport rollerlib.api", set()),
        ("importlib.import_module('csv')", {"csv"}),
        ("if TYPE_CHECKING:\n import mkdocs\nelse:\n import re", {"re"}),
    ],
)
def test_imports_are_read_from_the_code(code: str, expected: set[str]) -> None:
    assert imports_of(code) == expected


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def rare():\n import yaml", "biblioteca padrão, não yaml"),
        ("\n__import__(name)", "por extenso"),
        ("\ndef broken(:", "erro de sintaxe"),
    ],
)
def test_what_would_fail_in_the_browser_fails_the_build(code: str, cause: str) -> None:
    with pytest.raises(BuildError, match=rf"^rollerlib/games/rule\.py:2: .*{cause}"):
        imports_of(code)


def test_lazy_imports_are_followed_but_self_tests_are_not() -> None:
    library = {
        "pack/__init__.py": b"from . import part",
        "pack/part.py": b"def rare():\n import lazy\ndef _test():\n import doctest",
        "pack/unused.py": b"",
        "lazy.py": b"import time\nif __name__ == '__main__':\n import argparse",
        "_strptime.py": b"",
        "traceback.py": b"",
        "doctest.py": b"",
        "argparse.py": b"",
    }
    assert reachable(["pack"], library) == {"pack", "pack.part", "lazy", "_strptime", "traceback"}


def test_import_module_alone_does_not_bring_the_packages_metadata() -> None:
    library = {"importlib/__init__.py": b"", "importlib/metadata/__init__.py": b""}
    assert reachable(imports_of("from importlib import import_module"), library) == {"importlib"}
    assert "importlib.metadata" in reachable(imports_of("import importlib"), library)


def test_json_brings_every_codec_that_it_may_choose_for_bytes() -> None:
    saved_as = ["utf-8", "utf-8-sig"]
    saved_as += ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
    chosen = {json.detect_encoding("{}".encode(encoding)) for encoding in saved_as}
    needed = {f"encodings.{codec.replace('-', '_')}" for codec in chosen}
    library = {f"{module.replace('.', '/')}.py": b"" for module in (*needed, "encodings.cp1252")}
    assert len(needed) == 8
    assert reachable(imports_of("import json"), library) == needed
