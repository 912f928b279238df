"""SW's part of a campaign in a few words, for the dock and the list of campaigns."""

from rollerlib.campaign.scenes import views as scene_views
from rollerlib.campaign.state import Campaign
from rollerlib.core.words import plural
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands.scenes import SCENES
from rollerlib.games.sw.seat import active_creature
from rollerlib.games.sw.state import sw_of


def dock_line(state: Campaign) -> str:
    """The active creature in one line, or nothing if there is none."""
    creature = active_creature(state)
    return wording.one_line_summary(state, creature) if creature else ""


def contents(state: Campaign) -> list[str]:
    """How many creatures and templates there are."""
    sw = sw_of(state)
    counts = []
    if sw.creatures:
        counts.append(plural(len(sw.creatures), "criatura de SW", "criaturas de SW"))
    if sw.templates:
        counts.append(plural(len(sw.templates), "modelo de inimigo", "modelos de inimigo"))
    return counts + scene_views.count_in_words(SCENES, state, "SW")
