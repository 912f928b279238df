"""Who takes part in an SW roll, and `SheetRoll`, a roll that is bound to their sheets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import why_not
from rollerlib.core.roll import Roll
from rollerlib.core.table import Step
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.group_rolls import GroupRoll
from rollerlib.games.sw.rolls.action_limits import why_cannot_act
from rollerlib.games.sw.rolls.attack_positions import in_reach, nearest_first
from rollerlib.games.sw.rules import derived, origins, wounds_and_pe
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.seat import SwSeat, seat_of
from rollerlib.games.sw.state import SwState, sw_of

R = TypeVar("R", bound=Roll[Any])
S = TypeVar("S", bound=SwSentence[Any])
R_co = TypeVar("R_co", bound=Roll[Any], covariant=True)


@frozen
class Participants:
    """The creatures that a draft names, as they were when the roll was bound.

    `is_actor_named` says that the player picked the actor, who is not just the active creature.
    """

    state: Campaign
    draft: Draft
    actor: Creature
    is_actor_named: bool

    @property
    def sw(self) -> SwState:
        """SW's part of the campaign."""
        return sw_of(self.state)

    @property
    def seat(self) -> SwSeat:
        """SW's part of the seat."""
        return seat_of(self.state)

    @property
    def house(self) -> HouseRules:
        """The campaign's switches."""
        return self.state.house

    @property
    def target(self) -> Creature | None:
        """The target, if it has a sheet on this phone."""
        return self.sw.find(self.draft.target)

    def others(self) -> list[Creature]:
        """The creatures that roll with the actor, or that are caught by the actor's roll."""
        return [each for each in self.sw.creatures if each.id in self.draft.others]

    def allies(self) -> list[Creature]:
        """The actor's allies that are still in the fight."""
        return [each for each in self._standing() if each.hero == self.actor.hero]

    def enemies(self) -> list[Creature]:
        """The actor's enemies that are still in the fight."""
        return [each for each in self._standing() if each.hero != self.actor.hero]

    def everyone_else(self) -> list[Creature]:
        """Every creature besides the actor that is still alive."""
        others = (each for each in self.sw.creatures if each.id != self.actor.id)
        return [each for each in others if not derived.is_gone(each)]

    def with_target(self, usual: Iterable[Creature] | None = None) -> "Participants":
        """Settle the target: the one asked for, or the actor's last, or the first usual one.

        The usual targets are the actor's enemies, unless others are given.
        """
        target = self.draft.target
        if target is None:
            likely = [each.id for each in (self.enemies() if usual is None else usual)]
            target = self.actor.target if self.actor.target in likely else next(iter(likely), 0)
        elif target == self.actor.id or self.target is None:
            target = 0
        return replace(self, draft=replace(self.draft, target=target))

    def aiming(self, asked: S) -> tuple["Participants", S]:
        """Settle the target of a roll that can be announced, and whether this one is.

        Only a roll against a target with no sheet is announced: if its text says so, or if it gives
        none of the target's numbers and the last such roll was announced.
        """
        participants = self
        if asked.anunciar and self.draft.target is None:
            participants = replace(self, draft=replace(self.draft, target=0))
        participants = participants.with_target(self._likely_victims())
        if participants.target:
            return participants, replace(asked.without("anunciar"), anunciar=False)
        has_numbers = not asked.written.isdisjoint({"protecao", "resistencia", "contra"})
        roll = asked.supplying(anunciar=self.seat.anunciar and not has_numbers)
        return participants, roll.with_sheet(may_announce=True)

    def as_in(self, state: Campaign) -> "Participants":
        """The same creatures as a campaign has them. Those who have left it are left out."""
        sw, draft = sw_of(state), self.draft
        draft = replace(draft, others=tuple(each for each in draft.others if sw.find(each)))
        if draft.target and not sw.find(draft.target):
            draft = replace(draft, target=0)
        if not sw.find(draft.ally):
            draft = replace(draft, ally=0)
        return replace(self, state=state, draft=draft, actor=sw.creature(self.actor.id))

    def title(self, actor_name: str = "") -> str:
        """Who rolls against whom, as in "Ana → Zumbi"."""
        name = actor_name or self.actor.name
        target = self.target.name if self.target else self.draft.target_name
        return f"{name} → {target}" if target else name

    def die_origins(self, roll: SwSentence[Any], trait: str) -> tuple[Step, ...]:
        """The working of the actor's die, unless the text brought a die of its own."""
        if not trait or "dado" in roll.written:
            return ()
        return origins.die(self.actor, trait, self.house)

    def _likely_victims(self) -> Iterator[Creature]:
        """The enemies that the attackers reach on the map, or else all of them, nearest first."""
        enemies = nearest_first(self.state, self.actor, self.enemies())
        attackers = self.others() or [self.actor]
        reached = [enemy for each in attackers for enemy in in_reach(self.state, each, enemies)]
        yield from reached or enemies

    def _standing(self) -> list[Creature]:
        others = (each for each in self.sw.creatures if each.id != self.actor.id)
        return [each for each in others if not derived.is_down(each, self.house)]


class Roller(NamedTuple):
    """One creature's part in a roll that several may make together."""

    creature: Creature
    roll: Any
    weapon: Weapon | None = None

    def as_in(self, state: Campaign) -> "Roller | None":
        """The same part with the creature as a campaign has it, or None if it has left."""
        creature = sw_of(state).find(self.creature.id)
        if creature is None:
            return None
        return Roller(creature, self.roll, _weapon_now(creature, self.weapon))


def _weapon_now(creature: Creature, weapon: Weapon | None) -> Weapon | None:
    """A weapon as its owner's sheet now has it, or as it was if the sheet no longer does."""
    if weapon is None:
        return None
    return next((each for each in creature.weapons if each.id == weapon.id), weapon)


@frozen(kw_only=True)
class SheetRoll(Bound, Generic[R_co]):
    """A roll that a creature's sheet has filled in. This is data: it draws and changes nothing."""

    roll: R_co
    participants: Participants
    # The roll as its text gave it, before the sheets. Its class says how to settle and show it.
    asked: SwSentence[Any]
    weapon: Weapon | None = None
    # The traits that the actor may roll, and those that the target may resist with.
    skills: tuple[str, ...] = ()
    resisting_skills: tuple[str, ...] = ()
    # Each creature's part, for the kinds of roll that several can make together.
    rollers: tuple[Roller, ...] = ()
    # Whether the form lets the player pick another actor or target.
    can_change_actor: bool = True
    # The creature that an attack into a grapple may hit by mistake.
    strays_to: int = 0

    def each_part(self, result: Any) -> list[tuple[Roller, Any]]:
        """Each creature's part in the roll, with its own result.

        A group's attack has fewer results than attackers if the target fell midway.
        """
        if isinstance(self.roll, GroupRoll):
            return list(zip(self.rollers, result, strict=False))
        return [(Roller(self.participants.actor, self.roll, self.weapon), result)]

    def as_in(self, state: Campaign) -> Self:
        """The roll with the numbers that it was bound to, and its participants as they now are.

        The `rollers` stay as they were, one for each result. `Roller.as_in` brings each up to date.
        """
        participants = self.participants.as_in(state)
        weapon = _weapon_now(participants.actor, self.weapon)
        return replace(self, participants=participants, draft=participants.draft, weapon=weapon)


def sheet_roll(
    participants: Participants,
    asked: SwSentence[Any],
    roll: R,
    *,
    refusal: str = "",
    warnings: Iterable[str] = (),
    not_counted: str = "",
    origins: Iterable[Step] = (),
    who: str | None = None,
    costly: bool = True,
    confirm: bool = True,
    weapon: Weapon | None = None,
    skills: tuple[str, ...] = (),
    resisting_skills: tuple[str, ...] = (),
    rollers: tuple[Roller, ...] = (),
    is_action: bool = True,
    can_change_actor: bool = True,
) -> SheetRoll[R]:
    """Bind a roll to its participants, and refuse it if the actor lacks the PE that it spends.

    With `confirm`, the form comes first unless the player named the actor. A roll that `is_action`
    warns of whatever keeps the actor from acting.
    """
    if isinstance(roll, SwSentence):
        if not_counted and roll.pe_spent():
            refusal = f"Não gaste PE nesta rolagem, que não conta: {not_counted}."
        refusal = refusal or why_cannot_pay(participants.actor, roll)
    if is_action:
        warnings = (why_cannot_act(participants.state, participants.actor), *warnings)
    return SheetRoll(
        roll=roll,
        draft=participants.draft,
        who=participants.title() if who is None else who,
        costly=costly,
        confirm=confirm and not participants.is_actor_named,
        refusal=refusal,
        warnings=tuple(dict.fromkeys(filter(None, warnings))),
        not_counted=not_counted,
        origins=tuple(origins),
        participants=participants,
        asked=asked,
        weapon=weapon,
        skills=skills,
        resisting_skills=resisting_skills,
        rollers=rollers,
        can_change_actor=can_change_actor,
    )


def why_cannot_pay(creature: Creature, roll: SwSentence[Any]) -> str:
    """The refusal for a creature that lacks the PE which a roll spends, or nothing."""
    return why_not(lambda: wounds_and_pe.spend_pe(creature, roll.pe_spent()))
