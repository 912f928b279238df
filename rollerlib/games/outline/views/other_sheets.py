"""The panels about one character, who need not be the active one."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import group, panel, text
from rollerlib.campaign.views.pieces import condition, heading, item
from rollerlib.games.outline.state import outline_of
from rollerlib.games.outline.views import bravura, harm, pending, scores
from rollerlib.protocol import Panel

_GONE = "Esse personagem não está mais na campanha."


def character_view(state: Campaign, hero_id: int) -> Panel:
    """A character's sheet, for a friend to read."""
    hero = outline_of(state).find(hero_id)
    if hero is None:
        return panel("Ficha", text(_GONE))
    numbers = scores.hero_scores(state, hero)
    del numbers["note"]
    carried = (item(each.name, detail=f"{each.size}, {each.use}") for each in hero.items)
    return panel(
        hero.name,
        text(hero.concept),
        group(
            "",
            *(condition(name, "warn") for name in hero.afflictions),
            condition("Exposto", "crack") if hero.exposed else None,
            layout="line",
        ),
        numbers,
        group("", harm.pa_pips(hero), bravura.bravura_pips(hero), layout="list"),
        heading("Inventário") if hero.items else None,
        group("", *carried, layout="list"),
        text(hero.notes),
    )


def waiting_view(state: Campaign, hero_id: int) -> Panel:
    """What a character has yet to resist or to place, and how that leaves them."""
    hero = outline_of(state).find(hero_id)
    if hero is None:
        return panel("À espera", text(_GONE))
    waiting = group("", *pending.reminder_blocks(state, hero), layout="card")
    return panel(
        f"À espera: {hero.name}",
        *harm.affliction_blocks(hero),
        waiting or text("Nada mais à espera."),
        harm.pa_pips(hero),
    )
