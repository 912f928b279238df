"""Follows docs/dev/new-game.md on a copy of the project. tests/browser plays the site it builds."""

import json
import re

import pytest

from tests.support.fences import commands, fences
from tests.support.fork import GUIDE, fork_with_farol, python_in

CHIP = """
import json, pathlib
from build_scripts.pages.book import compile_book
from rollerlib.api import handle

book = compile_book({"farol/index.md": pathlib.Path("docs/farol/index.md").read_bytes()})
form = handle({"op": "start", "text": "farol: lance"})["form"]
plus_three = form["ask"]["actions"][-1]["roll"]
rolled = handle({"op": "start", **plus_three, "faces": [[6, 4], [6, 3]]})
last = handle({"op": "view", "save": rolled["save"]})["views"]["last"]
print(json.dumps([book.pages["farol/index.md"], rolled["log"], last["outcome"]]))
"""

SHEET = """
import json
from tests.support.campaign import Phone
from tests.support.sharing import offer, released_campaign, take

phone = released_campaign("outline")
before = phone.state["outline"]
phone.open("farol.ficha")
phone.tap("Criar", typed="Iara")
phone.tap("Fazer um lance", 4, 3)
friend = take(Phone(), offer(phone, "keeper", phone.seat["farol"]["active"]))
lines = [each.views["characters"]["farol"] for each in (phone, friend)]
print(json.dumps([*lines, phone.state["outline"] == before]))
"""

LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"


@pytest.fixture(scope="module")
def fork(tmp_path_factory):
    return fork_with_farol(tmp_path_factory.mktemp("fork"))


def test_the_guide_adds_one_folder_one_line_and_pages():
    code, pages, diffs = (fences(GUIDE, each) for each in ("python", "markdown", "diff"))
    assert {path.rpartition("/")[0] for path, _ in code} == {"rollerlib/games/farol"}
    assert {path.rpartition("/")[0] for path, _ in pages} == {"docs/farol"}
    ((path, diff),) = diffs
    assert (path, re.findall(r"(?m)^[+-]", diff)) == ("rollerlib/games/__init__.py", ["+"])


def test_the_commands_print_what_the_guide_shows(fork):
    examples = commands(GUIDE)
    assert len(examples) == 2
    for arguments, output in examples:
        assert python_in(fork, "-m", "rollerlib", *arguments) == output


def test_the_odds_are_those_of_two_dice(fork):
    # With +1, a triumph needs 9 or more (10 of 36), and a setback 5 or less (10 of 36).
    chances = json.loads(python_in(fork, "-m", "rollerlib", "odds", "farol: lance +1", "--json"))
    assert chances["fractions"] == {"triunfo": "5/18", "preco": "4/9", "reves": "5/18"}


def test_the_page_builds_and_its_chip_plays_in_a_campaign(fork):
    page, history, outcome = json.loads(python_in(fork, "-c", CHIP))
    assert 'data-roll="farol: lance"' in page
    assert (history, outcome) == (["Lance · [4, 3] · Triunfo"], "triunfo")


def test_a_keeper_joins_an_older_campaign_pays_a_price_and_travels(fork):
    # 4 + 3 + 1 is 8, which burns one of the three measures of oil.
    assert json.loads(python_in(fork, "-c", SHEET)) == ["Iara · óleo 2", "Iara · óleo 2", True]


def test_the_new_game_keeps_the_contract_and_the_released_format(fork):
    tests = ["tests/rollerlib/games/test_contract.py", "tests/rollerlib/campaign/test_format.py"]
    report = python_in(fork, "-m", "pytest", "-v", *tests)
    assert "[farol] PASSED" in report


def test_the_new_game_passes_the_lint(fork):
    python_in(fork, "-m", "ruff", "check", "rollerlib/games/farol")
    python_in(fork, "-m", "ruff", "format", "--check", "rollerlib/games/farol")
    assert "0 broken" in python_in(fork, "-c", LINT_IMPORTS)
    assert "Success" in python_in(fork, "-m", "mypy", "rollerlib/games/farol")
