"""Puts together the parser that both the scan and the rendering use."""

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from .boxes import boxes_plugin
from .hidden_lines import hidden_lines_plugin
from .highlight import highlight_plugin
from .html_lines import html_lines_plugin

MAX_NESTING = 100
"""How deep blocks may go. Each level of a list counts twice: the list, and its item."""


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        """An address stays as it was written, so that a message can quote it."""
        return url


def new_parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"maxNesting": MAX_NESTING})
    parser.enable(["table", "strikethrough"])
    parser.use(footnote_plugin, move_to_end=False).use(gfm_autolink_plugin)
    return (
        parser.use(boxes_plugin)
        .use(hidden_lines_plugin)
        .use(highlight_plugin)
        .use(html_lines_plugin)
    )
