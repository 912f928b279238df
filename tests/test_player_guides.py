"""Follows the players' and the GMs' guides, tapping the buttons that they put in bold."""

import re

import pytest

from tests.support.campaign import Phone, controls
from tests.support.guides import GUIDES, PAGE_CONTROLS, bold, names_outside_the_steps
from tests.support.outline import add_clock, add_secret_clock, edit_clock
from tests.support.scenes import crypt
from tests.support.sharing import share_buttons
from tests.support.sw import SwPhone, foe
from tests.support.sw_map import MapPhone


class Reader:
    """Takes each of a section's numbered steps, in order. `page` is the panel that it opens."""

    def __init__(self, guide, title, page):
        section = GUIDES[guide].partition(f"## {title}\n")[2].partition("\n## ")[0]
        self.left = bold("\n".join(re.findall(r"^\d\. .*", section, re.MULTILINE)))
        self.phone, self.page = Phone(), page

    def tap(self, *faces, typed=""):
        """An attribute's button also shows its score."""
        label, phone = self.left.pop(0), self.phone
        on_show = controls([phone.sheet, phone.views["panels"][self.page]])
        control = next(c for c in on_show if re.fullmatch(rf"{re.escape(label)}( \d)?", c.label))
        phone.use(control, typed=typed, physical=bool(faces))
        while phone.views["paused"] and faces:
            phone.answer(faces[0])
            faces = faces[1:] or faces

    def close_the_sheet(self):
        self.phone.open(self.page)


def test_a_first_scene_of_outline():
    reader = Reader("jogadores", "Primeira cena de Outline", "outline.ficha")
    reader.tap()
    (hero,) = reader.phone.state["outline"]["heroes"]
    for faces in ([], [], [1], [], [4], []):
        reader.tap(*faces)
    # A failure at high risk costs 3, and a partial resistance takes off 1.
    assert any(f"{hero['name']} · dano 2" in line for line in reader.phone.history)
    reader.close_the_sheet()
    reader.tap()
    assert (reader.left, reader.phone.state["outline"]["heroes"][0]["pa"]) == ([], hero["pa"])


def test_a_first_attack_of_sw():
    reader = Reader("jogadores", "Primeiro ataque de SW", "sw.ficha")
    reader.tap()
    reader.close_the_sheet()
    reader.tap()
    reader.tap(2)
    assert reader.phone.last["outcome"] == "erro"
    reader.close_the_sheet()
    for _ in range(3):
        reader.tap()
    (hero,) = reader.phone.state["sw"]["creatures"]
    assert (reader.left, [each["name"] for each in hero["conditions"]]) == ([], ["Atordoado"])


def test_two_clocks_of_outline():
    reader = Reader("mestres", "Conduzir Outline", "outline.mesa")
    for name in ("Cofre", "Alarme", ""):
        reader.tap(typed=name)
    clocks = [(c["name"], c["filled"], c["size"]) for c in reader.phone.state["outline"]["clocks"]]
    assert (reader.left, clocks) == ([], [("Cofre", 1, 4), ("Alarme", 0, 6)])


def test_a_fight_of_sw():
    reader = Reader("mestres", "Conduzir uma luta de SW", "sw.mesa")
    for faces in ([], [5, 4, 3, 2], [], [6, 7, 5], [], []):
        reader.tap(*faces)
    creatures = {each["name"]: each for each in reader.phone.state["sw"]["creatures"]}
    # 7 + 5 is 4 over a Resistência of 8.
    assert creatures["Necromante"]["wounds"] == {"Corpo": 1}
    assert reader.left.pop(0) == "Encerrar a luta"
    reader.tap()
    assert reader.left == []
    assert [each["name"] for each in reader.phone.state["sw"]["creatures"]] == ["Ana", "Bento"]


def test_a_fight_on_a_map():
    steps = Reader("mestres", "Lutar num mapa", "sw.mesa").left
    phone = MapPhone()
    phone.tap("Começar a luta de exemplo")
    phone.on_mesa(steps.pop(0))
    x, y = phone.where("Ana")
    phone.touch((x, y - 1))
    phone.tap(steps.pop(0))
    phone.touch(phone.where("Necromante"))
    assert phone.where("Ana") == (x, y - 1)
    assert len(steps) == 2
    assert set(steps) <= names_on(phone.map["bar"])


def names_on(view):
    """The label of each control in a view, and the headings that the controls stand under."""
    names = {button["label"] for button in share_buttons(view)}
    for control in controls(view):
        names |= {control.label, *control.around}
    return names


def names_that_a_player_reaches():
    """A player makes a hero of SW, who starts an attack, is grappled and becomes Atordoado."""
    phone = SwPhone()
    names = names_on(phone.open("sw.ficha"))
    phone.tap("Criar herói", typed="Ana")
    names |= names_on(phone.open("sw.ficha"))
    phone.open("sw.herois")
    phone.tap("Jogar com Brenna")
    names |= names_on(phone.prepare("ataque", by="Brenna"))
    phone.open("sw.ficha")
    phone.tap("Agarrado por alguém sem ficha aqui")
    phone.tap("Atordoado")
    return names | names_on(phone.sheet)


def names_that_a_gm_reaches():
    """A GM opens a clock, and goes from the example fight to a foe's editor and its attack."""
    phone = SwPhone()
    for name in ("Cofre", "Alarme"):
        add_clock(phone, name, 4)
    names = names_on(phone.open("outline.mesa"))
    add_secret_clock(phone, "Traição", 4)
    for _ in range(2):
        phone.send({"do": "outline.create_random_hero"})
    names |= names_on(phone.open("outline.mesa"))
    for name in ("Cofre", "Traição"):
        edit_clock(phone, name)
        names |= names_on(phone.sheet)

    phone.on_mesa("Começar a luta de exemplo")
    names |= names_on(phone.open("sw.mesa"))
    names |= names_on(SwPhone.of(foe()).prepare("ataque", by="Zumbi"))
    for label, under in (("Necromante", "Necromante"), ("Editar a ficha", "")):
        phone.tap(label, under=under)
        names |= names_on(phone.sheet)

    names |= names_on(phone.open("sw.cenas")) | names_on(crypt(phone).sheet)
    names |= {block["title"] for block in phone.sheet["blocks"] if block["type"] == "heading"}
    phone.tap("Pôr em jogo")
    return names | names_on(phone.open("sw.mesa")) | names_on_a_map()


def names_on_a_map():
    """A GM points each of the map's tools at a square, and opens a scene."""
    phone = MapPhone.on("z . .", z=foe())
    names = set()
    for tool in ("Peças", "Área", "Paredes"):
        phone.tap(tool)
        names |= names_on(phone.touch((1, 0)))
    return names | names_on(crypt(phone).sheet)


@pytest.mark.parametrize(
    ("guide", "reach"),
    [("jogadores", names_that_a_player_reaches), ("mestres", names_that_a_gm_reaches)],
)
def test_every_other_name_in_a_guide_is_a_control_or_a_heading(guide, reach):
    """tests/browser/test_guide_controls.py reaches the controls that the page draws."""
    named = names_outside_the_steps(guide) - PAGE_CONTROLS
    assert named
    assert named - reach() == set()
