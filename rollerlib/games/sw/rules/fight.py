"""The order of a fight: initiative, turns and rounds."""

from dataclasses import replace
from functools import cached_property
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
    """An initiative group's place in the order. A group is one hero, or foes that roll together.

    `begun` says that its turn has started this round, so that one who delays does not start twice.
    `done` says that its turn is over, so that a corrected order neither skips nor repeats it.
    """

    key: Line
    total: Annotated[int, Between(-1000, 100_000)]
    begun: bool = False
    done: bool = False


@frozen
class Fight:
    """The order of turns. `turn` is the acting group's key, and is empty if initiative is due."""

    round: Id = 0
    order: Annotated[tuple[Slot, ...], Between(0, 1000)] = ()
    turn: Line = ""

    def slot(self, key: str) -> Slot | None:
        """An initiative group's place in the order, if it has one."""
        return self._by_key.get(key)

    @cached_property
    def _by_key(self) -> dict[str, Slot]:
        return {slot.key: slot for slot in reversed(self.order)}


@frozen
class Grapple:
    """The two creatures in a grapple. One of them may be 0, which has no sheet here.

    `pinned` says that a defender with no sheet is Imobilizado.
    """

    attacker: Id
    defender: Id
    pinned: bool = False

    def members(self) -> set[int]:
        """The ids of those who have a sheet here."""
        return {self.attacker, self.defender} - {0}


def group_key(creature: Creature) -> str:
    """The key of a creature's initiative group. A hero is always alone in its group."""
    if creature.group and not creature.hero:
        return f"grupo {creature.group}"
    return f"id {creature.id}"


def initiative_groups(creatures: Creatures) -> dict[str, Creatures]:
    """The members of each initiative group, by its key, in order of entry."""
    found: dict[str, Creatures] = {}
    for creature in creatures:
        key = group_key(creature)
        found[key] = (*found.get(key, ()), creature)
    return found


def group_name(members: Creatures) -> str:
    """An initiative group's name, which for a lone creature is its own."""
    return members[0].group if len(members) > 1 else members[0].name


def initiative_die(members: Creatures, house: HouseRules) -> Dado:
    """The die that an initiative group rolls, which is its members' worst Reação."""
    return min(derived.die_of(member, "Reação", house) for member in members)


def _ranked_slots(
    totals: dict[str, int], creatures: Creatures, house: HouseRules
) -> tuple[Slot, ...]:
    """A slot for each total, highest first.

    Ties go to heroes, then to the larger die, then to whoever entered first.
    """
    groups = initiative_groups(creatures)

    def rank(key: str) -> tuple[int, bool, int]:
        return -totals[key], not groups[key][0].hero, -initiative_die(groups[key], house).level

    keys = sorted((key for key in groups if key in totals), key=rank)
    return tuple(Slot(key, totals[key]) for key in keys)


def with_totals(
    fight: Fight, totals: dict[str, int], creatures: Creatures, house: HouseRules
) -> Fight:
    """The fight with some initiative totals added or corrected.

    The other groups stay where they are, even those that have delayed. A newcomer whose place in
    this round has gone by waits for the next, unless nobody has acted yet.
    """
    order = [slot for slot in fight.order if slot.key not in totals]
    unchanged = {slot.key: slot.total for slot in order}
    everyone = _ranked_slots(unchanged | totals, creatures, house)
    keys = [slot.key for slot in everyone]
    for slot in everyone:
        if slot.key in totals:
            later = set(keys[keys.index(slot.key) + 1 :])
            at = next((n for n, other in enumerate(order) if other.key in later), len(order))
            if old := fight.slot(slot.key):
                order.insert(at, replace(old, total=slot.total))
            else:
                is_late = any(other.key == fight.turn for other in order[at:])
                done = is_late and has_anybody_acted(fight, creatures)
                order.insert(at, replace(slot, done=done))
    return replace(fight, order=tuple(order))


def has_anybody_acted(fight: Fight, creatures: Creatures) -> bool:
    """Whether a turn of this round is over, or the acting group has begun to spend its own."""
    acting = initiative_groups(creatures).get(fight.turn, ())
    return any(slot.done for slot in fight.order) or any(each.actions for each in acting)


def after_aparar(creature: Creature) -> Creature:
    """The creature after an Aparar, which takes the place of its next turn's attack."""
    return creature.with_condition(Condition("Aparou", creature.id))


def start_turn(creatures: Creatures, starting: set[int]) -> Creatures:
    """Give some creatures their actions back, and end what lasted until now.

    A creature that has used Aparar since its last turn has already spent this turn's attack.
    """

    def after_a_turn(condition: Condition) -> Condition | None:
        return condition.one_turn_later() if condition.until in starting else condition

    def updated(creature: Creature) -> Creature:
        has_parried = creature.has("Aparou")
        conditions = tuple(filter(None, map(after_a_turn, creature.conditions)))
        if conditions != creature.conditions:
            creature = replace(creature, conditions=conditions)
        if creature.id not in starting:
            return creature
        return replace(
            creature.with_turn_unspent(),
            actions=1 if has_parried else 0,
            has_attacked=has_parried,
            may_recover=creature.has("Atordoado"),
        )

    return tuple(map(updated, creatures))


def _with_slot(fight: Fight, changed: Slot) -> Fight:
    order = (changed if slot.key == changed.key else slot for slot in fight.order)
    return replace(fight, order=tuple(order))


def end_turn(fight: Fight) -> Fight:
    """The fight with the acting group's turn over."""
    slot = fight.slot(fight.turn)
    return _with_slot(fight, replace(slot, done=True)) if slot else fight


def first_waiting(fight: Fight) -> Slot | None:
    """The first initiative group whose turn in this round is not over."""
    return next((slot for slot in fight.order if not slot.done), None)


def give_turn(fight: Fight, creatures: Creatures, house: HouseRules) -> tuple[Fight, Creatures]:
    """Give the turn to the first initiative group that has yet to act, and can still fight.

    Every sixth round ends with nobody's turn, because initiative is rolled again.
    """
    for _ in range(2 * len(fight.order) + 1):
        slot = first_waiting(fight)
        if slot is None:
            fight = Fight(fight.round + 1, tuple(Slot(s.key, s.total) for s in fight.order))
            if fight.round % ROUNDS_PER_INITIATIVE == 1 or not fight.order:
                return replace(fight, order=()), creatures
            slot = fight.order[0]
        members = initiative_groups(creatures).get(slot.key, ())
        if not slot.begun:
            creatures = start_turn(creatures, {member.id for member in members})
        fight = replace(_with_slot(fight, replace(slot, begun=True)), turn=slot.key)
        if any(not derived.is_down(member, house) for member in members):
            break
        fight = end_turn(fight)
    return fight, creatures


def acting_position(fight: Fight) -> int:
    """The acting group's position in the order, or −1 if it is nobody's turn."""
    return next((at for at, slot in enumerate(fight.order) if slot.key == fight.turn), -1)


def after_delay(fight: Fight, creatures: Creatures, house: HouseRules) -> Fight | None:
    """The order with the acting group behind the next one still standing, if there is one."""
    at, groups = acting_position(fight), initiative_groups(creatures)
    if at < 0:
        return None
    for later in range(at + 1, len(fight.order)):
        slot = fight.order[later]
        members = () if slot.done else groups.get(slot.key, ())
        if any(not derived.is_down(each, house) for each in members):
            order = list(fight.order)
            order.insert(later, order.pop(at))
            return replace(fight, order=tuple(order))
    return None
