"""Reads an exported file, even one that a text editor has saved again in its own way."""

import json
import unicodedata
from typing import Annotated, Any, get_args

from rollerlib.campaign import formats
from rollerlib.campaign.game import Games
from rollerlib.campaign.json_limits import check_structure
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.story import Event
from rollerlib.core.codec import MAX_ID, Between, Damaged, Id, Labels, reader
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.words import thousands
from rollerlib.protocol import HistoryLine, LineKind

# Ten years of weekly sessions, at 500 lines of history each, make about 80 MB.
MAX_BYTES = 100_000_000
_MAX_SHORT_LENGTH = 40
_Short = Annotated[str, Between(0, _MAX_SHORT_LENGTH)]
_ORDINARY_KEYS = frozenset({"at", "text", "kind", "game", "who", "change"})
_LINE_KINDS = get_args(LineKind)

_CHOOSE_THE_BACKUP = "Escolha o arquivo .json que o site baixou."
# What may come before a JSON object's brace in any encoding: a byte order mark, zeros and blanks.
_PADDING = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
_PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"<svg")
_PICTURE_BRANDS = (b"WEBP", b"heic", b"heix", b"mif1", b"avif")
_ARCHIVE_STARTS = (b"PK\x03\x04", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")


@frozen
class Entry:
    """A line of the history, and its time in ISO 8601. `protocol.HistoryLine` has the rest."""

    at: _Short
    text: str
    private: bool = False
    kind: LineKind = "note"
    game: _Short = ""
    who: tuple[Id, ...] = ()
    events: tuple[Event, ...] = ()
    change: _Short = ""
    undoes: _Short = ""
    redoes: _Short = ""

    LABELS = Labels(
        at="data", text="texto", private="secreta", kind="tipo", game="jogo", who="personagens"
    )


def check_size(size: int) -> None:
    """Refuse a file that is too large, before its contents are read."""
    if size > MAX_BYTES:
        raise Refused(
            f"O arquivo é grande demais: o limite é {MAX_BYTES // 10**6} MB, e uma campanha tem "
            "bem menos. Confira se escolheu o arquivo certo."
        )


def check_start(data: bytes) -> None:
    """Refuse a file that starts as no JSON object does, and say what the file seems to be."""
    if data.startswith(_PICTURE_STARTS) or data[8:12] in _PICTURE_BRANDS:
        raise Refused(f"Este arquivo é uma imagem, e não uma campanha. {_CHOOSE_THE_BACKUP}")
    if data.startswith(b"%PDF"):
        raise Refused(f"Este arquivo é um PDF, e não uma campanha. {_CHOOSE_THE_BACKUP}")
    if data.startswith(_ARCHIVE_STARTS):
        raise Refused(
            "Este é um arquivo compactado ou um documento, e não uma campanha. "
            "Se a campanha está dentro dele, extraia o arquivo .json e escolha esse."
        )
    if data.lstrip(_PADDING)[:1] not in {b"{", b""} or data.startswith(b"{\\rtf"):
        raise _not_a_campaign()


def read_file(data: bytes) -> dict[str, Any]:
    """The JSON document in a file, which holds an exported campaign or something shared."""
    check_size(len(data))
    check_start(data)
    document: dict[str, Any] = _with_composed_accents(parse(data))
    return document


def _with_composed_accents(value: Any) -> Any:
    """A JSON value with each "a" and its separate "~", as macOS may save them, joined into "ã".

    This follows the parsing, since an accent may be written as an escape. A text that would not
    get shorter is kept, so none grows past its limit. Lists change in place, to spare memory.
    """
    if type(value) is str:
        return min(value, unicodedata.normalize("NFC", value), key=len)
    if type(value) is dict:
        return {
            _with_composed_accents(key): _with_composed_accents(each) for key, each in value.items()
        }
    if type(value) is list:
        for place, each in enumerate(value):
            value[place] = _with_composed_accents(each)
    return value


def read_export(games: Games, document: dict[str, Any]) -> tuple[Campaign, list[HistoryLine]]:
    """The campaign in an exported document, and the lines of its history as they were written."""
    try:
        return formats.load(games, document), _checked_history(document.get("history", []))
    except Damaged as error:
        raise Refused(formats.damaged("history", error).message) from None
    except formats.Unreadable as problem:
        # The page takes `Unreadable` to be about the player's own save, and sets that aside.
        raise Refused(problem.message) from None


def _checked_history(lines: Any) -> list[HistoryLine]:
    if type(lines) is not list:
        raise Refused("A campanha está danificada: o histórico deveria ser uma lista de linhas.")
    for number, line in enumerate(lines, 1):
        # The codec would take several times as long over years of lines.
        if _is_ordinary_line(line):
            continue
        try:
            reader(Entry)(line)
        except Damaged as error:
            error.places.insert(0, f"linha {thousands(number)} do histórico")
            raise
    return lines


def _is_ordinary_line(line: Any) -> bool:
    if type(line) is not dict or not line.keys() <= _ORDINARY_KEYS:
        return False
    for value in (line.get("at"), line.get("game", ""), line.get("change", "")):
        if type(value) is not str or len(value) > _MAX_SHORT_LENGTH:
            return False
    who = line.get("who", [])
    return (
        type(line.get("text")) is str
        and line.get("kind", "note") in _LINE_KINDS
        and type(who) is list
        and all(type(each) is int and 0 <= each <= MAX_ID for each in who)
    )


def _not_a_campaign() -> Refused:
    return Refused(f"Isto não é uma campanha do Regras Vivas. {_CHOOSE_THE_BACKUP}")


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


class _CheckingDecoder(json.JSONDecoder):
    """Checks the text after `json.loads` has decoded the bytes, and before it is parsed."""

    def decode(self, s: str, *args: Any, **kwargs: Any) -> Any:
        if not s or s.isspace():
            raise Refused("O arquivo está vazio.")
        if not s.lstrip().startswith("{"):
            raise _not_a_campaign()
        check_structure(s)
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
