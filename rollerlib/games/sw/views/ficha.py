"""The Ficha of a creature in play. Its folded sections are in `ficha_folds.py`."""

from rollerlib.campaign import secret_notes
from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    counter,
    field,
    grid,
    group,
    panel,
    saved_counter,
    share,
    text,
)
from rollerlib.core.words import dotted, number, plural
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import creature as commands
from rollerlib.games.sw.commands import roster, turns
from rollerlib.games.sw.rules import derived, narration
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.traits import ATRIBUTOS, Atributo
from rollerlib.games.sw.state import active_creature, seat_of, sw_of
from rollerlib.games.sw.views import ficha_folds, pending
from rollerlib.games.sw.views.creature_editor import score_counter
from rollerlib.games.sw.views.grapple_buttons import move_buttons
from rollerlib.games.sw.views.new_creatures import example_fight_button, new_hero_entry
from rollerlib.games.sw.views.turn_buttons import own_turn_button, recovery_button
from rollerlib.protocol import Block, Panel


def _wounds_counter(state: Campaign, who: Creature, track: Atributo) -> Block:
    capacity, now = derived.capacity(who, track, state.house), who.wounds_of(track)
    hint = f"{number(derived.penalty(who, track))} nas jogadas de {track}" if now else ""
    return saved_counter(
        f"Ferimentos de {track}",
        now,
        0,
        capacity,
        lambda by: commands.adjust_wounds(who.id, track, by),
        f"{now}/{capacity}",
        hint=hint,
    )


def _vontade_counter(state: Campaign, who: Creature) -> Block:
    die = derived.save_die(who, "Vontade", state.house)
    less = action("−", commands.adjust(who.id, "worn", 1)) if die.level > 0 else None
    more = action("+", commands.adjust(who.id, "worn", -1)) if who.worn else None
    return counter(
        "Vontade",
        str(die),
        less,
        more,
        hint=f"Desgastada: {plural(who.worn, 'nível', 'níveis')}" if who.worn else "",
    )


def _defences_and_pace(state: Campaign, who: Creature) -> Block | None:
    resistances = "/".join(wording.resistencia(state, who, each) for each in ATRIBUTOS)
    words = dotted(f"Proteção {wording.protecao(state, who)}", f"Resistências {resistances}")
    pace = dotted(
        f"Anda {narration.passos(turns.pace(state, who))}",
        f"{who.attacks} ataques na ação total" if who.attacks > 1 else "",
    )
    return group("", text(words, "plain", "S20"), text(pace, ruling="S40"))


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


def _counters(state: Campaign, who: Creature) -> Block | None:
    """The counters of PE, wounds and Vontade. A foe shows only those that matter to it."""
    counters = []
    if who.pe_max:
        counters.append(score_counter(state, who, "pe", "PE", f"{who.pe}/{who.pe_max}", "S14"))
    tracks = [each for each in ATRIBUTOS if who.hero or each == "Corpo" or who.wounds_of(each)]
    counters += [_wounds_counter(state, who, track) for track in tracks]
    if who.hero or who.worn:
        counters.append(_vontade_counter(state, who))
    return grid(*counters)


def _sheet_blocks(state: Campaign, who: Creature) -> list[Block | None]:
    conditions = (wording.describe_condition(state, each) for each in who.conditions)
    secret = secret_notes.secret_of(state, who.id)
    is_held = sw_of(state).grapple_of(who.id) is not None
    is_active = who.id == seat_of(state).active
    return [
        text(dotted(wording.fate(state, who), *conditions), "bad"),
        _defences_and_pace(state, who),
        group("", *pending.pending_blocks(state, about=who.id), layout="card"),
        move_buttons(state, who),
        _urgent_buttons(state, who),
        buttons(
            "",
            None
            if is_held
            else action("Atacar", form=Draft("sw: ataque", who.id), style="primary"),
            action("Foi atacado", form=Draft("sw: acerto", who.id), hint="Com quanto?"),
            action("Levou dano", form=Draft("sw: recebi", who.id), hint="Quanto?"),
        ),
        _counters(state, who),
        *ficha_folds.folds(state, who),
        field("Anotações", who.notes, commands.annotate(who.id, False, ""), long=True),
        secret_notes.secret_fold(
            state, who.id, commands.reveal_secret(who.id, fingerprint(secret))
        ),
        buttons(
            "",
            action("Editar a ficha", panel=f"sw.editar:{who.id}"),
            share("creature", who.id),
            None if is_active else action("Usar nas rolagens", roster.activate(who.id)),
        ),
    ]


def creature_view(state: Campaign, creature_id: int) -> Panel:
    """The Ficha of one creature, opened from the Mesa. With no id, it is the active one's."""
    who = sw_of(state).find(creature_id or seat_of(state).active)
    if who is None:
        return panel("Ficha", *_empty_ficha_blocks())
    return panel(who.name, *_sheet_blocks(state, who))


def _empty_ficha_blocks() -> list[Block | None]:
    intro = text("Crie um herói, e as rolagens do texto passam a usar a ficha dele.")
    return [intro, new_hero_entry(), buttons("Para experimentar", example_fight_button())]


def ficha_view(state: Campaign, _about: int) -> Panel:
    """The active creature's sheet, under a tab for each hero."""
    sw = sw_of(state)
    who = active_creature(state)
    if who is None:
        return panel("Ficha", *_empty_ficha_blocks())
    tabs = (
        action(each.name, roster.activate(each.id), selected=each == who)
        for each in sw.creatures
        if each.hero or each == who
    )
    return panel(
        who.name,
        buttons("", *tabs, action("+ Novo", panel="sw.novos"), layout="tabs"),
        *_sheet_blocks(state, who),
    )
