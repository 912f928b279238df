"""The dice and the numbers to beat that an attack takes from the sheets."""

import pytest

from tests.rollerlib.games.sw.marks import for_rule
from tests.support.sw import BOW, DAGGER, SwPhone, ana, bento, creature, foe

rules = pytest.mark.rules
SWORD = {"name": "Espada"}


@pytest.mark.parametrize(
    ("sheet", "words", "ce", "da", "protecao", "dano"),
    [
        for_rule("ataque.combate", ana(weapons=[BOW], Precisão=1), "", 0, 8, 5, "d8+d6"),
        for_rule("ataque.precisao", ana(weapons=[BOW], Precisão=4), "", 0, 12, 5, "d8+d6"),
        for_rule("forma.acuidade", ana(weapons=[DAGGER], Precisão=4), "", 0, 12, 5, "d6+d4"),
        for_rule("forma.montado", ana("Montado"), "", 0, 10, 5, "d10+d6"),
        for_rule("forma.montado", ana("Montado"), "com investida", 0, 12, 5, "d12+d6"),
        for_rule("ataque.montaria", ana("Montado", Montaria=3), "", 0, 12, 5, "d10+d6"),
        for_rule("forma.desarmado", ana(weapons=[]), "", 0, 6, 5, "d8"),
        for_rule("forma.improvisada", ana(), "com improvisada grande", 2, 4, 5, "d8+d8"),
        for_rule("forma.sem-proficiencia", ana(), "com sem-proficiencia média", 2, 6, 5, "d6+d6"),
        for_rule("manobra.focalizado", ana(), "com focalizado 2", 4, 4, 5, "d8+d6"),
        for_rule("condicao.cobertura-parcial", ana(), "cobertura parcial", 0, 8, 7, "d8+d6"),
        for_rule("dano", ana(Poder=4), "", 0, 8, 5, "d12+d6"),
        for_rule(
            "manobra.investida", ana(weapons=[BOW, DAGGER]), "com investida", 0, 10, 5, "d8+d4"
        ),
        for_rule("oportunidade", ana(weapons=[BOW, DAGGER]), "oportunidade", 0, 8, 5, "d8+d4"),
    ],
)
def test_the_sheet_and_the_words_give_the_dice(sheet, words, ce, da, protecao, dano):
    preview = SwPhone.of(sheet, bento()).prepare(f"ataque {words}", at="Bento")["preview"]
    expected = f"DA d{da} contra {protecao} · dano {dano} contra 8"
    if ce:
        expected = f"CE {ce} · {expected}"
    assert preview == expected


@rules("sw.ataque.conjuracao", "sw.resistencia.mental", "sw.resistencia.espiritual")
@pytest.mark.parametrize(("track", "resistencia", "most"), [("Mente", 11, 4), ("Alma", 7, 3)])
def test_a_spell_meets_the_resistencia_of_its_type(track, resistencia, most):
    ray = {"name": "Raio", "style": "mágica", "hurts": track}
    phone = SwPhone.of(ana(weapons=[ray], Conjuração=3), bento(mente=10, alma=8, worn=1, votos=1))
    preview = phone.prepare("ataque", at="Bento")["preview"]
    assert preview == f"DA d10 contra 5 · dano d8+d6 contra {resistencia}"
    phone.play(
        f"recebi {resistencia + 4} tipo {'mental' if most == 4 else 'espiritual'}", by="Bento"
    )
    assert phone.status("Bento") == f"{track} 1/{most} · Atordoado"


@rules("sw.condicao.caido", "sw.acao.padrao")
def test_the_fallen_are_exposed_to_blades_and_covered_from_arrows_until_they_rise():
    phone = SwPhone.of(ana(weapons=[SWORD, BOW]), bento("Caído"))
    assert phone.prepare("ataque", at="Bento")["preview"] == "DA d8 contra 1 · dano d8+d6 contra 4"
    phone.tap("Arco d6")
    assert phone.form["preview"] == "DA d8 contra 9 · dano d8+d6 contra 8"
    phone.show("Bento")
    phone.tap("Levantar")
    assert (phone.status("Bento"), "Turno: 1 ação" in phone.show("Bento")) == ("", True)


def test_a_rider_shares_the_mounts_protecao_and_pace():
    phone = SwPhone.of(ana("Montado"), creature("Cavalo", Atenção=4, deslocamento=10), foe())
    phone.show("Ana")
    phone.tap("Cavalo")
    assert "Anda 10 passos (15 m)" in phone.show("Ana")
    assert phone.prepare("ataque", "Zumbi", "Ana")["preview"].startswith("DA d6 contra 6")


def test_our_numbers_in_an_attack_are_marked():
    phone = SwPhone.of(ana(wounds={"Corpo": 1}), bento())
    phone.play("ataque", 2, at="Bento")
    marked = {step["ruling"]: step["text"] for step in phone.last["steps"]}
    assert marked["S5"] == "Combate de Ana: d8, com 2 graduações."
    assert marked["S20"] == "Resistência Física de Bento: 8 (8 de Fibra d8 + 0 de armadura)."
    assert marked["S30"] == "Ana tem 1 ferimento de Corpo: −1 no dano."


def test_damage_alone_from_a_two_handed_weapon_raises_the_dd_and_each_ad():
    phone = SwPhone.of(ana(weapons=[{"name": "Montante", "style": "duas mãos"}]), bento())
    phone.play("dano ampliações 1", 2, 2, 2, at="Bento")
    assert phone.dice() == [10, 6, 8]
    assert "Arma de 2 Mãos" in phone.told()
