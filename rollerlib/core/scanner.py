"""Splits a typed roll into tokens, reading it as meant and remembering where each came from."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple, cast

from rollerlib.core import limits
from rollerlib.core.refusal import Refused
from rollerlib.core.words import fold, one_line, thousands

_TOKEN = re.compile(
    r'(?P<word>[a-z]+)|(?P<number>[0-9]+)|(?P<quote>"[^"]*")|(?P<comment>//)|(?P<sign>\S)'
)
_LOOKALIKES = {"−": "-", "➖": "-", "˗": "-", "➕": "+", "×": "*", **dict.fromkeys("“”„«»", '"')}
_FULL_WIDTH = range(0xFF01, 0xFF5F)


TokenKind = Literal["word", "number", "quote", "sign", "end"]


class Token(NamedTuple):
    """A folded word, number, quotation or sign, and its place in the text as typed."""

    kind: TokenKind
    value: str
    start: int
    end: int


def _as_meant(char: str) -> str:
    if char.isascii():
        return char.lower()
    # Not NFKC, which would turn d6² into d62.
    category = unicodedata.category(char)
    if ord(char) in _FULL_WIDTH:
        return chr(ord(char) - 0xFEE0).lower()
    if category == "Pd":
        return "-"
    if category == "Cf":
        return " "
    return _LOOKALIKES.get(char) or fold(char)


def _split(text: str) -> tuple[list[Token], str]:
    chars = [(char, at) for at, typed in enumerate(text) for char in _as_meant(typed)]
    places = [at for _, at in chars] + [len(text)]
    tokens: list[Token] = []
    comment, end = "", len(text)
    for match in _TOKEN.finditer("".join(char for char, _ in chars)):
        start, stop = places[match.start()], places[match.end()]
        if match["comment"]:
            comment, end = one_line(text[stop:]), start
            break
        kind = cast("TokenKind", match.lastgroup)
        tokens.append(Token(kind, match[0], start, max(stop, start + 1)))
    return [*tokens, Token("end", "", end, end)], comment


def quotable(text: str) -> str:
    """A text as it reads back from a quotation, where its quotation marks become single ones."""
    return "".join("'" if _as_meant(char) == '"' else char for char in _tidy(text))


def quoted(text: str) -> str:
    """Any text as one quotation."""
    return f'"{quotable(text)}"'


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFC", one_line(typed))


@cache
def _phrase(phrase: str) -> tuple[str, ...]:
    values = [token.value for token in _split(phrase)[0][:-1]]
    return tuple(values if len(values) == 1 else (value for value in values if value != "-"))


class Scanner:
    """A cursor over the tokens of one roll."""

    def __init__(self, text: str, most: int = limits.LENGTH) -> None:
        if len(text) > most:
            raise Refused(
                f"O texto tem {thousands(len(text))} caracteres, e o limite é {thousands(most)}. "
                "Encurte-o ou divida-o em partes menores."
            )
        self.text = text
        self._tokens, self.comment = _split(text)
        self._at = 0

    def peek(self, ahead: int = 0) -> Token:
        """Look at a token without moving; -1 is the one just taken."""
        return self._tokens[max(0, min(self._at + ahead, len(self._tokens) - 1))]

    def advance(self) -> Token:
        """Take the next token."""
        token = self.peek()
        self._at = min(self._at + 1, len(self._tokens) - 1)
        return token

    @property
    def done(self) -> bool:
        """Whether only the comment is left."""
        return self.peek().kind == "end"

    def sees(self, phrase: str) -> int:
        """How many tokens the phrase takes up here, or 0. Its words may be joined by hyphens."""
        length = 0
        # Most phrases are ruled out by their first letter, without being split.
        if phrase[0].isascii() and not self.peek().value.startswith(phrase[0].lower()):
            return 0
        for value in _phrase(phrase):
            if length and self.peek(length).value == "-":
                length += 1
            if self.peek(length).value != value:
                return 0
            length += 1
        return length

    def take(self, phrase: str) -> bool:
        """Move past the phrase if it comes next."""
        length = self.sees(phrase)
        self._at += length
        return length > 0

    def take_any(self, phrases: Iterable[str]) -> str | None:
        """Move past the longest of the phrases that comes next, and return it."""
        best = max(phrases, key=self.sees)
        return best if self.take(best) else None

    def number(self, expected: str) -> int:
        """Take a whole number. `expected` finishes the sentence "Falta …"."""
        token = self.peek()
        if token.kind != "number":
            raise self.missing(expected)
        if int(token.value) > limits.NUMBER:
            raise self.refuse(f"Use números até {thousands(limits.NUMBER)}.")
        return int(self.advance().value)

    def quotation(self) -> str:
        """Take the quotation that comes next, and give its words as they were typed."""
        token = self.advance()
        inside = _tidy(self.typed(token))[1:-1].strip()
        return inside if token.value[1:-1].strip() else ""

    def since(self, first: Token) -> str:
        """All that was taken from a token on, as it was typed."""
        return _tidy(self.text[first.start : self.peek().start])

    def typed(self, token: Token) -> str:
        """The token as it was typed."""
        return self.text[token.start : token.end]

    def missing(self, expected: str) -> Refused:
        """A refusal for something that should come next."""
        found = "" if self.done else f"Não entendi “{self.typed(self.peek())}”. "
        return self.refuse(f"{found}Falta {expected}.")

    def refuse(self, message: str, since: Token | None = None) -> Refused:
        """A refusal that points at the next token, or at all that was taken since another."""
        if since is None:
            return Refused(message, self.text, self.peek().start, self.peek().end)
        return Refused(message, self.text, since.start, max(since.end, self.peek(-1).end))
