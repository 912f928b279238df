"""The reader of a `mapa` fence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollerlib.core.refusal import Refused, why_not
from rollerlib.games.sw.language.maps import Lesson, read_map
from rollerlib.games.sw.rules.positions.board import Board, Token

ROOM = "A . o o\n# * o o\nz y . ."


def test_a_map_has_walls_sides_sizes_names_and_a_rule():
    found = read_map(
        f"\n{ROOM}\n\nA: Ana, a Brava\nz: Zumbi\ny: Zumbi\n\n"
        "Atordoado: z\ntombado: y\nCONE: A para *, 3 passos\nlegenda: Fogo: corra!\n"
    )
    assert found.board == Board(
        4,
        3,
        frozenset({(0, 1)}),
        (
            Token(1, "heroes", (0, 0)),
            Token(2, "foes", (2, 0), size=2),
            Token(3, "foes", (0, 2), threatens=False),
            Token(4, "foes", (1, 2), threatens=False, fallen=True),
        ),
    )
    assert found.letters == {1: "A", 2: "o", 3: "z", 4: "y"}
    assert found.names == {1: "Ana, a Brava", 2: "o", 3: "Zumbi 1", 4: "Zumbi 2"}
    assert (found.mark, found.lesson) == ((1, 1), Lesson("cone", actor=1, passos=3))
    assert found.caption == "Fogo: corra!"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (". .\n. . .", 2, "A primeira tem 2, e esta tem 3"),
        (". .\n.A", 2, "“. A”"),
        (". 7", 1, "“7” não é uma casa"),
        ("A .\nA: Ana", 2, "linha em branco"),
        ("z .\n. z", 2, "“z” se repete"),
        ("z z z z\n" * 4, 4, "“z” se repete"),
        ("* .\n. *", 2, "Só cabe um"),
        (". .\nA *", 2, "Nenhuma linha usa"),
        (". " * 61, 1, "60 × 60"),
        (".\n" * 61, 61, "60 × 60"),
        ("A b\n\nB: Bia", 3, "Você quis dizer “b”?"),
        ("A b\n\nA: Ana\nA: Bia", 4, "já tem um nome"),
        ("A b\n\nAna", 3, "“A: Ana”"),
        (f"A b\n\nA: {'a' * 57}", 3, "cabem 56"),
        ("A b\n\ninvestda: A em b", 3, "Você quis dizer “investida”?"),
        ("A b\n\nempurrão: A em b", 3, "“empurrão: A em b, 2 passos”"),
        ("A b\n\nempurrão: A em b, 0 passos", 3, "de 1 a 60"),
        ("A B\n\ntiro: A em B", 3, "um inimigo"),
        ("A b\n\nmovimento: A até *", 3, "Falta marcar"),
        ("A b\n\nameaça: A\nameaça: b", 4, "uma regra só"),
    ],
)
def test_a_mistake_names_its_line(text, line, words):
    with pytest.raises(Refused) as caught:
        read_map(text)
    assert words in caught.value.message
    assert text.count("\n", 0, caught.value.start) + 1 == line


@given(st.lists(st.sampled_from([*"Abb.#*:,²9 ", " ", "\n", "\n\n", "cone:", "tiro: ", " em "])))
@settings(deadline=None, derandomize=True, max_examples=300)
def test_any_text_is_read_or_refused_in_a_sentence(parts):
    for text in ("".join(parts), f"A b *\n\n{''.join(parts)}"):
        assert why_not(lambda text=text: read_map(text))[-1:] in {"", ".", "?"}
