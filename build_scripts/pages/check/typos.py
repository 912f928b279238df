"""Slips of the finger that Markdown accepts, and that would publish a mark as plain text."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from markdown_it.token import Token

from rollerlib import api

from ..read.scan import Found, Page, parse, split_directive
from ..shared.engine_calls import label_of
from ..shared.mistakes import Problems

# An ordinary code span may resemble a directive's name. To be a slip, the rest must fit it too.
_SHAPES = {
    "relogio": r"\d+ ?/ ?\d+\b.*",
    "inimigo": r".+,.+",
    "manobra": r".+,.+",
    "apelidos": r".+,.+",
    "exemplo": r".+\|.*\|.+",
    "regra": r"[a-z0-9-]+(\.[a-z0-9-]+)+",
}
_SPELLED = {"relogio": "relógio"}
_LIKENESS = 0.65

_CODE = re.compile(r"\\.|(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)", re.DOTALL)
_HALF_MARK = re.compile(r"[`\u00b4] *(\w+) *:|(\w+) *:(?=[^`\n]*`)")
_UNQUOTED_TITLE = re.compile(r'[a-z]+ (?!inline)[^"]+')

Slip = tuple[int, str]


def check_slips(page: Page, names: Collection[str], problems: Problems) -> None:
    """`names` are those of the directives."""
    for found in page.found:
        if found.name not in names and (meant := _meant(found)):
            problems.add(page.path, found.line, f"`{found.written}`: Você quis dizer `{meant}`?")
    for line, advice in _in_blocks(page.text, frozenset(names)):
        problems.add(page.path, line, advice)


def _meant(found: Found) -> str | None:
    """The directive that a code span would be, but for its name's spelling or its colon."""
    parts = re.fullmatch(r"\s*([^\W\d]+)[\s:;]+(.+)", found.written)
    in_place = ("termo",) if found.heading else ("inimigo", "manobra") if found.alone else ()
    shapes = _SHAPES | dict.fromkeys(in_place, ".+")
    if parts is None:
        return None
    for name in get_close_matches(api.fold(parts[1]), [*api.PREFIXES, *shapes], cutoff=_LIKENESS):
        meant = f"{_SPELLED.get(name, name)}: {parts[2]}"
        if re.fullmatch(shapes[name], parts[2]) if name in shapes else label_of(meant):
            return meant
    return None


# Under `serve`, only the edited page is read again.
@lru_cache(maxsize=1024)
def _in_blocks(text: str, names: frozenset[str]) -> tuple[Slip, ...]:
    lines = text.split("\n")
    slips: list[Slip] = []
    for token, following in pairwise([*parse(text), Token("end", "", 0)]):
        first, last = token.map or (0, 0)
        if following.type == "inline":
            slips += _in_prose(following, names)
        if token.type == "fence" and len(token.content.splitlines()) == last - first - 1:
            slips.append((first + 1, f"Falta fechar este bloco, com {token.markup} noutra linha."))
        elif token.type == "admonition_open" and token.markup == "!!!":
            slips += _in_admonition(token, lines)
        elif token.type == "table_open":
            slips += _in_table(lines, first, last)
    return tuple(slips)


def _in_prose(inline: Token, names: Collection[str]) -> Iterator[Slip]:
    prose = _without_code(inline.content)
    first = (inline.map or [0])[0] + 1
    for match in _HALF_MARK.finditer(prose):
        word = match[1] or match[2]
        if split_directive(f"{word}:")[0] in names:
            advice = (
                f"Falta uma crase (`) na marca “{word}:”. Ponha uma de cada lado, sem linha em "
                "branco no meio. Dentro de uma tabela, escreva “\\|” no lugar de “|”."
            )
            yield first + prose.count("\n", 0, match.start()), advice
            break
    if rows := re.search(r"^ *\|.*\|.*\n *\|", prose, re.MULTILINE):
        advice = (
            "Não entendi esta tabela. Deixe uma linha em branco antes dela, e ponha na segunda "
            "linha um “---” para cada coluna da primeira: |---|---|"
        )
        yield first + prose.count("\n", 0, rows.start()), advice


def _in_admonition(opening: Token, lines: list[str]) -> Iterator[Slip]:
    first, last = opening.map or (0, 0)
    if _UNQUOTED_TITLE.fullmatch(opening.info.strip()):
        yield first + 1, 'Ponha o título da caixa entre aspas: !!! tip "Na mesa"'
    if last == first + 1 < len(lines) and lines[last].strip("> \t"):
        yield last + 1, "O texto de uma caixa começa com quatro espaços."


def _in_table(lines: list[str], first: int, last: int) -> Iterator[Slip]:
    """Markdown drops the cells that a row has beyond its header's."""

    def bars(at: int) -> int:
        return _without_code(lines[at]).strip("> \t|").count("|")

    for at in range(first + 2, last):
        if bars(at) > bars(first + 1):
            yield at + 1, "Esta linha tem colunas demais. No texto, escreva “\\|” no lugar de “|”."


def _without_code(markdown: str) -> str:
    """With its code spans and escapes blotted out, on the same lines."""
    return _CODE.sub(lambda code: re.sub(r".", "_", code[0]), markdown)
