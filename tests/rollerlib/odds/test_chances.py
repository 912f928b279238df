"""Charts, budgets, rolls that know nothing of odds, and `rollerlib odds`."""

import json
from itertools import product

import pytest

import rollerlib
from rollerlib.cli import main
from rollerlib.core.chart import percentage
from rollerlib.core.form import Form
from rollerlib.core.frozen import frozen
from rollerlib.core.odds import COMMAND_LINE, PAGE, Odds, TooLarge
from rollerlib.core.roll import Roll, Verdict
from rollerlib.core.table import Table
from rollerlib.core.words import thousands
from rollerlib.games import GAMES
from rollerlib.games.outline.authoring import chance_to_fill
from rollerlib.games.sw.rules.dice import Dado, throw
from tests.rollerlib.rolling import ANA, chart_of
from tests.support.checkout import ROOT
from tests.support.icepool_oracle import exploding

Capture = pytest.CaptureFixture[str]


def bars(text: str) -> list[tuple[str, str]]:
    return [(bar.label, bar.percent) for bar in chart_of(GAMES.parse(text)).bars]


@frozen(kw_only=True)
class Duel(Roll[list[int]]):
    """Two exploding dice, with no hint for the odds and a result that cannot be hashed."""

    def reading(self) -> str:
        return "duelo"

    label = reading

    def form(self) -> Form:
        return Form("duelo", "duelo", ())

    def play(self, table: Table) -> list[int]:
        return [throw(table, [(Dado.of(sides), "")], "").total for sides in (8, 6)]

    def verdict(self, result: list[int]) -> Verdict:
        if result[0] > result[1]:
            return Verdict("venceu", f"Venceu por {result[0] - result[1]}", "", "good", "")
        return Verdict("perdeu", "Não venceu", "", "bad", "")


def test_a_new_roll_gets_odds_from_its_play_and_verdict_within_the_pages_budget() -> None:
    chart = chart_of(Duel())
    wins = float((exploding(8, 10**12) > exploding(6, 10**12)).probability(True))
    assert [(bar.label, bar.tone) for bar in chart.bars] == [
        ("Venceu", "good"),
        ("Não venceu", "bad"),
    ]
    assert 0 <= wins - chart.bars[0].chance <= chart.dropped < 1e-4


def test_a_tie_that_is_rolled_again_for_ever_is_cut() -> None:
    def lead(table: Table) -> int:
        one, other = table.roll(4), table.roll(6)
        return (one > other) - (one < other)

    def winner(table: Table) -> int:
        while not (result := table.step(lead)):
            pass
        return result

    spread = Odds(COMMAND_LINE).of(winner)
    assert spread.weights[1] / spread.total == pytest.approx(6 / 20, abs=1e-10)
    assert spread.dropped > 0


@pytest.mark.parametrize(
    ("weight", "whole", "tenths"),
    [
        (0, "0%", "0%"),
        (1, "<1%", "<0,1%"),
        (1250, "13%", "12,5%"),
        (9950, ">99%", "99,5%"),
        (9999, ">99%", ">99,9%"),
        (10_000, "100%", "100%"),
    ],
)
def test_only_the_impossible_is_0_and_the_certain_100(weight: int, whole: str, tenths: str) -> None:
    assert percentage(weight, 10_000).percent == whole
    assert percentage(weight, 10_000, tenths=True).percent == tenths


def test_outcomes_go_from_best_to_worst() -> None:
    assert bars("outline: ação 2 risco médio") == [
        ("Sucesso crítico", "3%"),
        ("Sucesso completo", "28%"),
        ("Sucesso parcial", "44%"),
        ("Falha", "25%"),
    ]
    assert list(rollerlib.odds(f"{ANA} com poderoso vontade d8").outcomes) == [
        *("ferimentos_3_mais", "ferimentos_2", "ferimentos_1"),
        *("atordoado", "sem_efeito", "erro", "acao_perdida"),
    ]


def test_a_remote_chance_is_still_shown() -> None:
    assert bars("sw: teste d4 cd 100")[0] == ("Sucesso", "<1%")
    assert rollerlib.odds("sw: teste d4 cd 100").fractions["sucesso"] == f"1/{4**25}"
    assert bars("outline: ação 100 risco alto")[::3] == [
        ("Sucesso crítico", ">99%"),
        ("Falha", "<1%"),
    ]


def test_a_histogram_has_a_column_for_each_total_and_a_mean() -> None:
    assert bars("3#d4-3") == [("−2", "25%"), ("−1", "25%"), ("0", "25%"), ("1", "25%")]
    assert chart_of(GAMES.parse("d4-3")).note == "Média −0,5"


@pytest.mark.parametrize("text", ["d100", "10d10", "3d6!", "-d6!", "d20*d20", "d6!-d6!", "d2!"])
def test_a_long_histogram_is_grouped_and_loses_nothing(text: str) -> None:
    chart = chart_of(GAMES.parse(text))
    assert (chart.kind, len(chart.bars) <= 24) == ("histogram", True)
    assert sum(bar.chance for bar in chart.bars) + chart.dropped == pytest.approx(1)


@pytest.mark.parametrize("text", ["d6!", "d2!", "2d6!", "d20!", "d6!-9"])
def test_an_explosions_last_column_is_open(text: str) -> None:
    labels = [label for label, _ in bars(text)]
    assert labels[-1].endswith(" ou mais")
    assert "ou" not in labels[0]


@pytest.mark.parametrize(
    "text", ["1000d10000", "1000d6!kh500", "1000d2kh999", "d10000!", "*".join(["d100"] * 6)]
)
def test_too_large_a_question_is_refused_and_the_limit_named(text: str) -> None:
    with pytest.raises(TooLarge, match=f"limite de {thousands(PAGE.work)} operações"):
        chart_of(GAMES.parse(text))


def test_the_command_line_affords_more_than_the_page_and_the_manual_says_how_much() -> None:
    with pytest.raises(TooLarge):
        chart_of(GAMES.parse("100d6"))
    assert rollerlib.odds("100d6").fractions["600"] == f"1/{6**100}"
    assert thousands(COMMAND_LINE.work) in (ROOT / "docs/rolagens.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ["+".join(["d1"] * 160), "(1+" * 20 + "d6" + ")*1" * 20])
def test_the_longest_and_deepest_texts_do_not_overflow_the_stack(text: str) -> None:
    assert sum(rollerlib.odds(text).outcomes.values()) == pytest.approx(1)


@pytest.mark.parametrize(("gear", "ticks"), [("", (1, 1, 2)), ("assistivo", (2, 2, 3))])
def test_filling_a_clock_matches_a_count_of_every_face(gear: str, ticks: tuple[int, ...]) -> None:
    expected = [
        sum(sum(faces) >= 4 for faces in product((0, 0, 0, *ticks), repeat=tries)) / 6**tries
        for tries in range(1, 6)
    ]
    acao = GAMES.parse(f"outline: ação 1 risco médio {gear}")
    found = [chance_to_fill(acao, 4, tries) for tries in range(1, 6)]
    assert [part.chance for part in found] == expected


def test_the_command_draws_a_chart(capsys: Capture) -> None:
    assert main(["odds", "sw: teste d8 cd 4"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "sw: teste d8 cd 4",
        "  Sucesso             63% " + "█" * 30,
        "  Falha               25% " + "█" * 12,
        "  Fracasso crítico    13% " + "█" * 6,
    ]
    assert main(["odds", "d6!"]) == 0
    assert "ficaram de fora" in capsys.readouterr().out


def test_the_command_answers_in_json(capsys: Capture) -> None:
    assert main(["odds", "-d2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["outcomes"] == {"-2": 0.5, "-1": 0.5}


@pytest.mark.parametrize(
    ("text", "words"),
    [("sw: teste d8", "Falta a CD"), (f"{ANA} com defesa-total", "não ataca"), ("d1!", "sempre")],
)
def test_the_command_refuses_what_cannot_be_rolled(capsys: Capture, text: str, words: str) -> None:
    assert main(["odds", text]) == 2
    out, err = capsys.readouterr()
    assert (out, words in err) == ("", True)
