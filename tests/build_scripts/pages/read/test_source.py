"""Pages as editors really save them, and links as people really write them."""

import json
import unicodedata

import pytest

from build_scripts.common.errors import BuildError
from build_scripts.pages.book import compile_book
from tests.support.pages import Elements, errors, read

PAGE = """\
---
description: Regras da casa
---

# Ação e reação `regra: casa.acao`

!!! example "Exemplo nosso"
    Role `outline: ação 2 risco médio` e marque `relógio: 1/6 Invasão`.

    `exemplo: d6-5 | 2 | -3, total -3`

- Veja [a regra](regra:casa.acao) e [o título](#acao-e-reacao).

| d4 | Sorte |
|---|---|
| 1-3 | Não |
| 4 | Sim |
"""

SAVED = {
    "bom": PAGE.encode("utf-8-sig"),
    "crlf": PAGE.replace("\n", "\r\n").encode(),
    "cr": PAGE.replace("\n", "\r").encode(),
    "notepad's unicode": PAGE.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": PAGE.encode("utf-16-le"),
    "decomposed": unicodedata.normalize("NFD", PAGE).encode(),
    "non-breaking spaces": PAGE.replace(" ", "\u00a0").encode(),
    "zero-width spaces": PAGE.replace("regra:", "regra:\u200b").encode(),
    "curly quotes": PAGE.replace('"Exemplo nosso"', "“Exemplo nosso”").encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_page_builds_the_same_however_it_was_saved(form):
    assert compile_book({"page.md": SAVED[form]}) == compile_book({"page.md": PAGE})


@pytest.mark.parametrize("minus", "−–—‑")
def test_any_dash_is_a_minus_in_a_directive(minus):
    page = read(f"`exemplo: d6{minus}5 | 2 | {minus}3, total {minus}3`")
    assert "d6 − 5 = [2] − 5 = −3" in page.text


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1", "mac-roman", "cp850"])
def test_a_legacy_encoding_is_named_at_its_first_accent(encoding):
    first, second = errors("# Casa\r\n\r\nÉ assim.\r\n\r\n`rolar: 0d6`".encode(encoding))
    assert first.startswith("docs/page.md:3: O arquivo não está em UTF-8")
    assert "Windows-1252" in first
    assert second.startswith("docs/page.md:5: `rolar: 0d6`")


def test_every_kind_of_mistake_in_every_page_is_listed_together():
    sources = {
        "a.md": "---\ntitle: A\ndescription: Sorte: como usar\n---\n\n# Sorte\n\n`rolar: 0d6`",
        "casa/b.md": (
            "# B\n\n[a](a.md)\n\n[a](../a.md#sotre)\n\n![mapa](mapa.png)\n\n"
            "| d4 | x |\n|---|---|\n| 1 | y |\n\n[a][z]\n\n[z]: ../a\n"
        ),
    }
    with pytest.raises(BuildError) as caught:
        compile_book(sources, "docs", {"imagens/Mapa.PNG"})
    expected = [
        ("a.md:3", "entre aspas"),
        ("a.md:8", "Zero dados"),
        ("casa/b.md:3", "“../a.md”?"),
        ("casa/b.md:5", "“sorte”?"),
        ("casa/b.md:7", "“../imagens/Mapa.PNG”?"),
        ("casa/b.md:11", "2 a 4"),
        ("casa/b.md:15", "“../a.md”?"),
    ]
    for line, (place, advice) in zip(str(caught.value).splitlines(), expected, strict=True):
        assert line.startswith(f"docs/{place}: ")
        assert advice in line


@pytest.mark.parametrize("anchor", ["ação-total", "a%C3%A7%C3%A3o-total", "acao-total"])
def test_an_anchor_works_as_github_spells_it(anchor):
    page = read(f"[ver](../outra.md#{anchor})", outra="## Ação total")
    assert page.values("href") == ["../outra.md#acao-total"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("[a](/docs/outra.md#ação)", "[a](../outra.md#acao)"),
        ("[a](/outra.md)", "[a](../outra.md)"),
        ("![a](/docs/casa/mapa.png)", "![a](mapa.png)"),
        ('<img src="mapa.png" width="90">', '<img src="../mapa.png" width="90">'),
        ('<img src="../mapa.png">', '<img src="../mapa.png">'),
        ('<a href="../outra.md">a</a>', '<a href="../../outra/">a</a>'),
        ('<a href="../../outra/#acao">a</a>', '<a href="../../outra/#acao">a</a>'),
    ],
)
def test_a_link_that_works_on_github_works_from_the_pages_address(written, meant):
    book = compile_book({"casa/p.md": written, "outra.md": "# Ação"}, others={"casa/mapa.png"})
    assert book.pages["casa/p.md"] == meant


def test_a_pop_ups_links_start_from_the_sites_root():
    source = "# Casa\n\n## Maré `termo: maré`\n\n[a](#casa) [b](mapa.png) [c](https://x.org/a.md)"
    files = compile_book({"casa/p.md": source}, others={"casa/mapa.png"}).files
    html = json.loads(files["assets/rv/notes.json"])["terms"]["casa/mare"]["html"]
    assert Elements(html).values("href") == ["casa/p/#casa", "casa/mapa.png", "https://x.org/a.md"]


def test_links_that_lead_elsewhere_or_to_a_name_with_spaces_pass():
    source = (
        "[a](https://example.org/x) [b](mailto:x@example.org) [c](<Poções raras.md>) `[d](e.md)`"
    )
    book = compile_book({"page.md": source, "Poções raras.md": "# Poções"})
    assert book.pages["page.md"] == source
