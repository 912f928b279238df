"""Gives things the ids of another campaign, and drops their ties to whatever stayed behind.

Both ends do it: the sender so that nothing else leaks, and the receiver because a link may lie.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rollerlib.campaign.sw.state import SwState
from rollerlib.core.words import one_line
from rollerlib.outline import clocks
from rollerlib.outline.clocks import Board
from rollerlib.outline.hero import Hero
from rollerlib.sw import derived, fight
from rollerlib.sw.creature import Creature
from rollerlib.sw.fight import Fight, Grapple, Slot

NewId = Callable[[], int]
Ids = Mapping[int, int]


def tidy(name: str) -> str:
    """A name that a button can show."""
    return one_line(name) or "Sem nome"


def hero(who: Hero, ids: Ids, new_id: NewId) -> Hero:
    """An Outline character and their items."""
    items = tuple(replace(each, id=new_id(), name=tidy(each.name)) for each in who.items)
    return replace(who, id=ids[who.id], name=tidy(who.name), items=items)


def board(given: Board, ids: Ids, new_id: NewId) -> Board:
    """Clocks with the races and chains among them. A race still knows who finished first."""
    rivals = {each.id: each.rival for each in given}
    racing = {a for a, b in rivals.items() if a != b and rivals.get(b) == a}
    finishes = sorted({each.moment for each in given if each.id in racing and each.full})
    moments = {moment: new_id() for moment in finishes}
    moved = tuple(
        replace(
            each,
            id=ids[each.id],
            name=tidy(each.name),
            rival=ids[each.rival] if each.id in racing else 0,
            after=ids.get(each.after, 0),
            moment=moments.get(each.moment, 0),
            archived=False,
        )
        for each in given
    )
    keys = {each.id: each.after for each in moved}
    for each in moved:
        if _in_a_loop(keys, each.id):
            keys[each.id] = 0
            moved = clocks.put(moved, replace(each, after=0))
    return moved


def _in_a_loop(keys: Ids, start: int) -> bool:
    at = start
    return any((at := keys.get(at, 0)) == start for _ in keys)


def side(given: SwState, ids: Ids, new_id: NewId) -> SwState:
    """The creatures that `ids` names, their holds on one another and their order of turns."""
    going = [each for each in given.creatures if each.id in ids]
    moved = tuple(_creature(each, ids, new_id) for each in going)
    free = {each.id for each in going if not derived.gone(each)}
    grapples = []
    for hold in given.grapples:
        if len(pair := {hold.attacker, hold.defender} & free) == 2:
            free -= pair
            grapples.append(Grapple(ids[hold.attacker], ids[hold.defender]))
    keys = {fight.key_of(old): fight.key_of(new) for old, new in zip(going, moved, strict=True)}
    return SwState(creatures=moved, grapples=tuple(grapples), fight=_order(given.fight, keys))


def _creature(who: Creature, ids: Ids, new_id: NewId) -> Creature:
    weapons = {each.id: replace(each, id=new_id(), name=tidy(each.name)) for each in who.weapons}
    known = {0: 0, **ids}
    return replace(
        who,
        id=ids[who.id],
        name=tidy(who.name),
        group=one_line(who.group),
        weapons=tuple(weapons.values()),
        wielding=weapons[who.wielding].id if who.wielding in weapons else 0,
        target=ids.get(who.target, 0),
        conditions=tuple(
            replace(each, until=known[each.until], about=known[each.about])
            for each in who.conditions
            if each.until in known and each.about in known
        ),
    )


def _order(given: Fight, keys: Mapping[str, str]) -> Fight:
    slots: dict[str, Slot] = {
        keys[each.key]: replace(each, key=keys[each.key])
        for each in given.order
        if each.key in keys
    }
    if not slots:
        return Fight()
    turn = keys.get(given.turn, "")
    if given.round and turn in slots:
        return Fight(given.round, tuple(slots.values()), turn)
    # With nobody's turn, the fight starts over from the top of its order.
    return Fight(order=tuple(replace(each, begun=False) for each in slots.values()))
