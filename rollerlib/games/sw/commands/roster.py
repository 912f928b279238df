"""The commands that bring creatures and templates into the campaign, and take them out."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign import rolling, secret_notes
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, free_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Name, Notes
from rollerlib.core.words import one_line, without_number
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.recording import end_grapple
from rollerlib.games.sw.language.creature_lines import read_foe
from rollerlib.games.sw.language.pasted_lines import read_pasted
from rollerlib.games.sw.rules import fight
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.seat import active_creature, seat_of, with_sw_seat
from rollerlib.games.sw.state import MAX_CREATURES, sw_of, with_sw
from rollerlib.games.sw.templates import BLANK_FOE, EXAMPLE_HEROES, NECROMANTE, STAND_IN, ZUMBI

HowMany = Annotated[int, Between(1, 20)]


def _fresh_copy(context: Context, template: Creature, name: str) -> Creature:
    """A fresh creature with a template's numbers."""
    weapons = tuple(replace(each, id=context.new_id(), lost="") for each in template.weapons)
    return replace(
        template.with_turn_unspent(),
        id=context.new_id(),
        name=name,
        weapons=weapons,
        wielding=weapons[0].id if weapons else 0,
        pe=template.pe_max,
        worn=0,
        wounds={},
        traumas=0,
        dead=False,
        owes="",
        conditions=(),
        target=0,
        template_name="",
    )


def add_copies(context: Context, state: Campaign, template: Creature, count: int = 1) -> Campaign:
    """The campaign with copies of a template. The first is made active if no creature is."""
    sw = sw_of(state)
    creatures = sw.creatures
    check_limit(len(creatures) + count, MAX_CREATURES, "criaturas")
    for _ in range(count):
        taken = [each.name for each in creatures]
        name = template.name
        if count > 1 or name in taken or name in map(without_number, taken):
            name = free_name(template.name, taken)
        copy = _fresh_copy(context, template, name)
        if not template.hero:
            copy = replace(copy, group=template.group or template.name, template_name=template.name)
        creatures = (*creatures, copy)
    line = f"Na mesa: {template.name}"
    if count > 1:
        line += f" × {count}"
    context.log(line)
    if active_creature(state) is None:
        state = with_sw_seat(state, active=creatures[-count].id)
    return with_sw(state, creatures=creatures)


def with_active_hero(context: Context, state: Campaign, hero: Creature) -> Campaign:
    """The campaign with a copy of a hero, who becomes the active one."""
    state = add_copies(context, state, hero)
    return with_sw_seat(state, active=sw_of(state).creatures[-1].id)


@command("sw.add_hero")
def add_hero(context: Context, state: Campaign, value: Name) -> Campaign:
    """Add a blank hero, who becomes the active one."""
    blank = Creature(0, one_line(value) or "Herói", weapons=(STAND_IN,))
    return with_active_hero(context, state, blank)


@command("sw.add_foe")
def add_foe(context: Context, state: Campaign, value: Name) -> Campaign:
    """Add an ordinary foe, whose defences follow from its sheet until they are set by hand."""
    return add_copies(context, state, replace(BLANK_FOE, name=one_line(value) or "Inimigo"))


@command("sw.add_from_template")
def add_from_template(context: Context, state: Campaign, template: Id, count: HowMany) -> Campaign:
    """Add foes from a saved template."""
    return add_copies(context, state, sw_of(state).template(template), count)


@command("sw.add_written_foes")
def add_written_foes(context: Context, state: Campaign, text: Notes, count: HowMany) -> Campaign:
    """Add foes as a page's `inimigo:` describes them."""
    return add_copies(context, state, read_foe(text), count)


@command("sw.add_pasted")
def add_pasted(context: Context, state: Campaign, value: Notes) -> Campaign:
    """Add the creature of each line that was pasted."""
    for creature in read_pasted(value):
        state = add_copies(context, state, creature)
    return state


@command("sw.start_example_fight")
def start_example_fight(context: Context, state: Campaign) -> Campaign:
    """Add two heroes against a vilão and three lacaios, beside whoever is already there."""
    context.log("Luta de exemplo, com números nossos")
    first = len(sw_of(state).creatures)
    for template in (*EXAMPLE_HEROES, read_foe(NECROMANTE)):
        state = add_copies(context, state, template)
    state = add_copies(context, state, read_foe(ZUMBI), 3)
    # One line of history stands for the whole example.
    del context.lines[1:]
    return with_sw_seat(state, active=sw_of(state).creatures[first].id)


def template_name(foe: Creature) -> str:
    """The name under which a foe is kept as a template, which lacks the number of a copy."""
    return foe.template_name or foe.name


@command("sw.save_template")
def save_template(context: Context, state: Campaign, creature: Id) -> Campaign:
    """Keep a foe's numbers, in place of any template of the same name."""
    return with_template(context, state, sw_of(state).creature(creature))


def with_template(context: Context, state: Campaign, foe: Creature) -> Campaign:
    """The campaign with a fresh copy of a foe among its templates."""
    name = template_name(foe)
    others = tuple(each for each in sw_of(state).templates if each.name != name)
    check_limit(len(others) + 1, MAX_CREATURES, "modelos")
    context.log(f"Modelo guardado: {name}")
    return with_sw(state, templates=(*others, _fresh_copy(context, foe, name)))


@command("sw.delete_template")
def delete_template(context: Context, state: Campaign, template: Id) -> Campaign:
    """Forget a template."""
    templates, deleted = sw_of(state).templates, sw_of(state).template(template)
    context.log(f"Modelo apagado: {deleted.name}")
    return with_sw(state, templates=tuple(each for each in templates if each is not deleted))


@command("sw.activate_creature")
def activate(context: Context, state: Campaign, creature: Id) -> Campaign:
    """Make a creature the one that chips use."""
    context.set_undo_label(f"Troca para {sw_of(state).creature(creature).name}")
    return with_sw_seat(state, active=creature)


def without_creatures(context: Context, state: Campaign, removed: set[int]) -> Campaign:
    """The campaign without some creatures, or anything that was theirs or about them."""
    state = rolling.drop_rolls_of(context, state, removed)
    state = waiting.drop_all_about(context, state, removed)
    sw = sw_of(state)
    for each in sw.creatures:
        if each.id in removed and secret_notes.secret_of(state, each.id):
            context.log(f"Segredo apagado com a ficha de {each.name}", private=True)
    state = secret_notes.without_secrets(state, removed)
    staying = {each.id: each.id for each in sw.creatures if each.id not in removed}
    creatures = tuple(
        replace(each, conditions=tuple(filter(None, (c.among(staying) for c in each.conditions))))
        for each in sw.creatures
        if each.id in staying
    )
    if seat_of(state).active in removed:
        state = with_sw_seat(state, active=creatures[0].id if creatures else 0)
    return with_sw(
        state,
        creatures=creatures,
        fight=sw.fight if creatures else fight.Fight(),
        grapples=tuple(each for each in sw.grapples if not removed & each.members()),
    )


@command("sw.delete_creature")
def delete(context: Context, state: Campaign, creature: Id) -> Campaign:
    """Remove a creature."""
    context.log(f"Ficha apagada: {sw_of(state).creature(creature).name}")
    return without_creatures(context, end_grapple(context, state, creature), {creature})
