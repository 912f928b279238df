"""Making a character of Outline, through the buttons."""

import pytest

from tests.support.campaign import Phone
from tests.support.outline import (
    dock,
    hero,
    now,
)

rules = pytest.mark.rules


@rules("outline.personagem", "outline.atributos.rolar", "outline.pa")
@rules("outline.pa.rolar", "outline.pa.fixo", "outline.bravura")
@pytest.mark.parametrize(
    ("way", "faces", "pa"), [("Rolar a PA", (3, 5), 5), ("Ficar com 4", (), 4)]
)
def test_the_swap_comes_before_the_pa(way, faces, pa):
    phone = Phone()
    phone.roll("outline: atributos", 2, 3, 4, 6, 5, 1)
    assert phone.last["verdict"] == "FOR 0 · DES 2 · VON 1"
    phone.tap("FOR ↔ DES")
    assert not phone.find("FOR ↔ VON")
    phone.tap(way, *faces)
    phone.write("Nome", "Bia")
    phone.write("Conceito", "Ladra de telhados")
    phone.tap("Criar personagem")
    assert now(phone, "forca", "destreza", "vontade") == (2, 0, 1)
    assert dock(phone) == f"Bia · PA {pa}/{pa} · Bravura 6"
    assert hero(phone)["concept"] == "Ladra de telhados"


@rules("outline.pa.rolar")
def test_no_forca_takes_the_lower_of_two_dice():
    phone = Phone()
    phone.roll("outline: atributos", 1, 1, 4, 4, 4, 1)
    phone.roll("outline: pa", 6, 2)
    assert not phone.find("FOR ↔ DES")
    phone.tap("Criar personagem")
    assert hero(phone)["pa"] == {"now": 2, "full": 2}


@rules("outline.atributos.distribuir", "outline.pa.fixo")
def test_three_points_may_all_go_on_one_attribute_and_no_more():
    phone = Phone()
    phone.tap("Distribuir 3 pontos")
    for _ in range(3):
        assert not phone.find("Rolar a PA")
        phone.tap("+", under="FOR")
    assert not phone.find("+", under="DES")
    assert not phone.find("FOR ↔ DES")
    phone.tap("Ficar com 5")
    phone.tap("Criar personagem")
    assert now(phone, "forca", "destreza", "vontade", "pa") == (3, 0, 0, 5)


def test_random_characters_are_legal_and_have_different_names():
    phone = Phone()
    for _ in range(22):
        phone.open("outline.criacao")
        phone.tap("Personagem aleatório")
    heroes = phone.state["outline"]["heroes"]
    assert len({each["name"] for each in heroes}) == 22
    assert {e[stat]["full"] for e in heroes for stat in ("forca", "destreza")} == {0, 1, 2}
    assert all(1 <= each["pa"]["now"] <= 6 and each["concept"] for each in heroes)
