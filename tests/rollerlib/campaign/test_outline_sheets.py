"""Characters and their rolls, beyond the worked cases."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone, words
from tests.support.outline import dock, hero, lose, now, pending, playing, sheet, take


def test_three_points_may_all_go_on_one_attribute_and_no_more():
    phone = Phone()
    phone.tap("Distribuir 3 pontos")
    for _ in range(3):
        assert not phone.find("Rolar a PA")
        phone.tap("+", under="FOR")
    assert not phone.find("+", under="DES")
    assert not phone.find("FOR ↔ DES")
    phone.tap("Ficar com 5")
    phone.tap("Criar personagem")
    assert now(phone, "forca", "destreza", "vontade", "pa") == (3, 0, 0, 5)


def test_random_characters_are_legal_and_have_different_names():
    phone = Phone()
    for _ in range(22):
        phone.open("outline.criacao")
        phone.tap("Personagem aleatório")
    heroes = phone.state["outline"]["heroes"]
    assert len({each["name"] for each in heroes}) == 22
    assert {e[stat]["full"] for e in heroes for stat in ("forca", "destreza")} == {0, 1, 2}
    assert all(1 <= each["pa"]["now"] <= 6 and each["concept"] for each in heroes)


def test_characters_are_switched_renamed_and_deleted():
    phone = playing(sheet(), sheet("Caio", destreza=3))
    phone.tap("Caio")
    phone.write("Nome", "  Caio\n  Graco ")
    with pytest.raises(Refused, match="vazio"):
        phone.write("Nome", " ")
    phone.roll("outline: ação")
    phone.tap("DES 3", 1, 2, 3)
    assert phone.last["title"] == "Caio Graco · Ação de DES 3 · risco médio"
    phone.tap("Apagar personagem")
    assert dock(phone).startswith("Bia")
    phone.tap("Apagar personagem")
    assert phone.find("Personagem aleatório")


def test_every_number_can_be_corrected_by_hand():
    phone = playing(sheet())
    for stat, field in {"FOR": "forca", "DES": "destreza", "VON": "vontade", "PA": "pa"}.items():
        full = hero(phone)[field]["full"]
        phone.tap("+", under=f"{stat} máxima")
        phone.tap("−", under=stat)
        assert hero(phone)[field] == {"now": full, "full": full + 1}
    assert not phone.find("+", under="Bravura")
    phone.tap("−", under="Bravura")
    assert hero(phone)["bravura"] == 5


def test_the_risk_is_remembered():
    phone = playing(sheet())
    phone.roll("outline: ação DES risco alto", 6)
    phone.roll("outline: ação")
    phone.tap("VON 1", 1)
    assert pending(phone) == (0, 3)


def test_resisting_leaves_the_effect_and_is_free():
    phone = playing(sheet(vontade=0))
    phone.roll("outline: ação DES risco baixo", 4)
    phone.tap("Resistir")
    phone.tap("VON 0", 6, 6)
    assert (phone.last["verdict"], pending(phone)) == ("Reduz 2", (1, 0))
    assert hero(phone)["bravura"] == 6


def test_a_second_resistance_does_not_lower_the_same_consequence():
    phone = playing(sheet())
    phone.tap("Consequência 3")
    for _ in range(2):
        phone.roll("outline: resistência FOR", 5)
        assert pending(phone) == (0, 2)


def test_a_friend_helps_a_resistance_too():
    phone = playing(sheet(), sheet("Caio"))
    phone.roll("outline: resistência")
    phone.tap("Caio")
    phone.tap("FOR 1", 1, 6)
    assert (phone.last["verdict"], hero(phone, 1)["bravura"]) == ("Reduz 2", 5)


def test_help_works_across_two_phones():
    mine, theirs = playing(sheet()), playing(sheet("Caio", bravura=1))
    theirs.tap("Ajudei")
    mine.tap("DES 1")
    mine.tap("+", under="Ajuda")
    mine.tap("Rolar", 6, 6)
    assert (hero(mine)["bravura"], hero(theirs)["bravura"], pending(mine)) == (6, 0, (3, 0))
    with pytest.raises(Refused, match="Caio tem 0 de Bravura"):
        theirs.tap("Ajudei")


def test_whoever_cannot_act_cannot_help_but_still_resists():
    phone = playing(sheet(destreza=(-1, 1)), sheet("Caio"))
    with pytest.raises(Refused, match="Bia não pode ajudar: paralisado"):
        phone.tap("Ajudei")
    phone.roll("outline: resistência FOR", 6)
    assert phone.last["verdict"] == "Reduz 2"
    phone.tap("Caio", under="Bia")
    phone.roll("outline: ação")
    assert "Bia" not in words(phone.form)


def test_a_consequence_stays_with_its_character_when_another_becomes_active():
    phone = playing(sheet(), sheet("Caio"))
    phone.roll("outline: ação DES risco alto", 1)
    phone.tap("Caio", under="Bia")
    phone.roll("outline: resistência FOR", 6)
    phone.tap("Dano", under="Consequência 3 para Bia")
    assert [hero(phone, at)["pa"]["now"] for at in (0, 1)] == [1, 4]


def test_a_consequence_may_cost_an_attribute_or_be_left_to_the_story():
    phone = playing(sheet(vontade=2))
    phone.roll("outline: ação DES risco alto", 4)
    phone.tap("−1 VON")
    assert (now(phone, "vontade", "pa"), pending(phone)) == ((1, 4), (1, 0))
    phone.tap("Dispensar")
    assert phone.last["next"] == []


def test_a_stale_button_charges_nothing():
    phone = playing(sheet())
    phone.tap("Defensivo pesado", typed="Couraça")
    phone.tap("Consequência 3")
    for label in ("Couraça", "Dano"):
        stale = phone.find(label)
        phone.use(stale)
        with pytest.raises(Refused, match="já foi"):
            phone.use(stale)
    assert (now(phone, "pa"), hero(phone)["items"][0]["uses"]) == ((2,), 1)


def test_armour_can_be_used_twice_on_one_hit_and_ends_the_chance_to_resist():
    phone = playing(sheet())
    phone.tap("Defensivo pesado", typed="Couraça")
    phone.tap("Consequência 3")
    phone.tap("Couraça")
    assert not phone.find("Resistir", under="Consequência 2")
    phone.tap("Couraça")
    assert (pending(phone), phone.find("Couraça")) == ((0, 1), None)
    phone.tap("Prolongado, sem consertos")
    assert hero(phone)["items"][0]["uses"] == 0


def test_armour_never_shares_the_slot_of_the_small_items():
    phone = playing(sheet())
    phone.tap("Defensivo", typed="Escudo")
    with pytest.raises(Refused, match="normal ou pesado"):
        phone.tap("pequeno")
    phone.tap("Largar")
    assert hero(phone)["items"] == []


@pytest.mark.parametrize("end", [lambda phone: take(phone, 1), lambda p: p.tap("Ninguém socorreu")])
def test_the_dying_cannot_rest_and_die_of_a_hit_or_of_neglect(end):
    phone = playing(sheet(forca=(-1, 1), pa=(0, 4)))
    with pytest.raises(Refused, match="precisa de socorro"):
        phone.tap("Descanso prolongado")
    end(phone)
    assert "Morto" in dock(phone)


def test_only_a_correction_brings_back_the_dead():
    phone = playing(sheet(forca=0))
    phone.tap("Avanço", 1, 1, 6, 1, 1, 1)
    phone.tap("Anotar na ficha de Bia")
    point = phone.find("+1 FOR")
    lose(phone, "FOR")
    with pytest.raises(Refused, match="Bia morreu"):
        phone.use(point)
    phone.tap("+", under="FOR máxima")
    phone.roll("outline: resistência")
    assert "Bia morreu" in phone.form["refusal"]
    phone.tap("+", under="FOR")
    assert dock(phone) == "Bia · PA 4/4 · Bravura 6"


def test_an_avanco_does_not_cure_paralysis_or_recompute_the_pa():
    phone = playing(sheet(destreza=(-1, 1)))
    phone.tap("Avanço", 1, 1, 6, 6, 1, 1)
    for label in ("Anotar na ficha de Bia", "+1 DES", "+1 FOR"):
        phone.tap(label)
    assert hero(phone)["destreza"] == {"now": -1, "full": 2}
    assert now(phone, "forca", "pa") == (2, 4)


def test_a_paused_roll_spends_nothing_until_it_ends_and_keeps_its_character():
    phone = playing(sheet(), sheet("Caio", destreza=3))
    phone.roll("outline: ação DES risco médio bravura 2", 6)
    phone.tap("Caio")
    assert hero(phone)["bravura"] == 6
    phone = Phone(phone.save)
    phone.answer(6)
    assert phone.last["outcome"] == "critico"
    assert [hero(phone, at)["bravura"] for at in (0, 1)] == [4, 6]


def test_the_paused_roll_of_a_deleted_character_is_not_charged_to_another():
    phone = playing(sheet(), sheet("Caio"))
    phone.roll("outline: ação DES risco médio bravura 2", 6)
    face = phone.find("6")
    phone.tap("Apagar personagem")
    with pytest.raises(Refused, match="não está mais"):
        phone.use(face)
    phone.tap("Cancelar")
    assert (dock(phone), phone.views["paused"]) == ("Caio · PA 4/4 · Bravura 6", None)


def test_the_sites_dice_and_physical_ones_give_the_same_verdict_and_next_steps():
    for seed in range(12):
        site, physical = playing(sheet(destreza=2)), playing(sheet(destreza=2))
        site.seed = seed
        site.roll("outline: ação DES risco alto bravura 2")
        faces = [die["faces"][0] for step in site.last["steps"] for die in step["dice"]]
        physical.roll("outline: ação DES risco alto bravura 2", *faces)
        assert physical.views == site.views


def test_the_attribute_in_use_has_no_chance_of_going_without_it():
    phone = playing(sheet(forca=0, destreza=2, vontade=1))
    taps = phone.ask("choices", text="outline: ação DES risco alto")["choices"]["taps"]
    assert [tap["at"] for tap in taps if tap["group"] == "Atributo"] == [0, 2]
