"""Reads and writes a house manobra: `"Golpe Baixo" (ce 2, da -1, dd +1)`.

A roll carries the whole manobra, so that it means the same on any site and after any edit to a
page.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from rollerlib.core.kinds import Number
from rollerlib.core.refusal import Refused
from rollerlib.core.scanner import Scanner, quotable, quoted
from rollerlib.core.words import fold
from rollerlib.games.sw.language import named_values
from rollerlib.games.sw.rules.manobras.manobra import HOUSE_RULE, MAX_ATTACKS, Manobra

MAX_NAME = 40
MAX_SUMMARY = 140

EXAMPLE = '"Golpe Baixo" (ce 2, da -1, dd +1)'

_LEVELS = Number(-5, 5, units=("nível", "níveis"))
_ATTACKS = Number(1, MAX_ATTACKS)

# Each keyword's field, its kind, and what messages call it.
_NUMBERS = {
    "ce": ("ce", Number(0, 20), "a CE (ex.: “CE 2”)"),
    "da": ("da", _LEVELS, "a mudança no DA (ex.: “DA -1”)"),
    "dd": ("dd", _LEVELS, "a mudança no DD (ex.: “DD +1”)"),
    "ad": ("ad", _LEVELS, "a mudança no AD (ex.: “AD +1”)"),
    "ataques": ("attacks", _ATTACKS, "a quantidade de ataques (ex.: “2 ataques”)"),
}
_FLAGS: dict[str, tuple[str, object]] = {
    "ação total": ("whole_turn", True),
    "tamanho conta": ("size", True),
    "provoca": ("provokes", True),
    "fica Vulnerável": ("vulneravel", True),
    "corpo a corpo": ("reach", "melee"),
    "à distância": ("reach", "ranged"),
}
# With these phrases, the line of numbers under a manobra can be copied as it is.
_PHRASES = {
    **_FLAGS,
    "sem CE": ("ce", 0),
    "provoca ataque de oportunidade": _FLAGS["provoca"],
    "você fica Vulnerável": _FLAGS["fica Vulnerável"],
    "só corpo a corpo": _FLAGS["corpo a corpo"],
    "só à distância": _FLAGS["à distância"],
}
_KEYWORDS = (*_NUMBERS, *_PHRASES)
_ADVICE = (
    "Aqui cabe “CE 2”, “DA -1”, “DD +1”, “AD +1”, “2 ataques”, "
    + "".join(f"“{flag}”, " for flag in _FLAGS)
    + "e uma frase de efeito entre aspas."
)


def read(scanner: Scanner) -> Manobra:
    """Take a name in quotes, and its numbers in parentheses."""
    first = scanner.peek()
    name = named_values.checked_name(scanner, scanner.quotation(), first, MAX_NAME)
    if not scanner.take("("):
        message = f"Faltam os números de “{name}”, entre parênteses. Por exemplo: {EXAMPLE}."
        raise scanner.refuse(message, first)
    values = _read_values(scanner, until=")")
    if not scanner.take(")"):
        raise scanner.missing(f"fechar os parênteses de “{name}”")
    return _build_manobra(name, values)


def write(manobra: Manobra) -> str:
    """A house manobra as a roll's text has it, which is what `read` takes."""
    parts = (
        f"ce {manobra.ce}" if manobra.ce else "",
        *(f"{die} {by:+}" for die in ("da", "dd", "ad") if (by := getattr(manobra, die))),
        f"{manobra.attacks} ataques" if manobra.attacks > 1 else "",
        *(flag for flag, (field, value) in _FLAGS.items() if getattr(manobra, field) == value),
        quoted(manobra.summary) if manobra.summary else "",
    )
    return f"{quoted(manobra.name)} ({', '.join(filter(None, parts))})"


@lru_cache(maxsize=64)
def parse(text: str) -> Manobra:
    """Read a house manobra that a campaign has kept, as `write` gave it."""
    scanner = Scanner(text)
    manobra = read(scanner) if scanner.peek().kind == "quote" else None
    if manobra is None or not scanner.done:
        raise Refused(f"Uma manobra da casa se escreve assim: {EXAMPLE}.")
    return manobra


def define(text: str) -> Manobra | None:
    """Read a page's `Golpe Baixo, CE 2, DA -1 // O alvo manca.` A name alone defines nothing."""
    scanner = Scanner(text)
    name = named_values.read_name(scanner, _NUMBERS, MAX_NAME, "Golpe Baixo, CE 2, DA -1")
    values = _read_values(scanner)
    if scanner.comment:
        if "summary" in values:
            raise Refused("A manobra tem duas frases de efeito. Deixe só a que vem depois de “//”.")
        values["summary"] = quotable(scanner.comment)
    return _build_manobra(quotable(name), values) if values else None


def latest(manobras: Iterable[Manobra], count: int) -> tuple[Manobra, ...]:
    """The last `count` manobras. Of those that share a name, only the last one counts."""
    named: dict[str, Manobra] = {}
    for each in manobras:
        named.pop(fold(each.name), None)
        named[fold(each.name)] = each
    return tuple(named.values())[-count:]


def _read_values(scanner: Scanner, until: str = "") -> dict[str, Any]:
    values: dict[str, Any] = {}
    named_values.skip_punctuation(scanner, keep=until)
    while not scanner.done and scanner.peek().value != until:
        first = scanner.peek()
        named_values.store_once(scanner, values, *_read_value(scanner), first)
        named_values.skip_punctuation(scanner, keep=until)
    return values


def _read_value(scanner: Scanner) -> tuple[str, object]:
    if scanner.peek().kind == "quote":
        return "summary", scanner.quotation()
    if scanner.peek().kind == "number" and scanner.peek(1).value in {"ataque", "ataques"}:
        _, _, expected = _NUMBERS["ataques"]
        count = _ATTACKS.read(scanner, expected)
        scanner.advance()
        return "attacks", count
    word = scanner.take_any(_KEYWORDS)
    if word is None:
        raise named_values.unknown_word_refusal(scanner, _KEYWORDS, _ADVICE)
    if word in _PHRASES:
        return _PHRASES[word]
    field, kind, expected = _NUMBERS[word]
    scanner.take(":")
    return field, kind.read(scanner, expected)


def _build_manobra(name: str, values: dict[str, Any]) -> Manobra:
    if len(values.get("summary", "")) > MAX_SUMMARY:
        raise Refused(f"Encurte o efeito de “{name}”: cabem até {MAX_SUMMARY} caracteres.")
    return Manobra(HOUSE_RULE, name, **{"summary": "", **values})
