"""Starting a map, shaping it, and keeping it as creatures come and go and the fight travels."""

from itertools import combinations

import pytest

from rollerlib import Refused
from tests.support.campaign import words
from tests.support.sharing import look, offer, take
from tests.support.sw import ana, bento, foe
from tests.support.sw_map import MapPhone


def example() -> MapPhone:
    phone = MapPhone()
    phone.tap("Começar a luta de exemplo")
    assert phone.stored_map is None
    phone.on_mesa("Mapa")
    return phone


def places(phone: MapPhone) -> dict[str, tuple[int, int]]:
    return {each["name"]: phone.where(each["name"]) for each in phone.state["sw"]["creatures"]}


def rows(phone: MapPhone) -> list[str]:
    return phone.map["drawing"]["rows"]


def test_one_tap_starts_a_map_with_each_side_in_a_row_a_charge_apart():
    phone = example()
    tokens = phone.map["drawing"]["tokens"]
    heroes = {each["y"] for each in tokens if each["token"]["kind"] == "hero"}
    foes = {each["y"] for each in tokens if each["token"]["kind"] != "hero"}
    assert (len(set(places(phone).values())), len(heroes), len(foes)) == (6, 1, 1)
    phone.touch(phone.where("Necromante"))
    assert phone.find("Investida")


def test_newcomers_get_a_free_square_and_nobody_else_moves():
    phone = example()
    phone.delete("Zumbi 1")
    before = places(phone)
    phone.send({"do": "sw.add_written_foes", "text": "Gigante, tamanho +2", "count": 3})
    assert places(phone).items() > before.items()
    tokens = phone.map["drawing"]["tokens"]
    assert [each["size"] for each in tokens] == [1] * 5 + [3] * 3
    for one, other in combinations(tokens, 2):
        assert any(
            one[axis] + one["size"] <= other[axis] or other[axis] + other["size"] <= one[axis]
            for axis in "xy"
        )


def test_two_hundred_creatures_fit_on_a_new_map():
    phone = MapPhone.of(ana(), *(foe(f"Z{at}") for at in range(199)))
    phone.on_mesa("Mapa")
    assert len({(each["x"], each["y"]) for each in phone.stored_map["drawing"]["tokens"]}) == 200


def test_a_stroke_paints_walls_and_one_that_starts_on_a_wall_erases():
    phone = MapPhone.on("A . . .\n. . . .", A=ana())
    phone.tap("Paredes")
    phone.touch((1, 0), (2, 0), (3, 0), (3, 1))
    assert (rows(phone), phone.label) == ([".###", "...#"], "Parede pintada")
    phone.touch((2, 0), (2, 1))
    phone.touch((0, 1))
    assert rows(phone) == [".#.#", "#..#"]


def test_the_map_grows_to_sixty_squares_and_shrinks_without_losing_a_token():
    phone = example()
    phone.tap("Paredes")
    for side in ("Colunas", "Linhas"):
        while phone.find("+", under=side):
            phone.tap("+", under=side)
    assert [len(each) for each in rows(phone)] == [60] * 60
    phone.tap("Peças")
    phone.touch((59, 59))
    phone.tap("Só pôr aqui")
    phone.send({"do": "sw.resize_map", "columns": -50, "rows": 9})
    assert (len(rows(phone)), phone.where("Ana")) == (60, (9, 59))


def test_a_screen_reader_hears_where_each_creature_is_and_who_is_near():
    drawing = """
        . z . . y
        A B # . .
    """
    phone = MapPhone.on(drawing, A=ana("Caído"), B=bento(), z=foe("Z1"), y=foe("Z2"))
    assert phone.token("Ana")["spoken"] == (
        "Ana: coluna 1, linha 2. Caído. Ao lado: Bento a leste e Z1 a nordeste."
    )
    assert phone.token("Z2")["spoken"] == (
        "Z2: coluna 5, linha 1. Inimigo mais próximo: Bento a oeste, a 3 passos."
    )


def test_the_map_goes_with_the_foes_or_when_the_gm_puts_it_away():
    phone = example()
    phone.on_mesa("Só encerrar")
    phone.tap("Paredes")
    phone.tap("Tirar o mapa")
    assert phone.stored_map is None
    phone.on_mesa("Mapa")
    phone.on_mesa("Encerrar e tirar os inimigos")
    assert phone.stored_map is None


def test_the_map_travels_with_the_fight_and_an_update_moves_the_tokens():
    gm = MapPhone.on("A . . #\n. . . z\nB . . .", A=ana(), B=bento(), z=foe())
    sent = offer(gm, "fight", gm["Ana"]["id"], gm["Zumbi"]["id"])
    player = MapPhone.of(foe("Rato"))
    assert "O mapa vem junto" in words(look(player, sent))
    take(player, sent)
    assert (rows(player), player.where("Ana"), player.where("Zumbi")) == (rows(gm), (0, 0), (3, 1))
    rat = player.where("Rato")
    gm.move(1, 2)
    take(player, offer(gm, "fight"), "Atualizar")
    assert places(player) == {**places(gm), "Rato": rat}
    assert take(MapPhone(), offer(gm, "creature", gm["Ana"]["id"])).stored_map is None


@pytest.mark.parametrize("drawn", [["..", "."], [".x"], [""], [], ["." * 61]])
def test_a_damaged_map_is_refused_by_name(drawn):
    phone = example()
    phone.state["sw"]["map"]["rows"] = drawn
    with pytest.raises(Refused, match="mapa"):
        MapPhone.importing(phone.export())


@pytest.mark.parametrize(
    "request_",
    [{"aim": {"tool": "fog"}}, {"aim": {}, "trail": [{"x": -1, "y": 0}]}, {"aim": [], "trail": []}],
)
def test_a_gesture_that_makes_no_sense_is_refused(request_):
    with pytest.raises(Refused, match="Esse toque no mapa"):
        example().ask("map", game="sw", **request_)
