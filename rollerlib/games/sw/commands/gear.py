"""The commands that give a creature gear from a list, and that keep its list of belongings."""

from dataclasses import replace

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id, Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.gear import read_gear
from rollerlib.games.sw.rules.creature import MAX_BELONGINGS, MAX_WEAPONS
from rollerlib.games.sw.seat import active_creature
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.templates import STAND_IN


@command("sw.take_gear")
def take_gear(context: Context, state: Campaign, creature: Id, text: Notes) -> Campaign:
    """Give what a page's `equipamento:` describes to a creature, or with 0 to the active one."""
    who = sw_of(state).creature(creature) if creature else active_creature(state)
    if who is None:
        raise Refused("Ainda não há uma ficha de SW. Escolha um herói na Ficha, e volte aqui.")
    gear = read_gear(text)
    if gear.is_on(who):
        what = gear.name if gear.weapon else f"{gear.kind} +{gear.bonus}"
        raise Refused(f"{who.name} já tem {what}.")
    if gear.weapon:
        own = tuple(each for each in who.weapons if replace(each, id=0) != STAND_IN)
        check_limit(len(own) + 1, MAX_WEAPONS, "armas")
        who = replace(who, weapons=own)
    return record(context, state, gear.given_to(who, context.new_id()), f"pegou {gear.name}")


@command("sw.take_off")
def take_off(context: Context, state: Campaign, creature: Id, text: Notes) -> Campaign:
    """Take a listed piece of gear off a sheet."""
    who, gear = sw_of(state).creature(creature), read_gear(text)
    if not gear.is_on(who):
        raise Refused(f"{who.name} não tem mais {gear.name}.")
    return record(context, state, gear.taken_from(who), f"largou {gear.name}")


@command("sw.add_belonging")
def add_belonging(context: Context, state: Campaign, creature: Id, value: Name) -> Campaign:
    """Add a line to a creature's belongings."""
    who, thing = sw_of(state).creature(creature), required_name(value)
    check_limit(len(who.belongings) + 1, MAX_BELONGINGS, "pertences")
    return record(
        context, state, replace(who, belongings=(*who.belongings, thing)), f"guardou {thing}"
    )


@command("sw.drop_belonging")
def drop_belonging(
    context: Context, state: Campaign, creature: Id, thing: Name, copies: int
) -> Campaign:
    """Take one line off a creature's belongings. `copies` is how many such lines the button saw."""
    who = sw_of(state).creature(creature)
    if not copies or who.belongings.count(thing) != copies:
        raise Refused(f"Os pertences de {who.name} mudaram. Veja a lista de novo.")
    kept = list(who.belongings)
    kept.remove(thing)
    return record(context, state, replace(who, belongings=tuple(kept)), f"largou {thing}")
