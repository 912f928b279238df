"""Moving a token: what a path shows and costs, whom it provokes, and where a stun stops it."""

import pytest

from rollerlib import Refused
from tests.support.campaign import words
from tests.support.sw import BOW, DAGGER, SwPhone, ana, bento, foe
from tests.support.sw_map import MapPhone

rules = pytest.mark.rules
HALL = "A . . . . . . . . . . . . . . z"
# Ana is beside the zombie for her first two steps.
MELEE = """
    . z . . . . . .
    A . . . . . . .
    # # # # # # # B
"""


def melee() -> MapPhone:
    return MapPhone.on(MELEE, A=ana(), B=bento(), z=foe()).start_fight()


def steps(phone: MapPhone) -> str:
    return " ".join(each["label"] for each in phone.map["drawing"]["path"]["steps"])


def test_two_taps_move_whoever_acts_and_the_rest_of_the_move_is_kept():
    phone = MapPhone.on(HALL, A=ana(), z=foe()).start_fight()
    assert (phone.token("Ana")["ring"], phone.legend()) == ("selected", "Ana anda até 6 passos")
    assert phone.map["drawing"]["zones"] == [{"kind": "reach", "squares": [0, 1, 2, 3, 4, 5, 6]}]
    saved = phone.save
    phone.touch((4, 0))
    assert (phone.bar(), steps(phone), phone.save) == ("Ana: 4 de 6 passos", "1 2 3 4", saved)
    phone.tap("Mover")
    assert (phone.where("Ana"), phone["Ana"]["actions"]) == ((4, 0), 1)
    assert (phone.history[-1], phone.legend()) == ("Ana · anda 4 passos", "Ana anda até 2 passos")
    phone.move(6, 0)
    assert (phone["Ana"]["actions"], phone.legend()) == (1, "Ana anda até 6 passos")
    phone.move(7, 0)
    phone.on_mesa("Próximo turno")
    assert phone.token("Zumbi")["ring"] == "selected"
    phone.on_mesa("Próximo turno")
    assert (phone["Ana"]["actions"], phone.legend()) == (0, "Ana anda até 6 passos")


@pytest.mark.parametrize(
    ("x", "bar", "actions"),
    [
        (5, "Ana: 5 de 5 passos", 1),
        (6, "Ana: 6 de 10 passos · gasta as 2 ações", 2),
        (12, "Ana: 12 de 10 passos · 2 além do turno", 3),
    ],
)
def test_a_long_move_warns_and_is_made_all_the_same(x, bar, actions):
    phone = MapPhone.on(HALL, A=ana(wounds={"Corpo": 1}), z=foe()).start_fight()
    phone.touch((x, 0))
    assert phone.bar() == bar
    phone.tap("Mover")
    assert (phone.where("Ana"), phone["Ana"]["actions"]) == ((x, 0), actions)


def test_a_drag_moves_at_once_unless_there_is_something_to_warn_of():
    phone = melee()
    phone.touch((7, 2), (7, 1), (6, 0))
    assert (phone.where("Bento"), phone["Bento"]["actions"]) == ((6, 0), 0)
    phone.touch((0, 1), (4, 1))
    assert phone.where("Ana") == (0, 1)
    assert phone.bar() == "Ana: 4 de 6 passos · 1 ataque de oportunidade"


@rules("sw.oportunidade")
@pytest.mark.parametrize(
    ("faces", "end", "line"),
    [
        ((2,), (5, 1), "Ana · segue o caminho"),
        ((5, 2, 3), (5, 1), "Ana · segue o caminho"),
        ((5, 5, 4), (2, 1), "Ana · para no caminho (Atordoado)"),
    ],
    ids=["miss", "no effect", "stun"],
)
def test_a_withdrawal_waits_for_the_attack_and_only_a_stun_stops_it(faces, end, line):
    phone = melee()
    phone.touch((5, 1))
    assert steps(phone) == "1 2 ! 4 5"
    assert phone.map["drawing"]["path"]["steps"][2]["warning"] == "provoca Z"
    phone.tap("Mover")
    assert phone.where("Ana")[0] == 2
    phone.tap("Oportunidade: Zumbi ataca Ana")
    phone.finish(*faces)
    assert (phone.where("Ana"), phone.history[-1]) == (end, line)
    assert phone.map["drawing"]["path"] is None


def test_each_enemy_attacks_where_it_is_left_and_giving_the_attack_up_lets_the_walk_go_on():
    corridor = """
        z . . . y . . .
        A . . . . . . .
    """
    phone = MapPhone.on(corridor, A=ana(), z=foe("Z1"), y=foe("Z2")).start_fight()
    phone.move(7, 1)
    assert (phone.where("Ana")[0], phone.find("Oportunidade: Z2 ataca Ana")) == (1, None)
    phone.tap("Dispensar")
    assert phone.where("Ana")[0] == 5
    phone = MapPhone.importing(phone.export())
    assert phone.find("Oportunidade: Z2 ataca Ana")
    phone.delete("Z2")
    assert phone.where("Ana") == (7, 1)


@rules("sw.passo-de-ajuste")
def test_the_first_single_step_of_a_turn_is_free_and_provokes_nobody():
    phone = MapPhone.on("z A . .", A=ana(), z=foe()).start_fight()
    phone.touch((2, 0))
    assert phone.bar() == "Ana: passo de ajuste"
    phone.tap("Mover")
    assert (phone["Ana"]["actions"], phone["Ana"]["free_actions"]) == (0, 1)
    assert phone.state["sw"]["follow_ups"] == []
    phone.move(1, 0)
    phone.touch((2, 0))
    assert phone.bar() == "Ana: 1 de 5 passos · 1 ataque de oportunidade"


def test_only_those_who_threaten_get_an_attack_on_one_who_stands_up():
    phone = MapPhone.on(
        "y A z . x", A=ana("Caído"), z=foe("Z1"), y=foe("Z2", "Atordoado"), x=foe("Z3")
    )
    phone.send({"do": "sw.stand_up", "creature": phone["Ana"]["id"]})
    offers = [each["label"] for each in phone.state["sw"]["follow_ups"]]
    assert offers == ["Oportunidade: Z1 ataca Ana"]


@pytest.mark.parametrize(("weapons", "used"), [([BOW, DAGGER], "Adaga"), ([BOW], "")])
def test_an_archer_takes_an_opportunity_up_close(weapons, used):
    phone = MapPhone.on("z A . . .", A=ana(), z=foe(weapons=weapons))
    phone.move(4, 0)
    ids = {each["name"]: each["id"] for each in phone["Zumbi"]["weapons"]}
    offered = phone.find("Oportunidade: Zumbi ataca Ana").action["form"]
    assert offered["weapon"] == ids.get(used, 0)


def chance(by: dict, at: dict) -> str:
    """The chance to wound that a form shows, with no map."""
    return SwPhone.of(by, at).ask("odds", text="sw: ataque", actor=1)["odds"]["goal"]["percent"]


@rules("sw.flanquear")
def test_a_square_that_flanks_or_is_flanked_shows_the_odds_before_and_after():
    phone = MapPhone.on("A . . z B\n. . . . .", A=ana(), B=bento(), z=foe())
    before, after = chance(ana(), foe()), chance(ana(), foe("Zumbi", "Flanqueado"))
    assert before != after
    phone.touch((2, 0))
    assert phone.bar() == f"Ana: 2 de 6 passos · flanqueia Zumbi: {before} → {after}"
    phone.touch((2, 1))
    assert phone.map["drawing"]["path"]["note"] is None

    phone = MapPhone.on("y . z\n. . .\n. A .", A=ana(), z=foe("Z1"), y=foe("Z2"))
    note = phone.touch((1, 0))["drawing"]["path"]["note"]
    expected = chance(foe(), ana()), chance(foe(), ana("Flanqueado"))
    assert (note["before"], note["after"]) == expected


@pytest.mark.parametrize(
    ("her", "square", "why"),
    [
        (ana(), (2, 0), "sem caminho até essa casa"),
        (ana(), (3, 0), "sem caminho até essa casa"),
        (ana("Atordoado"), (1, 0), "Atordoado"),
    ],
)
def test_the_gm_puts_a_token_where_it_cannot_walk(her, square, why):
    phone = MapPhone.on("A . # . z", A=her, z=foe()).start_fight()
    phone.touch(square)
    assert (phone.bar(), phone.find("Mover")) == (f"Ana · {why}", None)
    phone.tap("Só pôr aqui")
    assert (phone.where("Ana"), phone["Ana"]["actions"]) == (square, 0)


def test_a_move_is_refused_if_it_is_repeated_or_would_now_provoke():
    phone = melee()
    phone.touch((7, 2))
    phone.touch((5, 1))
    move = phone.find("Mover")
    phone.send({"do": "sw.put_token", "creature": phone["Zumbi"]["id"], "to": {"x": 7, "y": 1}})
    with pytest.raises(Refused, match="O mapa mudou"):
        phone.use(move)
    phone.touch((0, 1), (3, 1))
    phone.touch((0, 0))
    move = phone.find("Mover")
    phone.use(move)
    with pytest.raises(Refused, match="O mapa mudou"):
        phone.use(move)


def test_a_large_creature_covers_the_square_that_was_tapped_and_carries_its_rider():
    rider = {**bento(), "conditions": [{"name": "Montado", "about": 1}]}
    horse = {**ana(tamanho=1), "name": "Cavalo"}
    phone = MapPhone.on("C C . . . .\nB C . . . .", C=horse, B=rider)
    phone.move(5, 1)
    assert (phone.where("Cavalo"), phone.where("Bento")) == ((4, 0), (4, 0))
    assert phone.history[-1] == "Cavalo · anda 4 passos"


def test_a_rider_goes_only_where_its_mount_fits():
    rider = {**bento(), "conditions": [{"name": "Montado", "about": 2}]}
    horse = {**ana(tamanho=1), "name": "Cavalo"}
    phone = MapPhone.on("C C . . # . .\nB C . . . . .", B=rider, C=horse)
    phone.send({"do": "sw.put_token", "creature": phone["Bento"]["id"], "to": {"x": 0, "y": 0}})
    phone.touch((5, 0))
    assert phone.find("Mover") is None
    phone.move(3, 0)
    assert phone.where("Cavalo") == phone.where("Bento") == (2, 0)
    assert (phone.token("Cavalo")["size"], phone.token("Bento")["size"]) == (2, 1)


@rules("sw.manobra.investida")
def test_a_charge_runs_up_to_its_target_and_opens_the_attack():
    phone = MapPhone.on("A . . . . . . . . z", A=ana(), z=foe()).start_fight()
    phone.touch((9, 0))
    assert (phone.bar(), steps(phone)) == ("Ana → Zumbi, a 9 passos", "1 2 3 4 5 6 7 8")
    phone.tap("Investida")
    assert (phone.where("Ana"), phone.form["preview"].startswith("DA d10")) == ((8, 0), True)
    phone.finish(2)
    assert (phone["Ana"]["actions"], phone.status("Ana")) == (2, "Vulnerável")


@pytest.mark.parametrize(
    ("row", "why"),
    [("A . . z", "perto demais"), (HALL, "longe demais"), ("A . # . z", "sem linha livre")],
)
def test_the_map_says_why_there_is_no_charge(row, why):
    phone = MapPhone.on(row, A=ana(), z=foe())
    phone.touch(phone.where("Zumbi"))
    assert phone.legend() == f"{why} para Investida"
    assert "Investida" not in words(phone.map["bar"])


def test_a_charge_that_provokes_attacks_once_it_has_got_there():
    phone = MapPhone.on("y A . . . . z", A=ana(), z=foe("Z1"), y=foe("Z2")).start_fight()
    phone.touch((6, 0))
    phone.tap("Investida")
    assert (phone.form, phone.where("Ana")) == (None, (1, 0))
    phone.tap("Oportunidade: Z2 ataca Ana")
    phone.finish(2)
    phone.tap("Investida: Ana ataca Z1")
    assert (phone.where("Ana"), phone.form["preview"].startswith("DA d10")) == ((5, 0), True)


@rules("sw.manobra.investida")
@pytest.mark.parametrize(("passos", "moves"), [(4, 1), (8, 2)])
def test_a_run_with_no_attack_costs_its_moves_and_with_one_the_whole_turn(passos, moves):
    phone = MapPhone.on(f"A {'. ' * passos}z", A=ana(), z=foe()).start_fight()
    phone.touch(phone.where("Zumbi"))
    phone.tap("Investida")
    assert phone["Ana"]["actions"] == moves
    assert "já gastou" not in words(phone.form)
    phone.finish(2)
    assert (phone["Ana"]["actions"], phone.legend()) == (2, "Ana não tem mais passos")


def test_the_action_that_andar_spends_pays_for_the_walk_on_the_map():
    phone = MapPhone.on(HALL, A=ana(), z=foe()).start_fight()
    phone.send({"do": "sw.move", "creature": phone["Ana"]["id"], "actions_spent": 0})
    phone.move(6, 0)
    assert (phone.where("Ana"), phone["Ana"]["actions"]) == ((6, 0), 1)
