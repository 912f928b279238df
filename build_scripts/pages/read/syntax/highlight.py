"""Obsidian's `==highlight==`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_OPENING = re.compile(r"(?<!=)==(?=[^\s=])")
_CLOSING = re.compile(r"(?<=[^\s=])==")


def highlight_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("emphasis", "highlight", _highlight)


def _highlight(state: StateInline, silent: bool) -> bool:
    start, limit = state.pos, state.posMax
    if silent or not _OPENING.match(state.src, start, limit):
        return False
    if not _CLOSING.search(state.src, start + 2, limit):
        return False
    # Going by tokens skips the signs that are inside code, a link or a tag.
    state.pos += 2
    while state.pos < limit and not _CLOSING.match(state.src, state.pos, limit):
        state.md.inline.skipToken(state)
    closing = state.pos
    if closing >= limit:
        state.pos = start
        return False
    state.pos, state.posMax = start + 2, closing
    state.push("mark_open", "mark", 1)
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1)
    state.pos, state.posMax = closing + 2, limit
    return True
