"""Directives, from Markdown to the HTML that a reader gets."""

import json

import pytest

from build_scripts.pages.book import compile_book
from tests.support.pages import Elements, errors, read


@pytest.mark.parametrize(
    "source",
    [
        "Role `rolar: 2d6` agora.",
        "- um\n    - dois `rolar: 2d6`",
        '!!! example "Exemplo"\n\n    Role `rolar: 2d6`.',
        "| a | b |\n|---|---|\n| `x` | `rolar: 2d6` |",
        "> Role `rolar:\n> 2d6`.",
        "Role `` rolar: 2d6 ``.",
        "<div markdown>\n`rolar: 2d6`\n</div>",
        "Um\r\n\r\n`rolar: 2d6`\r\n",
    ],
)
def test_a_chip_is_found_wherever_prose_is(source):
    assert read(source).values("data-roll") == ["rolar: 2d6"]


@pytest.mark.parametrize(
    "source",
    [
        "`2d6` e `nota: 2d6` e `link: x`",
        "```\n`rolar: 2d6`\n```",
        '!!! tip "Dica"\n\n    ```\n    `rolar: 2d6`\n    ```',
        "\\`rolar: 2d6\\`",
        "<!--\n\n`rolar: 0d6`\n\n-->",
        "---\ndescription: 'Use `rolar: 0d6`'\n---\n\nTexto",
    ],
)
def test_other_code_is_left_alone(source):
    assert compile_book({"page.md": source}).pages["page.md"] == source


def test_a_chip_keeps_its_text_as_written_and_its_label_as_text():
    written = 'ROLAR: 2d6*2*3 // <b>_a_</b> [x](y) & "z"'
    page = read(f"`{written}`")
    assert page.values("data-roll") == [written]
    assert page.text == '<b>_a_</b> [x](y) & "z"'
    assert [tag for tag, _ in page.found] == ["p", "button"]


def test_a_clock_is_drawn_with_its_segments():
    page = read("`Relogio: 1/6 Alarme *alto*`")
    paths = [attrs.get("class") for tag, attrs in page.found if tag == "path"]
    assert paths == ["rv-filled", None, None, None, None, None]
    assert page.text == "Alarme *alto*"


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


def test_all_mistakes_are_listed_with_file_line_cause_and_advice():
    lines = errors(
        "---\ntitle: x\n---\n\n"
        "## Sorte `regra: casa.sorte`\n\n"
        "Um parágrafo\ncom `outline: ação 2 risko alto`.\n\n"
        "`relógio: 1/5 Alarme`\n\n"
        "[a](regra:casa.sote)\n\n"
        "`regra: casa.sorte` `leitura: Z9`\n\n"
        "`sw: ataque com defesa-total`\n"
    )
    expected = [
        (8, "“risco”"),
        (10, "4, 6 ou 8"),
        (12, "“casa.sorte”"),
        (14, "Nenhuma página define a leitura"),
        (14, "page.md:5"),
        (16, "Defesa Total"),
    ]
    assert len(lines) == len(expected)
    for line, (number, advice) in zip(lines, expected, strict=True):
        assert line.startswith(f"docs/page.md:{number}: ")
        assert advice in line


def test_a_search_entry_has_the_rules_numbers_aliases_and_chip():
    source = (
        "## Sorte `regra: casa.sorte`\n\n`apelidos: luck, fortuna`\n\n"
        "**CE 2** `leitura: C1`\n\nRole `rolar: 1d6 // um dado` e torça. `rolar: 2d6`\n\n"
        "- `regra: casa.azar` **Azar.** Perca 1. `apelidos: zica`\n\n"
        "## Por que 2 `leitura: C1`\n"
    )
    hidden = "---\nsearch:\n  exclude: true\n---\n\n# Resumo\n"
    book = compile_book({"casa.md": source, "resumo.md": hidden})
    sorte, azar, ruling = json.loads(book.files["assets/rv/search.json"])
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


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("`apelidos: ,`", "entre vírgulas"),
        ("## A `apelidos: b`", "abaixo do título"),
        ("`termo: PS`", "no fim de um título"),
        ("## PS `termo: PS`\n\n## Outro", "Falta a definição"),
        (
            "# R `regra: r`\n" + "## A `termo: PS`\n[R](regra:r)\n" * 2,
            "já foi definido em page.md:2",
        ),
        (f"`relógio: 0/4 {'a' * 101}`", "até 100 caracteres"),
        ("`livro:`", "texto do botão"),
    ],
)
def test_a_bad_alias_term_or_print_button_says_what_to_write(source, advice):
    (line,) = errors(source)
    assert advice in line
