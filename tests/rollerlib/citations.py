"""Finds the rules and rulings that the engine cites and that no page has."""

from collections.abc import Iterator
from typing import Any

from tests.support.book import DEFINED_RULES, MARKED_RULINGS

_ON_THE_SITE = {"rule": DEFINED_RULES, "ruling": MARKED_RULINGS}


def broken_citations(value: Any) -> Iterator[str]:
    """Each `rule` and `ruling` in these dicts and lists that leads nowhere on the site."""
    if isinstance(value, list):
        for each in value:
            yield from broken_citations(each)
    if isinstance(value, dict):
        for key, each in value.items():
            if key not in _ON_THE_SITE:
                yield from broken_citations(each)
            elif each and each not in _ON_THE_SITE[key]:
                yield each
