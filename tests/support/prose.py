"""The Portuguese that a reader or an author sees, picked out of the pages and the code."""

import ast
import re
from collections.abc import Iterator

from tests.support.checkout import ROOT

# The manual is in English, and the search's own words are slang, or have no accents.
_SKIPPED = ("docs/dev/", "overrides/js/search/words.js", "overrides/js/search/synonyms.js")
# Addresses, ids, other languages' aliases, tags and what is typed into a computer.
_NOT_PROSE = re.compile(
    r"````.*?````|```.*?```|`apelidos:[^`/]*`|`[^`]*?(?://(?P<label>[^`]*))?`|\]\([^)]*\)|<[^>]+>"
    r"|^(?:hide|search):.*?$|^ *exclude: true|^description:|^ *!!! \w+",
    re.DOTALL | re.MULTILINE,
)
_SCRIPT_COMMENT = re.compile(r"/\*.*?\*/|(?<![:\\])//[^\n]*", re.DOTALL)
_SCRIPT_TEXT = re.compile(r'"([^"\n]*)"|(?<=[^=\s]>)([^<>`]+)(?=<)|`([^`<>]*)`')
_PORTUGUESE = re.compile(
    r"[ãõçáéíóúâêô]|^[A-Z][a-z]+$|(?:^| )(?:de|da|dos|das|um|uma|os|em|na|com|por|para|que|ou|e) ",
)
_CODE = re.compile(r"`[^`]*`|\$?\{[^}]*\}?|\S*[\w)\]][._/=\\(\[][\w(\[]\S*|--\S+")


def prose() -> Iterator[tuple[str, str]]:
    """Each file's path, and one of its texts."""
    for pattern, read in (
        ("docs/**/*.md", _page),
        ("docs/**/*.busca.txt", str.splitlines),
        ("rollerlib/**/*.py", _python),
        ("build_scripts/**/*.py", _python),
        ("overrides/**/*.js", _script),
        ("overrides/**/*.html", _script),
    ):
        for file in sorted(ROOT.glob(pattern)):
            path = file.relative_to(ROOT).as_posix()
            if not path.startswith(_SKIPPED):
                yield from ((path, text) for text in read(file.read_text("utf-8")))


def _page(source: str) -> Iterator[str]:
    def keep_label(match: re.Match[str]) -> str:
        return " " if match[0].startswith("`apelidos") else f" {match['label'] or ''} "

    yield from _NOT_PROSE.sub(keep_label, source).splitlines()


def _python(source: str) -> Iterator[str]:
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    names = {node.name for node in nodes if isinstance(node, ast.ClassDef | ast.alias)}
    # A type variable repeats its name as a string.
    names |= {node.id for node in nodes if isinstance(node, ast.Name)}
    for node in nodes:
        text = node.value if isinstance(node, ast.Constant) and node not in docstrings else None
        if isinstance(text, str) and text not in names:
            yield from _if_portuguese(text)


def _script(source: str) -> Iterator[str]:
    for match in _SCRIPT_TEXT.finditer(_SCRIPT_COMMENT.sub("", source)):
        yield from _if_portuguese(match[1] or match[2] or match[3] or "")


def _if_portuguese(text: str) -> Iterator[str]:
    """A string is taken for Portuguese if it has an accent or a small word, or is a label."""
    words = " ".join(_CODE.sub(" ", text).split())
    if _PORTUGUESE.search(words):
        yield words
