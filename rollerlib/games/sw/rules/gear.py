"""A piece of gear from a list, and what taking it does to a sheet."""

from dataclasses import replace
from typing import Literal

from rollerlib.core.frozen import frozen
from rollerlib.games.sw.rules.creature import Creature, Weapon

GearKind = Literal["arma", "escudo", "armadura"]


@frozen
class Gear:
    """A `weapon`, or else a shield or an armour with its `bonus`."""

    name: str
    kind: GearKind
    weapon: Weapon | None = None
    bonus: int = 0
    notes: str = ""

    def given_to(self, who: Creature, weapon_id: int) -> Creature:
        """A creature with this gear. A weapon goes in hand, and the rest replaces what was worn."""
        if self.weapon:
            weapon = replace(self.weapon, id=weapon_id)
            return replace(who, weapons=(*who.weapons, weapon), wielding=weapon.id)
        if self.kind == "escudo":
            return replace(who, escudo=self.bonus)
        return replace(who, armadura=self.bonus)

    def taken_from(self, who: Creature) -> Creature:
        """A creature without this gear."""
        if self.weapon:
            return replace(who, weapons=tuple(w for w in who.weapons if w.name != self.name))
        return replace(self, bonus=0).given_to(who, 0)

    def is_on(self, who: Creature) -> bool:
        """Whether a creature has a weapon of this name, or wears this bonus."""
        if self.weapon:
            return any(each.name == self.name for each in who.weapons)
        return self.bonus == (who.escudo if self.kind == "escudo" else who.armadura)
