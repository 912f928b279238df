"""Turns the authors' Markdown into the site's pages. Nothing here knows of MkDocs.

A page passes through four stages, each with its folder. `book.py` runs them.

1. `read/` decodes the page, and finds its front matter, code spans and headings.
2. `check/` finds typos. It also checks the links, once stage 3 has made every anchor.
3. `directives/` draws each directive as HTML. Its `__init__.py` says where a new one goes.
4. `index/` makes the search's entries, the definitions and the reply tables.

`shared/` holds what several stages use.
"""
