"""Turns a page as it was saved into the one form of text that the rest of the build reads."""

import json
import re
import unicodedata

from ..shared.mistakes import Mistakes
from .front_matter import FRONT_MATTER

# What word processors and chat apps leave in pasted text. Markdown takes none of them for a space.
_INVISIBLE = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f", " ") | dict.fromkeys("\ufeff\u200b\u00ad\x1a")
)
_CURLY_TITLE = re.compile(r"^([ \t]*!!! [\w -]+)[“”](.*)[“”][ \t]*$", re.MULTILINE)
# What "surrogateescape" puts in place of a byte that it cannot read.
_UNREADABLE_BYTE = re.compile("[\udc80-\udcff]")
_NOT_UNICODE = (
    "O arquivo não está em UTF-8: esta linha parece estar em Windows-1252 (“ANSI”, "
    "Latin-1) ou em outra codificação antiga. Use “Salvar como” e escolha UTF-8."
)


def read_source(saved: str | bytes, path: str, mistakes: Mistakes) -> str:
    """The page's text, on the same lines as in the author's editor."""
    text = saved if isinstance(saved, str) else _decode(saved, path, mistakes)
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text).translate(_INVISIBLE))
    # MkDocs sees a front matter only if its last line ends.
    if not FRONT_MATTER.match(text) and FRONT_MATTER.match(f"{text}\n"):
        text += "\n"
    return _CURLY_TITLE.sub(r'\1"\2"', text)


def read_quietly(saved: str | bytes) -> str:
    """The text of a page whose mistakes are not to be reported, such as a draft."""
    return read_source(saved, "", Mistakes())


def _decode(saved: bytes, path: str, mistakes: Mistakes) -> str:
    """Decode UTF-8, 16 or 32. Older encodings cannot be told apart, so they are refused."""
    try:
        text = saved.decode(json.detect_encoding(saved), "surrogateescape")
    except UnicodeDecodeError:
        # Only damaged UTF-16 or UTF-32 fails outright.
        mistakes.add(path, 1, _NOT_UNICODE)
        return ""
    lines = enumerate(re.split(r"\r\n?|\n", text), start=1)
    unreadable = [number for number, line in lines if _UNREADABLE_BYTE.search(line)]
    if unreadable:
        mistakes.add(path, unreadable[0], _NOT_UNICODE)
        # A directive that has lost its accents would be reported as a mistake too.
        mistakes.ignore_lines(path, unreadable)
    return _UNREADABLE_BYTE.sub("?", text)
