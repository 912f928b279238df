"""Checked examples, as the build makes them."""

import json
import re
from html import unescape

import pytest

from build_scripts.common.errors import BuildError
from build_scripts.pages.book import compile_book
from tests.support.checkout import ROOT

TESTE = "sw: teste d6 cd 4"


def built(text):
    pages = {"a/page.md": text, "regras.md": "# Teste `regra: sw.teste`"}
    return compile_book(pages).pages["a/page.md"]


def error(text):
    with pytest.raises(BuildError) as caught:
        compile_book({"page.md": f"# Título\n\n{text}"})
    return str(caught.value)


def test_an_example_is_told_from_the_engines_steps_and_links_to_its_rules():
    html = built(f"`exemplo: {TESTE} | 6, 2 | Sucesso, total 8, ampliações 1`")
    words = unescape(re.sub(r"<[^>]*>", "", html))
    assert "d6: 6 + 2" in words
    assert "Sucesso ampliado" in words
    assert "6 + 2 = 8" in words
    assert 'href="../../regras/#teste"' in html
    told = json.loads(unescape(re.search(r'data-told="([^"]*)"', html)[1]))
    assert [die["faces"] for step in told["steps"] for die in step["dice"]] == [[6, 2]]


def test_an_example_may_have_no_dice_and_its_comment_stays_text():
    html = built("`exemplo: sw: espírito ce 3 pe 1 // <i>a|b</i> | | sucesso`")
    assert "<i>" not in html
    assert "<i>a|b</i>" in unescape(html)


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        (f"{TESTE} | 3 | sucesso", "o resultado é “falha”, e não “sucesso”"),
        (f"{TESTE} | 6, 2 | sucesso, total 9", "dá “total 8”, e não “total 9”"),
        (f"{TESTE} | 4 | sucesso, dano 4", "Dê um número a um destes: total, ampliacoes"),
        (f"{TESTE} | 6 | sucesso", "Faltam faces"),
        (f"{TESTE} | 4, 4 | sucesso", "Faces demais"),
        (f"{TESTE} | 7 | sucesso", "que não tem 7"),
        (f"{TESTE} | seis | sucesso", "“seis” não é uma face"),
        (f"{TESTE} | 4", "Escreva a rolagem, as faces e o resultado"),
        (f"{TESTE} | 4 |", "Escreva a rolagem, as faces e o resultado"),
        ("sw: teste d6 | 4 | sucesso", "Falta a CD"),
        ("2d6 | 3, 4 | 8", "o resultado é “7”"),
    ],
)
def test_a_wrong_example_fails_the_build_at_its_line(argument, message):
    found = error(f"`exemplo: {argument}`")
    assert found.startswith("docs/page.md:3: ")
    assert message in found


def test_the_sample_in_the_advice_is_a_right_example():
    sample = re.findall(r"`exemplo: [^`]*`", error("`exemplo: d6`"))[-1]
    assert "<rv-example" in built(sample)


def test_a_block_in_a_sentence_and_an_unknown_chart_are_refused():
    assert "sozinho" in error("Veja `exemplo: d6 | 1 | 1`.")
    assert "sozinho" in error("Veja `gráfico: sw.teste`.")
    assert "“sw.teste”" in error("`gráfico: sw.test`")


def test_both_games_have_examples_and_there_are_at_least_25():
    def count(game):
        pages = (ROOT / "docs" / game).glob("*.md")
        return sum(page.read_text("utf-8").count("`exemplo: ") for page in pages)

    assert min(count("outline"), count("sw")) >= 8
    assert count("outline") + count("sw") >= 25
