"""The roll language: one text, whether it comes from a page, the roll box or the command line."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from typing import Any

from rollerlib.core.kinds import Number
from rollerlib.core.refusal import Refused, did_you_mean, why_not
from rollerlib.core.roll import Roll
from rollerlib.core.scanner import Scanner
from rollerlib.core.sentence import Sentence
from rollerlib.core.words import fold, listed
from rollerlib.plain.advice import Way
from rollerlib.plain.handful_parser import sees_handful
from rollerlib.plain.parser import is_plain_roll, read_plain

_CHAT_PREFIXES = ("/r", "!r", ".r", "r", "/roll", "!roll", "roll", "/rolar", "!rolar")


class Language:
    """Reads plain dice and the sentences of some games.

    `examples` has a whole roll of each game, to show in messages. `page_only` maps each word that
    works only in a page to the sentence that says so.
    """

    def __init__(
        self,
        sentences: Iterable[type[Sentence[Any]]],
        examples: Mapping[str, str],
        page_only: Mapping[str, str],
    ) -> None:
        self._sentences: dict[str, dict[str, type[Sentence[Any]]]] = {}
        for sentence in sentences:
            self._sentences.setdefault(sentence.GAME, {})[sentence.WORD] = sentence
        self._page_only = page_only
        # Plain dice have their own advice for a difficulty.
        self._game_of_modifier = {
            fold(clause.word): game
            for game, by_word in self._sentences.items()
            for sentence in by_word.values()
            for clause in sentence.CLAUSES
            if isinstance(clause.kind, Number) and clause.word not in {"", "cd", "contra"}
        }
        self.prefixes = ("rolar", *self._sentences)
        self._examples = examples

    def examples(self, games: Collection[str] | None = None) -> str:
        """Some rolls to try, in words: plain dice, and one roll of each of the `games`."""
        of_games = (self._examples[game] for game in self._among(games) if game in self._examples)
        return listed((f"“{example}”" for example in ("2d6+1", *of_games)), "ou")

    def parse(self, text: str, games: Collection[str] | None = None) -> Roll[Any]:
        """Understand a text, which may still lack values. Advice names only the `games`."""
        scanner = Scanner(text if isinstance(text, str) else "")
        _skip_chat_prefix(scanner)
        if scanner.done:
            raise Refused(f"Escreva uma rolagem, como {self.examples(games)}.")
        prefix = scanner.take_any(self.prefixes)
        if prefix:
            scanner.take(":")
        elif scanner.peek().kind == "word" and not sees_handful(scanner):
            raise self._unknown_start(scanner, games)
        if prefix not in self._sentences:
            self._refuse_game_modifier(Scanner(scanner.text), games)
            return read_plain(scanner)

        sentences = self._sentences[prefix]
        word = scanner.take_any(sentences)
        if word is None:
            options = listed((f"“{word}”" for word in sentences), "ou")
            refusal = scanner.missing(f"dizer o que rolar: {options}")
            raise scanner.refuse(refusal.message + did_you_mean(scanner.peek().value, sentences))
        return sentences[word].read(scanner)

    def _among(self, games: Collection[str] | None) -> list[str]:
        return [game for game in self._sentences if games is None or game in games]

    def _refuse_game_modifier(self, scanner: Scanner, games: Collection[str] | None) -> None:
        """Refuse plain dice such as "d8 estouro 1", whose title would do nothing to the roll."""
        while not scanner.done:
            first = scanner.advance()
            game = self._game_of_modifier.get(first.value)
            if game in self._among(games) and scanner.peek().kind == "number":
                scanner.advance()
                message = f"“{scanner.since(first)}” não muda dados comuns. "
                raise scanner.refuse(f"{message}Isso vale numa rolagem de “{game}:”.", first)

    def _unknown_start(self, scanner: Scanner, games: Collection[str] | None) -> Refused:
        examples, offered = self.examples(games), self._among(games)
        typed = scanner.typed(scanner.peek())
        for word, explanation in self._page_only.items():
            if scanner.sees(word):
                return scanner.refuse(f"{explanation} Aqui, role algo como {examples}.")
        text = scanner.text[scanner.peek().start :].strip()
        plain_way = _with_words_last(text)
        for game in offered:
            if any(map(scanner.sees, self._sentences[game])):
                if not why_not(partial(self.parse, f"{game}: {text}")):
                    way = Way("Para usar a regra do jogo", f"{game}: {text}")
                    return scanner.refuse(f"Falta o jogo antes de “{typed}”. {way}{plain_way}")
                if not plain_way:
                    return scanner.refuse(f"Falta o jogo antes de “{typed}”. Comece com “{game}:”.")
        hint = did_you_mean(typed, ("rolar", *offered)) or plain_way
        hint = hint or f" Escreva uma rolagem como {examples}."
        return scanner.refuse(f"Não entendi “{typed}”.{hint}")


def _skip_chat_prefix(scanner: Scanner) -> None:
    """Any other command is refused, since it may ask for more, as "/gmroll" asks for secrecy."""
    first = scanner.peek()
    if scanner.take_any(_CHAT_PREFIXES):
        return
    if first.value in {"/", "!"} and scanner.peek(1).kind == "word":
        scanner.advance()
        scanner.advance()
        message = f"Não conheço o comando “{scanner.since(first)}”. Aqui valem “/r” e “!r”."
        raise scanner.refuse(message, first)


def _with_words_last(text: str) -> str:
    """The advice for a title that comes before its dice, as in "ataque 1d20+5", if any fits."""
    scanner = Scanner(text)
    first = scanner.peek()
    while scanner.peek().kind == "word" and not sees_handful(scanner):
        scanner.advance()
    words = scanner.since(first)
    scanner.take(":")
    dice = scanner.before_comment[scanner.peek().start :]
    turned = f"{dice} {words} // {scanner.comment}" if scanner.comment else f"{dice} {words}"
    if not (sees_handful(scanner) and is_plain_roll(dice) and is_plain_roll(turned)):
        return ""
    # Words on both sides of the dice, as in "teste d8 cd", are more than a title.
    if read_plain(Scanner(dice)).comment:
        return ""
    return f" {Way('Para rolar dados comuns com esse nome', turned)}"
