"""A paused roll keeps its numbers, and is settled on the sheets as they are when it ends."""

import pytest

from rollerlib import Refused
from tests.support.campaign import words
from tests.support.sw import BOW, SwPhone, ana, bento, foe, skirmish


def pause(phone: SwPhone, text: str, *faces: int, by: str = "Ana", at: str = "") -> None:
    """Start a roll with physical dice, and give only some of its faces."""
    phone.prepare(text, by, at)
    phone.use(phone.find("Rolar"), physical=True)
    phone.answer(*faces)
    assert phone.views["paused"]


def change(phone: SwPhone, name: str, label: str, under: str = "") -> None:
    phone.show(name)
    phone.tap(label, under=under)
    phone.panel = ""


def test_a_face_goes_to_the_roll_that_asked_for_it():
    phone = skirmish()
    pause(phone, "ataque", 4, 4, at="Z1")
    her_face = phone.find("3")
    pause(phone, "ataque", 4, by="Bento", at="Z2")
    phone.use(her_face)
    phone.tap("Aplicar", under="Resultado de Ana")
    assert (phone.status("Z1"), phone.status("Z2")) == ("Atordoado", "")
    (his,) = phone.state["paused"]
    assert (his["draft"]["actor"], his["tape"]) == (phone["Bento"]["id"], [4])


def test_cover_in_the_middle_of_a_roll_leaves_a_hit_a_hit_and_offers_a_restart():
    phone = skirmish()
    pause(phone, "ataque", 4, at="Z1")
    change(phone, "Z1", "Cobertura Total")
    assert phone.find("Recomeçar a rolagem")
    phone.answer(4, 3)
    phone.tap("Aplicar")
    assert phone.status("Z1") == "Cobertura Total · Atordoado"


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("ataque pe-ataque 1", [4, 4, 3]),
        ("dano pe-dano 1", [4, 3]),
        ("derrubar pe-ataque 1", [7, 4, 3]),
        ("resistido Fibra pe 1", [4, 3]),
        ("teste Fibra cd 4 pe 1", [5]),
        ("espírito ce 5 pe 1", [5]),
        ("recuperar pe 1", [5]),
        ("área pe 1", [5]),
        ("cura pe 1", [3]),
        ("aparar contra 4 pe 1", [5]),
        ("iniciativa pe 1", [5]),
    ],
)
def test_what_happens_to_the_actor_during_a_roll_is_kept_and_the_roll_is_charged_once(text, faces):
    phone = SwPhone.of(ana("Atordoado"), foe())
    pause(phone, text, *faces[:-1])
    change(phone, "Ana", "+", "Ferimentos de Corpo")
    change(phone, "Ana", "−", "PE")
    phone.answer(faces[-1])
    assert not phone.views["paused"]
    assert (phone["Ana"]["wounds"], phone["Ana"]["pe"]) == ({"Corpo": 1}, 1)


def test_what_happens_to_a_fallen_hero_during_the_test_is_kept():
    phone = SwPhone.of(ana(wounds={"Corpo": 3}, owes="Corpo"))
    pause(phone, "incapacitação pe 1")
    change(phone, "Ana", "−", "PE")
    phone.answer(9)
    assert (phone["Ana"]["owes"], phone["Ana"]["traumas"], phone["Ana"]["pe"]) == ("", 0, 1)


def test_a_roll_whose_pe_were_spent_meanwhile_waits_until_it_can_be_paid():
    phone = SwPhone.of(ana(pe=1), foe())
    pause(phone, "ataque pe-ataque 1", 4, 4)
    change(phone, "Ana", "−", "PE")
    with pytest.raises(Refused, match="Ana tem 0 PE"):
        phone.answer(3)
    change(phone, "Ana", "+", "PE")
    phone.answer(3)
    assert (phone["Ana"]["pe"], phone["Ana"]["actions"]) == (0, 1)


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("ataque ataques 2", [4, 4, 3]),
        ("ataque", [1]),
        ("ataque aparar d6", [5, 2, 4, 3]),
        ("dano", [4, 3]),
        ("derrubar", [7, 4, 2, 3]),
        ("luta dano", [3, 2]),
        ("cura cuidador", [3]),
        ("proteger-aliado escudo 2", [5]),
    ],
)
def test_a_roll_ends_though_its_target_was_deleted_and_hits_nobody_else(text, faces):
    phone = SwPhone.of(ana(), foe("A", wounds={"Mente": 1}), foe("B"))
    other = phone["B"]
    if text.startswith("luta"):
        phone.show("Ana")
        phone.tap("Agarra A")
    pause(phone, text, *faces[:-1], at="A")
    phone.delete("A")
    phone.answer(faces[-1])
    assert not phone.views["paused"]
    assert "A saiu da campanha durante a rolagem" in phone.last["notes"]
    assert (phone.state["sw"]["results"], phone["B"]) == ([], other)


def test_a_stray_shot_hits_nobody_if_the_ally_was_deleted():
    phone = SwPhone.of(ana(weapons=[BOW]), bento(), foe())
    phone.prepare("ataque")
    phone.tap("Bento", under="Aliado engajado com o alvo")
    phone.tap("Rolar", 1)
    phone.delete("Bento")
    while phone.views["paused"]:
        phone.answer(5)
    assert not phone.find("Aplicar")


def test_a_group_goes_on_without_a_member_who_was_deleted():
    phone = skirmish()
    phone.on_mesa("Próximo turno")
    phone.tap("Próximo turno")
    phone.tap("Atacar com 3")
    phone.tap("Rolar", 2, 2)
    phone.delete("Z2")
    change(phone, "Z3", "+", "Ferimentos de Corpo")
    phone.answer(2)
    assert [phone[name]["actions"] for name in ("Z1", "Z3")] == [1, 1]
    assert phone.status("Z3") == "Corpo 1/2"


def test_the_mesas_initiative_keeps_a_total_that_was_written_down_meanwhile():
    phone = SwPhone.of(ana(), foe())
    phone.on_mesa("Rolar a iniciativa", 3)
    phone.show("Ana")
    phone.tap("Anotar a iniciativa", typed="9")
    phone.answer(4)
    assert [(row["title"], row["badge"]) for row in phone.rows()] == [("Ana", "9"), ("Zumbi", "4")]


def test_a_deleted_creature_takes_its_paused_roll_with_it():
    phone = skirmish()
    pause(phone, "ataque", 4)
    phone.delete("Ana")
    assert phone.state["paused"] == []
    assert phone.history[-1].startswith("Rolagem abandonada: Ana")


def test_a_follow_up_that_is_being_rolled_outlasts_the_turn_but_not_dispensar():
    phone = skirmish()
    phone.play("ataque", 1, at="Z1")
    phone.tap("Oportunidade: Z1 ataca Ana")
    phone.tap("Rolar", 5)
    phone.on_mesa("Próximo turno")
    assert "Rolagem em pausa · Z1" in words(phone.sheet)
    phone.tap("Dispensar")
    assert (phone.state["paused"], phone.state["sw"]["follow_ups"]) == ([], [])


def test_numbers_that_were_remembered_do_not_change_under_a_paused_roll():
    phone = SwPhone.of(ana(), bento())
    phone.roll({"text": "sw: ataque", "actor": phone["Ana"]["id"], "target": 0})
    phone.tap("Rolar", 6, 4)
    her_face = phone.find("5")
    phone.roll("sw: ataque d8 proteção 9 dano d8+d6 resistência 20", 2)
    phone.use(her_face)
    assert phone.last["verdict"] == "Atordoado"
