"""The results and the follow-ups that wait, each under its name, and the GM's last word."""

import pytest

from rollerlib import Refused
from rollerlib.games.sw.state import MAX_RESULTS
from tests.support.campaign import words
from tests.support.sw import SwPhone, ana, duel, foe, skirmish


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
    with pytest.raises(Refused, match="Aplique ou descarte o resultado de Ana"):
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


def test_each_result_waits_for_its_own_aplicar():
    phone = skirmish()
    hers = phone.stun("Z1")
    phone.prepare("ataque", "Bento", "Z2")
    phone.tap("Rolar", 4, 7, 3)
    mesa = words(phone.open("sw.mesa"))
    assert "Resultado de Ana\nAplicar\nZ1: Atordoado" in mesa
    assert "Resultado de Bento\nAplicar\nZ2: Atordoado e 1 ferimento" in mesa
    phone.use(hers)
    assert (phone.status("Z1"), phone.status("Z2")) == ("Atordoado", "")
    phone.tap("Aplicar", under="Resultado de Bento")
    assert phone.status("Z2") == "Corpo 1/2 · Atordoado"


def test_a_sheet_shows_only_the_results_that_concern_it():
    phone = skirmish()
    phone.stun("Z1")
    shown = [name for name in ("Ana", "Bento", "Z1", "Z2") if "Aplicar" in phone.show(name)]
    assert shown == ["Ana", "Z1"]


def test_a_form_warns_of_a_result_that_waits_on_its_target():
    phone = skirmish()
    phone.stun("Z1")
    warning = "Falta aplicar (Z1: Atordoado)"
    assert warning in words(phone.prepare("ataque", "Bento", "Z1"))
    assert warning in words(phone.prepare("recebi 7", "Z1"))
    assert warning not in words(phone.prepare("ataque", "Bento", "Z2"))


def test_a_result_that_changes_nothing_still_has_its_line():
    phone = skirmish()
    first, second = phone.stun("Z1"), phone.stun("Z1", by="Bento")
    phone.use(first)
    phone.use(second)
    assert phone.history[-1] == "Resultado de Bento aplicado, sem mudar a ficha (Z1: Atordoado)"


@pytest.mark.parametrize("ends_it", ["her next roll", "the next turn"])
def test_a_miss_is_kept_until_its_owners_next_roll_or_the_turns_end(ends_it):
    phone = skirmish()
    phone.play("ataque", 2)
    phone.play("teste Fibra cd 4", 5, by="Bento")
    assert len(phone.state["sw"]["results"]) == 1
    if ends_it == "her next roll":
        phone.play("teste Fibra cd 4", 5)
    else:
        phone.on_mesa("Próximo turno")
    assert phone.state["sw"]["results"] == []


def test_a_result_outlasts_the_start_of_the_fight():
    phone = SwPhone.of(ana(), foe())
    hers = phone.stun("Zumbi")
    phone.on_mesa("Rolar a iniciativa", 5, 2)
    phone.use(hers)
    assert phone.status("Zumbi") == "Atordoado"


@pytest.mark.parametrize("ending", ["Só encerrar", "Encerrar e tirar os inimigos"])
@pytest.mark.parametrize(("answer", "wounds"), [("Aplicar", 1), ("Descartar o resultado", 0)])
def test_ending_a_fight_asks_first_about_a_result(ending, answer, wounds):
    phone = skirmish()
    phone.prepare("recebi 14")
    phone.tap("Rolar")
    phone.on_mesa(ending)
    assert "aplicar ou descartar" in words(phone.sheet)
    assert phone.state["sw"]["fight"]["round"] == 1
    phone.tap(answer)
    phone.tap(ending)
    assert (phone["Ana"]["wounds"].get("Corpo", 0), phone.state["sw"]["fight"]["round"]) == (
        wounds,
        0,
    )


@pytest.mark.parametrize("deleted", ["Ana", "Z1"])
def test_a_result_goes_with_its_owner_or_its_target_and_leaves_a_line(deleted):
    phone = skirmish()
    phone.stun("Z1")
    phone.stun("Z2", by="Bento")
    phone.delete(deleted)
    assert phone.history[-1] == "Resultado de Ana descartado com a ficha apagada (Z1: Atordoado)"
    assert [each["owner"] for each in phone.state["sw"]["results"]] == [phone["Bento"]["id"]]


def test_at_the_limit_the_oldest_result_goes_with_a_line():
    phone = skirmish()
    phone.stun("Z1")
    (result,) = phone.state["sw"]["results"]
    phone.state["sw"]["results"] = [{**result, "id": 1000 + n} for n in range(MAX_RESULTS)]
    phone.stun("Z2", by="Bento")
    assert "Resultado de Ana descartado por excesso" in phone.history[-1]
    assert len(phone.state["sw"]["results"]) == MAX_RESULTS


def test_a_follow_up_outlasts_other_rolls_and_ends_with_the_one_that_answers_it():
    phone = skirmish()
    phone.play("ataque", 1, at="Z1")
    phone.play("ataque", 2, by="Bento", at="Z2")
    phone.play("ataque oportunidade", 2, by="Z1", at="Bento")
    phone.open("sw.mesa")
    assert phone.find("Oportunidade: Z1 ataca Ana", under="Em seguida · Z1")
    phone.play("ataque oportunidade", 2, by="Z1", at="Ana")
    assert phone.state["sw"]["follow_ups"] == []


@pytest.mark.parametrize(
    ("button", "why"),
    [
        ("Dispensar", ""),
        ("Próximo turno", " na troca de turno"),
        ("Só encerrar", " no fim da luta"),
    ],
)
def test_a_follow_up_that_nobody_took_leaves_a_line(button, why):
    phone = skirmish()
    phone.play("ataque", 1, at="Z1")
    phone.on_mesa(button)
    assert f"Z1 · Dispensado{why} (Oportunidade: Z1 ataca Ana)" in phone.history
    assert phone.state["sw"]["follow_ups"] == []


def test_each_announced_hit_keeps_its_own_damage():
    phone = SwPhone.of(ana())
    phone.play("acerto 6")
    phone.play("acerto 7")
    phone.play("aparar contra 7", 8, 2)
    assert [each["text"] for each in phone.state["sw"]["follow_ups"]] == ["sw: recebi"]
    phone.play("recebi 3")
    assert phone.state["sw"]["follow_ups"] == []
