"""Every rule that does something has a test, which claims it with `@pytest.mark.rules`."""

from importlib import import_module
from types import FunctionType

from tests.support.book import INVENTORY
from tests.support.checkout import ROOT


def game_tests() -> list[FunctionType]:
    """Every test function of every game."""
    tests = []
    for path in sorted((ROOT / "tests/rollerlib/games").rglob("test_*.py")):
        module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        tests += [each for name, each in vars(module).items() if name.startswith("test_")]
    return tests


def marked(test: FunctionType) -> set[str]:
    """The ids in a test's `rules` marks, and in those of its parameters."""
    marks = list(getattr(test, "pytestmark", ()))
    parameters = [each for mark in marks if mark.name == "parametrize" for each in mark.args[1]]
    marks += [mark for each in parameters for mark in getattr(each, "marks", ())]
    return {each for mark in marks if mark.name == "rules" for each in mark.args}


def test_every_rule_that_is_not_only_text_has_a_test():
    covered = set().union(*map(marked, game_tests()))
    assert sorted(covered - set(INVENTORY)) == []
    assert [id_ for id_, kind in INVENTORY.items() if kind != "text" and id_ not in covered] == []
