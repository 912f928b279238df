"""Lines of HTML that Markdown may follow at once, where CommonMark wants a blank line first.

They are a tag with the attribute `markdown`, as MkDocs and Jekyll have it, the line that closes
such a tag, and a note that the build has embedded.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.rules_block import StateBlock

from .lines import line_text, push_inline

EMBED_OPENING = '<div class="rv-embed"'

_OPENING = re.compile(
    rf"""(?P<before><(?P<tag>{"|".join(block_names)})\b(?:[^<>"]|"[^"]*")*?)"""
    r"""\smarkdown(?:=(?P<quote>["']?)(?:1|block|span)(?P=quote))?(?=[\s>])(?=.*>)"""
)
_CLOSING = re.compile(r"</(\w+)>")


def html_lines_plugin(parser: MarkdownIt) -> None:
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.before("table", "html_line", _html_line, {"alt": interrupts})


def _html_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    text = line_text(state, start)
    if not text.startswith("<"):
        return False
    tags_with_markdown = state.env.setdefault("tags_with_markdown", set())
    opening, closing = _OPENING.match(text), _CLOSING.fullmatch(text)
    is_embed = text.startswith(EMBED_OPENING)
    if not (opening or is_embed or (closing and closing[1] in tags_with_markdown)):
        return False
    if silent:
        return True
    state.line = start + 1
    if opening and not is_embed:
        tags_with_markdown.add(opening["tag"])
        # What is indented right under the tag, such as a summary, is more HTML and not code.
        while (
            state.line < end and state.is_code_block(state.line) and not state.isEmpty(state.line)
        ):
            state.line += 1
        indented = state.getLines(start + 1, state.line, state.blkIndent, False)
        content = f"{opening['before']}{text[opening.end() :]}\n{indented}".rstrip()
        push_inline(state, content, start, state.line - start)
    else:
        token = state.push("html_block", "", 0)
        token.content, token.map = f"{text}\n", [start, start + 1]
    return True
