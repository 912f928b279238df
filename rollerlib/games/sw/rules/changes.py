"""What differs between two versions of a creature's sheet, one thing at a time."""

from typing import Literal

from rollerlib.core.codec import Line
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import MAX_TRAUMAS, Creature
from rollerlib.games.sw.rules.traits import ATRIBUTOS


@frozen
class Change:
    """One change to the sheet of the creature called `who`.

    A number goes from `before` to `after`, out of a `total`. `name` is the wounded attribute, the
    Vontade's two dice, the condition or fate, the weapon and how it was lost, or a remark's words.
    """

    who: Line
    kind: Literal["pe", "vontade", "wounds", "traumas", "gained", "ended", "weapon", "remark"]
    name: Line = ""
    before: int = 0
    after: int = 0
    total: int = 0


def fate(creature: Creature, house: HouseRules) -> str:
    """The word for a creature that is dead, out of the story or Incapacitado, or else nothing."""
    if derived.is_gone(creature):
        return "Morto" if creature.dead else "Destino cumprido"
    return "Incapacitado" if derived.is_incapacitated(creature, house) else ""


def changes(before: Creature, after: Creature, house: HouseRules) -> list[Change]:
    """All that a player would want to be told of."""
    who, found = after.name, []
    if before.pe != after.pe:
        found.append(Change(who, "pe", "", before.pe, after.pe, after.pe_max))
    if before.worn != after.worn:
        old, new = (derived.save_die(each, "Vontade", house) for each in (before, after))
        found.append(Change(who, "vontade", f"{old} → {new}", old.level, new.level))
    for name in ATRIBUTOS:
        had, has = before.wounds_of(name), after.wounds_of(name)
        if had != has:
            found.append(
                Change(who, "wounds", name, had, has, derived.capacity(after, name, house))
            )
    if before.traumas != after.traumas:
        found.append(Change(who, "traumas", "", before.traumas, after.traumas, MAX_TRAUMAS))
    was, now = (
        {fate(each, house), *(c.name for c in each.conditions)} - {""} for each in (before, after)
    )
    found += [Change(who, "gained", name) for name in sorted(now - was)]
    if not derived.is_gone(after):
        found += [Change(who, "ended", name) for name in sorted(was - now)]
    lost = (each for each in after.weapons if each.lost and each not in before.weapons)
    return found + [Change(who, "weapon", f"{each.name} {each.lost}") for each in lost]
