"""Each game has its section of the menu."""

from build_scripts.generator.menu.game_sections import with_game_sections
from build_scripts.generator.menu.order import fit_menu
from rollerlib.authoring import MENUS

ORDER = [{"Início": "index.md"}, {"Sobre": ["creditos.md"]}]


def test_the_games_follow_the_home_page_in_the_registrys_order():
    pages = ["index.md", "creditos.md", "sw/dano.md", "sw/testes.md", "outline/index.md"]
    assert fit_menu(with_game_sections(ORDER, ("outline", "sw")), pages) == [
        ORDER[0],
        {"Outline": ["outline/index.md"]},
        {"SW": [{"Testes e dados": "sw/testes.md"}, "sw/dano.md"]},
        ORDER[1],
    ]


def test_a_game_that_lists_no_page_keeps_its_place(monkeypatch):
    monkeypatch.setitem(MENUS, "outline", ())
    pages = ["index.md", "sw/index.md", "outline/index.md", "outline/testes.md"]
    assert fit_menu(with_game_sections(ORDER, ("outline", "sw")), pages) == [
        ORDER[0],
        {"Outline": ["outline/index.md", "outline/testes.md"]},
        {"SW": ["sw/index.md"]},
    ]
