"""What a sheet forbids, what it only warns of, and that a result on show stays true."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone, words
from tests.support.outline import dock, hero, lose, pending, playing, sheet, waiting

rules = pytest.mark.rules

PARALYSED = sheet(destreza=(-1, 1))


@rules("outline.descanso.prolongado")
def test_a_week_in_a_safe_place_ends_exposto():
    phone = playing(sheet())
    phone.tap("Exposto")
    phone.tap("Descanso curto")
    assert hero(phone)["exposed"]
    phone.tap("Descanso prolongado")
    assert dock(phone) == "Bia · PA 4/4 · Bravura 6"
    assert phone.history[-1] == "Bia · descanso prolongado · de guarda alta"


def test_the_result_on_show_follows_a_swap_of_attributes():
    phone = Phone()
    phone.roll("outline: atributos", 6, 4, 5, 1, 2, 3)
    assert phone.last["verdict"] == "FOR 2 · DES 1 · VON 0"
    phone.tap("FOR ↔ VON")
    assert phone.last["verdict"] == "FOR 0 · DES 1 · VON 2"
    assert phone.last["summary"].endswith("FOR 0 · DES 1 · VON 2 · Troca de FOR com VON")


def test_rolled_attributes_say_that_they_do_not_count_once_points_are_chosen():
    phone = Phone()
    phone.roll("outline: atributos", 6, 4, 5, 1, 2, 3)
    phone.tap("Distribuir 3 pontos")
    assert phone.last["detail"].startswith("Não conta")


@rules("outline.perda.des")
@pytest.mark.parametrize("actor", [0, 1])
def test_a_chip_with_its_own_dice_is_never_a_paralysed_characters(actor):
    phone = playing(PARALYSED)
    phone.roll({"text": "outline: ação 1 risco médio bravura 2", "actor": actor}, 6, 1)
    assert "Bia" not in phone.last["title"]
    assert (waiting(phone), hero(phone)["bravura"]) == ([("", 2, 0)], 6)
    assert not phone.find("Como Bia")


@rules("outline.perda.des")
def test_an_attribute_that_is_already_lost_does_not_use_up_a_consequence():
    phone = playing(PARALYSED)
    phone.tap("Consequência 2")
    loss = phone.find("−1 DES").action
    assert "já está abaixo de 0" in loss["refusal"]
    with pytest.raises(Refused, match="já está abaixo de 0"):
        phone.send(loss["send"])
    assert pending(phone) == (0, 2)


@rules("outline.perda.for")
def test_the_dead_suffer_nothing_more():
    phone = playing(sheet(forca=0))
    lose(phone, "FOR")
    with pytest.raises(Refused, match="Bia morreu"):
        phone.tap("Consequência 1")
    with pytest.raises(Refused, match="Bia morreu"):
        lose(phone, "VON")


@rules("outline.equipamento.assistivo")
@pytest.mark.parametrize(("attribute", "button"), [("DES", "Rolar"), ("", "DES 1")])
def test_an_assistive_item_that_is_not_on_the_sheet_needs_the_gms_leave(attribute, button):
    phone = playing(sheet())
    phone.roll(f"outline: ação {attribute} risco baixo assistivo")
    assert "Bia não tem item assistivo no Inventário." in words(phone.form)
    phone.tap(button, 6)
    assert pending(phone) == (3, 0)
    assert phone.last["notes"][0].startswith("Com licença do mestre")


@rules("outline.avanco")
def test_a_second_avanco_in_a_row_needs_the_gms_leave():
    phone = playing(sheet())
    phone.tap("Avanço", 1, 1, 1, 1, 1, 1)
    phone.roll(phone.last["form"]["ready"])
    assert "cada marco da história dá um só" in words(phone.form)
    phone.tap("Rolar", 4, 1, 1, 1, 1, 1)
    assert phone.last["verdict"] == "+1 PA"
