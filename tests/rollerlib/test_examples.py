"""An example rolled again with a changed face."""

from rollerlib.api import handle

ATTACK = "sw: ataque d8 proteção 5 dano d8+d6 resistência 8"


def varied(text, *dice, seed=0):
    kept = [{"label": label, "sides": sides, "faces": faces} for label, sides, faces in dice]
    return handle({"op": "example", "text": text, "dice": kept, "seed": seed})


def thrown(reply):
    return {die["label"]: die["faces"] for step in reply["result"]["steps"] for die in step["dice"]}


def test_a_lost_re_roll_does_not_hand_its_face_to_the_damage():
    reply = varied(ATTACK, ("Ataque", 8, [7, 1]), ("DD", 8, [5]), ("Arma", 6, [4]), ("AD", 6, [3]))
    assert thrown(reply) == {"Ataque": [7], "DD": [5], "Arma": [4]}
    assert reply["result"]["outcome"] == "atordoado"


def test_a_new_top_face_draws_its_re_roll_and_its_ad():
    dice = thrown(varied(ATTACK, ("Ataque", 8, [8]), ("DD", 8, [5]), ("Arma", 6, [4])))
    assert dice["Ataque"][0] == 8
    assert dice["Ataque"][1:]
    assert dice["AD"]
    assert (dice["DD"], dice["Arma"]) == ([5], [4])


def test_a_face_that_the_die_lacks_and_too_many_dice_are_refused():
    assert "que não tem 9" in varied("d6", ("", 6, [9]))["refusal"]["message"]
    assert "no máximo 100 faces" in varied("101d6")["refusal"]["message"]
