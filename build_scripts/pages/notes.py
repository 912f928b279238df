"""The files that tell scripts where rules are, and what each ruling and term says."""

import json

from markdown_it import MarkdownIt

from .index import Index
from .scan import RULE_LINK

_RENDERER = MarkdownIt("commonmark", {"html": False})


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
    tokens = _RENDERER.parse(markdown)
    for link in (child for token in tokens for child in token.children or ()):
        address = str(link.attrs.get("href", ""))
        if address.startswith(RULE_LINK):
            link.attrs["href"] = index.rule(address.removeprefix(RULE_LINK)).url
    html: str = _RENDERER.renderer.render(tokens, _RENDERER.options, {})
    return html
