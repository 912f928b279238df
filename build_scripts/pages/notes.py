"""The files that tell scripts where rules are, and what each ruling and term says."""

import json
import re
from functools import lru_cache

from markdown_it import MarkdownIt

from .index import Index
from .scan import RULE_LINK

_render = lru_cache(maxsize=1024)(MarkdownIt("commonmark", {"html": False}).render)
_RULE_HREF = re.compile(rf'(?<=<a href="){RULE_LINK}[^"]*')


def rules_json(index: Index) -> str:
    """The public map from each rule id to its address."""
    urls = {rule_id: place.url for rule_id, place in sorted(index.rules.items())}
    return json.dumps(urls, indent=1) + "\n"


def notes_json(index: Index, terms: dict[str, dict[str, str]]) -> str:
    """What the page's pop-ups show. Addresses are relative to the site's root."""
    rules = {name: {"url": place.url, "title": place.title} for name, place in index.rules.items()}
    rulings = {
        name: {"url": place.url, "title": place.title, "html": _html(place.body, index)}
        for name, place in index.rulings.items()
    }
    return json.dumps(
        {"rules": rules, "rulings": rulings, "terms": terms},
        ensure_ascii=False,
        separators=(",", ":"),
    )


def _html(markdown: str, index: Index) -> str:
    return _RULE_HREF.sub(
        lambda link: index.rule(link[0].removeprefix(RULE_LINK)).url, _render(markdown)
    )
