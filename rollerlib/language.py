"""The roll language: one text, whether it comes from a page, the roll box or the command line."""

from typing import Any

from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.roll import Roll
from rollerlib.core.scanner import Scanner
from rollerlib.core.sentence import Sentence
from rollerlib.core.words import listed
from rollerlib.outline import language as outline
from rollerlib.plain.parser import read_plain
from rollerlib.sw import language as sw

_SENTENCES: tuple[type[Sentence[Any]], ...] = (*outline.SENTENCES, *sw.SENTENCES)
_GAMES = {
    game: {sentence.WORD: sentence for sentence in _SENTENCES if game == sentence.GAME}
    for game in dict.fromkeys(sentence.GAME for sentence in _SENTENCES)
}
_EXAMPLES = "“2d6+1”, “outline: ação 2 risco médio” ou “sw: teste d8 cd 4”"

PREFIXES = ("rolar", *_GAMES)


def parse(text: str) -> Roll[Any]:
    """Understand a text, which may still lack values."""
    scanner = Scanner(text if isinstance(text, str) else "")
    if scanner.done:
        raise Refused(f"Escreva uma rolagem, como {_EXAMPLES}.")
    prefix = scanner.take_any(PREFIXES)
    if prefix:
        scanner.take(":")
    elif scanner.peek().kind == "word" and not scanner.sees("d"):
        raise _unknown_start(scanner)
    if prefix not in _GAMES:
        return read_plain(scanner)

    sentences = _GAMES[prefix]
    word = scanner.take_any(sentences)
    if word is None:
        options = listed((f"“{word}”" for word in sentences), "ou")
        refusal = scanner.missing(f"dizer o que rolar: {options}")
        raise scanner.refuse(refusal.message + did_you_mean(scanner.peek().value, sentences))
    return sentences[word].read(scanner)


def ready(roll: Roll[Any]) -> None:
    """Refuse a roll that is forbidden or lacks a value."""
    roll.check()
    if missing := roll.missing():
        raise Refused(f"{'Faltam' if missing[1:] else 'Falta'} {listed(missing)}.")


def _unknown_start(scanner: Scanner) -> Refused:
    typed = scanner.typed(scanner.peek())
    if scanner.sees("relógio"):
        return scanner.refuse(
            f"Relógios só funcionam nas páginas. Aqui, role algo como {_EXAMPLES}."
        )
    for game, sentences in _GAMES.items():
        if any(map(scanner.sees, sentences)):
            return scanner.refuse(
                f"Falta o jogo antes de “{typed}”. Escreva “{game}: {scanner.text.strip()}”."
            )
    hint = did_you_mean(typed, PREFIXES) or f" Escreva uma rolagem como {_EXAMPLES}."
    return scanner.refuse(f"Não entendi “{typed}”.{hint}")
