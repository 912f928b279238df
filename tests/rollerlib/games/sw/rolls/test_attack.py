"""An attack between sheets, through to what is written on them."""

import pytest

from tests.support.sw import BOW, SwPhone, ana, bento, creature, duel

rules = pytest.mark.rules


@rules("sw.ataque", "sw.protecao", "sw.protecao.defesa")
def test_a_tie_with_the_protecao_misses():
    phone = duel()
    phone.play("ataque", 5, at="Bento")
    assert (phone.last["detail"], phone.status("Bento")) == ("5 contra Proteção 5", "")


@rules("sw.fracasso.corpo-a-corpo", "sw.oportunidade", "sw.acao.livre")
def test_a_fumble_in_melee_gives_an_opportunity_attack():
    phone = duel()
    phone.play("ataque", 1, at="Bento")
    phone.tap("Oportunidade: Bento ataca Ana")
    phone.finish(5, 5, 4)
    assert (phone.status("Ana"), phone["Ana"]["pe"]) == ("Atordoado", 3)
    assert "Turno: 2 ações e 2 livres" in phone.show("Bento")
    assert not phone.find("Oportunidade: Bento ataca Ana")


@rules("sw.fracasso.distancia")
def test_a_fumble_breaks_a_bow():
    phone = SwPhone.of(ana(weapons=[BOW]), bento())
    phone.play("ataque", 1, at="Bento")
    assert (phone["Ana"]["weapons"][0]["lost"], phone["Ana"]["pe"]) == ("quebrada", 3)
    assert not phone.find("Oportunidade: Bento ataca Ana")


@rules("sw.dano", "sw.dano.ampliacao", "sw.resistencia.fisica", "sw.acao.ataque")
@pytest.mark.parametrize(
    ("faces", "status"),
    [([5, 3], ""), ([5, 4], "Atordoado"), ([7, 4], "Atordoado"), ([7, 5], "Corpo 1/3 · Atordoado")],
)
def test_damage_stuns_and_its_ampliacoes_wound(faces, status):
    phone = duel()
    phone.play("ataque", 6, *faces, at="Bento")
    assert phone.status("Bento") == status


@rules("sw.ataque.ampliacao", "sw.ferimento.penalidade", "sw.acao.movimento")
def test_an_ampliacao_adds_a_die_and_wounds_slow_down():
    phone = duel()
    phone.play("ataque", 8, 1, 5, 6, 3, 2, at="Bento")
    assert (phone.dice(), phone.status("Bento")) == ([8, 8, 6, 6], "Corpo 2/3 · Atordoado")
    assert "Ferimentos de Corpo\n−2 nas jogadas" in phone.show("Bento")
    assert "Anda 4 passos (6 m)" in phone.show("Bento")


@rules("sw.dano.atordoado")
@pytest.mark.parametrize(
    ("faces", "wounds"), [([4, 4], ""), ([5, 4], "Corpo 1/3 · "), ([7, 5], "Corpo 2/3 · ")]
)
def test_stunning_the_stunned_wounds(faces, wounds):
    phone = duel("Atordoado")
    phone.play("ataque", 7, *faces, at="Bento")
    assert phone.status("Bento") == f"{wounds}Atordoado"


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
def test_fumbled_damage_fells_the_attacker_and_olhos_de_cobra_also_cost_a_pe(faces, after):
    phone = duel()
    phone.play("ataque", *faces, at="Bento")
    assert (phone.status("Ana"), phone["Ana"]["pe"], phone.status("Bento")) == after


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
def test_flanking_surprise_and_cover_move_the_numbers_to_beat(other, faces, preview, verdict):
    phone = duel()
    phone.show("Bento")
    for condition in ("Flanqueado", *other):
        phone.tap(condition)
    assert phone.prepare("ataque", at="Bento")["preview"] == f"DA d8 {preview}"
    phone.finish(*faces)
    assert phone.last["verdict"] == verdict


@rules("sw.engajamento")
@pytest.mark.parametrize(
    ("faces", "status", "bow"),
    [([4, 3, 4], "Atordoado", ""), ([1, 3, 4, 3], "Corpo 1/2 · Atordoado", "quebrada")],
)
def test_a_shot_into_a_melee_that_misses_hits_the_ally(faces, status, bow):
    phone = SwPhone.of(ana(weapons=[BOW]), bento(), creature("Caio"))
    phone.prepare("ataque", at="Bento")
    phone.tap("Caio", under="Aliado engajado com o alvo")
    phone.finish(*faces)
    assert (phone.dice()[0], phone.status("Caio"), phone.status("Bento")) == (6, status, "")
    assert phone["Ana"]["weapons"][0]["lost"] == bow


@pytest.mark.parametrize(
    ("faces", "detail"), [([7], "5 contra Proteção 5"), ([8, 2, 6, 4], "Dano 8 físico")]
)
def test_wounds_come_off_the_attack_and_once_off_the_damage(faces, detail):
    phone = SwPhone.of(ana(wounds={"Corpo": 2}), bento())
    phone.play("ataque", *faces, at="Bento")
    assert (phone.last["detail"], phone.status("Bento")) == (detail, "")
    assert "Ana tem 2 ferimentos de Corpo: −2 na jogada." in phone.told()


@rules("sw.manobra.aparar")
@pytest.mark.parametrize(("faces", "verdict"), [([7, 5, 4], "Atordoado"), ([8, 1], "Aparado")])
def test_a_parry_must_beat_the_attack_and_spends_the_next_one(faces, verdict):
    phone = duel()
    phone.prepare("ataque", at="Bento")
    phone.tap("Bento apara")
    phone.finish(7, *faces)
    assert phone.last["verdict"] == verdict
    phone.show("Bento")
    for left in ("1 ação", "2 ações"):
        phone.tap("Começar o turno")
        assert f"Turno: {left}" in phone.show("Bento")
