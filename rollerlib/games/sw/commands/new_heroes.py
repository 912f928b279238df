"""The commands that make a hero from what the site lists: ready, from an archetype or at random."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Name, Notes
from rollerlib.core.words import one_line
from rollerlib.games.sw import listed
from rollerlib.games.sw.commands.creature import moved
from rollerlib.games.sw.commands.roster import with_active_hero
from rollerlib.games.sw.language.creature_lines import read_hero
from rollerlib.games.sw.rules.creation_budget import MAX_STARTING_RANK, points_left
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.dice import LADDER
from rollerlib.games.sw.rules.gear import Gear
from rollerlib.games.sw.rules.traits import ATRIBUTOS, COMPETENCIAS
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.templates import STAND_IN

T = TypeVar("T")

_NAMES = (
    "Ariel", "Cris", "Darci", "Eli", "Ivani", "Jaci", "Juraci", "Noa", "Oriel", "Sasha", "Valdeci",
    "Yuri",
)  # fmt: skip
# What a random hero starts from on a site that lists no archetype.
_PLAIN_FIGHTER = Creature(0, "Herói", ranks={"Combate": 2}, weapons=(STAND_IN,))


@command("sw.add_written_hero")
def add_written_hero(context: Context, state: Campaign, text: Notes) -> Campaign:
    """Add a hero as a page's `herói:` describes it."""
    return with_active_hero(context, state, read_hero(text))


@command("sw.start_from_archetype")
def start_from_archetype(context: Context, state: Campaign, text: Notes, value: Name) -> Campaign:
    """Add a hero with the numbers of a page's `arquétipo:`, under a name of the player's."""
    archetype = read_hero(text)
    hero = replace(archetype, name=one_line(value) or archetype.name, notes="")
    return with_active_hero(context, state, hero)


@command("sw.add_random_hero")
def add_random_hero(context: Context, state: Campaign) -> Campaign:
    """Draw an archetype and a name, and spend the rest of the budget at random."""
    archetypes = [archetype for _, archetype in listed.archetypes(state)]
    hero = _pick(context, archetypes or [_PLAIN_FIGHTER])
    taken = {each.name for each in sw_of(state).creatures}
    name = _pick(context, [each for each in _NAMES if each not in taken] or _NAMES)
    hero = replace(hero, name=name, notes=f"{hero.name}, ao acaso.")
    hero = _with_random_ranks(context, _with_random_attributes(context, hero))
    hero = _with_random_gear(context, hero, [gear for _, gear in listed.gear(state)])
    return with_active_hero(context, state, hero)


def _pick(context: Context, options: Sequence[T]) -> T:
    return options[context.draw(len(options)) - 1]


def _with_random_attributes(context: Context, hero: Creature) -> Creature:
    while points_left(hero).attributes > 0:
        name = _pick(context, [each for each in ATRIBUTOS if hero.sides(each) < LADDER[-1]])
        raised: dict[str, Any] = {name.lower(): moved(LADDER, hero.sides(name), 1)}
        hero = replace(hero, **raised)
    return hero


def _with_random_ranks(context: Context, hero: Creature) -> Creature:
    while points_left(hero).ranks > 0:
        open_skills = [each for each in COMPETENCIAS if hero.ranks.get(each, 0) < MAX_STARTING_RANK]
        name = _pick(context, open_skills)
        hero = replace(hero, ranks={**hero.ranks, name: hero.ranks.get(name, 0) + 1})
    return hero


def _with_random_gear(context: Context, hero: Creature, all_gear: list[Gear]) -> Creature:
    """A hero with a shield and an armour that the budget allows. The archetype's weapons stay."""
    kinds = ["armadura"]
    if all(weapon.style in {"uma mão", "leve"} for weapon in hero.weapons):
        kinds.insert(0, "escudo")
    for kind in kinds:
        equipped = [gear.given_to(hero, 0) for gear in all_gear if gear.kind == kind]
        hero = _pick(context, [each for each in equipped if points_left(each).gear >= 0] or [hero])
    return hero
