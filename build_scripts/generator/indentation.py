"""Keeps the templates' indentation out of the pages, where it would be a tenth of a short one."""

import re

from jinja2 import Environment
from jinja2.ext import Extension

_INDENTATION = re.compile(r"^[ \t]+", re.MULTILINE)


class _Unindent(Extension):
    def preprocess(self, source: str, *_: object, **__: object) -> str:
        return _INDENTATION.sub("", source)


def drop_indentation(env: Environment) -> None:
    """Change how the templates are read. What a page's author wrote stays as it is."""
    env.add_extension(_Unindent)
    env.trim_blocks = True
