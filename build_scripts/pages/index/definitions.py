"""The files that tell scripts where rules are, and what each ruling and term says."""

import json
from collections.abc import Iterable
from copy import deepcopy
from urllib.parse import urljoin
from xml.etree.ElementTree import tostring

from ..check.links import Targets
from ..shared.addresses import ELSEWHERE, address_of, follow, split_link
from ..shared.catalog import Index, Place
from .terms import Term


def rules_json(index: Index) -> str:
    """The public map from each rule id to its address."""
    urls = {rule_id: place.url for rule_id, place in sorted(index.rules.items())}
    return json.dumps(urls, indent=1) + "\n"


def notes_json(index: Index, terms: Iterable[Term], targets: Targets) -> str:
    """What the page's pop-ups show. Addresses are relative to the site's root."""
    rules = {name: {"url": place.url, "title": place.title} for name, place in index.rules.items()}
    rulings = {name: _note(place, targets) for name, place in index.rulings.items()}
    definitions = {term.key: _note(term.place, targets) for term in terms}
    return json.dumps(
        {"rules": rules, "rulings": rulings, "terms": definitions},
        ensure_ascii=False,
        separators=(",", ":"),
    )


def _note(place: Place, targets: Targets) -> dict[str, str]:
    """The text under a heading, as it can be shown over any page."""
    sections = (each for each in targets.pages[place.path].sections if each.anchor == place.anchor)
    body = next((deepcopy(section.body) for section in sections), [])
    for element in (inner for outer in body for inner in outer.iter()):
        for name in {"href", "src"} & element.attrib.keys():
            element.set(name, _from_root(element.attrib[name], place.path, targets))
    html = "".join(tostring(element, "unicode", method="html") for element in body).strip()
    return {"url": place.url, "title": place.title, "html": html}


def _from_root(link: str, origin: str, targets: Targets) -> str:
    if ELSEWHERE.match(link):
        return link
    path, anchor = split_link(link)
    if (target := follow(path, origin)) in targets:
        return address_of(target) + (anchor and f"#{anchor}")
    # It was written as HTML, from the page's address.
    return urljoin(address_of(origin), link)
