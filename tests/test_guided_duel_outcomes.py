"""The guided duel's story goes on whatever the dice say."""

import re

import pytest

import rollerlib
from tests.support.checkout import ROOT

DUEL = (ROOT / "docs/sw/duelo.md").read_text("utf-8")
# Each chip's roll, with the text from it to the next chip.
_PIECES = re.split(r"`(sw: [^`]+) // [^`]+`", DUEL)
SCENES = dict(zip(_PIECES[1::2], _PIECES[2::2], strict=True))
BLOW_TAKEN = "sw: recebi 10 de dano resistência 8"


def test_the_duel_has_a_test_an_attack_a_stun_its_recovery_and_a_manobra():
    kinds = [roll.split()[1] for roll in SCENES]
    assert kinds == ["teste", "ataque", "recebi", "recuperar", "desarmar"]


def test_the_blow_that_the_hero_takes_always_stuns_and_never_wounds():
    assert set(rollerlib.odds(BLOW_TAKEN).outcomes) == {"atordoado"}


@pytest.mark.parametrize("roll", [roll for roll in SCENES if roll != BLOW_TAKEN])
def test_every_possible_outcome_has_its_line_of_the_story(roll):
    # The odds tell the wounds apart by their number, and a roll's outcome does not.
    possible = {re.sub(r"ferimentos_.*", "ferido", name) for name in rollerlib.odds(roll).outcomes}
    rule = rollerlib.roll(roll, seed=1).rule
    # A line lights up for one outcome only, so each mark must start its own line.
    told = set(re.findall(r"(?m)^- `resultado: (\S+) (\S+)`", SCENES[roll]))
    assert told == {(rule, outcome) for outcome in possible}
