"""Keeps house manobras at hand, once a form has shown them or a sheet has used them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.games.sw.language.against_protecao import AgainstProtecao
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.house_manobras import latest, parse, write
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.state import MAX_HOUSE_MANOBRAS, sw_of, with_sw


def with_house_manobras(
    state: Campaign, roll: SwSentence[Any], draft: Draft
) -> tuple[SwSentence[Any], Draft]:
    """Tell a roll which house manobras its form offers.

    The draft keeps each one that its text has had, so that it can be switched off and on again.
    """
    if not isinstance(roll, AgainstProtecao):
        return roll, draft
    known = sw_of(state).known_manobras() if isinstance(roll, Ataque) else ()
    shown = latest((*map(parse, draft.spare), *roll.house_manobras), MAX_HOUSE_MANOBRAS)
    spare = [manobra for manobra in shown if manobra not in known]
    offering = roll.with_sheet(house_manobras=(*known, *spare))
    return offering, replace(draft, spare=tuple(map(write, spare)))


def learn(state: Campaign, roll: SwSentence[Any]) -> Campaign:
    """Keep the house manobras that an attack used."""
    if not isinstance(roll, Ataque) or not roll.house_manobras:
        return state
    return with_known(state, roll.house_manobras)


def with_known(state: Campaign, manobras: Iterable[Manobra]) -> Campaign:
    """The campaign with more house manobras at hand, each in place of an older one of its name."""
    known = latest((*sw_of(state).known_manobras(), *manobras), MAX_HOUSE_MANOBRAS)
    return with_sw(state, house_manobras=tuple(map(write, known)))
