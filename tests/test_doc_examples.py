"""The examples in the README and in the library's manual do what they say."""

import doctest

import pytest

import rollerlib
from rollerlib.cli import main
from tests.support.checkout import ROOT
from tests.support.fences import commands


@pytest.mark.parametrize("page", ["README.md", "docs/dev/api.md"])
def test_the_python_examples_run(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_manual_has_a_place_for_every_public_name_and_field():
    manual = (ROOT / "docs/dev/api.md").read_text("utf-8")
    fields = [*rollerlib.Result.__annotations__, *rollerlib.Chances.__annotations__]
    assert [name for name in (*rollerlib.__all__, *fields) if f"`{name}" not in manual] == []


def test_the_command_line_example_runs(capsys):
    examples = commands(ROOT / "README.md")
    assert examples
    for arguments, output in examples:
        assert main(arguments) == 0
        assert capsys.readouterr().out == output
