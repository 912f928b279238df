"""Worked cases 16 to 46, between sheets and through to what is written on them.

Faces go in the order of the table: a handful's first faces, then each die's new rolls.
"""

import pytest

from tests.support.sw import BOW, Table, ana, bento, creature, duel, foe

rules = pytest.mark.rules


@rules("sw.teste", "sw.critico", "sw.ampliacao", "sw.atributos")
@pytest.mark.parametrize(
    ("faces", "outcome", "detail"),
    [
        ([4], "sucesso", "4 contra CD 4"),
        ([3], "falha", "3 contra CD 4"),
        ([6, 1], "sucesso", "7 contra CD 4"),
        ([6, 2], "sucesso", "8 contra CD 4 · 1 ampliação"),
        ([6, 6, 4], "sucesso", "16 contra CD 4 · 3 ampliações"),
    ],
)
def test_16_a_competencia_against_a_cd(faces, outcome, detail):
    table = Table.of(ana(Socorro=1))
    table.play("teste Socorro cd 4", *faces)
    assert (table.last["outcome"], table.last["detail"], table.dice()) == (outcome, detail, [6])


@rules("sw.fracasso", "sw.fracasso.competencia")
@pytest.mark.parametrize(("pe", "after"), [(2, (1, "d8")), (0, (0, "d6"))])
def test_17_a_one_fumbles_whatever_the_bonus(pe, after):
    table = Table.of(ana(Socorro=7, pe=pe))
    table.play("teste Socorro cd 4", 1)
    assert table.last["title"] == "Ana · Socorro d12+3 · CD 4"
    assert "1 ampliação na falha" in table.told()
    assert (table["Ana"]["pe"], table.vontade()) == after


@rules("sw.critico.pe")
def test_18_a_top_face_may_give_a_pe_instead():
    table = Table.of(ana(Socorro=1, pe=1))
    table.play("teste Socorro cd 4", 6, "Recuperar 1 PE")
    assert (table.last["detail"], table["Ana"]["pe"]) == ("6 contra CD 4", 2)


@rules("sw.pe.estouro")
def test_19_chico_buys_a_level_with_each_pe_up_to_the_d12():
    for pe, sides in enumerate((4, 6, 8, 10, 12)):
        table = Table.of(creature("Chico", pe=5, pe_max=5))
        table.play(f"teste Investigação cd 4 pe {pe}", 5 if pe else 3, by="Chico")
        assert (table.dice(), table["Chico"]["pe"]) == ([sides], 5 - pe)
        assert table.last["outcome"] == ("sucesso" if pe else "falha")
    table = Table.of(creature("Chico", pe=5, pe_max=5))
    assert "até o d12" in table.prepare("teste Investigação cd 4 pe 5", "Chico")["refusal"]


@rules("sw.dado.estouro", "sw.dado.reducao")
@pytest.mark.parametrize(
    ("rank", "shift", "face", "sides", "detail"),
    [
        (1, "redução 3", 3, 4, "1 contra CD 4"),
        (3, "estouro 2", 7, 12, "8 contra CD 4 · 1 ampliação"),
        (0, "redução 2 estouro 2", 3, 4, "3 contra CD 4"),
    ],
)
def test_20_levels_off_the_ladder_are_flat(rank, shift, face, sides, detail):
    table = Table.of(ana(Socorro=rank))
    table.play(f"teste Socorro cd 4 {shift}", face)
    assert (table.dice(), table.last["detail"], table["Ana"]["pe"]) == ([sides], detail, 3)


@rules("sw.ataque", "sw.protecao", "sw.protecao.defesa")
def test_21a_a_tie_misses():
    table = duel()
    table.play("ataque", 5, at="Bento")
    assert (table.last["detail"], table.status("Bento")) == ("5 contra Proteção 5", "")


@rules("sw.fracasso.corpo-a-corpo", "sw.oportunidade", "sw.acao.livre")
def test_21b_a_fumble_in_melee_gives_an_opportunity_attack():
    table = duel()
    table.play("ataque", 1, at="Bento")
    table.tap("Oportunidade: Bento ataca Ana")
    table.finish(5, 5, 4)
    assert (table.status("Ana"), table["Ana"]["pe"]) == ("Atordoado", 3)
    assert "Turno: 2 ações e 2 livres" in table.show("Bento")
    assert not table.find("Oportunidade: Bento ataca Ana")


@rules("sw.fracasso.distancia")
def test_21c_a_fumble_breaks_a_bow():
    table = Table.of(ana(weapons=[BOW]), bento())
    table.play("ataque", 1, at="Bento")
    assert (table["Ana"]["weapons"][0]["lost"], table["Ana"]["pe"]) == ("quebrada", 3)
    assert not table.find("Oportunidade: Bento ataca Ana")


@rules("sw.dano", "sw.dano.ampliacao", "sw.resistencia.fisica", "sw.acao.ataque")
@pytest.mark.parametrize(
    ("faces", "status"),
    [([5, 3], ""), ([5, 4], "Atordoado"), ([7, 4], "Atordoado"), ([7, 5], "Corpo 1/3 · Atordoado")],
)
def test_22_damage_stuns_and_its_ampliacoes_wound(faces, status):
    table = duel()
    table.play("ataque", 6, *faces, at="Bento")
    assert table.status("Bento") == status


@rules("sw.ataque.ampliacao", "sw.ferimento.penalidade", "sw.acao.movimento")
def test_23_an_ampliacao_adds_a_die_and_wounds_slow_down():
    table = duel()
    table.play("ataque", 8, 1, 5, 6, 3, 2, at="Bento")
    assert (table.dice(), table.status("Bento")) == ([8, 8, 6, 6], "Corpo 2/3 · Atordoado")
    assert {"−2 nas jogadas de Corpo", "Anda 4 passos (6 m)"} <= {*table.show("Bento").split("\n")}


@rules("sw.dano.atordoado")
@pytest.mark.parametrize(
    ("faces", "wounds"), [([4, 4], ""), ([5, 4], "Corpo 1/3 · "), ([7, 5], "Corpo 2/3 · ")]
)
def test_24_stunning_the_stunned_wounds(faces, wounds):
    table = duel("Atordoado")
    table.play("ataque", 7, *faces, at="Bento")
    assert table.status("Bento") == f"{wounds}Atordoado"


@rules("sw.fracasso.dano", "sw.fracasso.olhos-de-cobra")
@pytest.mark.parametrize(
    ("faces", "after"),
    [
        ([6, 1, 4], ("Caído", 3, "")),
        ([6, 1, 1], ("Caído", 2, "")),
        ([6, 1, 6, 3], ("", 3, "Atordoado")),
        ([8, 2, 1, 2, 3], ("", 3, "")),
    ],
)
def test_25_fumbled_damage(faces, after):
    table = duel()
    table.play("ataque", *faces, at="Bento")
    assert (table.status("Ana"), table["Ana"]["pe"], table.status("Bento")) == after


@rules("sw.flanquear", "sw.protecao.surpresa", "sw.condicao.cobertura-total")
@rules("sw.condicao.vulneravel", "sw.condicao.exposto")
@pytest.mark.parametrize(
    ("other", "faces", "preview", "verdict"),
    [
        ((), [4, 5, 4], "contra 3 · dano d8+d6 contra 8", "Atordoado"),
        (["Surpreso"], [5, 3, 2, 3], "contra 1 · dano d8+d6 contra 4", "1 ferimento"),
        (["Cobertura Total"], [7], "contra 7 · dano d8+d6 contra 8", "Errou"),
    ],
)
def test_26_flanking_surprise_and_cover(other, faces, preview, verdict):
    table = duel()
    table.show("Bento")
    for condition in ("Flanqueado", *other):
        table.tap(condition)
    assert table.prepare("ataque", at="Bento")["preview"] == f"DA d8 {preview}"
    table.finish(*faces)
    assert table.last["verdict"] == verdict


@rules("sw.condicao.atordoado", "sw.livramento.fibra")
@pytest.mark.parametrize(("face", "status"), [(4, "Corpo 1/3 · Atordoado"), (5, "Corpo 1/3")])
def test_27_a_stun_is_shaken_off_once_a_turn(face, status):
    table = duel("Atordoado", wounds={"Corpo": 1})
    table.show("Bento")
    table.tap("Começar o turno")
    table.tap("Sair do atordoamento", face)
    assert table.status("Bento") == status
    assert "Sair do atordoamento" not in table.show("Bento")


@rules("sw.ferimento", "sw.ferimento.excesso", "sw.incapacitacao", "sw.condicao.incapacitado")
@pytest.mark.parametrize(("face", "after"), [(7, (1, False)), (4, (2, False)), (1, (1, True))])
def test_28_the_sources_example_of_a_trauma(face, after):
    table = duel(wounds={"Corpo": 2})
    table.play("ataque", 6, 8, 4, 4, at="Bento")
    assert table.status("Bento").startswith("Corpo 3/3 · Incapacitado")
    table.tap("Bento: teste de incapacitação")
    table.finish(face)
    assert "Fibra d8−3" in table.last["title"]
    assert (table["Bento"]["traumas"], table["Bento"]["dead"]) == after
    assert not table.find("Bento: teste de incapacitação")


@rules("sw.trauma")
def test_29_the_third_trauma_ends_a_hero():
    table = duel(wounds={"Corpo": 2}, traumas=2)
    table.play("recebi 16", by="Bento")
    assert table.status("Bento") == "Corpo 3/3 · Destino cumprido"
    assert not table.find("Bento: teste de incapacitação")
    table = duel(wounds={"Corpo": 2}, traumas=2)
    table.play("recebi 12", by="Bento")
    table.tap("Bento: teste de incapacitação")
    table.finish(5)
    assert table.status("Bento") == "Corpo 3/3 · Destino cumprido"


@rules("sw.livramento")
def test_30_capacity_comes_from_the_attribute_and_the_save_from_the_better_die():
    table = duel(corpo=4, Tolerância=2)
    table.play("recebi 12", by="Bento")
    table.tap("Bento: teste de incapacitação")
    table.finish(5)
    assert (table.dice(), table["Bento"]["traumas"]) == ([8], 0)
    assert table.status("Bento").startswith("Corpo 1/1 · Incapacitado")


@rules("sw.ce", "sw.espirito", "sw.manobra", "sw.livramento.vontade")
@pytest.mark.parametrize(
    ("faces", "outcome", "vontade"),
    [([3, 2], "erro", "d8"), ([2], "acao_perdida", "d6"), ([1], "acao_perdida", "d4")],
)
def test_31_a_failed_spirit_roll_costs_the_action_and_the_vontade(faces, outcome, vontade):
    table = duel()
    table.play("ataque com poderoso", *faces, at="Bento")
    assert (table.last["outcome"], table.vontade()) == (outcome, vontade)
    assert (table["Ana"]["pe"], table.status("Ana")) == (3, "")


@rules("sw.pe.custo")
@pytest.mark.parametrize(("ce", "pe", "faces"), [(3, 1, []), (4, 1, [2]), (4, 2, [])])
def test_32_each_pe_takes_three_off_the_ce(ce, pe, faces):
    table = duel()
    table.play(f"espírito ce {ce} pe {pe}", *faces)
    assert (table.last["outcome"], table["Ana"]["pe"]) == ("sucesso", 3 - pe)
    assert len(table.dice()) == len(faces)


@rules("sw.espirito.exaustao", "sw.espirito.descanso")
@pytest.mark.parametrize(("worn", "face"), [(2, 3), (1, 1), (2, 1)])
def test_33_a_vontade_under_d4_wounds_the_alma(worn, face):
    table = Table.of(ana(worn=worn))
    table.play("espírito ce 4", face)
    assert (table.status("Ana"), "Vontade d4−1" in table.show("Ana")) == ("Alma 1/3", True)
    table.tap("Descanso total")
    assert (table.status("Ana"), "Vontade d6−1" in table.show("Ana")) == ("Alma 1/3", True)


@rules("sw.manobra.investida", "sw.manobra.poderoso", "sw.manobra.provocar", "sw.acao.total")
def test_34_a_stacked_charge():
    table = Table.of(ana(), bento(), foe())
    table.prepare("ataque", at="Bento")
    for label in ("Investida", "Poderoso", "Provocar"):
        table.tap(label)
    table.tap("+", under="PE na CE")
    assert table.form["preview"] == "CE 4 com 1 PE: 1 · DA d4 contra 5 · dano d10+d6 contra 8"
    table.finish(3, 4, 2, 7, 3)
    assert (table.status("Bento"), table.status("Ana")) == ("Provocado · Atordoado", "Vulnerável")
    assert (table["Ana"]["pe"], "Turno: 0 ações" in table.show("Ana")) == (2, True)
    assert table.prepare("ataque", "Bento", "Zumbi")["preview"].startswith("DA d4 contra 3")
    assert table.prepare("ataque", "Bento", "Ana")["preview"].startswith("DA d8 contra 2")
    table.show("Ana")
    table.tap("Começar o turno")
    assert (table.status("Bento"), table.status("Ana")) == ("Atordoado", "")


@rules("sw.forma.duas-maos")
def test_35_poderoso_with_two_hands():
    axe = {"name": "Machado", "sides": 10, "style": "duas mãos"}
    table = Table.of(ana(weapons=[axe]), bento())
    table.play("ataque com poderoso", 3, 6, 3, 9, 4, 7, at="Bento")
    assert (table.dice(), table["Bento"]["traumas"]) == ([8, 6, 12, 10, 8], 0)
    assert table.status("Bento").startswith("Corpo 3/3 · Incapacitado")
    assert table.find("Bento: teste de incapacitação")


@rules("sw.manobra.derrubar", "sw.tamanho")
@pytest.mark.parametrize(
    ("faces", "after"), [([6, 1, 6], ("", "Caído")), ([6, 1, 7], ("", "")), ([1], ("Caído", ""))]
)
def test_36_derrubar_a_smaller_target(faces, after):
    table = Table.of(ana(tamanho=1), bento())
    assert (
        table.prepare("derrubar", at="Bento")["preview"] == "CE 6 · DA d6 contra 5 · o alvo rola d8"
    )
    table.finish(7, *faces)
    assert (table.status("Ana"), table.status("Bento")) == after
    assert not table.find("Oportunidade: Bento ataca Ana")


def test_37_derrubar_a_larger_beast_on_four_legs():
    table = Table.of(ana(), foe("Fera", Poder=2, pernas=4, tamanho=1))
    assert table.prepare("derrubar")["preview"] == "CE 8 · DA d4−2 contra 3 · o alvo rola d10"
    table.finish(8, 1, 4, 3, 5)
    assert (table.last["detail"], table.status("Fera")) == ("5 contra 5", "")


@rules("sw.manobra.agarrar", "sw.agarrar.vulneravel")
@pytest.mark.parametrize(
    ("face", "offer", "hers"),
    [
        (7, "", "Agarra Bento"),
        (3, "", ""),
        (2, "Bento agarra Ana", "Agarrado por Bento"),
        (1, "Bento imobiliza Ana", "Imobilizado · Agarrado por Bento"),
    ],
)
def test_38_agarrar(face, offer, hers):
    table = duel(escudo=2)
    assert table.prepare("agarrar", at="Bento")["preview"] == "CE 3 · DA d8 contra 6"
    table.finish(4, face)
    assert len(table.state["sw"]["offers"]) == bool(offer)
    if offer:
        table.tap(offer)
    assert table.status("Ana") == hers
    assert f"contra {4 if hers else 6} ·" in table.prepare("ataque", "Ana", "Bento")["preview"]
    assert f"contra {2 if hers else 4} ·" in table.prepare("ataque", "Bento", "Ana")["preview"]


@rules("sw.agarrar.teste", "sw.agarrar.defensor.sair", "sw.agarrar.atacante.sair")
@pytest.mark.parametrize("way_out", ["Escapar", "Largar"])
def test_39_inside_a_grapple(way_out):
    table = Table.of(ana(Atletismo=2), bento(Atletismo=2))
    table.play("agarrar", 4, 7, at="Bento")
    table.play("luta imobilizar", 5, 5)
    assert table.status("Bento") == "Agarrado por Ana"
    table.show("Bento" if way_out == "Escapar" else "Ana")
    table.tap(way_out)
    if way_out == "Escapar":
        table.finish(6, 4)
    assert (table.status("Ana"), table.status("Bento")) == ("", "")
    assert table.prepare("ataque", at="Bento")["preview"].startswith("DA d8 contra 5")


@rules("sw.engajamento")
@pytest.mark.parametrize(
    ("faces", "status", "bow"),
    [([4, 3, 4], "Atordoado", ""), ([1, 3, 4, 3], "Corpo 1/2 · Atordoado", "quebrada")],
)
def test_40_a_shot_into_a_melee_that_misses_hits_the_ally(faces, status, bow):
    table = Table.of(ana(weapons=[BOW]), bento(), creature("Caio"))
    table.prepare("ataque", at="Bento")
    table.tap("Caio", under="Aliado engajado com o alvo")
    table.finish(*faces)
    assert (table.dice()[0], table.status("Caio"), table.status("Bento")) == (6, status, "")
    assert table["Ana"]["weapons"][0]["lost"] == bow


@rules("sw.manobra.empurrar", "sw.manobra.encontrao")
def test_41_the_two_shoves():
    table = duel()
    table.play("ataque com empurrar", 3, 4, 4, 1, 2, 3, 2, at="Bento")
    assert (table.dice()[1], table.last["detail"]) == (4, "Dano 7 · O alvo recua 4 passos")
    table.play("encontrão", 8, 5, at="Bento")
    assert (table.dice(), table.last["detail"]) == ([8], "O alvo recua 3 passos")
    assert ("3 passos (4,5 m)" in table.told(), table.status("Bento")) == (True, "")


@rules("sw.forma.desarmado", "sw.manobra.nao-letal", "sw.condicao.inconsciente")
def test_42_a_knockout_skips_the_livramento_but_not_the_trauma():
    table = Table.of(ana(weapons=[], brawler=True), bento("Atordoado", wounds={"Corpo": 2}))
    table.play("ataque", 6, 8, 4, at="Bento")
    assert not table.find("Bento: teste de incapacitação")
    table.tap("Bento: horas inconsciente", 6)
    assert (table["Bento"]["wounds"], table["Bento"]["traumas"]) == ({"Corpo": 3}, 1)
    assert "Inconsciente (6 horas)" in table.show("Bento")


@rules("sw.cura", "sw.cura.ampliacao")
@pytest.mark.parametrize(
    ("faces", "status"),
    [([5], "Corpo 2/3"), ([6], "Corpo 1/3"), ([8, 2], ""), ([1], "Corpo 3/3 · Incapacitado")],
)
def test_43_five_days_of_rest(faces, status):
    table = duel(wounds={"Corpo": 2})
    table.show("Bento")
    table.tap("Cura natural")
    table.finish(*faces)
    assert table.status("Bento") == status
    if faces == [1]:
        table.tap("Bento: teste de incapacitação")
        table.finish(3)
    assert table["Bento"]["traumas"] == (faces == [1])


@rules("sw.iniciativa", "sw.iniciativa.grupo", "sw.iniciativa.renovar", "sw.turno")
@rules("sw.livramento.reacao")
def test_44_initiative_is_rolled_every_six_rounds():
    dead = [foe(name, mente=sides, group="Mortos") for name, sides in [("Z", 4), ("E", 8)]]
    table = Table.of(ana(), foe("Necromante", mente=10), *dead)

    def six_rounds():
        turns = []
        for _ in range(18):
            turns.append("".join(table.acting()))
            table.on_mesa("Próximo turno")
        return turns

    table.on_mesa("Rolar a iniciativa", 5, 7, 4, 1)
    assert (table.dice(), "No empate" in table.told()) == ([6, 10, 4], True)
    assert six_rounds() == ["Necromante", "Ana", "ZE"] * 6
    assert table.find("Rolar a iniciativa", "Rodada 7: a cada 6 rodadas, uma nova iniciativa")
    table.tap("Rolar a iniciativa", 6, 2, 3, 2)
    assert [row["badge"] for row in table.rows()] == ["8", "3", "2", "2"]
    assert six_rounds() == ["Ana", "Necromante", "ZE"] * 6
    assert table.find("Rolar a iniciativa", "Rodada 13: a cada 6 rodadas, uma nova iniciativa")


@pytest.mark.parametrize(
    ("faces", "detail"), [([7], "5 contra Proteção 5"), ([8, 2, 6, 4], "Dano 8")]
)
def test_45_wounds_come_off_the_attack_and_once_off_the_damage(faces, detail):
    table = Table.of(ana(wounds={"Corpo": 2}), bento())
    table.play("ataque", *faces, at="Bento")
    assert (table.last["detail"], table.status("Bento")) == (detail, "")
    assert "Ana tem 2 ferimentos de Corpo: −2 na jogada." in table.told()


@rules("sw.manobra.aparar")
@pytest.mark.parametrize(("faces", "verdict"), [([7, 5, 4], "Atordoado"), ([8, 1], "Aparado")])
def test_46_a_parry_must_beat_the_attack_and_spends_the_next_one(faces, verdict):
    table = duel()
    table.prepare("ataque", at="Bento")
    table.tap("Bento apara")
    table.finish(7, *faces)
    assert table.last["verdict"] == verdict
    table.show("Bento")
    for left in ("1 ação", "2 ações"):
        table.tap("Começar o turno")
        assert f"Turno: {left}" in table.show("Bento")
