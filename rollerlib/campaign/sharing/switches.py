"""Shares a group's "Decisões da mesa"."""

from rollerlib.campaign import settings
from rollerlib.campaign.commands import Context
from rollerlib.campaign.game import Games
from rollerlib.campaign.sharing.kind import Order, Preview, ShareKind, Way, WayIn
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import group, text
from rollerlib.core.house import Switch
from rollerlib.core.words import plural

_TITLE = "Decisões da mesa"


class SwitchesShare(ShareKind):
    """The position of every switch."""

    NAME = "switches"
    WAYS = ("add",)

    def __init__(self, games: Games) -> None:
        self._games = games

    def pack(self, state: Campaign, _order: Order) -> Campaign:
        return state.new_campaign(switches=state.switches)

    def title(self, _state: Campaign, _packed: Campaign) -> str:
        return _TITLE

    def is_whole(self, _arrived: Campaign) -> bool:
        return True

    def preview(self, state: Campaign, arrived: Campaign) -> Preview:
        changes = tuple(
            group(
                "",
                text(switch.title, "plain"),
                text(f"Hoje: {switch.label_of(state.house[switch])}"),
                text(f"Passa a ser: {switch.label_of(arrived.house[switch])}", "mixed"),
                layout="card",
            )
            for switch in self._differing(state, arrived)
        )
        if not changes:
            same = text("A sua campanha já usa essas mesmas decisões.")
            return Preview(title=_TITLE, blocks=(same,))
        label = f"Mudar {plural(len(changes), 'decisão', 'decisões')}"
        way_in = WayIn(label, "add", "mesa/decisoes/")
        return Preview(title=_TITLE, blocks=changes, ways_in=(way_in,))

    def accept(self, context: Context, state: Campaign, arrived: Campaign, _way: Way) -> Campaign:
        context.set_undo_label("Decisões da mesa recebidas")
        for switch in self._differing(state, arrived):
            state = settings.set_switch.run(context, state, switch.ruling, arrived.house[switch])
        return state

    def _differing(self, state: Campaign, arrived: Campaign) -> list[Switch]:
        switches = self._games.switches.values()
        return [switch for switch in switches if state.house[switch] != arrived.house[switch]]
