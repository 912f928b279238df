"""Builds a page or two in memory, and reads back their HTML or their errors."""

from html.parser import HTMLParser

import pytest

from build_scripts.common.errors import BuildError
from build_scripts.pages.book import compile_book
from build_scripts.pages.read.sections import to_html


class Elements(HTMLParser):
    """A page's elements and text as they are with no script, which shows no hidden variant."""

    def __init__(self, html):
        super().__init__()
        self.found, self.text = [], ""
        self._hidden_spans = 0
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag == "span" and (self._hidden_spans or "hidden" in dict(attrs)):
            self._hidden_spans += 1
        if not self._hidden_spans:
            self.found.append((tag, dict(attrs)))

    def handle_endtag(self, tag):
        if tag == "span" and self._hidden_spans:
            self._hidden_spans -= 1

    def handle_data(self, data):
        if not self._hidden_spans:
            self.text += data

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.found if attribute in attrs]


def read(text, **others):
    book = compile_book({"a/page.md": text, **{f"{k}.md": v for k, v in others.items()}})
    return Elements(to_html(book.pages["a/page.md"]))


def errors(text):
    with pytest.raises(BuildError) as caught:
        compile_book({"page.md": text})
    return str(caught.value).splitlines()
