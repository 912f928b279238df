"""A house manobra, as an author defines it on a page."""

from hypothesis import given
from hypothesis import strategies as st

from rollerlib import Refused, authoring
from rollerlib.core.jsonable import jsonable
from rollerlib.games.sw.language import house_manobras
from rollerlib.games.sw.rules.manobras.numbers_line import numbers_line


def card(text):
    (directive,) = (each for each in authoring.GAME_DIRECTIVES if each.word == "manobra")
    try:
        return jsonable(directive.define(text))
    except Refused as refusal:
        return refusal.message


def test_a_page_defines_a_house_manobra_and_its_line_reads_back() -> None:
    text = (
        "Fúria do Urso: 2 ataques, só corpo a corpo, provoca, tamanho conta, AD +2, ação total, "
        'fica vulnerável, ce 3 // Grite "urra" // ou não.'
    )
    made = card(text)
    assert [(badge["kind"], badge["value"]) for badge in made["badges"]] == [
        ("cost", "CE 3"),
        ("dice", "AD +2"),
        ("action", "2 ataques"),
        ("action", "Ação total"),
    ]
    assert made["remarks"] == (
        "Tamanho conta. Provoca ataque de oportunidade. Você fica Vulnerável. Só corpo a corpo."
    )
    assert made["effect"] == "Grite 'urra' // ou não."
    line = numbers_line(house_manobras.define(text))
    assert line == (
        "CE 3 · 2 ataques · AD +2 níveis · ação total · tamanho conta · provoca ataque de "
        "oportunidade · você fica Vulnerável · só corpo a corpo"
    )
    assert card(f"Fúria do Urso ({line}) // {made['effect']}") == made
    assert "vírgula depois dele" in card("Golpe Baixo CE 2")


@given(st.text(max_size=30), st.text(max_size=30))
def test_whatever_a_page_defines_can_be_used(name: str, effect: str) -> None:
    made = card(f"{name}, ce 1 // {effect}")
    if isinstance(made, dict):
        assert authoring.chip_label(made["use"]) == made["name"]
