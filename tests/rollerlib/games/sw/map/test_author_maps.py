"""Putting a page's map, or a scene's, on the Mesa."""

import pytest

from rollerlib import Refused
from tests.support.scenes import crypt, scenes_of
from tests.support.sharing import names_in, offer, take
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


def test_a_written_scene_starts_on_its_map_and_its_reinforcement_has_a_place():
    phone = MapPhone.of(ana(), foe("Zumbi 1"))
    drawn = "A . # x o / . . . y . / x: Zumbi / y: Zumbi / o: Lobo"
    text = f"Cripta | 2 Zumbi | reforço: Lobo | mapa: {drawn}"
    phone.send({"do": "scene.play_written", "game": "sw", "text": text})
    assert phone.map["drawing"]["rows"] == ["..#..", "....."]
    assert {phone.where("Zumbi 2"), phone.where("Zumbi 3")} == {(3, 0), (3, 1)}
    assert (phone.where("Ana"), "Lobo" in str(offer(phone, "fight"))) == ((0, 0), False)
    phone.send({"do": "sw.put_token", "creature": phone["Zumbi 1"]["id"], "to": {"x": 0, "y": 1}})
    phone.on_mesa("Trazer Lobo")
    assert phone.where("Lobo") == (4, 0)


def test_a_scene_keeps_the_mesas_map_and_takes_it_to_another_phone():
    gm = crypt(MapPhone.of(ana()))
    gm.tap("Pôr em jogo")
    gm.on_mesa("Mapa")
    gm.tap("Paredes")
    gm.touch((0, 0), (1, 0))
    gm.tap("Pronto")
    gm.touch(gm.where("Coveiro"), (2, 0))
    gm.on_mesa("Abrir a cena")
    gm.tap("Guardar o mapa da Mesa")
    other = take(MapPhone.of(bento()), offer(gm, "scene", scenes_of(gm, "sw")[0]["id"]))
    other.on_mesa("Cenas")
    other.tap("Pôr em jogo: A cripta")
    assert other.map["drawing"]["rows"][0] == "##.........."
    assert (other.where("Coveiro"), other.where("Bento")) == ((2, 0), gm.where("Ana"))


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [
        ("sw", "Cripta | Zumbi | mapa: A . / .", "Em “mapa”"),
        ("outline", "Fuga | 0/4 Maré | mapa: A .", "não têm mapa"),
    ],
)
def test_a_scene_with_a_bad_map_is_refused(game, text, why):
    with pytest.raises(Refused, match=why):
        MapPhone().send({"do": "scene.keep_written", "game": game, "text": text})
