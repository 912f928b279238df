"""Rules and rulings, and the links to them."""

import json

from build_scripts.pages.book import compile_book
from tests.support.pages import read


def test_rules_are_indexed_at_their_heading_or_their_sentence():
    source = "## Ação Total `regra: casa.total`\n\n- `regra: casa.total.dupla` Corra."
    book = compile_book({"casa/index.md": source, "b.md": "# B `regra: casa.b`"})
    assert json.loads(book.files["rules.json"]) == {
        "casa.b": "b/#b",
        "casa.total": "casa/#acao-total",
        "casa.total.dupla": "casa/#casa-total-dupla",
    }
    assert read(source).values("id") == ["acao-total", "casa-total-dupla"]


def test_links_and_marks_lead_to_the_page_that_defines_them():
    other = (
        "## Sorte `regra: casa.sorte`\n\n"
        "## Por que 3 `leitura: C1`\n\nVeja [a regra](regra:casa.sorte)."
    )
    page = read("[Sorte](regra:casa.sorte) vale 3. `leitura: c1`", outra=other)
    assert page.values("href") == ["../outra.md#sorte", "../outra.md#c1"]
    notes = json.loads(compile_book({"outra.md": other}).files["assets/rv/notes.json"])
    assert notes["rulings"]["C1"]["html"] == '<p>Veja <a href="outra/#sorte">a regra</a>.</p>'


def test_a_ruling_that_is_not_ours_is_never_called_ours():
    rulings = "## Um `leitura: C1`\n\nA.\n\n## Dois `leitura: C2 // Valores dos autores`\n\nB."
    page = read("Três. `leitura: C1` Quatro. `leitura: C2`", outra=rulings)
    assert page.values("aria-label") == ["Leitura nossa: Um", "Valores dos autores: Dois"]
    files = compile_book({"outra.md": rulings}).files
    notes = json.loads(files["assets/rv/notes.json"])["rulings"].values()
    _, *entries = json.loads(files["assets/rv/search.json"])
    labels = ["Leitura nossa", "Valores dos autores"]
    assert [note["label"] for note in notes] == [entry["source"] for entry in entries] == labels
