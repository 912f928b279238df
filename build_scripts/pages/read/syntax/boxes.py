"""Boxes with a title: MkDocs' `!!! tip "Dica"`, and the callout `> [!tip] Dica`.

The admonition plugin ends a box at two blank lines, where MkDocs goes on, and markdown-it-py's
alerts are only GitHub's five, with no title. So neither is used.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from ...shared.addresses import slug
from .lines import end_of_body, line_text, parse_body, push_inline

_ADMONITION = re.compile(
    r'(?P<marker>!!!|\?\?\?\+?) ?(?P<info>(?P<kinds>[\w-]+(?: +[\w-]+)*)?(?: *"(?P<title>.*)")?)'
)
_CALLOUT = re.compile(
    r"\[!(?P<kind>[^\]|]+)(?:\|[^\]]*)?\](?![(\[])(?P<fold>[+-]?) *(?:#{1,6} +)?(?P<title>.*)"
)

# For each of the theme's styles, the callouts that take it, with their titles.
_CALLOUTS = {
    "note": {"note": "Nota"},
    "abstract": {"abstract": "Resumo", "summary": "Resumo", "tldr": "Resumo"},
    "info": {"info": "Informação", "important": "Importante", "todo": "A fazer"},
    "tip": {"tip": "Dica", "hint": "Dica"},
    "success": {"success": "Sucesso", "check": "Feito", "done": "Feito"},
    "question": {"question": "Pergunta", "help": "Ajuda", "faq": "Perguntas"},
    "warning": {"warning": "Atenção", "attention": "Atenção"},
    "failure": {"failure": "Falha", "fail": "Falha", "missing": "Falta"},
    "danger": {"danger": "Perigo", "caution": "Cuidado", "error": "Erro"},
    "bug": {"bug": "Defeito"},
    "example": {"example": "Exemplo"},
    "quote": {"quote": "Citação", "cite": "Citação"},
}


def boxes_plugin(parser: MarkdownIt) -> None:
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "admonition", _admonition, {"alt": interrupts})
    parser.block.ruler.before("table", "callout", _callout)


def _admonition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    match = _ADMONITION.fullmatch(line_text(state, start))
    if match is None or not match["info"]:
        return False
    last = end_of_body(state, start, end)
    folds = match["marker"] != "!!!"
    # With nothing to unfold, question marks are only an author's doubt.
    if folds and last == start + 1:
        return False
    if silent:
        return True
    kinds = (match["kinds"] or "note").lower().split()
    opening = state.push("admonition_open", "div", 1)
    opening.markup, opening.info, opening.map = match["marker"], match["info"], [start, last]
    title = kinds[0].capitalize() if match["title"] is None else match["title"]
    _dress(opening, " ".join(kinds), folds=folds, is_open=match["marker"].endswith("+"))
    _push_title(state, title, start, folds=folds)
    parse_body(state, start, end)
    state.push("admonition_close", opening.tag, -1)
    return True


def _callout(state: StateBlock, start: int, _end: int, _silent: bool) -> bool:
    """Turn the quote that has just opened into a box, if its first line names a kind."""
    if not state.tokens or state.tokens[-1].type != "blockquote_open":
        return False
    match = _CALLOUT.fullmatch(line_text(state, start))
    if match is None:
        return False
    kind = match["kind"].strip()
    style = next((style for style, kinds in _CALLOUTS.items() if slug(kind) in kinds), "note")
    title = match["title"] or _CALLOUTS[style].get(slug(kind), kind.capitalize())
    _dress(state.tokens[-1], style, folds=bool(match["fold"]), is_open=match["fold"] == "+")
    _push_title(state, title, start, folds=bool(match["fold"]))
    state.line = start + 1
    return True


def _dress(opening: Token, style: str, *, folds: bool, is_open: bool) -> None:
    opening.tag = "details" if folds else "div"
    opening.attrSet("class", style if folds else f"admonition {style}")
    if is_open:
        opening.attrSet("open", "open")


def _push_title(state: StateBlock, title: str, line: int, *, folds: bool) -> None:
    if not title:
        return
    opening = state.push("box_title_open", "summary" if folds else "p", 1)
    if not folds:
        opening.attrSet("class", "admonition-title")
    push_inline(state, title, line)
    state.push("box_title_close", opening.tag, -1)
