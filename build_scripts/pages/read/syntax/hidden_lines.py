"""What describes the block before it, and is not shown: Obsidian's `^id`, kramdown's `{: .x}`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from .lines import line_text

# A short number after a caret is an exponent.
_BLOCK_ID = r"\^(?!-?\d{1,5}$)([A-Za-z0-9-]+)"
_ID_LINE = re.compile(_BLOCK_ID)
_ID_AT_THE_END = re.compile(rf"\s{_BLOCK_ID}$")
_ATTRIBUTE_LINE = re.compile(r"\{:([^{}]*)\}")


def block_anchor(block_id: str) -> str:
    return f"bloco-{block_id.lower()}"


def hidden_lines_plugin(parser: MarkdownIt) -> None:
    # Such a line ends a table or a quote. In a paragraph, it is read as that paragraph's last.
    parser.block.ruler.before("table", "hidden_line", _hidden_line, {"alt": ["blockquote"]})
    parser.core.ruler.after("block", "ids_at_the_end", _ids_at_the_end)


def _hidden_line(state: StateBlock, start: int, _end: int, silent: bool) -> bool:
    """Give an `anchor` token for a line that names an id. Another theme's classes are dropped."""
    text = line_text(state, start)
    if match := _ID_LINE.fullmatch(text):
        anchors = [block_anchor(match[1])]
    elif match := _ATTRIBUTE_LINE.fullmatch(text):
        anchors = re.findall(r"(?:^| )#([\w-]+)", match[1])
    else:
        return False
    if not silent:
        for anchor in anchors:
            state.push("anchor", "", 0).content = anchor
        state.line = start + 1
    return True


def _ids_at_the_end(state: StateCore) -> None:
    """An id may end a paragraph, or the last cell of a table."""
    table = None
    for position, token in enumerate(state.tokens):
        if token.type == "paragraph_open":
            _take_id(token, state.tokens[position + 1])
        elif token.type == "table_open":
            table = token
        elif token.type == "tbody_close" and table:
            # The last cell's words come before the ends of that cell and of its row.
            _take_id(table, state.tokens[position - 3])


def _take_id(block: Token, inline: Token) -> None:
    if "^" in inline.content and (match := _ID_AT_THE_END.search(inline.content)):
        block.attrSet("id", block_anchor(match[1]))
        inline.content = inline.content[: match.start()].rstrip()
