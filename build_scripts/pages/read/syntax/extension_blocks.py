"""The blocks of a site's own `markdown_extensions`, such as tabs and definition lists.

The scan looks inside them for directives. The rendering hands them whole to the extension.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from .lines import end_of_body, line_text, parse_body, push_inline

HAS_EXTENSIONS = "has_extensions"
"""The key of the parser's `env` that says whether some extension might take a block."""

_TAB_OR_DEFINITION = re.compile(r'===[+!]{0,2} +".*"$|: {1,3}\S')
_FENCED_BY_SLASHES = re.compile(r"(/{3,}) *\w")


def open_extension_blocks(parser: MarkdownIt) -> None:
    """Make the parser read what is indented under a tab or a definition as blocks, not as code."""
    parser.block.ruler.before("table", "extension_body", _body, {"alt": ["paragraph"]})


def keep_extension_blocks(parser: MarkdownIt) -> None:
    """Make the parser give an extension's block as one `extension_block` token, unread."""
    parser.block.ruler.before("lheading", "extension_block", _whole_block)


def _body(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not _TAB_OR_DEFINITION.match(line_text(state, start)):
        return False
    if not silent:
        state.push("paragraph_open", "p", 1).map = [start, start + 1]
        push_inline(state, line_text(state, start), start)
        state.push("paragraph_close", "p", -1)
        parse_body(state, start, end)
    return True


def _whole_block(state: StateBlock, start: int, end: int, _silent: bool) -> bool:
    last = _end_of_block(state, start, end) if state.env.get(HAS_EXTENSIONS) else None
    if last is None:
        return False
    token = state.push("extension_block", "", 0)
    # An extension takes for its body only what is indented, and that goes for an empty line too.
    token.content = state.getLines(start, last, state.blkIndent, False).replace("\n\n", "\n    \n")
    state.line = last
    return True


def _end_of_block(state: StateBlock, start: int, end: int) -> int | None:
    if slashes := _FENCED_BY_SLASHES.match(line_text(state, start)):
        closings = (line for line in range(start, end) if line_text(state, line) == slashes[1])
        return next(closings, end - 1) + 1
    # A definition comes after the lines of its terms.
    for line in range(start, end):
        if state.isEmpty(line):
            break
        if _TAB_OR_DEFINITION.match(line_text(state, line)):
            return end_of_body(state, line, end)
    return None
