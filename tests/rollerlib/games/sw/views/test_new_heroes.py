"""Ready heroes, archetypes, the random hero, gear and the bestiary, as the panels offer them."""

import json

import pytest

from rollerlib import Refused, odds
from rollerlib.core.house import DEFAULTS
from rollerlib.games.sw import templates
from rollerlib.games.sw.language.creature_lines import read_foe, read_hero
from rollerlib.games.sw.rolls.wound_chance import wound_chance
from rollerlib.games.sw.rules import derived
from tests.support.campaign import controls, words
from tests.support.site_catalog import OUR_CATALOG, catalog_of
from tests.support.sw import SwPhone, ana


def texts(word):
    return [each["text"] for each in json.loads(OUR_CATALOG)["entries"] if each["word"] == word]


HEROES = {hero.name: hero for hero in map(read_hero, texts("herói"))}
FOES = {foe.name: foe for foe in map(read_foe, texts("inimigo"))}


def points(saved):
    """What a saved hero cost, by the table of docs/sw/herois.md."""
    attributes = sum((saved[name] - 4) // 2 for name in ("corpo", "mente", "alma"))
    weapons = sum((each["sides"] - 4) // 2 + each["bonus"] for each in saved["weapons"])
    gear = weapons + saved["escudo"] + saved["armadura"] + saved["votos"]
    return attributes, sum(saved["ranks"].values()), gear


def percent_to_wound(text):
    chances = odds(text).outcomes
    return f"{sum(p for name, p in chances.items() if name.startswith('ferimentos')):.0%}"


@pytest.mark.parametrize("name", HEROES)
def test_a_ready_hero_keeps_to_the_budget_and_can_attack_and_use_each_ability(name):
    phone = SwPhone()
    phone.tap(f"Jogar com {name}")
    attributes, ranks, gear = points(phone[name])
    assert (attributes, ranks) == (5, 8)
    assert gear <= 4
    assert max(phone[name]["ranks"].values()) <= 3
    assert (phone[name]["role"], phone[name]["pe"]) == ("herói", 3)
    assert phone.views["characters"]["sw"].startswith(name)
    assert not phone.prepare("ataque", by=name)["refusal"]
    for ability in phone[name]["abilities"]:
        phone.play(f"espírito ce {ability['ce']} // {ability['name']}", 5, by=name)
        if ability["roll"]:
            phone.tap(f"Rolar {ability['name']}")
            phone.finish(3)
        assert phone.state["sw"]["follow_ups"] == []


def test_each_of_six_heroes_is_the_best_at_something_and_none_at_everything():
    def strengths(hero):
        return {
            "Proteção": derived.protecao(hero, DEFAULTS),
            "ferir o ogro": wound_chance(hero, FOES["Ogro"], DEFAULTS).chance,
            "ferimentos": derived.capacity(hero, "Corpo", DEFAULTS),
            **{
                name: derived.die_of(hero, name, DEFAULTS).sides
                for name in ("Precisão", "Astúcia", "Conjuração", "Socorro", "Reação")
            },
        }

    table = {name: strengths(hero) for name, hero in HEROES.items()}
    assert len(table) == 6
    for name, own in table.items():
        others = [each for other, each in table.items() if other != name]
        best_at = [key for key in own if all(own[key] > each[key] for each in others)]
        assert 1 <= len(best_at) <= 2, (name, best_at)
        assert any(own[key] < each[key] for key in own for each in others)


def test_the_bestiary_has_a_dozen_foes_with_tactics_and_the_home_pages_minotaur():
    assert len(FOES) == 12
    assert all(foe.notes.endswith(".") for foe in FOES.values())
    phone = SwPhone()
    phone.open("sw.novos")
    phone.tap("+1 Minotauro")
    assert phone.row("Minotauro")["detail"].startswith("Proteção 5 · Resistência 8")


def test_the_example_foes_are_those_of_the_bestiary():
    assert set(templates.EXAMPLE_FOES) <= {text.partition(" //")[0] for text in texts("inimigo")}


def test_a_site_that_lists_nothing_still_has_foes_a_random_hero_and_a_blank_sheet():
    class BarePhone(SwPhone):
        catalog = "{}"

    phone = BarePhone()
    assert phone.find("Criar herói")
    phone.tap("Herói aleatório")
    assert points(phone.state["sw"]["creatures"][0])[:2] == (5, 8)
    phone.open("sw.novos")
    phone.tap("+3 Zumbi")
    assert len(phone.rows()) == 4


def test_an_authors_pages_join_the_lists_and_a_spoilt_entry_is_left_out():
    class AuthorsPhone(SwPhone):
        catalog = catalog_of(
            {
                "mar.md": "# Mar\n\n`inimigo: Polvo, Corpo d10`\n\n`inimigo: Lula, Corpo d7`\n\n"
                "`Heroi: Nara, Combate 2`\n",
                "segredo.md": "---\nlistar: false\n---\n\n# Segredo\n\n`inimigo: Kraken`\n",
            }
        )

    phone = AuthorsPhone()
    phone.tap("Jogar com Nara")
    offered = words(phone.open("sw.novos"))
    assert "Lula" not in offered
    assert "Kraken" not in offered
    phone.tap("+1 Polvo")
    assert phone["Polvo"]["corpo"] == 10
    assert "catalog" not in phone.state


def test_a_random_hero_spends_the_budget_and_has_a_name_of_its_own():
    phone = SwPhone()
    for _ in range(12):
        phone.open("sw.herois")
        phone.tap("Herói aleatório")
    heroes = phone.state["sw"]["creatures"]
    assert len({hero["name"] for hero in heroes}) == 12
    assert len({json.dumps(hero["ranks"]) for hero in heroes}) > 6
    for hero in heroes:
        assert points(hero)[:2] == (5, 8)
        assert points(hero)[2] <= 4
        assert max(hero["ranks"].values()) <= 3
        assert hero["weapons"]


@pytest.mark.parametrize("name", [read_hero(text).name for text in texts("arquétipo")])
def test_an_archetype_leaves_one_attribute_point_and_one_rank(name):
    phone = SwPhone()
    phone.tap(name, typed=" Lia ")
    assert points(phone["Lia"])[:2] == (4, 7)
    assert {"Sobra 1 de 5", "Sobra 1 de 8"} <= set(words(phone.sheet).splitlines())


def test_the_builders_measure_follows_each_choice_and_its_budget_only_advises():
    phone = SwPhone()
    phone.tap("Combatente", typed="Lia")
    sword = percent_to_wound("sw: ataque d10 proteção 3 dano d8+d6 resistência 6")
    assert f"Fere um zumbi: {sword}" in words(phone.sheet)

    phone.tap("+", under="Corpo")
    phone.tap("Machado Grande")
    phone.tap("Placas")
    phone.tap("Broquel")
    axe = percent_to_wound("sw: ataque d10 proteção 3 dano d10+d10 resistência 6 com duas-maos")
    claws = percent_to_wound("sw: ataque d6 proteção 6 dano d6+d4 resistência 13")
    shown = words(phone.sheet)
    assert f"Fere um zumbi: {axe}" in shown
    assert f"ele fere você: {claws}" in shown
    assert {"5 de 5", "4 além dos 4"} <= set(shown.splitlines())
    assert "não sobra uma para o escudo" in shown

    phone.tap("Couro")
    phone.tap("Broquel")
    phone.tap("Espada")
    assert (phone["Lia"]["armadura"], phone["Lia"]["escudo"]) == (1, 0)
    assert [each["name"] for each in phone["Lia"]["weapons"]] == ["Machado Grande"]
    assert "4 de 4" in words(phone.sheet).splitlines()


def test_gear_from_a_page_goes_to_the_active_sheet_once_in_place_of_the_stand_in():
    take = {"do": "sw.take_gear", "creature": 0, "text": "Arpão, arma d8+1 duas mãos"}
    phone = SwPhone()
    with pytest.raises(Refused, match="Ainda não há uma ficha"):
        phone.send(take)
    phone.tap("Criar herói", typed="Lia")
    phone.send(take)
    (weapon,) = phone["Lia"]["weapons"]
    assert (weapon["sides"], weapon["bonus"], weapon["style"]) == (8, 1, "duas mãos")
    with pytest.raises(Refused, match="Lia já tem Arpão"):
        phone.send(take)


@pytest.mark.parametrize(
    "typed",
    [
        "inimigo: Troll, vilão, Corpo d12",
        "  `INIMIGO：Troll, vilão, Corpo d12`  ",
        "`Troll, vilão, Corpo d12`",
        "Troll, vilão,\r\nCorpo d12",
        "Use este, com `rolar: d6` de sorte: ```inimigo: Troll, vilão, Corpo d12```",
    ],
)
def test_a_pasted_line_puts_its_foe_on_the_mesa(typed):
    phone = SwPhone.of(ana())
    phone.open("sw.novos")
    phone.tap("Pôr na mesa", typed=typed)
    assert (phone["Troll"]["role"], phone["Troll"]["corpo"]) == ("vilão", 12)


def test_several_pasted_lines_all_come_or_none_does():
    phone = SwPhone()
    phone.open("sw.novos")
    for typed, cause in (("`inimigo: Orc` `inimigo: Troll, Copro d8`", "Corpo"), (" ", "Cole")):
        with pytest.raises(Refused, match=cause):
            phone.tap("Pôr na mesa", typed=typed)
    assert any(each.label == "Pôr na mesa" for each in controls(phone.sheet))
    phone.tap("Pôr na mesa", typed="`inimigo: Orc` e `herói: Nara, Combate 2`")
    assert [(c["name"], c["role"]) for c in phone.state["sw"]["creatures"]] == [
        ("Orc", "lacaio"),
        ("Nara", "herói"),
    ]
