"""The panel that brings creatures in: from templates, from our examples, or blank."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, entry, group, panel, share, text
from rollerlib.campaign.views.pieces import heading, item
from rollerlib.core.words import dotted
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.templates import EXAMPLE_FOES
from rollerlib.games.sw.views.creature_pieces import creature_token, protecao_shield
from rollerlib.games.sw.views.weapon_list import attack_dice
from rollerlib.protocol import Action, Block, ButtonStyle, Entry, Group, Panel


def new_creatures_view(state: Campaign, _about: int) -> Panel:
    """Every way to bring a creature in."""
    new_foe = action("Criar inimigo", roster.add_foe(""), panel="sw.editar", once=True)
    saved = [_saved_template(state, template) for template in sw_of(state).templates]
    examples = (
        group("", *_template_blocks(state, foe, is_example=True), layout="card")
        for foe in EXAMPLE_FOES.values()
    )
    return panel(
        "Pôr na mesa",
        heading("Seus modelos") if saved else None,
        *saved,
        heading("Inimigos de exemplo", note="com números nossos"),
        *examples,
        heading("Criar do zero"),
        group("", entry("Outro inimigo", "Nome", new_foe), new_hero_entry(), layout="card"),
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


def new_hero_entry(*, is_primary: bool = False) -> Entry:
    """A box for a new hero's name, which leads to the sheet to fill in."""
    style: ButtonStyle = "primary" if is_primary else ""
    create = action("Criar herói", roster.add_hero(""), panel="sw.editar", style=style, once=True)
    return entry("Novo herói", "Nome", create)


def _template_blocks(
    state: Campaign, template: Creature, *, is_example: bool
) -> list[Block | None]:
    """A template's numbers, and the buttons that add copies of it."""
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
    line = item(
        template.name,
        protecao_shield(state, template),
        detail=dotted(
            attack_dice(state, template, template.weapon()),
            f"Resistência {wording.resistencia(state, template, 'Corpo')}",
        ),
        token=creature_token(state, template),
    )
    return [line, buttons("", *counts)]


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
    adding = _template_blocks(state, template, is_example=False)
    return group("", *adding, buttons("", send, delete), layout="card")
