"""A foe in an author's words: `Goblin, lacaio, Corpo d6, Combate 2, arma Adaga d4 leve`."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, get_args

from rollerlib.core.kinds import Number
from rollerlib.core.scanner import Scanner, Token
from rollerlib.core.words import fold
from rollerlib.games.sw.language import definitions
from rollerlib.games.sw.language.kinds import COUNT, read_one_die
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import MAX_RANK, MAX_WEAPONS, Creature, Figure, Style, Weapon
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
}
_FIGURES: dict[str, Figure] = {
    **{figure: figure for figure in get_args(Figure)},
    "Resistência": derived.RESISTENCIAS["Corpo"],
    "Máximo de ferimentos": derived.CAPACITIES["Corpo"],
}
_WEAPON_TRAITS: dict[str, tuple[str, str]] = {
    **{style: ("style", style) for style in get_args(Style)},
    "2 mãos": ("style", "duas mãos"),
    "de duas mãos": ("style", "duas mãos"),
    **{f"dano {name}": ("hurts", atributo) for name, atributo in DAMAGE_TYPES.items()},
}
# A “Besta leve” is no light weapon, and an “Espada mágica” is no spell.
_PLAIN_IN_A_NAME = ("duas mãos", "2 mãos", "à distância")
_ADVICE = (
    "Aqui cabe, por exemplo, “vilão”, “Corpo d8”, “Combate 2”, “arma Espada d6”, “armadura 1” ou "
    "“Proteção 5”. Uma competência nova se escreve “competência Furtividade 2”, e um texto livre "
    "vem no fim, depois de “//”."
)


@dataclass
class _Sheet:
    """What has been read so far. Each weapon is the fields of a `Weapon`."""

    scanner: Scanner
    fields: dict[str, Any] = field(default_factory=dict)
    ranks: dict[str, int] = field(default_factory=dict)
    overrides: dict[Figure, int] = field(default_factory=dict)
    weapons: list[dict[str, Any]] = field(default_factory=list)


def read_foe(text: str) -> Creature:
    """A lacaio with no PE, unless the text says otherwise. With no weapon, it fights unarmed."""
    scanner = Scanner(text, MAX_TEXT)
    name = definitions.read_name(scanner, _READERS, MAX_NAME, "Goblin, Corpo d6, Combate 1")
    sheet = _Sheet(scanner)
    definitions.skip_punctuation(scanner)
    while not scanner.done:
        first, word = scanner.peek(), scanner.take_any(_READERS)
        if word is None:
            raise definitions.unknown(scanner, _READERS, _ADVICE)
        scanner.take(":")
        _READERS[word](sheet, word, first)
        definitions.skip_punctuation(scanner)
    role = "vilão" if _ends_in(name, "vilão") else "lacaio"
    fields = {"role": role, "pe_max": 0, **sheet.fields}
    return Creature(
        0,
        name,
        pe=fields["pe_max"],
        ranks=sheet.ranks,
        overrides=sheet.overrides,
        weapons=tuple(Weapon(0, **_named_style(each["name"]) | each) for each in sheet.weapons),
        brawler=not sheet.weapons,
        notes=scanner.comment,
        **fields,
    )


def _ends_in(name: str, words: str) -> bool:
    """A keyword that no comma sets apart from a name stays in it, and still counts."""
    return f" {fold(name)}".endswith(f" {fold(words)}")


def _named_style(name: str) -> dict[str, Any]:
    return dict(_WEAPON_TRAITS[words] for words in _PLAIN_IN_A_NAME if _ends_in(name, words))


def _role(sheet: _Sheet, word: str, first: Token) -> None:
    definitions.once(sheet.scanner, sheet.fields, "role", word, first)


def _sees_bonus(scanner: Scanner) -> bool:
    return scanner.peek().value in {"+", "-"} and _BONUS.starts(scanner)


def _die(scanner: Scanner, name: str) -> Dado:
    return read_one_die(scanner, f"o dado de {name} (ex.: “{name} d8”)")


def _bare_die(scanner: Scanner, name: str) -> Dado:
    die = _die(scanner, name)
    if _sees_bonus(scanner):
        raise scanner.refuse(f"O dado de {name} não leva modificador. Escreva só “{name} {die}”.")
    return die


def _attribute(sheet: _Sheet, word: str, first: Token) -> None:
    definitions.once(
        sheet.scanner, sheet.fields, word.lower(), _bare_die(sheet.scanner, word).sides, first
    )


def _score(sheet: _Sheet, word: str, first: Token) -> None:
    name, kind = _SCORES[word]
    value = kind.read(sheet.scanner, f"o valor de {word} (ex.: “{word} 2”)")
    definitions.once(sheet.scanner, sheet.fields, name, value, first)


def _figure(sheet: _Sheet, word: str, first: Token) -> None:
    scanner, figure = sheet.scanner, _FIGURES[word]
    if figure in derived.SAVES:
        value = _bare_die(scanner, word).level
    else:
        span = derived.figure_range(figure)
        value = Number(span[0], span[-1]).read(scanner, f"o valor de {word} (ex.: “{word} 4”)")
    definitions.once(scanner, sheet.overrides, figure, value, first)


def _skill(sheet: _Sheet, word: str, first: Token) -> None:
    """Graduações, or the die that they give: each one is a level above d4."""
    scanner = sheet.scanner
    if definitions.sees_die(scanner):
        ranks = _bare_die(scanner, word).level
    else:
        ranks = _RANKS.read(scanner, f"o valor de {word} (ex.: “{word} 2” ou “{word} d8”)")
    definitions.once(scanner, sheet.ranks, word, ranks, first)


def _named(scanner: Scanner, ends: Callable[[], bool], example: str) -> str:
    """A weapon's or a competência's name, which runs up to its value."""
    first = scanner.peek()
    if first.kind == "quote":
        name = scanner.quotation()
    else:
        while not (definitions.at_stop(scanner) or ends() or _sees_bonus(scanner)):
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
    return definitions.checked_name(scanner, name, first, MAX_NAME)


def _own_skill(sheet: _Sheet, _word: str, first: Token) -> None:
    scanner = sheet.scanner

    def ends() -> bool:
        return definitions.sees_die(scanner) or _RANKS.starts(scanner)

    name = _named(scanner, ends, "competência Furtividade 2")
    name = next((each for each in (*NAMES, *sheet.ranks) if fold(each) == fold(name)), name)
    if name in NAMES and name not in COMPETENCIAS:
        raise scanner.refuse(f"{name} não é uma competência. Escreva só “{name} d8”.", first)
    _skill(sheet, name, first)


def _weapon(sheet: _Sheet, _word: str, first: Token) -> None:
    scanner = sheet.scanner
    if len(sheet.weapons) == MAX_WEAPONS:
        raise scanner.refuse(f"Um inimigo tem até {MAX_WEAPONS} armas. Tire alguma.", first)
    name = _named(scanner, partial(definitions.sees_die, scanner), "arma Espada d6")
    sides = _die(scanner, name).sides
    expected = f"o bônus de {name} (ex.: “d6+1”)"
    bonus = _BONUS.read(scanner, expected) if _sees_bonus(scanner) else 0
    if scanner.sees("+") or definitions.sees_die(scanner):
        raise scanner.refuse("Escreva só o dado da arma. O DD vem de Corpo ou de Poder.")
    sheet.weapons.append({"name": name, "sides": sides, "bonus": bonus})


def _weapon_trait(sheet: _Sheet, word: str, first: Token) -> None:
    if not sheet.weapons:
        message = f"“{word}” descreve uma arma, e vem depois dela: “arma Lança d6 {word}”."
        raise sheet.scanner.refuse(message, first)
    definitions.once(sheet.scanner, sheet.weapons[-1], *_WEAPON_TRAITS[word], first)


_READERS: dict[str, Callable[[_Sheet, str, Token], None]] = {
    **dict.fromkeys(("lacaio", "vilão"), _role),
    **dict.fromkeys(ATRIBUTOS, _attribute),
    **dict.fromkeys(COMPETENCIAS, _skill),
    **dict.fromkeys(_SCORES, _score),
    **dict.fromkeys(_FIGURES, _figure),
    **dict.fromkeys(_WEAPON_TRAITS, _weapon_trait),
    "competência": _own_skill,
    "arma": _weapon,
}
