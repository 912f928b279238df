"""Each word after `com`, alone and together."""

import pytest

from rollerlib.core.play import Play
from rollerlib.games import GAMES
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rules.manobras.catalog import STACKABLE
from tests.rollerlib.rolling import ANA, house, place, refusal, rolled, rules, told

# The words, then the CE, the DA, the damage and the AD that they leave Ana with.
ALONE = {
    "acuidade": "0 d8 d6+d6 d6",
    "duas-armas": "0 d6 d6+d6 d6",
    "duas-maos": "0 d8 d10+d6 d8",
    "improvisada pequena": "2 d6 d8+d4 d6",
    "improvisada média": "2 d6 d8+d6 d6",
    "improvisada grande": "2 d4 d8+d8 d6",
    "escudo": "0 d8 d8+d4 d6",
    "desarmado": "0 d8 d8 d6",
    "sem-proficiencia pequena": "2 d6 d6+d6 d6",
    "sem-proficiencia média": "2 d6 d6+d6 d6",
    "sem-proficiencia grande": "2 d4 d8+d6 d6",
    "montado": "0 d10 d10+d6 d6",
    "defesa-parcial": "0 d4 d8+d6 d6",
    "empurrar": "2 d4 d8+d6 d6",
    "giratorio 3": "6 d8 d8+d6 d6",
    "focalizado 1": "2 d6 d8+d6 d6",
    "focalizado 3": "6 d4−1 d8+d6 d6",
    "nao-letal": "0 d8 d8+d6 d6",
    "poderoso": "2 d6 d10+d6 d6",
    "selvagem 2": "4 d4 d8+d6 d6",
    "selvagem 3": "6 d4 d8+d6 d6",
    "multiplas-flechas 2": "4 d4 3d8+d6 d6",
    "investida": "0 d10 d8+d6 d6",
    "mirar": "0 d10 d8+d6 d6",
    "provocar": "2 d4 d8+d6 d6",
    "trespassar 1": "2 d6 d8+d6 d6",
    "trespassar 3": "4 d6 d8+d6 d6",
}

TOGETHER = {
    "poderoso, duas-armas": "2 d6 d8+d6 d6",
    "poderoso, duas-maos": "2 d6 d12+d6 d8",
    "montado, investida": "0 d12 d12+d6 d6",
    "empurrar, escudo": "2 d6 d8+d4 d6",
    "empurrar, investida": "2 d8 d8+d6 d6",
    "empurrar, escudo, investida": "2 d8 d8+d4 d6",
    "desarmado, sem-proficiencia": "0 d6 d8 d6",
    "sem-proficiencia média, duas-armas": "2 d4 d6+d6 d6",
    "sem-proficiencia grande, acuidade": "2 d4 d6+d6 d6",
    "sem-proficiencia grande, duas-maos": "2 d4 d8+d6 d8",
    "mirar, investida": "0 d12 d8+d6 d6",
    "montado, investida, duas-maos, mirar": "0 d12+1 d12+d6+1 d8",
    "empurrar tamanho +2": "2 d8 d8+d6 d6",
    "empurrar tamanho -1": "2 d4−1 d8+d6 d6",
    "poderoso tamanho +2": "2 d6 d10+d6 d6",
}

BY_THE_TABLE = {
    "improvisada pequena": "2 d4 d8+d4 d6",
    "improvisada grande tamanho +1": "2 d6 d8+d8 d6",
    "sem-proficiencia grande": "2 d6 d6+d6 d6",
    "selvagem 2": "4 d4 d4+d6 d6",
    "trespassar 2": "4 d4 d8+d6 d6",
    "empurrar, investida": "2 d6 d8+d6 d6",
    "empurrar, escudo": "2 d6 d8+d4 d6",
    "focalizado 1 tamanho +1": "2 d8 d8+d6 d6",
    "montado tamanho +1": "0 d12 d10+d6 d6",
}


def numbers(words: str, **readings: str) -> str:
    roll = GAMES.parse(f"{ANA} com {words}")
    assert isinstance(roll, Ataque)
    roll = roll.supplying(house=house(**readings))
    roll.check()
    return f"{roll.ce} {roll.numbers.da} {roll.numbers.damage} {roll.numbers.ad}"


def test_no_word_is_left_untried() -> None:
    assert {words.split()[0] for words in ALONE} | {"defesa-total"} == set(STACKABLE)


@pytest.mark.parametrize(("words", "expected"), ALONE.items())
def test_each_manobra_has_the_books_numbers(words: str, expected: str) -> None:
    assert numbers(words) == expected


@pytest.mark.parametrize("words", ALONE)
def test_each_manobra_names_its_rule_in_the_explanation(words: str) -> None:
    table = Play(draw=lambda _sides: 3)
    GAMES.parse(f"{ANA} com {words} vontade d8+9").play(table)
    assert table.steps[0].rule.endswith(f".{words.split(maxsplit=1)[0]}")


@pytest.mark.parametrize(("words", "expected"), TOGETHER.items())
def test_manobras_add_up_but_for_the_books_exceptions(words: str, expected: str) -> None:
    assert numbers(words) == expected
    if "tamanho" not in words:
        assert numbers(", ".join(reversed(words.split(", ")))) == expected


@pytest.mark.parametrize(("words", "expected"), BY_THE_TABLE.items())
def test_a_table_may_let_the_tabela_rapida_win(words: str, expected: str) -> None:
    assert numbers(words, S43="tabela") == expected


def test_a_table_may_read_ad_as_the_weapon_or_the_attack_die() -> None:
    assert numbers("duas-maos", S19="arma") == "0 d8 d10+d8 d6"
    assert numbers("duas-maos", S19="da") == "0 d10 d10+d6 d6"


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("defesa-total", "você não ataca"),
        ("investida, trespassar", "turno inteiro"),
        ("duas-maos, duas-armas", "ocupa as duas"),
        ("escudo, duas-maos", "ocupa as duas"),
        ("duas-maos, desarmado", "ocupa as duas"),
        ("acuidade, duas-maos", "arma leve"),
        ("desarmado, improvisada", "não usa arma"),
        ("desarmado, escudo", "não usa arma"),
        ("investida, multiplas-flechas", "à distância"),
        ("acuidade distância", "só vale corpo a corpo"),
        ("mirar pe 1", "não tem CE"),
        ("selvagem 4", "de 2 a 3"),
        ("multiplas-flechas 1", "de 2 a 20"),
    ],
)
def test_an_attack_that_the_rules_forbid_is_refused(words: str, reason: str) -> None:
    assert reason in refusal(f"{ANA} vontade d8 com {words}", []).message


def test_a_comma_may_end_the_list_before_any_other_clause() -> None:
    for clause in Ataque.CLAUSES:
        if clause.field != "com":
            assert GAMES.parse(f"sw: ataque com mirar, {clause.example}") == GAMES.parse(
                f"sw: ataque {clause.example} com mirar"
            )


def test_a_misspelt_manobra_gets_a_suggestion_anywhere_in_the_list() -> None:
    for words in ("investda, poderoso", "poderoso, investda", "poderoso e investda"):
        refused = refusal(f"{ANA} com {words}")
        assert place(refused) == "investda"
        assert "“investida”?" in refused.message


def test_trespassar_offers_the_next_target_only_after_a_hit() -> None:
    text = f"{ANA} com trespassar 2 pe 1"
    assert rolled(text, 2).detail == "2 contra Proteção 5"
    assert "Se o alvo ficar Incapacitado" in rolled(text, 6, 1, 7, 5).detail


@pytest.mark.parametrize(
    ("words", "count"),
    [("duas-armas", 2), ("giratorio 4 pe 3", 4), ("selvagem 3, duas-armas pe 2", 3)],
)
def test_a_roll_says_how_many_attacks_the_turn_holds(words: str, count: int) -> None:
    assert f"{count} ataques" in rolled(f"{ANA} com {words}", 2).detail


@pytest.mark.parametrize("words", ["investida", "selvagem 2 pe 2"])
def test_a_reckless_attacker_is_vulneravel_even_after_a_miss(words: str) -> None:
    assert "Vulnerável" in rolled(f"{ANA} com {words}", 2).detail


@pytest.mark.parametrize("word", ["empurrar", "provocar"])
def test_a_miss_neither_pushes_nor_provokes(word: str) -> None:
    assert rolled(f"{ANA} com {word} pe 1", 2).detail == "2 contra Proteção 5"


def test_a_modifier_that_changes_nothing_is_still_explained() -> None:
    assert "redução de 1 nível" in told(rolled(f"{ANA} com mirar redução 1", 2))
    assert "sw.tamanho" in rules(rolled(f"{ANA} tamanho +1", 2))
