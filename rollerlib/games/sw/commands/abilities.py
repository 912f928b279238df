"""The commands that write a sheet's spells and abilities. Each names its ability by its name."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id, Line, Name
from rollerlib.core.refusal import Refused
from rollerlib.core.words import fold
from rollerlib.games.sw.commands.creature import Difference, moved
from rollerlib.games.sw.commands.recording import record, record_edit
from rollerlib.games.sw.language.ability_rolls import read_ability_roll
from rollerlib.games.sw.rules.creature import MAX_ABILITIES, MAX_QUANTITY, Ability, Creature
from rollerlib.games.sw.state import sw_of

# The CE of most manobras in the book.
_USUAL_CE = 2


def _owner_and_ability(state: Campaign, creature: int, name: str) -> tuple[Creature, Ability]:
    who = sw_of(state).creature(creature)
    if ability := who.ability(name):
        return who, ability
    raise Refused(f"{name} não está mais na ficha de {who.name}.")


def _change(
    context: Context, state: Campaign, creature: int, name: str, /, **changes: Any
) -> Campaign:
    who, old = _owner_and_ability(state, creature, name)
    abilities = tuple(replace(old, **changes) if each is old else each for each in who.abilities)
    return record_edit(context, state, replace(who, abilities=abilities), name)


@command("sw.add_ability")
def add_ability(context: Context, state: Campaign, creature: Id, value: Name) -> Campaign:
    """Give a creature one more spell or ability."""
    who, name = sw_of(state).creature(creature), required_name(value)
    if any(fold(each.name) == fold(name) for each in who.abilities):
        raise Refused(f"{who.name} já tem {name}. Escolha outro nome.")
    check_limit(len(who.abilities) + 1, MAX_ABILITIES, "magias e habilidades")
    abilities = (*who.abilities, Ability(name, _USUAL_CE))
    return record(context, state, replace(who, abilities=abilities), f"aprendeu {name}")


@command("sw.adjust_ability_ce")
def adjust_ce(
    context: Context, state: Campaign, creature: Id, name: Name, by: Difference
) -> Campaign:
    """Raise or lower an ability's CE."""
    _, old = _owner_and_ability(state, creature, name)
    return _change(context, state, creature, name, ce=moved(range(MAX_QUANTITY + 1), old.ce, by))


@command("sw.set_ability_roll")
def set_roll(context: Context, state: Campaign, creature: Id, name: Name, value: Line) -> Campaign:
    """Set the roll that follows an ability."""
    return _change(context, state, creature, name, roll=read_ability_roll(value))


@command("sw.clear_ability_roll")
def clear_roll(context: Context, state: Campaign, creature: Id, name: Name) -> Campaign:
    """Make an ability need no roll besides its CE."""
    return _change(context, state, creature, name, roll="")


@command("sw.describe_ability")
def describe(context: Context, state: Campaign, creature: Id, name: Name, value: Line) -> Campaign:
    """Change the words that say what an ability does."""
    return _change(context, state, creature, name, effect=value)


@command("sw.drop_ability")
def drop_ability(context: Context, state: Campaign, creature: Id, name: Name) -> Campaign:
    """Take a spell or an ability off the sheet."""
    who, old = _owner_and_ability(state, creature, name)
    kept = tuple(each for each in who.abilities if each is not old)
    return record(context, state, replace(who, abilities=kept), f"esqueceu {name}")
