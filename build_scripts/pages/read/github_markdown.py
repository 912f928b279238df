"""Authors write Markdown as GitHub previews it, and Python-Markdown, which MkDocs uses, differs.

Its extensions cover the inline syntax. None covers the blocks, so those are laid out again: a blank
line between each two, and four spaces under a list item.
"""

import re
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.admon import admon_plugin

from .scan import FRONT_MATTER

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
_MARKER = re.compile(r" *(?:(\d+)[.)]|[-+*])(?: {1,4}(?! )| ?)")
_WRAPPER = re.compile(r"\A( *<(details|div|section)\b)(?![^>]*\bmarkdown\b)(?!.*</\2>)", re.DOTALL)
# With anything after its language, such as a title, Python-Markdown sees no fence at all.
_FENCE = re.compile(r"^( *(?:`+|~+)(?![`~]| *\{) *[\w#.+-]*).*")
_INDENT = " " * 4


# Under `serve`, only the edited page is laid out again.
@lru_cache(maxsize=1024)
def lay_out(text: str) -> str:
    """The page, so written that Python-Markdown finds in it the blocks that GitHub does."""
    front = match[0] if (match := FRONT_MATTER.match(text)) else ""
    return front + "\n".join(_blocks(text.removeprefix(front).expandtabs(4).split("\n")))


def _blocks(lines: list[str], in_item: bool = False) -> list[str]:
    nodes = SyntaxTreeNode(_PARSER.parse("\n".join(lines))).children
    laid: list[str] = []
    done = 0
    for node in nodes:
        first, last = node.map or (done, done)
        laid += lines[done:first]
        if laid and laid[-1].strip() and _needs_gap(node, in_item):
            laid.append("")
        laid += _block(node, lines)
        done = last
    return laid + lines[done:]


def _needs_gap(node: SyntaxTreeNode, in_item: bool) -> bool:
    before = node.previous_sibling
    if {node.type, before and before.type} & {"html_block", "code_block"}:
        return False
    # A gap between an item's words and its own list would space the whole list out.
    opens_item = in_item and before and before.type == "paragraph" and not before.previous_sibling
    return not (opens_item and node.type in _LISTS)


def _block(node: SyntaxTreeNode, lines: list[str]) -> list[str]:
    own = lines[slice(*node.map or (0, 0))]
    match node.type:
        case "bullet_list" | "ordered_list":
            return [line for item in node.children for line in _block(item, lines)]
        case "list_item":
            return _item(own, is_last=node.next_sibling is None)
        case "blockquote":
            return _quote([re.sub(r"^ {0,3}> ?", "", line) for line in own])
        case "admonition":
            return [own[0].lstrip(), *_indented(_blocks(_dedented(own[1:], _margin(own[0]) + 4)))]
        case "html_block":
            return _WRAPPER.sub(r'\1 markdown="1"', "\n".join(own)).split("\n")
        case "code_block":
            return own
        case "fence":
            own = [_FENCE.sub(r"\1", own[0]), *own[1:]]
        case "paragraph":
            own = [*(re.sub(r"(?<!\\)\\$", "  ", line) for line in own[:-1]), own[-1]]
    return _dedented(own, _margin(own[0]))


def _item(lines: list[str], is_last: bool) -> list[str]:
    marker = _MARKER.match(lines[0])
    assert marker is not None
    inside = [lines[0][marker.end() :], *_dedented(lines[1:], marker.end())]
    first, *rest = _blocks(inside, in_item=True)
    # After a second paragraph, the next item would be read as more of it.
    if not is_last and "" in map(str.strip, rest) and rest[-1].strip():
        rest.append("")
    return [f"{marker[1]}. {first}" if marker[1] else f"- {first}", *_indented(rest)]


def _quote(inside: list[str]) -> list[str]:
    if alert := _ALERTS.get(inside[0].strip().upper()):
        return [f"!!! {alert}", *_indented(_blocks(inside[1:]))]
    return [f"> {line}" for line in _blocks(inside)]


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _dedented(lines: list[str], width: int) -> list[str]:
    return [line[min(width, _margin(line)) :] for line in lines]


def _indented(lines: list[str]) -> list[str]:
    return [line and _INDENT + line for line in lines]
