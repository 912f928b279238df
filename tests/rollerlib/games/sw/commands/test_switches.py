"""SW's nine "Decisões da mesa", in every position, chosen by their buttons and played on sheets."""

import pytest

from rollerlib.games.sw.rules.switches import SWITCHES
from tests.support.sw import SwPhone, ana, bento, foe

AXE = {"name": "Machado", "style": "duas mãos"}


def ties(phone):
    phone.play("teste Fibra cd 4", 4)
    test = phone.last["outcome"]
    phone.play("acerto 5", by="Bento")
    return test, phone.last["outcome"]


def two_and_six_graduacoes(phone):
    return [phone.prepare("ataque", name)["preview"].split()[1] for name in ("Ana", "Mestre")]


def a_failed_spirit_roll(phone):
    phone.prepare("ataque com provocar", at="Bento")
    phone.tap("Rolar", 2)
    if phone.views["paused"]:
        phone.answer(3)
    return phone.last["outcome"], phone.vontade()


def two_hands(phone):
    phone.prepare("ataque d8 proteção 3", "Mestre", "Bento")
    phone.finish(7, 2, 2, 2)
    return phone.dice()


def resistencia(phone):
    return phone.row("Bento")["detail"].split(" · ")[1]


def damage_of_9(phone):
    phone.play("recebi 9", by="Bento")
    return phone.status("Bento")


def damage_of_12_when_stunned(phone):
    phone.play("recebi 12 atordoado", by="Bento")
    return phone["Bento"]["wounds"]["Corpo"]


def one_wound_each(phone):
    for name in ("Zumbi", "Mestre"):
        phone.play("recebi 10", by=name)
    return ["Incapacitado" in phone.status(name) for name in ("Zumbi", "Mestre")]


def agarrar(phone):
    return phone.prepare("agarrar")["preview"][:4]


# What is played, and what comes of it in each position, in the order of the buttons.
POSITIONS = {
    "S1": (ties, [("sucesso", "erro"), ("sucesso", "acerto"), ("falha", "erro")]),
    "S5": (two_and_six_graduacoes, [["d8", "d12+2"], ["d6", "d12+1"], ["d4", "d12"]]),
    "S15": (a_failed_spirit_roll, [("acao_perdida", "d6"), ("erro", "d6")]),
    "S19": (two_hands, [[8, 8, 6, 8], [8, 8, 8, 6], [10, 8, 6, 6]]),
    "S20": (resistencia, ["Resistência 8", "Resistência 4", "Resistência 6"]),
    "S21": (damage_of_9, ["Atordoado", "Corpo 1/3 · Atordoado"]),
    "S22": (damage_of_12_when_stunned, [2, 1]),
    "S35": (one_wound_each, [[False, False], [True, False]]),
    "S43": (agarrar, ["CE 3", "CE 6"]),
}


def deciding(label):
    phone = SwPhone.of(ana(), bento(), foe(), foe("Mestre", role="vilão", Combate=6, weapons=[AXE]))
    phone.open("decisoes.mesa")
    phone.tap(label)
    return phone


@pytest.mark.parametrize("switch", SWITCHES, ids=lambda switch: switch.ruling)
def test_every_position_of_a_switch(switch):
    play, expected = POSITIONS[switch.ruling]
    assert [play(deciding(label)) for _, label in switch.options] == expected


@pytest.mark.parametrize(("total", "noted"), [(8, True), (9, False)])
def test_a_result_says_so_only_if_a_switch_changed_it(total, noted):
    phone = deciding("Sempre passam")
    phone.play(f"recebi {total}", by="Bento")
    assert ("Decisão da mesa · Empates: Sempre passam" in phone.last["notes"]) == noted


@pytest.mark.parametrize(
    ("text", "prose", "by_the_table"),
    [
        ("ataque com improvisada pequena", "CE 2 · DA d6", "CE 2 · DA d4"),
        (
            "ataque com sem-proficiencia grande",
            "DA d4 contra 5 · dano d8",
            "DA d6 contra 5 · dano d6",
        ),
        ("ataque com empurrar, investida", "DA d8", "DA d6"),
        ("ataque com selvagem 2", "dano d8+d6", "dano d4+d6"),
        ("ataque com trespassar 2", "CE 3 · DA d6", "CE 4 · DA d4"),
        ("ataque com focalizado 1 tamanho +1", "DA d6", "DA d8"),
        ("derrubar", "CE 6", "CE 4"),
        ("encontrão", "DA d8", "DA d4"),
        ("fintar astúcia", "DA d4 ", "DA d4−2"),
    ],
)
def test_a_switch_settles_each_conflict_between_the_prose_and_the_tabela_rapida(
    text, prose, by_the_table
):
    assert prose in deciding("Vale o texto").prepare(text, at="Bento")["preview"]
    assert by_the_table in deciding("Vale a tabela").prepare(text, at="Bento")["preview"]
