"""Outline's part of a campaign in a few words, for the dock and the list of campaigns."""

from rollerlib.campaign.state import Campaign
from rollerlib.core.words import dotted, plural
from rollerlib.games.outline.state import outline_of


def dock_line(state: Campaign) -> str:
    """The active character in one line, or nothing if there is none."""
    hero = outline_of(state).find()
    if hero is None:
        return ""
    return dotted(
        hero.name,
        *hero.afflictions,
        "Exposto" if hero.exposed else "",
        f"PA {hero.pa}",
        f"Bravura {hero.bravura}",
    )


def contents(state: Campaign) -> list[str]:
    """How many characters and clocks there are."""
    outline = outline_of(state)
    counts = []
    if outline.heroes:
        counts.append(
            plural(len(outline.heroes), "personagem de Outline", "personagens de Outline")
        )
    if outline.clocks:
        counts.append(plural(len(outline.clocks), "relógio"))
    return counts
