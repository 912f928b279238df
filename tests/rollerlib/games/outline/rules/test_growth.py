"""The dice of creation and of an avanço."""

from tests.rollerlib.rolling import rolled


def test_creation_counts_successes_and_pa_is_the_highest_die() -> None:
    assert rolled("outline: atributos", 2, 3, 4, 6, 5, 1).values == {"for": 0, "des": 2, "von": 1}
    assert rolled("outline: pa 2", 3, 5).values == {"pa": 5}


def test_with_no_forca_pa_is_the_lower_of_two_dice() -> None:
    assert rolled("outline: pa 0", 6, 2).values == {"pa": 2}


def test_an_avanco_raises_pa_on_successes_and_attributes_on_sixes() -> None:
    assert rolled("outline: avanço", 4, 2, 6, 6, 5, 1).values == {"pa": 1, "atributos": 2}
