"""Takes an author's comments out of a page, before anything else reads it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ..shared.mistakes import Mistakes
from .front_matter import FRONT_MATTER
from .prose import mask_code

# Obsidian's, HTML's and Jekyll's. An empty HTML comment hides nothing, and may part two lists.
_OPENING = re.compile(r"(%%)|(<!--)(?!\s*-->|-?>)|(\{%-? *comment *-?%\})")
_CLOSINGS = (re.compile("%%"), re.compile("--!?>"), re.compile(r"\{%-? *endcomment *-?%\}"))
_IN_FRONT_MATTER = re.compile(r"%%.*?%%|<!--.*?-->", re.DOTALL)
# Obsidian and GitHub draw a Mermaid diagram without its comments, while we show its source.
_MERMAID = re.compile(r"^[ \t>]*(`{3,}|~{3,}) *mermaid\b.*?\n[ \t>]*\1", re.DOTALL | re.MULTILINE)
_MARGIN = re.compile(r"[ \t>]*")
_MARGIN_AND_MARKER = re.compile(r"[ \t>]*(?:(?:[-+*]|\d+[.)])[ \t]+)?")
_BLANK_LINE_OR_END = re.compile(r"\n[ \t]*(?=\n)|\Z")


@dataclass(frozen=True)
class _Stripped:
    text: str
    comments: str
    unclosed_line: int | None = None


def split_comments(text: str, path: str, mistakes: Mistakes) -> tuple[str, str]:
    """The page without its comments, and the comments. Later blocks keep their lines."""
    stripped = _strip(text)
    if stripped.unclosed_line:
        mistakes.notice(
            path,
            stripped.unclosed_line,
            "Este comentário não foi fechado, então o resto da página ficou fora do site.",
        )
    return stripped.text, stripped.comments


# Under `serve`, only the edited page is read again.
@lru_cache(maxsize=1024)
def _strip(text: str) -> _Stripped:
    if not _OPENING.search(text):
        return _Stripped(text, "")
    text = FRONT_MATTER.sub(lambda block: _IN_FRONT_MATTER.sub(_line_ends, block[0]), text)
    text = _MERMAID.sub(lambda diagram: re.sub("%%.*", "", diagram[0]), text)
    comments = []
    # Indenting is too easy a slip to be what shows a secret.
    position, masked = 0, mask_code(text, indented=False)
    while opening := _OPENING.search(text, position):
        start, position = opening.span()
        if masked[start] == "_":
            continue
        closing = _CLOSINGS[(opening.lastindex or 1) - 1].search(text, position)
        if closing is None:
            comments.append(text[start:])
            return _Stripped(text[:start], "\n".join(comments), text.count("\n", 0, start) + 1)
        comments.append(text[start : closing.end()])
        cut = _Cut.around(text, start, closing.end())
        text, position = cut.apply(text), cut.start
        # Code marks inside a comment may have hidden, or shown, what follows it.
        if comments[-1].count("`") % 2 or re.search("``|~~~", comments[-1]):
            masked = mask_code(text, indented=False)
        else:
            masked = cut.apply(masked)
    return _Stripped(text, "\n".join(comments))


def _line_ends(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


@dataclass(frozen=True)
class _Cut:
    """What goes with a comment. Its `lines` come back, empty, at `gap`, where they part nothing."""

    start: int
    end: int
    gap: int
    lines: int

    @classmethod
    def around(cls, text: str, start: int, end: int) -> "_Cut":
        line_start = text.rfind("\n", 0, start) + 1
        rest = text[end:].partition("\n")[0]
        if _MARGIN.fullmatch(text, line_start, start) and not rest.strip():
            # An empty line in its place would end a table, and space a list out.
            start, end = line_start, min(end + len(rest) + 1, len(text))
        elif _MARGIN_AND_MARKER.fullmatch(text, line_start, start):
            end += len(rest) - len(rest.lstrip())
        if start == 0 or text.endswith("\n\n", 0, start):
            gap = end
        else:
            gap = max(end, next(_BLANK_LINE_OR_END.finditer(text, end - 1)).start())
        return cls(start, end, gap, text.count("\n", start, end))

    def apply(self, text: str) -> str:
        return text[: self.start] + text[self.end : self.gap] + "\n" * self.lines + text[self.gap :]
