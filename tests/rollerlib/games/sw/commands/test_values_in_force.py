"""A sheet holds what the rules leave on it, and shows the values that rolls really use."""

import pytest

from tests.support.campaign import words
from tests.support.sw import SwPhone, ana, bento, duel, foe, skirmish

rules = pytest.mark.rules


@rules("sw.fracasso.competencia", "sw.fracasso.olhos-de-cobra")
@pytest.mark.parametrize(("text", "faces"), [("luta sair", [1]), ("dano", [1, 1])])
def test_a_foe_with_no_pe_loses_nothing_to_a_fumble(text, faces):
    """A zombie's Alma is a d4, so one level of Vontade would take it out."""
    phone = SwPhone.of(ana(), foe(alma=4))
    if text == "luta sair":
        phone.play("agarrar", 4, 7)
    phone.play(text, *faces, by="Zumbi")
    assert (phone["Zumbi"]["wounds"], phone["Zumbi"]["worn"]) == ({}, 0)
    assert "Não conta: Zumbi não usa PE" in phone.told()


def test_a_foe_with_no_pe_still_wears_its_vontade_on_a_failed_spirit_roll():
    phone = SwPhone.of(foe(alma=8))
    phone.play("espírito ce 4", 3, by="Zumbi")
    assert phone.vontade("Zumbi") == "d6"


def test_a_new_foes_defences_follow_its_sheet():
    phone = SwPhone.of(ana())
    phone.open("sw.novos")
    phone.tap("Criar inimigo", typed="Orc")
    for counter in ("Corpo, o DD", "Corpo, o DD", "Armadura"):
        phone.tap("+", under=counter)
    assert phone.row("Orc")["detail"].endswith("Resistência 11")


def test_the_ficha_shows_the_protecao_in_force():
    """Combate 3 and a shield of +2 give 7, and an Investida leaves Ana Vulnerável."""
    phone = SwPhone.of(ana(Combate=3, escudo=2), foe())
    phone.play("ataque com investida", 2)
    assert "Proteção 7 → 5 " in phone.show("Ana")


def test_an_exposto_creature_shows_its_lower_resistencias():
    assert "Resistências 8 → 4/6 → 2/6 → 2" in duel("Exposto").show("Bento")


@rules("sw.cura")
def test_days_of_rest_end_what_a_fight_left():
    phone = SwPhone.of(ana("Atordoado", "Vulnerável", wounds={"Corpo": 2}, worn=2))
    phone.play("cura", 3)
    assert (phone.status("Ana"), phone.vontade()) == ("Corpo 2/3", "d8")


@rules("sw.manobra.truques-sujos")
def test_lento_halves_the_pace():
    phone = duel()
    phone.play("truques-sujos estouro 3", 5, 6, at="Bento")
    phone.tap("Lento")
    assert "Anda 3 passos" in phone.show("Bento")


@pytest.mark.parametrize(("hurts", "tipo"), [("Corpo", "físico"), ("Alma", "espiritual")])
def test_a_result_names_the_type_of_its_damage(hurts, tipo):
    phone = SwPhone.of(ana(weapons=[{"name": "Arma", "hurts": hurts}]), bento())
    phone.play("ataque", 6, 7, 5, at="Bento")
    assert phone.last["detail"].startswith(f"Dano 12 {tipo}")


def note(phone: SwPhone, name: str, total: int) -> None:
    phone.show(name)
    phone.tap("Anotar a iniciativa", typed=str(total))


def turns_of(phone: SwPhone, count: int) -> list[tuple[int, str]]:
    taken = []
    for _ in range(count):
        taken.append((phone.state["sw"]["fight"]["round"], phone.acting()[0]))
        phone.on_mesa("Próximo turno")
    return taken


@rules("sw.iniciativa")
def test_a_total_noted_before_anybody_acts_takes_the_first_turn():
    phone = skirmish()
    note(phone, "Bento", 25)
    assert turns_of(phone, 4) == [(1, "Bento"), (1, "Ana"), (1, "Z1"), (2, "Bento")]


def test_a_total_corrected_in_mid_round_neither_skips_nor_repeats_a_turn():
    phone = skirmish()
    phone.on_mesa("Próximo turno")
    note(phone, "Z1", 25)
    note(phone, "Ana", 1)
    assert turns_of(phone, 5) == [(1, "Bento"), (1, "Z1"), (2, "Z1"), (2, "Bento"), (2, "Ana")]


def test_a_failure_with_a_written_vontade_says_that_the_sheets_own_is_the_one_that_falls():
    """A d4 cannot fall, so the Alma takes the wound that the written d8 would not have."""
    phone = SwPhone.of(foe(alma=4))
    phone.play("espírito d8 ce 5", 2, by="Zumbi")
    assert phone["Zumbi"]["wounds"] == {"Alma": 1}
    assert "não é a escrita, e sim a de Zumbi, que era d4" in words(phone.last["effects"])
