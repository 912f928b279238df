"""Markdown as GitHub previews it."""

import json
import re

import markdown
import pytest
from markdown_it import MarkdownIt

from build_scripts.pages.book import compile_book
from build_scripts.pages.read.github_markdown import EXTENSIONS, GitHubMarkdown
from build_scripts.pages.read.sections import to_html
from tests.support.pages import Elements, read


def shape(html):
    return re.sub(r"\s+", "", re.sub(r' (id|class)="[^"]*"', "", html))


@pytest.mark.parametrize(
    "source",
    [
        "Usamos:\n- um\n- dois",
        "- um\n  - dois\n    - três\n  - quatro\n- cinco",
        "- um\n    - dois\n        - três\n- quatro",
        "* um\n\t* dois",
        "Passos:\n1. um\n   - a\n   - b\n2. dois",
        "3) três\n4) quatro",
        "- um\n\n  mais\n- dois\n\n  ```\n  - x\n  ```",
        "- um\n\n1. dois",
        "> Veja:\n> - um\n>   - dois",
        "Preços:\n| a | b |\n|---|---|\n| 1 | 2 |",
        'Copie:\n```text title="a.md"\n# Um\n```\nPronto.',
        "Um\\\ndois",
        "#1 da mesa",
        "<details>\n<summary>Segredo</summary>\n\nO **mordomo**.\n\n</details>",
    ],
)
def test_blocks_are_read_as_commonmark_reads_them(source):
    built = to_html(compile_book({"page.md": source}).pages["page.md"])
    assert shape(built) == shape(MarkdownIt().enable("table").render(source))


def test_what_github_adds_is_read_too():
    page = read(
        "> [!WARNING]\n> Role `rolar: d6`.\n\n"
        "- [x] ~~Feito~~ a ~3~ passos[^a]\n\nEm https://example.org/a\n\n[^a]: Ou menos."
    )
    tags = [tag for tag, _ in page.found]
    assert {"button", "input", "del", "sup"} <= set(tags)
    assert "admonition warning" in page.values("class")
    assert page.text.split()[:8] == [
        "Atenção",
        "Role",
        "1d6.",
        "Feito",
        "a",
        "~3~",
        "passos1",
        "Em",
    ]
    assert "https://example.org/a" in page.values("href")


def test_a_label_stays_text():
    label = "~~a~~ https://example.org www.example.org a@example.org"
    page = read(f"`rolar: d6 // {label}`")
    assert ([tag for tag, _ in page.found], page.text) == (["p", "button"], label)


def test_a_term_breaks_no_address_or_footnote_and_its_definition_holds_none():
    source = "Em https://example.org/lua.[^lua]\n\n## Lua `termo: lua`\n\nCheia.\n\n[^lua]: Nota."
    assert read(source).values("href") == ["https://example.org/lua", "#fn:lua", "#fnref:lua"]
    notes = json.loads(compile_book({"page.md": source}).files["assets/rv/notes.json"])
    assert notes["terms"]["lua"]["html"] == "<p>Cheia.</p>"


def test_a_foe_may_open_an_admonition():
    assert "rv-stat-block" in read('!!! tip "Na mesa"\n    `inimigo: Cobra, Corpo d4`').values(
        "class"
    )


@pytest.mark.parametrize(
    ("extension", "source", "expected"),
    [
        (
            "pymdownx.tabbed",
            '=== "*A*"\n\n    - `rolar: d6`\n\n=== "B"\n    c',
            "div input label em div ul li button input label div p",
        ),
        (
            "pymdownx.blocks.details",
            "/// details | A\n`rolar: d6`\n\nb\n///\n\nc",
            "details summary p button p p",
        ),
        ("pymdownx.details", '??? note "A"\n    `rolar: d6`', "details summary p button"),
        (
            "def_list",
            "**A**\n:   b\n\n    `rolar: d6`\n\nC\n: d",
            "dl dt strong dd p p button dt dd",
        ),
        ("abbr", "O PV cai.\n\n*[PV]: Pontos de vida", "p abbr"),
        ("pymdownx.keys", "++ctrl++ `rolar: d6`", "p span kbd button"),
        ("nl2br", "a\nb", "p br"),
        (
            "extra",
            "a[^1] *b*\n\n<div markdown>\n*c*\n</div>\n\n[^1]: d",
            "p sup a em div p em div hr ol li p a",
        ),
    ],
)
def test_a_sites_own_extension_still_works(extension, source, expected):
    drawn = compile_book({"page.md": source}).pages["page.md"]
    extensions = [extension, *EXTENSIONS, GitHubMarkdown()]
    html = markdown.markdown(drawn, extensions=extensions, extension_configs=EXTENSIONS)
    assert " ".join(tag for tag, _ in Elements(html).found) == expected


@pytest.mark.parametrize(
    ("extension", "source"),
    [
        ("pymdownx.inlinehilite", "Use `#!py x < 1`, *`:::py y`*, ``a ` b`` e [`c`](https://a.b)."),
        ("pymdownx.arithmatex", r"Vale \(a*b*c\), ou $x_1 \{y*z*\}$, mas não `$a$` nem \$5 e \$6."),
        ("pymdownx.escapeall", r"Um \q e \*dois\*, mas não `\q`."),
        ("pymdownx.fancylists", "a. Um\nb. *Dois*"),
    ],
)
def test_an_extension_that_changes_markdowns_own_syntax_works_as_under_mkdocs(extension, source):
    def drawn(*more):
        extensions = [extension, *EXTENSIONS, *more]
        return markdown.markdown(source, extensions=extensions, extension_configs=EXTENSIONS)

    assert drawn(GitHubMarkdown()) == drawn()
