"""A hero or a foe, as written on its sheet."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id, Name, Notes
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.rules.conditions import Condition, ConditionName
from rollerlib.games.sw.rules.dice import Sides
from rollerlib.games.sw.rules.traits import Atributo

MAX_TRAUMAS = 3
MAX_RANK = 12
MAX_WEAPONS = 20
MAX_CONDITIONS = 60
MAX_SMALL = 20

Small = Annotated[int, Between(0, MAX_SMALL)]
Bonus = Annotated[int, Between(-10, 10)]
Style = Literal["uma mão", "leve", "duas mãos", "à distância", "mágica"]

# The numbers that follow from the others, and may be overridden. A Livramento's is its level.
Figure = Literal[
    "Fibra", "Reação", "Vontade", "Proteção",
    "Resistência Física", "Resistência Mental", "Resistência Espiritual",
    "Máximo de ferimentos de Corpo", "Máximo de ferimentos de Mente",
    "Máximo de ferimentos de Alma",
]  # fmt: skip


@frozen
class Weapon:
    """`hurts` is the attribute that its damage wounds."""

    id: Id
    name: Name
    sides: Sides = 6
    bonus: Bonus = 0
    style: Style = "uma mão"
    hurts: Atributo = "Corpo"
    lost: Literal["", "caída", "quebrada"] = ""

    @property
    def ranged(self) -> bool:
        """Whether it strikes from afar."""
        return self.style in {"à distância", "mágica"}


@frozen
class Creature:
    """`ranks` are graduações, and `links` the competências tied to another attribute than usual.

    `worn` counts the levels that the Vontade has lost. `owes` is the roll that a fall calls for.
    `group` names the foes that share an initiative. `actions` and `free_actions` are those spent.
    """

    id: Id
    name: Name
    role: Literal["herói", "vilão", "lacaio"] = "herói"
    group: Name = ""
    corpo: Sides = 6
    mente: Sides = 6
    alma: Sides = 6
    ranks: Mapping[Name, Annotated[int, Between(0, MAX_RANK)]] = field(default_factory=dict)
    links: Mapping[Name, Atributo] = field(default_factory=dict)
    overrides: Mapping[Figure, Annotated[int, Between(-10, 60)]] = field(default_factory=dict)
    weapons: Annotated[tuple[Weapon, ...], Between(0, MAX_WEAPONS)] = ()
    wielding: Id = 0
    brawler: bool = False
    escudo: Small = 0
    armadura: Small = 0
    votos: Small = 0
    tamanho: Bonus = 0
    pernas: Small = 2
    deslocamento: Small = 6
    pe: Small = 3
    pe_max: Small = 3
    worn: Annotated[int, Between(0, 60)] = 0
    wounds: Mapping[Atributo, Annotated[int, Between(0, 60)]] = field(default_factory=dict)
    traumas: Annotated[int, Between(0, MAX_TRAUMAS)] = 0
    trauma_notes: Notes = ""
    dead: bool = False
    owes: Literal["", "Corpo", "Mente", "Alma", "nocaute"] = ""
    conditions: Annotated[tuple[Condition, ...], Between(0, MAX_CONDITIONS)] = ()
    may_recover: bool = False
    actions: Small = 0
    free_actions: Small = 0
    target: Id = 0
    notes: Notes = ""

    def __post_init__(self) -> None:
        if self.pe > self.pe_max:
            raise Refused(f"{self.name} tem no máximo {self.pe_max} PE.")

    @property
    def hero(self) -> bool:
        """Only heroes take traumas."""
        return self.role == "herói"

    def sides(self, atributo: Atributo) -> Sides:
        """An attribute's die."""
        return {"Corpo": self.corpo, "Mente": self.mente, "Alma": self.alma}[atributo]

    def wounds_of(self, atributo: Atributo) -> int:
        """An attribute's wounds."""
        return self.wounds.get(atributo, 0)

    def with_wounds(self, atributo: Atributo, count: int) -> "Creature":
        """With one track set."""
        wounds = {**self.wounds, atributo: count}
        return replace(self, wounds={name: n for name, n in sorted(wounds.items()) if n})

    def condition(self, name: ConditionName) -> Condition | None:
        """One of its conditions."""
        return next((each for each in self.conditions if each.name == name), None)

    def has(self, *names: ConditionName) -> bool:
        """Whether it has any of these conditions."""
        return any(each.name in names for each in self.conditions)

    def with_condition(self, condition: Condition) -> "Creature":
        """With a condition. The same one from another source keeps its own duration."""
        key = (condition.name, condition.until)
        others = tuple(each for each in self.conditions if (each.name, each.until) != key)
        return replace(self, conditions=(*others, condition)[-MAX_CONDITIONS:])

    def without_conditions(self, *names: ConditionName) -> "Creature":
        """Without these conditions."""
        return replace(self, conditions=tuple(c for c in self.conditions if c.name not in names))

    def spending_actions(self, standard: int = 0, free: int = 0) -> "Creature":
        """The creature with more actions spent. Going over the turn's is shown, never refused."""
        return replace(
            self,
            actions=min(MAX_SMALL, self.actions + standard),
            free_actions=min(MAX_SMALL, self.free_actions + free),
        )

    def weapon(self, weapon_id: int | None = None) -> Weapon | None:
        """A usable weapon: the one asked for, or else the one in hand. 0 asks for bare hands."""
        usable = [each for each in self.weapons if not each.lost]
        wanted = self.wielding if weapon_id is None else weapon_id
        found = next((each for each in usable if each.id == wanted), None)
        dropped = any(each.id == wanted for each in self.weapons)
        return found or (usable[0] if usable and weapon_id is None and not dropped else None)

    def melee_weapons(self) -> list[Weapon]:
        """Those that it could strike with up close."""
        return [each for each in self.weapons if not each.lost and not each.ranged]

    def with_weapon(self, weapon: Weapon) -> "Creature":
        """With a newer version of a weapon."""
        return replace(
            self, weapons=tuple(weapon if w.id == weapon.id else w for w in self.weapons)
        )
