"""A character's five slots."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.blocks import (
    Block,
    Maybe,
    action,
    buttons,
    entry,
    field,
    grid,
    group,
    tally,
    text,
    view,
)
from rollerlib.campaign.commands import Command, Turn, check_room, required_name
from rollerlib.campaign.outline.creating import creation_view
from rollerlib.campaign.outline.heroes import record
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Name
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, one_line, plural
from rollerlib.outline import gear
from rollerlib.outline.gear import Item, Size, Use
from rollerlib.outline.hero import MOST_ITEMS, Hero

_KINDS: dict[tuple[Size, Use], str] = {
    ("normal", "comum"): "Normal",
    ("pesado", "comum"): "Pesado",
    ("pequeno", "comum"): "Pequeno",
    ("normal", "assistivo"): "Assistivo",
    ("normal", "defensivo"): "Defensivo",
    ("pesado", "defensivo"): "Defensivo pesado",
}
_SIZES: tuple[Size, ...] = ("pequeno", "normal", "pesado")
_USES: tuple[Use, ...] = ("comum", "assistivo", "defensivo")


def owner_of(state: Campaign, item_id: int) -> tuple[Hero, Item]:
    """An item and who carries it."""
    for hero in state.outline.heroes:
        for item in hero.items:
            if item.id == item_id:
                return hero, item
    raise Refused("Esse item não está mais na ficha.")


def carrying(hero: Hero, item: Item) -> Hero:
    """The character with a newer version of an item."""
    return replace(hero, items=tuple(item if each.id == item.id else each for each in hero.items))


@Command
def add(turn: Turn, state: Campaign, hero: Id, size: Size, use: Use, value: Name) -> Campaign:
    """Pick something up."""
    who = state.outline.hero(hero)
    check_room(len(who.items) + 1, MOST_ITEMS, "itens")
    name = one_line(value) or f"Item {_KINDS.get((size, use), size).lower()}"
    item = Item(turn.new_id(), name, size, use).repaired()
    return record(turn, state, replace(who, items=(*who.items, item)), f"pegou {name}")


@Command
def drop(turn: Turn, state: Campaign, item: Id) -> Campaign:
    """Leave something behind."""
    who, gone = owner_of(state, item)
    items = tuple(each for each in who.items if each != gone)
    return record(turn, state, replace(who, items=items), f"largou {gone.name}")


@Command
def rename(turn: Turn, state: Campaign, item: Id, value: Name) -> Campaign:
    """Change an item's name."""
    who, old = owner_of(state, item)
    turn.quietly("Nome do item")
    return state.with_hero(carrying(who, replace(old, name=required_name(value))))


@Command
def classify(turn: Turn, state: Campaign, item: Id, size: Size, use: Use) -> Campaign:
    """Change an item's size or use."""
    who, old = owner_of(state, item)
    if (size, use) == (old.size, old.use):
        return state
    new = Item(old.id, old.name, size, use).repaired()
    return record(turn, state, carrying(who, new), f"{old.name}: {size}, {use}")


@Command
def adjust_uses(
    turn: Turn, state: Campaign, item: Id, by: Annotated[int, Between(-2, 2)]
) -> Campaign:
    """Spend or repair a use by hand."""
    who, old = owner_of(state, item)
    new = replace(old, uses=max(0, min(old.most_uses, old.uses + by)))
    return record(turn, state, carrying(who, new), f"{old.name}: {plural(new.uses, 'uso')}")


def _item_block(item: Item) -> Maybe:
    uses = f"{item.uses}/{item.most_uses}"
    title = dotted(
        item.name,
        item.size * (item.size != "normal"),
        item.use * (item.use == "assistivo"),
        f"usos {uses}" * bool(item.most_uses),
    )
    sizes = (
        action(size, classify(item.id, size, item.use), selected=size == item.size)
        for size in _SIZES
    )
    kinds = (
        action(use, classify(item.id, item.size, use), selected=use == item.use) for use in _USES
    )
    counter = tally("Usos", item.uses, 0, item.most_uses, lambda by: adjust_uses(item.id, by), uses)
    return group(
        title,
        field("Nome do item", item.name, rename(item.id, "")),
        buttons("Tamanho", *sizes),
        buttons("Tipo", *kinds),
        grid(
            counter if item.most_uses else None,
            buttons("", action("Largar", drop(item.id), style="danger", once=True)),
        ),
        fold=True,
        key=item.id,
    )


def items_blocks(hero: Hero) -> list[Maybe]:
    """The load, each item, and the way to add one."""
    adders = (action(label, add(hero.id, *kind, ""), once=True) for kind, label in _KINDS.items())
    return [
        text(
            f"{gear.slots(hero.items)} de {gear.SLOTS} espaços · carga {gear.carga(hero.items)}",
            "plain",
        ),
        *map(_item_block, hero.items),
        entry("Novo item", "Corda, gazua, cota de malha…", *adders),
    ]


def items_view(state: Campaign, _argument: int) -> Block:
    """The panel."""
    hero = state.outline.find()
    return view(f"{hero.name} · Itens", *items_blocks(hero)) if hero else creation_view(state, 0)
