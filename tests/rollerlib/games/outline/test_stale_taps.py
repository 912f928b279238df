"""A stale, repeated or reordered tap is refused with a reason, and never hits something else."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone
from tests.support.outline import (
    add_clock,
    board,
    edit_clock,
    edit_item,
    hero,
    lose,
    now,
    playing,
    set_clock,
    sheet,
    take,
    waiting,
)

pytestmark = pytest.mark.usefixtures("random_ids")

CONSEQUENCE_BUTTONS = [
    ("Dano", ""),
    ("−1 VON", ""),
    ("Couraça", ""),
    ("Cofre", "Consequência 3"),
    ("Dispensar", "Consequência 3"),
]
EFFECT_BUTTONS = [("Cofre", "Efeito 1"), ("Dispensar", "Efeito 1")]


def refused(phone, control, reason):
    with pytest.raises(Refused, match=reason):
        phone.use(control)


def after_a_partial():
    phone = playing(sheet(), sheet("Caio"))
    phone.tap("Defensivo pesado", typed="Couraça")
    add_clock(phone, "Cofre", 8)
    phone.roll("outline: ação DES risco alto", 4)
    return phone


@pytest.mark.parametrize(("label", "under"), CONSEQUENCE_BUTTONS + EFFECT_BUTTONS)
def test_a_repeated_tap_never_spends_a_later_result_that_looks_the_same(label, under):
    phone = after_a_partial()
    stale = phone.find(label, under)
    phone.use(stale)
    phone.roll("outline: ação DES risco alto", 4)
    refused(phone, stale, "já foi")


@pytest.mark.parametrize(("label", "under"), CONSEQUENCE_BUTTONS)
def test_a_tap_that_saw_a_larger_consequence_is_refused(label, under):
    phone = after_a_partial()
    stale = phone.find(label, under)
    phone.tap("Couraça")
    refused(phone, stale, "agora é 2")


@pytest.mark.parametrize(
    ("meanwhile", "reason"),
    [("Arquivar", "não aceita marcas"), ("Apagar", "não está mais"), ("Cabo de guerra", "de tipo")],
)
def test_a_consequence_never_goes_on_a_clock_that_has_changed(meanwhile, reason):
    phone = after_a_partial()
    stale = phone.find("Cofre", "Consequência 3")
    edit_clock(phone, "Cofre")
    phone.tap(meanwhile)
    refused(phone, stale, reason)


def test_an_effect_is_not_wasted_on_a_clock_that_has_filled():
    phone = after_a_partial()
    stale = phone.find("Cofre", "Efeito 1")
    set_clock(phone, "Cofre", 8)
    refused(phone, stale, "não aceita marcas")


@pytest.mark.parametrize(("first", "reason"), [("Dano", "resolvida"), ("Couraça", "uma vez")])
def test_a_late_resistance_is_refused_before_any_charge(first, reason):
    phone = after_a_partial()
    phone.tap("Resistir", under="Consequência 3")
    phone.tap("+", under="Bravura")
    stale = phone.find("FOR 1")
    phone.tap(first)
    phone.tap("Consequência 1")
    before = phone.save
    phone.use(stale)
    assert reason in phone.form["refusal"]
    assert phone.save == before


def test_a_paused_resistance_is_not_charged_once_its_consequence_is_placed():
    phone = after_a_partial()
    phone.roll("outline: resistência FOR bravura 1", 6)
    phone.tap("Dano")
    refused(phone, phone.find("6"), "resolvida")
    assert (hero(phone)["bravura"], now(phone, "pa")) == (6, (1,))


def test_a_sheets_buttons_keep_their_character_when_another_becomes_active():
    phone = playing(sheet(), sheet("Caio"))
    suffer, act = phone.find("Consequência 2"), phone.find("DES 1")
    phone.tap("Caio", under="Quem rola")
    phone.use(suffer)
    phone.use(act, physical=True)
    phone.answer(6)
    assert waiting(phone) == [("Bia", 0, 2), ("Bia", 2, 0)]


@pytest.mark.parametrize("label", ["Consequência 2", "DES 1", "Resistir", "Avanço", "Ajudei"])
def test_a_deleted_characters_buttons_do_not_pass_to_another(label):
    phone = playing(sheet(), sheet("Caio"))
    stale = phone.find(label)
    phone.tap("Apagar personagem")
    refused(phone, stale, "não está mais")


@pytest.mark.parametrize("label", ["Anotar na ficha de Bia", "Descartar o avanço"])
def test_a_repeated_tap_never_takes_the_next_avanco(label):
    phone = playing(sheet())
    phone.tap("Avanço", 4, 1, 1, 1, 1, 1)
    stale = phone.find(label)
    phone.use(stale)
    phone.tap("Avanço")
    phone.tap("Rolar", 4, 1, 1, 1, 1, 1)
    refused(phone, stale, "já foi")


@pytest.mark.parametrize("label", ["+1 DES", "Ajudei", "−1 FOR"])
def test_what_spends_a_point_spends_it_once(label):
    phone = playing({**sheet(forca=2), "points": 2})
    phone.open("outline.dano")
    stale = phone.find(label)
    phone.use(stale)
    refused(phone, stale, "já")


def test_a_late_rest_does_not_heal_a_newer_wound():
    phone = playing(sheet(pa=(1, 4)))
    stale = phone.find("Descanso curto")
    phone.use(stale)
    take(phone, 2)
    refused(phone, stale, "mudou")


def test_nobody_dies_of_neglect_after_being_helped():
    phone = playing(sheet(forca=(-1, 1)))
    stale = phone.find("Ninguém socorreu")
    phone.tap("Socorrer")
    refused(phone, stale, "não está à espera")


def test_the_dead_take_no_more_damage():
    phone = playing(sheet(forca=0))
    phone.tap("Consequência 1")
    stale = phone.find("Dano")
    lose(phone, "FOR")
    refused(phone, stale, "morreu")


def test_two_changes_to_an_item_from_one_view_both_hold():
    phone = playing(sheet())
    phone.tap("Normal", typed="Manto")
    edit_item(phone, "Manto")
    for control in [phone.find("pesado"), phone.find("defensivo")]:
        phone.use(control)
    (item,) = hero(phone)["items"]
    assert (item["size"], item["use"], item["uses"]) == ("pesado", "defensivo", 2)


def editing_b():
    phone = Phone()
    for name in "ABCD":
        add_clock(phone, name, 4)
    edit_clock(phone, "B")
    return phone


def test_two_changes_to_a_clock_from_one_view_both_hold():
    phone = editing_b()
    for control in [phone.find("8", "Segmentos"), phone.find("Oponente")]:
        phone.use(control)
    assert board(phone)[1] == "B 0/8 Oponente"


def test_a_repeated_move_moves_a_clock_once():
    phone = editing_b()
    stale = phone.find("Depois →")
    phone.use(stale)
    refused(phone, stale, "já mudou")
    assert [each[0] for each in board(phone)] == ["A", "C", "B", "D"]


def test_ending_an_old_race_leaves_a_newer_one():
    phone = editing_b()
    phone.tap("A", under="Corre contra")
    stale = phone.find("A", "Corre contra")
    phone.tap("C", under="Corre contra")
    refused(phone, stale, "já foi desfeita")


def test_undoing_an_old_lock_leaves_a_newer_one():
    phone = editing_b()
    phone.tap("A", under="Ao encher, libera")
    stale = phone.find("A", "Ao encher, libera")
    edit_clock(phone, "C")
    phone.tap("A", under="Ao encher, libera")
    refused(phone, stale, "já não depende")


def test_the_board_and_the_archive_do_not_reach_each_others_clocks():
    phone = editing_b()
    tick = phone.find("+", "B")
    phone.tap("Arquivar")
    refused(phone, tick, "arquivados")
    delete = phone.find("Apagar", "Arquivados")
    phone.tap("Devolver à mesa")
    refused(phone, delete, "voltou à mesa")


def test_quick_taps_on_a_new_characters_points_all_count():
    phone = Phone()
    phone.tap("Distribuir 3 pontos")
    forca, destreza = phone.find("+", "FOR"), phone.find("+", "DES")
    for control in (forca, destreza, forca):
        phone.use(control)
    assert phone.seat["outline"]["creation"]["scores"] == [2, 1, 0]
    refused(phone, forca, "3 pontos ao todo")
    phone.roll("outline: atributos", 4, 1, 1, 1, 1, 1)
    refused(phone, destreza, "não estão mais")


@pytest.mark.parametrize("label", ["FOR ↔ DES", "Ficar com 4", "Distribuir 3 pontos"])
def test_a_step_of_creation_is_refused_once_the_scores_are_others(label):
    phone = Phone()
    phone.roll("outline: atributos", 4, 4, 1, 1, 1, 1)
    stale = phone.find(label)
    phone.roll("outline: atributos", 4, 1, 4, 4, 1, 1)
    refused(phone, stale, "mudaram")


def test_a_repeated_tap_neither_rolls_the_pa_again_nor_creates_the_next_character():
    phone = Phone()
    phone.roll("outline: atributos", 4, 1, 1, 1, 1, 1)
    roll = phone.find("Rolar a PA")
    phone.tap("Rolar a PA", 3)
    create = phone.find("Criar personagem")
    phone.use(roll)
    assert "já foi dado" in phone.form["refusal"]
    phone.use(create)
    phone.roll("outline: atributos", 4, 4, 1, 1, 1, 1)
    phone.tap("Ficar com 4")
    refused(phone, create, "já foi dado")


def test_a_paused_roll_for_the_pa_ends_when_the_forca_changes():
    phone = Phone()
    phone.roll("outline: atributos", 4, 4, 4, 1, 1, 1)
    swap = phone.find("FOR ↔ DES")
    phone.tap("Rolar a PA", 6)
    phone.use(swap)
    assert phone.views["paused"] is None
    assert phone.history[-1] == "Rolagem abandonada: outline: pa · [6]"
