"""Saves a changed creature, and writes the change in the history."""

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.core.words import dotted
from rollerlib.games.sw import wording
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.changes import Change, changes
from rollerlib.games.sw.rules.conditions import Condition
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.seat import with_reported
from rollerlib.games.sw.state import sw_of, with_creature, with_sw


def record(
    context: Context, state: Campaign, creature: Creature, cause: str = "", *, noted: bool = False
) -> Campaign:
    """Save a creature, with a line in the history and, if `noted`, under the latest roll too.

    A creature that goes down leaves its grapple.
    """
    found = changes(sw_of(state).creature(creature.id), creature, state.house)
    state = with_creature(state, creature)
    if found or cause:
        line = context.log(dotted(creature.name, cause, wording.difference(found)), kind="routine")
        if noted:
            remarks = [Change(creature.name, "remark", cause)] if cause else []
            state = with_reported(state.with_notes(line), [*remarks, *found], note=line)
    if derived.is_down(creature, state.house):
        return end_grapple(context, state, creature.id)
    return state


def record_edit(context: Context, state: Campaign, creature: Creature, what: str) -> Campaign:
    """Save a creature that was edited by hand. `what` names the edit, for undo."""
    context.set_undo_label(dotted(creature.name, what))
    return record(context, state, creature)


def end_grapple(
    context: Context, state: Campaign, creature_id: int, *, tied_up: bool = False
) -> Campaign:
    """End a creature's grapple. The defender stays Imobilizado only if it was `tied_up`."""
    sw = sw_of(state)
    grapple = sw.grapple_of(creature_id)
    if grapple is None:
        return state
    state = with_sw(state, grapples=tuple(each for each in sw.grapples if each != grapple))
    defender = sw.find(grapple.defender)
    if defender is None:
        return state
    freed = defender.without_conditions("Imobilizado")
    if tied_up:
        freed = freed.with_condition(Condition("Imobilizado", about=grapple.attacker))
    return record(context, state, freed)
