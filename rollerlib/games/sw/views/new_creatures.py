"""The panel that brings foes in: from templates, from the site's pages, pasted or blank."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, entry, group, panel, share, text
from rollerlib.campaign.views.pieces import heading, item, thumb
from rollerlib.core.words import dotted
from rollerlib.games.sw import listed, wording
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.language import pasted_lines
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.seat import active_creature
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import creature_token
from rollerlib.games.sw.views.weapon_list import attack_dice
from rollerlib.protocol import Action, Block, Command, Group, Item, Panel


def new_creatures_view(state: Campaign, _about: int) -> Panel:
    """Every way to bring a creature in."""
    new_foe = action("Criar inimigo", roster.add_foe(""), panel="sw.editar", once=True)
    paste = action("Pôr na mesa", roster.add_pasted(""), once=True)
    new_hero = action("Pôr um herói", panel="sw.herois", icon="ficha", style="item")
    saved = [_saved_template(state, template) for template in sw_of(state).templates]
    return panel(
        "Pôr na mesa",
        heading("Seus modelos") if saved else None,
        *saved,
        *_listed_foes(state),
        heading("Fora da lista"),
        group("", entry("Colar uma linha", pasted_lines.EXAMPLE, paste), layout="card"),
        group("", entry("Outro inimigo", "Nome", new_foe), layout="card"),
        text("Ao editar a ficha de um inimigo, “Guardar como modelo” o traz para esta lista."),
        buttons("", new_hero),
        thumb(_way_on(state)),
    )


def _way_on(state: Campaign) -> Block | None:
    """Once there is a foe, the buttons that go on to the Mesa, or to the active hero's attack."""
    if all(each.hero for each in sw_of(state).creatures):
        return None
    active, attack = active_creature(state), None
    if active and active.hero and not sw_of(state).fight.turn:
        attack = action(
            "Atacar", form=Draft("sw: ataque", active.id), name=f"Atacar com {active.name}"
        )
    return buttons("", attack, action("Pronto", href="sw/mesa/", style="primary"))


def example_fight_button() -> Action:
    """The button that starts our example fight."""
    return action(
        "Começar a luta de exemplo",
        roster.start_example_fight(),
        href="sw/mesa/",
        hint="2 heróis, 1 necromante e 3 zumbis, com números nossos",
        once=True,
    )


def _listed_foes(state: Campaign) -> list[Block | None]:
    """The first page's foes in a list, and each other page's in a fold."""
    by_page: dict[str, list[Item]] = {}
    for each, foe in listed.foes(state):
        counts = (1, 3) if foe.role == "lacaio" else (1,)
        adding = (_add_button(foe, n, roster.add_written_foes(each.text, n)) for n in counts)
        line = item(foe.name, buttons("", *adding), detail=_numbers(state, foe))
        by_page.setdefault(each.page, []).append(line)
    (first_page, first_lines), *others = by_page.items()
    folds = (
        group(page, group("", *lines, layout="list"), fold=True, icon="book")
        for page, lines in others
    )
    return [heading(first_page), group("", *first_lines, layout="list"), *folds]


def _numbers(state: Campaign, foe: Creature) -> str:
    return dotted(attack_dice(state, foe, foe.weapon()), wording.defences(state, foe))


def _add_button(foe: Creature, count: int, add: Command) -> Action:
    return action(f"+{count}", add, name=f"+{count} {foe.name}", once=True)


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
    line = item(
        template.name, detail=_numbers(state, template), token=creature_token(state, template)
    )
    adding = (
        _add_button(template, count, roster.add_from_template(template.id, count))
        for count in (1, 2, 3, 5)
    )
    return group("", line, buttons("", *adding), buttons("", send, delete), layout="card")
