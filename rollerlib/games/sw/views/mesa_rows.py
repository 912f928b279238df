"""The Mesa's list, with a row for each creature in the order of initiative."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, group, present
from rollerlib.campaign.views.pieces import pips, tag
from rollerlib.core.words import number
from rollerlib.games.sw import wording
from rollerlib.games.sw.rules import derived, fight
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.traits import ATRIBUTOS
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import (
    condition_icon,
    creature_token,
    protecao_shield,
    resistencia_figure,
)
from rollerlib.protocol import Action, Block, Group, Row, RowHead


def creature_rows(state: Campaign, attacker: Creature | None) -> Group | None:
    """Every creature's row, under the names of the columns. `attacker` may target its enemies."""
    sw = sw_of(state)
    places = {slot.key: at for at, slot in enumerate(sw.fight.order)}
    ordered = sorted(sw.creatures, key=lambda each: places.get(fight.group_key(each), len(places)))
    label = "Iniciativa · ferimentos de Corpo" if places else "Ferimentos de Corpo"
    head = RowHead(type="row_head", label=label, columns=["Proteção", "Resist."])
    return group("", head, *(_row(state, each, attacker) for each in ordered), layout="rows")


def _row(state: Campaign, who: Creature, attacker: Creature | None) -> Row:
    order = sw_of(state).fight
    slot = order.slot(fight.group_key(who))
    is_down = derived.is_down(who, state.house)
    has_turn = fight.group_key(who) == order.turn and not is_down
    stamp = tag("Na vez", "blue", style="stamp") if has_turn else None
    pe = tag(f"PE {who.pe}") if who.pe_max else None
    row = Row(
        type="row",
        key=who.id,
        title=who.name,
        badge=number(slot.total) if slot else "",
        token=creature_token(state, who),
        beside=present((stamp, pe)),
        blocks=_status(state, who),
        shield=protecao_shield(state, who),
        figure=resistencia_figure(state, who, "Corpo", "Resistência"),
        current=has_turn if order.turn else who == attacker,
        open=action(who.name, panel=f"sw.criatura:{who.id}"),
    )
    if attacker and attacker.hero != who.hero and not is_down:
        row["target"] = _target_button(state, attacker, who)
    return row


def _status(state: Campaign, who: Creature) -> list[Block]:
    """A creature's wounds and conditions. A villain with none to show is named as one."""
    capacities = {each: derived.capacity(who, each, state.house) for each in ATRIBUTOS}
    corpo = pips(
        "Ferimentos de Corpo", "drop", who.wounds_of("Corpo"), capacities["Corpo"], layout="small"
    )
    tags = [
        tag(f"{each} {who.wounds_of(each)}/{capacities[each]}", "red")
        for each in ATRIBUTOS
        if each != "Corpo" and who.wounds_of(each)
    ]
    is_down = derived.is_down(who, state.house)
    for name in wording.conditions(state, who):
        icon = "link" if name == wording.grapple(state, who) else condition_icon(name)
        tags.append(tag(name, None if is_down else "gold", icon=icon))
    if who.role == "vilão" and not tags:
        tags.append(tag("Vilão", "plum", icon="crown"))
    return [corpo, *present(tags)]


def attack_on(state: Campaign, attacker: Creature, target: Creature) -> Draft:
    """One creature's attack on another, which inside their grapple is its move "Causar dano"."""
    is_held = sw_of(state).partner(attacker.id) == target
    return Draft("sw: luta dano" if is_held else "sw: ataque", attacker.id, target=target.id)


def _target_button(state: Campaign, attacker: Creature, target: Creature) -> Action:
    attack = attack_on(state, attacker, target)
    name = f"Alvo: {attacker.name} ataca {target.name}"
    return action("Alvo", form=attack, name=name, icon="sword")
