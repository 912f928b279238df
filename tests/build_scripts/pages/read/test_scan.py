"""Which code spans are directives."""

import pytest

from build_scripts.pages.book import compile_book
from tests.support.pages import Elements, read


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
        '=== "Aba"\n\n    Role `rolar: 2d6`.',
        '??? note "Mais"\n\n\n    Role `rolar: 2d6`.',
        "Termo\n:   Um\n\n    Role `rolar: 2d6`.",
        "Um\r\n\r\n`rolar: 2d6`\r\n",
    ],
)
def test_a_chip_is_found_wherever_prose_is(source):
    assert Elements(compile_book({"page.md": source}).pages["page.md"]).values("data-roll") == [
        "rolar: 2d6"
    ]


@pytest.mark.parametrize(
    "source",
    [
        "`2d6` e `nota: 2d6` e `link: x`",
        "```\n`rolar: 2d6`\n```",
        '!!! tip "Dica"\n\n    ```\n    `rolar: 2d6`\n    ```',
        "\\`rolar: 2d6\\`",
        "Assim:\n\n    `rolar: 2d6`\n",
        "![`rolar: 2d6`](https://example.org/a.png)",
        "---\ndescription: 'Use `rolar: 0d6`'\n---\n\nTexto",
    ],
)
def test_other_code_is_left_alone(source):
    assert compile_book({"page.md": source}).pages["page.md"] == source


def test_the_same_directive_in_an_images_description_and_after_it_gives_one_chip():
    page = read("![`rolar: 2d6`](https://example.org/a.png) `rolar: 2d6`")
    assert (page.values("alt"), page.values("data-roll")) == (["rolar: 2d6"], ["rolar: 2d6"])
