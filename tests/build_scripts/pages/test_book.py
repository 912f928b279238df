"""Mistakes from every stage are reported together."""

import pytest

from build_scripts.common.errors import BuildError
from build_scripts.pages.book import compile_book
from tests.support.pages import errors


def test_all_mistakes_are_listed_with_file_line_cause_and_advice():
    lines = errors(
        "---\ntitle: x\n---\n\n"
        "## Sorte `regra: casa.sorte`\n\n"
        "Um parágrafo\ncom `outline: ação 2 risko alto`.\n\n"
        "`relógio: 1/50 Alarme`\n\n"
        "[a](regra:casa.sote)\n\n"
        "`regra: casa.sorte` `leitura: Z9`\n\n"
        "`sw: ataque com defesa-total`\n"
    )
    expected = [
        (8, "“risco”"),
        (10, "de 2 a 24"),
        (12, "“casa.sorte”"),
        (14, "Nenhuma página define a leitura"),
        (14, "page.md:5"),
        (16, "Defesa Total"),
    ]
    assert len(lines) == len(expected)
    for line, (number, advice) in zip(lines, expected, strict=True):
        assert line.startswith(f"docs/page.md:{number}: ")
        assert advice in line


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


def test_every_kind_of_mistake_in_every_page_is_listed_together():
    sources = {
        "a.md": "---\ntitle: A\ndescription: Sorte: como usar\n---\n\n# Sorte\n\n`rolar: 0d6`",
        "casa/b.md": (
            "# B\n\n[a](a.md)\n\n[a](../a.md#sotre)\n\n![mapa](mapa.png)\n\n"
            "| d4 | x |\n|---|---|\n| 1 | y |\n\n[a][z]\n\n[z]: ../aa.md\n"
        ),
    }
    with pytest.raises(BuildError) as caught:
        compile_book(sources, "docs", {"imagens/Mapa.PNG"})
    expected = [
        ("a.md:3", "entre aspas"),
        ("a.md:8", "Zero dados"),
        ("casa/b.md:3", "“../a.md”?"),
        ("casa/b.md:5", "“sorte”?"),
        ("casa/b.md:7", "“../imagens/Mapa.PNG”?"),
        ("casa/b.md:11", "2 a 4"),
        ("casa/b.md:15", "“../a.md”?"),
    ]
    for line, (place, advice) in zip(str(caught.value).splitlines(), expected, strict=True):
        assert line.startswith(f"docs/{place}: ")
        assert advice in line
