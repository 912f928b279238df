"""The commands that write on a sheet's weapons. Each changes one thing, and leaves the rest."""

from dataclasses import replace
from typing import Any, Literal

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id, Name
from rollerlib.core.refusal import Refused
from rollerlib.core.words import one_line
from rollerlib.games.sw.commands.creature import Difference, moved
from rollerlib.games.sw.commands.recording import record, record_edit
from rollerlib.games.sw.rules.creature import (
    MAX_QUANTITY,
    MAX_WEAPONS,
    Creature,
    Loss,
    Style,
    Weapon,
)
from rollerlib.games.sw.rules.dice import LADDER
from rollerlib.games.sw.rules.traits import Atributo
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.templates import STAND_IN

BONUSES = range(-10, 11)


def _owner_and_weapon(state: Campaign, weapon_id: int) -> tuple[Creature, Weapon]:
    for creature in sw_of(state).creatures:
        for weapon in creature.weapons:
            if weapon.id == weapon_id:
                return creature, weapon
    raise Refused("Essa arma não está mais na ficha.")


@command("sw.add_weapon")
def add_weapon(context: Context, state: Campaign, creature: Id, value: Name) -> Campaign:
    """Give a creature one more weapon, which goes in hand if it still holds the stand-in."""
    who = sw_of(state).creature(creature)
    check_limit(len(who.weapons) + 1, MAX_WEAPONS, "armas")
    weapon = Weapon(context.new_id(), one_line(value) or STAND_IN.name)
    wielding = weapon.id if who.weapon() == replace(STAND_IN, id=who.wielding) else who.wielding
    armed = replace(who, weapons=(*who.weapons, weapon), wielding=wielding)
    return record(context, state, armed, f"pegou {weapon.name}")


def _change(context: Context, state: Campaign, weapon_id: int, **changes: Any) -> Campaign:
    who, old = _owner_and_weapon(state, weapon_id)
    return record_edit(context, state, who.with_weapon(replace(old, **changes)), old.name)


@command("sw.adjust_weapon")
def adjust_weapon(
    context: Context,
    state: Campaign,
    weapon: Id,
    part: Literal["sides", "bonus", "ce"],
    by: Difference,
) -> Campaign:
    """Raise or lower a weapon's die, its bonus or its CE."""
    _, old = _owner_and_weapon(state, weapon)
    if part == "sides":
        return _change(context, state, weapon, sides=moved(LADDER, old.sides, by))
    if part == "ce":
        return _change(context, state, weapon, ce=moved(range(MAX_QUANTITY + 1), old.ce, by))
    return _change(context, state, weapon, bonus=moved(BONUSES, old.bonus, by))


@command("sw.set_weapon_style")
def set_style(context: Context, state: Campaign, weapon: Id, style: Style) -> Campaign:
    """Set how a weapon is wielded."""
    return _change(context, state, weapon, style=style)


@command("sw.set_weapon_damage")
def set_damage(context: Context, state: Campaign, weapon: Id, hurts: Atributo) -> Campaign:
    """Set the attribute that a weapon wounds."""
    return _change(context, state, weapon, hurts=hurts)


@command("sw.set_weapon_trait")
def set_trait(
    context: Context, state: Campaign, weapon: Id, trait: Literal["proficient", "lethal"], on: bool
) -> Campaign:
    """Set whether a weapon's owner is proficient with it, or whether it can kill."""
    return _change(context, state, weapon, **{trait: on})


@command("sw.set_weapon_loss")
def set_loss(context: Context, state: Campaign, weapon: Id, lost: Loss) -> Campaign:
    """Set whether a weapon is in use, on the ground, broken or taken."""
    return _change(context, state, weapon, lost=lost)


@command("sw.rename_weapon")
def rename_weapon(context: Context, state: Campaign, weapon: Id, value: Name) -> Campaign:
    """Change a weapon's name."""
    who, old = _owner_and_weapon(state, weapon)
    return record_edit(
        context, state, who.with_weapon(replace(old, name=required_name(value))), "arma"
    )


@command("sw.drop_weapon")
def drop_weapon(context: Context, state: Campaign, weapon: Id) -> Campaign:
    """Take a weapon off the sheet."""
    who, old = _owner_and_weapon(state, weapon)
    kept = tuple(each for each in who.weapons if each != old)
    return record(context, state, replace(who, weapons=kept), f"largou {old.name}")
