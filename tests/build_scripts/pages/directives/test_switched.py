"""What a page shows to a table that has changed a switch. The numbers are from our rulings."""

import re
from functools import cache
from xml.etree.ElementTree import Element

import pytest

from build_scripts.pages.book import compile_book
from build_scripts.pages.read.sections import render
from rollerlib.authoring import SWITCHES, variants
from rollerlib.games.sw.authoring.cards import book_cards

NOTE = "Segue uma decisão desta mesa"
RULINGS = "\n\n".join(f"## Leitura {n} `leitura: S{n}`\n\nTexto {n}." for n in range(1, 64))
OTHER_PAGES = {
    "leituras.md": f"# Leituras\n\n{RULINGS}",
    "mesa/decisoes.md": "# Decisões\n\n`mesa: decisões`",
    "glossario.md": "# Glossário\n\n## Custo `termo: CE`\n\nO custo de uma manobra.",
}
OGRE = "`inimigo: Ogro, lacaio, Corpo d8, Combate 2, arma Clava d8 duas mãos`"


@cache
def book(text):
    return compile_book({"page.md": f"# Página\n\n{text}", **OTHER_PAGES})


def visible(element, switches):
    """A copy of an element with only the variants that the page's script would show."""
    children = list(element)
    if element.tag == "rv-switched":
        rulings = element.get("data-switches").split()
        setting = ",".join(f"{each}={switches[each]}" for each in rulings if each in switches)
        matching = [each for each in children if setting in each.get("data-when", "").split()]
        children = matching or children[:1]
    copy = Element(element.tag, element.attrib)
    copy.text, copy.tail = element.text, element.tail
    copy.extend(visible(child, switches) for child in children)
    return copy


def shown(text, path="page.md", **switches):
    body = Element("body")
    for section in render(book(text).pages[path]).sections:
        body.extend(section.body)
    return visible(body, switches)


def words(text, path="page.md", **switches):
    return " ".join("".join(shown(text, path, **switches).itertext()).split())


@pytest.mark.parametrize(
    ("switches", "expected"),
    [
        ({}, "Fibra d8 Resistência 8 Máximo de 3 ferimentos"),
        ({"S20": "metade"}, "Fibra d8 Resistência 4 Máximo de 3 ferimentos"),
        ({"S20": "dois", "S35": "um"}, "Fibra d8 Resistência 6 Máximo de 1 ferimento"),
        ({"S5": "um"}, "Combate d6"),
        ({"S5": "metade", "S1": "passa"}, "Combate d4"),
        ({}, "ataque d8 · dano d10+d8"),
        ({"S19": "arma"}, "ataque d8 · dano d10+d10"),
        ({"S19": "da"}, "ataque d10 · dano d10+d8"),
        ({"S19": "da", "S5": "um"}, "ataque d8 · dano d10+d8"),
    ],
)
def test_a_stat_block_has_the_tables_numbers(switches, expected):
    assert expected in words(OGRE, **switches)
    assert (NOTE in words(OGRE, **switches)) == bool(switches)


def test_a_switch_that_changes_nothing_in_a_widget_leaves_no_note():
    villain = "`inimigo: Bruxa, vilão, Corpo d6`"
    assert words(villain, S35="um", S43="tabela") == words(villain)
    assert "rv-switched" not in book("`manobra: poderoso`").pages["page.md"]


@pytest.mark.parametrize(
    ("word", "switches", "default", "switched"),
    [
        ("agarrar", {"S43": "tabela"}, "CE 3 custo", "CE 6 custo"),
        ("derrubar", {"S43": "tabela"}, "CE 4 +1 por perna", "CE 4 custo"),
        ("encontrao", {"S43": "tabela"}, "espírito Ação total", "espírito DA −2 níveis Ação total"),
        ("selvagem", {"S43": "tabela"}, "DA −2 níveis Ataques", "DA −2 níveis DD −2 níveis"),
        ("trespassar", {"S43": "tabela"}, "CE 2 +1 por alvo", "CE 2 por alvo DA −1 nível por alvo"),
        ("empurrar", {"S43": "tabela"}, "com escudo ou investida", "com escudo. Tamanho"),
        ("duas-maos", {"S19": "arma"}, "AD +1 nível", "DD +1 nível Dado da arma +1 nível"),
        ("duas-maos", {"S19": "da"}, "AD +1 nível", "DA +1 nível DD +1 nível"),
    ],
)
def test_a_manobras_card_has_the_tables_numbers(word, switches, default, switched):
    text = f"`manobra: {word}`"
    assert default in words(text)
    assert NOTE not in words(text)
    assert switched in words(text, **switches)
    assert default not in words(text, **switches)
    assert NOTE in words(text, **switches)


def test_a_cards_words_follow_the_switches_too():
    rules = "\n\n".join(f"`regra: {card.rule}` Regra." for card in book_cards())
    table = f"`tabela: manobras`\n\n{rules}"
    assert "Afasta o alvo 1 passo, mais 1" in words(table)
    assert "Afasta o alvo 2 passos, mais 1" in words(table, S43="tabela")
    assert "Com Astúcia, a redução também vale" in words(table, S43="tabela")
    assert "Sobe o dado de dano e o da arma" in words(table, S19="arma")
    assert "Sobe o dado de dano e o de ataque" in words(table, S19="da")
    assert words(table, S19="da").count(NOTE) == 1


def test_a_chart_has_the_tables_odds():
    # A d6 reaches 4 with three faces, and passes it with two.
    assert "CD 4: d4, 25%; d6, 50%" in words("`gráfico: sw.teste`")
    assert "CD 4: d4, 25%; d6, 33%" in words("`gráfico: sw.teste`", S1="falha")
    assert NOTE in words("`gráfico: sw.teste`", S1="falha")
    assert NOTE not in words("`gráfico: sw.teste`", S1="passa")


def test_an_example_says_what_the_table_would_get():
    tie = "`exemplo: sw: teste d6 cd 4 | 4 | sucesso`"
    assert "Nesta mesa, daria: Falha" in words(tie, S1="falha")
    assert "Nesta mesa" not in words(tie, S1="passa")
    miss = "`exemplo: sw: ataque d8 proteção 5 dano d8+d6 resistência 8 | 5 | erro`"
    assert "usaria outros dados" in words(miss, S1="passa")


def test_a_mark_and_its_ruling_say_what_the_table_plays():
    text = "Empate passa. `leitura: S1` Um passo. `leitura: S56` Sem redução. `leitura: S56`"
    assert "Nesta mesa" not in words(text)
    assert "passa. nossa Nesta mesa · Empates: Sempre falham Um" in words(text, S1="falha")
    assert words(text, S43="tabela").count("discordam: Vale a tabela") == 1
    assert "Empates: Sempre falham Texto 1." in words(text, "leituras.md", S1="falha")


def test_a_variant_links_its_terms_and_its_note():
    for switches, notes in (({}, []), ({"S43": "tabela"}, ["../mesa/decisoes/"])):
        line = shown("`manobra: agarrar`", **switches)
        assert [term.text for term in line.iterfind(".//a[@data-term]")] == ["CE"]
        assert [a.get("href") for a in line.iterfind(".//a[@class='rv-decision']")] == notes


def test_the_search_reads_only_the_default_variant():
    index = book(f"`manobra: agarrar`\n\n{OGRE}").files["assets/rv/search.json"]
    assert "CE 3" in index
    assert "Resistência 8" in index
    assert not re.search("CE 6|mesa:|desta mesa|Máximo de 1 ferimento Mente", index)


def test_a_switch_that_is_read_only_under_another_is_found():
    def nested(house):
        return house[SWITCHES["S20"]] if house[SWITCHES["S43"]] == "tabela" else "unread"

    assert set(variants(nested).values()) == {"unread", "maximo", "metade", "dois"}
