"""Where a glossary's terms are linked."""

import json

import pytest

from build_scripts.pages.book import compile_book
from tests.support.pages import Elements, read

GLOSSARY = {
    "a/regras": "## Sorte `regra: casa.sorte`",
    "a/termos": "## PS `termo: PS, sorte`\n\nUm ponto. [Regra](regra:casa.sorte)",
}


@pytest.mark.parametrize(
    ("source", "marked"),
    [
        ("Sorte e sorte.\n\nMais sorte.\n\n## Outra\n\nA sorte.", 2),
        ("1 PS ou 2 PS.\n\n3 PS.", 2),
        ("A [sorte](regra:casa.sorte) e a sorte.", 1),
        ("<div>CE 2 · 1 PS</div>", 1),
        ("## PS\n\nPSI, ps, sorteio, `PS`, [PS](page.md), `rolar: d6 // PS`\n\n```\nPS\n```", 0),
    ],
)
def test_a_term_is_marked_in_prose_once_a_section_and_an_abbreviation_once_a_line(source, marked):
    assert read(source, **GLOSSARY).values("data-term") == ["a/ps"] * marked


def test_a_term_belongs_to_its_folder_and_leads_to_its_rule():
    sources = {f"{path}.md": text for path, text in GLOSSARY.items()}
    book = compile_book({**sources, "a/page.md": "1 PS", "b/page.md": "1 PS"})
    assert Elements(book.pages["a/page.md"]).values("href") == ["../regras/#sorte"]
    assert book.pages["b/page.md"] == "1 PS"
    definition = json.loads(book.files["assets/rv/notes.json"])["terms"]["a/ps"]
    assert definition["html"] == '<p>Um ponto. <a href="a/regras/#sorte">Regra</a></p>'


def test_an_authors_term_needs_no_rule_and_reaches_its_own_page_and_the_folders_below():
    house = "# Casa\n\nGaste 1 PS ou azar.\n\n## Azar `termo: azar`\n\nO azar tira PS."
    sources = {f"{path}.md": text for path, text in GLOSSARY.items()}
    root = "## Azar `termo: azar`\n\nOutro sentido."
    pages = compile_book({**sources, "a/casa/p.md": house, "x.md": root, "b/p.md": "azar"}).pages
    own = Elements(pages["a/casa/p.md"])
    assert own.values("data-term") == ["a/ps", "a/casa/azar"]
    assert own.values("href") == ["../../regras/#sorte", "./#azar"]
    assert Elements(pages["b/p.md"]).values("data-term") == ["azar"]
