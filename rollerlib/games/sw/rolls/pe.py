"""A roller's PE: how many a roll could give back, and what the roll takes."""

from typing import Any, TypeVar

from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.rules import derived, wounds_and_pe
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.spirit import SpiritResult

S = TypeVar("S", bound=SwSentence[Any])


def pe_headroom(creature: Creature, spending: int = 0) -> int:
    """How many PE a creature could regain at top faces, after spending some."""
    return creature.pe_max - max(0, creature.pe - spending)


def with_pe_of(roll: S, creature: Creature) -> S:
    """A roll that knows whether its roller has PE to spend, and how many it could regain."""
    headroom = pe_headroom(creature, roll.pe_spent())
    return roll.with_sheet(pe_headroom=headroom, has_pe=creature.pe > 0)


def pay(
    creature: Creature,
    roll: SwSentence[Any],
    result: object,
    *,
    spirit: SpiritResult | None = None,
    regained: int = 0,
) -> Creature:
    """The roller after the PE spent and regained, and after a failed spirit roll."""
    cost = roll.pe_used(result)
    creature = wounds_and_pe.regain_pe(wounds_and_pe.spend_pe(creature, cost), regained)
    if spirit is None:
        return creature
    creature = wounds_and_pe.regain_pe(creature, spirit.pe_regained)
    if spirit.levels_due:
        return wounds_and_pe.weaken(creature, spirit.levels_due, roll.house)
    return creature


def why_fall_not_counted(creature: Creature, roll: SwSentence[Any], result: object) -> str:
    """A failed spirit roll wears the sheet's Vontade down, even if another die was written."""
    spirit = result if isinstance(result, SpiritResult) else getattr(result, "spirit", None)
    if spirit is None or not spirit.levels_due:
        return ""
    own = derived.save_die(creature, "Vontade", roll.house)
    worn, is_wounded = wounds_and_pe.wear_down(own, spirit.levels_due)
    announced = spirit.vontade.sides, spirit.levels_lost, spirit.alma_wound
    if (worn.sides, own.level - worn.level, is_wounded) == announced:
        return ""
    return f"a Vontade que cai não é a escrita, e sim a de {creature.name}, que era d{own.sides}"
