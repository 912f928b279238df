"""cspell, with its Brazilian dictionary, over the pages and the Portuguese in the code."""

import re
import subprocess

from tests.support.checkout import ROOT
from tests.support.prose import prose


def misspelt(texts: list[tuple[str, str]]) -> list[str]:
    command = ["node", "node_modules/cspell/bin.mjs", "--no-progress", "--no-color", "stdin"]
    lines = "\n".join(text for _, text in texts)
    run = subprocess.run(
        command, cwd=ROOT, input=lines, capture_output=True, encoding="utf-8", check=False
    )
    found = re.findall(r":(\d+):\d+ - \w+ word \((.+?)\)", run.stdout)
    assert run.returncode == bool(found), run.stdout + run.stderr
    return sorted({f"{texts[int(line) - 1][0]}: {word}" for line, word in found})


def test_a_wrong_letter_and_a_missing_accent_are_caught():
    texts = [("a", "A ação de Bia."), ("b", "O relogio."), ("c", "Uma excessão.")]
    assert misspelt(texts) == ["b: relogio", "c: excessão"]


def test_the_portuguese_is_spelt_right():
    wrong = misspelt(list(prose()))
    assert not wrong, "Fix these, or add them to tests/data/words.txt:\n" + "\n".join(wrong)
