"""Pages as editors really save them."""

import unicodedata

import pytest

from build_scripts.pages.book import compile_book
from tests.support.pages import errors, read

PAGE = """\
---
description: Regras da casa
---

# Ação e reação `regra: casa.acao`

!!! example "Exemplo nosso"
    Role `outline: ação 2 risco médio` e marque `relógio: 1/6 Invasão`.

    `exemplo: d6-5 | 2 | -3, total -3`

- Veja [a regra](regra:casa.acao) e [o título](#acao-e-reacao).

| d4 | Sorte |
|---|---|
| 1-3 | Não |
| 4 | Sim |
"""

SAVED = {
    "bom": PAGE.encode("utf-8-sig"),
    "crlf": PAGE.replace("\n", "\r\n").encode(),
    "cr": PAGE.replace("\n", "\r").encode(),
    "notepad's unicode": PAGE.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": PAGE.encode("utf-16-le"),
    "big-endian utf-16": PAGE.encode("utf-16-be"),
    "utf-32": PAGE.encode("utf-32"),
    "decomposed": unicodedata.normalize("NFD", PAGE).encode(),
    "non-breaking spaces": PAGE.replace(" ", "\u00a0").encode(),
    "zero-width spaces": PAGE.replace("regra:", "regra:\u200b").encode(),
    "curly quotes": PAGE.replace('"Exemplo nosso"', "“Exemplo nosso”").encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_page_builds_the_same_however_it_was_saved(form):
    assert compile_book({"page.md": SAVED[form]}) == compile_book({"page.md": PAGE})


@pytest.mark.parametrize("minus", "−–—‑")
def test_any_dash_is_a_minus_in_a_directive(minus):
    page = read(f"`exemplo: d6{minus}5 | 2 | {minus}3, total {minus}3`")
    assert "d6 − 5 = [2] − 5 = −3" in page.text


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1", "mac-roman", "cp850"])
def test_a_legacy_encoding_is_named_at_its_first_accent(encoding):
    first, second = errors("# Casa\r\n\r\nÉ assim.\r\n\r\n`rolar: 0d6`".encode(encoding))
    assert first.startswith("docs/page.md:3: O arquivo não está em UTF-8")
    assert "Windows-1252" in first
    assert second.startswith("docs/page.md:5: `rolar: 0d6`")


def test_a_directive_that_lost_its_accents_is_not_reported_as_well():
    (error,) = errors("# Casa\n\nÉ assim.\n\n`outline: ação 2 risco médio`".encode("cp1252"))
    assert error.startswith("docs/page.md:3: O arquivo não está em UTF-8")


def test_utf_16_that_was_cut_short_is_refused():
    (error,) = errors("# Casa".encode("utf-16")[:-1])
    assert error.startswith("docs/page.md:1: O arquivo não está em UTF-8")


def test_a_replacement_character_saved_as_utf_8_is_only_text():
    assert read("Um \ufffd".encode()).text == "Um \ufffd"
