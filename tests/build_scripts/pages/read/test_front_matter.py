"""The settings at the top of a page."""

import json

import pytest

from build_scripts.pages.book import compile_book


def search_entries(source):
    return json.loads(compile_book({"page.md": source}).files["assets/rv/search.json"])


def test_a_description_leads_the_pages_search_entry():
    (entry,) = search_entries("---\ndescription: Regras da casa\n---\n\n# Casa\n\nTexto.")
    assert entry["lead"] == "Regras da casa"


@pytest.mark.parametrize("between", ["Um verso", "Nota: isto: aquilo", "Data: 2024-13-45"])
def test_prose_between_two_horizontal_rules_is_no_mistake(between):
    (entry,) = search_entries(f"---\n{between}\n---\n\n# Casa\n\nTexto.")
    assert entry["lead"] == "Texto."
