"""A creature's conditions: the pills on its Ficha, and the panel that sets them by hand."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, group, panel, text
from rollerlib.campaign.views.pieces import condition
from rollerlib.core.words import listed, plural
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import creature as commands
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.conditions import SET_BY_HAND
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import condition_icon
from rollerlib.games.sw.views.grapple_buttons import marking_buttons
from rollerlib.protocol import Action, Block, Panel


def condition_pills(state: Campaign, who: Creature) -> list[Block | None]:
    """A pill for all that a creature is under."""
    pills: list[Block | None] = []
    if fate := wording.fate(state, who):
        pills.append(condition(fate, condition_icon(fate)))
    for each in sw_of(state).conditions_of(who, state.house):
        hint = wording.condition_details(state, who, each) if who.has(each.name) else "no mapa"
        change = conditions_button(who)
        pills.append(condition(each.name, condition_icon(each.name), hint=hint, tap=change))
    if hold := wording.grapple(state, who):
        pills.append(condition(hold, "link"))
    if who.worn:
        vontade = derived.save_die(who, "Vontade", state.house)
        hint = f"desgastada: {plural(who.worn, 'nível', 'níveis')}"
        pills.append(condition(f"Vontade {vontade}", "down", hint=hint))
    return pills


def conditions_button(who: Creature) -> Action:
    """The button that opens a creature's conditions."""
    return action("Condições", panel=f"sw.condicoes:{who.id}", icon="plus")


def conditions_view(state: Campaign, creature_id: int) -> Panel:
    """A toggle for each of a creature's conditions, its mount and its grapple."""
    who = sw_of(state).find(creature_id)
    if who is None:
        return panel("Condições", text("Essa criatura não está mais na campanha."))
    names = dict.fromkeys((*SET_BY_HAND, *(each.name for each in who.conditions)))
    in_force = {each.name for each in sw_of(state).conditions_of(who, state.house)}
    toggles = (
        action(
            name,
            commands.set_condition(who.id, name, name not in in_force),
            selected=name in in_force,
            icon=condition_icon(name),
        )
        for name in names
    )
    return panel(
        f"Condições de {who.name}",
        buttons("", *toggles),
        _flank_on_the_map(state, who, counts="Flanqueado" in in_force),
        _mount_picker(state, who),
        group("", marking_buttons(state, who), layout="card"),
    )


def _flank_on_the_map(state: Campaign, who: Creature, *, counts: bool) -> Block | None:
    flankers = sw_of(state).flankers_of(who, state.house)
    if not flankers:
        return None
    names = listed(wording.name_of(state, each) for each in flankers)
    ruling = (
        "Desligue Flanqueado se isso não valer." if counts else "O mestre decidiu que não vale."
    )
    return text(f"No mapa, {names} flanqueiam {who.name}. {ruling}")


def _mount_picker(state: Campaign, who: Creature) -> Block | None:
    riding = who.condition("Montado")
    if riding is None:
        return None
    mounts = (
        action(
            each.name,
            commands.set_condition(who.id, "Montado", True, each.id),
            selected=each.id == riding.about,
        )
        for each in sw_of(state).creatures
        if each.id != who.id
    )
    return buttons("Montaria, que divide a Proteção", *mounts, ruling="S47")
