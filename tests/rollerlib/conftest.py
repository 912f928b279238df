"""What applies to every test of the engine: a marker, ids, fixed seeds and a watch on citations."""

import inspect
from collections.abc import Iterator

import pytest
from hypothesis.internal.conjecture import providers

from rollerlib.core import codec
from rollerlib.core.house import HouseRules
from rollerlib.core.roll import Verdict
from rollerlib.core.table import Choice, Step
from tests.rollerlib.citations import broken_citations

MAX_ID_LENGTH = 100


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "rules(*ids): the inventory's rules that a test exercises")


def pytest_make_parametrize_id(val: object, argname: str) -> str | None:
    """Names a parameter by its contents, where pytest would give it only a number."""
    is_long_text = isinstance(val, str) and len(val) > MAX_ID_LENGTH
    if argname == "seed" or is_long_text or isinstance(val, list | tuple | set | dict | HouseRules):
        return f"{argname}={val!a}"[:MAX_ID_LENGTH]
    return None


@pytest.fixture(autouse=True)
def same_examples_in_any_order(monkeypatch: pytest.MonkeyPatch) -> None:
    """Hypothesis also draws the literals of the modules imported so far, which vary by worker."""
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)


@pytest.fixture(autouse=True)
def broken_citations_made(monkeypatch: pytest.MonkeyPatch) -> Iterator[set[str]]:
    """Fails a test in which a step, verdict or choice cites a rule or ruling that no page has."""
    broken: set[str] = set()

    def watch(cls: type) -> None:
        initialise = cls.__init__

        def checked(self, *args, **kwargs) -> None:
            initialise(self, *args, **kwargs)
            # What is read from a save is the save's word, and tests damage saves on purpose.
            if inspect.currentframe().f_back.f_globals is not vars(codec):
                broken.update(broken_citations(vars(self)))

        monkeypatch.setattr(cls, "__init__", checked)

    for cls in (Step, Verdict, Choice):
        watch(cls)
    yield broken
    assert not broken, f"The engine cited {sorted(broken)}, which no page has."
