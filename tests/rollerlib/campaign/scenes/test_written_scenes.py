"""A scene in a page, from its Markdown to the search, the Mesa's list and the table."""

import json

import pytest

from build_scripts.pages.book import compile_book
from rollerlib import Refused
from tests.support.campaign import Control, Phone, words
from tests.support.outline import board
from tests.support.pages import errors, read
from tests.support.scenes import scenes_of
from tests.support.sharing import names_in
from tests.support.site_catalog import catalog_of

BESTIARY = "# Bichos\n\n`inimigo: Múmia, Corpo d10, Combate 2`"
TOMB = """# Egito

`Cena SW: A tumba
| 2 mumia
| inimigo: Faraó, vilão, Alma d12 // Não sai do trono.
| Reforço: 3x Escaravelho, Corpo d4
| nota: A porta <b>fecha</b> sozinha.
| nota: Há ouro.`
"""


def reader_of(text, **others):
    """A phone on a site of these pages, and the buttons of the first one, by their labels."""
    phone = Phone()
    phone.catalog = catalog_of({"a/page.md": text, **{f"{k}.md": v for k, v in others.items()}})
    actions = map(json.loads, read(text, **others).values("data-action"))
    return phone, {each["label"]: Control(each["label"], (), each) for each in actions}


def test_the_page_shows_the_contents_and_the_search_finds_them():
    page = read(TOMB, bichos=BESTIARY)
    assert "A porta <b>fecha</b> sozinha. Há ouro." in page.text
    assert "No começo Múmia × 2 e Faraó Reforços Escaravelho × 3" in page.text
    files = compile_book({"egito.md": TOMB, "bichos.md": BESTIARY}).files
    assert "egito/#cena-sw-a-tumba" in files["assets/rv/search.json"]


def test_one_tap_plays_it_and_leaves_the_note_and_the_reinforcement_on_the_mesa():
    phone, buttons = reader_of(TOMB, bichos=BESTIARY)
    phone.use(buttons["Pôr em jogo"])
    assert names_in(phone) == ["Múmia 1", "Múmia 2", "Faraó"]
    mummy, _, pharaoh = phone.state["sw"]["creatures"]
    assert (mummy["corpo"], pharaoh["alma"], pharaoh["notes"]) == (10, 12, "Não sai do trono.")
    assert "Há ouro." in words(phone.open("sw.mesa"))
    assert phone.find("Trazer Escaravelho × 3")
    with pytest.raises(Refused, match="já está em jogo"):
        phone.use(buttons["Pôr em jogo"])


def test_keeping_it_again_makes_a_copy_only_if_the_first_was_changed():
    phone, buttons = reader_of(TOMB, bichos=BESTIARY)
    phone.use(buttons["Guardar"])
    phone.use(buttons["Guardar"])
    assert (names_in(phone), len(scenes_of(phone, "sw"))) == ([], 1)
    phone.tap("Tirar Faraó")
    phone.use(buttons["Guardar"])
    phone.use(buttons["Guardar"])
    kept = [(each["name"], len(each["parts"])) for each in scenes_of(phone, "sw")]
    assert kept == [("A tumba", 2), ("A tumba 2", 3)]
    assert phone.sheet["title"] == "A tumba 2"


def test_a_tie_needs_writing_on_only_one_of_its_clocks():
    text = "`cena outline: Roubo | 1/4 Entrar // libera cofre | 0/6 Cofre // contra Alarme"
    phone, buttons = reader_of(f"{text} | relógio: 0/8 Alarme // perigo`")
    phone.use(buttons["Pôr em jogo"])
    assert board(phone) == ["Entrar 1/4", "Cofre 0/6 Depois de Entrar", "Alarme 0/8 Contra Cofre"]


@pytest.mark.parametrize(
    ("argument", "advice"),
    [
        ("sw: Ponte | 3 Mumya", "Em “3 Mumya”: O site não tem o inimigo “Mumya”. Você quis dizer"),
        ("sw: Ponte | 21 Múmia", "de 1 a 20"),
        ("sw: Ponte | Orc, Corpo d7", "Em “Orc, Corpo d7”"),
        ("sw: | Múmia", "Comece pelo nome"),
        ("sw: Ponte | nota: Nada.", "A cena está vazia"),
        ("sw: Ponte" + " | Múmia" * 31, "até 30 partes"),
        ("outline: Roubo | 0/5 Cofre", "4, 6 ou 8"),
        ("outline: Roubo | 0/4 Cofre | 0/4 Fuga // contra Cofri", "Você quis dizer “Cofre”"),
        ("outline: Roubo | 0/4 A // libera B | 0/4 B // libera A", "nenhum dos dois andaria"),
        (": Ponte | Múmia", "Você quis dizer `cena sw: Ponte | Múmia`"),
    ],
)
def test_a_mistake_stops_the_build_with_its_file_and_line(argument, advice):
    (error,) = errors(f"{BESTIARY}\n\n`cena {argument}`")
    assert error.startswith("docs/page.md:5: ")
    assert advice in error


@pytest.mark.parametrize(
    ("game", "name", "part", "count"),
    [("sw", "O pedágio da ponte", "creatures", 4), ("outline", "O sino da barcaça", "clocks", 3)],
)
def test_each_games_ready_scene_is_on_its_mesa_and_marked_as_ours(game, name, part, count):
    phone = Phone()
    phone.open(f"{game}.mesa")
    phone.tap("Cenas")
    assert f"{name}\nUma cena nossa" in words(phone.sheet)
    phone.tap(f"Pôr em jogo: {name}")
    assert len(phone.state[game][part]) == count
    assert words(phone.open(f"{game}.cenas")).count(f"\n{name}\n") == 1
