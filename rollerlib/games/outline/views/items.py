"""The items in a character's five slots."""

from typing import get_args

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    entry,
    field,
    group,
    panel,
    without_empty,
)
from rollerlib.campaign.views.pieces import heading, pips, thumb
from rollerlib.core.words import dotted, plural
from rollerlib.games.outline.commands import items
from rollerlib.games.outline.rules import gear
from rollerlib.games.outline.rules.gear import Item, Size, Use
from rollerlib.games.outline.rules.hero import Hero
from rollerlib.games.outline.state import active_hero, outline_of
from rollerlib.games.outline.views.creation import creation_view
from rollerlib.protocol import Block, Entry, Icon, Panel, Slot, Slots

_INVENTORY = "outline.itens"
_NEW_ITEM = "Novo item"
_ICONS: dict[Use, Icon] = {"comum": "box", "assistivo": "key", "defensivo": "armor"}
# The slot of the small items names this many, and otherwise counts them.
_MAX_NAMED = 2


def items_view(state: Campaign, _about: int) -> Panel:
    """The active character's items. With no character, this is the way to make one."""
    hero = active_hero(state)
    if hero is None:
        return creation_view(state, 0)
    small = (
        action(item.name, panel=_editor_of(item), hint=_benefit(item), icon="bag")
        for item in _small_items(hero)
    )
    return panel(
        f"{hero.name} · Inventário",
        *inventory_blocks(hero),
        group("", new_item_entry(hero), layout="card"),
        buttons("Miúdos: juntos, ocupam 1 espaço", *small, layout="list"),
    )


def item_view(state: Campaign, item_id: int) -> Panel:
    """One item's editor. Once the item is gone, this shows the inventory."""
    carried = (item for hero in outline_of(state).heroes for item in hero.items)
    item = next((each for each in carried if each.id == item_id), None)
    if item is None:
        return items_view(state, 0)
    sizes = (
        action(size, items.resize(item.id, size), selected=size == item.size)
        for size in get_args(Size)
    )
    uses = (
        action(use, items.set_use(item.id, use), selected=use == item.use, icon=icon)
        for use, icon in _ICONS.items()
    )
    uses_left = pips(
        "Usos",
        "shield",
        item.uses,
        item.max_uses,
        lambda by: items.adjust_uses(item.id, by),
        layout="meter",
        hint=f"{item.uses} de {item.max_uses}",
    )
    return panel(
        item.name,
        field("Nome do item", item.name, items.rename(item.id, "")),
        uses_left if item.max_uses else None,
        buttons("Tamanho", *sizes),
        buttons("Tipo", *uses),
        thumb(
            buttons(
                "",
                action("Largar", items.drop(item.id), style="danger", once=True),
                action("Ver o inventário", panel=_INVENTORY, icon="bag"),
            )
        ),
    )


def new_item_entry(hero: Hero) -> Entry:
    """A box for a new item's name, with a button for each kind. A free slot leads to it."""
    adders = (
        action(label, items.add(hero.id, size, use, ""), hint=_describe(size, use), once=True)
        for (size, use), label in items.KIND_NAMES.items()
    )
    return entry(_NEW_ITEM, "Corda, gazua, cota de malha…", *adders)


def inventory_blocks(hero: Hero) -> list[Block]:
    """The load, and the five slots. A full slot opens its item, and a free one adds an item."""
    used = gear.slots(hero.items)
    slots = [_slot(item) for item in hero.items if item.size != "pequeno"]
    if small := _small_items(hero):
        slots.append(_shared_slot(small))
    adding = action("Livre", focus=_NEW_ITEM, name="Espaço livre: novo item")
    free = Slot(label="Livre", icon="plus", span=1, free=True, action=adding)
    slots += [free] * (gear.SLOTS - used)
    return [
        heading("Inventário", note=f"{used} de {gear.SLOTS} · carga {gear.carga(hero.items)}"),
        Slots(type="slots", label="Inventário", slots=slots),
    ]


def _slot(item: Item) -> Slot:
    slot = Slot(
        label=item.name,
        icon=_ICONS[item.use],
        span=gear.slots((item,)),
        hint=_benefit(item),
        uses=pips("Usos", "shield", item.uses, item.max_uses, layout="small")
        if item.max_uses
        else None,
        action=action(f"Editar {item.name}", panel=_editor_of(item)),
    )
    return without_empty(Slot, slot)


def _shared_slot(small: list[Item]) -> Slot:
    hint = plural(len(small), "item", "itens")
    if len(small) <= _MAX_NAMED:
        hint = ", ".join(item.name for item in small)
    opening = action("Miúdos", panel=_INVENTORY)
    return Slot(label="Miúdos", icon="bag", span=1, hint=hint, action=opening)


def _small_items(hero: Hero) -> list[Item]:
    return [item for item in hero.items if item.size == "pequeno"]


def _editor_of(item: Item) -> str:
    return f"outline.item:{item.id}"


def _benefit(item: Item) -> str:
    if item.use == "assistivo":
        return "efeito +1"
    if item.use == "defensivo":
        return plural(item.uses, "uso") if item.uses else "gasto"
    return ""


def _describe(size: Size, use: Use) -> str:
    """What a new item of a kind takes up, and what it gives."""
    if size == "pequeno":
        return "vai com os miúdos"
    sample = Item(0, "", size, use).repaired()
    return dotted(plural(gear.slots((sample,)), "espaço"), _benefit(sample))
