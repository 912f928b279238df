"""What the form of a roll says and offers."""

import pytest

from tests.support.campaign import Phone
from tests.support.sw import duel, ogres


def test_only_a_form_that_throws_no_die_and_spends_no_pe_says_so():
    phone = duel()
    texts = ("recebi 9", "mirar", "ataque", "espírito ce 3 pe 1")
    assert [phone.prepare(text)["diceless"] for text in texts] == [True, True, False, False]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("sw: recebi resistência 8", "Dano recebido: toque no valor"),
        ("sw: acerto proteção 5", "Total do ataque: toque no valor"),
        ("outline: ação risco alto", "Dados: toque para rolar"),
    ],
)
def test_a_form_speaks_of_rolling_only_if_it_throws_a_die(text, label):
    assert Phone().ask("form", text=text)["form"]["ask"]["label"] == label


def test_a_manobra_that_was_switched_off_stays_when_another_creature_rolls():
    phone = ogres()
    phone.prepare('ataque com "Pisão" (dd +1)', by="Ogro 1")
    phone.tap("Pisão")
    phone.tap("Ogro 2", under="Quem rola")
    assert phone.find("Pisão").action["selected"] is False
