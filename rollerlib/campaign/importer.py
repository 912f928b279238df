"""Reads an exported file, however an editor saved it again."""

import codecs
import json
import re
from typing import Annotated, Any

from rollerlib.campaign import formats
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Damaged, reader
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused

MOST_BYTES = 20_000_000
_DEEPEST = 100
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")

# The longer marks first: UTF-32's starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


@frozen
class Entry:
    """A line of the history, and its time in ISO 8601."""

    at: Annotated[str, Between(0, 40)]
    text: str


def check_size(size: int) -> None:
    """Refuse a file before reading it."""
    if size > MOST_BYTES:
        raise Refused(
            f"O arquivo é grande demais: o limite é {MOST_BYTES // 10**6} MB, e uma campanha tem "
            "bem menos. Confira se escolheu o arquivo certo."
        )


def read_file(data: bytes) -> dict[str, Any]:
    """The document in a file: an export, or something shared."""
    check_size(len(data))
    return parse(_text(data))


def read_export(document: dict[str, Any]) -> tuple[Campaign, tuple[Entry, ...]]:
    """A campaign and its history."""
    try:
        return formats.load(document), reader(tuple[Entry, ...])(document.get("history", []))
    except Damaged as fault:
        raise Refused(formats.damaged("history", fault).message) from None
    except formats.Unreadable as problem:
        # The page takes `Unreadable` to be about the player's own save, and sets that aside.
        raise Refused(problem.message) from None


def _text(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.end == len(data):
            raise Refused("O arquivo acaba no meio de um caractere. Baixe-o de novo.") from None
        raise Refused(
            "O arquivo não é um texto em UTF-8 nem em UTF-16. Se um editor o salvou como ANSI ou "
            "Latin-1, salve-o de novo como UTF-8."
        ) from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refused(f"O arquivo está danificado: o campo “{key[:40]}” aparece duas vezes.")
        found[key] = value
    return found


def _whole(text: str) -> float:
    """Some editors write 4 as 4.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _check_depth(text: str) -> None:
    # In a browser, deep recursion in the parser would overflow a stack that Python cannot see.
    bare = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depth = 0
    for char in _NOT_BRACKETS.sub("", bare):
        depth += (char in "[{") - (char in "]}")
        if depth > _DEEPEST:
            raise Refused("O arquivo está danificado: tem listas demais, uma dentro da outra.")


def parse(text: str) -> dict[str, Any]:
    """A JSON object, from a text that may be anything."""
    if not text.strip():
        raise Refused("O arquivo está vazio.")
    if not text.lstrip().startswith("{"):
        raise Refused(
            "Isto não é uma campanha do Regras Vivas. Escolha o arquivo .json que o site baixou."
        )
    _check_depth(text)
    try:
        return dict(json.loads(text, object_pairs_hook=_unique, parse_float=_whole))
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "acaba antes da hora, na" if cut else "tem um erro de JSON na"
        raise Refused(
            f"O arquivo está danificado: {cause} linha {error.lineno}, coluna {error.colno}."
        ) from None
    except Refused:
        raise
    except ValueError:
        raise Refused("O arquivo está danificado: tem um número longo demais.") from None
