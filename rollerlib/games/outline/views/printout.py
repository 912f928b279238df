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
    slots = [(f"Espaço {at}", words, 6) for at, words in enumerate(_slot_lines(hero), 1)]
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
            [*slots, ("Carga", gear.carga(hero.items), 6)],
        ),
        ("Anotações", [("", hero.notes, 6)]),
        filled=active is not None,
    )


def _slot_lines(hero: Hero) -> list[str]:
    """A line for each slot. A heavy item takes two, and the small ones share one."""
    lines = []
    for item in hero.items:
        if item.size != "pequeno":
            lines.append(_describe(item))
        if item.size == "pesado":
            lines.append(f"{item.name}, continuação")
    if small := [_describe(item) for item in hero.items if item.size == "pequeno"]:
        lines.append("; ".join(small))
    return lines + [""] * (gear.SLOTS - len(lines))


def _describe(item: Item) -> str:
    return dotted(
        item.name,
        item.size,
        "" if item.use == "comum" else item.use,
        f"usos {item.uses}/{item.max_uses}" if item.max_uses else "",
    )
