"""The form that completes or changes a game's roll."""

from rollerlib.core.form import Stepper
from rollerlib.core.sentence import Sentence
from rollerlib.games import GAMES
from tests.rollerlib.rolling import ANA


def steppers(text: str) -> dict[str, Stepper]:
    return {c.label: c for c in GAMES.parse(text).form().controls if isinstance(c, Stepper)}


def test_a_missing_die_is_asked_for_in_one_tap() -> None:
    form = GAMES.parse("sw: teste Fibra cd 4 // Acordar").form()
    assert form.ready is None
    assert form.ask is not None
    assert [option.text for option in form.ask.options] == [
        f"sw: teste Fibra d{sides} cd 4 // Acordar" for sides in (4, 6, 8, 10, 12)
    ]


def test_a_complete_roll_is_ready_with_its_clauses_in_the_usual_order() -> None:
    form = GAMES.parse("sw: ataque resistencia 8 dano d8+d6 protecao 5 d8").form()
    assert (form.ready, form.ask, form.refusal) == (ANA, None, None)


def test_a_stepper_stops_at_the_end_of_the_ladder() -> None:
    die = steppers("sw: teste d12-1 cd 4")["Dado"]
    assert (die.less, die.more) == ("sw: teste d10-1 cd 4", None)


def test_bravura_steps_by_the_price_of_a_die_and_stops_at_six() -> None:
    bravura = steppers("outline: ação 1 risco alto bravura 6")["Bravura"]
    assert (bravura.less, bravura.more) == ("outline: ação 1 risco alto bravura 4", None)


def test_the_vontade_is_shown_only_while_a_spirit_roll_is_due() -> None:
    assert "Vontade" in steppers(f"{ANA} com poderoso vontade d8")
    assert "Vontade" not in steppers(f"{ANA} com poderoso vontade d8 pe 1")
    assert "Vontade" not in steppers(ANA)


def test_a_forbidden_attack_keeps_its_controls_and_says_why() -> None:
    form = GAMES.parse(f"{ANA} com duas-maos, escudo").form()
    assert form.ready is None
    assert form.refusal
    assert form.controls


def test_the_text_wins_over_a_sheet() -> None:
    roll = GAMES.parse("sw: teste cd 6")
    assert isinstance(roll, Sentence)
    assert roll.supplying(cd=4).reading() == "sw: teste cd 6"


def test_a_sheets_value_is_in_the_reading_but_not_in_the_text() -> None:
    roll = GAMES.parse("outline: ação DES risco alto")
    assert isinstance(roll, Sentence)
    supplied = roll.supplying(dados=2)
    assert supplied.missing() == ()
    assert supplied.reading() == "outline: ação DES 2 risco alto"
    assert supplied.text() == "outline: ação DES risco alto"
