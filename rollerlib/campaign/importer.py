"""Reads an exported file, even one that a text editor has saved again in its own way."""

import json
import re
from typing import Annotated, Any

from rollerlib.campaign import formats
from rollerlib.campaign.game import Games
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Damaged, reader
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused

MAX_BYTES = 20_000_000
_MAX_DEPTH = 100
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")


@frozen
class Entry:
    """A line of the history, and its time in ISO 8601."""

    at: Annotated[str, Between(0, 40)]
    text: str


def check_size(size: int) -> None:
    """Refuse a file that is too large, before its contents are read."""
    if size > MAX_BYTES:
        raise Refused(
            f"O arquivo é grande demais: o limite é {MAX_BYTES // 10**6} MB, e uma campanha tem "
            "bem menos. Confira se escolheu o arquivo certo."
        )


def read_file(data: bytes) -> dict[str, Any]:
    """The JSON document in a file, which holds an exported campaign or something shared."""
    check_size(len(data))
    return parse(data)


def read_export(games: Games, document: dict[str, Any]) -> tuple[Campaign, tuple[Entry, ...]]:
    """The campaign and the history in an exported document."""
    try:
        return formats.load(games, document), reader(tuple[Entry, ...])(document.get("history", []))
    except Damaged as error:
        raise Refused(formats.damaged("history", error).message) from None
    except formats.Unreadable as problem:
        # The page takes `Unreadable` to be about the player's own save, and sets that aside.
        raise Refused(problem.message) from None


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refused(f"O arquivo está danificado: o campo “{key[:40]}” aparece duas vezes.")
        found[key] = value
    return found


def _parse_float(text: str) -> float:
    """Read 4.0 as the integer 4, because some editors write whole numbers that way."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _check_depth(text: str) -> None:
    # In a browser, deep recursion in the parser would overflow a stack that Python cannot see.
    without_escapes = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(without_escapes.split('"')[::2])
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", outside_strings):
        depth += 1 if bracket in "[{" else -1
        if depth > _MAX_DEPTH:
            raise Refused("O arquivo está danificado: tem listas demais, uma dentro da outra.")


class _CheckingDecoder(json.JSONDecoder):
    """Checks the text after `json.loads` has decoded the bytes, and before it is parsed."""

    def decode(self, s: str, *args: Any, **kwargs: Any) -> Any:
        if not s.strip():
            raise Refused("O arquivo está vazio.")
        if not s.lstrip().startswith("{"):
            raise Refused(
                "Isto não é uma campanha do Regras Vivas. "
                "Escolha o arquivo .json que o site baixou."
            )
        _check_depth(s)
        return super().decode(s, *args, **kwargs)


def parse(data: bytes | str) -> dict[str, Any]:
    """Read a JSON object from data that may be anything, or refuse with the cause."""
    try:
        return dict(
            json.loads(
                data,
                cls=_CheckingDecoder,
                object_pairs_hook=_without_repeated_keys,
                parse_float=_parse_float,
            )
        )
    except Refused:
        raise
    except UnicodeDecodeError as error:
        raise _not_text(error) from None
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except ValueError:
        raise Refused("O arquivo está danificado: tem um número longo demais.") from None


def _not_text(error: UnicodeDecodeError) -> Refused:
    if error.end == len(error.object):
        return Refused("O arquivo acaba no meio de um caractere. Baixe-o de novo.")
    return Refused(
        "O arquivo não é um texto em UTF-8 nem em UTF-16. Se um editor o salvou como ANSI ou "
        "Latin-1, salve-o de novo como UTF-8."
    )


def _not_json(error: json.JSONDecodeError) -> Refused:
    is_cut = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
    cause = "acaba antes da hora, na" if is_cut else "tem um erro de JSON na"
    return Refused(
        f"O arquivo está danificado: {cause} linha {error.lineno}, coluna {error.colno}."
    )
