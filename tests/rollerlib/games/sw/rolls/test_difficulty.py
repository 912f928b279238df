"""A scene's difficulty, against paper, against icepool, and against fights that are played out."""

from dataclasses import replace
from statistics import median

import pytest

from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.games.sw.language.creature_lines import read_foe
from rollerlib.games.sw.rolls.difficulty import Matchup
from rollerlib.games.sw.rules.effect import Harm
from rollerlib.games.sw.rules.endurance import AttackOdds, Member, falls
from rollerlib.games.sw.scene import FoeGroup
from tests.support import icepool_oracle
from tests.support.campaign import Phone, words
from tests.support.scenes import crypt, new_scene
from tests.support.sw import SwPhone, ana, bento
from tests.support.sw_fights import Fights


def hero(number, text):
    return replace(read_foe(text), id=number, role="herói")


# Ana attacks with d8 for d8+d6, and has Proteção 4 and Resistência 8.
ANA = hero(1, "Ana, Corpo d8, Combate 2, arma Espada d6")
PARTY = [
    ANA,
    hero(2, "Bento, Corpo d8, Precisão 3, Atenção 3, arma Arco d6 à distância"),
    hero(3, "Iara, Alma d8, Conjuração 3, Atenção 2, arma Raio d8 mágica dano mental"),
]
# A zombie attacks with d6 for d6+d4, and has Proteção 3 and Resistência 6.
ZOMBIE = read_foe("Zumbi, Combate 1, arma Garras d4")
GUARD = read_foe("Guarda, Corpo d8, Combate 2, arma Lança d6, escudo 1, armadura 1")
GHOST = read_foe(
    "Vulto, vilão, Conjuração 3, Atenção 3, ataques 2, arma Uivo d8 mágica dano mental"
)


def groups_of(*counted):
    return [FoeGroup(at, foe, count) for at, (count, foe) in enumerate(counted)]


def by_outcome(chances):
    names = ("atordoado", "ferimentos_1", "ferimentos_2", "ferimentos_3_mais")
    found = dict.fromkeys(names, 0)
    for harm, chance in chances:
        if harm.stuns:
            found[names[harm.wounds]] += chance
    return found


@pytest.mark.parametrize(
    ("switches", "options"),
    [
        ((), {}),
        ((("S21", "fere"),), {"wounds_at_once": True}),
        ((("S22", "minimo"),), {"at_least_one": True}),
    ],
)
def test_each_attack_has_the_odds_that_icepool_gives(switches, options):
    matchup = Matchup([ANA], groups_of((1, ZOMBIE)), HouseRules(switches))
    attacks = [(matchup.by_hero, (8, 3, (8, 6), 6)), (matchup.on_hero, (6, 4, (6, 4), 8))]
    for odds, numbers in attacks:
        for stunned, chances in ((False, odds[1, 0].if_alert), (True, odds[1, 0].if_stunned)):
            expected = icepool_oracle.attack(*numbers, stunned=stunned, **options)
            for outcome, chance in by_outcome(chances).items():
                assert chance == pytest.approx(expected.get(outcome, 0), abs=1e-9)


def member(capacity, recovery=0.0):
    return Member((0, 0, 0), (capacity,) * 3, (recovery,) * 4)


def test_a_side_falls_when_paper_says():
    one_in_four = ((Harm(), 3 / 4), (Harm(stuns=True, wounds=1), 1 / 4))
    odds = AttackOdds("Corpo", one_in_four, one_in_four)
    # No wound in 2 attacks is 9/16, and in 3 is 27/64. Under two in 6 is 0.53, and in 7 is 0.44.
    assert falls((member(1), member(1)), ((2, (odds, odds)),)) == (3 / 2, 7 / 2)
    assert falls((member(2),), ((1, (odds,)),)) == (7,)


def test_a_stun_leads_to_a_wound_only_if_it_lasts_until_the_next_attack():
    odds = AttackOdds("Corpo", ((Harm(stuns=True), 1),), ((Harm(stuns=True, wounds=1), 1),))
    assert falls((member(1, recovery=1),), ((2, (odds,)),)) == (1,)
    assert falls((member(1, recovery=1),), ((1, (odds,)),)) == ()
    # From the second round on, it is still stunned 1 time in 4: that is three more rounds.
    assert falls((member(1, recovery=3 / 4),), ((1, (odds,)),)) == (4,)


@pytest.mark.slow
@pytest.mark.parametrize("counted", [[(4, ZOMBIE)], [(2, GUARD), (1, GHOST)]])
def test_the_rounds_are_those_of_fights_that_are_played_out(counted):
    groups, fights = groups_of(*counted), Fights()
    foes = [foe for count, foe in counted for _ in range(count)]
    forecast = Matchup(PARTY, groups, DEFAULTS).forecast(groups)
    for rounds, sides in (
        (forecast.foes_last, (PARTY, foes)),
        (forecast.heroes_last, (foes, PARTY)),
    ):
        played = [fights.rounds_to_fell(*sides) for _ in range(600)]
        # With 600 fights, three standard errors of a half are 0.06.
        assert sum(each <= rounds for each in played) / 600 > 0.44, median(played)
        assert sum(each < rounds for each in played) / 600 < 0.56, median(played)


@pytest.mark.slow
def test_the_levels_follow_how_often_the_heroes_win_a_real_fight():
    wins = {
        "Fácil": (0.85, 1),
        "Favorável": (0.6, 0.95),
        "Parelha": (0.25, 0.8),
        "Perigosa": (0.02, 0.45),
        "Mortal": (0, 0.15),
    }
    fights, met = Fights(), set()
    for count, foe in [(n, ZOMBIE) for n in (2, 5, 7, 10, 16)] + [(n, GUARD) for n in (1, 3, 5)]:
        groups = groups_of((count, foe))
        level = Matchup(PARTY, groups, DEFAULTS).forecast(groups).level
        won = sum(fights.heroes_win(PARTY, [foe] * count) for _ in range(150)) / 150
        assert wins[level][0] <= won <= wins[level][1], (count, foe.name, level, won)
        met.add(level)
    assert met == wins.keys()


def test_the_editor_shows_it_for_the_heroes_who_stand_and_the_mesa_does_not():
    phone = crypt(SwPhone.of(ana(), bento(wounds={"Corpo": 3})))
    shown = words(phone.sheet)
    assert "Dificuldade\npara Ana\n" in shown
    assert "Sem os reforços" in shown
    assert "Com todos de uma vez" in shown
    assert "O que a conta supõe" in shown
    chances = icepool_oracle.attack(8, 3, (8, 6), 6)
    to_wound = sum(chance for outcome, chance in chances.items() if "ferimentos" in outcome)
    assert f"Contra Zumbi\nAna\nA\nhero\nfere {to_wound:.0%}" in shown
    phone.tap("Pôr em jogo")
    assert "Dificuldade" not in words(phone.views["panels"]["sw.mesa"])


def test_sides_that_can_hardly_hurt_each_other_are_at_a_standstill():
    wall = read_foe("Muro, Proteção 30")
    groups = groups_of((1, wall))
    forecast = Matchup([replace(wall, id=1, role="herói")], groups, DEFAULTS).forecast(groups)
    assert (forecast.heroes_last, forecast.foes_last, forecast.level) == (None, None, "Impasse")


def test_with_no_heroes_or_too_many_foes_it_says_why_there_is_no_figure():
    assert "ponha os heróis na Mesa" in words(crypt(Phone()).sheet)
    phone = new_scene(SwPhone.of(ana()), "sw", "Horda")
    for name in ("Zumbi", "Goblin", "Lobo", "Bandido"):
        phone.tap("Pôr na cena", typed=f"16 {name}")
    assert "grande demais para a conta" in words(phone.sheet)
