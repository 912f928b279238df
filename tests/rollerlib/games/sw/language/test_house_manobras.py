"""A house manobra, written with its numbers inside the roll."""

import pytest

from rollerlib import odds
from rollerlib.api import handle
from rollerlib.games import GAMES
from tests.rollerlib.rolling import ANA, place, refusal, rolled, rules, sides, told
from tests.support import icepool_oracle

GOLPE_BAIXO = '"Golpe Baixo" (ce 2, da -1, dd +1)'


@pytest.mark.rules("sw.improviso")
def test_a_house_manobra_pays_its_ce_shifts_the_dice_and_tells_its_effect() -> None:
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
        ("poderoso", GOLPE_BAIXO),
        ("investida", '"X" (da +1, ação total, fica vulnerável, corpo a corpo)'),
        ("duas-maos", '"X" (dd +1, ad +1)'),
        ("empurrar tamanho 2", '"X" (ce 2, da -2, tamanho conta) tamanho 2'),
        ("investida, poderoso, mirar", f'investida, {GOLPE_BAIXO} e "X" (da 1)'),
    ],
)
def test_the_numbers_of_a_manobra_in_the_book_give_its_odds(book: str, own: str) -> None:
    theirs, ours = (
        handle({"op": "odds", "text": f"{ANA} vontade d8 com {x}"}) for x in (book, own)
    )
    assert ours["odds"] == theirs["odds"]


@pytest.mark.parametrize(
    ("own", "passes", "da", "damage", "more"),
    [
        # A Vontade of d8 beats CE 2 on 3 to 8.
        (GOLPE_BAIXO, 6 / 8, 6, (10, 6), {}),
        # CE 9 needs an 8 and then 2 or more. A level past d12 is +1.
        ('"X" (ce 9, da +4, dd +3, ad +2)', 7 / 64, 12, (12, 6), {"bonus": 2, "flat": 1, "ad": 10}),
        # A level under d4 is −1.
        ('"X" (da -3, dd -4, ad -1)', 1, 4, (4, 6), {"bonus": -1, "flat": -2, "ad": 4}),
        # One PE leaves 2 of the CEs' 5, and size gives back the level that Poderoso takes.
        ('poderoso, "X" (ce 3, tamanho conta) tamanho 1 pe 1', 6 / 8, 8, (10, 6), {}),
    ],
)
def test_a_house_manobras_odds_are_icepools(own, passes, da, damage, more) -> None:
    attack = icepool_oracle.attack(da, 5, damage, 8, **more)
    expected = {outcome: passes * chance for outcome, chance in attack.items()}
    ours = {"acao_perdida": 0, **odds(f"{ANA} vontade d8 com {own}").outcomes}
    assert ours == pytest.approx({"acao_perdida": 1 - passes, **expected}, abs=1e-9)


@pytest.mark.parametrize("added", ['"X" (dd +1)', '"X" (2 ataques)', "poderoso", "selvagem"])
def test_a_house_manobra_that_needs_an_attack_does_not_join_a_manobra_with_no_damage(
    added: str,
) -> None:
    trip = "sw: distrair d8 proteção 5 pe 3 com"
    assert "não se soma a Distrair" in refusal(f"{trip} {added}").message
    assert sides(rolled(f'{trip} mirar, "Y" (da +1)', 7)) == [8]


@pytest.mark.parametrize("more", ['com "X" (ação total)', "com investida", "ataques 2"])
def test_an_opportunity_attack_is_never_a_whole_turn(more: str) -> None:
    assert "é uma ação livre" in refusal(f"{ANA} oportunidade {more}").message


def test_a_house_manobra_stacks_with_the_books() -> None:
    # CE 2 + 2, DA d8 → d4 and DD d8 → d12.
    text = f"{ANA} com poderoso, {GOLPE_BAIXO} vontade d8"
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
def test_a_house_manobra_is_read_as_meant(written: str) -> None:
    assert GAMES.parse(f"sw: ataque com {written}").reading() == f"sw: ataque com {GOLPE_BAIXO}"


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
