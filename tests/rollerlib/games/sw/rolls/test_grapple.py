"""Starting a grapple, acting inside it and ending it."""

import pytest

from tests.rollerlib.games.sw.marks import for_rule
from tests.support.sw import DAGGER, SwPhone, ana, bento, duel, foe

rules = pytest.mark.rules
SWORD = {"name": "Espada"}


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
def test_agarrar_makes_both_vulneravel_and_a_bad_miss_lets_the_target_grab(face, offer, hers):
    phone = duel(escudo=2)
    assert phone.prepare("agarrar", at="Bento")["preview"] == "CE 3 · DA d8 contra 6"
    phone.finish(4, face)
    assert len(phone.state["sw"]["follow_ups"]) == bool(offer)
    if offer:
        phone.tap(offer)
    assert phone.status("Ana") == hers
    assert f"contra {4 if hers else 6} ·" in phone.prepare("ataque", "Ana", "Bento")["preview"]
    assert f"contra {2 if hers else 4} ·" in phone.prepare("ataque", "Bento", "Ana")["preview"]


@rules("sw.agarrar.teste", "sw.agarrar.defensor.sair", "sw.agarrar.atacante.sair")
@pytest.mark.parametrize("way_out", ["Escapar", "Largar"])
def test_a_tie_keeps_a_grapple_and_escaping_or_letting_go_ends_it(way_out):
    phone = SwPhone.of(ana(Atletismo=2), bento(Atletismo=2))
    phone.play("agarrar", 4, 7, at="Bento")
    phone.play("luta imobilizar", 5, 5)
    assert phone.status("Bento") == "Agarrado por Ana"
    phone.show("Bento" if way_out == "Escapar" else "Ana")
    phone.tap(way_out)
    if way_out == "Escapar":
        phone.finish(6, 4)
    assert (phone.status("Ana"), phone.status("Bento")) == ("", "")
    assert phone.prepare("ataque", at="Bento")["preview"].startswith("DA d8 contra 5")


def holding(**his):
    """Ana has Bento in a grapple, and a Zumbi looks on."""
    hers = ana(Atletismo=2, Conjuração=1, weapons=[SWORD, DAGGER])
    phone = SwPhone.of(hers, bento(Atletismo=2, Conjuração=1, **his), foe())
    phone.play("agarrar", 4, 7, at="Bento")
    return phone


def win(phone, name, label):
    phone.show(name)
    phone.tap(label)
    phone.finish(5, 3)


@pytest.mark.parametrize(
    ("name", "label", "said"),
    [
        for_rule("agarrar.atacante.arrastar", "Ana", "Arrastar", "Arrasta até 3 passos (4,5 m)"),
        for_rule("agarrar.defensor.arrastar", "Bento", "Arrastar", "Arrasta até 3 passos (4,5 m)"),
        for_rule("agarrar.atacante.desarmar", "Ana", "Tomar a arma", "Bento · Espada tomada"),
        for_rule("agarrar.defensor.desarmar", "Bento", "Tomar a arma", "Ana · Espada tomada"),
        for_rule("agarrar.atacante.conjurar", "Ana", "Conjurar", "Conjuração d6: 5"),
        for_rule("agarrar.defensor.conjurar", "Bento", "Conjurar", "Conjuração d6: 5"),
        for_rule("agarrar.defensor.inverter", "Bento", "Inverter", "Ana · agarrado por Bento"),
    ],
)
def test_a_won_test_does_the_grapples_action(name, label, said, request):
    phone = holding()
    win(phone, name, label)
    assert said in phone.told()
    assert f"sw.{request.node.callspec.id}" in [step["rule"] for step in phone.last["steps"]]


@rules("sw.agarrar.atacante.dano", "sw.agarrar.defensor.atacar")
@pytest.mark.parametrize(
    ("name", "other", "faces", "dice"),
    [("Ana", "Bento", [6, 3], [8, 4]), ("Bento", "Ana", [8, 1], [8])],
)
def test_damage_in_a_grapple_is_by_a_light_weapon_or_none(name, other, faces, dice):
    phone = holding()
    win(phone, name, "Causar dano")
    phone.tap("Rolar o dano")
    phone.finish(*faces)
    assert (phone.dice(), phone.status(other)[:9]) == (dice, "Atordoado")


@rules("sw.agarrar.atacante.imobilizar", "sw.agarrar.atacante.prender")
@rules("sw.agarrar.defensor.soltar", "sw.condicao.imobilizado")
def test_a_pin_can_be_broken_or_made_to_last():
    phone = holding()
    assert "imobilize-o antes" in phone.prepare("luta prender")["refusal"]
    win(phone, "Ana", "Imobilizar")
    assert "só pode tentar se soltar" in phone.prepare("luta sair", "Bento")["refusal"]
    win(phone, "Bento", "Soltar-se")
    assert phone.status("Bento") == "Agarrado por Ana"
    win(phone, "Ana", "Imobilizar")
    win(phone, "Ana", "Prender")
    phone.on_mesa("Só encerrar")
    assert (phone.status("Ana"), phone.status("Bento")) == ("", "Imobilizado")


@pytest.mark.parametrize("end", ["falls", "is deleted", "stops fighting"])
def test_a_pin_ends_with_its_holder(end):
    phone = holding()
    win(phone, "Ana", "Imobilizar")
    if end == "falls":
        phone.play("recebi 20")
    elif end == "is deleted":
        phone.open("sw.editar:1")
        phone.tap("Apagar a ficha")
    else:
        phone.on_mesa("Só encerrar")
    assert phone.status("Bento") == ""


@pytest.mark.parametrize(("name", "dice"), [("Ana", [8, 10]), ("Bento", [10, 8])])
def test_size_goes_on_counting_inside_a_grapple(name, dice):
    phone = SwPhone.of(ana(Combate=3, Atletismo=2), bento(Atletismo=2, tamanho=1))
    phone.play("agarrar", 4, 7, at="Bento")
    win(phone, name, "Arrastar")
    assert phone.dice() == dice


@rules("sw.agarrar.terceiros")
@pytest.mark.parametrize(("face", "struck", "spared"), [(3, "Ana", "Bento"), (4, "Bento", "Ana")])
def test_half_the_attacks_from_outside_find_the_other_grappler(face, struck, spared):
    phone = holding()
    phone.play("ataque", face, 4, 5, 4, by="Zumbi", at="Bento")
    assert ("Atordoado" in phone.status(struck), "Atordoado" in phone.status(spared)) == (
        True,
        False,
    )
