"""A scene travels as a link, which says that it holds secrets, and arrives as a secret."""

import json

import pytest

from rollerlib import Refused
from tests.rollerlib.campaign.invariants import INVARIANTS
from tests.support.campaign import Phone, words
from tests.support.outline import board
from tests.support.scenes import crypt, flood, new_scene, scenes_of
from tests.support.sharing import forge, inside, look, names_in, offer, take


def sent(phone, game):
    return offer(phone, "scene", scenes_of(phone, game)[0]["id"])


def forged(game, **scene):
    seat = {game: {"scenes": [{"id": 1, "name": " ", **scene}]}}
    return forge({"app": "regras-vivas", "format": 2, "share": "scene", "campaign": {"seat": seat}})


def test_a_scene_arrives_whole_secret_and_unplayed():
    gm = crypt()
    gm.tap("Pôr em jogo")
    new_scene(gm, "sw", "Outro segredo")
    link = sent(gm, "sw")
    assert "Este link leva segredos" in words(link["blocks"])
    assert list(inside(link["link"])["campaign"]) == ["seat"]
    assert "Outro segredo" not in json.dumps(inside(link["link"]))

    friend = Phone()
    # The receiver's site need not have the bestiary.
    friend.catalog = "{}"
    warning, contents = look(friend, link)["blocks"]
    assert "para o mestre" in warning["text"]
    assert contents["fold"]
    assert "Zumbi × 3 e Coveiro · reforço: Ogro" in words(contents)
    take(friend, link, "Guardar em segredo")
    assert names_in(friend) == []
    assert friend.history == friend.private_history == ["Chegou: A cripta"]

    friend.open("sw.cenas")
    friend.tap("Pôr em jogo")
    friend.tap("Trazer Ogro")
    assert names_in(friend) == ["Zumbi 1", "Zumbi 2", "Zumbi 3", "Coveiro", "Ogro"]
    assert "Ele mente." in words(friend.open("sw.mesa"))


def test_a_scene_that_is_sent_again_updates_the_first_or_stands_beside_it():
    gm = flood()
    friend = take(Phone(), sent(gm, "outline"))
    gm.tap("Tirar Maré")
    take(friend, sent(gm, "outline"), "Atualizar")
    take(friend, sent(gm, "outline"), "Ficar com os dois")
    kept = [(each["name"], len(each["parts"])) for each in scenes_of(friend, "outline")]
    assert kept == [("A enchente", 2), ("A enchente 2", 2)]
    friend.open("outline.cenas")
    friend.tap("Pôr em jogo: A enchente 2")
    friend.tap("Trazer Barco 0/8")
    assert board(friend) == ["Fuga 0/6", "Barco 0/8 Depois de Fuga"]


def test_an_order_that_names_no_scene_sends_none():
    with pytest.raises(Refused, match="não está mais"):
        offer(crypt(), "scene")


def test_a_players_seat_takes_no_scene():
    save = {"app": "regras-vivas", "format": 2, "campaign": {"seat": {"role": "player"}}}
    with pytest.raises(Refused, match="Só o mestre"):
        take(Phone(save), sent(crypt(), "sw"))


@pytest.mark.parametrize(
    ("game", "parts"),
    [
        (
            "outline",
            [
                {"id": 2, "name": "", "size": 4, "after": 3, "rival": 2, "archived": True},
                {"id": 3, "name": "B", "size": 4, "after": 2, "rival": 99},
            ],
        ),
        ("sw", [{"id": 2, "foe": {"id": 1, "name": "", "role": "lacaio", "target": 9}}]),
    ],
)
def test_a_link_that_lies_gives_a_scene_that_plays(game, parts):
    link = forged(game, parts=parts, reinforcements=[7, 7], arrived=[2], in_play=True)
    phone = take(Phone(), link)
    phone.open(f"{game}.cena")
    phone.tap("Pôr em jogo: Sem nome")
    assert len(phone.state[game]["clocks" if game == "outline" else "creatures"]) == len(parts)
    for check in INVARIANTS:
        check(phone)


def test_a_link_with_a_hero_among_its_foes_is_refused():
    with pytest.raises(Refused, match="e não heróis"):
        look(Phone(), forged("sw", parts=[{"id": 2, "foe": {"id": 0, "name": "Ana"}}]))
