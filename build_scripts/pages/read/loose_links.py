"""Puts `<` and `>` around the addresses that MkDocs reads as meant, and CommonMark does not."""

import re

from .prose import replace_in_prose

_WITH_SPACES = re.compile(
    r"""\]\((?=[^()"\s]+ +[^()"\s])([^<()"'][^()"\n]*\.[A-Za-z]\w{1,7}(?:#[^()"\n]*?)?)"""
    r"""(?=(?: ".*?")?\))"""
)
_BEFORE_A_FOOTNOTE = re.compile(r"""(?<![^\s(])https?://[^\s<>()\[\]]*[\w/](?=[.,;:!?]*\[\^)""")


def bracket_loose_links(text: str) -> str:
    text = replace_in_prose(_WITH_SPACES, lambda link: f"](<{link[1]}>", text)
    return replace_in_prose(_BEFORE_A_FOOTNOTE, lambda link: f"<{link[0]}>", text)
