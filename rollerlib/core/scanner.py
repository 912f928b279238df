"""Splits a typed roll into tokens, ignoring case and accents, and keeps each token's place."""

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


def _normalized(char: str) -> str:
    """A character in lower case and without accents, or the ASCII sign that it looks like."""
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
    """The tokens of a text, closed by an "end" token, and the comment after them."""
    chars = [(char, index) for index, typed in enumerate(text) for char in _normalized(typed)]
    places = [index for _, index in chars] + [len(text)]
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
    """A text made fit to go inside a quotation: its double quotation marks become single."""
    return "".join("'" if _normalized(char) == '"' else char for char in _tidy(text))


def quoted(text: str) -> str:
    """Write any text as one quotation."""
    return f'"{quotable(text)}"'


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFC", one_line(typed))


@cache
def _token_values(phrase: str) -> tuple[str, ...]:
    """The tokens of a phrase, without the hyphens that join its words."""
    values = tuple(token.value for token in _split(phrase)[0][:-1])
    if len(values) == 1:
        return values
    return tuple(value for value in values if value != "-")


class Scanner:
    """A cursor over the tokens of one roll."""

    def __init__(self, text: str, max_length: int = limits.MAX_LENGTH) -> None:
        if len(text) > max_length:
            raise Refused(
                f"O texto tem {thousands(len(text))} caracteres, "
                f"e o limite é {thousands(max_length)}. "
                "Encurte-o ou divida-o em partes menores."
            )
        self.text = text
        self._tokens, self.comment = _split(text)
        self._position = 0
        self._start = 0

    def peek(self, ahead: int = 0) -> Token:
        """Look at a token without moving. An `ahead` of -1 gives the token just taken."""
        return self._tokens[max(0, min(self._position + ahead, len(self._tokens) - 1))]

    def advance(self) -> Token:
        """Take the next token."""
        token = self.peek()
        self._position = min(self._position + 1, len(self._tokens) - 1)
        return token

    @property
    def done(self) -> bool:
        """Whether every token was taken. A comment is not a token."""
        return self.peek().kind == "end"

    @property
    def touches(self) -> bool:
        """Whether the next token follows the one just taken with no space between them."""
        return self.peek().start == self.peek(-1).end

    @property
    def before_comment(self) -> str:
        """The text as it was typed, up to its comment."""
        return self.text[: self._tokens[-1].start].rstrip()

    def sees(self, phrase: str) -> int:
        """How many of the next tokens spell a phrase, or 0. Hyphens may join its words."""
        length = 0
        # Most phrases are ruled out by their first letter, without being split.
        next_value = self._tokens[self._position].value
        if phrase[0].isascii() and not next_value.startswith(phrase[0].lower()):
            return 0
        for value in _token_values(phrase):
            if length and self.peek(length).value == "-":
                length += 1
            if self.peek(length).value != value:
                return 0
            length += 1
        return length

    def take(self, phrase: str) -> bool:
        """Move past a phrase if it comes next, and return whether it did."""
        length = self.sees(phrase)
        self._position += length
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
        if int(token.value) > limits.MAX_NUMBER:
            raise self.refuse(f"Use números até {thousands(limits.MAX_NUMBER)}.")
        return int(self.advance().value)

    def quotation(self) -> str:
        """Take the quotation that comes next, and give its words as they were typed."""
        token = self.advance()
        inside = _tidy(self.typed(token))[1:-1].strip()
        return inside if token.value[1:-1].strip() else ""

    def since(self, first: Token) -> str:
        """The text from the token `first` up to the cursor, as it was typed."""
        return _tidy(self.text[first.start : self.peek().start])

    def start_here(self) -> None:
        """Leave what was taken so far, such as a prefix, out of every `rewritten` text."""
        self._start = self.peek().start

    def rewritten(self, first: Token, new: str) -> str:
        """The typed text, with `new` in place of the tokens from `first` up to the cursor."""
        return _tidy(self.text[self._start : first.start] + new + self.text[self.peek(-1).end :])

    def typed(self, token: Token) -> str:
        """The token as it was typed."""
        return self.text[token.start : token.end]

    def missing(self, expected: str) -> Refused:
        """The refusal to raise when `expected` should come next and does not."""
        found = "" if self.done else f"Não entendi “{self.typed(self.peek())}”. "
        return self.refuse(f"{found}Falta {expected}.")

    def refuse(self, message: str, since: Token | None = None) -> Refused:
        """A refusal that points at the next token, or at the text from `since` to the cursor."""
        if since is None:
            return Refused(message, self.text, self.peek().start, self.peek().end)
        return Refused(message, self.text, since.start, max(since.end, self.peek(-1).end))
