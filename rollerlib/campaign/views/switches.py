"""The panel "Decisões da mesa", where a group picks its readings of the rules."""

from rollerlib.campaign import settings
from rollerlib.campaign.game import Games
from rollerlib.campaign.sharing.switches import SwitchesShare
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, group, panel, share
from rollerlib.core.house import Switch
from rollerlib.protocol import Buttons, Panel


def switches_view(games: Games, state: Campaign) -> Panel:
    """Every switch, by game."""
    offered = games.offered(state.catalog.games)
    return panel(
        "Decisões da mesa",
        buttons("", share(SwitchesShare.NAME, label="Compartilhar as decisões")),
        *(group(game.name, *(_options(state, each) for each in game.switches)) for game in offered),
    )


def _options(state: Campaign, switch: Switch) -> Buttons | None:
    options = (
        action(label, settings.set_switch(switch.ruling, key), selected=state.house[switch] == key)
        for key, label in switch.options
    )
    return buttons(switch.title, *options, ruling=switch.ruling, layout="list")
