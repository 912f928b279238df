"""SW's Mesa: the fight on one screen, with a row for each creature."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, group, keep_awake, panel, share, text
from rollerlib.core.words import dotted, number
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import roster, turns
from rollerlib.games.sw.rolls import due
from rollerlib.games.sw.rules import derived, fight
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import active_creature, seat_of, sw_of
from rollerlib.games.sw.views.ending import ending_fold
from rollerlib.games.sw.views.new_creatures import example_fight_button
from rollerlib.games.sw.views.pending import pending_blocks
from rollerlib.games.sw.views.turn_buttons import (
    first_action_button,
    next_turn_button,
    yet_to_attack,
)
from rollerlib.protocol import Action, Buttons, Group, Panel, Row

_INTRO = "Ponha as criaturas na mesa, e o site cuida da ordem, dos ferimentos e das condições."


def mesa_view(state: Campaign, _about: int) -> Panel:
    """The turn's controls, what is pending, and the creatures in their order of initiative."""
    sw = sw_of(state)
    add = action("Pôr criaturas", panel="sw.novos")
    if not sw.creatures:
        example = buttons("Para experimentar", example_fight_button())
        return panel("Mesa", text(_INTRO), buttons("", add), example)
    places = {slot.key: at for at, slot in enumerate(sw.fight.order)}
    ordered = sorted(sw.creatures, key=lambda each: places.get(fight.group_key(each), len(places)))
    can_delay = fight.after_delay(sw.fight, sw.creatures, state.house) is not None
    delay = turns.delay(sw.turn_number)
    attacker = _whose_turn(state) if sw.fight.turn else active_creature(state)
    has_newcomers = bool(sw.fight.turn) and bool(turns.lacking_initiative(state))
    return panel(
        "Mesa",
        _during_a_turn(state) if sw.fight.turn else _before_the_round(state),
        group("", *pending_blocks(state), layout="card"),
        group("", *(_creature_row(state, each, attacker) for each in ordered), layout="rows"),
        buttons(
            "",
            action("Atrasar", delay, once=True) if can_delay else None,
            add,
            share("fight", label="Compartilhar a luta"),
            _initiative_button(state, "Iniciativa de quem chegou") if has_newcomers else None,
        ),
        _active_creature_fold(state),
        ending_fold(state),
        keep_awake(),
    )


def _whose_turn(state: Campaign) -> Creature | None:
    """The member of the acting group that is active, or else the first that has yet to attack."""
    members, active = turns.acting(state), active_creature(state)
    if active in members:
        return active
    return next(iter(yet_to_attack(state, members) or members), None)


def _active_creature_fold(state: Campaign) -> Group | None:
    """The fold in which the GM picks the creature that chips use."""
    creatures, active = sw_of(state).creatures, seat_of(state).active
    if not state.is_gm or len(creatures) < 2:
        return None
    options = (
        action(each.name, roster.activate(each.id), selected=each.id == active)
        for each in creatures
    )
    return group("Trocar de criatura", buttons("Usar nas rolagens", *options), fold=True)


def _creature_row(state: Campaign, who: Creature, attacker: Creature | None) -> Row:
    """A creature's row. It shows wounds and conditions if there are any, and else the defences."""
    sw = sw_of(state)
    slot = sw.fight.slot(fight.group_key(who))
    is_down = derived.is_down(who, state.house)
    troubles = [*wording.wounds(state, who), *wording.conditions(state, who)]
    shown = troubles or [wording.defences(state, who)]
    if sw.fight.turn:
        is_current = fight.group_key(who) == sw.fight.turn and not is_down
    else:
        is_current = who == attacker
    actions = []
    if attacker and attacker.hero != who.hero and not is_down:
        is_held = sw.partner(attacker.id) == who
        attack = Draft("sw: luta dano" if is_held else "sw: ataque", attacker.id, target=who.id)
        actions.append(action("Alvo", form=attack, name=f"Alvo: {attacker.name} ataca {who.name}"))
    return {
        "type": "row",
        "key": who.id,
        "title": who.name,
        "badge": number(slot.total) if slot else "",
        "detail": dotted(*shown, f"PE {who.pe}" if who.pe_max else ""),
        "tone": "bad" if troubles else None,
        "current": is_current,
        "open": action(who.name, panel=f"sw.criatura:{who.id}"),
        "actions": actions,
    }


def _initiative_button(state: Campaign, label: str) -> Action:
    first = sw_of(state).creatures[0]
    draft = Draft("sw: iniciativa todos", first.id, expects=due.initiative(state))
    return action(label, roll=draft, style="primary")


def _before_the_round(state: Campaign) -> Buttons | None:
    sw = sw_of(state)
    label = "Antes da luta"
    if sw.fight.round:
        label = f"Rodada {sw.fight.round}: a cada 6 rodadas, uma nova iniciativa"
    if sw.fight.order and not turns.lacking_initiative(state):
        begin = action("Começar a luta", turns.start_fight(sw.turn_number), style="primary")
    else:
        begin = _initiative_button(state, "Rolar a iniciativa")
    active = active_creature(state)
    if active is None:
        return buttons(label, begin)
    attack = action("Atacar", form=Draft("sw: ataque", active.id), hint=active.name)
    return buttons(label, begin, attack)


def _during_a_turn(state: Campaign) -> Buttons | None:
    label = f"Rodada {sw_of(state).fight.round}"
    who = _whose_turn(state)
    if who:
        label = dotted(label, f"{who.name}: {wording.actions_left(who)}")
    return buttons(
        label,
        first_action_button(state),
        next_turn_button(state),
        ruling="S39" if who else "",
    )
