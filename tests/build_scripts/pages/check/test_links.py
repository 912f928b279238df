"""Links as people really write them."""

import pytest

from build_scripts.pages.book import compile_book
from tests.support.notes import build
from tests.support.pages import errors, read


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


RULES = {
    "regras/magia/index.md": "# Magia\n\n## Custo\n\n## Custo\n\n## Заклятия",
    "regras/luta.md": "---\npermalink: /combate/\n---\n# Luta",
    "itens/README.md": "# Itens",
    "feras/lobo mau.md": "# Lobo",
}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("../magia/", "../magia/index.md"),
        ("/regras/magia#custo-1", "../magia/index.md#custo_1"),
        ("../magia#заклятия", "../magia/index.md#_1"),
        ("/regras/luta", "../luta.md"),
        ("../luta.html", "../luta.md"),
        ("../../luta/", "../luta.md"),
        ("/itens", "../../itens/README.md"),
        ("/feras/", "../../feras/lobo%20mau.md"),
        ("../../feras/lobo mau.md", "../../feras/lobo mau.md"),
    ],
)
def test_a_link_may_name_a_folder_or_leave_out_the_extension(written, meant):
    built = build("", {**RULES, "regras/a/b.md": f"[x]({written})"}, strict=True)
    assert built.page("regras/a/b.md").values("href") == [meant]


@pytest.mark.parametrize("written", ["Luta.md", "/livro/regras/luta/", "/combate/"])
def test_a_site_that_is_not_strict_also_finds_a_page_by_its_name(written):
    built = build(f"[x]({written})", RULES)
    assert (built.page().values("href"), built.book.notices) == (["regras/luta.md"], [])


@pytest.mark.parametrize(
    "written",
    [
        "[o **mapa**](sumiu.md)",
        "[o mapa](<sumiu (2).md> 'Título')",
        "[o mapa][m]\n\n[m]: sumiu.md",
        "![o mapa|120](sumiu.png)",
        "[o mapa](#sumiu)",
        "[o mapa](https://[sumiu])",
        "[o mapa](regra:casa.sumiu)",
        '<a href="sumiu.md">o mapa</a>',
        '<img alt="o mapa" src="sumiu.png">',
    ],
)
def test_a_broken_link_stops_a_strict_site_and_is_words_with_a_notice_in_any_other(written):
    built = build(written)
    page = built.page()
    assert (built.words(), page.values("href"), page.values("src")) == ("o mapa", [], [])
    (notice,) = built.book.notices
    assert "sumiu" in notice
    assert errors(written) == [notice.replace("nota.md", "page.md")]


def test_a_link_to_a_missing_heading_still_opens_its_page():
    built = build("[x](regras/luta.md#fuga)", RULES)
    assert (built.page().values("href"), len(built.book.notices)) == (["regras/luta.md"], 1)
