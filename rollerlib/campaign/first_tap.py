"""Which reply tables a campaign still allows. `rollerlib/first_tap.py` makes the reply tables."""

from rollerlib.campaign.game import Games
from rollerlib.campaign.state import Campaign
from rollerlib.plain.roll import Plain


def kind_of(rule: str, *, asks: bool = False) -> str:
    """A reply table's kind: its roll's rule, with "?" after it if the roll asks for a value."""
    return f"{rule}?" if asks else rule


def allowed_kinds(games: Games, state: Campaign) -> list[str]:
    """The kinds of reply table that give what the engine would give in this campaign.

    The engine may later add to a reply, as with the name of who rolled.
    """
    if state.open_roll:
        return []
    kinds = [kind_of(Plain.RULE)]
    for game in games:
        kinds += (kind_of(rule) for rule in game.first_tap.same_results(state))
        kinds += (kind_of(rule, asks=True) for rule in game.first_tap.same_forms(state))
    return kinds
