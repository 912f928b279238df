"""The campaigns that each released format saved still open and play on."""

import json

import pytest

from rollerlib.campaign.migrations import FORMAT
from tests.support.campaign import Phone, words
from tests.support.checkout import ROOT
from tests.support.outline import board, dock, pending

FIXTURES = sorted((ROOT / "tests/data/campaigns").glob("format-*.json"))
TEXT = (ROOT / "tests/data/campaigns/format-1-outline.json").read_text("utf-8")


def holds(kept, given):
    """Whether everything given is kept. Later releases may add fields."""
    if isinstance(given, dict):
        return all(key in kept and holds(kept[key], each) for key, each in given.items())
    if isinstance(given, list):
        return len(kept) == len(given) and all(map(holds, kept, given))
    return kept == given


def where_format_2_keeps(old):
    """Every value of a format 1 campaign, in the place that format 2 has for it."""
    new = {name: old[name] for name in old.keys() - {"next_id", "game", "last"}}
    new["seat"] = seat = {"game": old["game"], "last": old["last"]}
    new["paused"] = [old["paused"]] if old["paused"] else []

    outline = new["outline"]
    seat["outline"] = {name: outline.pop(name) for name in ("active", "risco", "creation")}
    result, gain = outline["pending"], outline.pop("gain")
    outline["pending"] = [result] if result["efeito"] or result["consequencia"] else []
    outline["gains"] = [{**gain, "hero": seat["outline"]["active"]}] if gain else []

    if sw := new.get("sw"):
        seat["sw"] = {name: sw.pop(name) for name in ("active", "protecao", "resistencia")}
        effects = sw.pop("effects")
        sw["results"] = [{"owner": effects[0]["source"], "effects": effects}] if effects else []
        sw["follow_ups"] = sw.pop("offers")
        sw["house_manobras"] = sw.pop("manoeuvres", [])
    return new


def test_every_format_has_a_fixture():
    assert {json.loads(each.read_bytes())["format"] for each in FIXTURES} == {*range(1, FORMAT + 1)}


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_a_saved_campaign_always_opens_whole(fixture):
    given = json.loads(fixture.read_bytes())
    phone = Phone.importing(fixture.read_bytes())
    campaign = (
        where_format_2_keeps(given["campaign"]) if given["format"] == 1 else given["campaign"]
    )
    assert holds(phone.state, campaign)
    assert phone.history == [line["text"] for line in given["history"]]


def test_play_goes_on_from_the_first_format():
    phone = Phone.importing(TEXT.encode())
    assert phone.views["contents"] == "3 personagens de Outline e 5 relógios"
    assert board(phone)[:3] == [
        "Fuga 2/6 Contra Cerco",
        "Cerco 1/6 Contra Fuga",
        "Cofre 0/4 Depois de Fuga",
    ]
    phone.answer(1, 1)
    assert pending(phone) == (1, 1)
    phone.tap("Dano")
    assert dock(phone) == "Bia · PA 2/5 · Bravura 3"


def test_the_documented_example_opens():
    example = (
        (ROOT / "docs/dev/campaigns.md").read_text("utf-8").split("```json")[1].split("```")[0]
    )
    assert board(Phone.importing(example.encode())) == ["Alarme 2/6"]


def test_a_campaign_whose_counter_of_ids_had_run_out_plays_on():
    document = json.loads(TEXT)
    document["campaign"]["next_id"] = 10**12
    phone = Phone.importing(json.dumps(document).encode())
    phone.counts_ids = False
    phone.tap("4 segmentos", under="Novo relógio", typed="Alarme")
    phone.roll("d6", 4)
    assert ("Alarme 0/4" in board(phone), phone.last["verdict"]) == (True, "4")


def test_a_roll_that_the_first_format_paused_waits_under_its_characters_name():
    phone = Phone.importing(TEXT.encode())
    assert "Rolagem em pausa · Bia · Resistência" in words(phone.open("outline.mesa"))
