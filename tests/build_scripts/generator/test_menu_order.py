"""The menu follows the files."""

from unicodedata import normalize

from build_scripts.generator.menu.contents import reading_order
from build_scripts.generator.menu.order import fit_menu

ORDER = [
    {"Início": "index.md"},
    {"SW": ["sw/index.md", {"Testes": "sw/testes.md"}, "sw/dano.md"]},
    {"Sobre": ["creditos.md", {"Blog": "https://example.org/leia.md"}]},
]
PAGES = ["creditos.md", "index.md", "sw/dano.md", "sw/index.md", "sw/testes.md"]


def test_the_order_stays_when_the_pages_do():
    assert fit_menu(ORDER, PAGES) == ORDER


def test_a_new_page_follows_those_of_its_folder():
    home, sw, about = ORDER
    new = ["sw/10 magias.md", "sw/2 armas.md", "zumbis.md", "Água.md", "sw/povos/elfos.md"]
    assert fit_menu(ORDER, PAGES + new) == [
        home,
        "Água.md",
        "zumbis.md",
        {"SW": [*sw["SW"], "sw/2 armas.md", "sw/10 magias.md", {"Povos": ["sw/povos/elfos.md"]}]},
        about,
    ]


def test_a_new_folder_follows_the_books_and_starts_with_its_index():
    new = ["01-minha_casa/a.md", "01-minha_casa/index.md", "mundo/sul/b.md", "mundo/norte/a.md"]
    assert fit_menu(ORDER, PAGES + new)[2:] == [
        {"Minha casa": ["01-minha_casa/index.md", "01-minha_casa/a.md"]},
        {"Mundo": [{"Norte": ["mundo/norte/a.md"]}, {"Sul": ["mundo/sul/b.md"]}]},
        ORDER[2],
    ]


def test_a_deleted_page_leaves_the_menu_and_so_does_an_emptied_section():
    assert fit_menu(ORDER[:2], ["index.md", "sw/dano.md"]) == [ORDER[0], {"SW": ["sw/dano.md"]}]
    assert fit_menu(ORDER[:2], ["index.md"]) == [ORDER[0]]


def test_a_hidden_page_is_not_added():
    assert fit_menu(ORDER, [*PAGES, "segredo.md"], hidden=["segredo.md"]) == ORDER


def test_a_listed_page_is_found_however_its_name_is_spelt():
    assert fit_menu([{"A": normalize("NFD", "./ação.MD")}], ["ação.md"]) == [{"A": "ação.md"}]


def menu_of(index, *others):
    """The menu of a book whose folder has this index page."""
    pages = {"livro/index.md": index, **{f"livro/{name}": "" for name in others}}
    ((book,),) = (each.values() for each in fit_menu([], pages, chapters=reading_order(pages)))
    return book[1:]


def test_chapters_follow_the_list_on_their_index_page_and_the_rest_come_after():
    index = "Veja [as armas](armas.md).\n\n1. [Sorte](sorte.md)\n2. [M](magia/)\n3. [D](dano.md#a)"
    assert menu_of(index, "armas.md", "dano.md", "magia/index.md", "sorte.md") == [
        "livro/sorte.md",
        {"Magia": ["livro/magia/index.md"]},
        "livro/dano.md",
        "livro/armas.md",
    ]


def test_links_in_a_sentence_and_numbered_names_keep_the_order_of_the_names():
    assert menu_of("Leia [b](b.md) e [a](a.md).", "a.md", "b.md") == ["livro/a.md", "livro/b.md"]
    numbered = menu_of("- [b](2-b.md)\n- [a](1-a.md)", "1-a.md", "2-b.md")
    assert numbered == ["livro/1-a.md", "livro/2-b.md"]
