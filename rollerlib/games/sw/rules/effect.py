"""What a roll does to its target, from the moment it is rolled until somebody applies it."""

from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from rollerlib.core.codec import Between, Id
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.words import plural
from rollerlib.games.sw.rules import wounds_and_pe
from rollerlib.games.sw.rules.battle_map import Passos
from rollerlib.games.sw.rules.conditions import Condition
from rollerlib.games.sw.rules.creature import MAX_CONDITIONS, Creature
from rollerlib.games.sw.rules.traits import Atributo

MAX_PENDING_WOUNDS = 1000

DamageOutcome = Literal["sem_efeito", "atordoado", "ferido"]
GrappleChange = Literal["", "agarrar", "sair", "soltar", "prender"]


class Harm(NamedTuple):
    """What damage does to a target."""

    stuns: bool = False
    wounds: int = 0

    def plus(self, other: "Harm") -> "Harm":
        """Several attacks on one target land as one: any of them stuns, and their wounds add up."""
        return Harm(self.stuns or other.stuns, self.wounds + other.wounds)

    @property
    def outcome(self) -> DamageOutcome:
        """The harm's name, for programs."""
        if self.wounds:
            return "ferido"
        return "atordoado" if self.stuns else "sem_efeito"

    def title(self) -> str:
        """The harm in large words."""
        if self.wounds:
            return plural(self.wounds, "ferimento")
        return "Atordoado" if self.stuns else "Sem efeito"


@frozen
class Effect:
    """All that a roll by `source` does to `target`. `hold` changes the grapple between them.

    Either of the two is 0 if it has no sheet here.
    """

    target: Id
    source: Id = 0
    stuns: bool = False
    wounds: Annotated[int, Between(0, MAX_PENDING_WOUNDS)] = 0
    track: Atributo = "Corpo"
    lethal: bool = True
    conditions: Annotated[tuple[Condition, ...], Between(0, MAX_CONDITIONS)] = ()
    disarms: bool = False
    kills: bool = False
    hold: GrappleChange = ""
    # Whether the source gets the weapon that the target loses.
    takes_weapon: bool = False
    loses_pe: bool = False
    # How far the target is pushed on the map. With no map, a push is only words.
    pushes: Passos = 0

    @property
    def empty(self) -> bool:
        """Whether the roll did nothing. A miss is kept, so that the GM can overrule it."""
        return self == Effect(self.target, self.source, track=self.track, lethal=self.lethal)

    def with_harm(self, added: Harm) -> "Effect":
        """The effect with more damage on its track."""
        total = Harm(self.stuns, self.wounds).plus(added)
        return replace(self, stuns=total.stuns, wounds=min(MAX_PENDING_WOUNDS, total.wounds))

    def with_condition(self, condition: Condition) -> "Effect":
        """The effect with one more condition."""
        return replace(self, conditions=(*self.conditions, condition))

    def between(self, target: int, source: int) -> "Effect":
        """An effect that named neither creature, now on a target and from a source."""
        conditions = tuple(each.caused_by(source) for each in self.conditions)
        return replace(self, target=target, source=source, conditions=conditions)

    def followed_by(self, later: "Effect") -> "Effect":
        """Two attacks on one track, as one effect. The last to wound says if it is lethal."""
        merged = replace(
            later if later.wounds else self,
            stuns=self.stuns,
            wounds=self.wounds,
            conditions=self.conditions + later.conditions,
        )
        return merged.with_harm(Harm(later.stuns, later.wounds))

    def applied_to(self, creature: Creature, house: HouseRules) -> Creature:
        """The target with the effect written on its sheet.

        This leaves out what involves the source too: their grapple, and a weapon that is taken.
        """
        for condition in self.conditions:
            creature = creature.with_condition(condition)
        if self.stuns:
            creature = replace(creature.with_condition(Condition("Atordoado")), may_recover=False)
        weapon = creature.weapon_to_lose()
        if self.disarms and weapon:
            creature = creature.losing(weapon, "caída")
        if self.loses_pe:
            creature = wounds_and_pe.lose_pe(creature, house)
        creature = wounds_and_pe.wound(creature, self.track, self.wounds, house, lethal=self.lethal)
        if self.kills:
            return replace(creature, dead=True, owes="")
        return creature
