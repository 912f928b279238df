"""What the roll sheet is told about odds. Expected values are worked out on paper."""

import pytest

from rollerlib.api import handle
from tests.support.campaign import Phone, priced_buttons
from tests.support.outline import playing, sheet
from tests.support.sw import options

ATTACK = "sw: ataque d8 proteção 5 dano d8+d6 resistência 8"


def odds(text, **more):
    return handle({"op": "odds", "text": text, **more})["odds"]


def priced(text, **more):
    return priced_buttons(handle({"op": "form", "text": text, **more})["form"])


def prices(text):
    return {(b["group"], b["at"]): odds(**b["draft"])["goal"]["chance"] for b in priced(text)}


def form(text):
    return handle({"op": "form", "text": text, "lists_all": True})["form"]


def with_manobra(text, title):
    return options(form(text))[title]["action"]["form"]


def test_a_partial_success_counts_as_a_success():
    goal = odds("outline: ação 2 risco médio")["goal"]
    assert goal == {"name": "sucesso", "chance": 3 / 4, "percent": "75%"}


def test_plain_dice_have_a_histogram_and_no_goal():
    reply = odds("2d6")
    assert (reply["chart"]["kind"], reply["goal"]) == ("histogram", None)


def test_only_what_a_player_pays_for_is_priced():
    assert prices("outline: ação 2 risco médio") == {("Bravura", 1): 7 / 8, ("Ajuda", 1): 7 / 8}


def test_a_form_that_asks_prices_each_option():
    by_die = [(sides - 3) / sides for sides in (4, 6, 8, 10, 12)]
    assert list(prices("sw: teste cd 4").values()) == pytest.approx(by_die)


@pytest.mark.parametrize(
    ("text", "chance"), [("sw: teste d6 cd 4", 5 / 8), ("sw: espírito d8 ce 4", 7 / 8)]
)
def test_one_pe_raises_the_die_or_lowers_the_ce(text, chance):
    assert list(prices(text).values()) == [pytest.approx(chance)]


def test_a_manobra_counts_the_action_lost_to_the_spirit_roll():
    # Poderoso is a d6 to hit and a d10 of damage, after beating CE 2 with a d8.
    shifted = odds("sw: ataque d6 proteção 5 dano d10+d6 resistência 8")["goal"]
    priced = odds(**with_manobra(f"{ATTACK} vontade d8", "Ataque Poderoso"))
    assert priced["goal"]["name"] == "ferir"
    assert priced["goal"]["chance"] == pytest.approx(shifted["chance"] * 6 / 8)
    assert priced["otherwise"][0] == "25% de perder a ação"
    assert not priced["supposed"]


def test_a_vontade_that_nobody_gave_is_marked_as_supposed():
    assert odds(**with_manobra(ATTACK, "Ataque Poderoso"))["supposed"]


def test_short_of_the_goal_come_the_two_likeliest_outcomes():
    # Of a d8's faces, 2 to 5 fail against CD 6, and the 1 is a fracasso crítico.
    assert odds("sw: teste d8 cd 6")["otherwise"] == ["50% Falha", "13% Fracasso crítico"]


def test_the_baseline_keeps_the_forms_and_drops_the_manobras_and_the_pe():
    baseline = form(f"{ATTACK} com duas-maos, poderoso pe 1")["baseline"]
    assert baseline["text"] == f"{ATTACK} com duas-maos"
    assert form(ATTACK)["baseline"] is None


def test_a_pools_baseline_keeps_its_attribute_and_drops_its_bravura():
    baseline = form("outline: ação DES 2 risco alto bravura 2")["baseline"]
    assert baseline["text"] == "outline: ação DES 2 risco alto"


def test_the_manobras_leave_out_what_the_reach_forbids():
    near, far = options(form(ATTACK)).keys(), options(form(f"{ATTACK} distância")).keys()
    assert near - far >= {"Investida", "Ataque Giratório"}
    assert far - near == {"Atirar Múltiplas Flechas"}


def test_a_question_that_is_too_large_names_the_limit():
    assert "250.000" in handle({"op": "odds", "text": "100d6"})["refusal"]["message"]


def test_the_sheet_gives_the_dice_and_bravura_that_it_lacks_buys_nothing():
    save = playing(sheet(forca=0, destreza=2, vontade=1, bravura=1)).save
    asked = priced("outline: ação", save=save)
    assert [odds(**tap["draft"], save=save)["goal"]["chance"] for tap in asked] == [0.25, 0.75, 0.5]
    reply = handle({"op": "odds", "text": "outline: ação DES risco alto bravura 2", "save": save})
    assert "Bravura" in reply["refusal"]["message"]


def test_the_tables_switches_count():
    assert odds("sw: teste d8 cd 4", save=playing(S1="falha").save)["goal"]["chance"] == 1 / 2


def test_one_pe_on_the_attack_die_is_priced_beside_one_on_the_ce():
    def wounding(die):
        return odds(f"sw: ataque {die} proteção 5 dano d10+d6 resistência 8")["goal"]["chance"]

    found = prices(f"{ATTACK} com poderoso vontade d8")
    assert found["PE na CE", 1] == pytest.approx(wounding("d6"))
    assert found["PE no ataque", 1] == pytest.approx(wounding("d8") * 6 / 8)


def test_what_throws_no_die_has_no_odds_unless_pe_bought_it():
    assert "refusal" in handle({"op": "odds", "text": "sw: recebi 10 resistência 8"})
    assert odds("sw: espírito ce 3 pe 1")["goal"]["percent"] == "100%"


def test_in_a_fight_the_sheets_give_the_numbers_and_a_groups_initiative_has_no_odds():
    phone = Phone()
    phone.tap("Começar a luta de exemplo")
    preview = phone.ask("form", text="sw: ataque")["form"]["preview"]
    assert preview == "DA d10 contra 4 · dano d8+d6 contra 8"
    written_out = odds("sw: ataque d10 proteção 4 dano d8+d6 resistência 8")
    # The PE that she spends leaves room to regain one, and that must not count.
    with_pe = odds("sw: ataque d12 proteção 4 dano d8+d6 resistência 8")
    assert odds("sw: ataque", save=phone.save) == written_out
    assert odds("sw: ataque pe-ataque 1", save=phone.save) == with_pe
    assert "refusal" in handle({"op": "odds", "text": "sw: iniciativa", "save": phone.save})
