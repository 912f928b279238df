"""What wounds, spirit and rest do to a creature."""

from dataclasses import replace

from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import MAX_TRAUMAS, Creature
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.traits import ATRIBUTOS, Atributo


def wound(
    creature: Creature, atributo: Atributo, count: int, house: HouseRules, *, lethal: bool = True
) -> Creature:
    """Wounds stop at the capacity, and a hero takes each further one as a trauma.

    A hero who has just fallen owes a Livramento. After a non-lethal blow, anyone owes the hours.
    """
    if count <= 0 or derived.gone(creature):
        return creature
    before, most = creature.wounds_of(atributo), derived.capacity(creature, atributo, house)
    after = creature.with_wounds(atributo, max(before, min(most, before + count)))
    if creature.hero:
        after = traumatise(after, before + count - after.wounds_of(atributo))
    falls = before < most <= before + count and not derived.incapacitated(creature, house)
    if not falls or derived.gone(after):
        return after
    return replace(after, owes="nocaute" if not lethal else atributo if creature.hero else "")


def traumatise(creature: Creature, count: int) -> Creature:
    """The third trauma ends the hero's story at once."""
    traumas = min(MAX_TRAUMAS, creature.traumas + count)
    return replace(creature, traumas=traumas, owes="" if traumas == MAX_TRAUMAS else creature.owes)


def heal(creature: Creature, first: Atributo, count: int, house: HouseRules) -> Creature:
    """Heal one track, then the others."""
    for atributo in sorted(ATRIBUTOS, key=lambda each: each != first):
        healed = min(count, creature.wounds_of(atributo))
        creature, count = (
            creature.with_wounds(atributo, creature.wounds_of(atributo) - healed),
            count - healed,
        )
    if derived.incapacitated(creature, house):
        return creature
    return replace(creature.without_conditions("Inconsciente"), owes="")


def spend_pe(creature: Creature, cost: int) -> Creature:
    """Nobody spends what they lack."""
    if cost > creature.pe:
        raise Refused(f"{creature.name} tem {creature.pe} PE; precisa de {cost}.")
    return replace(creature, pe=creature.pe - cost)


def regain_pe(creature: Creature, count: int) -> Creature:
    """Never above the maximum."""
    return replace(creature, pe=min(creature.pe_max, creature.pe + count))


def lose_pe(creature: Creature, house: HouseRules) -> Creature:
    """A forced loss of one PE. With none left, the Vontade drops a level instead."""
    return spend_pe(creature, 1) if creature.pe else weaken(creature, 1, house)


def wear_down(vontade: Dado, levels: int) -> tuple[Dado, bool]:
    """Lower the Vontade. Pushed under d4, it stays there and the Alma takes one wound."""
    return replace(vontade, level=max(0, vontade.level - levels)), levels > vontade.level


def weaken(creature: Creature, levels: int, house: HouseRules) -> Creature:
    """Wear the Vontade down, wounding the Alma if it would go under d4."""
    before = derived.save_die(creature, "Vontade", house)
    after, wounded = wear_down(before, levels)
    worn = replace(creature, worn=creature.worn + max(0, before.level - after.level))
    return wound(worn, "Alma", int(wounded), house)


def sleep(creature: Creature) -> Creature:
    """A descanso total gives one level of Vontade back, and outlasts a knockout."""
    return replace(
        creature.without_conditions("Atordoado", "Inconsciente"), worn=max(0, creature.worn - 1)
    )
