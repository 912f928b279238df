"""Each result and avanço has an owner, and waits until somebody places or discards it."""

import pytest

from rollerlib import Refused
from rollerlib.first_tap import reply_table
from rollerlib.games.outline.state import MAX_PENDING
from tests.support.campaign import Phone, controls, words
from tests.support.outline import add_clock, board, dock, hero, playing, sheet, waiting

pytestmark = pytest.mark.usefixtures("random_ids")


def iara_and_bento():
    return playing(sheet("Iara"), sheet("Bento"))


def switch(phone, name):
    phone.tap(name, under="Quem rola")


def iaras_partial():
    phone = iara_and_bento()
    phone.roll("outline: ação DES risco alto", 4)
    return phone


def pa(phone):
    return [each["pa"]["now"] for each in phone.state["outline"]["heroes"]]


def shown(phone, panel):
    return words(phone.views["panels"][f"outline.{panel}"])


@pytest.mark.parametrize(
    "bento_gets_two",
    [
        lambda phone: phone.roll("outline: ação FOR risco médio", 1),
        lambda phone: phone.tap("Consequência 2"),
    ],
    ids=["rolled", "suffered"],
)
def test_two_characters_consequences_both_wait_each_under_its_name(bento_gets_two):
    phone = iaras_partial()
    switch(phone, "Bento")
    bento_gets_two(phone)
    assert waiting(phone) == [("Iara", 1, 3), ("Bento", 0, 2)]
    assert "À espera: Bento" in shown(phone, "mesa")
    phone.tap("Dano", under="À espera: Iara")
    phone.tap("Dano", under="Consequência 2")
    assert (pa(phone), waiting(phone)) == ([1, 2], [("Iara", 1, 0)])


def test_a_roll_shows_its_own_result_and_a_sheet_its_characters():
    phone = iaras_partial()
    switch(phone, "Bento")
    phone.roll("outline: ação FOR risco baixo", 1)
    for view in (phone.last["next"], phone.views["panels"]["outline.ficha"]):
        waiting_here = [each.around[-1] for each in controls(view) if each.label == "Dispensar"]
        assert waiting_here == ["Consequência 1"]


def test_a_characters_second_consequence_waits_beside_the_first():
    phone = iaras_partial()
    phone.roll("outline: ação FOR risco baixo", 1)
    phone.tap("Resistir", under="Consequência 3")
    phone.tap("FOR 1", 4)
    assert waiting(phone) == [("Iara", 1, 2), ("Iara", 0, 1)]


def test_an_example_is_nobodys_and_costs_nothing():
    phone = iaras_partial()
    phone.roll("outline: ação 1 risco médio bravura 2", 1, 1)
    assert phone.last["title"] == "Ação 1d6 · risco médio · 2 de Bravura"
    assert waiting(phone) == [("Iara", 1, 3), ("", 0, 2)]
    phone.roll("outline: resistência 1", 4)
    assert (waiting(phone), hero(phone)["bravura"]) == ([("Iara", 1, 3), ("", 0, 1)], 6)


def test_an_example_may_fall_on_the_active_character_by_name():
    phone = iara_and_bento()
    phone.roll("outline: ação 1 risco médio", 1)
    switch(phone, "Bento")
    phone.tap("Dano em Bento")
    assert (pa(phone), waiting(phone)) == ([4, 2], [])


@pytest.mark.parametrize(
    "taps", [[("Resistir com Iara",), ("FOR 1", 4)], [("Escudo de Iara",)]], ids=str
)
def test_an_example_belongs_to_whoever_lowers_it(taps):
    phone = iara_and_bento()
    phone.tap("Defensivo", typed="Escudo")
    phone.roll("outline: ação 1 risco alto", 1)
    for tap in taps:
        phone.tap(*tap)
    assert waiting(phone) == [("Iara", 0, 2)]


def test_an_example_gives_way_to_the_next_with_a_line_if_it_had_somewhere_to_go():
    reader, gm = Phone(), iara_and_bento()
    for phone in (reader, gm):
        phone.roll("outline: ação 1 risco alto", 4)
        phone.roll("outline: ação 1 risco alto", 6)
        assert waiting(phone) == [("", 2, 0)]
    assert len(reader.history) == 2
    assert gm.history[2:] == [
        "Sem personagem · Efeito 1 · Consequência 3 · ficou por conta da história"
    ]


def test_a_paused_resistance_ends_with_the_example_that_it_was_about():
    phone = Phone()
    phone.roll("outline: ação 1 risco alto", 1)
    phone.tap("Resistir", under="Consequência 3")
    phone.tap("2", 6)
    phone.tap("Dispensar")
    assert phone.views["paused"] is None
    assert phone.history[-1] == "Rolagem abandonada: outline: resistência 2 · [6]"


def test_an_avanco_waits_for_whoever_rolled_it():
    phone = iara_and_bento()
    switch(phone, "Bento")
    phone.tap("Avanço", 4, 4, 1, 1, 1, 1)
    switch(phone, "Iara")
    assert "Avanço rolado" not in shown(phone, "ficha")
    phone.tap("Avanço", 4, 1, 1, 1, 1, 1)
    assert "Bento" not in words(phone.last["next"])
    phone.tap("Anotar na ficha de Bento", under="À espera: Bento")
    phone.tap("Descartar o avanço", under="À espera: Iara")
    assert (pa(phone), phone.state["outline"]["gains"]) == ([4, 6], [])
    assert phone.history[-1] == "Iara · Avanço · +1 PA · descartado"


def test_all_that_waits_for_a_character_goes_with_them():
    phone = iaras_partial()
    phone.tap("Avanço", 4, 1, 1, 1, 1, 1)
    phone.write("Segredo", "É a espiã")
    phone.roll("outline: ação FOR risco baixo bravura 2", 6)
    phone.history.clear()
    phone.tap("Apagar personagem")
    assert (waiting(phone), phone.state["outline"]["gains"], phone.state["paused"]) == ([], [], [])
    assert (phone.seat["secret_notes"], dock(phone)) == ([], "Bento · PA 4/4 · Bravura 6")
    assert phone.history == [
        "Ficha apagada: Iara",
        "Iara · Efeito 1 · Consequência 3 · saiu com a ficha",
        "Iara · Avanço · +1 PA · saiu com a ficha",
        "Rolagem abandonada: Iara · Ação de FOR 1 · risco baixo · 2 de Bravura · [6]",
        "Iara · o segredo do mestre saiu com a ficha",
    ]


def test_a_face_finishes_the_roll_that_asked_for_it_though_another_has_rolled():
    phone = iara_and_bento()
    phone.roll("outline: ação DES risco alto bravura 2", 1)
    her_face = phone.find("4")
    switch(phone, "Bento")
    phone.roll("outline: ação FOR risco baixo bravura 2", 1)
    phone.use(her_face)
    assert waiting(phone) == [("Iara", 1, 3)]
    assert [hero(phone, at)["bravura"] for at in (0, 1)] == [4, 6]
    phone.tap("Continuar")
    phone.answer(1)
    assert waiting(phone) == [("Iara", 1, 3), ("Bento", 0, 1)]


@pytest.mark.parametrize(
    ("label", "under", "line"),
    [
        ("Dispensar", "Efeito 1", "Iara · Efeito 1 dispensado"),
        ("Dispensar", "Consequência 3", "Iara · Consequência 3 dispensada"),
        ("Cofre", "Efeito 1", "Iara · Efeito 1 · Cofre 1/4"),
        ("Cofre", "Consequência 3", "Iara · Consequência 3 · Cofre 3/4"),
        ("Dano", "", "Iara · dano 3 · PA 4 → 1"),
        ("−1 VON", "", "Iara · perda de atributo · VON 1 → 0"),
    ],
)
def test_the_line_that_ends_a_result_names_its_owner(label, under, line):
    phone = iaras_partial()
    add_clock(phone, "Cofre", 4)
    phone.tap(label, under=under)
    assert phone.history[-1] == line


def test_with_no_clocks_a_bare_effect_is_left_to_the_story_when_its_character_next_acts():
    phone = iara_and_bento()
    phone.roll("outline: ação DES risco alto", 6)
    switch(phone, "Bento")
    phone.roll("outline: ação DES risco alto", 6)
    phone.roll("outline: ação DES risco alto", 1)
    assert waiting(phone) == [("Iara", 2, 0), ("Bento", 0, 3)]
    assert phone.history[-1] == "Bento · Efeito 2 · ficou por conta da história"


@pytest.mark.parametrize("why", ["a clock", "a player's seat"])
def test_a_bare_effect_waits_wherever_a_clock_might_take_it(why):
    phone = iara_and_bento()
    if why == "a clock":
        add_clock(phone, "Cofre", 4)
    else:
        phone.seat.update(role="player", characters=[1])
    for _ in range(2):
        phone.roll("outline: ação DES risco alto", 6)
    assert waiting(phone) == [("Iara", 2, 0)] * 2


def test_at_the_limit_the_oldest_result_goes_with_a_line():
    phone = iaras_partial()
    suffer = phone.find("Consequência 1")
    for _ in range(MAX_PENDING):
        phone.use(suffer)
    assert waiting(phone) == [("Iara", 0, 1)] * MAX_PENDING
    assert phone.history[-1] == "Iara · Efeito 1 · Consequência 3 · saiu da espera, que está cheia"


def test_the_gm_changes_character_from_the_roll_sheet():
    phone = playing(sheet("Iara"), sheet("Bento", destreza=2))
    phone.tap("Teste de Ação")
    phone.tap("alto")
    phone.tap("Bento", under="Quem ajuda, por 1 de Bravura")
    phone.tap("Como Bento")
    phone.tap("DES 2", 1, 1)
    assert phone.last["title"] == "Bento · Ação de DES 2 · risco alto"
    assert (waiting(phone), dock(phone)) == ([("Bento", 0, 3)], "Bento · PA 4/4 · Bravura 6")


def test_a_save_in_which_a_result_has_lost_its_owner_is_damaged():
    phone = iaras_partial()
    del phone.state["outline"]["heroes"][0]
    with pytest.raises(Refused, match="danificada"):
        Phone(phone.save)


def test_the_nearest_clocks_are_those_touched_last_whatever_their_ids():
    phone = Phone()
    for name in "ABCDE":
        add_clock(phone, name, 8)
    phone.tap("+", under="A")
    phone.roll("outline: ação 1 risco alto", 6)
    assert [each["label"] for each in phone.last["next"][0]["likely"]] == ["A", "D", "E"]


def test_a_race_goes_to_the_roll_that_came_first_though_it_is_placed_last():
    phone = iaras_partial()
    add_clock(phone, "Fuga", 4, 3)
    add_clock(phone, "Cerco", 4, 3)
    ids = [each["id"] for each in phone.state["outline"]["clocks"]]
    phone.send({"do": "outline.race_clocks", "clock": ids[0], "rival": ids[1]})
    switch(phone, "Bento")
    phone.roll("outline: ação DES risco alto", 1)
    phone.tap("Cerco", under="Consequência 3")
    phone.tap("Fuga", under="Efeito 1 de Iara")
    assert board(phone) == ["Fuga 4/4 Venceu a corrida", "Cerco 4/4 Perdeu a corrida"]


@pytest.mark.parametrize("before", ["", "ação DES risco alto"])
@pytest.mark.parametrize("text", ["outline: ação 1 risco médio", "outline: resistência 1"])
def test_a_reply_table_says_all_that_the_engine_would_whatever_waits_for_a_character(before, text):
    phone = iara_and_bento()
    if before:
        phone.roll(f"outline: {before}", 1)
    table = reply_table(text)
    assert table["kind"] in phone.views["first_tap_kinds"]
    for face, row in table["rows"].items():
        last = phone.ask("start", text=text, faces=[[6, int(face)]])["views"]["last"]
        assert last | row == last | {"spoils": row["spoils"]}
