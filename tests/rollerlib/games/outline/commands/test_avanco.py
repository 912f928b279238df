"""An avanço, written on a sheet."""

import pytest

from tests.support.outline import (
    hero,
    now,
    playing,
    sheet,
)

rules = pytest.mark.rules


@rules("outline.avanco")
def test_two_sixes_of_an_avanco_may_go_on_one_attribute():
    phone = playing(sheet())
    phone.tap("Avanço", 4, 2, 6, 6, 5, 1)
    phone.tap("Anotar na ficha de Bia")
    phone.tap("+1 DES")
    phone.tap("+1 DES")
    assert hero(phone)["pa"] == {"now": 5, "full": 5}
    assert hero(phone)["destreza"] == {"now": 3, "full": 3}
    assert not phone.find("+1 DES")
    assert not phone.find("Anotar na ficha de Bia")


def test_an_avanco_does_not_cure_paralysis_or_recompute_the_pa():
    phone = playing(sheet(destreza=(-1, 1)))
    phone.tap("Avanço", 1, 1, 6, 6, 1, 1)
    for label in ("Anotar na ficha de Bia", "+1 DES", "+1 FOR"):
        phone.tap(label)
    assert hero(phone)["destreza"] == {"now": -1, "full": 2}
    assert now(phone, "forca", "pa") == (2, 4)
