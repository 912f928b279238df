"""The Ficha of a creature in play. Its folded sections are in `ficha_folds.py`."""

from functools import partial

from rollerlib.campaign import secret_notes
from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, field, group, panel, share
from rollerlib.campaign.views.pieces import figures, heading, pips, thumb, welcome
from rollerlib.campaign.views.seat import seat_link
from rollerlib.core.words import capitalized, dotted, number
from rollerlib.games.sw.commands import creature as commands
from rollerlib.games.sw.commands import roster, turns
from rollerlib.games.sw.rules import derived, narration
from rollerlib.games.sw.rules.creature import MAX_TRAUMAS, Creature
from rollerlib.games.sw.rules.traits import ATRIBUTOS, Atributo
from rollerlib.games.sw.seat import active_creature, seat_of
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views import ficha_folds, pending
from rollerlib.games.sw.views.abilities import ability_list
from rollerlib.games.sw.views.conditions import condition_pills, conditions_button
from rollerlib.games.sw.views.creature_pieces import (
    protecao_shield,
    readings_link,
    resistencia_figure,
)
from rollerlib.games.sw.views.grapple_buttons import move_buttons
from rollerlib.games.sw.views.new_creatures import example_fight_button
from rollerlib.games.sw.views.new_heroes import ways_to_a_hero
from rollerlib.games.sw.views.trait_dice import attribute_die, trained_skills
from rollerlib.games.sw.views.turn_buttons import own_turn_button, recovery_button
from rollerlib.games.sw.views.weapon_list import weapon_list
from rollerlib.protocol import Block, Panel


def ficha_view(state: Campaign, _about: int) -> Panel:
    """The active creature's sheet, under a tab for each hero if there are several."""
    who = active_creature(state)
    if who is None:
        return _empty_ficha(state)
    tabs = [
        action(each.name, roster.activate(each.id), selected=each == who)
        if state.controls(each.id)
        else action(each.name, panel=f"sw.criatura:{each.id}", selected=False)
        for each in sw_of(state).creatures
        if each.hero or each == who
    ]
    new = action("Novo personagem", panel="sw.herois", icon="plus", style="item")
    return panel(
        who.name,
        buttons("", *tabs, layout="tabs") if len(tabs) > 1 else None,
        group(
            "",
            group("", *_at_a_glance(state, who), _hit_buttons(who)),
            group("", *_the_rest(state, who), buttons("", new), seat_link(state), readings_link()),
            layout="columns",
        ),
    )


def creature_view(state: Campaign, creature_id: int) -> Panel:
    """The Ficha of one creature, opened from the Mesa. With no id, it is the active one's."""
    who = sw_of(state).find(creature_id or seat_of(state).active)
    if who is None:
        return _empty_ficha(state)
    return panel(
        "Ficha",
        *_at_a_glance(state, who),
        *_the_rest(state, who),
        readings_link(),
        thumb(_hit_buttons(who)),
    )


def _empty_ficha(state: Campaign) -> Panel:
    intro = "Escolha um herói, e as rolagens do texto passam a usar a ficha dele."
    return panel(
        "Ficha",
        welcome("sw", "Sua ficha de SW", intro),
        seat_link(state),
        *ways_to_a_hero(state),
        buttons("", example_fight_button()),
    )


def _at_a_glance(state: Campaign, who: Creature) -> list[Block | None]:
    """The top of a sheet: who the creature is, what is urgent, and what a fight asks for."""
    return [
        _name_and_guard(state, who),
        group("", *pending.pending_blocks(state, about=who.id), layout="card"),
        group("", move_buttons(state, who), layout="card"),
        _urgent_buttons(state, who),
        _attributes_card(state, who),
        _meters(who),
        weapon_list(state, who),
        ability_list(who),
    ]


def _the_rest(state: Campaign, who: Creature) -> list[Block | None]:
    secret = secret_notes.secret_of(state, who.id)
    reveal = commands.reveal_secret(who.id, fingerprint(secret))
    return [
        trained_skills(state, who),
        *ficha_folds.folds(state, who),
        secret_notes.secret_fold(state, who.id, reveal),
        field("Anotações", who.notes, commands.annotate(who.id, False, ""), long=True),
        buttons(
            "",
            action("Editar a ficha", panel=f"sw.editar:{who.id}", icon="pen"),
            share("creature", who.id),
            None
            if who.id == seat_of(state).active
            else action("Usar nas rolagens", roster.activate(who.id), icon="die"),
        ),
    ]


def _name_and_guard(state: Campaign, who: Creature) -> Block:
    note = dotted(
        capitalized(who.role),
        f"Anda {narration.passos(turns.pace(state, who))}",
        f"{who.attacks} ataques na ação total" if who.attacks > 1 else "",
    )
    shield = protecao_shield(state, who, large=True)
    return heading(who.name, shield, level="name", note=note, below=condition_pills(state, who))


def _attributes_card(state: Campaign, who: Creature) -> Block | None:
    """Each attribute's die, over its wounds and the Resistência that guards it."""
    columns = (
        group("", attribute_die(state, who, each), _wounds(state, who, each), layout="stack")
        for each in ATRIBUTOS
    )
    resistencias = (
        resistencia_figure(state, who, each, name.removeprefix("Resistência "))
        for each, name in derived.RESISTENCIAS.items()
    )
    return group(
        "",
        group("", *columns, layout="thirds"),
        figures("Resistências", *resistencias),
        layout="card",
    )


def _wounds(state: Campaign, who: Creature, track: Atributo) -> Block:
    penalty = derived.penalty(who, track)
    return pips(
        f"Ferimentos de {track}",
        "drop",
        who.wounds_of(track),
        derived.capacity(who, track, state.house),
        partial(commands.adjust_wounds, who.id, track),
        hint=f"{number(penalty)} nas jogadas" if penalty else "",
    )


def _meters(who: Creature) -> Block | None:
    """The PE of a creature that has any, and a hero's traumas."""
    meters = []
    if who.pe_max:
        change = partial(commands.adjust, who.id, "pe")
        meters.append(pips("PE", "star", who.pe, who.pe_max, change, layout="meter"))
    if who.hero:
        change = partial(commands.adjust, who.id, "traumas")
        meters.append(pips("Traumas", "skull", who.traumas, MAX_TRAUMAS, change, layout="meter"))
    return group("", *meters, layout="halves")


def _hit_buttons(who: Creature) -> Block | None:
    """The buttons for an attack, a damage or a condition that was rolled on another phone."""
    return buttons(
        "",
        action("Foi atacado", form=Draft("sw: acerto", who.id), icon="shield"),
        action("Levou dano", form=Draft("sw: recebi", who.id), icon="drop"),
        conditions_button(who),
        layout="tiles",
    )


def _awaits_turn(who: Creature) -> bool:
    """Whether a creature's next turn ends a condition, or lets it shake off a stun."""
    ending = any(each.until == who.id for each in who.conditions)
    return ending or (who.has("Atordoado") and not who.may_recover)


def _urgent_buttons(state: Campaign, who: Creature) -> Block | None:
    """The buttons for what may come before all else: recovering, standing up or rearming."""
    provokes = "Dá ataque de oportunidade"
    actions = [recovery_button([who])]
    if _awaits_turn(who) and not sw_of(state).fight.turn:
        actions.append(own_turn_button(state, who))
    for each in turns.waiting_on_others(who):
        lapse = turns.start_turn_elsewhere(who.id, each.name, each.turns)
        actions.append(action(f"Vez de quem causou {each.name}", lapse, once=True))
    if who.has("Caído"):
        actions.append(action("Levantar", turns.stand_up(who.id), hint=provokes, once=True))
    if dropped := next((each for each in who.weapons if each.lost == "caída"), None):
        pick_up = turns.pick_up(who.id, dropped.id)
        actions.append(action(f"Pegar {dropped.name}", pick_up, hint=provokes, once=True))
    return buttons("", *actions)
