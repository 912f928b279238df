"""Outline's part of a campaign in a few words, for the dock and the list of campaigns."""

from rollerlib.campaign.scenes import views as scene_views
from rollerlib.campaign.state import Campaign
from rollerlib.core.words import dotted, plural
from rollerlib.games.outline.commands.scenes import SCENES
from rollerlib.games.outline.state import active_hero, board_of, outline_of


def dock_line(state: Campaign) -> str:
    """The active character in one line, or nothing if there is none."""
    hero = active_hero(state)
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
    """How many characters and clocks this device has."""
    outline = outline_of(state)
    counts = []
    if outline.heroes:
        counts.append(
            plural(len(outline.heroes), "personagem de Outline", "personagens de Outline")
        )
    if board := board_of(state):
        counts.append(plural(len(board), "relógio"))
    return counts + scene_views.count_in_words(SCENES, state, "Outline")
