"""A hero on one phone and her foes on another, with only words or a link between the two."""

import re

import pytest

from rollerlib import Refused
from tests.support.campaign import Control, words
from tests.support.sharing import forge, inside, look, offer, take
from tests.support.sw import SwPhone, ana, foe, skirmish

ELSEWHERE = "alguém sem ficha aqui"
BOLT = {"name": "Raio", "style": "mágica", "hurts": "Alma"}


def aloud(phone: SwPhone) -> str:
    return re.search("Diga à mesa: “(.*)”", words(phone.last["next"]))[1]


def announce(phone: SwPhone, text: str, *faces: int) -> None:
    phone.prepare(text)
    if not phone.find("Não sei os números do alvo").action["selected"]:
        phone.tap("Não sei os números do alvo")
    phone.finish(*faces)


def holding(role: str = "Agarra", **fields) -> SwPhone:
    phone = SwPhone.of(ana(Atletismo=2, **fields))
    phone.show("Ana")
    phone.tap(f"{role} {ELSEWHERE}")
    return phone


def test_an_attacker_rolls_hears_acertou_and_rolls_the_damage_from_the_same_result():
    """Poderoso takes the DA to d6 and the DD to d10. 7 is one ampliação over Proteção 3."""
    player, gm = SwPhone.of(ana()), SwPhone.of(foe(corpo=8))
    announce(player, "ataque com poderoso", 5, 6, 1)
    assert (player.last["verdict"], aloud(player)) == ("Ataque 7", "Ataque 7")
    gm.play("acerto 7", by="Zumbi")
    assert (gm.last["verdict"], gm.last["detail"][:11]) == ("Acertou", "1 ampliação")
    player.tap("Com 1 ampliação", 5, 4, 3)
    assert (player.dice(), aloud(player)) == ([10, 6, 6], "Dano 12 físico")
    assert (player.state["sw"]["follow_ups"], player["Ana"]["actions"]) == ([], 1)
    gm.tap("Anotar o dano")
    gm.tap("12")
    gm.tap("Aplicar")
    assert gm.status("Zumbi") == "Corpo 1/3 · Atordoado"


def test_a_miss_ends_the_attack_and_the_next_one_is_announced_too():
    player = SwPhone.of(ana())
    announce(player, "ataque pe-dano 1", 3)
    player.tap("Errou")
    assert (player.state["sw"]["follow_ups"], player["Ana"]["pe"]) == ([], 3)
    assert player.prepare("ataque")["preview"] == "DA d8 · dano d8+d6"
    player.tap("Não sei os números do alvo")
    assert player.form["preview"] == "DA d8 contra 5 · dano d8+d6 contra 8"


@pytest.mark.parametrize(
    ("answer", "status", "pe"),
    [("Superou a Resistência", "", 3), ("Não superou: Ana cai", "Caído", 2)],
)
def test_only_the_target_knows_whether_two_ones_were_a_fumble(answer, status, pe):
    player = SwPhone.of(ana())
    announce(player, "dano", 1, 1)
    player.tap(answer)
    assert (player.status("Ana"), player["Ana"]["pe"]) == (status, pe)


def test_the_line_has_the_type_and_what_the_manobra_does():
    gm = SwPhone.of(foe("Bruxa", weapons=[BOLT], Conjuração=4, alma=8), ana())
    gm.play("ataque com provocar", 5, 5, 5, 4, by="Bruxa")
    assert aloud(gm) == "Ataque 5 à distância · dano 9 espiritual · alvo: Provocado"


def test_grappling_a_target_with_no_sheet_marks_the_heros_half():
    player = SwPhone.of(ana())
    player.play("agarrar proteção 5", 4, 7)
    assert player.status("Ana") == f"Agarra {ELSEWHERE}"
    assert "Proteção 4 → 2 " in player.show("Ana")


def test_a_grapple_from_its_start_to_the_knots_is_whole_on_each_phone():
    player, gm = SwPhone.of(ana(Atletismo=2)), SwPhone.of(foe())
    announce(player, "agarrar", 4, 7)
    assert aloud(player) == "Agarrar 7"
    gm.play("acerto 7 manobra agarrar", by="Zumbi")
    player.tap(gm.last["verdict"])
    assert (player.status("Ana"), gm.status("Zumbi")) == (
        f"Agarra {ELSEWHERE}",
        f"Agarrado por {ELSEWHERE}",
    )
    assert "imobilize-o antes" in player.prepare("luta prender")["refusal"]
    for move in ("imobilizar", "prender"):
        announce(player, f"luta {move}", 5)
        gm.play(f"resisti {move} contra 5", 3, by="Zumbi")
        assert gm.last["verdict"] == "Não resistiu"
        player.tap("Ana venceu")
    assert (player.status("Ana"), gm.status("Zumbi")) == ("", "Imobilizado")


@pytest.mark.parametrize(
    ("role", "move", "face", "after"),
    # Ana's d8 answers a total of 5, and a tie changes nothing.
    [
        ("Agarra", "sair", 5, f"Agarra {ELSEWHERE}"),
        ("Agarra", "sair", 4, ""),
        ("Agarra", "inverter", 4, f"Agarrado por {ELSEWHERE}"),
        ("Agarrado por", "imobilizar", 4, f"Imobilizado · Agarrado por {ELSEWHERE}"),
    ],
)
def test_a_hero_resists_a_move_that_was_rolled_elsewhere(role, move, face, after):
    player = holding(role)
    player.play(f"resisti {move} contra 5", face)
    assert player.status("Ana") == after


def test_a_weapon_taken_across_phones_leaves_one_sheet_and_joins_the_other():
    loser, taker = holding("Agarrado por"), holding()
    loser.play("resisti desarmar contra 5", 4)
    taker.play("luta desarmar contra d6", 5, 4)
    assert [each["lost"] for each in loser["Ana"]["weapons"]] == ["tomada"]
    assert [each["name"] for each in taker["Ana"]["weapons"]] == ["Espada", "Arma tomada"]


@pytest.mark.parametrize(
    ("face", "verdict", "status"), [(6, "Resistiu", ""), (5, "Funcionou", "Caído")]
)
def test_a_hero_resists_a_derrubar_with_her_own_die(face, verdict, status):
    player = SwPhone.of(ana())
    player.play("acerto 6 manobra derrubar", face)
    assert (player.dice(), player.last["verdict"], player.status("Ana")) == ([8], verdict, status)


def test_a_condition_from_another_phone_ends_with_the_turn_of_whoever_caused_it():
    player = SwPhone.of(ana())
    player.play("acerto 6 manobra distrair")
    assert "Vulnerável (até o próximo turno de quem causou)" in player.show("Ana")
    player.tap("Começar o turno")
    assert player.status("Ana") == "Vulnerável"
    player.tap("Vez de quem causou Vulnerável")
    assert player.status("Ana") == ""


def test_a_provoked_hero_says_whether_the_target_is_the_one_who_provoked():
    player = SwPhone.of(ana("Provocado"))
    assert player.prepare("ataque")["preview"].startswith("DA d4 ")
    player.tap("O alvo é quem provocou")
    assert player.form["preview"].startswith("DA d8 ")


def targets(phone: SwPhone, link: str) -> dict[str, dict]:
    blocks = look(phone, link).get("targets", [])
    return {each["label"]: each for block in blocks for each in block.get("actions", [])}


def tap_target(phone: SwPhone, link: str, name: str) -> None:
    phone.use(Control(name, (), targets(phone, link)[name]))


def a_hit_of_12() -> tuple[SwPhone, str]:
    player = SwPhone.of(ana())
    announce(player, "ataque", 6)
    player.tap("Acertou", 7, 5)
    return player, offer(player, "roll")["link"]


def test_a_link_puts_its_damage_on_a_creature_in_one_tap_by_that_creatures_numbers():
    _, link = a_hit_of_12()
    gm = SwPhone.of(foe(), foe("Ogro", corpo=10), foe("Golem", corpo=12))
    assert {name: each["hint"] for name, each in targets(gm, link).items()} == {
        "Zumbi": "Atordoado e 1 ferimento",
        "Ogro": "Atordoado",
        "Golem": "sem efeito",
    }
    tap_target(gm, link, "Zumbi")
    assert gm.status("Zumbi") == "Corpo 1/2 · Atordoado"
    assert gm.history[0] == "Resultado de Ana · Zumbi: Atordoado e 1 ferimento"


def test_a_link_is_applied_once_and_never_on_the_phone_that_rolled():
    player, link = a_hit_of_12()
    gm = SwPhone.of(foe(), foe("Ogro"))
    stale = Control("Ogro", (), targets(gm, link)["Ogro"])
    tap_target(gm, link, "Zumbi")
    assert "já foi aplicado" in words(look(gm, link))
    assert targets(gm, link) == targets(player, link) == {}
    with pytest.raises(Refused, match="já foi aplicado"):
        gm.use(stale)


def test_a_link_says_when_the_attack_would_have_missed_this_creature():
    player = SwPhone.of(ana())
    player.play("ataque proteção 3", 4, 7, 5)
    gm = SwPhone.of(foe(Combate=3))
    assert "mas 4 erra a Proteção 5" in targets(gm, offer(player, "roll")["link"])["Zumbi"]["hint"]


def test_a_groups_hits_arrive_as_one_result_in_which_a_stun_counts():
    """9 stuns Ana, whose Resistência is 8, and the second 9 wounds her."""
    gm = SwPhone.of(*(foe(f"Z{n}", group="Z") for n in (1, 2)), ana())
    gm.on_mesa("Rolar a iniciativa", 5, 2)
    gm.on_mesa("Atacar com 2")
    gm.finish(5, 5, 4, 5, 5, 4)
    player = SwPhone.of(ana())
    tap_target(player, offer(gm, "roll")["link"], "Ana")
    assert player.status("Ana") == gm.status("Ana") == "Corpo 1/3 · Atordoado"


def test_a_link_ties_a_grapple_to_the_namesake_of_whoever_rolled():
    player = SwPhone.of(ana())
    player.play("agarrar proteção 3", 4, 7)
    gm = SwPhone.of(ana(), foe())
    tap_target(gm, offer(player, "roll")["link"], "Zumbi")
    assert (gm.status("Ana"), gm.status("Zumbi")) == ("Agarra Zumbi", "Agarrado por Ana")


def test_a_total_that_is_still_to_be_judged_opens_the_targets_half():
    player = SwPhone.of(ana())
    announce(player, "ataque", 7)
    gm = SwPhone.of(foe())
    tap_target(gm, offer(player, "roll")["link"], "Zumbi")
    gm.finish()
    assert (gm.last["verdict"], gm.last["detail"][:11]) == ("Acertou", "1 ampliação")


@pytest.mark.parametrize("text", ["sw: teste d8 cd 4", "sw: recebi dez", "", "2d6"])
def test_a_link_whose_damage_is_no_damage_is_refused(text):
    parcel = inside(a_hit_of_12()[1])
    parcel["campaign"]["seat"]["sw"]["announcement"]["damage"] = [text]
    with pytest.raises(Refused):
        look(SwPhone.of(foe()), forge(parcel))


def test_a_link_has_no_say_in_the_receivers_resistencia():
    parcel = inside(a_hit_of_12()[1])
    parcel["campaign"]["seat"]["sw"]["announcement"]["damage"] = ["sw: recebi 5 resistência 0"]
    assert targets(SwPhone.of(foe()), forge(parcel))["Zumbi"]["hint"] == "sem efeito"


def test_the_damage_of_a_desarmar_goes_to_the_item_and_to_no_creature():
    """With Combate d12, Desarmar rolls a d8, and 7 has an ampliação over 3."""
    player = SwPhone.of(ana(Combate=4))
    player.play("desarmar proteção 3 contra d4", 5, 7, 2)
    player.tap("Dano no item")
    player.finish(5, 4, 3)
    assert aloud(player) == "Dano 12 físico no item"
    assert targets(SwPhone.of(foe()), offer(player, "roll")["link"]) == {}


def test_a_fight_that_arrives_again_after_its_end_ends_here_too():
    gm = skirmish()
    player = take(SwPhone(), offer(gm, "fight"))
    assert player.acting() == ["Ana"]
    gm.on_mesa("Só encerrar")
    take(player, offer(gm, "fight"))
    assert player.state["sw"]["fight"] == {"round": 0, "order": [], "turn": ""}
