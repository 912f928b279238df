"""Gives each simple chip its reply table, as a file named after its contents."""

import hashlib
import html
import json
import re
from functools import cache

from rollerlib import api

FOLDER = "assets/rv/replies"

_CHIP = re.compile(r' data-roll="([^"]*)"(?: data-table="([^"]*)")?')


@cache
def _files(text: str, lookup: str = "") -> tuple[str, dict[str, str]]:
    """The name of a text's table, or nothing, and that file with all those that it leads to."""
    table = api.handle({"op": "replies", "text": text, "table": json.loads(lookup or "null")})[
        "table"
    ]
    if table is None:
        return "", {}
    files: dict[str, str] = {}
    # A whole roll leads only to itself, which the empty name stands for.
    leads = dict.fromkeys(table["leads"], "") if "rows" in table else {}
    for following in () if "rows" in table else table["leads"]:
        name, more = _files(following)
        files |= more
        leads |= {following: name} if name else {}
    content = json.dumps({**table, "leads": leads}, ensure_ascii=False, separators=(",", ":"))
    name = hashlib.sha256(content.encode()).hexdigest()[:12]
    return name, {**files, f"{FOLDER}/{name}.json": content}


def attach_replies(markdown: str, files: dict[str, str]) -> str:
    """An expanded page whose chips name their tables. The tables are added to `files`."""

    def named(chip: re.Match[str]) -> str:
        name, needed = _files(*map(html.unescape, chip.groups("")))
        files.update(needed)
        return f'{chip[0]} data-replies="{name}"' if name else chip[0]

    return _CHIP.sub(named, markdown)
