"""A result that waits for Aplicar, and the GM's last word on it."""

import pytest

from rollerlib import Refused
from tests.support.sw import duel, skirmish


def test_an_example_in_the_text_never_marks_a_sheet():
    phone = duel()
    phone.roll("sw: ataque d8 proteção 5 dano d8+d6 resistência 8", 6, 1, 1)
    assert (phone.status("Ana"), phone["Ana"]["pe"]) == ("", 3)


def test_the_gm_overrules_a_miss_a_hit_and_a_sheet():
    phone = skirmish()
    phone.play("ataque", 2)
    phone.tap("+", under="Ferimentos em Z1")
    phone.tap("Aplicar")
    assert phone.status("Z1") == "Corpo 1/2"
    phone.prepare("ataque")
    phone.tap("Rolar", 4, 7, 5)
    with pytest.raises(Refused, match="Aplique ou descarte"):
        phone.on_mesa("Próximo turno")
    phone.tap("Descartar o resultado")
    assert phone.status("Z1") == "Corpo 1/2"
    phone.show("Z1")
    phone.tap("Cobertura Total")
    assert phone.prepare("ataque sem cobertura")["preview"].startswith("DA d8 contra 3")


def test_one_who_falls_before_the_grapple_is_applied_holds_nobody():
    phone = duel()
    phone.prepare("agarrar", at="Bento")
    phone.tap("Rolar", 7, 7)
    grab = phone.find("Aplicar")
    for _ in range(3):
        phone.show("Ana")
        phone.tap("+", under="Ferimentos de Corpo")
    phone.use(grab)
    assert (phone.state["sw"]["grapples"], phone.history[-1]) == ([], "Ana caiu antes de agarrar")
