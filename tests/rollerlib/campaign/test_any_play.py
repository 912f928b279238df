"""Whatever one player taps, the campaign stays whole."""

import pytest
from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from rollerlib.campaign.apply import all_commands
from rollerlib.games import GAMES
from tests.rollerlib.campaign import sw_results
from tests.rollerlib.campaign.any_map_player import AnyFightOnAMap
from tests.rollerlib.campaign.any_player import SEEDED, AnyFight, AnyPlay


@pytest.mark.slow
def test_no_play_breaks_a_campaign():
    AnyPlay.obeyed, AnyFight.rules_met = set(), set()
    sw_results.SEEN.clear()
    run_state_machine_as_test(AnyPlay, settings=SEEDED)
    run_state_machine_as_test(
        AnyFight, settings=settings(SEEDED, max_examples=14, stateful_step_count=25)
    )
    assert AnyFight.rounds >= 2
    assert {"sw.dano.ampliacao", "sw.espirito", "sw.condicao.atordoado"} <= AnyFight.rules_met
    assert len(AnyFight.rules_met) >= 25
    assert len(+sw_results.SEEN) >= 12, sw_results.SEEN
    commands = all_commands(GAMES)
    missed = sorted(commands.keys() - AnyPlay.obeyed)
    assert len(missed) < 0.3 * len(commands), f"The player got stuck, and never ran {missed}"


@pytest.mark.slow
def test_no_play_on_a_map_breaks_a_campaign():
    AnyPlay.obeyed, AnyFight.rules_met = set(), set()
    run_state_machine_as_test(
        AnyFightOnAMap, settings=settings(SEEDED, max_examples=6, stateful_step_count=10)
    )
    assert "sw.walk" in AnyPlay.obeyed
    other_moves = {"sw.charge", "sw.put_token", "sw.make_forced_move"}
    assert len(other_moves & AnyPlay.obeyed) >= 2
