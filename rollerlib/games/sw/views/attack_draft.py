"""The attack that a form shows, whether a sheet, a group or nobody makes it."""

from dataclasses import replace
from typing import Any, NamedTuple

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import why_not
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.group_rolls import GroupRoll
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.rolls import attack, manobras
from rollerlib.games.sw.rolls.participants import SheetRoll
from rollerlib.games.sw.rules.creature import Creature, Weapon

AttackOrManobra = Ataque | ManobraRoll


class Trial(NamedTuple):
    """What the sheets make of a roll that the player has not chosen yet."""

    roll: AttackOrManobra
    refusal: str
    warnings: tuple[str, ...] = ()
    weapon: Weapon | None = None


@frozen
class AttackDraft:
    """An attack or a manobra before its dice. A group's first member stands for the group."""

    state: Campaign
    draft: Draft
    roll: AttackOrManobra
    # This is None for a roll that is nobody's.
    sheets: SheetRoll[Any] | None

    @classmethod
    def of(cls, state: Campaign, bound: Bound) -> "AttackDraft":
        """The attack in a bound roll. A change to it may bring warnings, so none is overruled."""
        roll = bound.roll.parts[0][1] if isinstance(bound.roll, GroupRoll) else bound.roll
        assert isinstance(roll, AttackOrManobra)
        sheets = bound if isinstance(bound, SheetRoll) else None
        return cls(state, replace(bound.draft, overruled=False), roll, sheets)

    @property
    def is_group(self) -> bool:
        """Whether several creatures attack."""
        return self.sheets is not None and bool(self.sheets.rollers)

    @property
    def actor(self) -> Creature | None:
        """The attacker, if it has a sheet."""
        if self.sheets is None:
            return None
        return self.sheets.rollers[0].creature if self.is_group else self.sheets.participants.actor

    @property
    def weapon(self) -> Weapon | None:
        """The weapon that the attacker's sheet gives."""
        if self.sheets is None:
            return None
        return self.sheets.rollers[0].weapon if self.is_group else self.sheets.weapon

    @property
    def target(self) -> Creature | None:
        """The target, if it has a sheet here."""
        return self.sheets.participants.target if self.sheets else None

    def draft_with(self, **values: Any) -> Draft:
        """The draft with some values written in its text."""
        return replace(self.draft, text=self.roll.text_with(**values))

    def trying(self, **values: Any) -> Trial:
        """The same roll with other values."""
        asked = self.sheets.asked if self.sheets else self.roll
        assert isinstance(asked, AttackOrManobra)
        return self.trying_instead(asked.writing(**values))

    def trying_instead(self, asked: AttackOrManobra) -> Trial:
        """Another roll by the same attacker, on the same target."""
        if self.sheets is None or self.actor is None:
            return Trial(asked, why_not(asked.check))
        participants = self.sheets.participants
        if self.is_group:
            alone = replace(participants.draft, others=())
            participants = replace(participants, draft=alone, actor=self.actor)
        if isinstance(asked, Ataque):
            bound = attack.bind(participants, asked)
        else:
            bound = manobras.bind(participants, asked)
        refusal = bound.refusal or why_not(bound.roll.check)
        return Trial(bound.roll, refusal, bound.warnings, bound.weapon)
