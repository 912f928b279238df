"""The foes, heroes, archetypes and gear that the site's pages list."""

from rollerlib.campaign.site_catalog import Listed
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.language.creature_lines import read_foe, read_hero
from rollerlib.games.sw.language.gear import read_gear
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.gear import Gear
from rollerlib.games.sw.templates import EXAMPLE_FOES


def foes(state: Campaign) -> list[tuple[Listed, Creature]]:
    """The pages' foes, and then those of our examples that no page has."""
    written = list(state.catalog.read("inimigo", read_foe))
    names = {foe.name for _, foe in written}
    examples = ((Listed("inimigo", text, "Exemplos"), read_foe(text)) for text in EXAMPLE_FOES)
    return [*written, *((entry, foe) for entry, foe in examples if foe.name not in names)]


def heroes(state: Campaign) -> list[tuple[Listed, Creature]]:
    """The heroes that are ready to play."""
    return list(state.catalog.read("herói", read_hero))


def archetypes(state: Campaign) -> list[tuple[Listed, Creature]]:
    """The heroes that are only begun, for a player to finish."""
    return list(state.catalog.read("arquétipo", read_hero))


def gear(state: Campaign) -> list[tuple[Listed, Gear]]:
    """The weapons, shields and armours."""
    return list(state.catalog.read("equipamento", read_gear))
