"""What a newcomer mistypes is named, and never published as plain text."""

import pytest

from build_scripts.pages.book import compile_book
from tests.support.notes import build
from tests.support.pages import errors


@pytest.mark.parametrize(
    ("source", "line", "advice"),
    [
        ("Role\n`rolr: 1d6`", 2, "`rolar: 1d6`?"),
        ("`rolar 1d6`", 1, "`rolar: 1d6`?"),
        ("`sw; teste d6 cd 4`", 1, "`sw: teste d6 cd 4`?"),
        ("`relogo 1/6 Alarme`", 1, "`relógio: 1/6 Alarme`?"),
        ("`inimigos: Ogro`", 1, "`inimigo: Ogro`?"),
        ("Veja `inimgo: Ogro, Corpo d8`.", 1, "`inimigo: Ogro, Corpo d8`?"),
        ("`manobras: derrubar`", 1, "`manobra: derrubar`?"),
        ("## Maré `termos: maré`", 1, "`termo: maré`?"),
        ("Um `x`\ne `rolar: 1d6 agora", 2, "Falta uma crase"),
        ("Role rolar: 1d6` agora", 1, "Falta uma crase"),
        ("Role \u00b4rolar: 1d6\u00b4", 1, "Falta uma crase"),
        ("`inimigo: Ogro,\n\nCorpo d8`", 1, "sem linha em branco"),
        ("| a | b |\n|---|---|\n| x | `rolar: d6 // a|b` |", 3, "“\\|”"),
        ("| d6 | a |\n|---|---|\n| 1-6 | b | c |", 3, "colunas demais"),
        ("Veja:\n\n```\nx\n\n# Resto\n", 3, "Falta fechar"),
        ('!!! tip "Dica"\nSem recuo.', 2, "quatro espaços"),
        ("!!! tip Na mesa\n    Texto.", 1, "entre aspas"),
        ("---\ntitle: Casa\n\n# Casa", 1, "Falta fechar o cabeçalho"),
        ("## A `termo: a` e b\n\nTexto.", 1, "vem no fim"),
        ("## 🐉 `termo: dragão`\n\nTexto.", 1, "ao menos uma letra"),
        ("[a](regra: casa.a)", 1, "sem espaços"),
        ("[a](www.example.org)", 1, "https://"),
        ("# Casa\n\n[Ver](/sala)", 3, "“/sala”, que não existe"),
        ('<img src="mapa.png">', 1, "“mapa.png”, que não existe"),
    ],
)
def test_a_typo_is_named_at_its_line_and_stops_only_a_strict_site(source, line, advice):
    (error,) = errors(source)
    assert error.startswith(f"docs/page.md:{line}: ")
    assert advice in error
    (notice,) = build(source).book.notices
    assert notice == error.replace("page.md", "nota.md")


def test_a_tables_wrong_second_line_is_named():
    (error,) = errors("| d6 | a | b |\n|---|---|\n| 1-6 | b | c |")
    assert error.startswith("docs/page.md:1: Não entendi esta tabela")


@pytest.mark.parametrize(
    "source",
    [
        "",
        "---\ntitle: Casa\n---\n",
        "`dano: 2d6`, `tempo: 3 turnos`, `rolar dados` e `regras da casa`",
        "Veja `inimigos: Ogro`.",
        "`relogo: Alarme`",
        "`tabelas: manobras`",
        "Um exemplo: o sinal `` ` ``. Outra regra: d\u00b4água.",
        "| a | b |\n|---|---|\n| x \\| y | z |",
        '!!! tip "Só o título"\n\nTexto.',
        "```\n`rolr: 1d6`\n```",
    ],
)
def test_what_only_looks_like_a_typo_is_left_alone(source):
    assert compile_book({"page.md": source}).pages["page.md"] == source
