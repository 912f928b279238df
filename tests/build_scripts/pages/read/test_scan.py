"""Which code spans are directives."""

import pytest

from build_scripts.pages.book import compile_book
from tests.support.pages import read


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
