"""A GM prepares scenes in secret, plays them, and plays them again."""

import json

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone, words
from tests.support.outline import board
from tests.support.scenes import crypt, flood, new_scene, scenes_of, tie
from tests.support.sharing import names_in

PREPARED = pytest.mark.parametrize(
    ("game", "prepare", "name"), [("sw", crypt, "A cripta"), ("outline", flood, "A enchente")]
)


def table_of(phone):
    return {name: part for name, part in phone.state.items() if name != "seat"}


def as_a_player(phone):
    return Phone({**phone.save, "campaign": {**table_of(phone), "seat": {"role": "player"}}})


@PREPARED
def test_preparing_changes_nothing_at_the_table_and_says_nothing_aloud(game, prepare, name):
    phone = prepare()
    phone.write("Nome da cena", f"{name} II")
    assert phone.is_label_private
    phone.tap("Duplicar")
    assert [each["name"] for each in scenes_of(phone, game)] == [f"{name} II", f"{name} II 2"]
    assert phone.sheet["title"] == f"{name} II 2"
    phone.tap("Apagar a cena")
    assert table_of(phone) == table_of(Phone())
    assert phone.history == phone.private_history != []
    assert phone.views["contents"].startswith("1 cena de ")
    assert Phone.importing(phone.export()).save == phone.save


def test_playing_puts_the_foes_on_the_table_and_holds_the_reinforcement_back():
    phone = crypt()
    phone.tap("Pôr em jogo")
    assert names_in(phone) == ["Zumbi 1", "Zumbi 2", "Zumbi 3", "Coveiro"]
    table = json.dumps(table_of(phone), ensure_ascii=False)
    assert [each for each in ("cripta", "chave", "Ogro") if each in table] == []
    assert "O coveiro tem a chave.\nEle mente." in words(phone.open("sw.mesa"))

    phone.tap("Rolar a iniciativa")
    bring = phone.find("Trazer Ogro")
    phone.use(bring)
    assert names_in(phone)[4:] == ["Ogro"]
    assert phone.find("Iniciativa de quem chegou")
    assert not phone.find("Trazer Ogro")
    with pytest.raises(Refused, match="já entrou"):
        phone.use(bring)


def test_clocks_arrive_with_their_marks_their_race_and_their_chain():
    phone = flood()
    phone.tap("Pôr em jogo")
    assert board(phone) == ["Fuga 0/6 Contra Maré", "Maré 1/4 Contra Fuga"]
    phone.tap("Trazer Barco 0/8")
    assert board(phone)[2:] == ["Barco 0/8 Depois de Fuga"]


def test_a_reinforcement_ties_itself_to_the_clocks_of_its_own_playing():
    phone = flood()
    phone.tap("Reforço: Barco")
    phone.tap("Reforço: Fuga")
    for label in ("Pôr em jogo", "Pôr em jogo de novo"):
        phone.open("outline.cenas")
        phone.tap(f"{label}: A enchente")
        phone.tap("Trazer Fuga 0/6")
    clocks = phone.state["outline"]["clocks"]
    for mare, barco, fuga in (clocks[:3], clocks[3:]):
        assert (mare["rival"], fuga["rival"], barco["after"]) == (
            fuga["id"],
            mare["id"],
            fuga["id"],
        )


def test_a_scene_cannot_hold_a_circle_of_clocks_or_a_tie_to_one_that_left():
    phone = flood()
    with pytest.raises(ValueError, match="not enough values"):
        tie(phone, "Fuga", "Só depois de", "Barco")
    phone.tap("Tirar Fuga")
    (scene,) = scenes_of(phone, "outline")
    assert [(each["rival"], each["after"]) for each in scene["parts"]] == [(0, 0), (0, 0)]


def test_what_happens_in_play_leaves_the_scene_as_it_was_prepared():
    phone = crypt()
    prepared = scenes_of(phone, "sw")[0]["parts"]
    phone.tap("Pôr em jogo")
    old_reinforcement = phone.find("Trazer Ogro")
    phone.use(old_reinforcement)
    phone.tap("Encerrar e tirar os inimigos")
    assert "O coveiro tem a chave." in words(phone.open("sw.mesa"))
    phone.tap("Encerrar a cena")
    assert "chave" not in words(phone.open("sw.mesa"))

    assert "Já jogada" in words(phone.open("sw.cenas"))
    phone.tap("Pôr em jogo de novo")
    assert scenes_of(phone, "sw")[0]["parts"] == prepared
    assert names_in(phone) == ["Zumbi 1", "Zumbi 2", "Zumbi 3", "Coveiro"]
    assert phone.find("Trazer Ogro")
    with pytest.raises(Refused, match="recomeçou"):
        phone.use(old_reinforcement)


@PREPARED
def test_a_second_tap_does_not_play_a_scene_twice(game, prepare, name):
    phone = prepare()
    play = phone.find(f"Pôr em jogo: {name}")
    phone.use(play)
    with pytest.raises(Refused, match="já foi posta em jogo"):
        phone.use(play)
    # An undo would make all of it secret again.
    assert phone.history == phone.private_history
    assert scenes_of(phone, game)[0]["plays"] == 1


def test_one_scene_is_in_play_at_a_time():
    phone = crypt()
    phone.tap("Pôr em jogo")
    new_scene(phone, "sw", "").tap("Pôr em jogo")
    in_play = [(each["name"], each["in_play"]) for each in scenes_of(phone, "sw")]
    assert in_play == [("A cripta", False), ("Cena 1", True)]
    assert not phone.find("Trazer Ogro")


def test_foes_added_to_a_scene_in_play_wait_for_their_tap():
    phone = crypt()
    phone.tap("Pôr em jogo")
    phone.tap("Abrir a cena")
    phone.tap("Pôr na cena", typed="2 zumbi")
    assert len(names_in(phone)) == 4
    phone.tap("Trazer Zumbi × 2")
    assert names_in(phone)[4:] == ["Zumbi 4", "Zumbi 5"]


def test_a_scene_keeps_its_own_copy_of_a_template():
    phone = Phone()
    phone.send({"do": "sw.add_written_foes", "text": "Troll, Corpo d12, arma Pau d8", "count": 1})
    (troll,) = phone.state["sw"]["creatures"]
    phone.send({"do": "sw.save_template", "creature": troll["id"]})
    new_scene(phone, "sw", "Ponte").tap("Troll", under="Seus modelos")
    phone.send({"do": "sw.delete_template", "template": phone.state["sw"]["templates"][0]["id"]})
    phone.tap("Pôr em jogo")
    copy = phone.state["sw"]["creatures"][1]
    assert (copy["corpo"], copy["weapons"][0]["name"]) == (12, "Pau")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Zumbe", "Você quis dizer “Zumbi”"),
        ("", "Falta o nome"),
        ("0 Zumbi", "de 1 a 20"),
        ("9" * 5000 + " Zumbi", "de 1 a 20"),
        ("18 Zumbi", "de 1 a 20"),
        ("Troll, Corpo d7", "d7"),
    ],
)
def test_a_bad_line_is_refused(typed, message):
    with pytest.raises(Refused, match=message):
        crypt().tap("Pôr na cena", typed=typed)


def test_a_scene_holds_thirty_parts():
    phone = new_scene(Phone(), "outline", "Longa")
    add = phone.find("4 segmentos")
    phone.panel = ""
    for _ in range(30):
        phone.use(add)
    with pytest.raises(Refused, match="até 30 partes"):
        phone.use(add)


@PREPARED
def test_a_player_neither_sees_nor_keeps_a_scene(game, prepare, name):
    gm = prepare()
    gm.tap("Pôr em jogo")
    player = as_a_player(gm)
    assert not player.find("Cenas")
    assert name not in words([player.views, player.open(f"{game}.cena")])
    with pytest.raises(Refused, match="Só o mestre"):
        player.send({"do": "scene.create", "game": game, "value": "Minha"})
