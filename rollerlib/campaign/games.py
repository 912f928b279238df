"""Hands a roll to its game."""

from dataclasses import replace

from rollerlib import language
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Maybe
from rollerlib.campaign.outline import rolls as outline
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import rolls as sw
from rollerlib.plain.lookup import on_table
from rollerlib.sw.language.checks import SwSentence


def bind(state: Campaign, draft: Draft) -> Bound:
    """Read a draft, and fill it in from the sheets."""
    roll = replace(language.parse(draft.text), house=state.house)
    if draft.table:
        return Bound(on_table(roll, draft.table), draft)
    if roll.RULE.startswith("outline."):
        return outline.bind(state, roll, draft)
    return sw.bind(state, roll, draft) if isinstance(roll, SwSentence) else Bound(roll, draft)


def next_steps(state: Campaign, rule: str) -> list[Maybe]:
    """What can be done after a roll of this rule."""
    if rule.startswith("outline."):
        return outline.next_steps(state, rule)
    return sw.next_steps(state) if rule.startswith("sw.") else []
