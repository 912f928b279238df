"""The menu follows the files, and a file has one name on every system."""

import re
from unicodedata import normalize

import pytest

from build_scripts.common.site_paths import name_problems, site_path
from build_scripts.generator.menu.order import fit_nav

ORDER = [
    {"Início": "index.md"},
    {"SW": ["sw/index.md", {"Testes": "sw/testes.md"}, "sw/dano.md"]},
    {"Sobre": ["creditos.md", {"Blog": "https://example.org/leia.md"}]},
]
PAGES = ["creditos.md", "index.md", "sw/dano.md", "sw/index.md", "sw/testes.md"]


def test_the_order_stays_when_the_pages_do():
    assert fit_nav(ORDER, PAGES) == ORDER


def test_a_new_page_follows_those_of_its_folder():
    home, sw, about = ORDER
    new = ["sw/10 magias.md", "sw/2 armas.md", "zumbis.md", "Água.md", "sw/povos/elfos.md"]
    assert fit_nav(ORDER, PAGES + new) == [
        home,
        "Água.md",
        "zumbis.md",
        {"SW": [*sw["SW"], "sw/2 armas.md", "sw/10 magias.md", {"Povos": ["sw/povos/elfos.md"]}]},
        about,
    ]


def test_a_new_folder_follows_the_books_and_starts_with_its_index():
    new = ["01-minha_casa/a.md", "01-minha_casa/index.md", "mundo/sul/b.md", "mundo/norte/a.md"]
    assert fit_nav(ORDER, PAGES + new)[2:] == [
        {"Minha casa": ["01-minha_casa/index.md", "01-minha_casa/a.md"]},
        {"Mundo": [{"Norte": ["mundo/norte/a.md"]}, {"Sul": ["mundo/sul/b.md"]}]},
        ORDER[2],
    ]


def test_a_deleted_page_leaves_the_menu_and_so_does_an_emptied_section():
    assert fit_nav(ORDER[:2], ["index.md", "sw/dano.md"]) == [ORDER[0], {"SW": ["sw/dano.md"]}]
    assert fit_nav(ORDER[:2], ["index.md"]) == [ORDER[0]]


def test_a_hidden_page_is_not_added():
    assert fit_nav(ORDER, [*PAGES, "segredo.md"], hidden=["segredo.md"]) == ORDER


def test_a_listed_page_is_found_however_its_name_is_spelt():
    assert fit_nav([{"A": normalize("NFD", "./ação.MD")}], ["ação.md"]) == [{"A": "ação.md"}]


@pytest.mark.parametrize(
    ("saved", "name"),
    [("Poc\u0327a\u0303o/A B.MD", "Poção/A B.md"), ("a.markdown", "a.md"), ("a.PNG", "a.PNG")],
)
def test_a_files_name_in_the_site(saved, name):
    assert site_path(saved) == name


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ([("a.md", "a/index.html"), ("A.md", "A/index.html")], "docs/a.md:1: .* que docs/A.md"),
        ([("a.md", "a/index.html"), ("a", "a")], "docs/a.md:1: .* que docs/a\\."),
        ([("sw.js", "sw.js")], "docs/sw.js:1: .* do próprio site"),
        ([("a\udce7.md", "a\udce7/index.html")], r"docs/a\?.md:1: .* ilegíveis"),
    ],
)
def test_names_that_cannot_be_published(files, problem):
    (found,) = name_problems([*files, ("b.md", "b/index.html")], ["sw.js"], "docs")
    assert re.match(problem, found)
