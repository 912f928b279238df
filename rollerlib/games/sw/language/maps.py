"""Reads a `mapa` fence: its squares, a blank line, and then its names and the rule it shows."""

import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate, dropwhile, takewhile
from typing import NamedTuple

from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.words import fold
from rollerlib.games.sw.language.map_grid import MARK, Grid, Line, read_grid
from rollerlib.games.sw.rules.positions.board import MAX_BOARD_SIDE, Board, Square

MAX_MAP_TEXT = 20_000
# This leaves room for the number that tells namesakes apart.
MAX_NAME = 56
MAX_CAPTION = 400

# The rules that a map can show, each with an example of what follows its word.
LESSONS = {
    "ameaça": "A",
    "flanco": "A em b",
    "tiro": "A em b",
    "movimento": "A até *",
    "ajuste": "A até *",
    "investida": "A em b",
    "empurrão": "A em b, 2 passos",
    "finta": "A em b, 2 passos",
    "giratório": "A",
    "trespassar": "A em b",
    "arrasto": "A com b até *",
    "explosão": "*, 2 passos",
    "cone": "A para *, 2 passos",
}
_STATES = ("atordoado", "tombado")
_WORDS = {fold(word): word for word in ("legenda", *_STATES, *LESSONS)}
_LINKING_WORDS = frozenset({"em", "ate", "com", "para", "passo", "passos"})


class Lesson(NamedTuple):
    """The rule that a map shows, with the ids of the tokens that it is about."""

    word: str = ""
    actor: int = 0
    target: int = 0
    passos: int = 0

    @property
    def uses_mark(self) -> bool:
        """Whether the rule is about the marked square."""
        return MARK in LESSONS.get(self.word, "")


@frozen
class AuthorMap:
    """A map as its author wrote it. Every token has a letter and a name, by its id."""

    board: Board
    letters: dict[int, str]
    names: dict[int, str]
    mark: Square | None = None
    lesson: Lesson = Lesson()
    caption: str = ""


def read_map(text: str) -> AuthorMap:
    """Read a fence's text. A refusal has the place of the line that caused it."""
    if len(text) > MAX_MAP_TEXT:
        raise Refused(f"Este mapa é longo demais. Ele tem até {MAX_BOARD_SIDE} casas de lado.")
    texts = text.split("\n")
    starts = accumulate((len(each) + 1 for each in texts), initial=0)
    every_line = (Line(each, text, start) for each, start in zip(texts, starts, strict=False))
    lines = list(dropwhile(lambda line: not line.text.strip(), every_line))
    rows = list(takewhile(lambda line: line.text.strip(), lines))
    if not rows:
        raise Refused("O mapa está vazio. Escreva uma linha de casas, como “. A . b #”.")
    grid = read_grid(rows)
    found = AuthorMap(grid.board, grid.letters, names={}, mark=grid.mark)
    for line in lines[len(rows) :]:
        if line.text.strip():
            found = _with_line(found, grid, line)
    if grid.mark and not found.lesson.uses_mark:
        raise rows[grid.mark[1]].refusal(
            f"Nenhuma linha usa o “{MARK}”. Tire-o, ou escreva algo como “movimento: A até {MARK}”."
        )
    return replace(found, names=_distinct_names(found))


def _with_line(found: AuthorMap, grid: Grid, line: Line) -> AuthorMap:
    key, colon, value = (" ".join(part.split()) for part in line.text.partition(":"))
    if not colon or not value:
        raise line.refusal("Depois das casas, cada linha tem a forma “A: Ana”.")
    if len(key) == 1:
        token_id = _id_of(key, grid, line)
        if token_id in found.names:
            raise line.refusal(f"“{key}” já tem um nome.")
        return replace(found, names={**found.names, token_id: _within(MAX_NAME, value, line)})
    word = _WORDS.get(fold(key))
    if word is None:
        known = list(_WORDS.values())
        hint = did_you_mean(key, known) or f" Use uma letra do mapa, ou: {', '.join(known)}."
        raise line.refusal(f"Não entendi “{key[:MAX_NAME]}”.{hint}")
    if word == "legenda":
        caption = f"{found.caption} {value}".strip()
        return replace(found, caption=_within(MAX_CAPTION, caption, line))
    if word in _STATES:
        ids = {_id_of(letter, grid, line) for letter in _parts(value)}
        return replace(found, board=_unable_to_act(found.board, ids, fallen=word == "tombado"))
    if found.lesson.word:
        raise line.refusal(f"Um mapa mostra uma regra só, e este já tem “{found.lesson.word}”.")
    return replace(found, lesson=_read_lesson(word, value, grid, line))


def _within(limit: int, text: str, line: Line) -> str:
    if len(text) > limit:
        raise line.refusal(f"Este texto tem {len(text)} caracteres, e cabem {limit}.")
    return text


def _id_of(letter: str, grid: Grid, line: Line) -> int:
    for token_id, each in grid.letters.items():
        if each == letter:
            return token_id
    hint = ""
    if letter.swapcase() in grid.letters.values():
        hint = f" Você quis dizer “{letter.swapcase()}”?"
    raise line.refusal(f"Não há “{letter[:MAX_NAME]}” nas casas do mapa.{hint}")


def _unable_to_act(board: Board, ids: set[int], *, fallen: bool) -> Board:
    tokens = (
        each._replace(threatens=False, fallen=fallen or each.fallen) if each.id in ids else each
        for each in board.tokens
    )
    return replace(board, tokens=tuple(tokens))


def _parts(text: str) -> list[str]:
    """The letters, the numbers and the mark in a line, without the words between them."""
    return [part for part in re.findall(r"[^\s,]+", text) if fold(part) not in _LINKING_WORDS]


def _kind(part: str) -> str:
    if part.isdecimal():
        return "number"
    return "letter" if len(part) == 1 and part != MARK else part


def _read_lesson(word: str, value: str, grid: Grid, line: Line) -> Lesson:
    parts = _parts(value)
    if list(map(_kind, parts)) != list(map(_kind, _parts(LESSONS[word]))):
        raise line.refusal(f"Escreva assim, com as letras do seu mapa: “{word}: {LESSONS[word]}”.")
    if MARK in parts and grid.mark is None:
        raise line.refusal(f"Falta marcar uma casa do mapa com “{MARK}”.")
    ids = [_id_of(part, grid, line) for part in parts if _kind(part) == "letter"]
    sides = {each.side for each in grid.board.tokens if each.id in ids}
    if len(sides) < len(ids):
        raise line.refusal("Use um herói, de letra maiúscula, e um inimigo, de letra minúscula.")
    passos = 0
    if _kind(parts[-1]) == "number":
        passos = int(parts[-1][:4])
        if not 1 <= passos <= MAX_BOARD_SIDE:
            raise line.refusal(f"Use de 1 a {MAX_BOARD_SIDE} passos.")
    actor, target, *_ = *ids, 0, 0
    return Lesson(word, actor, target, passos)


def _distinct_names(found: AuthorMap) -> dict[int, str]:
    """A token with no name goes by its letter, and namesakes are numbered in reading order."""
    names = {token: found.names.get(token, letter) for token, letter in found.letters.items()}
    uses = Counter(names.values())
    numbered: Counter[str] = Counter()
    for token, name in names.items():
        if uses[name] > 1:
            numbered[name] += 1
            names[token] = f"{name} {numbered[name]}"
    return names
