"""What the Ficha and the Mesa draw of a creature."""

import pytest

from tests.support.campaign import words
from tests.support.sw import DAGGER, SwPhone, ana, bento, foe, skirmish


@pytest.mark.parametrize(
    ("hero", "line"),
    [
        (ana(), "Espada\nDA d8 · dano d8+d6"),
        (ana(wounds={"Corpo": 2}), "Espada\nDA d8−2 · dano d8+d6−2"),
        (ana("Defesa Parcial"), "Espada\nDA d4 · dano d8+d6"),
        (ana("DD −1"), "Espada\nDA d8 · dano d6+d6"),
        (ana(weapons=[{"name": "Maça", "sides": 8, "bonus": 1}]), "Maça\nDA d8 · dano d8+d8+1"),
    ],
)
def test_a_weapon_shows_the_dice_in_force(hero, line):
    assert f"\n{line}\n" in SwPhone.of(hero).show("Ana")


def test_each_weapon_attacks_with_itself():
    phone = SwPhone.of(ana(weapons=[{"name": "Espada"}, DAGGER]), foe())
    for weapon, damage in (("Adaga", "d8+d4"), ("Espada", "d8+d6")):
        phone.show("Ana")
        phone.tap("Atacar", under=weapon)
        assert f"dano {damage} " in phone.form["preview"]


def test_the_ficha_says_what_a_weapon_lacks_and_how_many_attacks_an_acao_total_has():
    weapons = [{"name": "Espada", "proficient": False}]
    shown = SwPhone.of(ana(weapons=weapons, attacks=2)).show("Ana")
    assert "sem proficiência" in shown
    assert "2 ataques na ação total" in shown
    assert "ataques na ação total" not in SwPhone.of(ana()).show("Ana")


def test_a_creature_whose_weapon_fell_attacks_unarmed():
    phone = SwPhone.of(ana(weapons=[{"name": "Espada", "lost": "caída"}]))
    phone.show("Ana")
    assert phone.find("Atacar", under="Desarmado")
    assert not phone.find("Atacar", under="Espada")


def test_a_condition_says_when_it_ends_and_a_worn_vontade_shows():
    phone = SwPhone.of(ana(worn=1))
    phone.play('ataque com "Tudo ou Nada" (fica vulnerável)', 2)
    assert "Vulnerável (até o seu próximo turno)" in phone.show("Ana")
    assert "Vontade d6 (desgastada: 1 nível)" in phone.show("Ana")


def test_a_die_rolls_at_once_on_the_ficha_and_asks_for_the_cd_in_todas():
    phone = SwPhone.of(ana())
    phone.show("Ana")
    phone.tap("Corpo d8", 5)
    assert (phone.last["outcome"], phone.dice()) == ("sucesso", [8])
    phone.show("Ana")
    phone.tap("Todas")
    phone.tap("Corpo d8")
    assert phone.find("+", under="CD")


def test_a_wounded_row_keeps_both_defences_and_the_fallen_cannot_be_targeted():
    fallen = foe("Z2", wounds={"Corpo": 2})
    phone = SwPhone.of(ana(), bento(), foe("Z1", "Exposto", wounds={"Corpo": 1}), fallen)
    wounded = phone.row("Z1")
    assert (wounded["shield"]["before"], wounded["shield"]["value"]) == (3, -1)
    assert (wounded["figure"]["before"], wounded["figure"]["value"]) == (6, 2)
    assert [row["title"] for row in phone.rows() if "target" in row] == ["Z1"]
    assert [row["title"] for row in phone.rows() if row["token"].get("fallen")] == ["Z2"]


def test_the_turn_bar_names_who_is_next():
    phone = skirmish()
    for now, following in (("Ana", "Bento"), ("Bento", "Zumbis"), ("Z1", "Ana")):
        bar = words([each for each in phone.open("sw.mesa")["blocks"] if each["type"] == "thumb"])
        assert f"Vez de {now}\n" in bar
        assert f"Próximo turno\n{following}\n" in bar
        phone.tap("Próximo turno")
