"""Outline's "Decisões da mesa", in every position, and the note on a result that one changed."""

import pytest

from tests.support.outline import dock, hero, lose, pending, playing, sheet, take


def deciding(option, *sheets):
    phone = playing(*sheets)
    phone.tap(option)
    phone.history.clear()
    return phone


def notes(phone):
    return [line for line in phone.history if line.startswith("Decisão da mesa")]


@pytest.mark.parametrize("extra", ["bravura 4", "ajuda 2"])
def test_a_switch_limits_the_extra_dice_of_an_action(extra):
    text = f"outline: ação DES risco médio {extra}"
    phone = deciding("Quantos a Bravura pagar", sheet())
    phone.roll(text, 1, 1, 6)
    assert phone.last["outcome"] == "completo"
    phone = deciding("Um comprado e um de ajuda por ação", sheet())
    phone.roll(text)
    assert phone.form["refusal"].startswith("Nesta mesa, cada ação aceita só um")


def test_the_limit_on_extra_dice_leaves_one_of_each_and_resistances_alone():
    phone = deciding("Um comprado e um de ajuda por ação", sheet())
    phone.roll("outline: ação DES risco médio bravura 2 ajuda 1", 1, 1, 6)
    phone.tap("Consequência 3")
    phone.roll("outline: resistência FOR bravura 3", 1, 1, 1, 6)
    assert (hero(phone)["bravura"], notes(phone)) == (1, [])


@pytest.mark.parametrize(
    ("option", "risco", "left", "noted"),
    [
        ("1 ponto por uso", "alto", 2, False),
        ("2 pontos por uso", "alto", 1, True),
        ("A consequência inteira", "alto", 0, True),
        ("A consequência inteira", "baixo", 0, False),
    ],
)
def test_a_switch_sets_what_armour_takes_off(option, risco, left, noted):
    phone = deciding(option, sheet())
    phone.tap("Defensivo", typed="Escudo")
    phone.roll(f"outline: ação DES risco {risco}", 1)
    phone.tap("Escudo")
    note = f"Decisão da mesa · Quanto a armadura reduz: {option}"
    assert pending(phone) == (0, left)
    assert notes(phone) == phone.last["notes"][1:] == [note] * noted


@pytest.mark.parametrize(
    ("option", "cause", "state", "noted"),
    [
        ("Dano derruba; perda direta mata", "dano", "Derrubado", False),
        ("Dano derruba; perda direta mata", "perda", "Morto", False),
        ("Sempre derruba", "dano", "Derrubado", False),
        ("Sempre derruba", "perda", "Derrubado", True),
        ("Sempre mata", "dano", "Morto", True),
        ("Sempre mata", "perda", "Morto", False),
    ],
)
def test_a_switch_sets_what_a_negative_forca_means(option, cause, state, noted):
    phone = deciding(option, sheet(forca=0, pa=(0, 4)))
    if cause == "dano":
        take(phone, 1)
    else:
        lose(phone, "FOR")
    assert state in dock(phone)
    assert notes(phone) == [f"Decisão da mesa · FOR abaixo de 0: {option}"] * noted


@pytest.mark.parametrize("physical", [False, True])
@pytest.mark.parametrize(
    ("option", "text", "slots", "dice"),
    [
        ("O mestre decide", "ação DES risco médio", 0, 2),
        ("O mestre decide", "ação DES risco médio", 5, 2),
        ("Leve dá +1d6; pesada, −1d6", "ação DES risco médio", 3, 3),
        ("Leve dá +1d6; pesada, −1d6", "ação DES risco médio", 4, 2),
        ("Leve dá +1d6; pesada, −1d6", "ação DES risco médio", 5, 1),
        ("Leve dá +1d6; pesada, −1d6", "ação FOR risco médio", 5, 2),
        ("Leve dá +1d6; pesada, −1d6", "resistência DES", 5, 2),
    ],
)
def test_a_switch_lets_the_load_change_actions_of_des(option, text, slots, dice, physical):
    phone = deciding(option, sheet(forca=2, destreza=2))
    for _ in range(slots):
        phone.tap("Normal")
    phone.tap("Consequência 3")
    phone.roll(f"outline: {text}", *[4] * dice * physical)
    assert sum(len(step["dice"]) for step in phone.last["steps"]) == dice
    note = f"Decisão da mesa · Carga nas ações de DES: {option}"
    assert notes(phone) == phone.last["notes"] == [note] * (dice != 2)


def test_only_changed_switches_are_saved():
    phone = deciding("Sempre mata")
    assert phone.state["switches"] == {"O11": "mata"}
    phone.tap("Dano derruba; perda direta mata")
    assert phone.state["switches"] == {}
