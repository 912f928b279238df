"""The command that takes a parcel into a campaign."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, TypeVar

from rollerlib.campaign import importer, settings
from rollerlib.campaign.commands import Command, Turn, check_room, free_name
from rollerlib.campaign.outline.state import MOST_CLOCKS, MOST_HEROES
from rollerlib.campaign.sharing import moving, parcel
from rollerlib.campaign.state import SWITCHES, Campaign
from rollerlib.campaign.sw import roster
from rollerlib.campaign.sw.state import MOST_CREATURES, SwState
from rollerlib.core.codec import Between
from rollerlib.core.house import Switch
from rollerlib.core.refusal import Refused
from rollerlib.core.words import fold, listed
from rollerlib.outline.clocks import Clock
from rollerlib.outline.hero import Hero
from rollerlib.sw.creature import Creature

Thing = TypeVar("Thing", Hero, Clock, Creature)
Written = Annotated[str, Between(0, importer.MOST_BYTES)]

# What to do about a namesake: keep both, take the one that arrives, or leave that one out.
Way = Literal["add", "replace", "skip", "template"]


def namesakes(arriving: Sequence[Thing], here: Sequence[Thing]) -> dict[int, Thing]:
    """What is here under the name of something that arrives, by the id of that. Each pairs once."""
    free: dict[str, list[Thing]] = {}
    for each in here:
        free.setdefault(fold(each.name), []).append(each)
    names = ((each.id, fold(moving.tidy(each.name))) for each in arriving)
    return {key: free[name].pop(0) for key, name in names if free.get(name)}


def changed_switches(state: Campaign, held: Campaign) -> list[Switch]:
    """Those that are set otherwise in a parcel."""
    return [each for each in SWITCHES.values() if state.house[each] != held.house[each]]


def names(things: Sequence[Thing], most: int = 6) -> str:
    """As in "Ana, Bento e mais 3"."""
    rest: list[str] = [f"mais {len(things) - most}"] * (len(things) > most)
    return listed([*(moving.tidy(each.name) for each in things[:most]), *rest])


def _ids(turn: Turn, arriving: Sequence[Thing], here: Sequence[Thing], way: Way) -> dict[int, int]:
    """One that replaces another takes its id, so that all that pointed there still does."""
    twins = namesakes(arriving, here) if way in {"replace", "skip"} else {}
    return {each.id: twins[each.id].id if each.id in twins else turn.new_id() for each in arriving}


def _merged(turn: Turn, here: Sequence[Thing], moved: Sequence[Thing]) -> tuple[Thing, ...]:
    """Each in the place of the one with its id, or else at the end under a name of its own."""
    merged = {each.id: each for each in here}
    clashing = {fold(each.name) for each in here}
    taken: list[str] = [each.name for each in (*here, *moved)]
    for each in moved:
        if each.id not in merged and fold(each.name) in clashing:
            stem = re.sub(r" \d+$", "", each.name)
            taken.append(free_name(stem, [*taken, f"{stem[:90]} 1"]))
            merged[each.id] = replace(each, name=taken[-1])
        else:
            merged[each.id] = each
    old = {each.id for each in here}
    for words, replaced in (("Chegou", False), ("Substituição", True)):
        if things := [merged[each.id] for each in moved if (each.id in old) == replaced]:
            turn.log(f"{words}: {names(things)}")
    return tuple(merged.values())


def _hero(turn: Turn, state: Campaign, held: Campaign, way: Way) -> Campaign:
    (who,), here = held.outline.heroes, state.outline.heroes
    who = moving.hero(who, _ids(turn, [who], here, way), turn.new_id)
    heroes = _merged(turn, here, [who])
    check_room(len(heroes), MOST_HEROES, "personagens")
    return state.with_outline(heroes=heroes, active=who.id)


def _clocks(turn: Turn, state: Campaign, held: Campaign, way: Way) -> Campaign:
    arriving, here = held.outline.clocks, state.outline.clocks
    ids = _ids(turn, arriving, [each for each in here if not each.archived], way)
    taken = set(ids.values())
    here = tuple(replace(each, rival=0) if each.rival in taken else each for each in here)
    board = _merged(turn, here, moving.board(arriving, ids, turn.new_id))
    check_room(len(board), MOST_CLOCKS, "relógios")
    return state.with_outline(clocks=board)


def _creatures(turn: Turn, state: Campaign, arriving: SwState, way: Way) -> Campaign:
    here = state.sw
    ids = _ids(turn, arriving.creatures, here.creatures, way)
    side = moving.side(arriving, ids, turn.new_id)
    moved = [each for each in side.creatures if way != "skip" or not here.find(each.id)]
    if not moved:
        raise Refused("Todos eles já estão na mesa.")
    creatures = _merged(turn, here.creatures, moved)
    check_room(len(creatures), MOST_CREATURES, "criaturas")
    new = {each.id for each in moved}
    lone_hero = len(side.creatures) == 1 and moved[0].hero
    return state.with_sw(
        creatures=creatures,
        active=here.active if here.find(here.active) and not lone_hero else moved[0].id,
        grapples=(
            *(each for each in here.grapples if not new & {each.attacker, each.defender}),
            *(each for each in side.grapples if new >= {each.attacker, each.defender}),
        ),
        # Those who join a fight that is under way roll their own initiative.
        fight=side.fight if side.fight.order and not here.fight.order else here.fight,
    )


def _template(turn: Turn, state: Campaign, held: Campaign) -> Campaign:
    ids = {each.id: turn.new_id() for each in held.sw.creatures}
    (foe,) = moving.side(held.sw, ids, turn.new_id).creatures
    kept = roster.save_template.run(turn, state.with_sw(creatures=(foe,)), foe.id)
    return state.with_sw(templates=kept.sw.templates)


def _switches(turn: Turn, state: Campaign, held: Campaign) -> Campaign:
    turn.quietly("Decisões da mesa recebidas")
    for which in changed_switches(state, held):
        state = settings.switch.run(turn, state, which.ruling, held.house[which])
    return state


@Command
def accept(turn: Turn, state: Campaign, written: Written, way: Way = "add") -> Campaign:
    """Take in what a preview showed."""
    arrived = parcel.read(written)
    held = arrived.campaign
    match arrived.kind, way:
        case "hero", "add" | "replace":
            return _hero(turn, state, held, way)
        case "clocks", "add" | "replace":
            return _clocks(turn, state, held, way)
        case "creature", "template":
            return _template(turn, state, held)
        case "creature", "add" | "replace":
            return _creatures(turn, state, SwState(creatures=held.sw.creatures), way)
        case "fight", "add" | "replace" | "skip":
            return _creatures(turn, state, held.sw, way)
        case "switches", _:
            return _switches(turn, state, held)
    raise Refused("Isto não entra na campanha desse jeito.")
