"""The Outline sheet on paper."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import printout
from rollerlib.core.words import dotted
from rollerlib.games.outline.rules import gear
from rollerlib.games.outline.rules.gear import Item
from rollerlib.games.outline.rules.hero import ATRIBUTOS, MAX_BRAVURA, Gauge, Hero
from rollerlib.games.outline.state import active_hero
from rollerlib.games.outline.views.scores import FULL_NAMES
from rollerlib.protocol import Printout

# With no character, this one lays out the boxes of the blank sheet.
_NOBODY = Hero(0, "", Gauge(0, 0), Gauge(0, 0), Gauge(0, 0), Gauge(0, 0))


def printout_view(state: Campaign) -> Printout:
    """The active character's sheet, or a blank one."""
    active = active_hero(state)
    hero = active or _NOBODY
    items = [_describe(item) for item in hero.items]
    items += [""] * (gear.SLOTS - len(items))
    return printout(
        ("Personagem", [("Nome", hero.name, 2), ("Conceito", hero.concept, 4)]),
        (
            "Atributos: atual / máximo",
            [(FULL_NAMES[name], str(hero[name]), 2) for name in ATRIBUTOS],
        ),
        (
            "Proteção e Bravura",
            [
                ("PA", str(hero.pa), 2),
                (f"Bravura, de {MAX_BRAVURA}", str(hero.bravura), 2),
                ("Estado", dotted(*hero.afflictions, "Exposto" if hero.exposed else ""), 2),
            ],
        ),
        (
            f"Inventário: {gear.SLOTS} espaços",
            [*(("Item", item, 6) for item in items), ("Carga", gear.carga(hero.items), 6)],
        ),
        ("Anotações", [("", hero.notes, 6)]),
        filled=active is not None,
    )


def _describe(item: Item) -> str:
    return dotted(
        item.name,
        item.size,
        "" if item.use == "comum" else item.use,
        f"usos {item.uses}/{item.max_uses}" if item.max_uses else "",
    )
