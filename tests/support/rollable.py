"""Builds a page of an author's own, and rolls its chips as a phone would."""

import json

from build_scripts.pages.book import compile_book
from build_scripts.pages.read.sections import to_html
from build_scripts.pages.shared.settings import PageSettings
from tests.support.campaign import Phone
from tests.support.pages import Elements


def grid(*rows):
    """A Markdown table. Each row is its cells parted by `|`, and the first is the header."""
    rule = "|".join("---" for _ in rows[0].split("|"))
    return "".join(f"| {row} |\n" for row in (rows[0], rule, *rows[1:]))


def numbered(count, start=1):
    return [f"{number}|item {number}" for number in range(start, start + count)]


class Built:
    """One built page, with its notices and the draft of each of its tables' chips."""

    def __init__(self, source, **settings):
        self.book = compile_book({"page.md": source}, settings=PageSettings(**settings))
        self.html = to_html(self.book.pages["page.md"])
        self.page = Elements(self.html)
        self.notices = self.book.notices
        self.drafts = [
            {"text": attrs["data-roll"], "table": json.loads(attrs["data-table"])}
            for _, attrs in self.page.found
            if "data-table" in attrs
        ]


def roll(draft, *faces, phone=None):
    """The phone after it has rolled a draft with physical dice."""
    phone = phone or Phone()
    phone.send({"do": "roll.start", "draft": draft, "physical": True})
    for face in faces:
        phone.answer(face)
    return phone
