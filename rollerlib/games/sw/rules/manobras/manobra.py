"""`Manobra`, the record of one form's or manobra's numbers and effects."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.words import sentence
from rollerlib.games.sw.rules.consequences.base import Consequence

MAX_ATTACKS = 3

# The rule that invites a table to make up its own manoeuvres. All of those have it as their id.
HOUSE_RULE = "sw.improviso"


@frozen
class Amount:
    """What the number after a manoeuvre's word counts. With `names`, it is one of them."""

    label: str
    unit: str
    usual: int
    low: int
    high: int
    names: tuple[str, ...] = ()


class Hit(NamedTuple):
    """How well an attack die beat the Proteção: by `margin` points, which give `ampliacoes`."""

    margin: int
    ampliacoes: int


@frozen
class Manobra:
    """One form or manoeuvre.

    `da`, `dd` and `ad` are levels. With an amount of n, the CE is `ce + n * ce_each` and the DA
    moves by `da + da_each` for each unit past `da_free`. `attacks` of 0 means n attacks.
    `skills` may roll it in place of the weapon's, and the target may resist with any of `resisted`.
    `note` adds to its line of numbers.
    """

    id: str
    name: str
    summary: str
    ce: int = 0
    ce_each: int = 0
    da: int = 0
    da_each: int = 0
    da_free: int = 0
    dd: int = 0
    ad: int = 0
    amount: Amount | None = None
    attacks: int = 1
    whole_turn: bool = False
    size: bool = False
    vulneravel: bool = False
    reach: Literal["", "melee", "ranged"] = ""
    provokes: bool = False
    skills: tuple[str, ...] = ()
    resisted: tuple[str, ...] = ()
    note: str = ""
    ruling: str = ""
    # What the manobra does when it works.
    on_hit: Callable[[Hit], tuple[Consequence, ...]] = lambda _hit: ()
    # What a miss by 4 or more does.
    on_bad_miss: Consequence | None = None
    # What a fracasso crítico does, in place of an attack's usual one.
    on_fumble: Consequence | None = None
    # What using the manobra does, hit or miss.
    price: Consequence | None = None

    @property
    def word(self) -> str:
        """Its name in the roll language."""
        return self.id.rpartition(".")[2]

    @property
    def is_house(self) -> bool:
        """Whether a table made it up."""
        return self.id == HOUSE_RULE

    @property
    def is_form(self) -> bool:
        """Whether this is a form, which follows from what the attacker holds or how it stands."""
        return self.id.startswith("sw.forma.")

    @property
    def pick(self) -> "str | Manobra":
        """What stands for it in a roll. One that is in no book must stand for itself."""
        return self if self.is_house else self.word

    @property
    def short_name(self) -> str:
        """Its name on a button, without the words that most of them share."""
        name = self.name
        for common in ("Ataque ", "Atacar ", "Atirar ", "Combate ", "com "):
            name = name.removeprefix(common)
        return sentence(name)

    def ce_for(self, amount: int) -> int:
        """The CE."""
        return self.ce + self.ce_each * amount

    def da_for(self, amount: int) -> int:
        """The shift of the attack die."""
        return self.da + self.da_each * max(0, amount - self.da_free)
