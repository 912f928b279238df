"""What wounds, spirit and rest do to a creature."""

from dataclasses import replace

from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.conditions import OUTLAST_A_FIGHT
from rollerlib.games.sw.rules.creature import MAX_TRAUMAS, Creature
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.traits import ATRIBUTOS, Atributo

NIGHTS_OF_HEALING = 5


def wound(
    creature: Creature, atributo: Atributo, count: int, house: HouseRules, *, lethal: bool = True
) -> Creature:
    """The creature after some wounds. A hero takes each wound past the capacity as a trauma.

    A hero who has just fallen owes a Livramento. Anybody who falls to a non-lethal attack owes the
    roll for the hours of the knockout.
    """
    if count <= 0 or derived.is_gone(creature):
        return creature
    before, capacity = creature.wounds_of(atributo), derived.capacity(creature, atributo, house)
    after = creature.with_wounds(atributo, max(before, min(capacity, before + count)))
    if creature.hero:
        after = traumatise(after, before + count - after.wounds_of(atributo))
    falls = before < capacity <= before + count and not derived.is_incapacitated(creature, house)
    if not falls or derived.is_gone(after):
        return after
    if not lethal:
        return replace(after, owes="nocaute")
    return replace(after, owes=atributo if creature.hero else "")


def traumatise(creature: Creature, count: int) -> Creature:
    """The hero with more traumas. The third ends the hero's story, so no roll is owed after it."""
    traumas = min(MAX_TRAUMAS, creature.traumas + count)
    return replace(creature, traumas=traumas, owes="" if traumas == MAX_TRAUMAS else creature.owes)


def heal(creature: Creature, first: Atributo, count: int, house: HouseRules) -> Creature:
    """The creature with `count` wounds healed, starting with those of the attribute `first`."""
    for atributo in sorted(ATRIBUTOS, key=lambda each: each != first):
        healed = min(count, creature.wounds_of(atributo))
        creature = creature.with_wounds(atributo, creature.wounds_of(atributo) - healed)
        count -= healed
    if derived.is_incapacitated(creature, house):
        return creature
    return replace(creature.without_conditions("Inconsciente"), owes="")


def spend_pe(creature: Creature, cost: int) -> Creature:
    """The creature after spending PE. A cost that it cannot pay is refused."""
    if cost > creature.pe:
        raise Refused(f"{creature.name} tem {creature.pe} PE; precisa de {cost}.")
    return replace(creature, pe=creature.pe - cost)


def regain_pe(creature: Creature, count: int) -> Creature:
    """The creature with more PE, up to its maximum."""
    return replace(creature, pe=min(creature.pe_max, creature.pe + count))


def lose_pe(creature: Creature, house: HouseRules) -> Creature:
    """The creature after a forced loss of one PE. With none left, the Vontade drops a level.

    A creature whose maximum is 0 loses nothing.
    """
    if not creature.pe_max:
        return creature
    return spend_pe(creature, 1) if creature.pe else weaken(creature, 1, house)


def wear_down(vontade: Dado, levels: int) -> tuple[Dado, bool]:
    """The Vontade die some levels lower, and whether the Alma takes a wound.

    A Vontade that would go under d4 stays at d4, and that is when the Alma is wounded.
    """
    return replace(vontade, level=max(0, vontade.level - levels)), levels > vontade.level


def weaken(creature: Creature, levels: int, house: HouseRules) -> Creature:
    """The creature with its Vontade worn down, and its Alma wounded if that would go under d4."""
    before = derived.save_die(creature, "Vontade", house)
    after, wounded = wear_down(before, levels)
    worn = replace(creature, worn=creature.worn + max(0, before.level - after.level))
    if wounded:
        return wound(worn, "Alma", 1, house)
    return worn


def calm(creature: Creature) -> Creature:
    """The creature without what lasts only within a fight."""
    lasting = tuple(each for each in creature.conditions if each.name in OUTLAST_A_FIGHT)
    return replace(creature.with_turn_unspent(), conditions=lasting)


def sleep(creature: Creature, nights: int = 1) -> Creature:
    """The creature after nights of rest: calm, awake, and with a level of Vontade for each."""
    awake = calm(creature).without_conditions("Inconsciente")
    return replace(awake, worn=max(0, creature.worn - nights))
