"""Reads what an author's creature, gear and manobra share: a name, then values in any order."""

from collections.abc import Collection, Iterable
from typing import Any

from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.scanner import Scanner, Token
from rollerlib.core.words import fold

_STOPS = frozenset(",;:·•|()")


def at_stop(scanner: Scanner) -> bool:
    """Whether punctuation or the end comes next. The hyphen in “Homem-Lagarto” is neither."""
    token = scanner.peek()
    stands_apart = token.start > scanner.peek(-1).end and token.end < scanner.peek(1).start
    return scanner.done or token.value in _STOPS or (token.value == "-" and stands_apart)


def skip_punctuation(scanner: Scanner, keep: str = "") -> None:
    """Move past whatever only stands between two values."""
    while scanner.peek().value in {*_STOPS, ".", "-", "e"} - {keep}:
        scanner.advance()


def sees_die(scanner: Scanner) -> bool:
    """Whether “d6” or “1d6” comes next."""
    ahead = 1 if scanner.peek().kind == "number" else 0
    return scanner.peek(ahead).value == "d" and scanner.peek(ahead + 1).kind == "number"


def read_name(scanner: Scanner, keywords: Collection[str], max_length: int, example: str) -> str:
    """Take a name in quotes, or one that runs to the first punctuation and holds no value."""
    first = scanner.peek()
    if first.kind == "quote":
        return checked_name(scanner, scanner.quotation(), first, max_length)
    while not at_stop(scanner):
        length = max(map(scanner.sees, keywords))
        after = scanner.peek(length)
        if after.value in {"+", "-"}:
            after = scanner.peek(length + 1)
        if sees_die(scanner) or (length and after.kind == "number"):
            raise scanner.refuse(
                f"Comece pelo nome, e ponha uma vírgula depois dele: “{example}”. "
                "Se isto faz parte do nome, ponha o nome todo entre aspas."
            )
        scanner.advance()
    if scanner.peek() == first:
        raise scanner.refuse(f"Falta o nome. Escreva, por exemplo, “{example}”.")
    return checked_name(scanner, scanner.since(first), first, max_length)


def checked_name(scanner: Scanner, name: str, first: Token, max_length: int) -> str:
    """The name, which is refused if it is blank or too long."""
    if not name:
        raise scanner.refuse("O nome não pode ficar vazio.", first)
    if len(name) > max_length:
        raise scanner.refuse(f"Encurte o nome: cabem até {max_length} caracteres.", first)
    return name


def ends_in(name: str, words: str) -> bool:
    """Whether a name ends in a keyword, which stays in the name and still counts."""
    return f" {fold(name)}".endswith(f" {fold(words)}")


def store_once(
    scanner: Scanner, values: dict[Any, Any], key: str, value: object, first: Token
) -> None:
    """Store a value that was read from the token `first` on. A key that repeats is refused."""
    if key in values:
        message = f"“{scanner.since(first)}” repete um valor. Escreva cada um uma vez só."
        raise scanner.refuse(message, first)
    values[key] = value


def unknown_word_refusal(scanner: Scanner, keywords: Iterable[str], advice: str) -> Refused:
    """The refusal for a word that is no keyword. It suggests the nearest, or else gives advice."""
    known = list(keywords)
    typed, pair = scanner.typed(scanner.peek()), f"{scanner.peek().value} {scanner.peek(1).value}"
    hint = did_you_mean(typed, known, 0.75) or did_you_mean(pair, known, 0.8) or f" {advice}"
    return scanner.refuse(f"Não entendi “{typed}”.{hint}")
