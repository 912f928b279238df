"""An SW fight, in which Ana acts, then Bento, then three zombies as one."""

import pytest

from rollerlib import Refused
from tests.support.campaign import controls, words
from tests.support.seats import Table, answer_call, calls, commands, labels
from tests.support.sw import SwPhone, ana, bento, foe, skirmish


def seated(gm):
    table = Table(gm)
    return gm, table.join("Ana"), table.join("Bento")


def zombie_and_heroes(**anas):
    return seated(SwPhone.of(foe(), ana(**anas), bento()))


def test_a_players_hit_lands_on_a_foe_in_three_taps_and_none_of_the_gms():
    gm, player, _ = seated(skirmish())
    player.on_mesa("Alvo: Ana ataca Z2")
    player.tap("Rolar", 4, 4, 3)
    assert "O mestre decide" not in words(player.last)
    player.tap("Aplicar")
    assert gm.status("Z2") == "Atordoado"


def test_each_phone_is_called_to_its_turn_and_passes_only_that():
    gm, first, second = seated(skirmish())
    assert (calls(first), calls(second), calls(gm)) == (["Sua vez, Ana"], [], [])
    assert "Vez de Ana" in words(second.open("sw.mesa"))
    assert commands(second.sheet) == set()
    with pytest.raises(Refused, match="com o mestre"):
        second.use(first.find("Próximo turno"))
    first.on_mesa("Próximo turno")
    assert (calls(first), calls(second)) == ([], ["Sua vez, Bento"])
    second.on_mesa("Próximo turno")
    assert calls(gm) == ["Vez de Zumbis"]
    assert second.views["characters"]["sw"].startswith("Bento")


def test_players_roll_their_own_initiative_and_the_gm_the_rest():
    gm, first, second = zombie_and_heroes()
    again = first.find("Rolar a iniciativa", under="Mesa")
    first.on_mesa("Rolar a iniciativa", 5)
    with pytest.raises(Refused, match="já foi feita"):
        first.send({"do": "roll.start", "draft": again.action["roll"]})
    with pytest.raises(Refused, match="não é seu"):
        second.send({"do": "roll.start", "draft": {"text": "sw: iniciativa todos"}})
    assert calls(second) == ["Falta a iniciativa de Bento"]
    answer_call(second, 3)
    gm.on_mesa("Rolar a iniciativa", 2)
    assert [row["badge"] for row in first.rows()] == ["5", "3", "2"]
    assert calls(first) == ["Sua vez, Ana"]


def test_another_creatures_sheet_has_its_numbers_and_no_control():
    _, player, _ = seated(skirmish())
    for name in ("Bento", "Z1"):
        assert "Proteção" in player.show(name)
        doing = [
            each for each in controls(player.sheet) if {"send", "roll", "form"} & {*each.action}
        ]
        assert doing == []


def test_aparar_is_asked_of_its_owner_and_both_phones_see_how_the_attack_ends():
    gm, player, other = zombie_and_heroes()
    gm.prepare("ataque", "Zumbi", "Ana")
    gm.tap("Rolar")
    assert "À espera de Ana" in gm.views["paused"]["prompt"]
    assert calls(player) == ["Ana escolhe: Zumbi → Ana · Ataque"]
    with pytest.raises(Refused, match="com o mestre"):
        other.use(gm.find("Aparar"))
    answer_call(player)
    assert "Cancelar" not in labels(player.sheet)
    player.tap("Aparar")
    while player.views["paused"]:
        player.tap("Rolar de novo")
    assert gm.views["paused"] is None
    assert gm.last["summary"] == player.last["summary"]
    assert [each["name"] for each in gm["Ana"]["conditions"]] == ["Aparou"]
    assert player.last["form"] is None


def test_the_gm_may_answer_for_a_player_who_then_applies_the_hit_that_falls_on_them():
    gm, player, other = zombie_and_heroes()
    gm.prepare("ataque", "Zumbi", "Ana")
    gm.tap("Rolar", "Não aparar")
    # A 5 beats her Proteção of 4, and 5 + 4 her Resistência.
    gm.answer(5, 5, 4)
    assert other.find("Aplicar") is None
    player.tap("Aplicar")
    assert "Atordoado" in gm.status("Ana")


def test_only_the_first_attack_of_a_group_is_parried_and_nobody_is_asked_who_has_acted():
    gm, first, second = seated(skirmish())
    first.play("ataque", 2, at="Z1")
    first.on_mesa("Próximo turno")
    second.on_mesa("Próximo turno")
    together = {"text": "sw: ataque", "actor": 3, "others": [3, 4, 5]}
    gm.roll({**together, "target": 1}, 2, 2, 2)
    assert gm.views["paused"] is None
    gm.roll({**together, "target": 2, "overruled": True}, physical=True)
    answer_call(second)
    second.tap("Aparar")
    assert second.views["paused"]["ask"] is None
    # Bento's Proteção is 5. The first zombie gets 6 + 1 and is parried with 8 + 1.
    gm.answer(6, 1, 8, 1, 2, 2)
    assert gm.dice() == second.dice() == [6, 8, 6, 6]


def test_a_defenders_top_face_goes_to_the_defender_in_the_middle_of_another_players_roll():
    gm, defender, attacker = zombie_and_heroes(pe=1)
    attacker.roll(
        {"text": "sw: resistido Combate", "actor": 3, "target": 2, "skill": "Combate"}, 5, 8
    )
    assert attacker.views["paused"]["ask"] is None
    assert calls(gm) == []
    answer_call(defender, "Recuperar 1 PE")
    assert gm["Ana"]["pe"] == 2
    assert attacker.last["summary"] == defender.last["summary"]


def test_a_top_face_in_everybodys_initiative_goes_to_whoever_threw_it():
    gm, first, second = seated(SwPhone.of(foe(), ana(), bento(pe=1)))
    gm.on_mesa("Rolar a iniciativa", 2, 3)
    gm.answer(gm.views["paused"]["ask"]["actions"][-1]["sides"])
    assert (calls(first), calls(second)) == ([], ["Bento escolhe: Iniciativa"])


def test_a_fallen_hero_is_called_to_the_incapacitation_test():
    gm, player, other = zombie_and_heroes(pe=0)
    for _ in range(gm.row("Ana")["blocks"][0]["total"]):
        gm.send({"do": "sw.adjust_wounds", "creature": 2, "track": "Corpo", "by": 1})
    assert (calls(player), calls(other)) == (["Ana: teste de incapacitação"], [])
    assert gm.find("Ana: teste de incapacitação")
    assert other.find("Ana: teste de incapacitação") is None
    answer_call(player, 3)
    assert gm["Ana"]["owes"] != "Corpo"


def test_an_opportunity_attack_goes_to_whoever_may_make_it():
    gm, player, other = zombie_and_heroes()
    gm.prepare("ataque", "Zumbi", "Ana")
    gm.tap("Rolar", "Não aparar", 1)
    assert (calls(player), calls(other)) == (["Oportunidade: Ana ataca Zumbi"], [])
    answer_call(player)
    player.tap("Dispensar")

    player.prepare("agarrar", "Ana", "Zumbi")
    player.tap("Zumbi ataca antes")
    assert calls(gm) == ["Oportunidade: Zumbi ataca Ana"]
    assert "À espera · Oportunidade: Zumbi ataca Ana" in words(player.sheet)


def test_the_gm_asks_for_a_check_with_its_cd():
    gm, player, _ = zombie_and_heroes()
    gm.prepare("teste Combate cd 7", "Ana")
    gm.tap("Pedir a Ana")
    assert calls(player) == ["O mestre pede: Ana · Teste de Combate · CD 7"]
    answer_call(player)
    player.tap("Rolar", 6)
    assert player.last["outcome"] == "falha"
    assert calls(player) == []


def test_a_player_moves_only_their_own_token_and_paints_no_wall():
    gm, player, _ = seated(skirmish())
    gm.on_mesa("Mapa")
    places = {each["creature"]: each for each in gm.state["sw"]["map"]["tokens"]}

    def dragged(creature):
        x, y = places[creature]["x"], places[creature]["y"]
        trail = [{"x": x, "y": y}, {"x": x, "y": y - 1}]
        return player.ask("map", game="sw", aim={}, trail=trail)["map"]

    assert commands(dragged(1)) == {"sw.walk"}
    assert commands(dragged(2)) == commands(dragged(3)) == set()
    assert "Paredes" not in labels(dragged(1))
