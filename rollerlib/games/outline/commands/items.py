"""The commands on the items in a character's five slots."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Name
from rollerlib.core.refusal import Refused
from rollerlib.core.words import one_line, plural
from rollerlib.games.outline.commands.heroes import record
from rollerlib.games.outline.rules.gear import Item, Size, Use
from rollerlib.games.outline.rules.hero import MAX_ITEMS, Hero
from rollerlib.games.outline.state import outline_of, with_hero

KIND_NAMES: dict[tuple[Size, Use], str] = {
    ("normal", "comum"): "Normal",
    ("pesado", "comum"): "Pesado",
    ("pequeno", "comum"): "Pequeno",
    ("normal", "assistivo"): "Assistivo",
    ("normal", "defensivo"): "Defensivo",
    ("pesado", "defensivo"): "Defensivo pesado",
}


def owner_of(state: Campaign, item_id: int) -> tuple[Hero, Item]:
    """The character who carries an item, and the item. Refuses if the item is gone."""
    for hero in outline_of(state).heroes:
        for item in hero.items:
            if item.id == item_id:
                return hero, item
    raise Refused("Esse item não está mais na ficha.")


def with_item(hero: Hero, item: Item) -> Hero:
    """The character with a newer version of an item."""
    return replace(hero, items=tuple(item if each.id == item.id else each for each in hero.items))


@command("outline.add_item")
def add(context: Context, state: Campaign, hero: Id, size: Size, use: Use, value: Name) -> Campaign:
    """Add an item to a character's sheet."""
    owner = outline_of(state).hero(hero)
    check_limit(len(owner.items) + 1, MAX_ITEMS, "itens")
    name = one_line(value) or f"Item {KIND_NAMES.get((size, use), size).lower()}"
    item = Item(context.new_id(), name, size, use).repaired()
    return record(context, state, replace(owner, items=(*owner.items, item)), f"pegou {name}")


@command("outline.drop_item")
def drop(context: Context, state: Campaign, item: Id) -> Campaign:
    """Remove an item from its owner's sheet."""
    owner, gone = owner_of(state, item)
    items = tuple(each for each in owner.items if each != gone)
    return record(context, state, replace(owner, items=items), f"largou {gone.name}")


@command("outline.rename_item")
def rename(context: Context, state: Campaign, item: Id, value: Name) -> Campaign:
    """Change an item's name."""
    owner, old = owner_of(state, item)
    context.set_undo_label("Nome do item")
    return with_hero(state, with_item(owner, replace(old, name=required_name(value))))


@command("outline.resize_item")
def resize(context: Context, state: Campaign, item: Id, size: Size) -> Campaign:
    """Change an item's size."""
    owner, old = owner_of(state, item)
    return _classify(context, state, owner, old, old.as_kind(size, old.use))


@command("outline.set_item_use")
def set_use(context: Context, state: Campaign, item: Id, use: Use) -> Campaign:
    """Change what an item is for."""
    owner, old = owner_of(state, item)
    return _classify(context, state, owner, old, old.as_kind(old.size, use))


def _classify(context: Context, state: Campaign, owner: Hero, old: Item, new: Item) -> Campaign:
    if (new.size, new.use) == (old.size, old.use):
        return state
    cause = f"{new.name}: {new.size}, {new.use}"
    return record(context, state, with_item(owner, new), cause)


@command("outline.adjust_item_uses")
def adjust_uses(
    context: Context, state: Campaign, item: Id, by: Annotated[int, Between(-2, 2)]
) -> Campaign:
    """Spend or restore uses of defensive gear by hand."""
    owner, old = owner_of(state, item)
    new = replace(old, uses=max(0, min(old.max_uses, old.uses + by)), hidden_wear=0)
    return record(context, state, with_item(owner, new), f"{old.name}: {plural(new.uses, 'uso')}")
