"""The command that forgets the house manobras which sheets have used."""

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import Fingerprint, check_unchanged, fingerprint
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.state import sw_of, with_sw


@command("sw.forget_house_manobras")
def forget(context: Context, state: Campaign, expects: Fingerprint) -> Campaign:
    """Stop offering the house manobras. `expects` is the fingerprint of those on show."""
    now = fingerprint(sw_of(state).house_manobras)
    check_unchanged(expects, now, "As manobras da casa mudaram. Confira-as antes de esquecer.")
    context.log("Manobras da casa esquecidas")
    return with_sw(state, house_manobras=())
