"""What the block rules share: reading a line, and the lines that are indented under it."""

from markdown_it.rules_block import StateBlock

_INDENT = 4


def line_text(state: StateBlock, line: int) -> str:
    """A line without its margin, or nothing if it is indented as code."""
    if state.is_code_block(line):
        return ""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def end_of_body(state: StateBlock, opening: int, end: int) -> int:
    """The line after the last of those that are indented under the `opening` line."""
    last = opening
    for line in range(opening + 1, end):
        if not state.isEmpty(line):
            if state.sCount[line] < state.blkIndent + _INDENT:
                break
            last = line
    return last + 1


def parse_body(state: StateBlock, opening: int, end: int) -> None:
    """Read the blocks that are indented under the `opening` line, and move past them."""
    last, line_max = end_of_body(state, opening, end), state.lineMax
    state.blkIndent += _INDENT
    state.lineMax = last
    state.md.block.tokenize(state, opening + 1, last)
    state.blkIndent -= _INDENT
    state.line, state.lineMax = last, line_max


def push_inline(state: StateBlock, content: str, line: int, lines: int = 1) -> None:
    token = state.push("inline", "", 0)
    token.content, token.map, token.children = content, [line, line + lines], []
