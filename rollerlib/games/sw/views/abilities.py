"""A creature's spells and abilities: the list on its Ficha, and the fold that edits them."""

from dataclasses import replace

from rollerlib.campaign.state import Draft
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    entry,
    field,
    grid,
    group,
    saved_counter,
    text,
)
from rollerlib.campaign.views.pieces import item
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import abilities
from rollerlib.games.sw.language.ability_rolls import EXAMPLE, ability_roll_label
from rollerlib.games.sw.language.checks import Espirito
from rollerlib.games.sw.rules.creature import MAX_QUANTITY, Ability, Creature
from rollerlib.protocol import Group, Item

_USUAL_ROLLS = {
    "Conjuração": "teste Conjuração cd 4 magia",
    "Socorro": "teste Socorro cd 4",
    "Astúcia": "teste Astúcia cd 4",
}


def ability_list(who: Creature) -> Group | None:
    """A line for each spell or ability, with the button that pays its CE."""
    return group("", *(_ability_line(who, each) for each in who.abilities), layout="list")


def _ability_line(who: Creature, ability: Ability) -> Item:
    spirit = replace(Espirito().writing(ce=ability.ce), comment=ability.name)
    draft, name = Draft(spirit.text(), who.id), f"Usar {ability.name}"
    if ability.ce:
        # The form is where PE are spent.
        use = action("Usar", form=draft, name=name)
    else:
        use = action("Usar", roll=draft, name=name)
    detail = wording.describe_ability(ability)
    return item(ability.name, buttons("", use), detail=detail, icon="star")


def abilities_fold(who: Creature) -> Group | None:
    """The editor's fold, with one more fold for each spell or ability."""
    add = action("Acrescentar magia ou habilidade", abilities.add_ability(who.id, ""), once=True)
    return group(
        "Magias e habilidades",
        *(_ability_fold(who, each) for each in who.abilities),
        entry("Nova magia ou habilidade", "Luz…", add),
        text("Uma magia que ataca fica em Armas, com o tipo “mágica” e a sua CE."),
        fold=True,
        icon="star",
    )


def _ability_fold(who: Creature, ability: Ability) -> Group | None:
    name = ability.name
    ce = saved_counter(
        "CE", ability.ce, 0, MAX_QUANTITY, lambda by: abilities.adjust_ce(who.id, name, by)
    )
    rolls = _USUAL_ROLLS
    if ability.roll and ability.roll not in rolls.values():
        rolls = {**rolls, ability_roll_label(ability.roll): ability.roll}
    choices = (
        action(label, abilities.set_roll(who.id, name, roll), selected=roll == ability.roll)
        for label, roll in rolls.items()
    )
    no_roll = action("Nada", abilities.clear_roll(who.id, name), selected=not ability.roll)
    write_roll = action("Usar esta rolagem", abilities.set_roll(who.id, name, ""))
    drop = action("Tirar da ficha", abilities.drop_ability(who.id, name), style="danger", once=True)
    return group(
        name,
        grid(ce),
        buttons("Depois da CE, rola", no_roll, *choices),
        entry("Outra rolagem", EXAMPLE, write_roll),
        field("Efeito", ability.effect, abilities.describe(who.id, name, "")),
        buttons("", drop),
        fold=True,
        icon="star",
    )
