"""Rollable tables: ordinary tables whose results each have a range of totals.

`cells.py` reads a table, `layouts.py` finds its results, `dice.py` decides which dice pick among
them, and `chips.py` writes the chips and the marks into the page.
"""
