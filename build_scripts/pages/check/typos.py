"""Finds the typos that Markdown accepts, and that would publish a directive as plain text."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from markdown_it.token import Token

from rollerlib.authoring import fold

from ..read.scan import parse, split_directive
from ..shared.directive import Directive
from ..shared.mistakes import Mistakes
from ..shared.page import Page, Span

_MIN_SIMILARITY = 0.65
_TOO_DEEP = "Há níveis demais de listas ou citações, uma dentro da outra. Diminua o recuo."

_CODE_OR_ESCAPE = re.compile(r"\\.|(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)", re.DOTALL)
_MISSING_BACKTICK = re.compile(r"[`\u00b4] *(\w+) *:|(\w+) *:(?=[^`\n]*`)")
_UNQUOTED_TITLE = re.compile(r'[a-z]+ (?!inline)[^"]+')

Typo = tuple[int, str]
"""A line, counted from 1, and the advice for it."""


def check_typos(page: Page, directives: Mapping[str, Directive], mistakes: Mistakes) -> None:
    """Report a page's misspelt directives and its malformed blocks."""
    if page.line_nested_too_deep:
        mistakes.add(page.path, page.line_nested_too_deep, _TOO_DEEP)
    for span in page.spans:
        if span.name not in directives and (meant := _directive_meant(span, directives)):
            mistakes.add_if_strict(
                page.path, span.line, f"`{span.written}`: Você quis dizer `{meant}`?"
            )
    for line, advice in _typos_in_blocks(page.text, frozenset(directives)):
        mistakes.add_if_strict(page.path, line, advice)


def _directive_meant(span: Span, directives: Mapping[str, Directive]) -> str | None:
    """The directive that a code span would be, but for its name's spelling or its colon."""
    parts = re.fullmatch(r"\s*([^\W\d]+)[\s:;]+(.+)", span.written)
    if parts is None:
        return None
    typed_name, argument = parts.groups()
    tests = {name: each.fits_typo for name, each in directives.items() if each.fits_typo}
    for name in get_close_matches(fold(typed_name), tests, cutoff=_MIN_SIMILARITY):
        meant = f"{directives[name].name}: {argument}"
        # An ordinary code span may resemble a directive's name, so the rest must fit too.
        if tests[name](replace(span, name=name, argument=argument, written=meant)):
            return meant
    return None


# Under `serve`, only the edited page is read again.
@lru_cache(maxsize=1024)
def _typos_in_blocks(text: str, names: frozenset[str]) -> tuple[Typo, ...]:
    lines = text.split("\n")
    typos: list[Typo] = []
    for token, following in pairwise([*parse(text), Token("end", "", 0)]):
        first, last = token.map or (0, 0)
        if following.type == "inline":
            typos += _typos_in_prose(following, names)
        if token.type == "fence" and len(token.content.splitlines()) == last - first - 1:
            typos.append((first + 1, f"Falta fechar este bloco, com {token.markup} noutra linha."))
        elif token.type == "admonition_open" and token.markup == "!!!":
            typos += _typos_in_admonition(token, lines)
        elif token.type == "table_open":
            typos += _typos_in_table(lines, first, last)
    return tuple(typos)


def _typos_in_prose(inline: Token, names: Collection[str]) -> Iterator[Typo]:
    prose = _without_code(inline.content)
    first = (inline.map or [0])[0] + 1
    for match in _MISSING_BACKTICK.finditer(prose):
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


def _typos_in_admonition(opening: Token, lines: list[str]) -> Iterator[Typo]:
    first, last = opening.map or (0, 0)
    if _UNQUOTED_TITLE.fullmatch(opening.info.strip()):
        yield first + 1, 'Ponha o título da caixa entre aspas: !!! tip "Na mesa"'
    if last == first + 1 < len(lines) and lines[last].strip("> \t"):
        yield last + 1, "O texto de uma caixa começa com quatro espaços."


def _typos_in_table(lines: list[str], first: int, last: int) -> Iterator[Typo]:
    """Find the rows with more cells than the header, since Markdown drops the extra cells."""

    def separators(line: int) -> int:
        return _without_code(lines[line]).strip("> \t|").count("|")

    for line in range(first + 2, last):
        if separators(line) > separators(first + 1):
            yield (
                line + 1,
                "Esta linha tem colunas demais. No texto, escreva “\\|” no lugar de “|”.",
            )


def _without_code(markdown: str) -> str:
    """The Markdown, on the same lines, with underscores in place of code spans and escapes."""
    return _CODE_OR_ESCAPE.sub(lambda code: re.sub(r".", "_", code[0]), markdown)
