"""A table's own manoeuvre, written with its numbers inside the roll."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollerlib import odds
from rollerlib.api import handle
from rollerlib.language import parse
from tests.rollerlib.rolling import ANA, place, refusal, rolled, rules, sides, told
from tests.support import icepool_oracle
from tests.support.campaign import Phone, words
from tests.support.sw import BOW, Table, ana, bento, duel

LOW_BLOW = '"Golpe Baixo" (ce 2, da -1, dd +1)'
OWN = "Manobras da casa"


def card(text):
    reply = handle({"op": "manobra", "text": text})
    return reply["refusal"]["message"] if "refusal" in reply else reply["card"]


@pytest.mark.rules("sw.improviso")
def test_it_pays_its_ce_shifts_the_dice_and_tells_its_effect() -> None:
    # Vontade 3 beats CE 2; 6 + 1 on the d6 beats 5; 9 + 4 is 5 over 8, so one wound.
    text = f'{ANA} com "Golpe Baixo" (ce 2, da -1, dd +1, "O alvo manca.") vontade d8'
    result = rolled(text, 3, 6, 1, 9, 4)
    assert (sides(result), result.outcome, result.values["dano"]) == ([8, 6, 10, 6], "ferido", 13)
    assert rules(result)[0] == "sw.improviso"
    assert "Golpe Baixo: CE 2 · DA −1 nível · DD +1 nível. O alvo manca." in told(result)
    assert rolled(text, 2).outcome == "acao_perdida"


@pytest.mark.parametrize(
    ("book", "own"),
    [
        ("poderoso", LOW_BLOW),
        ("investida", '"X" (da +1, ação total, fica vulnerável, corpo a corpo)'),
        ("duas-maos", '"X" (dd +1, ad +1)'),
        ("empurrar tamanho 2", '"X" (ce 2, da -2, tamanho conta) tamanho 2'),
        ("investida, poderoso, mirar", f'investida, {LOW_BLOW} e "X" (da 1)'),
    ],
)
def test_the_numbers_of_one_in_the_book_give_its_odds(book: str, own: str) -> None:
    theirs, ours = (
        handle({"op": "odds", "text": f"{ANA} vontade d8 com {x}"}) for x in (book, own)
    )
    assert ours["odds"] == theirs["odds"]


@pytest.mark.parametrize(
    ("own", "passes", "da", "damage", "more"),
    [
        # A Vontade of d8 beats CE 2 on 3 to 8.
        (LOW_BLOW, 6 / 8, 6, (10, 6), {}),
        # CE 9 needs an 8 and then 2 or more. A level past d12 is +1.
        ('"X" (ce 9, da +4, dd +3, ad +2)', 7 / 64, 12, (12, 6), {"bonus": 2, "flat": 1, "ad": 10}),
        # A level under d4 is −1.
        ('"X" (da -3, dd -4, ad -1)', 1, 4, (4, 6), {"bonus": -1, "flat": -2, "ad": 4}),
        # One PE leaves 2 of the CEs' 5, and size gives back the level that Poderoso takes.
        ('poderoso, "X" (ce 3, tamanho conta) tamanho 1 pe 1', 6 / 8, 8, (10, 6), {}),
    ],
)
def test_its_odds_are_icepools(own, passes, da, damage, more) -> None:
    blow = icepool_oracle.attack(da, 5, damage, 8, **more)
    expected = {outcome: passes * chance for outcome, chance in blow.items()}
    ours = {"acao_perdida": 0, **odds(f"{ANA} vontade d8 com {own}").outcomes}
    assert ours == pytest.approx({"acao_perdida": 1 - passes, **expected}, abs=1e-9)


@pytest.mark.parametrize("added", ['"X" (dd +1)', '"X" (2 ataques)', "poderoso", "selvagem"])
def test_one_that_needs_a_blow_does_not_join_a_manoeuvre_with_no_damage(added: str) -> None:
    trip = "sw: distrair d8 proteção 5 pe 3 com"
    assert "não se soma a Distrair" in refusal(f"{trip} {added}").message
    assert sides(rolled(f'{trip} mirar, "Y" (da +1)', 7)) == [8]


@pytest.mark.parametrize("more", ['com "X" (ação total)', "com investida", "ataques 2"])
def test_an_opportunity_attack_is_never_a_whole_turn(more: str) -> None:
    assert "é uma ação livre" in refusal(f"{ANA} oportunidade {more}").message


def test_it_stacks_with_the_books() -> None:
    # CE 2 + 2, DA d8 → d4 and DD d8 → d12.
    text = f"{ANA} com poderoso, {LOW_BLOW} vontade d8"
    assert rolled(text, 4).outcome == "acao_perdida"
    assert sides(rolled(text, 5, 4, 2, 3, 3)) == [8, 4, 12, 6]


@pytest.mark.parametrize(
    "written",
    [
        "“Golpe Baixo”(DD+1 DA−1 CE2)",
        '"  Golpe   Baixo " (CE: 2; da –1 nível e dd 1 nível)',
        '"Golpe Baixo" (CE 2 · DA −1 nível · DD +1 nível · 1 ataque)',
    ],
)
def test_it_is_read_as_meant(written: str) -> None:
    assert parse(f"sw: ataque com {written}").reading() == f"sw: ataque com {LOW_BLOW}"


@pytest.mark.parametrize(
    ("written", "at", "message"),
    [
        ('"Golpe Baixo"', '"Golpe Baixo"', "Faltam os números de “Golpe Baixo”"),
        ("rasteira", "rasteira", "Uma manobra da casa leva aspas"),
        ('"X" (ce 2', "", "Falta fechar os parênteses"),
        ('"X" (ce 2, ce 3)', "ce 3", "“ce 3” repete um valor"),
        ('"X" (provaca)', "provaca", "Você quis dizer “provoca”?"),
        ('"X" (acao totl)', "acao", "Você quis dizer “ação total”?"),
        ('"X" (ce 21)', "21", "de 0 a 20"),
        ('"X" (da -6)', "-6", "de −5 a 5"),
        ('"X" (4 ataques)', "4", "de 1 a 3"),
        ('" " (ce 1)', '" "', "não pode ficar vazio"),
        (f'"{"x" * 41}" ()', f'"{"x" * 41}"', "até 40 caracteres"),
        (f'"X" ("{"x" * 141}")', "", "até 140 caracteres"),
        ('"Ação" (), "acao" (da 1)', '"acao" (da 1)', "aparece duas vezes"),
        ('investida, "X" (ação total)', "", "cada uma gasta o turno inteiro"),
        ('investida, "X" (à distância)', "", "uma é corpo a corpo e a outra é à distância"),
        ('"X" (corpo a corpo) distância', "", "X só vale corpo a corpo"),
    ],
)
def test_a_mistake_is_pointed_at(written: str, at: str, message: str) -> None:
    refused = refusal(f"{ANA} vontade d8 com {written}")
    assert message in refused.message
    assert place(refused).strip() == at


def test_a_page_defines_one_and_its_line_reads_back() -> None:
    made = card(
        "Fúria do Urso: 2 ataques, só corpo a corpo, provoca, tamanho conta, AD +2, ação total, "
        'fica vulnerável, ce 3 // Grite "urra" // ou não.'
    )
    assert made["line"] == (
        "CE 3 · 2 ataques · AD +2 níveis · ação total · tamanho conta · provoca ataque de "
        "oportunidade · você fica Vulnerável · só corpo a corpo"
    )
    assert made["effect"] == "Grite 'urra' // ou não."
    assert card(f"Fúria do Urso ({made['line']}) // {made['effect']}") == made
    assert "vírgula depois dele" in card("Golpe Baixo CE 2")


@given(st.text(max_size=30), st.text(max_size=30))
def test_whatever_a_page_defines_can_be_used(name: str, effect: str) -> None:
    made = card(f"{name}, ce 1 // {effect}")
    if isinstance(made, dict):
        assert handle({"op": "chip", "text": made["use"]})["label"] == made["name"]


def test_between_sheets_it_charges_wounds_and_leaves_its_conditions() -> None:
    table = duel(tamanho=-1)
    fury = '"Fúria" (ce 2, dd +1, tamanho conta, 2 ataques, ação total, fica vulnerável, provoca)'
    table.prepare(f"ataque com {fury}", at="Bento")
    assert table.find("Bento ataca antes")
    # Size takes the DA to d10; 7 beats 5; 9 + 4 is 5 over 8.
    table.finish(3, 7, 9, 4)
    assert table.dice() == [8, 10, 10, 6]
    assert (table.status("Ana"), table.status("Bento")) == ("Vulnerável", "Corpo 1/3 · Atordoado")
    assert table["Ana"]["actions"] == 2
    table.tap("Ana: 2º golpe de 2")
    assert not table.find("Bento ataca antes")
    table.finish(2)
    assert table.dice() == [10]


def test_a_failed_ce_wears_the_vontade_down() -> None:
    table = duel()
    table.play(f"ataque com {LOW_BLOW}", 2)
    assert table.vontade() == "d6"


def test_one_for_shooting_takes_the_bow_and_refuses_a_sword() -> None:
    shot = 'ataque com "Tiro Certeiro" (da +1, à distância)'
    assert "só vale à distância" in duel().prepare(shot)["refusal"]
    archer = Table.of(ana(weapons=[{"name": "Espada"}, {**BOW, "sides": 10}]), bento())
    archer.play(shot, 7, 2, 2)
    assert archer.dice() == [10, 8, 10]


def test_the_form_switches_it_off_and_on_again_with_no_sheet() -> None:
    phone = Phone()
    phone.roll(f"sw: ataque com {LOW_BLOW}")
    seen = []
    for label in ("Golpe Baixo", "Poderoso", "Golpe Baixo"):
        phone.tap(label)
        seen.append((phone.form["draft"]["text"], phone.find("Golpe Baixo").action["selected"]))
    assert seen == [
        ("sw: ataque", False),
        ("sw: ataque com poderoso", False),
        (f"sw: ataque com poderoso, {LOW_BLOW}", True),
    ]


def test_a_campaign_offers_the_latest_version_until_it_forgets_it() -> None:
    table = duel()
    table.play('ataque com "Golpe Baixo" (da -2)', 2)
    table.play('ataque com "golpe baixo" (da +1)', 2)
    table = Table.importing(table.export())
    table.prepare("ataque")
    table.tap("golpe baixo", under=OWN)
    assert not table.find("Golpe Baixo")
    assert "DA d10" in table.form["preview"]
    rows = table.ask("choices", **table.form["draft"])["choices"]["comparison"]["rows"]
    assert [row["label"] for row in rows if row["selected"]] == ["golpe baixo"]
    table.show("Ana")
    table.tap("Esquecer todas")
    assert OWN not in words(table.prepare("ataque"))


def test_a_save_with_a_garbled_one_does_not_open() -> None:
    save = duel().save
    save["campaign"]["sw"]["manoeuvres"] = ["poderoso"]
    assert handle({"op": "view", "save": save})["refusal"]["unreadable"]
