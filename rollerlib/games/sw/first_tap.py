"""Which of SW's rolls the page may answer from a reply table."""

from rollerlib.campaign.game import FirstTap
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.language.checks import Espirito, Teste
from rollerlib.games.sw.rules.switches import EMPATE, ESPIRITO
from rollerlib.games.sw.state import active_creature


def _same_results(state: Campaign) -> list[str]:
    if EMPATE.ruling in state.switches:
        return []
    if ESPIRITO.ruling in state.switches:
        return [Teste.RULE]
    return [Teste.RULE, Espirito.RULE]


def _same_forms(state: Campaign) -> list[str]:
    """An active creature supplies the die that the form would ask for."""
    return [] if active_creature(state) else _same_results(state)


FIRST_TAP = FirstTap(same_results=_same_results, same_forms=_same_forms)
