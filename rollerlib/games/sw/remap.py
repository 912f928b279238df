"""Gives creatures the ids of another campaign, and drops their ties to whatever stayed behind.

Both ends of a share do this: the sender so that nothing else leaks, and the receiver because a link
may lie.
"""

from collections.abc import Mapping
from dataclasses import replace

from rollerlib.campaign.ids import NewId
from rollerlib.campaign.sharing.merging import IdMap, tidy
from rollerlib.core.words import one_line
from rollerlib.games.sw.rules import derived, fight
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.fight import Fight, Grapple, Slot
from rollerlib.games.sw.state import SwState


def remap(sw: SwState, ids: IdMap, new_id: NewId) -> SwState:
    """The creatures that `ids` names, with their grapples, their order of turns and their map."""
    going = [each for each in sw.creatures if each.id in ids]
    remapped = tuple(_creature(each, ids, new_id) for each in going)
    free = {each.id for each in going if not derived.is_gone(each)}
    grapples = []
    for grapple in sw.grapples:
        members = grapple.members()
        if members and members <= free and grapple.attacker != grapple.defender:
            free -= members
            attacker, defender = ids.get(grapple.attacker, 0), ids.get(grapple.defender, 0)
            grapples.append(Grapple(attacker, defender, grapple.pinned))
    keys = {
        fight.group_key(old): fight.group_key(new) for old, new in zip(going, remapped, strict=True)
    }
    return SwState(
        creatures=remapped,
        grapples=tuple(grapples),
        fight=_fight(sw.fight, keys),
        map=sw.map.among(ids, new_id()) if sw.map else None,
    )


def _creature(who: Creature, ids: IdMap, new_id: NewId) -> Creature:
    weapons = {each.id: replace(each, id=new_id(), name=tidy(each.name)) for each in who.weapons}
    return replace(
        who,
        id=ids[who.id],
        name=tidy(who.name),
        group=one_line(who.group),
        template_name=one_line(who.template_name),
        weapons=tuple(weapons.values()),
        wielding=weapons[who.wielding].id if who.wielding in weapons else 0,
        target=ids.get(who.target, 0),
        conditions=tuple(filter(None, (each.among(ids) for each in who.conditions))),
    )


def _fight(given: Fight, keys: Mapping[str, str]) -> Fight:
    slots = {
        keys[slot.key]: replace(slot, key=keys[slot.key])
        for slot in given.order
        if slot.key in keys
    }
    if not slots:
        return Fight()
    turn = keys.get(given.turn, "")
    if given.round and turn in slots:
        return Fight(given.round, tuple(slots.values()), turn)
    # With nobody's turn, the fight starts over from the top of its order.
    return Fight(order=tuple(Slot(slot.key, slot.total) for slot in slots.values()))
