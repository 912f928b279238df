"""A hero or a foe, as written on its sheet."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id, Name, Notes
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.sw.dice import Sides
from rollerlib.sw.traits import Atributo

MOST_TRAUMAS = 3
MOST_RANK = 12
MOST_WEAPONS = 20
MOST_CONDITIONS = 60

Small = Annotated[int, Between(0, 20)]
Bonus = Annotated[int, Between(-10, 10)]
Style = Literal["uma mão", "leve", "duas mãos", "à distância", "mágica"]

# The numbers that follow from the others, and may be overridden. A Livramento's is its level.
Figure = Literal[
    "Fibra", "Reação", "Vontade", "Proteção",
    "Resistência Física", "Resistência Mental", "Resistência Espiritual",
    "Máximo de ferimentos de Corpo", "Máximo de ferimentos de Mente",
    "Máximo de ferimentos de Alma",
]  # fmt: skip

Status = Literal[
    "Atordoado", "Vulnerável", "Exposto", "Flanqueado", "Surpreso", "Caído",
    "Cobertura Parcial", "Cobertura Total", "Indefeso", "Imobilizado", "Inconsciente",
    "Defesa Parcial", "Defesa Total", "Montado", "Mirando", "Provocado", "Protegido", "Sem escudo",
    "Cego", "Pasmo", "Lento", "DA −1", "DD −1", "Aparou",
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
class Condition:
    """It ends when the creature `until` has started so many `turns`; with none, by hand.

    `about` is the creature aimed at, ridden or provoking. `amount` is Proteção lent, or hours.
    """

    name: Status
    until: Id = 0
    turns: Annotated[int, Between(1, 99)] = 1
    about: Id = 0
    amount: Small = 0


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
    ranks: Mapping[Name, Annotated[int, Between(0, MOST_RANK)]] = field(default_factory=dict)
    links: Mapping[Name, Atributo] = field(default_factory=dict)
    overrides: Mapping[Figure, Annotated[int, Between(-10, 60)]] = field(default_factory=dict)
    weapons: Annotated[tuple[Weapon, ...], Between(0, MOST_WEAPONS)] = ()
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
    traumas: Annotated[int, Between(0, MOST_TRAUMAS)] = 0
    trauma_notes: Notes = ""
    dead: bool = False
    owes: Literal["", "Corpo", "Mente", "Alma", "nocaute"] = ""
    conditions: Annotated[tuple[Condition, ...], Between(0, MOST_CONDITIONS)] = ()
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

    def hurt(self, atributo: Atributo) -> int:
        """An attribute's wounds."""
        return self.wounds.get(atributo, 0)

    def with_wounds(self, atributo: Atributo, count: int) -> "Creature":
        """With one track set."""
        wounds = {**self.wounds, atributo: count}
        return replace(self, wounds={name: n for name, n in sorted(wounds.items()) if n})

    def find(self, name: Status) -> Condition | None:
        """One of its conditions."""
        return next((each for each in self.conditions if each.name == name), None)

    def has(self, *names: Status) -> bool:
        """Whether it has any of these conditions."""
        return any(each.name in names for each in self.conditions)

    def under(self, condition: Condition) -> "Creature":
        """With a condition. The same one from another source keeps its own duration."""
        key = (condition.name, condition.until)
        others = tuple(each for each in self.conditions if (each.name, each.until) != key)
        return replace(self, conditions=(*others, condition)[-MOST_CONDITIONS:])

    def rid_of(self, *names: Status) -> "Creature":
        """Without these conditions."""
        return replace(self, conditions=tuple(c for c in self.conditions if c.name not in names))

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
