"""Reads a weapon's values, in a creature's line or in a piece of gear: `d6+1 leve, CE 2`."""

from typing import Any, get_args

from rollerlib.core.kinds import Number
from rollerlib.core.scanner import Scanner, Token
from rollerlib.games.sw.language import named_values
from rollerlib.games.sw.language.kinds import COUNT, read_one_die
from rollerlib.games.sw.rules.creature import Style, Weapon
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES

# The fields of a `Weapon` that have been read so far.
WeaponValues = dict[str, Any]

BONUS = Number(-10, 10)
TRAITS: dict[str, tuple[str, object]] = {
    "não letal": ("lethal", False),
    "sem proficiência": ("proficient", False),
    **{style: ("style", style) for style in get_args(Style)},
    "2 mãos": ("style", "duas mãos"),
    "de duas mãos": ("style", "duas mãos"),
    **{f"dano {name}": ("hurts", atributo) for name, atributo in DAMAGE_TYPES.items()},
}
# The styles that count at the end of a weapon's name. The others do not, since a “Besta leve” is
# no light weapon, and an “Espada mágica” is no spell.
_STYLES_IN_A_NAME = ("duas mãos", "2 mãos", "à distância")


def sees_bonus(scanner: Scanner) -> bool:
    """Whether a number with a sign comes next."""
    return scanner.peek().value in {"+", "-"} and BONUS.starts(scanner)


def read_damage(scanner: Scanner, name: str) -> WeaponValues:
    """Take a weapon's die and its bonus."""
    sides = read_one_die(scanner, f"o dado de {name} (ex.: “{name} d8”)").sides
    expected = f"o bônus de {name} (ex.: “d6+1”)"
    bonus = BONUS.read(scanner, expected) if sees_bonus(scanner) else 0
    if scanner.sees("+") or named_values.sees_die(scanner):
        raise scanner.refuse("Escreva só o dado da arma. O DD vem de Corpo ou de Poder.")
    return {"name": name, "sides": sides, "bonus": bonus}


def read_ce(scanner: Scanner, values: dict[str, Any], first: Token) -> None:
    """Take the number after the word "CE"."""
    named_values.store_once(scanner, values, "ce", COUNT.read(scanner, "a CE (ex.: “CE 2”)"), first)


def build_weapon(values: WeaponValues) -> Weapon:
    """The weapon with these values. A style that ends its name counts, unless another is given."""
    styles = (words for words in _STYLES_IN_A_NAME if named_values.ends_in(values["name"], words))
    from_name: WeaponValues = dict(TRAITS[words] for words in styles)
    return Weapon(0, **from_name | values)
