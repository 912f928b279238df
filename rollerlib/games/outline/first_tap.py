"""Which of Outline's rolls the page may answer from a reply table."""

from typing import Any

from rollerlib.campaign.game import FirstTap
from rollerlib.campaign.state import Campaign
from rollerlib.core.roll import Roll
from rollerlib.games.outline.language import Acao, Pool, Resistencia
from rollerlib.games.outline.rules.switches import BRAVURA
from rollerlib.games.outline.state import OutlineSeat, outline_of, seat_of


def _same_results(state: Campaign) -> list[str]:
    """A text with its own dice is nobody's, so no sheet changes its result."""
    if BRAVURA.ruling in state.switches:
        return [Resistencia.RULE]
    return [Acao.RULE, Resistencia.RULE]


def _same_forms(state: Campaign) -> list[str]:
    """A character's sheet changes both forms, and the last risk used changes the action's."""
    if outline_of(state).heroes:
        return []
    if seat_of(state).risco != OutlineSeat.risco:
        return [Resistencia.RULE]
    return _same_results(state)


def _spends_bravura(roll: Roll[Any]) -> bool:
    return isinstance(roll, Pool) and bool(roll.bravura or roll.ajuda)


FIRST_TAP = FirstTap(
    same_results=_same_results, same_forms=_same_forms, needs_engine=_spends_bravura
)
