"""Reads an author's foe: `Goblin, lacaio, Corpo d6, Combate 2, arma Adaga d4 leve`."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, get_args

from rollerlib.core.kinds import Number
from rollerlib.core.scanner import Scanner, Token
from rollerlib.core.words import fold
from rollerlib.games.sw.language import named_values
from rollerlib.games.sw.language.kinds import COUNT, read_one_die
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import (
    MAX_ATTACKS_BY_LEVEL,
    MAX_RANK,
    MAX_WEAPONS,
    Creature,
    DerivedFigure,
    Style,
    Weapon,
)
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.traits import ATRIBUTOS, COMPETENCIAS, DAMAGE_TYPES, NAMES

MAX_TEXT = 2000
MAX_NAME = 60

_BONUS = Number(-10, 10)
_RANKS = Number(0, MAX_RANK, units=("graduação", "graduações"))

_SCORES = {
    "armadura": ("armadura", COUNT),
    "escudo": ("escudo", COUNT),
    "votos": ("votos", COUNT),
    "tamanho": ("tamanho", _BONUS),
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
_WEAPON_TRAITS: dict[str, tuple[str, object]] = {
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
_ADVICE = (
    "Aqui cabe, por exemplo, “vilão”, “Corpo d8”, “Combate 2”, “arma Espada d6”, “armadura 1” ou "
    "“Proteção 5”. Uma competência nova se escreve “competência Furtividade 2”, e um texto livre "
    "vem no fim, depois de “//”."
)


@dataclass
class _FoeSoFar:
    """The values of a foe that have been read so far. Each weapon is the fields of a `Weapon`."""

    scanner: Scanner
    fields: dict[str, Any] = field(default_factory=dict)
    ranks: dict[str, int] = field(default_factory=dict)
    overrides: dict[DerivedFigure, int] = field(default_factory=dict)
    weapons: list[dict[str, Any]] = field(default_factory=list)


def read_foe(text: str) -> Creature:
    """Read a foe. Unless the text says otherwise, it is an unarmed lacaio with no PE."""
    scanner = Scanner(text, MAX_TEXT)
    name = named_values.read_name(scanner, _READERS, MAX_NAME, "Goblin, Corpo d6, Combate 1")
    foe = _FoeSoFar(scanner)
    named_values.skip_punctuation(scanner)
    while not scanner.done:
        first, word = scanner.peek(), scanner.take_any(_READERS)
        if word is None:
            raise named_values.unknown_word_refusal(scanner, _READERS, _ADVICE)
        scanner.take(":")
        _READERS[word](foe, word, first)
        named_values.skip_punctuation(scanner)
    role = "vilão" if _ends_in(name, "vilão") else "lacaio"
    fields = {"role": role, "pe_max": 0, **foe.fields}
    return Creature(
        0,
        name,
        pe=fields["pe_max"],
        ranks=foe.ranks,
        overrides=foe.overrides,
        weapons=tuple(Weapon(0, **_style_from_name(each["name"]) | each) for each in foe.weapons),
        brawler=not foe.weapons,
        notes=scanner.comment,
        **fields,
    )


def _ends_in(name: str, words: str) -> bool:
    """Whether a name ends in a keyword, which stays in the name and still counts."""
    return f" {fold(name)}".endswith(f" {fold(words)}")


def _style_from_name(name: str) -> dict[str, Any]:
    return dict(_WEAPON_TRAITS[words] for words in _STYLES_IN_A_NAME if _ends_in(name, words))


def _read_role(foe: _FoeSoFar, word: str, first: Token) -> None:
    named_values.store_once(foe.scanner, foe.fields, "role", word, first)


def _sees_bonus(scanner: Scanner) -> bool:
    return scanner.peek().value in {"+", "-"} and _BONUS.starts(scanner)


def _read_die(scanner: Scanner, name: str) -> Dado:
    return read_one_die(scanner, f"o dado de {name} (ex.: “{name} d8”)")


def _read_bare_die(scanner: Scanner, name: str) -> Dado:
    die = _read_die(scanner, name)
    if _sees_bonus(scanner):
        raise scanner.refuse(f"O dado de {name} não leva modificador. Escreva só “{name} {die}”.")
    return die


def _read_attribute(foe: _FoeSoFar, word: str, first: Token) -> None:
    named_values.store_once(
        foe.scanner, foe.fields, word.lower(), _read_bare_die(foe.scanner, word).sides, first
    )


def _read_score(foe: _FoeSoFar, word: str, first: Token) -> None:
    name, kind = _SCORES[word]
    value = kind.read(foe.scanner, f"o valor de {word} (ex.: “{word} 2”)")
    named_values.store_once(foe.scanner, foe.fields, name, value, first)


def _read_figure(foe: _FoeSoFar, word: str, first: Token) -> None:
    scanner, figure = foe.scanner, _FIGURES[word]
    if figure in derived.SAVES:
        value = _read_bare_die(scanner, word).level
    else:
        span = derived.figure_range(figure)
        value = Number(span[0], span[-1]).read(scanner, f"o valor de {word} (ex.: “{word} 4”)")
    named_values.store_once(scanner, foe.overrides, figure, value, first)


def _read_skill(foe: _FoeSoFar, word: str, first: Token) -> None:
    """Read a competência's graduações, or its die, which has one for each level above d4."""
    scanner = foe.scanner
    if named_values.sees_die(scanner):
        ranks = _read_bare_die(scanner, word).level
    else:
        ranks = _RANKS.read(scanner, f"o valor de {word} (ex.: “{word} 2” ou “{word} d8”)")
    named_values.store_once(scanner, foe.ranks, word, ranks, first)


def _read_item_name(scanner: Scanner, ends: Callable[[], bool], example: str) -> str:
    """Take a weapon's or a competência's name, which runs until `ends` sees its value."""
    first = scanner.peek()
    if first.kind == "quote":
        name = scanner.quotation()
    else:
        while not (named_values.at_stop(scanner) or ends() or _sees_bonus(scanner)):
            scanner.advance()
        name = scanner.since(first)
    scanner.take_any(("(", ":"))
    if _sees_bonus(scanner) and not ends():
        raise scanner.refuse(
            "O bônus vem depois do dado, como em “arma Espada d6+1”. "
            "Se isto faz parte do nome, ponha o nome todo entre aspas."
        )
    if not name or not ends():
        raise scanner.refuse(f"Escreva o nome e, logo depois, o valor: “{example}”.", first)
    return named_values.checked_name(scanner, name, first, MAX_NAME)


def _read_own_skill(foe: _FoeSoFar, _word: str, first: Token) -> None:
    scanner = foe.scanner

    def ends() -> bool:
        return named_values.sees_die(scanner) or _RANKS.starts(scanner)

    name = _read_item_name(scanner, ends, "competência Furtividade 2")
    name = next((each for each in (*NAMES, *foe.ranks) if fold(each) == fold(name)), name)
    if name in NAMES and name not in COMPETENCIAS:
        raise scanner.refuse(f"{name} não é uma competência. Escreva só “{name} d8”.", first)
    _read_skill(foe, name, first)


def _read_weapon(foe: _FoeSoFar, _word: str, first: Token) -> None:
    scanner = foe.scanner
    if len(foe.weapons) == MAX_WEAPONS:
        raise scanner.refuse(f"Um inimigo tem até {MAX_WEAPONS} armas. Tire alguma.", first)
    name = _read_item_name(scanner, partial(named_values.sees_die, scanner), "arma Espada d6")
    sides = _read_die(scanner, name).sides
    expected = f"o bônus de {name} (ex.: “d6+1”)"
    bonus = _BONUS.read(scanner, expected) if _sees_bonus(scanner) else 0
    if scanner.sees("+") or named_values.sees_die(scanner):
        raise scanner.refuse("Escreva só o dado da arma. O DD vem de Corpo ou de Poder.")
    foe.weapons.append({"name": name, "sides": sides, "bonus": bonus})


def _read_weapon_trait(foe: _FoeSoFar, word: str, first: Token) -> None:
    if not foe.weapons:
        message = f"“{word}” descreve uma arma, e vem depois dela: “arma Lança d6 {word}”."
        raise foe.scanner.refuse(message, first)
    named_values.store_once(foe.scanner, foe.weapons[-1], *_WEAPON_TRAITS[word], first)


_READERS: dict[str, Callable[[_FoeSoFar, str, Token], None]] = {
    **dict.fromkeys(("lacaio", "vilão"), _read_role),
    **dict.fromkeys(ATRIBUTOS, _read_attribute),
    **dict.fromkeys(COMPETENCIAS, _read_skill),
    **dict.fromkeys(_SCORES, _read_score),
    **dict.fromkeys(_FIGURES, _read_figure),
    **dict.fromkeys(_WEAPON_TRAITS, _read_weapon_trait),
    "competência": _read_own_skill,
    "arma": _read_weapon,
}
