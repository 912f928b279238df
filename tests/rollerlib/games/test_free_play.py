"""The Mesa of a site that offers no game, and what becomes of the games that it hides."""

import json

import pytest

from rollerlib.api import handle
from rollerlib.campaign.site_catalog import SiteCatalog

NO_GAME = SiteCatalog(games=())


class Device:
    """A campaign on a site with this catalog."""

    def __init__(self, catalog=NO_GAME, save=None):
        self.catalog = catalog
        self.save = save or handle({"op": "view"})["save"]

    def ask(self, op, **request):
        reply = handle({"op": op, "save": self.save, **request}, self.catalog)
        self.save = reply.get("save", self.save)
        return reply

    def send(self, do, **arguments):
        return self.ask("apply", command={"do": do, **arguments})

    @property
    def table(self):
        return self.save["campaign"]["livre"]


def with_a_ritual():
    device = Device()
    device.send("livre.add_clock", size=12, value="Ritual")
    return device, device.table["clocks"][0]["id"]


def test_a_clock_fills_to_its_size_and_no_further():
    device, clock = with_a_ritual()
    assert device.send("livre.fill_clock", clock=clock, value=11)["log"] == ["Ritual 11/12"]
    assert device.send("livre.tick_clock", clock=clock, by=3)["log"] == ["Ritual 12/12 · Completo"]
    assert not device.send("livre.tick_clock", clock=clock, by=1)["changed"]


def test_a_clock_that_shrinks_keeps_the_marks_that_fit():
    device, clock = with_a_ritual()
    device.send("livre.fill_clock", clock=clock, value=9)
    assert device.send("livre.resize_clock", clock=clock, by=-2)["log"] == ["Ritual 9/10"]
    device.send("livre.resize_clock", clock=clock, by=-24)
    assert [(each["filled"], each["size"]) for each in device.table["clocks"]] == [(2, 2)]


@pytest.mark.parametrize("size", [1, 25])
def test_a_size_out_of_bounds_is_refused(size):
    assert "refusal" in Device().send("livre.add_clock", size=size, value="Ritual")


def test_a_player_writes_their_own_notebook_and_only_reads_the_tables_notes():
    device, clock = with_a_ritual()
    device.send("livre.write_notes", value="A ponte caiu.")
    device.save["campaign"]["seat"] |= {"role": "player", "is_live": True}
    assert "refusal" in device.send("livre.write_notes", value="")
    assert "refusal" in device.send("livre.tick_clock", clock=clock, by=1)
    reply = device.send("livre.write_notebook", value="Devo 3 moedas.")
    assert reply["outgoing"]["is_shared"] is False
    mesa = json.dumps(reply["views"]["panels"]["livre.mesa"], ensure_ascii=False)
    assert "Anotações: A ponte caiu." in mesa
    assert "Devo 3 moedas." in mesa


@pytest.mark.parametrize("command", ["livre.write_notes", "livre.write_notebook"])
def test_two_tabs_that_write_at_once_both_keep_their_words(command):
    device = Device()
    device.send(command, value="A ponte caiu.", typed_over="")
    device.send(command, value="O rio subiu.", typed_over="")
    saved = json.dumps(device.save)
    assert ("A ponte caiu." in saved, "O rio subiu." in saved) == (True, True)


def with_both_games():
    device = Device(SiteCatalog())
    device.send("outline.create_random_hero")
    device.send("outline.add_clock", size=4, value="Alarme")
    assert device.save["campaign"]["outline"]["heroes"]
    return device


def test_a_hidden_games_part_is_kept_through_play_and_shows_again_once_offered():
    before = with_both_games()
    views_before = before.ask("view")["views"]
    hidden = Device(save=before.save)
    hidden.send("livre.add_clock", size=6, value="Ritual")
    views = hidden.ask("start", text="2d6")["views"]
    assert [name for name in views["panels"] if name.startswith(("outline", "sw"))] == []
    assert [place["href"] for place in views["resume"]] == ["livre/mesa/"]
    assert hidden.save["campaign"]["outline"] == before.save["campaign"]["outline"]
    again = Device(SiteCatalog(), hidden.save).ask("view")["views"]
    assert again["characters"] == views_before["characters"]


@pytest.mark.parametrize(
    ("games", "absent"), [((), ("outline", "sw")), (("sw",), ("outline",)), (("outline",), ("sw",))]
)
def test_no_advice_or_shared_panel_names_a_game_that_is_not_offered(games, absent):
    device = Device(SiteCatalog(games=games))
    device.save["campaign"]["seat"] |= {"role": "player", "is_live": True}
    texts = ("", "banana", "relógio: 1/6 Alarme", "ação 2", "teste d8")
    said = [device.ask("start", text=text)["refusal"]["message"] for text in texts]
    panels = device.ask("view", panels=["lugar.mesa", "decisoes.mesa"])["views"]["panels"]
    shown = json.dumps([said, panels["lugar.mesa"], panels["decisoes.mesa"]]).lower()
    assert [game for game in absent if game in shown.replace("switch", "")] == []
    assert all(game in shown for game in games)


def test_a_link_with_a_hidden_games_sheet_is_refused_by_name():
    link = with_both_games().ask("share", what={"kind": "clocks"}, root="https://example.org/")
    refusal = Device().ask("receive", text=link["offer"]["link"])["refusal"]
    assert "de Outline, que este site não tem" in refusal["message"]
