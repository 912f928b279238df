"""The commands that set a campaign's name and its "Decisões da mesa"."""

from dataclasses import replace

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Name
from rollerlib.core.house import Switch
from rollerlib.core.refusal import Refused


@command("campaign.rename")
def rename(context: Context, state: Campaign, value: Name) -> Campaign:
    """Name the campaign."""
    context.set_undo_label("Nome da campanha")
    return replace(state, name=required_name(value))


@command("campaign.set_switch")
def set_switch(context: Context, state: Campaign, ruling: Name, key: Name) -> Campaign:
    """Pick one reading of a ruling."""
    if not context.games.has_option(ruling, key):
        raise Refused("Essa decisão da mesa não existe.")
    switch = context.games.switches[ruling]
    context.log(describe(switch, key))
    return with_switch(state, switch, key)


def with_switch(state: Campaign, switch: Switch, key: str) -> Campaign:
    """The campaign with one switch moved."""
    return replace(state, switches=dict(state.house.setting(switch, key).changed))


def describe(switch: Switch, key: str) -> str:
    """A switch's position, in a sentence."""
    return f"Decisão da mesa · {switch.title}: {switch.label_of(key)}"
