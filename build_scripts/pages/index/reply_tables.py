"""Gives each simple chip its reply table, as a file named after its contents."""

import hashlib
import html
import json
import re
from functools import cache

from rollerlib import authoring

FOLDER = "assets/rv/replies"
# A table with more characters than these goes in the folder `large`. It is neither preloaded nor
# part of the offline copy, which has the engine.
LARGE = 50_000
# Each preloaded table takes a little of the link from the page's script.
MAX_PRELOADED = 3

_CHIP = re.compile(r' data-roll="([^"]*)"(?: data-table="([^"]*)")?')
_SMALL_TABLE = re.compile(r' data-replies="(\w+)"')


@cache
def _reply_table_files(text: str, lookup: str = "") -> tuple[str, dict[str, str]]:
    """The name of a roll's reply table, or nothing, and the files of all that it leads to."""
    try:
        table = authoring.reply_table(text, json.loads(lookup or "null"))
    except authoring.Refused:
        # Directives were checked as they were drawn, so this is an author's own HTML or code.
        return "", {}
    if table is None:
        return "", {}
    files: dict[str, str] = {}
    leads: dict[str, str] = {}
    if "rows" in table:
        # A whole roll leads only to itself, which the empty name stands for.
        leads = dict.fromkeys(table["leads"], "")
    else:
        for following in table["leads"]:
            name, more = _reply_table_files(following)
            files |= more
            if name:
                leads[following] = name
    content = json.dumps({**table, "leads": leads}, ensure_ascii=False, separators=(",", ":"))
    name = hashlib.sha256(content.encode()).hexdigest()[:12]
    if len(content) > LARGE:
        name = f"large/{name}"
    return name, {**files, f"{FOLDER}/{name}.json": content}


def attach_reply_tables(markdown: str, files: dict[str, str]) -> str:
    """Make a drawn page's chips name their reply tables, and add those tables to `files`."""

    def with_table_name(chip: re.Match[str]) -> str:
        name, needed = _reply_table_files(*map(html.unescape, chip.groups("")))
        files.update(needed)
        return f'{chip[0]} data-replies="{name}"' if name else chip[0]

    return _CHIP.sub(with_table_name, markdown)


def first_reply_tables(page_html: str) -> list[str]:
    """The site paths of a page's first small tables, which are fetched along with its script."""
    names = list(dict.fromkeys(_SMALL_TABLE.findall(page_html)))
    return [f"{FOLDER}/{name}.json" for name in names[:MAX_PRELOADED]]
