"""Rewrites the code spans of two Obsidian plugins, Dice Roller and Dataview, as plain notes."""

import posixpath
import re

from ..shared.markup import escape
from .scan import scan

_FILE_NAME = re.compile(r"= ?this\.file\.name")
# After a bar come the plugin's options, or the name of a table's column.
_ROLLER = re.compile(
    r"dice(?:-mod|[-+])?: *(?:(\[\[[^\[\]]+\]\])|(\d*[dD][\d%F][\w +-]*))(?:\\?\|.*)?"
)


def rewrite_plugin_spans(text: str, path: str) -> str:
    """The page with a roller's dice as words, its table as a link, and the note's own name."""
    if "`dice" not in text and "this.file.name" not in text:
        return text
    for span in reversed(scan(text, path).spans):
        written = text[span.start : span.end].strip("` ")
        if roller := _ROLLER.fullmatch(written):
            # The plugin also takes a block's id with no "#" before it.
            words = re.sub(r"#?\^", "#^", roller[1] or roller[2])
        elif _FILE_NAME.fullmatch(written):
            words = escape(posixpath.basename(path).removesuffix(".md"))
        else:
            continue
        text = text[: span.start] + words + text[span.end :]
    return text
