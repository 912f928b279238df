"""The blocks that the games' share sheets and previews have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rollerlib.campaign.sharing.kind import Order, WayIn
from rollerlib.campaign.sharing.merging import Named, Thing, names_of
from rollerlib.campaign.views.blocks import buttons, group, text
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused
from rollerlib.protocol import Action, Buttons, Group, Text

_MAX_NOTES_SHOWN = 300


def chosen(things: Iterable[Thing], order: Order) -> tuple[Thing, ...]:
    """The things that an order names. An order that names nothing still there is refused."""
    if found := tuple(thing for thing in things if thing.id in order.ids or not order.ids):
        return found
    raise Refused("Isso não está mais na mesa.")


def picker(label: str, things: Sequence[Named], order: Order) -> Buttons | None:
    """A button for each of several things, which puts it in the parcel or takes it out."""
    going = {thing.id for thing in chosen(things, order)}
    if len(things) < 2:
        return None
    options = []
    for thing in things:
        changed = replace(order, ids=tuple(sorted(going ^ {thing.id})))
        option = _option(thing.name, changed, selected=thing.id in going)
        if going == {thing.id}:
            option["refusal"] = "Deixe pelo menos um marcado."
        options.append(option)
    return buttons(label, *options)


def notes_picker(order: Order) -> Buttons | None:
    """The choice of whether the sheets' notes go with them."""
    return buttons(
        "Anotações",
        _option("Vão junto", replace(order, notes=True), selected=order.notes),
        _option("Ficam aqui", replace(order, notes=False), selected=not order.notes),
    )


def copy_notice() -> Text | None:
    """The line that tells the sender that nothing stays in sync."""
    return text("Vai uma cópia. O que mudar depois fica só neste aparelho.")


def notes_line(notes: str) -> Text | None:
    """The start of an arriving sheet's notes."""
    if not notes:
        return None
    if len(notes) > _MAX_NOTES_SHOWN:
        return text(f"Anotações: {notes[:_MAX_NOTES_SHOWN]}…")
    return text(f"Anotações: {notes}")


def namesake_warning(namesakes: Sequence[Named], description: str = "") -> Group | None:
    """The warning that the receiver has things of the same names, and what those are like."""
    if not namesakes:
        return None
    return group("", text(f"Você já tem {names_of(namesakes)}.", "mixed"), text(description))


def ways_in(
    namesakes: Sequence[Named], label: str, href: str, *, update_by_default: bool = False
) -> tuple[WayIn, ...]:
    """One button to take a parcel in, or two if the receiver has namesakes.

    The first is the default. What a GM sends again and again, such as a fight, should
    `update_by_default`.
    """
    if not namesakes:
        return (WayIn(label, "add", href),)
    keep_all = "Ficar com todos" if len(namesakes) > 1 else "Ficar com os dois"
    add = WayIn(keep_all, "add", href, "O que chega ganha um número")
    if update_by_default:
        return WayIn("Atualizar", "replace", href, "Dá para desfazer"), add
    return add, WayIn("Substituir", "replace", href, "Dá para desfazer")


def _option(label: str, order: Order, *, selected: bool) -> Action:
    return {"label": label, "share": jsonable(order), "selected": selected}
