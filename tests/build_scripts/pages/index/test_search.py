"""The entries that the search reads."""

import json

from build_scripts.pages.book import compile_book


def test_a_search_entry_has_the_rules_numbers_aliases_and_chip():
    source = (
        "## Sorte `regra: casa.sorte`\n\n`apelidos: luck, fortuna`\n\n"
        "**CE 2** `leitura: C1`\n\nRole `rolar: 1d6 // um dado` e torça. `rolar: 2d6`\n\n"
        "- `regra: casa.azar` **Azar.** Perca 1. `apelidos: zica`\n\n"
        "## Por que 2 `leitura: C1`\n"
    )
    hidden = "---\nsearch:\n  exclude: true\n---\n\n# Resumo\n"
    book = compile_book({"casa.md": source, "resumo.md": hidden})
    page, sorte, azar, ruling = json.loads(book.files["assets/rv/search.json"])
    assert page == {"url": "casa/", "title": "casa"}
    assert sorte == {
        "url": "casa/#sorte",
        "title": "Sorte",
        "kind": "rule",
        "lead": "CE 2†",
        "text": ["Role um dado e torça."],
        "aliases": ["luck", "fortuna"],
        "chip": ["rolar: 1d6 // um dado", "um dado"],
    }
    assert (azar["title"], azar["under"], azar["aliases"]) == ("Azar", "Sorte", ["zica"])
    assert ruling["kind"] == "ruling"
    assert "luck" not in book.pages["casa.md"]
