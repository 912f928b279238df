"""The dice and the number of attacks that a sheet's weapons, mount and level give."""

import pytest

from tests.rollerlib.rolling import ANA, rolled
from tests.support.campaign import words
from tests.support.sw import DAGGER, SwPhone, ana, bento, duel, foe

rules = pytest.mark.rules
SWORD = {"name": "Espada"}
CLUB = {"name": "Porrete", "lethal": False}
SHOCK = {"name": "Choque", "sides": 10, "style": "mágica"}


def sides(result) -> list[int]:
    return [die.sides for step in result.steps for die in step.dice]


def said(result) -> str:
    return "\n".join(step.text for step in result.steps)


@rules("sw.manobra.nao-letal")
@pytest.mark.parametrize(
    ("weapons", "pick", "preview"),
    [
        ([SWORD], "", "DA d8 contra 5 · dano d8 contra 8"),
        ([SWORD], "Cabo de Espada", "CE 2 · DA d6 contra 5 · dano d8+d4 contra 8"),
        ([SWORD, CLUB], "", "DA d8 contra 5 · dano d8+d6 contra 8"),
    ],
    ids=["fists", "hilt", "club"],
)
def test_nao_letal_takes_fists_a_hilt_or_a_non_lethal_weapon(weapons, pick, preview):
    phone = SwPhone.of(ana(weapons=weapons, brawler=True), bento())
    phone.prepare("ataque com nao-letal", at="Bento")
    if pick:
        phone.tap(pick)
    assert phone.form["preview"] == preview


def test_a_non_lethal_weapon_knocks_out_with_no_manobra():
    phone = SwPhone.of(ana(weapons=[CLUB]), foe(corpo=4))
    phone.play("ataque", 4, 5, 4)
    assert phone["Zumbi"]["owes"] == "nocaute"


@rules("sw.protecao.toque")
def test_a_touch_meets_a_vulneravel_target_and_only_a_spell_deals_damage():
    """Bento's Proteção of 5 is 3 against a touch."""
    phone = duel()
    phone.play("ataque toque", 4, at="Bento")
    assert (phone.last["verdict"], phone.dice(), phone.status("Bento")) == ("Tocou", [8], "")
    caster = SwPhone.of(ana(weapons=[SHOCK], Conjuração=2), bento())
    caster.play("ataque toque", 4, 5, 5, at="Bento")
    assert (caster.dice(), caster.status("Bento")) == ([8, 8, 10], "Atordoado")


@pytest.mark.parametrize("more", ["toque", "com nao-letal"])
def test_a_text_keeps_its_own_dice_under_toque_and_nao_letal(more):
    assert sides(rolled(f"{ANA} {more}", 6, 3, 3)) == [8, 8, 6]


@rules("sw.forma.escudo")
def test_a_shield_strikes_with_a_d4_typed_or_from_a_sheet():
    phone = SwPhone.of(ana(escudo=1), bento())
    phone.play("ataque com escudo", 6, 3, 3, at="Bento")
    assert phone.dice() == sides(rolled(f"{ANA} com escudo", 6, 3, 3)) == [8, 8, 4]


@rules("sw.forma.sem-proficiencia")
@pytest.mark.parametrize(
    ("die", "preview"),
    # The DA drops one level, or two for a large weapon. The DD of d8 is a large weapon's minimum.
    [
        (4, "CE 2 · DA d6 contra 5 · dano d6+d4 contra 8"),
        (6, "CE 2 · DA d6 contra 5 · dano d6+d6 contra 8"),
        (8, "CE 2 · DA d4 contra 5 · dano d8+d8 contra 8"),
    ],
)
def test_the_sheet_says_which_weapons_its_owner_cannot_use(die, preview):
    phone = SwPhone.of(ana(weapons=[{"name": "Arma", "sides": die}]), bento())
    phone.open("sw.editar:1")
    phone.tap("Sem proficiência")
    assert phone.prepare("ataque", at="Bento")["preview"] == preview


@rules("sw.forma.montado")
@pytest.mark.parametrize(
    ("target", "text", "die"),
    [
        (bento("Montado"), "ataque com investida", 12),
        (bento(tamanho=1), "ataque com investida", 12),
        (bento(tamanho=3), "ataque com investida", 12),
        (bento(tamanho=1), "ataque", 10),
        (bento(tamanho=2), "ataque", 8),
        (bento("Montado"), "ataque", 8),
    ],
)
def test_a_mounted_charge_gets_its_bonus_whatever_the_target(target, text, die):
    """Ana rides an elephant of size +2."""
    phone = SwPhone.of(ana("Montado"), target, foe("Elefante", tamanho=2))
    phone.show("Ana")
    phone.tap("Elefante", under="Montaria, que divide a Proteção")
    assert phone.prepare(text, at="Bento")["preview"].startswith(
        f"DA d{die} contra 5 · dano d{die}+d6 "
    )


def test_a_mount_helps_a_manobra_as_it_does_a_typed_one():
    typed = rolled("sw: encontrão d8 proteção 5 com montado", 3)
    phone = SwPhone.of(ana("Montado"), bento())
    phone.play("encontrão", 3, at="Bento")
    assert phone.dice() == sides(typed) == [10]


@rules("sw.manobra.selvagem")
@pytest.mark.parametrize(
    ("more", "attacks", "ce"),
    [
        ("com selvagem", 2, 4),
        ("com duas-armas, selvagem", 3, 6),
        ("com duas-armas, selvagem 2", 3, 6),
        ("com duas-armas, selvagem 3", 3, 6),
        ("ataques 2 com selvagem", 3, 6),
        ("ataques 4 com selvagem", 4, 8),
    ],
)
def test_selvagem_adds_to_the_other_attacks_and_pays_for_all(more, attacks, ce):
    result = rolled(f"{ANA} {more} vontade d12", 9, 2)
    assert f"supera a CE {ce}" in said(result)
    assert f"1º dos {attacks} ataques" in result.detail


@rules("sw.oportunidade")
@pytest.mark.parametrize("manobra", ["duas-armas", "selvagem 3", "giratorio 3"])
def test_an_opportunity_attack_is_one_attack_and_pays_for_no_more(manobra):
    typed = rolled(f"{ANA} oportunidade com {manobra} vontade d8", 2)
    assert (sides(typed), "ataques" in typed.detail) == ([8], False)
    phone = SwPhone.of(ana(weapons=[SWORD, DAGGER]), bento())
    phone.play(f"ataque oportunidade com {manobra}", 2, at="Bento")
    assert (phone.dice(), phone.state["sw"]["follow_ups"], phone.status("Ana")) == ([8], [], "")


@rules("sw.acao.total")
def test_the_sheet_says_how_many_attacks_an_acao_total_gives():
    phone = duel()
    assert "Ação total" not in words(phone.prepare("ataque", at="Bento"))
    phone.open("sw.editar:1")
    for _ in range(3):
        phone.tap("+", under="Ataques na ação total")
    phone.prepare("ataque", at="Bento")
    phone.tap("4 ataques")
    phone.finish(2)
    for number in (2, 3, 4):
        phone.tap(f"Ana: {number}º ataque de 4")
        phone.finish(2)
    assert (phone["Ana"]["actions"], phone.state["sw"]["follow_ups"]) == (2, [])
