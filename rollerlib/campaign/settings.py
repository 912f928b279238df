"""A campaign's name, and its "Decisões da mesa"."""

from dataclasses import replace

from rollerlib.campaign.blocks import Block, action, buttons, group, share, view
from rollerlib.campaign.commands import Command, Turn, required_name
from rollerlib.campaign.state import SWITCHES, Campaign
from rollerlib.core.codec import Name
from rollerlib.core.house import Switch
from rollerlib.core.refusal import Refused


@Command
def rename(turn: Turn, state: Campaign, value: Name) -> Campaign:
    """Name the campaign."""
    turn.quietly("Nome da campanha")
    return replace(state, name=required_name(value))


@Command
def switch(turn: Turn, state: Campaign, ruling: Name, key: Name) -> Campaign:
    """Pick one reading of a ruling."""
    if ruling not in SWITCHES or key not in dict(SWITCHES[ruling].options):
        raise Refused("Essa decisão da mesa não existe.")
    turn.log(describe(SWITCHES[ruling], key))
    return with_switch(state, SWITCHES[ruling], key)


def with_switch(state: Campaign, which: Switch, key: str) -> Campaign:
    """The campaign with one switch moved."""
    return replace(state, switches=dict(state.house.setting(which, key).changed))


def describe(which: Switch, key: str) -> str:
    """A switch's position, in a sentence."""
    return f"Decisão da mesa · {which.title}: {dict(which.options)[key]}"


def switches_view(state: Campaign, _argument: int) -> Block:
    """Every switch, by game."""

    def choices(which: Switch) -> Block | None:
        options = (
            action(label, switch(which.ruling, key), selected=state.house[which] == key)
            for key, label in which.options
        )
        return buttons(which.title, *options, ruling=which.ruling, layout="list")

    def of_game(title: str, prefix: str) -> Block | None:
        return group(
            title, *(choices(each) for each in SWITCHES.values() if each.rule.startswith(prefix))
        )

    return view(
        "Decisões da mesa",
        buttons("", share("switches", label="Compartilhar as decisões")),
        of_game("Outline", "outline."),
        of_game("SW", "sw."),
    )
