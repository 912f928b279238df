"""The README's examples do what it says."""

import doctest
import re
import shlex

from rollerlib.cli import main
from tests.support.checkout import ROOT

README = ROOT / "README.md"


def test_the_python_example_runs():
    failed, attempted = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_command_line_example_runs(capsys):
    examples = re.findall(
        r"```console\n\$ rollerlib (.*?)\n(.*?)```", README.read_text("utf-8"), re.DOTALL
    )
    assert examples
    for command, output in examples:
        assert main(shlex.split(command)) == 0
        assert capsys.readouterr().out == output
