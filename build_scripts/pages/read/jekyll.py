"""Reads what was written for Jekyll, which GitHub Pages runs. Every line keeps its number."""

import re

from .prose import replace_in_prose

_EMPTY_FRONT_MATTER = re.compile(r"\A---[ \t]*\n---[ \t]*$", re.MULTILINE)
_CONTENTS = re.compile(r"(?:[-*]|1\.) [^\n]*\n *\{: *toc *\}")
_ADDRESS = re.compile(
    r"""\{\{ *["']/?([^"'\n]*)["'] *\| *"""
    r"""(?:relative_url|absolute_url|prepend: *site\.baseurl) *\}\}"""
    r"|(?:\{\{ *site\.\w*url *\}\})*\{% *link +/?([^\s%]+) *%\}"
    r"|(?:\{\{ *site\.\w*url *\}\})+/?"
)
_ATTRIBUTES_OF_HTML = re.compile(r"(</\w+>\n?) *\{:(?! *toc)[^{}\n]*\}")
_TAG = re.compile(r"\{%-? *(?:include|include_relative|assign|raw|endraw)\b[^\n]*?%\}")
_HEADER_AND_RULE = re.compile(
    r"(?P<header>\|.*\|[ \t]*\n[ \t>]*)\|(?P<rule>[ :|]*-[-:| ]*)\|[ \t]*$", re.MULTILINE
)


def drop_jekyll(text: str) -> str:
    text = replace_in_prose(_ATTRIBUTES_OF_HTML, lambda match: match[1], text)
    text = _EMPTY_FRONT_MATTER.sub("\n", text)
    text = replace_in_prose(_CONTENTS, lambda _: "\n[TOC]", text)
    text = replace_in_prose(_ADDRESS, lambda match: f"/{match[1] or match[2] or ''}", text)
    return replace_in_prose(_TAG, lambda _: "", text)


def mend_table_rules(text: str) -> str:
    """Give a table's second line one `---` for each column. Jekyll takes any number of them."""

    def mend(match: re.Match[str]) -> str:
        columns = len(re.findall(r"(?<!\\)\|", match["header"])) - 1
        cells = [cell if "-" in cell else "---" for cell in match["rule"].split("|")]
        # A row of dashes further down a table is left alone.
        line_above = text[: max(text.rfind("\n", 0, match.start()), 0)].rpartition("\n")[2]
        if "|" in line_above:
            return match[0]
        return f"{match['header']}|{'|'.join([*cells, *['---'] * columns][:columns])}|"

    return replace_in_prose(_HEADER_AND_RULE, mend, text)
