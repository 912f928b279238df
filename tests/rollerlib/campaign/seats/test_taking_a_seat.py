"""A device that joins a live table takes a character, brings one, makes one or only watches."""

import pytest

from rollerlib import Refused
from rollerlib.campaign.apply import all_commands
from rollerlib.campaign.seats.rights import command_rights
from rollerlib.games import GAMES
from tests.support.campaign import Phone, controls, words
from tests.support.outline import add_clock, dock, playing, sheet
from tests.support.seats import Table, commands, labels
from tests.support.sharing import offer
from tests.support.sw import SwPhone, ana, foe


def heist():
    return Table(playing(sheet("Iara"), sheet("Bento")))


def test_every_command_and_every_panel_says_whose_it_is():
    """A new one goes in `campaign/seats/rights.py`, or in its game's `Seating`."""
    assert sorted(command_rights(GAMES).keys() ^ all_commands(GAMES).keys()) == []
    for game in GAMES:
        assert sorted(game.seating.panels.keys() ^ game.panels.keys()) == []


def test_one_tap_takes_a_character_and_leads_to_the_ficha():
    table = heist()
    player = table.join()
    assert dock(player) == ""
    take = player.find("Jogar com Bento")
    player.use(take)
    assert take.action["href"] == "outline/ficha/"
    assert dock(player).startswith("Bento")
    assert dock(table.gm).startswith("Iara")
    assert "Já tem jogador" in words(table.join().open("lugar.mesa"))


def test_a_character_that_is_given_back_is_no_longer_the_players_to_roll():
    player = heist().join("Iara", "Bento")
    player.tap("Devolver Bento")
    assert dock(player).startswith("Iara")
    with pytest.raises(Refused, match="não é seu"):
        player.roll({"text": "outline: ação DES risco alto", "actor": 2})


def test_a_new_character_is_its_makers():
    table = heist()
    player = table.join()
    player.tap("Criar personagem de SW")
    player.tap("Herói aleatório")
    (hero,) = table.gm.state["sw"]["creatures"]
    assert player.seat["characters"] == table.gm.state["played"] == [hero["id"]]
    assert player.views["characters"]["sw"].startswith(hero["name"])


@pytest.mark.parametrize(
    ("home", "game"), [(playing(sheet("Rute")), "outline"), (SwPhone.of(ana(), foe()), "sw")]
)
def test_a_character_from_another_campaign_comes_as_a_copy(home, game):
    player, before = heist().join(), home.save
    (bring,) = controls(home.open("lugar.trazer"))
    player.use(bring)
    assert player.views["characters"][game] == home.views["characters"][game]
    assert len(player.seat["characters"]) == 1
    assert home.save == before


def test_a_player_takes_in_no_foe_and_replaces_nobody_elses_character():
    table = heist()
    player = table.join("Iara")
    for sender, kind, way in (
        (SwPhone.of(foe()), "creature", "add"),
        (table.gm, "hero", "replace"),
    ):
        preview = player.ask(
            "receive", text=offer(sender, kind, 2 if kind == "hero" else 1)["link"]
        )
        sends = (each["send"] for each in preview["preview"]["choices"])
        with pytest.raises(Refused, match="Só o mestre"):
            player.send(next(each for each in sends if each["way"] == way))


def test_a_deleted_character_leaves_its_player_watching():
    table = heist()
    player = table.join("Iara")
    table.gm.tap("Apagar personagem")
    assert dock(player) == ""
    assert table.gm.state["played"] == []


def test_a_watcher_rolls_plain_dice_and_changes_nothing_of_the_table():
    table = heist()
    add_clock(table.gm, "Alarme", 4)
    watcher = table.join("Iara")
    watcher.tap("Só assistir")
    watcher.roll("2d6", 3, 4)
    assert watcher.last["outcome"] == "7"
    watcher.roll("outline: ação 2 risco alto", 4, 1)
    assert "Alarme" not in labels(watcher.last)
    assert "Alarme" in words(watcher.open("outline.mesa"))
    assert commands(watcher.sheet) <= {"outline.dismiss_effect", "outline.dismiss_consequence"}


def test_a_second_device_may_take_the_gms_role_and_give_it_up():
    table = heist()
    second = table.join("Iara")
    second.tap("Sou o mestre")
    add_clock(second, "Alarme", 4)
    assert table.gm.state["played"] == []
    second.tap("Deixar o papel de mestre")
    assert second.find("4 segmentos") is None


def test_somebody_who_plays_alone_has_no_seat_to_take_and_no_call():
    phone = playing(sheet("Iara"))
    assert labels(phone.open("lugar.mesa")) == set()
    with pytest.raises(Refused, match="não está numa mesa ao vivo"):
        phone.send({"do": "seat.watch"})
    assert Phone().views["calls"] == []
