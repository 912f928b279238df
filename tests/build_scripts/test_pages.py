"""Directives, from Markdown to the HTML that a reader gets."""

import json
from html.parser import HTMLParser

import markdown
import pytest

from build_scripts.errors import BuildError
from build_scripts.pages.book import compile_book


class Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.found if attribute in attrs]


def read(text, **others):
    book = compile_book({"a/page.md": text, **{f"{k}.md": v for k, v in others.items()}})
    extensions = ["admonition", "attr_list", "tables", "pymdownx.superfences", "toc"]
    return Elements(markdown.markdown(book.pages["a/page.md"], extensions=extensions))


def errors(text):
    with pytest.raises(BuildError) as caught:
        compile_book({"page.md": text})
    return str(caught.value).splitlines()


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
        "---\ndescription: Use `rolar: 0d6`\n---\n\nTexto",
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
    other = "## Sorte `regra: casa.sorte`\n\n## Por que 3 `leitura: C1`\n\nVeja [a regra](regra:casa.sorte)."
    page = read("[Sorte](regra:casa.sorte) vale 3. `leitura: c1`", outra=other)
    assert page.values("href") == ["../outra.md#sorte", "../outra.md#c1"]
    notes = json.loads(compile_book({"outra.md": other}).files["assets/rv/notes.json"])
    assert notes["rulings"]["C1"]["html"] == '<p>Veja <a href="outra/#sorte">a regra</a>.</p>\n'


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
