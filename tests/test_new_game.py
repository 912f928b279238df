"""Follows docs/dev/new-game.md on a copy of the engine."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.checkout import ROOT
from tests.support.fences import commands, fences

GUIDE = ROOT / "docs/dev/new-game.md"

PLAY = """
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


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    fork = tmp_path_factory.mktemp("fork")
    for package in ("rollerlib", "build_scripts"):
        shutil.copytree(ROOT / package, fork / package)
    for path, text in fences(GUIDE, "python") + fences(GUIDE, "markdown"):
        (fork / path).parent.mkdir(parents=True, exist_ok=True)
        (fork / path).write_text(text, "utf-8")
    for path, diff in fences(GUIDE, "diff"):
        old, new = (re.sub(rf"(?m)^[{sign}].*\n|^.", "", diff) for sign in "+-")
        text = (fork / path).read_text("utf-8")
        assert old in text
        (fork / path).write_text(text.replace(old, new), "utf-8")
    return lambda *arguments: subprocess.check_output(
        [sys.executable, *arguments], cwd=fork, encoding="utf-8"
    )


def test_the_commands_print_what_the_guide_shows(run):
    examples = commands(GUIDE)
    assert len(examples) == 2
    for arguments, output in examples:
        assert run("-m", "rollerlib", *arguments) == output


def test_the_odds_are_those_of_two_dice(run):
    # With +1, a triumph needs 9 or more (10 of 36), and a setback 5 or less (10 of 36).
    chances = json.loads(run("-m", "rollerlib", "odds", "farol: lance +1", "--json"))
    assert chances["fractions"] == {"triunfo": "5/18", "preco": "4/9", "reves": "5/18"}


def test_the_page_builds_and_its_chip_plays_in_a_campaign(run):
    page, history, outcome = json.loads(run("-c", PLAY))
    assert 'data-roll="farol: lance"' in page
    assert (history, outcome) == (["Lance · [4, 3] · Triunfo"], "triunfo")
