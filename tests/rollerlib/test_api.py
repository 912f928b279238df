"""The JSON entry that the page and the site builder call."""

import json

import pytest

from rollerlib import Refused, authoring
from rollerlib.api import handle, handle_json
from tests.rollerlib.rolling import ANA


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("rolar: 2d6-1", "2d6−1"),
        ("rolar: 1d6 // 1d6 horas", "1d6 horas"),
        ("outline: ação 2 risco médio", "Ação 2d6 · risco médio"),
        ("sw: teste Fibra cd 4", "Fibra · CD 4"),
        ("sw: ataque com poderoso", "Ataque Poderoso"),
    ],
)
def test_a_chip_has_a_label(text: str, label: str) -> None:
    assert authoring.chip_label(text) == label


def test_a_forbidden_attack_gets_no_chip() -> None:
    with pytest.raises(Refused) as refusal:
        authoring.chip_label("sw: ataque com defesa-total")
    assert not refusal.value.text


def test_an_example_gives_its_result_and_its_faces() -> None:
    reply = handle({"op": "example", "text": ANA, "faces": [6, 7, 5]})
    assert reply["result"]["faces"] == [6, 7, 5]
    assert (reply["result"]["outcome"], reply["result"]["values"]["ferimentos"]) == ("ferido", 1)


def test_a_random_roll_is_repeated_by_its_faces() -> None:
    reply = handle({"op": "example", "text": "20d6!"})
    assert handle({"op": "example", "text": "20d6!", "faces": reply["result"]["faces"]}) == reply


def test_a_seed_repeats_a_roll_and_another_seed_does_not() -> None:
    one, again, other = (handle({"op": "example", "text": "20d6", "seed": n}) for n in (0, 0, 1))
    assert one == again != other


@pytest.mark.parametrize("text", ["sw: teste cd 4", f"{ANA} com duas-maos, escudo"])
def test_a_roll_that_cannot_go_on_gives_only_its_form(text: str) -> None:
    reply = handle({"op": "start", "text": text})
    assert list(reply) == ["form"]
    assert reply == handle({"op": "form", "text": text})


def test_a_refusal_splits_the_text_around_its_place() -> None:
    assert handle({"op": "example", "text": "d6+🎲+1"})["refusal"]["place"] == ["d6+", "🎲", "+1"]


def test_half_an_emoji_survives_the_trip_through_json() -> None:
    reply = handle_json('{"op": "example", "text": "d6 // \\ud83c", "faces": [4]}')
    assert json.loads(reply.encode())["result"]["title"] == "\ud83c"
