"""The five public names, as a program that gets them wrong meets them."""

from itertools import repeat

import pytest

import rollerlib
from rollerlib import Refused, odds, roll


@pytest.mark.parametrize("text", [None, 6, b"d6", ["d", "6"]])
@pytest.mark.parametrize("ask", [roll, odds])
def test_only_a_string_is_a_text(ask, text) -> None:
    with pytest.raises(Refused, match="Escreva uma rolagem"):
        ask(text)


@pytest.mark.parametrize("faces", [5, "5", b"\5", {5}, {5: 1}, [5.0], ["5"], [[5]]])
def test_faces_are_whole_numbers_in_order(faces) -> None:
    with pytest.raises(Refused, match="lista de números inteiros"):
        roll("d6", faces=faces)


def test_endless_faces_and_a_face_too_long_to_print_are_refused() -> None:
    with pytest.raises(Refused, match="Faces demais"):
        roll("d6", faces=repeat(1))
    with pytest.raises(Refused):
        roll("d6", faces=[10**5000])
    assert roll("2d6", faces=iter((5, 1))).outcome == "6"


@pytest.mark.parametrize("seed", ["7", 1.5, True, [7]])
def test_a_seed_is_a_whole_number(seed) -> None:
    with pytest.raises(Refused, match="semente"):
        roll("d6", seed=seed)


def test_results_offer_nothing_but_their_documented_fields() -> None:
    for kind in (rollerlib.Result, rollerlib.Chances):
        assert [name for name in dir(kind) if not name.startswith("_")] == []
