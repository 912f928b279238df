"""What Obsidian, GitHub and Jekyll add to Markdown, and what they do differently from MkDocs."""

import json
import unicodedata

import pytest

from tests.support.notes import build
from tests.support.pages import errors


@pytest.mark.parametrize(
    ("source", "box", "words"),
    [
        ("> [!info] Boato\n> Dizem.", ("div", {"class": "admonition info"}), "Boato Dizem."),
        ("> [!info] ### Boato\n> Dizem.", ("div", {"class": "admonition info"}), "Boato Dizem."),
        ("> [!CAUTION]\n> Fogo.", ("div", {"class": "admonition danger"}), "Cuidado Fogo."),
        (">[!lenda|azul]\n>Era.", ("div", {"class": "admonition note"}), "Lenda Era."),
        ("> [!faq]- E *se*?\n> Não.", ("details", {"class": "question"}), "E se? Não."),
        ("> [!tip]+\n> Sim.", ("details", {"class": "tip", "open": "open"}), "Dica Sim."),
        ("> [!tip] A\n> > [!bug] B\n> > C", ("div", {"class": "admonition bug"}), "A B C"),
        ('??? tip "A"\n    B', ("details", {"class": "tip"}), "A B"),
    ],
)
def test_a_callout_is_a_box(source, box, words):
    built = build(source, strict=True)
    assert (box in built.page().found, built.words()) == (True, words)
    assert "blockquote" not in built.tags()


def test_a_callout_holds_chips_foes_and_tables():
    page = build(
        "> [!note] Role `rolar: d8`\n> `inimigo: Cobra, Corpo d4`\n>\n"
        "> | d4 | a |\n> |---|---|\n> | 1-4 | b |"
    ).page()
    assert {"rolar: d8", "rolar: d4"} <= set(page.values("data-roll"))
    assert "rv-stat-block" in page.values("class")


@pytest.mark.parametrize(
    ("source", "html"),
    [
        (
            "O ==*veneno* `a==b`== age",
            "<p>O <mark><em>veneno</em> <code>a==b</code></mark> age</p>",
        ),
        ("a == b == c, ====", "<p>a == b == c, ====</p>"),
        ("Área x ^2", "<p>Área x ^2</p>"),
        ("!!! CUIDADO !!!", "<p>!!! CUIDADO !!!</p>"),
        ("- a\n-\n- b", "<ul><li>a</li><li></li><li>b</li></ul>"),
        ("## Dano {fogo}", '<h2 id="dano-fogo">Dano {fogo}</h2>'),
        ("**Dano**{fogo}\n{e gelo}", "<p><strong>Dano</strong>{fogo}{e gelo}</p>"),
        ("## Nota C#", '<h2 id="nota-c">Nota C#</h2>'),
        ("## A {#b .c d=e}", '<h2 class="c" d="e" id="b">A</h2>'),
        ("## A \\{#b}", '<h2 id="a-b">A {#b}</h2>'),
        ("<center>\n\n**a**\n\n</center>", "<center><p><strong>a</strong></p></center>"),
        ('<p align="center">\n\n*a*\n\n</p>', '<p align="center"><p><em>a</em></p></p>'),
        ("<div markdown>\n*a*\n</div>\n*b*", "<div><p><em>a</em></p></div><p><em>b</em></p>"),
        ("\\<b\\> &amp;copy;", "<p>&lt;b&gt; &amp;copy;</p>"),
        ("> a\n\n> b", "<blockquote><p>a</p></blockquote><blockquote><p>b</p></blockquote>"),
        ("# A\n{: .no_toc }\nb", '<h1 id="a">A</h1><p>b</p>'),
        ("{: .aviso }\n*a*{: .b}", '<p><em class="b">a</em></p>'),
        ("<div>\n<b>a</b>\n{: .b }\n</div>", "<div><b>a</b></div>"),
        (
            "<details markdown>\n    <summary>a</summary>\n</details>",
            "<details><summary>a</summary></details>",
        ),
        ("---\n---\n{% include a.html %}\nb", "<p>b</p>"),
        ("[a]({{ site.baseurl }}/nota)", '<p><a href="nota.md">a</a></p>'),
        ("[a]({{ '/nota.html' | relative_url }})", '<p><a href="nota.md">a</a></p>'),
    ],
)
def test_a_page_shows_what_its_author_saw(source, html):
    assert build(source, strict=True).html().replace("\n", "") == html


def test_braces_that_end_a_cell_are_kept_and_the_lines_under_a_table_are_not_rows():
    built = build("| d4 | a |\n|---|---|\n| 1-4 | Dano {fogo} |\n^bichos\n{: .larga }", strict=True)
    assert (built.words(), built.page().values("data-roll")) == (
        "d4 a 1-4 Dano {fogo}",
        ["rolar: d4"],
    )


def test_a_table_that_jekyll_takes_is_a_table_in_a_site_that_is_not_strict():
    built = build("| a | b | c |\n|---||\n| 1 | 2 | 3 |\n| - | |")
    assert (built.tags().count("td"), built.words(), built.book.notices) == (6, "a b c 1 2 3 -", [])


def test_kramdowns_contents_list_the_headings():
    built = build('<details markdown="block">\n- TOC\n{:toc}\n</details>\n\n## Magia')
    assert (built.page().values("href"), "TOC" in built.words()) == (["#magia"], False)


def test_footnotes_are_numbered_as_they_are_used():
    built = build("Um[^b] dois^[Solta.] três[^a]\n\n[^a]: A.\n[^b]: B.", strict=True)
    assert built.words() == "Um1 dois2 três3 B.↩ Solta.↩ A.↩"


def test_tags_that_are_never_closed_hide_nothing_from_the_search():
    built = build(f"<p>\n\n# Vila\n\nPoço\n{'<div>' * 2000}")
    assert '"title":"Vila","lead":"Poço"' in built.everything


def nested_list(levels):
    return "".join(f"{'  ' * level}- nível {level + 1}\n" for level in range(levels))


def test_a_deep_list_is_whole_and_a_bottomless_one_is_named_at_its_line():
    assert build(nested_list(49)).words().endswith("nível 49")
    (error,) = errors(nested_list(200))
    assert error.startswith("docs/page.md:50: Há níveis demais")
    (error,) = errors(f"Um\n\n{'>' * 2000} a")
    assert error.startswith("docs/page.md:3: Há níveis demais")


NOTE = """\
---
aliases: [Anotação]
---
# Ação
{: .no_toc }

> [!info]- Boato %% não é %%
> O ==poço== de [[Anotação#Ação|cá]] ![[mapa-região.png|120]] ^poco

%%
Segredo
%%

![[Poção#Preço]]

[[Rascunho]]
"""
VAULT = {
    "nota.md": NOTE,
    "Poção.md": "## Preço\n\n| d4 | a |\n|---|---|\n| 1-4 | b |\n^precos\n",
    "Rascunho.md": "---\npublish: false\n---\nSegredo",
}
WAYS_TO_SAVE = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad's unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian utf-16": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0").encode(),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_notes_build_the_same_however_they_were_saved(way):
    saved = {path: WAYS_TO_SAVE[way](text) for path, text in VAULT.items()}
    built = build("", saved, ["mapa-região.png"], strict=True)
    assert built == build("", VAULT, ["mapa-região.png"], strict=True)
    assert ("Segredo" in built.everything, built.book.notices) == (False, [])


def test_a_term_is_not_linked_in_indented_code_or_in_a_notes_marks():
    glossary = {"termos.md": "## Boato `termo: boato`\n\nO que se diz."}
    built = build("> [!boato] Dizem\n> Isto. ^boato\n\nAssim:\n\n    boato", glossary)
    assert (built.words(), built.page().values("href")) == ("Dizem Isto. Assim: boato", [])


BEASTS = "| d2 | Bicho |\n|---|---|\n| 1 | Rato |\n| 2 | Gato ^bichos |\n"


def test_each_copy_of_a_table_marks_its_rows_for_its_own_chip():
    page = build(f"{BEASTS}\n![[#^bichos]]\n\n![[Vila]]\n\n![[Vila]]\n", {"Vila.md": BEASTS}).page()
    found = [attrs for _, attrs in page.found]
    places = [json.loads(each["data-table"])["place"] for each in found if "data-table" in each]
    assert len(set(places)) == 4
    marks = [each["data-row"] for each in found if "data-row" in each]
    assert marks == [f"{place}:{low}" for place in places for low in (1, 2)]


def test_the_spans_of_obsidians_plugins_become_words_and_links():
    note = "# `=this.file.name`\n\nRole `dice: 2d6+1|nodice` e `dice: [[Vila#^bichos]]|Bicho`.\n"
    built = build(note, {"Vila.md": BEASTS})
    assert built.words().endswith("Role 2d6+1 e Vila.")
    assert built.words().startswith("nota")
    assert "Vila.md#bloco-bichos" in built.html()
    assert "code" not in built.tags()
    assert build(note, {"Vila.md": BEASTS}, strict=True).tags().count("code") == 3
    assert "`dice: 1d6`" in build("```\n`dice: 1d6`\n```\n").words()
