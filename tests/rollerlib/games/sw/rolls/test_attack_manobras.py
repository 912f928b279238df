"""The forms and manobras that change an attack, between sheets."""

import pytest

from tests.support.campaign import controls
from tests.support.sw import BOW, DAGGER, SwPhone, ana, bento, duel, foe

rules = pytest.mark.rules
SWORD = {"name": "Espada"}


@rules("sw.manobra.investida", "sw.manobra.poderoso", "sw.manobra.provocar", "sw.acao.total")
def test_a_charge_stacks_with_poderoso_and_provocar_until_the_next_turn():
    phone = SwPhone.of(ana(), bento(), foe())
    phone.prepare("ataque", at="Bento")
    for label in ("Investida", "Poderoso", "Provocar"):
        phone.tap(label)
    phone.tap("+", under="PE na CE")
    assert phone.form["preview"] == "CE 4 com 1 PE: 1 · DA d4 contra 5 · dano d10+d6 contra 8"
    phone.finish(3, 4, 2, 7, 3)
    assert (phone.status("Bento"), phone.status("Ana")) == ("Provocado · Atordoado", "Vulnerável")
    assert (phone["Ana"]["pe"], "Turno: 0 ações" in phone.show("Ana")) == (2, True)
    assert phone.prepare("ataque", "Bento", "Zumbi")["preview"].startswith("DA d4 contra 3")
    assert phone.prepare("ataque", "Bento", "Ana")["preview"].startswith("DA d8 contra 2")
    phone.show("Ana")
    phone.tap("Começar o turno")
    assert (phone.status("Bento"), phone.status("Ana")) == ("Atordoado", "")


@rules("sw.forma.duas-maos")
def test_poderoso_with_two_hands_raises_the_dd_twice_and_the_ad_once():
    axe = {"name": "Machado", "sides": 10, "style": "duas mãos"}
    phone = SwPhone.of(ana(weapons=[axe]), bento())
    phone.play("ataque com poderoso", 3, 6, 3, 9, 4, 7, at="Bento")
    assert (phone.dice(), phone["Bento"]["traumas"]) == ([8, 6, 12, 10, 8], 0)
    assert phone.status("Bento").startswith("Corpo 3/3 · Incapacitado")
    assert phone.find("Bento: teste de incapacitação")


@rules("sw.forma.duas-armas")
def test_the_off_hand_strikes_second_and_stays_the_off_hand():
    phone = SwPhone.of(ana(weapons=[SWORD, BOW, DAGGER]), bento())
    phone.play("ataque com duas-armas", 2, at="Bento")
    phone.tap("Ana: 2º ataque de 2")
    assert phone.form["preview"] == "DA d6 contra 5 · dano d6+d4 contra 8"
    phone.finish(2)
    assert (phone.state["sw"]["follow_ups"], phone["Ana"]["actions"]) == ([], 1)
    assert "dano d8+d6" in phone.prepare("ataque", at="Bento")["preview"]


@rules("sw.acao.total")
def test_an_acao_total_may_hold_several_attacks_and_moves_on_from_the_fallen():
    phone = SwPhone.of(ana(), foe("A", corpo=4), foe("B"))
    phone.prepare("ataque")
    phone.tap("+", under="Ataques na ação total")
    phone.finish(4, 5, 4)
    phone.tap("Ana: 2º ataque de 2")
    phone.finish(4, 4, 3)
    assert (phone.status("B"), phone["Ana"]["actions"]) == ("Atordoado", 2)
    assert "turno inteiro" in phone.prepare("ataque ataques 2 com investida")["refusal"]


@rules("sw.forma.escudo", "sw.protecao.esquiva")
@pytest.mark.parametrize(("atencao", "protecao"), [(1, 4), (3, 5)])
def test_a_shield_that_strikes_does_not_guard(atencao, protecao):
    phone = duel(escudo=3, Atenção=atencao)
    phone.play("ataque com escudo", 5, 2, 2, by="Bento", at="Ana")
    assert phone.dice() == [8, 8, 4]
    assert f"Proteção 7 → {protecao} " in phone.show("Bento")
    phone.tap("Começar o turno")
    assert "Proteção 7 " in phone.show("Bento")


@rules("sw.manobra.selvagem")
def test_selvagem_pays_once_for_all_its_attacks():
    phone = duel()
    phone.play("ataque com selvagem 3 pe 1", 4, 2, at="Bento")
    for blow in (2, 3):
        phone.tap(f"Ana: {blow}º ataque de 3")
        phone.finish(2)
        assert phone.dice() == [4]
    assert (phone["Ana"]["pe"], phone.status("Ana")) == (2, "Vulnerável")
    assert phone.state["sw"]["follow_ups"] == []


@rules("sw.manobra.giratorio")
def test_a_stun_from_an_opportunity_attack_stops_the_whirl():
    phone = SwPhone.of(ana(), foe("A"), foe("B"))
    phone.play("ataque com giratorio 2", 5, 4, 4, 3)
    phone.tap("Ana: 2º ataque de 2")
    phone.tap("B ataca antes")
    phone.finish(5, 5, 4)
    (back,) = (c for c in controls(phone.sheet) if c.label.startswith("Ana continua"))
    assert (phone.status("A"), back.action["refusal"]) == (
        "Atordoado",
        "Ana não pode seguir: Atordoado.",
    )


@rules("sw.manobra.trespassar")
@pytest.mark.parametrize(("damage", "falls"), [([5, 4], True), ([2, 3], False)])
def test_trespassar_goes_on_only_past_a_fallen_target(damage, falls):
    phone = SwPhone.of(ana(), foe("A", corpo=4), foe("B"))
    phone.play("ataque com trespassar 2", 4, 4, *damage)
    assert bool(phone.find("Ana: 2º ataque de 2")) == falls
    if falls:
        phone.tap("Ana: 2º ataque de 2")
        phone.finish(4, 4, 3)
        assert (phone.dice(), phone.status("B")) == ([6, 8, 6], "Atordoado")


@rules("sw.manobra.multiplas-flechas")
def test_arrows_add_dice_on_one_target_or_share_one_roll_among_several():
    text = "ataque com multiplas-flechas 2"
    assert "5 graduações" in SwPhone.of(ana(weapons=[BOW]), foe()).prepare(text)["refusal"]
    phone = SwPhone.of(ana(weapons=[SWORD, BOW], Precisão=5), foe("A"), foe("B", Combate=4))
    assert phone.prepare(text)["preview"] == "CE 4 · DA d10 contra 3 · dano 3d8+d6 contra 6"
    phone.tap("Uma por alvo")
    phone.finish(5, 6, 4, 3)
    phone.tap("Ana: 2º ataque de 2")
    phone.finish()
    assert (phone.status("A"), phone.last["detail"][:19]) == ("Atordoado", "6 contra Proteção 6")
