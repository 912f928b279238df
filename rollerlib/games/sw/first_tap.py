"""Which of SW's rolls the page may answer from a reply table."""

from typing import Any

from rollerlib.campaign.game import FirstTap
from rollerlib.campaign.state import Campaign
from rollerlib.core.roll import Roll
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.checks import Espirito, Teste
from rollerlib.games.sw.rules.switches import EMPATE, ESPIRITO, SWITCHES
from rollerlib.games.sw.seat import active_creature


def _same_checks(state: Campaign) -> list[str]:
    if EMPATE.ruling in state.switches:
        return []
    if ESPIRITO.ruling in state.switches:
        return [Teste.RULE]
    return [Teste.RULE, Espirito.RULE]


def _same_results(state: Campaign) -> list[str]:
    """Nearly every switch can change an attack, so any of them leaves attacks to the engine."""
    if any(switch.ruling in state.switches for switch in SWITCHES):
        return _same_checks(state)
    return [*_same_checks(state), Ataque.RULE]


def _same_forms(state: Campaign) -> list[str]:
    """An active creature supplies the die that the form would ask for."""
    return [] if active_creature(state) else _same_checks(state)


def _needs_engine(roll: Roll[Any]) -> bool:
    """Only a whole attack with its own die is nobody's, whoever is active."""
    if roll.RULE != Ataque.RULE:
        return False
    return not isinstance(roll, Ataque) or "dado" not in roll.written


FIRST_TAP = FirstTap(
    same_results=_same_results,
    same_forms=_same_forms,
    needs_engine=_needs_engine,
    likeliest_only=(Ataque.RULE,),
)
