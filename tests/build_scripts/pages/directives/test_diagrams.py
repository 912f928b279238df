"""A `mapa` fence, as the build draws it."""

import json
import re

import pytest

from tests.support.checkout import ROOT
from tests.support.pages import errors, read

FLANK = "```mapa\nA o o . z\n. o o B .\nC . . . y\n\nA: Ana\nB: Bento\no: Ogro\ntombado: z\n```"


def hooks(page):
    """Each token's letter, with the hooks that it has."""
    tokens = [attrs for _, attrs in page.found if "data-token" in attrs]
    return [
        (each["data-token"], *(name for name in ("engaged", "flanked") if f"data-{name}" in each))
        for each in tokens
    ]


def test_each_token_has_the_hooks_that_the_rules_give_it():
    page = read(FLANK)
    assert hooks(page) == [
        ("A", "engaged"),
        ("o", "engaged", "flanked"),
        ("z",),
        ("B", "engaged"),
        ("C", "engaged"),
        ("y", "engaged"),
    ]
    assert "Ana, Bento e C flanqueiam Ogro" in page.text
    assert "Ogro, inimigo: coluna 2, linha 1. Ocupa 2 por 2 casas." in page.text


@pytest.mark.parametrize(
    ("before", "margin", "inside"),
    [
        ("Texto\n", "", "p"),
        ('!!! tip "Dica"\n    ', "    ", "div"),
        ("> ", "> ", "blockquote"),
        ("- Item\n  ", "  ", "li"),
        ("1. ", "   ", "li"),
    ],
)
def test_a_map_is_drawn_wherever_a_fence_can_be(before, margin, inside):
    fence = "~~~ Mapa\nA b\n~~~\nDepois".replace("\n", f"\n{margin}")
    page = read(before + fence)
    tags = [tag for tag, _ in page.found]
    assert inside in tags[: tags.index("rv-diagram")]
    assert "code" not in tags
    assert hooks(page) == [("A", "engaged"), ("b", "engaged")]
    assert page.text.strip().endswith("Depois")


def test_a_map_inside_another_fence_stays_code():
    page = read(f"````markdown\n{FLANK}\n````")
    assert hooks(page) == []
    assert "A o o . z" in page.text


def test_names_and_captions_stay_text():
    name = "<b>*Ana*</b> `rolar: d6` & [x](y)"
    text = f"A b\n\nA: {name}\nlegenda: {name}\n"
    page = read(f"```mapa\n{text}```")
    assert {"b", "em", "a", "code"}.isdisjoint(tag for tag, _ in page.found)
    assert f"{name} luta com b." in page.text
    assert json.loads(*page.values("data-text")) == text


def test_mistakes_have_their_own_lines_and_later_ones_keep_theirs():
    page = (
        f"# T\n\n```mapa\nA .\n. . .\n```\n\n{FLANK}\n\n`rolar: 2d`\n\n```mapa\n```\n\n```mapa\nA"
    )
    places = [re.match(r"docs/page.md:(\d+): (\S+)", each).groups() for each in errors(page)]
    assert places == [("5", "mapa:"), ("19", "`rolar:"), ("21", "mapa:"), ("24", "Falta")]


@pytest.mark.parametrize(
    ("page", "headings"),
    [
        ("posicao", "Área de Ameaça|Engajamento|Ataques de Oportunidade|Flanquear|Passo de Ajuste"),
        ("manobras", "Investida|Atacar Empurrando|Encontrão|Fintar|Ataque Giratório|Trespassar"),
        ("manobras", "Ataque em Área"),
        ("agarrar", "Ações do Atacante"),
    ],
)
def test_every_rule_about_position_has_a_diagram(page, headings):
    sections = (ROOT / f"docs/sw/{page}.md").read_text("utf-8").split("\n## ")
    with_maps = {re.match(r"[^`\n]*", each)[0].strip() for each in sections if "```mapa" in each}
    assert set(headings.split("|")) <= with_maps
