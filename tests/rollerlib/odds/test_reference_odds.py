"""Every row of the reference odds, which were worked out without this engine."""

import json
from fractions import Fraction
from typing import Any

import pytest

import rollerlib
from rollerlib.core.odds import COMMAND_LINE, Odds
from rollerlib.core.spread import Spread
from rollerlib.games import GAMES
from rollerlib.games.sw.rules import checks
from rollerlib.games.sw.rules.dice import Dado
from tests.support.checkout import ROOT

REFERENCE = json.loads((ROOT / "tests/data/odds.json").read_text(encoding="utf-8"))
OUTLINE, SW = REFERENCE["outline"], REFERENCE["sw"]
Row = dict[str, Any]


def results(text: str) -> Spread[Any]:
    return Odds(COMMAND_LINE).of(GAMES.parse(text).play)


def value(text: str, name: str) -> dict[str, str]:
    """The exact odds of one of a verdict's values."""
    roll, spread = GAMES.parse(text), results(text)
    found: dict[str, Fraction] = {}
    for result, weight in spread.weights.items():
        key = str(roll.verdict(result).values[name])
        found[key] = found.get(key, 0) + Fraction(weight, spread.total)
    return {key: str(chance) for key, chance in found.items()}


def possible(row: Row) -> Row:
    return {key: chance for key, chance in row.items() if key != "dice" and chance not in {"0", 0}}


def close(expected: Any) -> Any:
    return pytest.approx(expected, abs=1e-9, rel=0)


def test_no_table_is_left_untested() -> None:
    assert set(OUTLINE) == {"acao", "resistencia", "atributo", "pa_inicial", "avanco"}
    assert set(SW) == {"teste", "espirito", "ataque"}


@pytest.mark.parametrize("row", OUTLINE["acao"], ids="{0[dice]} dice".format)
def test_an_action_has_the_reference_odds(row: Row) -> None:
    assert rollerlib.odds(f"outline: ação {row['dice']} risco médio").fractions == possible(row)


@pytest.mark.parametrize("row", OUTLINE["resistencia"], ids="{0[dice]} dice".format)
def test_a_resistance_has_the_reference_odds(row: Row) -> None:
    assert value(f"outline: resistência {row['dice']}", "reducao") == possible(row["reduction"])


def test_rolled_attributes_have_the_reference_odds() -> None:
    assert rollerlib.odds("outline: atributos").fractions == OUTLINE["atributo"]["total"]
    for name in ("for", "des", "von"):
        assert value("outline: atributos", name) == OUTLINE["atributo"]["single"]


@pytest.mark.parametrize("row", OUTLINE["pa_inicial"], ids="FOR {0[for]}".format)
def test_a_rolled_pa_has_the_reference_odds(row: Row) -> None:
    assert rollerlib.odds(f"outline: pa {row['for']}").fractions == row["pa"]


@pytest.mark.parametrize("name", OUTLINE["avanco"])
def test_an_avanco_has_the_reference_odds(name: str) -> None:
    assert value("outline: avanço", name) == OUTLINE["avanco"][name]


@pytest.mark.parametrize("row", SW["teste"], ids="d{0[die]}{0[mod]:+} cd {0[cd]}".format)
def test_a_teste_has_the_reference_odds(row: Row) -> None:
    chances = rollerlib.odds(f"sw: teste d{row['die']}{row['mod']:+} cd {row['cd']}")
    failure = round(row["failure"] - row["fumble"], 11)
    expected = {"sucesso": row["success"], "falha": failure, "fracasso_critico": row["fumble"]}
    assert (chances.outcomes, chances.dropped) == (close(possible(expected)), 0)

    spread = Odds(COMMAND_LINE).of(checks.roll_check, Dado.of(row["die"], row["mod"]), row["cd"])
    margins = [0.0] * 5
    for result, weight in spread.weights.items():
        if result.outcome == "sucesso":
            margins[min(result.ampliacoes, 4)] += weight / spread.total
    badly = spread.weight(lambda result: result.ampliacoes < 0) / spread.total
    assert [*margins, badly] == close([*row["ampliacoes"], row["failure_ampliada"]])


@pytest.mark.parametrize("row", SW["espirito"], ids="d{0[die]} ce {0[ce]} pe {0[pe]}".format)
def test_a_spirit_roll_has_the_reference_odds(row: Row) -> None:
    text = f"sw: espírito d{row['die']} ce {row['ce']} pe {row['pe']}"
    expected = {"sucesso": row["success"], "falha": row["fail"], "fracasso_critico": row["fumble"]}
    assert rollerlib.odds(text).outcomes == close(possible(expected))
    assert float(Fraction(value(text, "ferimentos_alma").get("1", 0))) == close(row["alma_wound"])


@pytest.mark.parametrize("row", SW["ataque"], ids=lambda row: row["label"])
def test_an_attack_has_the_reference_odds(row: Row) -> None:
    weapon = f"+d{row['weapon_die']}" if row["weapon_die"] else ""
    text = (
        f"sw: ataque d{row['attack_die']}{row['attack_mod']:+} proteção {row['protecao']} "
        f"dano {1 + row['extra_dd']}d{row['dd']}{weapon}{row['damage_mod']:+} "
        f"resistência {row['resistencia']} ad d{row['ad_die']}{' atordoado' * row['stunned']}"
    )
    names = {"miss": "erro", "no_effect": "sem_efeito", "ferimentos_3_plus": "ferimentos_3_mais"}
    expected = {names.get(name, name): chance for name, chance in row["outcomes"].items()}
    chances = rollerlib.odds(text)
    assert dict.fromkeys(expected, 0) | dict(chances.outcomes) == close(expected)
    assert chances.dropped == 0

    spread = results(text)
    details = {
        "attack_fumble": spread.weight(lambda r: r.to_hit.fumble),
        "damage_fumble": spread.weight(lambda r: r.damage and r.damage.fumble),
        "olhos_de_cobra": spread.weight(lambda r: r.damage and r.damage.olhos_de_cobra),
    }
    assert {name: w / spread.total for name, w in details.items()} == close(row["details"])
