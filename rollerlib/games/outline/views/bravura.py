"""A character's Bravura, and the ways to spend it."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, panel
from rollerlib.campaign.views.pieces import pips
from rollerlib.core.refusal import why_not
from rollerlib.games.outline.commands import heroes
from rollerlib.games.outline.language import Acao, Resistencia
from rollerlib.games.outline.rules.hero import MAX_BRAVURA, Hero, give_help
from rollerlib.games.outline.state import active_hero
from rollerlib.games.outline.views.creation import creation_view
from rollerlib.games.outline.views.summary import dock_line
from rollerlib.protocol import Action, Panel, Pips


def bravura_pips(hero: Hero) -> Pips:
    """The Bravura, which a tap corrects."""
    return pips(
        "Bravura",
        "flame",
        hero.bravura,
        MAX_BRAVURA,
        lambda by: heroes.adjust_bravura(hero.id, by),
        layout="meter",
        hint=f"{hero.bravura} de {MAX_BRAVURA}",
    )


def help_button(hero: Hero) -> Action:
    """The button that pays for a die which a friend rolls on another phone."""
    return action(
        "Ajudei",
        heroes.help_out(hero.id, hero.bravura),
        hint="−1 de Bravura",
        refusal=why_not(lambda: give_help(hero)),
        icon="flame",
        once=True,
    )


def bravura_view(state: Campaign, _about: int) -> Panel:
    """The panel with the three ways to spend Bravura."""
    hero = active_hero(state)
    if hero is None:
        return creation_view(state, 0)
    acting = Draft(Acao().writing(bravura=2).text(), hero.id)
    resisting = Draft(Resistencia().writing(bravura=1).text(), hero.id)
    ways = buttons(
        "Gastar Bravura",
        action("Agir", form=acting, hint="+1d6 por 2", icon="die"),
        action("Resistir", form=resisting, hint="+1d6 por 1", icon="shield"),
        help_button(hero),
        layout="list",
    )
    return panel(dock_line(state), bravura_pips(hero), ways)
