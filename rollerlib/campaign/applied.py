"""Remembers which results from other phones were applied here, so that each is applied once."""

from dataclasses import replace

from rollerlib.campaign.state import MAX_APPLIED, Campaign
from rollerlib.core.refusal import Refused


def was_applied(state: Campaign, key: int) -> bool:
    """Whether the result with this key has been applied. Its game chooses the key."""
    return key in state.applied


def mark_applied(state: Campaign, key: int) -> Campaign:
    """The campaign in which a result has been applied. A second time is refused."""
    if was_applied(state, key):
        raise Refused("Esse resultado já foi aplicado. Para corrigi-lo, use Desfazer ou a ficha.")
    return replace(state, applied=(*state.applied, key)[-MAX_APPLIED:])
