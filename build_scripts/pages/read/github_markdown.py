"""Converts Markdown as GitHub previews it to Markdown as Python-Markdown, under MkDocs, reads it.

Extensions cover the inline syntax. None covers the blocks, so those are laid out again: a blank
line between each two, and four spaces under a list item.
"""

import re
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.admon import admon_plugin

from .front_matter import FRONT_MATTER

EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "footnotes": {"BACKLINK_TITLE": "Voltar ao texto"},
    "md_in_html": {},
    "pymdownx.highlight": {"use_pygments": False},
    "pymdownx.magiclink": {},
    "pymdownx.saneheaders": {},
    "pymdownx.superfences": {},
    "pymdownx.tasklist": {},
    "pymdownx.tilde": {"subscript": False},
    "sane_lists": {},
    "tables": {},
    "toc": {"title": "Nesta página"},
}
"""Python-Markdown's extensions on every site, with their options."""

_ALERTS = {
    "[!NOTE]": 'note "Nota"',
    "[!TIP]": 'tip "Dica"',
    "[!IMPORTANT]": 'info "Importante"',
    "[!WARNING]": 'warning "Atenção"',
    "[!CAUTION]": 'danger "Cuidado"',
}

# HTML and indented blocks stay as written: they may belong to an extension of the site's own.
_PARSER = MarkdownIt("commonmark").enable("table").disable("inline").use(admon_plugin)
_LISTS = {"bullet_list", "ordered_list"}
_LIST_MARKER = re.compile(r" *(?:(\d+)[.)]|[-+*])(?: {1,4}(?! )| ?)")
_HTML_WRAPPER = re.compile(
    r"\A( *<(details|div|section)\b)(?![^>]*\bmarkdown\b)(?!.*</\2>)", re.DOTALL
)
# With anything after its language, such as a title, Python-Markdown sees no fence at all.
_FENCE = re.compile(r"^( *(?:`+|~+)(?![`~]| *\{) *[\w#.+-]*).*")
_INDENT = " " * 4


# Under `serve`, only the edited page is laid out again.
@lru_cache(maxsize=1024)
def lay_out(text: str) -> str:
    """The page, rewritten so that Python-Markdown finds in it the blocks that GitHub does."""
    front_matter = match[0] if (match := FRONT_MATTER.match(text)) else ""
    lines = text.removeprefix(front_matter).expandtabs(4).split("\n")
    return front_matter + "\n".join(_lay_out_blocks(lines))


def _lay_out_blocks(lines: list[str], in_item: bool = False) -> list[str]:
    nodes = SyntaxTreeNode(_PARSER.parse("\n".join(lines))).children
    result: list[str] = []
    next_line = 0
    for node in nodes:
        first, last = node.map or (next_line, next_line)
        result += lines[next_line:first]
        if result and result[-1].strip() and _needs_gap(node, in_item):
            result.append("")
        result += _lay_out_block(node, lines)
        next_line = last
    return result + lines[next_line:]


def _needs_gap(node: SyntaxTreeNode, in_item: bool) -> bool:
    """Whether a blank line must come before this block."""
    before = node.previous_sibling
    kept_as_written = {"html_block", "code_block"}
    if node.type in kept_as_written:
        return False
    if before is None:
        return True
    if before.type in kept_as_written:
        return False
    # A gap between an item's words and its own list would space the whole list out.
    follows_first_paragraph = before.type == "paragraph" and before.previous_sibling is None
    return not (in_item and follows_first_paragraph and node.type in _LISTS)


def _lay_out_block(node: SyntaxTreeNode, lines: list[str]) -> list[str]:
    block = lines[slice(*node.map or (0, 0))]
    match node.type:
        case "bullet_list" | "ordered_list":
            return [line for item in node.children for line in _lay_out_block(item, lines)]
        case "list_item":
            return _lay_out_item(block, is_last=node.next_sibling is None)
        case "blockquote":
            return _lay_out_quote([re.sub(r"^ {0,3}> ?", "", line) for line in block])
        case "admonition":
            body = _dedented(block[1:], _margin(block[0]) + 4)
            return [block[0].lstrip(), *_indented(_lay_out_blocks(body))]
        case "html_block":
            return _HTML_WRAPPER.sub(r'\1 markdown="1"', "\n".join(block)).split("\n")
        case "code_block":
            return block
        case "fence":
            block = [_FENCE.sub(r"\1", block[0]), *block[1:]]
        case "paragraph":
            block = [*(re.sub(r"(?<!\\)\\$", "  ", line) for line in block[:-1]), block[-1]]
    return _dedented(block, _margin(block[0]))


def _lay_out_item(lines: list[str], is_last: bool) -> list[str]:
    marker = _LIST_MARKER.match(lines[0])
    assert marker is not None
    inside = [lines[0][marker.end() :], *_dedented(lines[1:], marker.end())]
    first, *rest = _lay_out_blocks(inside, in_item=True)
    # After a second paragraph, the next item would be read as more of it.
    if not is_last and "" in map(str.strip, rest) and rest[-1].strip():
        rest.append("")
    return [f"{marker[1]}. {first}" if marker[1] else f"- {first}", *_indented(rest)]


def _lay_out_quote(inside: list[str]) -> list[str]:
    if alert := _ALERTS.get(inside[0].strip().upper()):
        return [f"!!! {alert}", *_indented(_lay_out_blocks(inside[1:]))]
    return [f"> {line}" for line in _lay_out_blocks(inside)]


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _dedented(lines: list[str], width: int) -> list[str]:
    return [line[min(width, _margin(line)) :] for line in lines]


def _indented(lines: list[str]) -> list[str]:
    return [_INDENT + line if line else "" for line in lines]
