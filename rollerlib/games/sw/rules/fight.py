"""The order of a fight: initiative, turns and rounds."""

from dataclasses import replace
from typing import Annotated

from rollerlib.core.codec import Between, Id, Line
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.conditions import Condition
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.dice import Dado

ROUNDS_PER_INITIATIVE = 6

Creatures = tuple[Creature, ...]


@frozen
class Slot:
    """A place in the order, for one hero or one group of foes.

    `begun` says that its turn has started this round, so that one who delays does not start twice.
    """

    key: Line
    total: Annotated[int, Between(-1000, 100_000)]
    begun: bool = False


@frozen
class Fight:
    """`turn` is the key of the slot that is acting. With none, initiative is due."""

    round: Id = 0
    order: Annotated[tuple[Slot, ...], Between(0, 1000)] = ()
    turn: Line = ""

    def slot(self, key: str) -> Slot | None:
        """One place in the order."""
        return next((slot for slot in self.order if slot.key == key), None)


@frozen
class Grapple:
    """Two creatures in a hold."""

    attacker: Id
    defender: Id


def key_of(creature: Creature) -> str:
    """Heroes roll alone; foes of one group roll together."""
    return (
        f"grupo {creature.group}" if creature.group and not creature.hero else f"id {creature.id}"
    )


def initiative_groups(creatures: Creatures) -> dict[str, Creatures]:
    """Who shares each initiative, in order of entry."""
    found: dict[str, Creatures] = {}
    for creature in creatures:
        found[key_of(creature)] = (*found.get(key_of(creature), ()), creature)
    return found


def group_name(members: Creatures) -> str:
    """A group's name, or a lone creature's."""
    return members[0].group if len(members) > 1 else members[0].name


def initiative_die(members: Creatures, house: HouseRules) -> Dado:
    """A group rolls its worst Reação."""
    return min(derived.die_of(member, "Reação", house) for member in members)


def ranked(totals: dict[str, int], creatures: Creatures, house: HouseRules) -> tuple[Slot, ...]:
    """Highest first. Ties go to heroes, then to the larger die, then to whoever entered first."""
    groups = initiative_groups(creatures)

    def rank(key: str) -> tuple[int, bool, int]:
        return -totals[key], not groups[key][0].hero, -initiative_die(groups[key], house).level

    return tuple(
        Slot(key, totals[key]) for key in sorted((k for k in groups if k in totals), key=rank)
    )


def placed(fight: Fight, totals: dict[str, int], creatures: Creatures, house: HouseRules) -> Fight:
    """The order with some totals added or corrected. The others stay put, delays included."""
    order = [slot for slot in fight.order if slot.key not in totals]
    everyone = ranked({**{slot.key: slot.total for slot in order}, **totals}, creatures, house)
    keys = [slot.key for slot in everyone]
    for slot in everyone:
        if slot.key in totals:
            later = set(keys[keys.index(slot.key) + 1 :])
            at = next((n for n, other in enumerate(order) if other.key in later), len(order))
            old = fight.slot(slot.key)
            order.insert(at, replace(slot, begun=bool(old and old.begun)))
    return replace(fight, order=tuple(order))


def after_aparar(creature: Creature) -> Creature:
    """Aparar takes the place of the attack of the turn to come."""
    return creature.with_condition(Condition("Aparou", creature.id))


def start_turn(creatures: Creatures, starting: set[int]) -> Creatures:
    """Give some creatures their actions back, and end what lasted until now.

    One who has parried since its last turn has already spent this turn's attack.
    """

    def aged(condition: Condition) -> Condition | None:
        if condition.until not in starting:
            return condition
        return replace(condition, turns=condition.turns - 1) if condition.turns > 1 else None

    def started(creature: Creature) -> Creature:
        spent = int(creature.has("Aparou"))
        creature = replace(creature, conditions=tuple(filter(None, map(aged, creature.conditions))))
        if creature.id not in starting:
            return creature
        return replace(
            creature, actions=spent, free_actions=0, may_recover=creature.has("Atordoado")
        )

    return tuple(map(started, creatures))


def enter(
    fight: Fight, creatures: Creatures, at: int, house: HouseRules
) -> tuple[Fight, Creatures]:
    """Give the turn to the first group from a place on that can still fight.

    Every sixth round ends with nobody's turn, because initiative is rolled again.
    """
    for _ in range(2 * len(fight.order) + 1):
        if at >= len(fight.order):
            at, fight = (
                0,
                Fight(fight.round + 1, tuple(replace(s, begun=False) for s in fight.order)),
            )
            if fight.round % ROUNDS_PER_INITIATIVE == 1 or not fight.order:
                return replace(fight, order=()), creatures
        slot = fight.order[at]
        members = initiative_groups(creatures).get(slot.key, ())
        if not slot.begun:
            creatures = start_turn(creatures, {member.id for member in members})
        order = tuple(replace(each, begun=True) if each == slot else each for each in fight.order)
        fight = replace(fight, order=order, turn=slot.key)
        if any(not derived.down(member, house) for member in members):
            break
        at += 1
    return fight, creatures


def position(fight: Fight) -> int:
    """The place of the group that is acting."""
    return next((at for at, slot in enumerate(fight.order) if slot.key == fight.turn), -1)


def after_delay(fight: Fight, creatures: Creatures, house: HouseRules) -> Fight | None:
    """The order with the acting group behind the next one still standing, if there is one."""
    at, groups = position(fight), initiative_groups(creatures)
    for later in range(at + 1, len(fight.order) if at >= 0 else 0):
        if any(not derived.down(each, house) for each in groups.get(fight.order[later].key, ())):
            order = list(fight.order)
            order.insert(later, order.pop(at))
            return replace(fight, order=tuple(order))
    return None
