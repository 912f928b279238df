"""`Manobra`, the record of one form's or manobra's numbers and consequences."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.words import capitalized
from rollerlib.games.sw.rules.consequences.base import Consequence

MAX_ATTACKS = 3

# The rule that invites players to make up manobras. Every house manobra has it as its id.
HOUSE_RULE = "sw.improviso"


@frozen
class Amount:
    """What the number after a manobra's word counts, such as the 3 of "selvagem 3".

    An amount with `names` is written as one of them, and its number is that name's index.
    """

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
    """The numbers and consequences of one form or manobra.

    `da`, `dd`, `ad` and `arma` are shifts, in levels. With an amount of n, the CE is
    `ce + n * ce_each`, and the DA shifts by `da`, plus `da_each` for each unit past `da_free`.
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
    arma: int = 0
    amount: Amount | None = None
    # How many attacks the turn holds. With 0, the amount says how many.
    attacks: int = 1
    whole_turn: bool = False
    # Whether the difference in size shifts the DA.
    size: bool = False
    # Whether the attacker is left Vulnerável.
    vulneravel: bool = False
    reach: Literal["", "melee", "ranged"] = ""
    # Whether the target first gets an opportunity attack.
    provokes: bool = False
    # The competências that may roll the manobra, in place of the weapon's.
    skills: tuple[str, ...] = ()
    # The traits that the target may resist with.
    resisted: tuple[str, ...] = ()
    # A remark for the manobra's card, which neither its summary nor its numbers give.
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
        """The manobra's name in the roll language."""
        return self.id.rpartition(".")[2]

    @property
    def is_house(self) -> bool:
        """Whether this is a house manobra, which an author defined."""
        return self.id == HOUSE_RULE

    @property
    def is_form(self) -> bool:
        """Whether this is a form, which follows from what the attacker holds or how it stands."""
        return self.id.startswith("sw.forma.")

    @property
    def pick(self) -> "str | Manobra":
        """What stands for the manobra in a roll: its word, or for a house manobra, itself."""
        return self if self.is_house else self.word

    @property
    def short_name(self) -> str:
        """The name on the manobra's button, without the opening words that many share."""
        name = self.name
        for common in ("Ataque ", "Atacar ", "Atirar ", "Combate ", "com "):
            name = name.removeprefix(common)
        return capitalized(name)

    def ce_for(self, amount: int) -> int:
        """The manobra's CE with this amount."""
        return self.ce + self.ce_each * amount

    def da_for(self, amount: int) -> int:
        """The levels by which the manobra shifts the attack die, with this amount."""
        return self.da + self.da_each * max(0, amount - self.da_free)
