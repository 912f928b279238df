"""Drawn faces, and the outcomes that Outline's pages put beside them."""

import re

import pytest

from rollerlib.authoring import example
from tests.support.checkout import ROOT
from tests.support.pages import errors, read

TONES = {"turquesa": "great", "verde": "good", "dourado": "mixed", "vermelho": "bad"}
ROLLS = {"acao": "outline: ação {} risco médio", "resistencia": "outline: resistência {}"}


@pytest.mark.parametrize(
    ("written", "spoken", "dots"),
    [("6 6", "6 e 6", 12), ("4 OU 5 // Dourado", "4 ou 5", 9), ("1 a 3", "1 a 3", 4)],
)
def test_faces_are_drawn_and_spoken_with_no_script(written, spoken, dots):
    page = read(f"- `faces: {written}` **Nome** Efeito")
    assert page.values("aria-label")[0] == spoken
    assert [tag for tag, _ in page.found].count("circle") == dots


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("`faces: 7`", "de 1 a 6"),
        ("`faces: ou`", "de 1 a 6"),
        ("`faces: 1 2 3 4 5`", "até 4 faces"),
        ("`faces: 6 // rosa`", "turquesa, verde"),
        ("`emblema: xadrez`", "outline, sw"),
    ],
)
def test_a_mistake_says_what_to_write(source, advice):
    (line,) = errors(source)
    assert advice in line


@pytest.mark.parametrize(("name", "count"), [("testes", 8), ("index", 4)])
def test_the_faces_beside_an_outcome_give_that_outcome_in_its_colour(name, count):
    text = (ROOT / f"docs/outline/{name}.md").read_text("utf-8")
    rows = re.findall(r"`resultado: outline\.(\w+) (\w+)` `faces: (.+?) // (\w+)`", text)
    assert len(rows) == count
    for rule, outcome, written, colour in rows:
        for throw in re.split(" ou | a ", written):
            faces = [int(face) for face in throw.split()]
            result = example(ROLLS[rule].format(len(faces)), faces)
            assert (result.outcome, result.tone) == (outcome, TONES[colour])
