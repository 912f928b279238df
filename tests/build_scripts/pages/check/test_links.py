"""Links as people really write them."""

import pytest

from build_scripts.pages.book import compile_book
from tests.support.pages import read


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


def test_links_that_lead_elsewhere_or_to_a_name_with_spaces_pass():
    source = (
        "[a](https://example.org/x) [b](mailto:x@example.org) [c](<Poções raras.md>) `[d](e.md)`"
    )
    book = compile_book({"page.md": source, "Poções raras.md": "# Poções"})
    assert book.pages["page.md"] == source
