"""Reads an author's foe or hero: `Goblin, lacaio, Corpo d6, Combate 2, arma Adaga d4 leve`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any, get_args

from rollerlib.core.kinds import Number
from rollerlib.core.refusal import Refused
from rollerlib.core.scanner import Scanner, Token
from rollerlib.core.words import fold
from rollerlib.games.sw.language import named_values, weapon_values
from rollerlib.games.sw.language.ability_rolls import EXAMPLE, read_ability_roll
from rollerlib.games.sw.language.kinds import COUNT, read_one_die
from rollerlib.games.sw.language.weapon_values import sees_bonus
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import (
    MAX_ABILITIES,
    MAX_ATTACKS_BY_LEVEL,
    MAX_BELONGINGS,
    MAX_RANK,
    MAX_WEAPONS,
    Ability,
    Creature,
    DerivedFigure,
)
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.traits import ATRIBUTOS, COMPETENCIAS, NAMES

MAX_TEXT = 2000
MAX_NAME = 60
MAX_EFFECT = 300

_DIE_IN_A_NAME = re.compile(r"\b\d*d\d+\b", re.IGNORECASE)
_RANKS = Number(0, MAX_RANK, units=("graduação", "graduações"))

_SCORES = {
    "armadura": ("armadura", COUNT),
    "escudo": ("escudo", COUNT),
    "votos": ("votos", COUNT),
    "tamanho": ("tamanho", weapon_values.BONUS),
    "pernas": ("pernas", COUNT),
    "deslocamento": ("deslocamento", replace(COUNT, units=("passo", "passos"))),
    "PE": ("pe_max", COUNT),
    "ataques": ("attacks", Number(1, MAX_ATTACKS_BY_LEVEL)),
}
_FIGURES: dict[str, DerivedFigure] = {
    **{figure: figure for figure in get_args(DerivedFigure)},
    "Resistência": derived.RESISTENCIAS["Corpo"],
    "Máximo de ferimentos": derived.CAPACITIES["Corpo"],
}
_ADVICE = (
    "Aqui cabe, por exemplo, “vilão”, “Corpo d8”, “Combate 2”, “arma Espada d6”, “armadura 1” ou "
    "“Proteção 5”. Uma competência nova se escreve “competência Furtividade 2”, e um texto livre "
    "vem no fim, depois de “//”."
)


@dataclass
class _SheetSoFar:
    """The values that have been read so far. A weapon or an ability is a dict of its fields."""

    scanner: Scanner
    fields: dict[str, Any] = field(default_factory=dict)
    ranks: dict[str, int] = field(default_factory=dict)
    overrides: dict[DerivedFigure, int] = field(default_factory=dict)
    weapons: list[dict[str, Any]] = field(default_factory=list)
    abilities: list[dict[str, Any]] = field(default_factory=list)
    belongings: list[str] = field(default_factory=list)
    # The weapon or the ability that a CE would belong to.
    latest: dict[str, Any] | None = None


@lru_cache(maxsize=1024)
def read_foe(text: str) -> Creature:
    """Read a foe. Unless the text says otherwise, it is an unarmed lacaio with no PE."""
    name, sheet = _read(text, "Goblin, Corpo d6, Combate 1")
    role = "vilão" if named_values.ends_in(name, "vilão") else "lacaio"
    return _build(name, sheet, {"role": role, "pe_max": 0})


@lru_cache(maxsize=1024)
def read_hero(text: str) -> Creature:
    """Read a hero, who has the usual PE unless the text gives another number."""
    name, sheet = _read(text, "Ana, Corpo d8, Combate 2")
    if "role" in sheet.fields:
        role = sheet.fields["role"]
        raise Refused(f"Um herói não é {role}. Tire essa palavra, ou use “inimigo:”.")
    return _build(name, sheet, {"pe_max": Creature.pe_max})


def _read(text: str, example: str) -> tuple[str, _SheetSoFar]:
    scanner = Scanner(text, MAX_TEXT)
    name = named_values.read_name(scanner, _NOT_IN_A_NAME, MAX_NAME, example)
    sheet = _SheetSoFar(scanner)
    named_values.skip_punctuation(scanner)
    while not scanner.done:
        first, word = scanner.peek(), scanner.take_any(_READERS)
        if word is None:
            raise named_values.unknown_word_refusal(scanner, _READERS, _ADVICE)
        scanner.take(":")
        _READERS[word](sheet, word, first)
        named_values.skip_punctuation(scanner)
    return name, sheet


def _build(name: str, sheet: _SheetSoFar, defaults: dict[str, Any]) -> Creature:
    fields = defaults | sheet.fields
    return Creature(
        0,
        name,
        pe=fields["pe_max"],
        ranks=sheet.ranks,
        overrides=sheet.overrides,
        weapons=tuple(map(weapon_values.build_weapon, sheet.weapons)),
        brawler=not sheet.weapons,
        abilities=tuple(Ability(**each) for each in sheet.abilities),
        belongings=tuple(sheet.belongings),
        notes=sheet.scanner.comment,
        **fields,
    )


def _read_role(sheet: _SheetSoFar, word: str, first: Token) -> None:
    named_values.store_once(sheet.scanner, sheet.fields, "role", word, first)


def _read_bare_die(scanner: Scanner, name: str) -> Dado:
    die = read_one_die(scanner, f"o dado de {name} (ex.: “{name} d8”)")
    if sees_bonus(scanner):
        raise scanner.refuse(f"O dado de {name} não leva modificador. Escreva só “{name} {die}”.")
    return die


def _read_attribute(sheet: _SheetSoFar, word: str, first: Token) -> None:
    named_values.store_once(
        sheet.scanner, sheet.fields, word.lower(), _read_bare_die(sheet.scanner, word).sides, first
    )


def _read_score(sheet: _SheetSoFar, word: str, first: Token) -> None:
    name, kind = _SCORES[word]
    value = kind.read(sheet.scanner, f"o valor de {word} (ex.: “{word} 2”)")
    named_values.store_once(sheet.scanner, sheet.fields, name, value, first)


def _read_figure(sheet: _SheetSoFar, word: str, first: Token) -> None:
    scanner, figure = sheet.scanner, _FIGURES[word]
    if figure in derived.SAVES:
        value = _read_bare_die(scanner, word).level
    else:
        span = derived.figure_range(figure)
        value = Number(span[0], span[-1]).read(scanner, f"o valor de {word} (ex.: “{word} 4”)")
    named_values.store_once(scanner, sheet.overrides, figure, value, first)


def _read_skill(sheet: _SheetSoFar, word: str, first: Token) -> None:
    """Read a competência's graduações, or its die, which has one for each level above d4."""
    scanner = sheet.scanner
    if named_values.sees_die(scanner):
        ranks = _read_bare_die(scanner, word).level
    else:
        ranks = _RANKS.read(scanner, f"o valor de {word} (ex.: “{word} 2” ou “{word} d8”)")
    named_values.store_once(scanner, sheet.ranks, word, ranks, first)


def _read_item_name(scanner: Scanner, ends: Callable[[], bool], example: str) -> str:
    """Take a weapon's or a competência's name, which runs until `ends` sees its value."""
    first = scanner.peek()
    if first.kind == "quote":
        name = scanner.quotation()
    else:
        while not (named_values.at_stop(scanner) or ends() or sees_bonus(scanner)):
            scanner.advance()
        name = scanner.since(first)
    scanner.take_any(("(", ":"))
    if sees_bonus(scanner) and not ends():
        raise scanner.refuse(
            "O bônus vem depois do dado, como em “arma Espada d6+1”. "
            "Se isto faz parte do nome, ponha o nome todo entre aspas."
        )
    if not name or not ends():
        raise scanner.refuse(f"Escreva o nome e, logo depois, o valor: “{example}”.", first)
    return named_values.checked_name(scanner, name, first, MAX_NAME)


def _read_own_skill(sheet: _SheetSoFar, _word: str, first: Token) -> None:
    scanner = sheet.scanner

    def ends() -> bool:
        return named_values.sees_die(scanner) or _RANKS.starts(scanner)

    name = _read_item_name(scanner, ends, "competência Furtividade 2")
    name = next((each for each in (*NAMES, *sheet.ranks) if fold(each) == fold(name)), name)
    if name in NAMES and name not in COMPETENCIAS:
        raise scanner.refuse(f"{name} não é uma competência. Escreva só “{name} d8”.", first)
    _read_skill(sheet, name, first)


def _read_weapon(sheet: _SheetSoFar, _word: str, first: Token) -> None:
    scanner = sheet.scanner
    if len(sheet.weapons) == MAX_WEAPONS:
        raise scanner.refuse(f"Uma ficha tem até {MAX_WEAPONS} armas. Tire alguma.", first)
    name = _read_item_name(scanner, partial(named_values.sees_die, scanner), "arma Espada d6")
    sheet.latest = weapon_values.read_damage(scanner, name)
    sheet.weapons.append(sheet.latest)


def _read_weapon_trait(sheet: _SheetSoFar, word: str, first: Token) -> None:
    if not sheet.weapons:
        message = f"“{word}” descreve uma arma, e vem depois dela: “arma Lança d6 {word}”."
        raise sheet.scanner.refuse(message, first)
    named_values.store_once(sheet.scanner, sheet.weapons[-1], *weapon_values.TRAITS[word], first)


def _read_plain_name(scanner: Scanner, example: str) -> str:
    """Take a name in quotes, or one that runs to the next punctuation or CE."""
    first = scanner.peek()
    if first.kind == "quote":
        return named_values.checked_name(scanner, scanner.quotation(), first, MAX_NAME)
    while not (named_values.at_stop(scanner) or scanner.sees("CE")):
        scanner.advance()
    if scanner.peek() == first:
        raise scanner.missing(f"o nome, como em “{example}”")
    return named_values.checked_name(scanner, scanner.since(first), first, MAX_NAME)


def _read_ability(sheet: _SheetSoFar, word: str, first: Token) -> None:
    scanner = sheet.scanner
    name = _read_plain_name(scanner, f"{word} Luz, CE 1")
    if _DIE_IN_A_NAME.search(name):
        raise scanner.refuse("Uma magia que ataca é uma arma: “arma Raio d8 mágica, CE 2”.", first)
    if any(fold(each["name"]) == fold(name) for each in sheet.abilities):
        raise scanner.refuse(f"“{name}” aparece duas vezes. Dê outro nome a uma delas.", first)
    if len(sheet.abilities) == MAX_ABILITIES:
        message = f"Uma ficha tem até {MAX_ABILITIES} magias e habilidades. Tire alguma."
        raise scanner.refuse(message, first)
    sheet.latest = {"name": name}
    sheet.abilities.append(sheet.latest)


def _read_ce(sheet: _SheetSoFar, _word: str, first: Token) -> None:
    if sheet.latest is None:
        message = "A CE vem depois de uma arma, magia ou habilidade: “magia Luz, CE 1”."
        raise sheet.scanner.refuse(message, first)
    weapon_values.read_ce(sheet.scanner, sheet.latest, first)


def _read_ability_text(sheet: _SheetSoFar, word: str, first: Token) -> None:
    """Read the roll or the effect of the latest ability, either of which is in quotes."""
    scanner = sheet.scanner
    if not sheet.abilities:
        raise scanner.refuse(f"“{word}” vem depois de uma magia ou de uma habilidade.", first)
    if scanner.peek().kind != "quote":
        example = EXAMPLE if word == "rola" else "Ilumina a sala."
        raise scanner.missing(f'um texto entre aspas, como em: {word} "{example}"')
    words = scanner.quotation()
    if len(words) > MAX_EFFECT:
        raise scanner.refuse(f"Encurte este texto: cabem até {MAX_EFFECT} caracteres.", first)
    if word == "rola":
        named_values.store_once(
            scanner, sheet.abilities[-1], "roll", read_ability_roll(words), first
        )
    else:
        named_values.store_once(scanner, sheet.abilities[-1], "effect", words, first)


def _read_belonging(sheet: _SheetSoFar, _word: str, first: Token) -> None:
    if len(sheet.belongings) == MAX_BELONGINGS:
        raise sheet.scanner.refuse(f"Uma ficha tem até {MAX_BELONGINGS} pertences.", first)
    sheet.belongings.append(_read_plain_name(sheet.scanner, "leva Corda"))


_Reader = Callable[[_SheetSoFar, str, Token], None]

# A number after one of these words shows that the name before it lacks its comma.
_NOT_IN_A_NAME: dict[str, _Reader] = {
    **dict.fromkeys(("lacaio", "vilão"), _read_role),
    **dict.fromkeys(ATRIBUTOS, _read_attribute),
    **dict.fromkeys(COMPETENCIAS, _read_skill),
    **dict.fromkeys(_SCORES, _read_score),
    **dict.fromkeys(_FIGURES, _read_figure),
    **dict.fromkeys(weapon_values.TRAITS, _read_weapon_trait),
    "competência": _read_own_skill,
    "arma": _read_weapon,
}
_READERS: dict[str, _Reader] = {
    **_NOT_IN_A_NAME,
    **dict.fromkeys(("magia", "habilidade"), _read_ability),
    **dict.fromkeys(("rola", "efeito"), _read_ability_text),
    "CE": _read_ce,
    "leva": _read_belonging,
}
