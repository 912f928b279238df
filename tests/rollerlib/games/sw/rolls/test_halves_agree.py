"""An attack or a grapple move that is split between two phones ends as it would on one."""

import pytest

from rollerlib import Refused
from tests.rollerlib.games.sw.rolls.test_two_phones import (
    BOLT,
    a_hit_of_12,
    aloud,
    announce,
    holding,
    tap_target,
    targets,
)
from tests.support.campaign import words
from tests.support.sharing import forge, inside, look, offer, take
from tests.support.sw import BOW, DAGGER, SwPhone, ana, bento, foe, skirmish


def link_of(phone: SwPhone) -> str:
    return offer(phone, "roll")["link"]


def waiting(phone: SwPhone) -> list[str]:
    return [each["label"] for each in phone.state["sw"]["follow_ups"]]


@pytest.mark.rules("sw.agarrar.terceiros")
@pytest.mark.parametrize(
    ("text", "faces", "verdict", "left"),
    [
        ("acerto 5", [3], "Desviou", []),
        ("acerto 5", [4], "Acertou", ["Anotar o dano"]),
        ("acerto 5 desvio 0", [], "Acertou", ["Anotar o dano"]),
        ("acerto 5 manobra encontrao", [], "Funcionou", []),
    ],
)
def test_half_of_the_attacks_heard_in_a_grapple_go_to_the_other(text, faces, verdict, left):
    player = holding()
    player.play(text, *faces)
    assert (player.last["verdict"], waiting(player)) == (verdict, left)


def test_only_a_creature_in_a_grapple_is_asked_about_the_stray():
    assert "Desvio no d6" in words(holding().prepare("acerto 5"))
    assert "Desvio no d6" not in words(SwPhone.of(ana()).prepare("acerto 5"))


@pytest.mark.parametrize(
    ("ranks", "skill", "dd"),
    [({"Precisão": 1}, "Precisão", 6), ({"Precisão": 3}, "Combate", 8)],
)
def test_the_damage_pays_for_acuidade_only_if_the_announced_attack_used_it(ranks, skill, dd):
    player = SwPhone.of(ana(weapons=[DAGGER], **ranks))
    announce(player, f"ataque {skill}", 5)
    player.tap("Acertou", 3, 3)
    assert player.dice() == [dd, 4]


def test_a_spell_cast_by_touch_finds_a_fallen_target_exposto():
    """Damage of 6 beats a Resistência of 8 only with Exposto's −4."""
    player = SwPhone.of(ana(weapons=[BOLT], Conjuração=2))
    announce(player, "ataque toque", 5)
    player.tap("Acertou", 3, 3)
    gm = SwPhone.of(foe("Zumbi", "Caído", alma=8))
    assert targets(gm, link_of(player))["Zumbi"]["hint"] == "Atordoado"


def test_a_missed_shot_wounds_the_ally_and_does_not_provoke_them():
    player = SwPhone.of(ana(weapons=[BOW], Combate=4))
    announce(player, "ataque com provocar aliado 8", 5, 2)
    player.tap("Errou: dano no aliado", 5, 4)
    assert aloud(player) == "Dano 9 físico"


def test_an_announced_drag_says_how_far():
    player = holding()
    announce(player, "luta arrastar", 5)
    assert waiting(player)[0] == "Ana venceu: arrasta até 3 passos (4,5 m)"


def test_a_move_that_this_phones_sheets_speak_against_is_a_warning():
    assert "Só se prende" in words(holding("Agarrado por").prepare("resisti prender contra 5"))
    player = holding()
    player.play("luta imobilizar contra d6", 5, 3)
    assert "só pode tentar se soltar" in words(player.prepare("resisti sair contra 5"))
    assert "mestre deixar" not in words(player.prepare("resisti soltar contra 5"))


def test_damage_by_link_ends_the_offer_to_write_it_down():
    _, link = a_hit_of_12()
    gm = SwPhone.of(foe(), foe("Ogro"), foe("Golem"), foe("Troll"))
    gm.play("acerto 6", by="Zumbi")
    tap_target(gm, link, "Zumbi")
    assert (gm.status("Zumbi"), waiting(gm)) == ("Corpo 1/2 · Atordoado", [])


def test_a_link_of_an_attack_that_strayed_points_at_whoever_was_hit():
    gm = SwPhone.of(foe(), ana(Atletismo=2), bento())
    gm.play("agarrar", 4, 7, at="Bento")
    gm.play("ataque", 2, 5, 5, 4, by="Zumbi", at="Ana")
    assert gm.status("Bento").startswith("Atordoado")
    assert next(iter(targets(SwPhone.of(ana(), bento()), link_of(gm)))) == "Bento"


def test_a_link_does_not_reopen_an_attack_that_was_parried():
    gm = SwPhone.of(foe(), ana())
    gm.play("ataque aparar d8", 5, 7, by="Zumbi")
    assert (aloud(gm), targets(SwPhone.of(ana()), link_of(gm))) == ("Ataque 5, aparado", {})


def test_a_link_gives_no_second_chance_to_resist_a_feint():
    player = SwPhone.of(ana(Combate=4))
    player.play("fintar proteção 3 contra d4", 5, 5, 2)
    assert "é movido 1 passo" in aloud(player)
    assert targets(SwPhone.of(foe()), link_of(player)) == {}


@pytest.mark.rules("sw.manobra.misericordia")
def test_a_link_finishes_off_only_the_helpless_and_a_refusal_does_not_spend_it():
    player, gm = SwPhone.of(ana()), SwPhone.of(foe("Ogro"), foe("Zumbi", "Indefeso"))
    player.play("misericórdia")
    with pytest.raises(Refused, match="pede um alvo indefeso"):
        tap_target(gm, link_of(player), "Ogro")
    tap_target(gm, link_of(player), "Zumbi")
    assert (gm["Ogro"]["dead"], gm["Zumbi"]["dead"]) == (False, True)


@pytest.mark.parametrize(
    ("receiver", "why"),
    [(lambda: SwPhone.of(ana()), "não está numa luta agarrada"), (holding, "é quem agarra")],
)
def test_a_link_pins_only_a_creature_that_is_held(receiver, why):
    gm = SwPhone.of(foe(), ana())
    gm.play("agarrar", 4, 5, by="Zumbi")
    gm.play("luta imobilizar", 3, 2, by="Zumbi")
    with pytest.raises(Refused, match=why):
        tap_target(receiver(), link_of(gm), "Ana")


def test_a_link_whose_damage_has_no_total_is_refused():
    parcel = inside(a_hit_of_12()[1])
    parcel["campaign"]["seat"]["sw"]["announcement"]["damage"] = ["sw: recebi"]
    with pytest.raises(Refused, match="danificado"):
        look(SwPhone.of(foe()), forge(parcel))


def test_a_fight_that_is_sent_again_brings_the_senders_round():
    gm = skirmish()
    player = take(SwPhone(), offer(gm, "fight"))
    for _ in range(4):
        gm.on_mesa("Próximo turno")
    take(player, offer(gm, "fight"), "Atualizar")
    assert (player.state["sw"]["fight"]["round"], player.acting()) == (2, ["Bento"])
