"""The items in a character's five slots."""

from typing import get_args

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    entry,
    field,
    grid,
    group,
    panel,
    saved_counter,
    text,
)
from rollerlib.core.words import dotted
from rollerlib.games.outline.commands import items
from rollerlib.games.outline.rules import gear
from rollerlib.games.outline.rules.gear import Item, Size, Use
from rollerlib.games.outline.rules.hero import Hero
from rollerlib.games.outline.state import active_hero
from rollerlib.games.outline.views.creation import creation_view
from rollerlib.protocol import Block, Group, Panel


def items_view(state: Campaign, _about: int) -> Panel:
    """The active character's items. With no character, this is the way to make one."""
    hero = active_hero(state)
    if hero is None:
        return creation_view(state, 0)
    return panel(f"{hero.name} · Inventário", *items_blocks(hero))


def items_blocks(hero: Hero) -> list[Block | None]:
    """The load, each item, and the way to add one."""
    load = f"{gear.slots(hero.items)} de {gear.SLOTS} espaços · carga {gear.carga(hero.items)}"
    adders = (
        action(label, items.add(hero.id, size, use, ""), once=True)
        for (size, use), label in items.KIND_NAMES.items()
    )
    return [
        text(load, "plain"),
        *map(_item, hero.items),
        entry("Novo item", "Corda, gazua, cota de malha…", *adders),
    ]


def _item(item: Item) -> Group | None:
    uses_left = f"{item.uses}/{item.max_uses}"
    title = dotted(
        item.name,
        "" if item.size == "normal" else item.size,
        item.use if item.use == "assistivo" else "",
        f"usos {uses_left}" if item.max_uses else "",
    )
    sizes = (
        action(size, items.resize(item.id, size), selected=size == item.size)
        for size in get_args(Size)
    )
    uses = (
        action(use, items.set_use(item.id, use), selected=use == item.use) for use in get_args(Use)
    )
    counter = saved_counter(
        "Usos", item.uses, 0, item.max_uses, lambda by: items.adjust_uses(item.id, by), uses_left
    )
    return group(
        title,
        field("Nome do item", item.name, items.rename(item.id, "")),
        buttons("Tamanho", *sizes),
        buttons("Tipo", *uses),
        grid(
            counter if item.max_uses else None,
            buttons("", action("Largar", items.drop(item.id), style="danger", once=True)),
        ),
        fold=True,
        key=item.id,
    )
