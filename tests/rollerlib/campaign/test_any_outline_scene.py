"""The player who taps anything, kept in a scene of Outline, where `outline_results` bites most."""

import re
from random import Random

from tests.rollerlib.campaign.any_player import AnyPlay
from tests.support import outline
from tests.support.campaign import controls

CHIPS = (
    "outline: ação DES risco alto",
    "outline: ação FOR risco médio bravura 2 assistivo",
    "outline: ação 1 risco alto",
    "outline: resistência FOR bravura 1",
    "outline: resistência VON bravura 1 consequência 3",
)
MUST_HAPPEN = (
    r"Efeito \d · Fuga",
    r"Consequência \d · Apoio",
    r"dano \d",
    r"perda de atributo",
    r"Couraça: consequência",
    r"A consequência cai de",
    r"Bravura \d → \d",
)


def scene(seed):
    phone = outline.playing(outline.sheet(forca=3), outline.sheet("Caio"))
    phone.tap("Defensivo pesado", typed="Couraça")
    outline.add_clock(phone, "Fuga", 8)
    outline.add_clock(phone, "Apoio", 8, 4, "Cabo de guerra")
    phone.seed = seed
    player = AnyPlay()
    player.obeyed = set()
    player.start_on(phone)
    return player


def play_a_beat(player, dice):
    """Roll, see the form through, and do a few of the things that the result offers."""
    phone = player.phone
    player.attempt(lambda: phone.roll(dice.choice(CHIPS)))
    for _ in range(dice.randint(1, 4)):
        if waiting := phone.form or phone.views["paused"]:
            offered = [each for each in controls(waiting) if "form" not in each.action]
        else:
            offered = list(controls(phone.last["next"]))
        player.tap_among([each for each in offered if not each.takes], dice)


def test_what_a_result_says_is_what_the_sheets_then_hold():
    history = []
    for seed in range(12):
        player, dice = scene(seed * 1000), Random(seed)
        for _ in range(8):
            play_a_beat(player, dice)
        history += player.phone.history
    told = "\n".join(history)
    assert [each for each in MUST_HAPPEN if not re.search(each, told)] == []
