"""Drops what only Jekyll, which GitHub Pages runs, would act on. Every line keeps its number."""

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
_TAG = re.compile(r"\{%-? *(?:include|include_relative|assign|raw|endraw)\b[^\n]*?%\}")


def drop_jekyll(text: str) -> str:
    text = _EMPTY_FRONT_MATTER.sub("\n", text)
    text = replace_in_prose(_CONTENTS, lambda _: "\n[TOC]", text)
    text = replace_in_prose(_ADDRESS, lambda match: f"/{match[1] or match[2] or ''}", text)
    return replace_in_prose(_TAG, lambda _: "", text)
