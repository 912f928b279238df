"""An attack reads the map, and the GM can overrule all that it concludes.

A Zumbi has Proteção 3, and 1 while Flanqueado. Two wounds bring it down.
"""

import pytest

from tests.support.campaign import words
from tests.support.sw import BOW, ana, bento, creature, foe, options
from tests.support.sw_map import MapPhone


def on(rows, **creatures):
    return MapPhone.on(rows.replace("/", "\n"), **creatures)


def said(phone, text, by="Ana", at=""):
    return words(phone.prepare(text, by, at))


def set_flanqueado(phone, name):
    phone.open(f"sw.condicoes:{phone[name]['id']}")
    phone.tap("Flanqueado")


@pytest.mark.rules("sw.flanquear")
def test_a_flank_lowers_the_protecao_until_the_flanker_falls():
    phone = on("AzBy", A=ana(), z=foe(), B=bento(), y=foe("Orc", corpo=12))
    assert phone.status("Zumbi") == "Flanqueado"
    assert "Flanqueado: Proteção 3 → 1" in said(phone, "ataque", at="Zumbi")
    phone.finish(2, 2, 2)
    assert phone.last["outcome"] == "sem_efeito"

    # Bento is between two foes too. A 4 beats his 5 − 2, and 20 of damage is 3 wounds.
    phone.play("ataque", 4, 11, 6, 3, by="Orc", at="Bento")
    assert "Incapacitado" in phone.status("Bento")
    assert phone.status("Zumbi") == ""
    phone.play("ataque", 2, at="Zumbi")
    assert phone.last["outcome"] == "erro"


def test_a_stunned_flanker_does_not_flank():
    assert on("AzB", A=ana(), B=bento("Atordoado"), z=foe()).status("Zumbi") == ""


def test_a_rider_and_its_mount_are_one_flanker():
    phone = on("AHB/.z.", A=ana(), H=creature("Cavalo"), B=bento(), z=foe())
    assert phone.status("Zumbi") == "Flanqueado"
    riding = {"creature": phone["Ana"]["id"], "about": phone["Cavalo"]["id"]}
    phone.send({"do": "sw.set_condition", "name": "Montado", "on": True, **riding})
    assert phone.status("Zumbi") == ""


def test_the_gm_rules_a_flank_out_until_another_enemy_joins_it():
    phone = on("AzB./..../...C", A=ana(), B=bento(), z=foe(), C=creature("Caio"))
    set_flanqueado(phone, "Zumbi")
    assert phone.status("Zumbi") == ""
    assert "Flanqueado" not in said(phone, "ataque", at="Zumbi")
    set_flanqueado(phone, "Zumbi")
    assert (phone.status("Zumbi"), phone["Zumbi"].get("conditions", [])) == ("Flanqueado", [])
    set_flanqueado(phone, "Zumbi")
    phone.send({"do": "sw.put_token", "creature": phone["Caio"]["id"], "to": {"x": 1, "y": 1}})
    assert phone.status("Zumbi") == "Flanqueado"


def test_the_gm_can_flank_where_the_map_does_not():
    phone = on("Az", A=ana(), z=foe())
    set_flanqueado(phone, "Zumbi")
    assert "Proteção 3 → 1" in said(phone, "ataque")


def test_the_usual_target_is_in_reach_and_a_far_one_is_only_warned_of():
    phone = on("z..Ay", A=ana(), z=foe(), y=foe("Orc"))
    assert "ao alcance" in said(phone, "ataque")
    phone.finish(2)
    assert "Ana → Orc" in phone.last["title"]
    assert "Ana não alcança Zumbi, que está a 3 passos" in said(phone, "ataque", at="Zumbi")
    phone.finish(4, 4, 3)
    assert phone.status("Zumbi") == "Atordoado"
    assert "não alcança Zumbi" in said(phone, "derrubar", at="Zumbi")


def test_a_wall_is_warned_of_up_close_and_from_afar():
    assert "há uma parede" in said(on("A#/.z", A=ana(), z=foe()), "ataque")
    assert "há uma parede" in said(on("A.#z", A=ana(weapons=[BOW]), z=foe()), "ataque")
    assert "No mapa" not in said(on("A..z", A=ana(weapons=[BOW]), z=foe()), "ataque")


@pytest.mark.rules("sw.engajamento")
def test_a_missed_shot_hits_the_ally_that_the_map_has_beside_the_target():
    phone = on("A..zB", A=ana(weapons=[BOW]), z=foe(), B=bento())
    assert "Bento luta com o alvo" in said(phone, "ataque")
    phone.finish(2, 5, 4)
    assert phone.dice()[0] == 6
    assert phone.status("Bento") == "Atordoado"

    phone.send({"do": "sw.put_token", "creature": phone["Bento"]["id"], "to": {"x": 1, "y": 0}})
    phone.tap("Rolar", 2)
    assert phone.dice() == [8]


def test_the_gm_says_that_no_ally_is_in_the_way():
    phone = on("A..zB", A=ana(weapons=[BOW]), z=foe(), B=bento())
    phone.prepare("ataque")
    phone.tap("Nenhum")
    assert "luta com o alvo" not in words(phone.form)
    phone.tap("Bento", under="Aliado engajado com o alvo")
    assert "Bento luta com o alvo" in words(phone.form)
    phone.tap("Nenhum")
    phone.finish(2)
    assert (phone.dice(), phone.status("Bento")) == ([8], "")


def test_a_shot_at_another_target_provokes_whoever_is_beside_the_shooter():
    phone = on("yA..z", A=ana(weapons=[BOW]), z=foe(), y=foe("Orc"))
    assert "Orc ataca antes" in said(phone, "ataque", at="Zumbi")
    assert "ataca antes" not in said(phone, "ataque", at="Orc")


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("A..z", "perto demais para correr 3 passos"),
        ("A.#.z", "não há caminho reto e livre"),
        (f"A{'.' * 13}z", "a corrida é de 13 passos, e Ana só corre 12"),
    ],
)
def test_a_charge_that_the_map_speaks_against_rolls_and_moves_nobody(rows, warning):
    phone = on(rows, A=ana(), z=foe())
    assert warning in said(phone, "ataque com investida")
    phone.finish(2)
    assert phone.where("Ana") == (0, 0)


@pytest.mark.rules("sw.manobra.investida")
def test_a_charge_from_the_form_runs_into_its_flank():
    phone = on("A...zB", A=ana(), z=foe(), B=bento())
    assert not options(phone.prepare("ataque"))["Investida"].get("warning")
    form = said(phone, "ataque com investida")
    assert "Corre 3 passos" in form
    assert "Flanqueado: Proteção 3 → 1" in form
    assert "No mapa," not in form
    phone.finish(2, 2, 2)
    assert (phone.last["outcome"], phone.where("Ana")) == ("sem_efeito", (3, 0))


def test_a_charge_on_the_map_takes_three_taps():
    phone = on("A...z", A=ana(), z=foe()).start_fight()
    phone.touch((4, 0))
    phone.tap("Investida")
    assert "No mapa," not in words(phone.form)
    phone.tap("Rolar", 4, 4, 3)
    assert (phone.last["outcome"], phone.dice()[0], phone.where("Ana")) == ("atordoado", 10, (3, 0))


def test_a_charge_that_provokes_is_offered_its_run_first():
    phone = on("yA...z", A=ana(), z=foe(), y=foe("Orc"))
    assert "provoca um ataque de oportunidade de Orc" in said(
        phone, "ataque com investida", at="Zumbi"
    )
    phone.tap("Correr os 3 passos antes")
    phone.on_mesa("Dispensar")
    phone.on_mesa("Investida: Ana ataca Zumbi")
    assert phone.where("Ana") == (4, 0)
    assert "No mapa," not in words(phone.form)


@pytest.mark.rules("sw.manobra.giratorio")
def test_a_giratorio_goes_round_those_in_reach():
    zombies = {letter: foe(f"Z{n}") for n, letter in enumerate("zyxw", 1)}
    phone = on("zA.y/xw..", A=ana(), **zombies)
    phone.prepare("ataque")
    phone.tap("Todas")
    phone.tap("Giratório")
    phone.finish(7, 2)
    for number, name in ((2, "Z3"), (3, "Z4")):
        phone.tap(f"Ana: {number}º ataque de 3")
        phone.finish(2)
        assert f"Ana → {name}" in phone.last["title"]
    assert "Ana tem 3 inimigos ao alcance" in said(phone, "ataque com giratorio 4")


@pytest.mark.rules("sw.manobra.trespassar")
def test_trespassar_goes_on_to_the_enemy_beside_the_target():
    phone = on("Azx.y", A=ana(), z=foe("Z1"), y=foe("Z2"), x=foe("Z3"))
    phone.play("ataque com trespassar 2", 5, 4, 7, 6, 2, at="Z1")
    phone.tap("Ana: 2º ataque de 2")
    assert "No mapa," not in words(phone.form)
    phone.finish(2)
    assert "Ana → Z3" in phone.last["title"]
    assert "não há outro inimigo ao lado de Z2" in said(phone, "ataque com trespassar 2", at="Z2")


@pytest.mark.rules("sw.manobra.proteger-aliado")
def test_proteger_aliado_covers_whoever_is_beside():
    phone = on("B.AC", A=ana(escudo=2), B=bento(), C=creature("Caio"))
    phone.play("proteger-aliado", 5)
    assert (phone.status("Caio"), phone.status("Bento")) == ("Protegido", "")
    assert "não alcança Bento" in said(phone, "proteger-aliado", at="Bento")


def test_a_group_attacks_with_those_who_reach():
    zombies = {letter: foe(f"Z{n}", group="Zumbis") for n, letter in enumerate("zyx", 1)}
    phone = on("z...B/..yx./...A.", **zombies, B=bento(), A=ana()).start_fight()
    phone.tap("Atacar com 3")
    phone.tap("Ana", under="Alvo")
    assert "Fora do alcance, sem atacar: Z1" in words(phone.form)
    phone.finish(2, 2)
    assert [phone[f"Z{n}"].get("actions", 0) for n in (1, 2, 3)] == [0, 1, 1]
