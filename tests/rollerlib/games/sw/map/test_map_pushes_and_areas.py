"""Rolls that move tokens, and areas that pick who rolls."""

import pytest

from tests.support.campaign import words
from tests.support.sw import ana, bento, foe
from tests.support.sw_map import MapPhone

rules = pytest.mark.rules


@rules("sw.manobra.encontrao")
@pytest.mark.parametrize(
    ("row", "x", "line"),
    [
        ("A B . . . . z", 4, "recua 3 passos no mapa"),
        ("A B . # . . z", 2, "recua 1 passo no mapa, e esbarra na parede"),
        ("A B . . z", 3, "recua 2 passos no mapa, e esbarra em Zumbi"),
        ("z A B", 2, "não sai do lugar, e esbarra na borda do mapa"),
    ],
)
def test_a_push_waits_for_aplicar_and_stops_before_whatever_is_in_the_way(row, x, line):
    phone = MapPhone.on(row, A=ana(), B=bento(), z=foe())
    start = phone.where("Bento")
    phone.prepare("encontrão", at="Bento")
    phone.tap("Rolar", 8, 5)
    assert phone.where("Bento") == start
    assert "Bento: recua 3 passos" in words(phone.views["panels"]["sw.mesa"])
    phone.use(phone.apply_button())
    assert (phone.where("Bento"), phone.history[-1]) == ((x, 0), f"Bento · {line}")
    assert (phone.status("Bento"), phone.state["sw"]["follow_ups"]) == ("", [])


@rules("sw.manobra.empurrar")
def test_an_attack_that_pushes_moves_its_target_along_a_diagonal():
    field = "\n".join(["A . . . . . .", ". B . . . . .", *[". . . . . . ."] * 5])
    phone = MapPhone.on(field, A=ana(), B=bento())
    phone.play("ataque com empurrar", 3, 4, 4, 1, 2, 3, 2, at="Bento")
    assert phone.where("Bento") == (5, 5)


@rules("sw.manobra.fintar")
def test_a_feint_selects_its_target_for_a_free_move_that_provokes_nobody():
    phone = MapPhone.on("A z . . .", A=ana(Astúcia=4), z=foe(Combate=3)).start_fight()
    phone.play("fintar astúcia", 3, 10, 3, at="Zumbi")
    assert phone.bar() == "Finta em Zumbi · toque numa casa a até 2 passos"
    phone.touch((4, 0))
    assert phone.bar() == "Finta em Zumbi: 3 de 2 passos · 1 a mais"
    phone.move(3, 0)
    assert (phone.where("Zumbi"), phone["Zumbi"]["actions"]) == ((3, 0), 0)
    assert (phone.state["sw"]["follow_ups"], phone.token("Ana")["ring"]) == ([], "selected")


@rules("sw.agarrar.atacante.arrastar")
def test_a_drag_takes_both_grapplers_along_or_can_be_given_up():
    phone = MapPhone.on(". . . . A B", A=ana(), B=bento())
    phone.play("agarrar", 4, 7, at="Bento")
    phone.play("luta arrastar", 3, 2)
    assert phone.bar() == "Ana arrasta Bento · toque numa casa a até 3 passos"
    phone.move(1, 0)
    assert (phone.where("Ana"), phone.where("Bento")) == ((1, 0), (2, 0))
    phone.play("luta arrastar", 3, 2)
    phone.tap("Fica onde está")
    assert (phone.where("Ana"), phone.map["bar"]) == ((1, 0), [])


ROOM = """
    . . . w .
    . . y . .
    A . z . v
    . B . # x
"""


def room() -> MapPhone:
    zombies = {letter: foe(f"Z{at}") for at, letter in enumerate("zyxwv", 1)}
    phone = MapPhone.on(ROOM, A=ana(), B=bento(), **zombies)
    phone.tap("Área")
    return phone


@rules("sw.manobra.area")
def test_a_cone_catches_whoever_is_inside_and_they_roll_to_escape():
    phone = room()
    phone.tap("Cone")
    phone.touch((3, 2))
    assert phone.bar() == "Na área: Bento, Z1 e Z2 · pega 1 aliado"
    phone.tap("+", under="Passos")
    assert phone.bar() == "Na área: Bento, Z1, Z2 e Z4 · pega 1 aliado"
    phone.tap("Rolar os Livramentos")
    phone.finish(5, 2, 5, 3)
    offers = [each["label"] for each in phone.state["sw"]["follow_ups"]]
    assert offers == ["Dano em Z1", "Dano em Z4"]


def test_a_wall_shelters_from_a_burst():
    phone = room()
    phone.touch((2, 3))
    assert phone.bar() == "Na área: Ana, Bento, Z1 e Z2 · pega 2 aliados"
    assert (phone.token("Z1").get("ring"), phone.token("Z3").get("ring")) == ("target", None)


@rules("sw.forma.montado")
def test_a_rider_who_is_pushed_takes_the_mount_along_and_does_not_bump_into_it():
    rider = {**bento(), "conditions": [{"name": "Montado", "about": 1}]}
    horse = {**ana(tamanho=1), "name": "Cavalo"}
    phone = MapPhone.on("A C C . . . . .\nB C C . . . . .", C=horse, B=rider, A=ana())
    to = {"x": 1, "y": 0}
    phone.send({"do": "sw.put_token", "creature": phone["Bento"]["id"], "to": to})
    phone.send({"do": "sw.activate_creature", "creature": phone["Ana"]["id"]})
    phone.prepare("encontrão", at="Bento")
    phone.tap("Rolar", 8, 5)
    phone.use(phone.apply_button())
    assert (phone.where("Bento"), phone.where("Cavalo")) == ((4, 0), (4, 0))
