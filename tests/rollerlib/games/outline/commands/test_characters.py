"""Choosing, renaming, correcting and deleting characters."""

import pytest

from rollerlib import Refused
from tests.support.outline import dock, hero, playing, sheet


def test_characters_are_switched_renamed_and_deleted():
    phone = playing(sheet(), sheet("Caio", destreza=3))
    phone.tap("Caio")
    phone.write("Nome", "  Caio\n  Graco ")
    with pytest.raises(Refused, match="vazio"):
        phone.write("Nome", " ")
    phone.roll("outline: ação")
    phone.tap("DES 3", 1, 2, 3)
    assert phone.last["title"] == "Caio Graco · Ação de DES 3 · risco médio"
    phone.tap("Apagar personagem")
    assert dock(phone).startswith("Bia")
    phone.tap("Apagar personagem")
    assert phone.find("Personagem aleatório")


def test_every_number_can_be_corrected_by_hand():
    phone = playing(sheet())
    for stat, field in {"FOR": "forca", "DES": "destreza", "VON": "vontade", "PA": "pa"}.items():
        full = hero(phone)[field]["full"]
        phone.tap("+", under=f"{stat} máxima")
        phone.tap("−", under=stat)
        assert hero(phone)[field] == {"now": full, "full": full + 1}
    assert not phone.find("+", under="Bravura")
    phone.tap("−", under="Bravura")
    assert hero(phone)["bravura"] == 5
