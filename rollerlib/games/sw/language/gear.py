"""Reads an author's piece of gear: `Adaga, arma d4 leve` or `Broquel, escudo 1`."""

from functools import lru_cache
from typing import cast, get_args

from rollerlib.core.kinds import Number
from rollerlib.core.scanner import Scanner
from rollerlib.games.sw.language import named_values, weapon_values
from rollerlib.games.sw.language.creature_lines import MAX_NAME, MAX_TEXT
from rollerlib.games.sw.rules.creature import MAX_QUANTITY, Weapon
from rollerlib.games.sw.rules.gear import Gear, GearKind

_KINDS = get_args(GearKind)
_BONUS = Number(1, MAX_QUANTITY)
_WEAPON_WORDS = (*weapon_values.TRAITS, "CE")
_WEAPON_ADVICE = "Aqui cabe, por exemplo, “leve”, “duas mãos”, “à distância”, “mágica” ou “CE 2”."


@lru_cache(maxsize=1024)
def read_gear(text: str) -> Gear:
    """Read a weapon, a shield or an armour."""
    scanner = Scanner(text, MAX_TEXT)
    name = named_values.read_name(scanner, _KINDS, MAX_NAME, "Espada, arma d6")
    named_values.skip_punctuation(scanner)
    word = scanner.take_any(_KINDS)
    if word is None:
        raise scanner.missing("dizer o que é: “arma d6”, “escudo 1” ou “armadura 1”")
    kind = cast("GearKind", word)
    scanner.take(":")
    if kind == "arma":
        return Gear(name, kind, weapon=_read_weapon(scanner, name), notes=scanner.comment)
    bonus = _BONUS.read(scanner, f"o bônus (ex.: “{kind} 1”)")
    named_values.skip_punctuation(scanner)
    if not scanner.done:
        raise scanner.refuse("Depois do bônus, só cabe um texto livre, que começa com “//”.")
    return Gear(name, kind, bonus=bonus, notes=scanner.comment)


def _read_weapon(scanner: Scanner, name: str) -> Weapon:
    values = weapon_values.read_damage(scanner, name)
    named_values.skip_punctuation(scanner)
    while not scanner.done:
        first, word = scanner.peek(), scanner.take_any(_WEAPON_WORDS)
        if word is None:
            raise named_values.unknown_word_refusal(scanner, _WEAPON_WORDS, _WEAPON_ADVICE)
        if word == "CE":
            weapon_values.read_ce(scanner, values, first)
        else:
            named_values.store_once(scanner, values, *weapon_values.TRAITS[word], first)
        named_values.skip_punctuation(scanner)
    return weapon_values.build_weapon(values)
