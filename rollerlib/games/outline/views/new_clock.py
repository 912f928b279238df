"""The boxes that make a clock, in the table's sight or in secret."""

from rollerlib.campaign.secret_notes import ONLY_HERE
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, entry, group, text
from rollerlib.games.outline.commands import clocks as commands
from rollerlib.games.outline.rules.clocks import SIZES
from rollerlib.games.outline.views.clock_faces import LOOKS
from rollerlib.protocol import Entry, EntryChoice, Group

NEW_CLOCK = "Novo relógio"

PURPOSE_CHOICE: EntryChoice = {
    "label": "Tipo",
    "argument": "purpose",
    "options": [
        {"label": look.name, "value": purpose, "icon": look.icon, "colour": look.colour}
        for purpose, look in LOOKS.items()
        if look.icon
    ],
}


def new_clock_entry() -> Entry:
    """A box for a new clock's name, the choice of its purpose, and a button for each size."""
    sizes = (action(f"{size} segmentos", commands.add(size, ""), once=True) for size in SIZES)
    return entry(NEW_CLOCK, "Alarme, fuga, ogro…", *sizes, choice=PURPOSE_CHOICE)


def new_secret_clock_fold(state: Campaign) -> Group | None:
    """The GM's way to a clock that the table has never seen."""
    if not state.is_gm:
        return None
    sizes = (
        action(f"Secreto de {size}", commands.add(size, "", secret=True), once=True)
        for size in SIZES
    )
    box = entry("Relógio secreto", "Traição, reforços, ritual…", *sizes, choice=PURPOSE_CHOICE)
    return group("Criar um relógio secreto", text(ONLY_HERE), box, fold=True, icon="hide")
