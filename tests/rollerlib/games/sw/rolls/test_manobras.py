"""The manobras that are rolls or actions of their own, between sheets."""

import pytest

from rollerlib.games.sw.authoring.cards import book_cards
from tests.support.campaign import Phone, controls
from tests.support.sw import SwPhone, ana, bento, duel, foe

rules = pytest.mark.rules


@rules("sw.manobra.derrubar", "sw.tamanho")
@pytest.mark.parametrize(
    ("faces", "after"), [([6, 1, 6], ("", "Caído")), ([6, 1, 7], ("", "")), ([1], ("Caído", ""))]
)
def test_derrubar_gains_a_level_on_a_smaller_target_and_a_fumble_fells_its_user(faces, after):
    phone = SwPhone.of(ana(tamanho=1), bento())
    assert (
        phone.prepare("derrubar", at="Bento")["preview"] == "CE 6 · DA d6 contra 5 · o alvo rola d8"
    )
    phone.finish(7, *faces)
    assert (phone.status("Ana"), phone.status("Bento")) == after
    assert not phone.find("Oportunidade: Bento ataca Ana")


def test_derrubar_is_harder_on_a_larger_beast_with_four_legs():
    phone = SwPhone.of(ana(), foe("Fera", Poder=2, pernas=4, tamanho=1))
    assert phone.prepare("derrubar")["preview"] == "CE 8 · DA d4−2 contra 3 · o alvo rola d10"
    phone.finish(8, 1, 4, 3, 5)
    assert (phone.last["detail"], phone.status("Fera")) == ("5 contra 5", "")


@rules("sw.manobra.empurrar", "sw.manobra.encontrao")
def test_empurrar_and_encontrao_move_the_target_without_wounding():
    phone = duel()
    phone.play("ataque com empurrar", 3, 4, 4, 1, 2, 3, 2, at="Bento")
    assert (phone.dice()[1], phone.last["detail"]) == (4, "Dano 7 físico · O alvo recua 4 passos")
    phone.play("encontrão", 8, 5, at="Bento")
    assert (phone.dice(), phone.last["detail"]) == ([8], "O alvo recua 3 passos")
    assert ("3 passos (4,5 m)" in phone.told(), phone.status("Bento")) == (True, "")


@pytest.mark.parametrize("card", book_cards(), ids=lambda card: card.word)
def test_usar_works_with_no_sheet_in_two_taps(card):
    phone = Phone()
    phone.roll(card.use)
    if phone.form:
        phone.use(
            next(c for c in controls([phone.form["ask"] or phone.form]) if "roll" in c.action)
        )
    assert phone.last["verdict"]
    assert (phone.views["paused"], phone.state["sw"]["creatures"]) == (None, [])


@rules("sw.forma.defesa-parcial", "sw.forma.defesa-total")
def test_a_stance_lasts_until_it_is_left():
    phone = duel()
    for stance, protecao, own in [
        ("parcial", 6, "DA d4"),
        ("total", 8, ""),
        ("normal", 4, "DA d8"),
    ]:
        phone.play(f"defesa {stance}")
        assert f"contra {protecao} ·" in phone.prepare("ataque", "Bento", "Ana")["preview"]
        form = phone.prepare("ataque", at="Bento")
        assert form["preview"].startswith(own) if own else "não ataca" in form["refusal"]


@rules("sw.manobra.mirar")
def test_aim_serves_one_attack_on_one_target_however_long():
    phone = SwPhone.of(ana(), foe("A"), foe("B"))
    phone.play("mirar", at="B")
    assert "mirar mais não ajuda" in phone.prepare("mirar", at="B")["refusal"]
    assert phone.prepare("ataque", at="A")["preview"].startswith("DA d8")
    phone.play("ataque", 2)
    assert (phone.dice(), phone.status("Ana")) == ([10], "")


@rules("sw.manobra.area")
def test_everybody_in_an_area_saves_and_those_who_fail_take_the_damage():
    phone = SwPhone.of(ana(), foe("A"), foe("B"), foe("C"))
    phone.prepare("área")
    for name in "ABC":
        phone.tap(name, under="Quem está na área")
    phone.finish(3, 4, 2)
    for name in "AC":
        phone.tap(f"Dano em {name}")
        phone.finish(4, 3)
    assert [phone.status(name) for name in "ABC"] == ["Atordoado", "", "Atordoado"]


@rules("sw.manobra.atropelar", "sw.teste.resistido")
def test_the_target_picks_what_it_resists_with():
    phone = SwPhone.of(ana(Combate=4), bento(mente=10))
    assert phone.prepare("atropelar", at="Bento")["preview"].endswith("o alvo rola d10")
    phone.tap("Poder d4")
    phone.finish(7, 6, 1)
    assert (phone.status("Bento"), phone["Bento"]["pe"]) == ("Caído", 2)


@rules("sw.manobra.desarmar")
def test_desarmar_drops_a_weapon_which_can_be_picked_up():
    phone = duel()
    phone.play("desarmar", 5, 4, 4, 1, 3, at="Bento")
    assert phone.find("Dano no item")
    assert phone.prepare("ataque", "Bento", "Ana")["preview"] == "DA d6 contra 4 · dano d8 contra 8"
    phone.show("Bento")
    phone.tap("Pegar Espada")
    assert "dano d8+d6" in phone.prepare("ataque", "Bento", "Ana")["preview"]
    phone.play("desarmar", 5, 1, at="Bento")
    assert phone["Ana"]["weapons"][0]["lost"] == "caída"


@rules("sw.manobra.distrair")
def test_distrair_lasts_until_the_users_next_turn():
    phone = SwPhone.of(ana(Astúcia=4), bento())
    phone.play("distrair astúcia", 3, 6, at="Bento")
    assert phone.dice() == [8, 8]
    for name, status in [("Bento", "Vulnerável"), ("Ana", "")]:
        phone.show(name)
        phone.tap("Começar o turno")
        assert phone.status("Bento") == status


@rules("sw.manobra.fintar")
@pytest.mark.parametrize(("face", "passos"), [(9, "1 passo,"), (10, "2 passos,")])
def test_fintar_counts_in_fives_and_spares_astucia(face, passos):
    phone = SwPhone.of(ana(Astúcia=4), bento())
    phone.play("fintar astúcia", 3, face, 3, at="Bento")
    assert (phone.dice(), passos in phone.last["detail"]) == ([8, 12, 4], True)


@rules("sw.manobra.truques-sujos")
def test_a_truque_sujo_lasts_a_round_more_for_each_ampliacao():
    phone = SwPhone.of(ana(Combate=4), bento())
    phone.play("truques-sujos", 5, 6, 3, at="Bento")
    phone.tap("DA −1")
    for die in ("d6", "d6", "d8"):
        assert phone.prepare("ataque", "Bento", "Ana")["preview"].startswith(f"DA {die}")
        phone.show("Ana")
        phone.tap("Começar o turno")


@rules("sw.manobra.misericordia", "sw.condicao.indefeso")
def test_only_the_helpless_can_be_finished_off():
    phone = SwPhone.of(ana(), foe("A"), foe("B", "Indefeso"))
    assert phone.prepare("misericórdia", at="A")["refusal"] == "Esse alvo não está indefeso."
    phone.play("misericórdia")
    assert (phone.status("B"), phone["Ana"]["actions"]) == ("Morto", 2)


@rules("sw.manobra.proteger-aliado")
def test_a_large_shield_lends_half_its_bonus():
    assert "escudo grande" in duel().prepare("proteger-aliado", "Bento")["refusal"]
    phone = duel(escudo=3)
    phone.play("proteger-aliado", 3, by="Bento")
    assert "Proteção 4 → 5 " in phone.show("Ana")
    phone.show("Bento")
    phone.tap("Começar o turno")
    assert "Proteção 4 " in phone.show("Ana")
