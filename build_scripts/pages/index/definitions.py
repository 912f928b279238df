"""Writes the definitions that the page's pop-ups show: the text of each ruling and term."""

import json
from collections.abc import Iterable
from copy import deepcopy
from urllib.parse import urljoin
from xml.etree.ElementTree import tostring

from rollerlib.authoring import SWITCHES

from ..check.links import LinkTargets
from ..shared.addresses import EXTERNAL_LINK, address_of, linked_file, split_link, with_anchor
from ..shared.catalog import Catalog, Place
from .terms import Term


def definitions_json(catalog: Catalog, terms: Iterable[Term], targets: LinkTargets) -> str:
    """The rules' titles and all the definitions, with addresses relative to the site's root."""
    rules = {
        name: {"url": place.url, "title": place.title} for name, place in catalog.rules.items()
    }
    rulings = {name: _ruling(name, catalog, targets) for name in catalog.rulings}
    definitions = {term.key: _definition(term.place, targets) for term in terms}
    return json.dumps(
        {"rules": rules, "rulings": rulings, "terms": definitions},
        ensure_ascii=False,
        separators=(",", ":"),
    )


def _ruling(name: str, catalog: Catalog, targets: LinkTargets) -> dict[str, str]:
    """A ruling's text, whose it is and, if a table can switch it, where."""
    ruling = {**_definition(catalog.rulings[name], targets), "label": catalog.ruling_label(name)}
    if name in SWITCHES and catalog.switches_page:
        ruling["switches_url"] = address_of(catalog.switches_page.path)
    return ruling


def _definition(place: Place, targets: LinkTargets) -> dict[str, str]:
    """The text under a heading, as it can be shown over any page."""
    sections = (each for each in targets.pages[place.path].sections if each.anchor == place.anchor)
    body = next((deepcopy(section.body) for section in sections), [])
    for element in (inner for outer in body for inner in outer.iter()):
        for name in {"href", "src"} & element.attrib.keys():
            element.set(name, _link_from_root(element.attrib[name], place.path, targets))
    html = "".join(tostring(element, "unicode", method="html") for element in body).strip()
    return {"url": place.url, "title": place.title, "html": html}


def _link_from_root(link: str, origin: str, targets: LinkTargets) -> str:
    if EXTERNAL_LINK.match(link):
        return link
    path, anchor = split_link(link)
    if (target := linked_file(path, origin)) in targets:
        return with_anchor(address_of(target), anchor)
    # The link was written as HTML, from the page's address.
    return urljoin(address_of(origin), link)
