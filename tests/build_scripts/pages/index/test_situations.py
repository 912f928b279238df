"""The file of situations beside a page."""

import json

import pytest

from build_scripts.common.errors import BuildError
from build_scripts.pages.book import compile_book
from tests.support.checkout import ROOT
from tests.support.fences import fences

PAGE = "## Sorte\n\nRole.\n\n- `regra: casa.azar` **Maldição.** Perca 1.\n\n## Fome\n\nComa.\n"


def situations(text, page=PAGE, path="casa.busca.txt"):
    book = compile_book({"casa.md": page}, situation_files={path: text})
    entries = json.loads(book.files["assets/rv/search.json"])
    return [(entry["title"], entry["situations"]) for entry in entries if "situations" in entry]


def test_each_line_goes_to_the_result_named_above_it():
    text = "# sorte\r\ndei  sorte\r\n\r\n## MALDICAO\r\nque zica\r\n# Sorte\r\nmeu dia bom"
    assert situations(text.encode("utf-16")) == [
        ("Sorte", ["dei sorte", "meu dia bom"]),
        ("Maldição", ["que zica"]),
    ]


def test_a_later_build_forgets_the_situations_that_were_removed():
    assert situations("# Fome\nbarriga vazia") == [("Fome", ["barriga vazia"])]
    assert situations("") == []


def test_the_file_of_a_deleted_page_is_ignored():
    assert situations("# Sorte\ndei sorte", path="outra.busca.txt") == []


def test_every_mistake_is_listed_with_its_line():
    with pytest.raises(BuildError) as caught:
        situations("dei sorte\nmuita\n# Sortes\numa\n# Dragões\n")
    assert str(caught.value).splitlines() == [
        "docs/casa.busca.txt:1: Comece pelo título de uma regra, como em “# Sorte”.",
        "docs/casa.busca.txt:3: A busca não tem “Sortes” em casa.md. Você quis dizer “Sorte”?",
        (
            "docs/casa.busca.txt:5: A busca não tem “Dragões” em casa.md. "
            "Use um título dessa página, ou apague esta linha e as situações dela."
        ),
    ]


def test_the_guides_example_fits_the_guides_first_page():
    ((_, page),) = fences(ROOT / "docs/guias/autores.md", "markdown")
    text = dict(fences(ROOT / "docs/guias/marcas.md", "text"))["docs/casa/pantano.busca.txt"]
    ((title, lines),) = situations(text, page)
    assert (title, len(lines)) == ("Atravessar", 3)
