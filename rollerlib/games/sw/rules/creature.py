"""A hero or a foe, as written on its sheet."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id, Labels, Line, Name, Notes
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.rules.conditions import Condition, ConditionName
from rollerlib.games.sw.rules.dice import LADDER, Sides
from rollerlib.games.sw.rules.traits import Atributo

MAX_TRAUMAS = 3
MAX_RANK = 12
MAX_WEAPONS = 20
MAX_ABILITIES = 30
MAX_BELONGINGS = 100
MAX_CONDITIONS = 60
MAX_QUANTITY = 20
MAX_ATTACKS_BY_LEVEL = 10

# A small count on a sheet, such as PE, armour or actions spent.
Quantity = Annotated[int, Between(0, MAX_QUANTITY)]
Bonus = Annotated[int, Between(-10, 10)]
Style = Literal["uma mão", "leve", "duas mãos", "à distância", "mágica"]
Loss = Literal["", "caída", "quebrada", "tomada"]

# The numbers that follow from the others, and may be overridden. A Livramento's is its level.
DerivedFigure = Literal[
    "Fibra", "Reação", "Vontade", "Proteção",
    "Resistência Física", "Resistência Mental", "Resistência Espiritual",
    "Máximo de ferimentos de Corpo", "Máximo de ferimentos de Mente",
    "Máximo de ferimentos de Alma",
]  # fmt: skip


@frozen
class Weapon:
    """A weapon on a sheet. `hurts` is the attribute that its damage wounds."""

    id: Id
    name: Name
    sides: Sides = 6
    bonus: Bonus = 0
    style: Style = "uma mão"
    hurts: Atributo = "Corpo"
    lost: Loss = ""
    # Whether the weapon's owner knows how to use it.
    proficient: bool = True
    lethal: bool = True
    # The CE of each attack, which a spell may have.
    ce: Quantity = 0

    LABELS = Labels(
        "arma",
        name="nome",
        sides="dado",
        bonus="bônus",
        style="tipo",
        hurts="dano",
        lost="perdida",
        proficient="proficiência",
        lethal="letal",
        ce="CE",
    )

    @property
    def is_spell(self) -> bool:
        """Whether this is a spell, which no hand holds and nobody can take."""
        return self.style == "mágica"

    @property
    def size(self) -> int:
        """0 for a small weapon, 1 for a medium one and 2 for a large one, by its die."""
        return min(2, LADDER.index(self.sides))

    @property
    def ranged(self) -> bool:
        """Whether the weapon attacks from afar."""
        return self.style in {"à distância", "mágica"}


@frozen
class Ability:
    """A spell or an ability that is no attack. Its name tells it from the sheet's others.

    `roll` is what is rolled once the CE is paid, in the roll language and without "sw:".
    """

    name: Name
    ce: Quantity = 0
    roll: Line = ""
    effect: Line = ""

    LABELS = Labels("habilidade", name="nome", ce="CE", roll="rolagem", effect="efeito")


@frozen
class Creature:
    """A hero's or a foe's sheet. Its field names are saved."""

    id: Id
    name: Name
    role: Literal["herói", "vilão", "lacaio"] = "herói"
    # Foes with the same group share an initiative.
    group: Name = ""
    corpo: Sides = 6
    mente: Sides = 6
    alma: Sides = 6
    # The graduações in each competência.
    ranks: Mapping[Name, Annotated[int, Between(0, MAX_RANK)]] = field(default_factory=dict)
    # The competências that are tied to another attribute than their usual one.
    links: Mapping[Name, Atributo] = field(default_factory=dict)
    # The derived figures that were set by hand.
    overrides: Mapping[DerivedFigure, Annotated[int, Between(-10, 60)]] = field(
        default_factory=dict
    )
    weapons: Annotated[tuple[Weapon, ...], Between(0, MAX_WEAPONS)] = ()
    # The weapon in hand.
    wielding: Id = 0
    # Whether the creature is proficient in unarmed attacks.
    brawler: bool = False
    # How many attacks the creature makes in an ação total.
    attacks: Annotated[int, Between(1, MAX_ATTACKS_BY_LEVEL)] = 1
    escudo: Quantity = 0
    armadura: Quantity = 0
    votos: Quantity = 0
    tamanho: Bonus = 0
    pernas: Quantity = 2
    deslocamento: Quantity = 6
    pe: Quantity = 3
    pe_max: Quantity = 3
    # The levels that the Vontade has lost.
    worn: Annotated[int, Between(0, 60)] = 0
    wounds: Mapping[Atributo, Annotated[int, Between(0, 60)]] = field(default_factory=dict)
    traumas: Annotated[int, Between(0, MAX_TRAUMAS)] = 0
    trauma_notes: Notes = ""
    dead: bool = False
    # The roll that a fall calls for: an attribute's Livramento, or the hours of a knockout.
    owes: Literal["", "Corpo", "Mente", "Alma", "nocaute"] = ""
    conditions: Annotated[tuple[Condition, ...], Between(0, MAX_CONDITIONS)] = ()
    # Whether the creature still has this turn's roll to shake off Atordoado.
    may_recover: bool = False
    # The actions spent in this turn.
    actions: Quantity = 0
    free_actions: Quantity = 0
    has_attacked: bool = False
    # The last target, which the next attack suggests.
    target: Id = 0
    notes: Notes = ""
    # The name of the template that the creature is a copy of, until the creature is renamed.
    template_name: Name = ""
    abilities: Annotated[tuple[Ability, ...], Between(0, MAX_ABILITIES)] = ()
    belongings: Annotated[tuple[Name, ...], Between(0, MAX_BELONGINGS)] = ()

    LABELS = Labels(
        "ficha",
        name="nome",
        role="papel",
        group="grupo",
        corpo="Corpo",
        mente="Mente",
        alma="Alma",
        ranks="graduações",
        links="competências",
        overrides="valores postos à mão",
        weapons="armas",
        wielding="arma na mão",
        brawler="ataque desarmado",
        attacks="ataques na ação total",
        pe="PE",
        pe_max="máximo de PE",
        worn="Vontade perdida",
        wounds="ferimentos",
        trauma_notes="anotações de traumas",
        dead="morto",
        conditions="condições",
        actions="ações",
        free_actions="ações livres",
        target="alvo",
        notes="anotações",
        abilities="magias e habilidades",
        belongings="pertences",
    )

    def __post_init__(self) -> None:
        if self.pe > self.pe_max:
            raise Refused(f"{self.name} tem no máximo {self.pe_max} PE.")

    @property
    def hero(self) -> bool:
        """Whether the creature is a hero. Only heroes take traumas."""
        return self.role == "herói"

    @cached_property
    def known_figures(self) -> dict[object, int]:
        """Where `derived.figure_of` keeps what it has worked out. A changed sheet starts anew."""
        return {}

    def sides(self, atributo: Atributo) -> Sides:
        """The sides of an attribute's die."""
        return {"Corpo": self.corpo, "Mente": self.mente, "Alma": self.alma}[atributo]

    def wounds_of(self, atributo: Atributo) -> int:
        """How many wounds an attribute has."""
        return self.wounds.get(atributo, 0)

    def with_wounds(self, atributo: Atributo, count: int) -> "Creature":
        """The creature with an attribute's wounds set to `count`."""
        wounds = {**self.wounds, atributo: count}
        return replace(self, wounds={name: n for name, n in sorted(wounds.items()) if n})

    def condition(self, name: ConditionName) -> Condition | None:
        """The creature's condition of this name, if it has one."""
        return next((each for each in self.conditions if each.name == name), None)

    def has(self, *names: ConditionName) -> bool:
        """Whether the creature has any of these conditions."""
        return any(each.name in names for each in self.conditions)

    def with_condition(self, condition: Condition) -> "Creature":
        """The creature with a condition. The same name from another source keeps its duration."""
        key = (condition.name, condition.until, condition.elsewhere)
        others = tuple(c for c in self.conditions if (c.name, c.until, c.elsewhere) != key)
        return replace(self, conditions=(*others, condition)[-MAX_CONDITIONS:])

    def without_conditions(self, *names: ConditionName) -> "Creature":
        """The creature without these conditions."""
        return replace(self, conditions=tuple(c for c in self.conditions if c.name not in names))

    def spending_actions(self, standard: int = 0, free: int = 0) -> "Creature":
        """The creature with more actions spent. Going over the turn's is shown, never refused."""
        return replace(
            self,
            actions=min(MAX_QUANTITY, self.actions + standard),
            free_actions=min(MAX_QUANTITY, self.free_actions + free),
        )

    def with_turn_unspent(self) -> "Creature":
        """The creature with none of a turn's actions spent, and no roll to shake off a stun."""
        return replace(self, actions=0, free_actions=0, has_attacked=False, may_recover=False)

    def weapon(self, weapon_id: int | None = None) -> Weapon | None:
        """A usable weapon: the one asked for, or else the one in hand. 0 asks for bare hands."""
        usable = [each for each in self.weapons if not each.lost]
        wanted = self.wielding if weapon_id is None else weapon_id
        if found := next((each for each in usable if each.id == wanted), None):
            return found
        is_lost = any(each.id == wanted for each in self.weapons)
        if weapon_id is None and usable and not is_lost:
            # The sheet names no weapon in hand, so the first one stands in.
            return usable[0]
        return None

    def ability(self, name: str) -> Ability | None:
        """The creature's spell or ability of this name, if it has one."""
        return next((each for each in self.abilities if each.name == name), None)

    def melee_weapons(self) -> list[Weapon]:
        """The usable weapons with which the creature could attack up close."""
        return [each for each in self.weapons if not each.lost and not each.ranged]

    def light_weapon(self) -> Weapon | None:
        """The usable light weapon that is in hand, or else the first."""
        usable = (self.weapon(), *self.melee_weapons())
        return next((each for each in usable if each and each.style == "leve"), None)

    def weapon_to_lose(self, *, even_if_stowed: bool = False) -> Weapon | None:
        """The weapon that an enemy can knock out of the creature's hand, or take from it."""
        within_reach = (self.weapon(), *self.weapons) if even_if_stowed else (self.weapon(),)
        return next((w for w in within_reach if w and not w.lost and not w.is_spell), None)

    def losing(self, weapon: Weapon, how: Loss) -> "Creature":
        """The creature without the use of a weapon. If it was in hand, no other takes its place."""
        wielding = weapon.id if weapon == self.weapon() else self.wielding
        return replace(self.with_weapon(replace(weapon, lost=how)), wielding=wielding)

    def with_weapon(self, weapon: Weapon) -> "Creature":
        """The creature with a newer version of one of its weapons."""
        return replace(
            self, weapons=tuple(weapon if w.id == weapon.id else w for w in self.weapons)
        )
