"""The initiative, the turns and the end of a fight."""

import pytest

from rollerlib import Refused
from tests.support.campaign import controls, words
from tests.support.checkout import ROOT
from tests.support.sw import SwPhone, ana, foe, ogres, skirmish

rules = pytest.mark.rules


@rules("sw.iniciativa", "sw.iniciativa.grupo", "sw.iniciativa.renovar", "sw.turno")
@rules("sw.livramento.reacao")
def test_initiative_is_rolled_every_six_rounds():
    dead = [foe(name, mente=sides, group="Mortos") for name, sides in [("Z", 4), ("E", 8)]]
    phone = SwPhone.of(ana(), foe("Necromante", mente=10), *dead)

    def six_rounds():
        turns = []
        for _ in range(18):
            turns.append("".join(phone.acting()))
            phone.on_mesa("Próximo turno")
        return turns

    phone.on_mesa("Rolar a iniciativa", 5, 7, 4, 1)
    assert (phone.dice(), "No empate" in phone.told()) == ([6, 10, 4], True)
    assert six_rounds() == ["Necromante", "Ana", "ZE"] * 6
    assert {"Rodada 7", "A cada 6 rodadas, uma nova iniciativa"} <= {
        *words(phone.open("sw.mesa")).splitlines()
    }
    phone.tap("Rolar a iniciativa", 6, 2, 3, 2)
    assert [row["badge"] for row in phone.rows()] == ["8", "3", "2", "2"]
    assert six_rounds() == ["Ana", "Necromante", "ZE"] * 6
    assert "Rodada 13" in words(phone.open("sw.mesa"))
    assert phone.find("Rolar a iniciativa")


@rules("sw.surpresa")
def test_a_surprise_lasts_until_the_initiative():
    phone = SwPhone.of(ana(), foe("Guarda", "Surpreso"))
    phone.play("ataque", 2, 2, 2)
    assert phone.status("Guarda") == "Surpreso · Atordoado"
    phone.on_mesa("Rolar a iniciativa", 2, 5)
    assert (phone.status("Guarda"), phone.acting()) == ("Atordoado", ["Guarda"])
    assert phone.find("Sair do atordoamento")


@rules("sw.iniciativa.atrasar")
def test_whoever_delays_acts_later_and_starts_the_turn_only_once():
    phone = skirmish()
    phone.show("Ana")
    phone.tap("Andar")
    phone.on_mesa("Atrasar")
    assert phone.acting() == ["Bento"]
    phone.tap("Próximo turno")
    assert (phone.acting(), phone["Ana"]["actions"]) == (["Ana"], 1)


@rules("sw.acoes")
def test_actions_are_counted_and_never_refused():
    phone = skirmish()
    for left in ("2 ações", "1 ação", "0 ações", "−1 ação"):
        assert f"Vez de Ana\n{left} e 3 livres" in words(phone.open("sw.mesa"))
        phone.play("ataque", 2)


def test_the_fallen_lose_their_turns_and_a_latecomer_gets_one():
    phone = skirmish()
    phone.play("recebi 20", by="Bento")
    phone.open("sw.novos")
    phone.tap("+1 Necromante")
    phone.on_mesa("Iniciativa de quem chegou", 2)
    turns = []
    for _ in range(3):
        phone.on_mesa("Próximo turno")
        turns += phone.acting()
    assert turns == ["Z1", "Z2", "Z3", "Necromante", "Ana"]


def test_initiative_rolled_on_other_phones_is_written_down():
    phone = SwPhone.of(ana(), foe())
    for name, total in [("Ana", "−1"), ("Zumbi", "14")]:
        phone.show(name)
        with pytest.raises(Refused, match="como um número"):
            phone.tap("Anotar a iniciativa", typed="sete")
        phone.tap("Anotar a iniciativa", typed=total)
    phone.on_mesa("Começar a luta")
    assert [(row["title"], row["badge"]) for row in phone.rows()] == [
        ("Zumbi", "14"),
        ("Ana", "−1"),
    ]


def test_the_end_of_a_fight_keeps_wounds_and_a_new_session_fills_the_pe():
    phone = skirmish()
    phone.play("ataque com investida pe-ataque 1", 2)
    phone.play("recebi 12")
    phone.on_mesa("Encerrar e tirar os inimigos")
    assert [row["detail"] for row in phone.rows()][0::2] == ["Corpo 1/3 · PE 2"]
    phone.tap("Nova sessão")
    assert phone["Ana"]["pe"] == 3


def test_the_saved_fight_goes_on_from_the_middle_of_a_roll():
    phone = SwPhone.importing((ROOT / "tests/data/campaigns/format-1-sw.json").read_bytes())
    assert (phone.acting(), phone["Bento"]["pe"]) == (["Bento"], 2)
    phone.answer("Recuperar 1 PE", 5, 4, 3)
    phone.tap("Aplicar")
    assert phone.status("Necromante") == "Corpo 1/3 · Atordoado"
    assert phone["Bento"]["pe"] == 3


def test_a_gm_with_one_group_of_foes_can_run_their_turns():
    phone = ogres()
    phone.on_mesa("Rolar a iniciativa", 3)
    assert phone.last["title"] == "Ogro · Iniciativa d6"
    assert phone.acting() == ["Ogro 1", "Ogro 2"]
    phone.on_mesa("Próximo turno")
    assert "Rodada 2" in words(phone.open("sw.mesa"))


def test_a_lone_hero_starts_a_fight_from_the_mesa_but_not_from_the_sheet():
    phone = SwPhone.of(ana())
    phone.show("Ana")
    phone.tap("Rolar a iniciativa")
    phone.finish(4)
    assert phone.state["sw"]["fight"]["order"] == []
    phone.on_mesa("Rolar a iniciativa", 4)
    assert phone.state["sw"]["fight"]["round"] == 1


def test_the_sheet_offers_the_turn_that_ends_a_condition():
    def unfolded():
        on_ficha = controls(phone.open("sw.ficha"))
        return [each.label for each in on_ficha if each.around == ("Ana",)]

    phone = SwPhone.of(ana())
    assert "Começar o turno" not in unfolded()
    phone.play('ataque com "Tudo ou Nada" (fica vulnerável)', 2)
    assert phone.status("Ana") == "Vulnerável"
    assert "Começar o turno" in unfolded()
    phone.tap("Começar o turno")
    assert phone.status("Ana") == ""
    assert "Começar o turno" not in unfolded()


def test_a_players_seat_keeps_its_hero_as_the_turn_passes():
    phone = skirmish()
    phone.seat.update(role="player", characters=[phone["Ana"]["id"]])
    phone.on_mesa("Próximo turno")
    assert (phone.acting(), phone.seat["sw"]["active"]) == (["Bento"], phone["Ana"]["id"])


def test_ties_and_further_attacks_follow_the_order_of_entry_and_not_the_ids():
    phone = SwPhone.of(foe("C"), foe("B"), foe("A"), ana())
    phone.state["sw"]["creatures"].reverse()
    phone.on_mesa("Rolar a iniciativa", 3, 3, 3, 3)
    assert [row["title"] for row in phone.rows()] == ["Ana", "A", "B", "C"]
    phone.play("ataque com giratorio 2", 5, 2, at="B")
    phone.tap("Ana: 2º ataque de 2")
    assert phone.form["title"].startswith("Ana → C")
