"""A new directive is one new file, as docs/dev/pages.md shows."""

import shutil
import subprocess
import sys

import pytest

from tests.support.checkout import ROOT
from tests.support.fences import fences

((PATH, CODE),) = fences(ROOT / "docs/dev/pages.md", "python")

BUILD = """
import sys
from build_scripts.pages.book import compile_book

print(compile_book({"page.md": sys.argv[1]}).pages["page.md"])
"""


@pytest.fixture
def fork(tmp_path):
    for folder in ("rollerlib", "build_scripts", "overrides"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / PATH).write_text(CODE, "utf-8")
    return tmp_path


def build(fork, page):
    command = [sys.executable, "-c", BUILD, page]
    return subprocess.run(command, cwd=fork, capture_output=True, encoding="utf-8", check=False)


def test_a_new_file_draws_its_directive_with_or_without_accents(fork):
    assert build(fork, "`preço: 3` ou `PRECO: 4`").stdout == "<b>3 moedas</b> ou <b>4 moedas</b>\n"


def test_a_typo_of_a_new_directive_is_corrected_only_if_the_rest_fits(fork):
    report = build(fork, "`prco: 3`\n\n`prco: alto`").stderr
    assert report.endswith("docs/page.md:1: `prco: 3`: Você quis dizer `preço: 3`?\n")


def test_two_files_cannot_declare_one_name(fork):
    shutil.copy(fork / PATH, (fork / PATH).with_name("second_price.py"))
    assert "second_price.py declares a second directive named preco" in build(fork, "").stderr
