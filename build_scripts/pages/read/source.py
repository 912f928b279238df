"""A page as it was saved, turned into the one form of text that the rest of the build reads."""

import json
import re
import unicodedata

import yaml

from ..shared.mistakes import Problems
from .scan import FRONT_MATTER

# What word processors and chat apps leave in pasted text. Markdown takes none of them for a space.
_INVISIBLE = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f", " ") | dict.fromkeys("\ufeff\u200b\u00ad\x1a")
)
_CURLY_TITLE = re.compile(r"^([ \t]*!!! [\w -]+)[“”](.*)[“”][ \t]*$", re.MULTILINE)


def read_source(saved: str | bytes, path: str, problems: Problems) -> str:
    """The text, on the same lines as in the author's editor."""
    text = saved if isinstance(saved, str) else _decode(saved, path, problems)
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text).translate(_INVISIBLE))
    # MkDocs sees a front matter only if its last line ends.
    if not FRONT_MATTER.match(text) and FRONT_MATTER.match(f"{text}\n"):
        text += "\n"
    _check_front_matter(text, path, problems)
    return _CURLY_TITLE.sub(r'\1"\2"', text)


def _decode(saved: bytes, path: str, problems: Problems) -> str:
    """Any Unicode encoding is read. The older ones cannot be told apart, so they are refused."""
    try:
        return saved.decode(json.detect_encoding(saved))
    except UnicodeDecodeError as error:
        problems.add(
            path,
            len(error.object[: error.start + 1].splitlines()),
            "O arquivo não está em UTF-8: esta linha parece estar em Windows-1252 (“ANSI”, "
            "Latin-1) ou em outra codificação antiga. Use “Salvar como” e escolha UTF-8.",
        )
    # The likeliest reading, so that the page's other mistakes are listed too.
    return saved.decode("cp1252", "replace")


def _check_front_matter(text: str, path: str, problems: Problems) -> None:
    """MkDocs would print a broken one as the page's first paragraph."""
    # A page may also open with a horizontal rule.
    if not re.match(r"---\s*[a-z_]+:", text):
        return
    match = FRONT_MATTER.match(text)
    if match is None:
        problems.add(path, 1, "Falta fechar o cabeçalho, com outra linha “---” abaixo dele.")
        return
    try:
        list(yaml.safe_load_all(match[0]))
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        problems.add(
            path,
            mark.line + 1 if mark else 1,
            "Não entendi o cabeçalho entre as linhas “---”. Ponha o texto entre aspas, "
            'como em: description: "Sorte: como usar".',
        )
