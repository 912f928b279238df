"""The command that forgets the house manobras which sheets have used."""

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.state import with_sw


@command("sw.forget_house_manobras")
def forget(context: Context, state: Campaign) -> Campaign:
    """Stop offering the house manobras."""
    context.log("Manobras da casa esquecidas")
    return with_sw(state, house_manobras=())
