"""Putting a page's map on the Mesa."""

import pytest

from rollerlib import Refused
from tests.support.sharing import names_in
from tests.support.sw import ana, bento, foe
from tests.support.sw_map import MapPhone

BRIDGE = """
A . # o o .
B . . o o z
. . # . . y

A: Iara
B: Ana
o: Troll
z: Capanga
y: Capanga
"""


def place(phone: MapPhone, text: str = BRIDGE) -> MapPhone:
    phone.send({"do": "sw.place_map", "text": text})
    return phone


def test_an_empty_mesa_gets_the_walls_and_a_sheet_for_each_token():
    phone = place(MapPhone())
    assert phone.map["drawing"]["rows"] == ["..#...", "......", "..#..."]
    assert {name: phone.where(name) for name in names_in(phone)} == {
        "Iara": (0, 0),
        "Troll": (3, 0),
        "Ana": (0, 1),
        "Capanga 1": (5, 1),
        "Capanga 2": (5, 2),
    }
    assert (phone["Troll"]["tamanho"], phone["Capanga 2"]["group"]) == (1, "Capanga")
    assert len(names_in(place(phone))) == 5


def test_those_on_the_mesa_take_their_places_and_a_template_gives_its_numbers():
    phone = MapPhone.of(ana(), bento(), foe("Capanga 7", corpo=10), foe("Rato"))
    phone.send({"do": "sw.save_template", "creature": phone["Capanga 7"]["id"]})
    phone.state["sw"]["templates"][0]["name"] = "Capanga"
    place(phone)
    assert names_in(phone) == ["Ana", "Bento", "Capanga 7", "Rato", "Troll", "Capanga 2"]
    places = [phone.where(name) for name in ("Ana", "Bento", "Capanga 7", "Capanga 2")]
    assert (places, phone["Capanga 2"]["corpo"]) == ([(0, 1), (0, 0), (5, 1), (5, 2)], 10)
    assert phone.where("Rato") not in places


def test_letters_with_no_names_are_places_for_whoever_is_there():
    phone = place(MapPhone.of(ana(), foe()), "A B . x y")
    assert {name: phone.where(name) for name in names_in(phone)} == {"Ana": (0, 0), "Zumbi": (3, 0)}


@pytest.mark.parametrize(("text", "why"), [("", "vazio"), (". # .", "só tem paredes")])
def test_a_map_that_cannot_be_placed_says_why(text, why):
    with pytest.raises(Refused, match=why):
        place(MapPhone(), text)
