"""Obsidian's links and embeds."""

import json
import re

import pytest

from tests.support.notes import build

VILA = """\
---
aliases: [A Vila]
---
Fica no alto. ^onde

## O Poço

É fundo: `rolar: d6`. Veja ![[mapa.png]] e [[nota]].

### A corda

- Podre ^corda
- Curta

## Bichos

| d4 | Bicho |
|---|---|
| 1-4 | Rato |
^bichos
"""
PAGES = {"Lugares/Vila Alta.md": VILA}
FILES = ["Anexos/mapa.png", "Anexos/sino.mp3", "Anexos/ficha d'água.pdf"]
TO_VILA = "Lugares/Vila%20Alta.md"


@pytest.mark.parametrize(
    ("written", "words", "address"),
    [
        ("[[Vila Alta]]", "Vila Alta", TO_VILA),
        ("[[vila alta]](a maior)", "vila alta(a maior)", TO_VILA),
        ("[[Lugares/Vila Alta.md|a *vila*]]", "a vila", TO_VILA),
        ("[[A Vila]]", "A Vila", TO_VILA),
        ("[[Vila Alta#O Poço]]", "Vila Alta › O Poço", f"{TO_VILA}#o-poco"),
        ("[[Vila Alta#O Poço#A corda|a corda]]", "a corda", f"{TO_VILA}#a-corda"),
        ("[[Vila Alta#^bichos]]", "Vila Alta", f"{TO_VILA}#bloco-bichos"),
        ("| a |\n|---|\n| [[Vila Alta#O Poço\\|o poço]] |", "a o poço", f"{TO_VILA}#o-poco"),
        ("| a |\n|---|\n| [[Vila Alta|lá]] |", "a lá", TO_VILA),
        ("## Fim!\n[[#Fim!]]", "Fim! Fim!", "nota.md#fim"),
        ("![[ficha d'água.pdf]]", "ficha d'água.pdf", "Anexos/ficha%20d%27%C3%A1gua.pdf"),
        ("Leia ![[Vila Alta]] antes.", "Leia Vila Alta antes.", TO_VILA),
    ],
)
def test_a_wikilink_finds_its_note_by_name(written, words, address):
    built = build(written, PAGES, FILES, strict=True)
    assert (built.words(), built.page().values("href")) == (words, [address])


def test_of_two_notes_with_one_name_the_nearer_is_meant():
    pages = {"a/Rei.md": "", "b/Rei.md": "", "b/c/nota.md": "[[Rei]] [[a/Rei]]"}
    assert build("", pages).page("b/c/nota.md").values("href") == ["../Rei.md", "../../a/Rei.md"]


@pytest.mark.parametrize(("strict", "words"), [(False, "a torre"), (True, "[[Torre|a torre]]")])
def test_a_note_that_is_not_written_yet_is_a_notice_on_any_site(strict, words):
    built = build("\n[[Torre|a torre]]", strict=strict)
    assert built.words() == words
    assert built.book.notices == ["docs/nota.md:2: Não há uma nota ou um arquivo “Torre”."]


def test_brackets_in_code_or_before_an_address_are_no_wikilink():
    source = "`[[nota]]` [[1]](https://example.org)\n\n```\n[[nota]]\n```"
    assert build(source).book.pages["nota.md"] == source


@pytest.mark.parametrize(
    ("written", "size"),
    [
        ("![[mapa.png]]", {"alt": "mapa"}),
        ("![[Mapa.PNG|120]]", {"alt": "mapa", "width": "120"}),
        ("![[mapa.png|A vila|120x80]]", {"alt": "A vila", "width": "120", "height": "80"}),
        ("![Mapa|120](Anexos/mapa.png)", {"alt": "Mapa", "width": "120"}),
        ("| a |\n|---|\n| ![[mapa.png\\|120]] |", {"alt": "mapa", "width": "120"}),
    ],
)
def test_an_image_is_embedded_at_its_size(written, size):
    assert ("img", {"src": "Anexos/mapa.png", **size}) in build(written, {}, FILES).page().found


def test_a_sound_gets_a_player():
    built = build("![[sino.mp3]]", {}, FILES, strict=True)
    assert ("audio" in built.tags(), built.page().values("src")) == (True, ["../Anexos/sino.mp3"])


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("#O Poço", "O Poço É fundo: 1d6. Veja e nota. A corda Podre Curta"),
        ("#^onde", "Fica no alto."),
        ("#^corda", "Podre"),
        ("#^bichos", "d4 Bicho 1-4 Rato"),
    ],
)
def test_an_embed_shows_its_section_or_block(part, words):
    built = build(f"Antes\n![[Vila Alta{part}]]\n**Depois**", PAGES, FILES)
    shown = re.sub(r"\s*Abrir Vila Alta", "", built.words())
    assert shown == f"Antes {words} Depois"


def test_an_embedded_note_rolls_and_links_from_its_new_page_but_is_searched_once():
    built = build("> [!info]\n> ![[Vila Alta]]", PAGES, FILES)
    page = built.page()
    assert page.values("data-roll") == ["rolar: d6", "rolar: d4"]
    assert page.values("src") == ["../Anexos/mapa.png"]
    assert page.values("href") == ["./", "../Lugares/Vila%20Alta/"]
    assert page.values("id") == []
    entries = json.loads(built.book.files["assets/rv/search.json"])
    found = [(each["title"], each["url"]) for each in entries if "Fica no alto" in str(each)]
    assert found == [("Vila Alta", "Lugares/Vila%20Alta/")]


def test_notes_that_embed_each_other_end_in_a_link():
    built = build("Um\n\n![[b]]\n\n![[nota]]", {"b.md": "Dois\n\n![[c]]", "c.md": "Três\n\n![[b]]"})
    assert re.findall("Um|Dois|Três", built.words()) == ["Um", "Dois", "Três"]


def test_embeds_that_multiply_stop_at_a_limit():
    pages = {f"n{n}.md": "Eco\n\n" + f"![[n{n + 1}]]\n\n" * 10 for n in range(6)}
    assert build("![[n0]]", {**pages, "n6.md": ""}).words().count("Eco") <= 101
