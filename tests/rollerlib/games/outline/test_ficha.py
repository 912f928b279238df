"""What the sheet shows at a glance."""

import pytest

from tests.support.outline import add_item, pending, playing, sheet

rules = pytest.mark.rules


def block(phone, kind):
    def within(blocks):
        for each in blocks:
            yield each
            yield from within(each.get("blocks", []))

    ficha = phone.views["panels"]["outline.ficha"]
    return next(each for each in within(ficha["blocks"]) if each["type"] == kind)


@rules("outline.acao.zero")
def test_each_attribute_shows_its_value_in_force_and_its_dice():
    scores = block(playing(sheet(forca=(1, 3), destreza=2, vontade=0)), "scores")["scores"]
    assert [(each["value"], each.get("out_of"), each["hint"]) for each in scores] == [
        ("1", "3", "rola 1d6"),
        ("2", None, "rola 2d6"),
        ("0", None, "menor de 2d6"),
    ]


def test_a_tap_on_an_attribute_rolls_at_the_risk_that_the_sheet_names():
    phone = playing(sheet())
    phone.roll("outline: ação DES risco alto", 6)
    phone.open("outline.ficha")
    assert block(phone, "scores")["note"].endswith("risco alto")
    phone.tap("FOR 1", 1)
    assert pending(phone) == (0, 3)


@rules("outline.inventario")
def test_a_heavy_item_takes_two_slots_and_the_small_ones_share_one():
    phone = playing(sheet())
    for kind, name in [("Pequeno", "giz"), ("Defensivo pesado", "Cota"), ("Pequeno", "vela")]:
        add_item(phone, kind, name)
    slots = block(phone, "slots")["slots"]
    assert [(each["label"], each["span"], each.get("hint")) for each in slots] == [
        ("Cota", 2, "2 usos"),
        ("Miúdos", 1, "giz, vela"),
        ("Livre", 1, None),
        ("Livre", 1, None),
    ]
