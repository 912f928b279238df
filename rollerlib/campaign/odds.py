"""The odds of a roll as the sheets fill it in."""

from rollerlib import chances
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Block
from rollerlib.core.jsonable import jsonable


def odds_view(bound: Bound) -> Block:
    """The bar of outcomes."""
    return {"chart": jsonable(chances.chart(bound.roll))}
