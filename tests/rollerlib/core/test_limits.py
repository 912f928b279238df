"""Each limit takes its last value and refuses the next, before any die is rolled."""

import pytest

from tests.rollerlib.rolling import ANA, accepts, refusal, rolled


@pytest.mark.parametrize(
    ("last", "next_one", "named"),
    [
        ("d6 //" + "a" * 495, "d6 //" + "a" * 496, "500"),
        ("(" * 20 + "d6" + ")" * 20, "(" * 21 + "d6" + ")" * 21, "20"),
        ("1000d6", "1001d6", "1.000"),
        ("500d6+500d8", "500d6+501d8", "1.000"),
        ("100#10d6", "91#11d6", "1.000"),
        ("d10000", "d10001", "10.000"),
        ("d1", "d0", "de 1 a"),
        ("100#d6", "101#d6", "100"),
        ("1#d6", "0#d6", "de 1 a"),
        ("d6+1000000", "d6+1000001", "1.000.000"),
        ("d1*1000000*1000000", "d1*1000000*1000000+1", "1.000.000.000.000"),
    ],
    ids=lambda text: text[:24],
)
def test_a_limit_is_named_and_never_clamped(last: str, next_one: str, named: str) -> None:
    assert accepts(last)
    assert named in refusal(next_one, []).message


def test_a_roll_uses_at_most_ten_thousand_faces() -> None:
    assert rolled("1000d2!", *[2] * 1000, *([2] * 8 + [1]) * 1000).values["total"] == 19_000
    faces = [2] * 1001 + ([2] * 8 + [1]) * 1000
    assert "10.000 faces" in refusal("1000d2!", faces).message


def test_the_largest_attack_still_rolls() -> None:
    assert accepts(
        "sw: ataque d12+100 proteção -100 dano 20d12+d12+100 resistência -100 exposto "
        "estouro 20 com multiplas-flechas 20 pe 20"
    )


def test_an_attack_obeys_the_length_limit_too() -> None:
    assert "500" in refusal(ANA + " " * 500).message
