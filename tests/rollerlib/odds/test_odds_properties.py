"""Seeded random rolls: their odds against icepool, and against the frequencies of real rolls."""

import operator
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import sqrt
from random import Random
from typing import Any

import icepool
import pytest

import rollerlib
from rollerlib.core import chances
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.odds import COMMAND_LINE, Budget, Odds
from rollerlib.core.play import Play, seeded_draw
from rollerlib.core.table import OUT_OF_REACH
from rollerlib.games import GAMES
from rollerlib.games.sw.language.base import SheetContext
from tests.rollerlib.rolling import ANA, chart_of, house
from tests.support import icepool_oracle

LADDER = (4, 6, 8, 10, 12)
SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
SW_ROLLS = [
    *(f"sw: {word} d10 proteção 3 vontade d8" for word in ("agarrar", "distrair", "encontrão")),
    *(f"sw: {word} d12 proteção 3 contra d6 pe 2" for word in ("atropelar", "desarmar")),
    "sw: derrubar d12 proteção 2 contra d4 pernas 3 tamanho -1 vontade d12 pe 1",
    "sw: fintar d8 proteção 4 contra d6 astúcia pe 1",
    "sw: truques-sujos d12 proteção 4 pe 2",
    "sw: resistido d8-1 contra d6",
    "sw: luta imobilizar d6 contra d6 tamanho -1",
    "sw: aparar d6 contra 7",
    "sw: proteger-aliado escudo 3 vontade d6",
    *(f"sw: {word} d6-1" for word in ("recuperar", "incapacitação", "área", "cura", "iniciativa")),
    "sw: dano d6 resistência 7 ampliações 1",
    "sw: nocaute",
]


def outcomes(text: str, rules: HouseRules = DEFAULTS, **fields: object) -> dict[str, float]:
    spread = chances.buckets(replace(GAMES.parse(text), house=rules, **fields), Odds(COMMAND_LINE))
    found: Counter[str] = Counter()
    for bucket, weight in spread.weights.items():
        found[bucket.outcome] += weight / spread.total
    return dict(found)


def assert_close(ours: dict[str, float], theirs: dict[str, float]) -> None:
    zeros = dict.fromkeys({*ours, *theirs}, 0)
    assert zeros | ours == pytest.approx(zeros | theirs, abs=1e-9, rel=0)


def handful(random: Random, *, explodes: bool = False) -> tuple[str, icepool.Die]:
    count, sides = random.randint(1, 2 if explodes else 4), random.choice((2, 3, 4, 6, 8))
    die = icepool_oracle.exploding(sides, 10**12) if explodes else icepool.d(sides)
    text = f"{count}d{sides}{'!' * explodes}"
    if count == 1 or random.random() < 0.4:
        return text, count @ die
    select, some = random.choice(("kh", "kl", "dh", "dl")), random.randint(1, count - 1)
    kept = some if select[0] == "k" else count - some
    keep = die.highest if select in {"kh", "dl"} else die.lowest
    return f"{text}{select}{some}", keep(count, kept)


def chat_handful(random: Random) -> tuple[str, icepool.Die]:
    """Dice as chat rollers write them, with any mix of their suffixes."""
    count, sides = random.randint(1, 4), random.choice((3, 4, 6, 10))
    kind = random.random()
    if kind < 0.15:
        return f"{count}dF", count @ icepool.Die([-1, 0, 1])
    if kind < 0.3:
        return f"{count}d66", count @ (10 * icepool.d6 + icepool.d6)
    again = random.sample(range(1, sides + 1), random.randint(0, 2))
    die = icepool.d(sides).map(lambda face: icepool.d(sides) if face in again else face)
    text = f"{count}d{sides}" + "".join(f"ro{face}" for face in again)
    kept = random.randint(1, count)
    if kept < count:
        text += random.choice((f"k{kept}", f"d{count - kept}"))
    pool, target = die.pool(count).highest(kept), random.randint(1, sides)
    counting = random.choice(("", ">>", "<<"))
    if not counting:
        return text, pool.sum()
    faces = range(target, sides + 1) if counting == ">>" else range(1, target + 1)
    return f"{text}{counting}{target}", pool.expand().map(
        lambda rolled: sum(face in faces for face in rolled), star=False
    )


def expression(random: Random, depth: int = 1) -> tuple[str, icepool.Die]:
    text, die = handful(random)
    signs = random.choice(("+-", "+-", "*"))
    for _ in range(random.randint(0, 2 if signs == "*" else 4)):
        number, sign = random.randint(1, 5), random.choice(signs)
        more, other = random.choice([handful(random), (str(number), number)])
        if depth and signs != "*" and random.random() < 0.2:
            more, other = expression(random, depth - 1)
        text, die = f"{text}{sign}({more})", SIGNS[sign](die, other)
    return text, die


@pytest.mark.parametrize("seed", range(60))
def test_plain_dice_match_icepool_exactly(seed: int) -> None:
    text, die = expression(Random(seed))
    expected = {str(total): str(Fraction(die.probability(total))) for total in die}
    assert rollerlib.odds(text).fractions == expected


@pytest.mark.parametrize("seed", range(60))
def test_the_dice_of_chat_rollers_match_icepool_exactly(seed: int) -> None:
    random = Random(seed)
    (text, die), (more, other) = chat_handful(random), chat_handful(random)
    divisor = random.randint(1, 3)
    text, die = f"({text}-{more})/{divisor}", (die - other) // divisor
    expected = {str(total): str(Fraction(die.probability(total))) for total in die}
    assert rollerlib.odds(text).fractions == expected


@pytest.mark.parametrize("seed", range(20))
def test_exploding_dice_match_icepool_and_report_what_is_dropped(seed: int) -> None:
    text, die = handful(Random(seed), explodes=True)
    ours = rollerlib.odds(text)
    assert_close(dict(ours.outcomes), {str(n): float(die.probability(n)) for n in die})
    assert 0 < ours.dropped < 1e-9
    assert (sum(ours.outcomes.values()) + ours.dropped, ours.fractions) == (pytest.approx(1), {})


@pytest.mark.parametrize("seed", range(60))
def test_attacks_match_icepool_under_any_switches(seed: int) -> None:
    random = Random(seed)
    da, dd, weapon, ad = random.choices(LADDER, k=4)
    count, weapons = random.randint(1, 3), (weapon,) * random.randint(0, 1)
    bonus, flat = random.randint(-3, 3), random.choice((-4, -1, 0, 0, 2, 30))
    protecao, resistencia = random.randint(-2, 12), random.randint(-2, 16)
    stunned, ties, at_once, at_least = (random.random() < 0.4 for _ in range(4))
    text = (
        f"sw: ataque d{da}{bonus:+} proteção {protecao} ad d{ad} resistência {resistencia} "
        f"dano {count}d{dd}{''.join(f'+d{w}' for w in weapons)}{flat:+}{' atordoado' * stunned}"
    )
    rules = house(
        S1="passa" if ties else "misto",
        S21="fere" if at_once else "atordoa",
        S22="minimo" if at_least else "soma",
    )
    expected = icepool_oracle.attack(
        *(da, protecao, (dd,) * count + weapons, resistencia),
        bonus=bonus,
        flat=flat,
        ad=ad,
        stunned=stunned,
        ties_pass=ties,
        wounds_at_once=at_once,
        at_least_one=at_least,
    )
    assert_close(outcomes(text, rules), expected)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("2d6!-d4*2", DEFAULTS),
        ("3d6!kh2", DEFAULTS),
        ("2d4ro1!k1+2dF", DEFAULTS),
        ("d66+2d6ro6<<2", DEFAULTS),
        ("outline: ação 0 risco alto", DEFAULTS),
        ("outline: resistência 2 bravura 2", DEFAULTS),
        ("outline: avanço", DEFAULTS),
        ("sw: teste d4+1 cd 9 pe 1", house(S1="falha")),
        ("sw: espírito d6 ce 9 pe 1", DEFAULTS),
        ("sw: dano 2d4+d6-1 resistência 9 exposto", house(S21="fere")),
        (f"{ANA} ad d4-1 caído", DEFAULTS),
        (f"{ANA} com poderoso, investida vontade d6", DEFAULTS),
        (f"{ANA} com duas-maos, selvagem 2 vontade d4", house(S15="segue", S19="arma")),
        (f"{ANA} com multiplas-flechas 3 vontade d10 atordoado", house(S43="tabela")),
        (f"{ANA} aparar d6 desvio 2", DEFAULTS),
        (f"{ANA} aliado 6 pe-ataque 1 pe-dano 1", DEFAULTS),
        ("sw: ataque rolou 10 proteção 5 dano d8+d6 resistência 8", DEFAULTS),
        *((text, DEFAULTS) for text in SW_ROLLS),
    ],
)
def test_real_rolls_come_up_as_often_as_the_odds_say(text: str, rules: HouseRules) -> None:
    roll, draw, runs = replace(GAMES.parse(text), house=rules), seeded_draw(5), 2500
    seen = Counter(roll.bucket(roll.play(Play(draw=draw))).outcome for _ in range(runs))
    expected = outcomes(text, rules)
    assert set(seen) <= set(expected)
    for outcome, chance in expected.items():
        assert abs(seen[outcome] - runs * chance) <= 4 * sqrt(runs * chance * (1 - chance)) + 2


class Unhinted(Odds):
    """Takes none of a rule's hints, and so counts just as real dice do."""

    def enough(self, _count: int) -> int:
        return OUT_OF_REACH

    def step_by(self, _odds_key: Any, rule: Any, *a: Any, **k: Any) -> Any:
        return self.step(rule, *a, **k)


@pytest.mark.parametrize(
    "text",
    [
        "sw: teste d4-2 cd 9",
        "sw: espírito d4+1 ce 5",
        "sw: dano d4+20 resistência 4",
        "sw: dano 3d4-2 resistência 9 atordoado",
        "sw: ataque d6 proteção 4 dano d4 resistência 3 com poderoso vontade d4",
        "sw: ataque d12 proteção 8 dano d12 resistência 3 aparar d12 desvio 3",
        "sw: ataque d6 proteção 4 dano d4 resistência 3 aliado 3",
        *SW_ROLLS,
    ],
)
def test_the_hints_that_make_odds_fast_change_no_chance(text: str) -> None:
    slow = chart_of(GAMES.parse(text), Unhinted(Budget(10**8, 10**5)))
    fast = {bar.outcome: bar.chance for bar in chart_of(GAMES.parse(text)).bars}
    found = dict.fromkeys(fast, 0) | {bar.outcome: bar.chance for bar in slow.bars}
    assert slow.dropped < 0.005
    assert found == pytest.approx(fast, abs=slow.dropped + 1e-12)


def test_a_contest_is_lost_on_a_tie_and_on_a_first_face_of_one() -> None:
    mine, theirs = (icepool_oracle.exploding(sides, 10**12) for sides in (8, 6))
    won = icepool.map(lambda a, b: a > 1 and (b == 1 or a - 2 > b), mine, theirs)
    assert outcomes("sw: resistido d8-2 contra d6")["sucesso"] == pytest.approx(
        float(won.probability(True)), abs=1e-9
    )


@pytest.mark.parametrize(("reading", "faces"), [("misto", 5), ("passa", 5), ("falha", 4)])
def test_a_teste_follows_the_switch_for_ties(reading: str, faces: int) -> None:
    assert outcomes("sw: teste d8 cd 4", house(S1=reading))["sucesso"] == faces / 8


def test_a_lost_spirit_roll_costs_the_action_unless_the_table_says_otherwise() -> None:
    # Poderoso has CE 2, which a d8 fails on a 1 or a 2.
    text = f"{ANA} com poderoso vontade d8"
    goes_on = outcomes(text, house(S15="segue"))
    lost = {name: chance * 3 / 4 for name, chance in goes_on.items()} | {"acao_perdida": 1 / 4}
    assert "acao_perdida" not in goes_on
    assert_close(outcomes(text), lost)


def test_the_odds_roll_again_where_a_hero_could_take_a_pe() -> None:
    assert outcomes(ANA, sheet=SheetContext(pe_headroom=2)) == outcomes(ANA)
