"""A sheet's spells, abilities and belongings. Ana has Vontade d8, and a Zumbi has Proteção 3."""

import pytest

from rollerlib import Refused
from rollerlib.games.sw.language.creature_lines import read_hero
from rollerlib.games.sw.language.gear import read_gear
from rollerlib.games.sw.rules.creature import Ability
from tests.support.campaign import Phone, words
from tests.support.sw import SwPhone, ana, foe

HEAL = {"name": "Cura", "ce": 3, "roll": "teste Socorro cd 4", "effect": "Tira 1 ferimento."}
BOLT = {"name": "Raio", "sides": 10, "style": "mágica", "ce": 2}


def healer():
    phone = SwPhone.of(ana(abilities=[HEAL], Socorro=3))
    phone.tap("Usar Cura")
    return phone


def caster():
    return SwPhone.of(ana(weapons=[BOLT], Conjuração=1), foe())


def test_an_ability_whose_ce_is_beaten_tells_its_effect_and_offers_its_roll_once():
    phone = healer()
    phone.finish(4)
    assert "Tira 1 ferimento." in words(phone.last)
    assert phone.history[-1] == "Ana · usa Cura"
    phone.tap("Rolar Cura")
    phone.finish(7)
    assert (phone.dice(), phone.last["outcome"]) == ([10], "sucesso")
    assert phone.find("Rolar Cura") is None


def test_an_ability_whose_ce_is_only_matched_is_lost_with_a_level_of_vontade():
    phone = healer()
    phone.finish(3)
    assert phone.find("Rolar Cura") is None
    assert "Tira 1 ferimento." not in words(phone.last)
    assert phone.vontade() == "d6"


def test_a_pe_pays_an_abilitys_ce_with_no_die():
    phone = healer()
    phone.tap("+", under="PE na CE")
    phone.finish()
    assert phone["Ana"]["pe"] == 2
    assert phone.find("Rolar Cura")


def test_a_spell_that_attacks_rolls_its_ce_first():
    phone = caster()
    phone.play("ataque", 3, 4, 5, 5, at="Zumbi")
    assert phone.dice() == [8, 6, 8, 10]
    assert phone.status("Zumbi") == "Corpo 1/2 · Atordoado"


def test_a_spell_whose_ce_fails_makes_no_attack():
    phone = caster()
    phone.play("ataque", 2, at="Zumbi")
    assert phone.last["outcome"] == "acao_perdida"
    assert phone.vontade() == "d6"


def test_a_spells_ce_adds_to_a_manobras():
    form = caster().prepare('ataque com "Mira" (ce 3)', at="Zumbi")
    assert "CE 5" in words(form)


def test_the_editor_writes_an_ability_and_refuses_a_roll_that_is_none():
    phone = SwPhone.of(ana())
    phone.open("sw.editar:1")
    phone.tap("Acrescentar magia ou habilidade", typed="Rasteira")
    with pytest.raises(Refused, match="já tem rasteira"):
        phone.tap("Acrescentar magia ou habilidade", typed="rasteira")
    phone.tap("+", under="Rasteira")
    phone.write("Efeito", "Derruba <b>um</b>.")
    for typed, cause in (("2d6", "o que rolar"), ("teste d8 cd 4", "por conta da ficha")):
        with pytest.raises(Refused, match=cause):
            phone.tap("Usar esta rolagem", typed=typed)
    phone.tap("Conjuração", under="Depois da CE, rola")
    assert phone.find("Conjuração", under="Depois da CE, rola").action["selected"]
    phone.tap("Usar esta rolagem", typed="SW: Derrubar")
    assert phone["Ana"]["abilities"] == [
        {"name": "Rasteira", "ce": 3, "roll": "derrubar", "effect": "Derruba <b>um</b>."}
    ]
    phone.tap("Tirar da ficha", under="Rasteira")
    assert phone["Ana"]["abilities"] == []


def test_belongings_are_a_list_from_which_a_repeated_tap_takes_only_one():
    phone = SwPhone.of(ana())
    for thing in ("Tocha", "Corda", " Tocha "):
        phone.tap("Guardar", typed=thing)
    drop = phone.find("Largar Tocha")
    phone.use(drop)
    with pytest.raises(Refused, match="mudaram"):
        phone.use(drop)
    assert phone["Ana"]["belongings"] == ["Corda", "Tocha"]


def test_spells_abilities_and_belongings_travel_in_a_link_and_in_a_file():
    phone = SwPhone.of(ana(weapons=[BOLT], abilities=[HEAL], belongings=["Corda"]))
    offer = phone.ask("share", what={"kind": "creature", "ids": [1]}, root="http://127.0.0.1/")
    other = SwPhone()
    other.form = other.ask("receive", text=offer["offer"]["link"])["preview"]
    other.tap("Adicionar a ficha")
    for arrived in (other, Phone.importing(phone.export())):
        (hero,) = arrived.state["sw"]["creatures"]
        assert (hero["abilities"], hero["belongings"]) == ([HEAL], ["Corda"])
        assert hero["weapons"][0]["ce"] == 2


def test_a_line_gives_each_ce_to_the_weapon_or_the_ability_before_it():
    hero = read_hero(
        "Nara, arma Raio d8 mágica CE 2, magia Luz CE 1, efeito “Brilha, e muito.”, "
        'habilidade Sumir, rola "teste astucia cd 5", leva 10 moedas, leva "Corda, de seda"'
    )
    assert hero.weapons[0].ce == 2
    assert hero.abilities == (
        Ability("Luz", 1, "", "Brilha, e muito."),
        Ability("Sumir", 0, "teste Astúcia cd 5"),
    )
    assert hero.belongings == ("10 moedas", "Corda, de seda")


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_hero, "Nara, vilão", "Um herói não é vilão"),
        (read_hero, "Nara, CE 2", "A CE vem depois"),
        (read_hero, "Nara, magia Raio d8", "é uma arma"),
        (read_hero, "Nara, magia Luz, magia luz", "duas vezes"),
        (read_hero, "Nara, magia Luz, efeito brilha", "entre aspas"),
        (read_hero, 'Nara, rola "teste"', "vem depois de uma magia"),
        (read_hero, 'Nara, magia Luz, rola "espírito ce 2"', "A CE já cuida"),
        (read_hero, "Nara, leva", "Falta o nome"),
        (read_gear, "Corda", "dizer o que é"),
        (read_gear, "Espada d6", "Comece pelo nome"),
        (read_gear, "Espada, arma d6 pesada", "Não entendi “pesada”"),
        (read_gear, "Broquel, escudo 1 leve", "só cabe um texto livre"),
    ],
)
def test_a_faulty_line_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(Refused, match=cause):
        read(text)
