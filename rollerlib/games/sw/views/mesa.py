"""SW's Mesa: the fight on one screen, with a row for each creature."""

from rollerlib.campaign.scenes import views as scene_views
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    group,
    keep_awake,
    latest_history,
    panel,
    share,
)
from rollerlib.campaign.views.pieces import heading, item, thumb, welcome
from rollerlib.campaign.views.requests import request_starters
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import roster, turns
from rollerlib.games.sw.commands.scenes import SCENES
from rollerlib.games.sw.rolls import due
from rollerlib.games.sw.rules import fight
from rollerlib.games.sw.seat import active_creature, seat_of
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import readings_link
from rollerlib.games.sw.views.ending import ending_fold
from rollerlib.games.sw.views.map.block import map_block, map_switch
from rollerlib.games.sw.views.mesa_rows import creature_rows
from rollerlib.games.sw.views.new_creatures import example_fight_button
from rollerlib.games.sw.views.pending import pending_blocks
from rollerlib.games.sw.views.turn_buttons import (
    first_action_button,
    next_turn_button,
    one_to_act,
    own_initiative_button,
)
from rollerlib.protocol import Action, Buttons, Group, Heading, Panel

_INTRO = "Ponha as criaturas na mesa, e o site cuida da ordem, dos ferimentos e das condições."
_PLAYERS_INTRO = "As criaturas que o mestre puser vão aparecer aqui."
# The turn bar shortens a longer name, which the creature's row has in full.
_MAX_NAME_IN_BAR = 16


def mesa_view(state: Campaign, _about: int) -> Panel:
    """What is pending, the creatures in their order of initiative, and the turn bar."""
    sw = sw_of(state)
    if not sw.creatures:
        return _empty_mesa(state)
    can_delay = fight.after_delay(sw.fight, sw.creatures, state.house) is not None
    delay = turns.delay(sw.turn_number)
    attacker = one_to_act(state)
    has_newcomers = bool(sw.fight.turn) and bool(turns.lacking_initiative(state))
    return panel(
        "Mesa",
        _round_heading(state),
        group("", *pending_blocks(state), layout="card"),
        map_block(state),
        creature_rows(state, attacker),
        buttons(
            "",
            _initiative_button(state, "Iniciativa de quem chegou") if has_newcomers else None,
            action("Atrasar", delay, icon="down", once=True) if can_delay else None,
            # On a phone, the turn bar takes the place of the strip that opens the latest roll.
            action("Última rolagem", resumes=True, icon="die") if state.last else None,
            share("fight", label="Compartilhar a luta"),
            scene_views.scenes_button(SCENES, state),
        ),
        scene_views.in_play_card(SCENES, state),
        request_starters(state, "sw: teste", {each.id: each.name for each in sw.creatures}),
        _active_creature_fold(state),
        ending_fold(state),
        keep_awake(),
        readings_link(),
        latest_history(),
        thumb(_during_a_turn(state) if sw.fight.turn else _before_the_round(state)),
    )


def _empty_mesa(state: Campaign) -> Panel:
    return panel(
        "Mesa",
        welcome("sw", "A mesa está vazia", _INTRO if state.is_gm else _PLAYERS_INTRO),
        buttons("", action("Pôr criaturas", panel="sw.novos", icon="plus", style="primary")),
        buttons("", example_fight_button()),
        buttons("", scene_views.scenes_button(SCENES, state)),
        scene_views.in_play_card(SCENES, state),
    )


def _round_heading(state: Campaign) -> Heading:
    order = sw_of(state).fight
    add = buttons("", action("Pôr criaturas", panel="sw.novos", icon="plus", style="icon"))
    if not order.round:
        return heading("Antes da luta", map_switch(state), add, level="title")
    note = "" if order.turn else "A cada 6 rodadas, uma nova iniciativa"
    return heading(f"Rodada {order.round}", map_switch(state), add, level="title", note=note)


def _active_creature_fold(state: Campaign) -> Group | None:
    """The fold in which the GM picks the creature that chips use."""
    creatures, active = sw_of(state).creatures, seat_of(state).active
    if not state.is_gm or len(creatures) < 2:
        return None
    options = (
        action(each.name, roster.activate(each.id), selected=each.id == active)
        for each in creatures
    )
    picker = buttons("Usar nas rolagens", *options)
    return group("Trocar de criatura", picker, fold=True, icon="ficha")


def _initiative_button(state: Campaign, label: str) -> Action | None:
    if not state.is_gm:
        return own_initiative_button(state)
    first = sw_of(state).creatures[0]
    draft = Draft("sw: iniciativa todos", first.id, expects=due.initiative(state))
    return action(label, roll=draft, style="primary")


def _before_the_round(state: Campaign) -> Buttons | None:
    sw = sw_of(state)
    begin: Action | None
    if sw.fight.order and not turns.lacking_initiative(state):
        begin = action("Começar a luta", turns.start_fight(sw.turn_number), style="primary")
    else:
        begin = _initiative_button(state, "Rolar a iniciativa")
    active = active_creature(state)
    if active is None:
        return buttons("", begin)
    attack = action("Atacar", form=Draft("sw: ataque", active.id), hint=_shortened(active.name))
    return buttons("", attack, begin)


def _during_a_turn(state: Campaign) -> Group | None:
    """Whose turn it is, the button that passes it, and the turn's first action."""
    controls = buttons(
        "", next_turn_button(state, hint=_next_up(state)), first_action_button(state)
    )
    who = one_to_act(state)
    if not state.is_gm and who not in turns.acting(state):
        who = next(iter(turns.acting(state)), None)
    if who is None:
        return group("", item("Ninguém na vez"), controls, layout="bar")
    turn = item(f"Vez de {_shortened(who.name)}", detail=wording.actions_left(who))
    return group("", turn, controls, layout="bar")


def _next_up(state: Campaign) -> str:
    """The name of the initiative group that gets the turn after this one."""
    sw = sw_of(state)
    later, _ = fight.give_turn(fight.end_turn(sw.fight), sw.creatures, state.house)
    members = fight.initiative_groups(sw.creatures).get(later.turn)
    return _shortened(fight.group_name(members)) if members else "Nova iniciativa"


def _shortened(name: str) -> str:
    if len(name) <= _MAX_NAME_IN_BAR:
        return name
    return f"{name[: _MAX_NAME_IN_BAR - 1].rstrip()}…"
