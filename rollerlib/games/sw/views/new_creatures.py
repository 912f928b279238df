"""The panel that brings creatures in: from templates, from our examples, or blank."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, entry, group, panel, share, text
from rollerlib.core.words import dotted
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.templates import EXAMPLE_FOES
from rollerlib.protocol import Action, Buttons, Entry, Group, Panel


def new_creatures_view(state: Campaign, _about: int) -> Panel:
    """Every way to bring a creature in."""
    new_foe = action("Criar inimigo", roster.add_foe(""), panel="sw.editar", once=True)
    return panel(
        "Pôr na mesa",
        *(_saved_template(state, template) for template in sw_of(state).templates),
        *(_add_buttons(state, foe, is_example=True) for foe in EXAMPLE_FOES.values()),
        entry("Outro inimigo", "Nome", new_foe),
        new_hero_entry(),
        text("Ao editar a ficha de um inimigo, “Guardar como modelo” o traz para esta lista."),
    )


def example_fight_button() -> Action:
    """The button that starts our example fight."""
    return action(
        "Começar a luta de exemplo",
        roster.start_example_fight(),
        href="sw/mesa/",
        hint="2 heróis, 1 necromante e 3 zumbis, com números nossos",
        once=True,
    )


def new_hero_entry() -> Entry:
    """A box for a new hero's name, which leads to the sheet to fill in."""
    create = action("Criar herói", roster.add_hero(""), panel="sw.editar", once=True)
    return entry("Novo herói", "Nome", create)


def _add_buttons(state: Campaign, template: Creature, *, is_example: bool) -> Buttons | None:
    example = template.name if is_example else ""
    counts = (
        action(
            f"+{count}",
            roster.add_from_template(template.id, example, count),
            name=f"+{count} {template.name}",
            once=True,
        )
        for count in (1, 2, 3, 5)
    )
    mark = "exemplo nosso" if is_example else ""
    return buttons(dotted(template.name, wording.defences(state, template), mark), *counts)


def _saved_template(state: Campaign, template: Creature) -> Group | None:
    send = share("creature", template.id)
    send["name"] = f"Compartilhar o modelo {template.name}"
    delete = action(
        "Apagar",
        roster.delete_template(template.id),
        name=f"Apagar o modelo {template.name}",
        style="danger",
        once=True,
    )
    adding = _add_buttons(state, template, is_example=False)
    return group("", adding, buttons("", send, delete), layout="card")
