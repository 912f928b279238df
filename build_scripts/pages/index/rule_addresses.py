"""Writes `rules.json`, the public map from each rule's id to its address."""

import json

from ..shared.catalog import Catalog


def rules_json(catalog: Catalog) -> str:
    urls = {rule_id: place.url for rule_id, place in sorted(catalog.rules.items())}
    return json.dumps(urls, indent=1) + "\n"
