"""Reply tables say what the engine would, and only where it would."""

import gzip
import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import factorial, prod

import pytest

from rollerlib.api import handle
from rollerlib.first_tap import reply_table
from tests.support.campaign import Phone

TEXTS = [
    "rolar: 2d6+1 // Dano",
    "rolar: d4+d6",
    "rolar: 3d4kh2",
    "rolar: d6!",
    "rolar: d66",
    "rolar: 4dF+1",
    "rolar: 3d4>>3 tiro",
    "rolar: 2d4ro1",
    "outline: ação 0 risco alto",
    "outline: ação 3 risco baixo assistivo",
    "outline: resistência 2",
    "sw: teste Fibra d4-1 cd 4",
    "sw: espírito d8 ce 4 pe 1",
    "sw: espírito d8 ce 3 pe 1",
]

ATTACK = "sw: ataque d8 proteção 5 dano d8+d6 resistência 8"

ANSWER = ("outcome", "verdict", "tone", "rule", "steps")


def drawn(table, key):
    """A run of faces as the page stores it."""
    faces = [int(face) for face in key.split(",") if face]
    sides = list(table["dice"])
    while len(sides) < len(faces):
        sides.append(table["more"][",".join(map(str, faces[: len(sides)]))])
    return [list(pair) for pair in zip(sides, faces, strict=True)]


@pytest.mark.parametrize("text", [*TEXTS, f"{ATTACK} com poderoso vontade d8"])
def test_each_row_is_the_engines_reply_to_its_faces(text):
    table = reply_table(text)
    # An attack's reply is slow, for its form.
    step = 7 if text.startswith(ATTACK) else 1
    for key, row in list(table["rows"].items())[::step]:
        reply = handle({"op": "start", "text": text, "faces": drawn(table, key)})
        views = reply["views"]
        assert reply["faces"] == drawn(table, key)
        assert {name: views["last"][name] for name in row if name != "spoils"} | {
            "spoils": row["spoils"]
        } == row
        assert set(row["spoils"]).isdisjoint(views["first_tap_kinds"])


@pytest.mark.parametrize("text", TEXTS)
def test_the_rows_cover_every_way_that_the_dice_can_fall_but_long_explosions(text):
    table = reply_table(text)
    covered = Fraction()
    for key in table["rows"]:
        run = drawn(table, key)
        repeats = Counter(face for _, face in run).values()
        orders = factorial(len(run)) // prod(map(factorial, repeats)) if table["sorted"] else 1
        covered += Fraction(orders, prod(sides for sides, _ in run))
    if table["more"] and "ro1" not in text:
        assert Fraction(99, 100) < covered < 1
    else:
        assert covered == 1


def test_an_attacks_table_has_every_miss_and_every_hit_with_no_explosion():
    """Those are 5/8 + 2/8 × 7/8 × 5/6 of the taps, which is over four in five."""
    table = reply_table(ATTACK)
    assert table["dice"] == []
    for face in range(1, 6):
        assert table["rows"][f"{face}"]["outcome"] == "erro"
    for attack, dd, weapon in product((6, 7), range(1, 8), range(1, 6)):
        key = f"{attack},{dd},{weapon}"
        assert drawn(table, key) == [[8, attack], [8, dd], [6, weapon]]
        assert (table["rows"][key]["outcome"] == "sem_efeito") == (dd + weapon <= 8)
    assert len(gzip.compress(json.dumps(table).encode())) < 10_000


def test_an_attack_with_very_many_dice_lists_only_its_misses():
    table = reply_table("sw: ataque d8 proteção 5 dano 20d12 resistência 8")
    assert list(table["rows"]) == ["1", "2", "3", "4", "5"]


@pytest.mark.parametrize(
    "text",
    [
        "rolar: 20d6",
        "sw: ataque proteção 5 resistência 8",
        "rolar: 3#d20",
        "outline: ação 1 risco alto bravura 2",
        "sw: ataque",
        "outline: avanço",
    ],
)
def test_a_large_or_costly_roll_has_no_table(text):
    assert reply_table(text) is None


def test_a_chip_that_lacks_its_die_leads_to_a_reply_table_each():
    table = reply_table("sw: teste Fibra cd 4")
    assert list(table["leads"]) == [f"sw: teste Fibra d{n} cd 4" for n in (4, 6, 8, 10, 12)]
    assert "rows" not in table


cached_table = cache(reply_table)


def sampled(rows):
    """The first rows, which are the likeliest, and the last."""
    listed = list(rows.items())
    return listed[:6] + listed[6:][-2:]


def campaigns():
    steps = {
        "new": lambda _phone: None,
        "hero": lambda phone: phone.tap("Personagem aleatório"),
        "fight": lambda phone: phone.tap("Começar a luta de exemplo"),
        "consequence": lambda phone: phone.roll("outline: ação 1 risco alto", 1),
        "paused": lambda phone: phone.roll("2d6", 1),
    }
    for ruling, key in (
        ("S1", "passa"),
        ("S1", "falha"),
        ("S15", "segue"),
        ("S21", "fere"),
        ("O4", "um"),
        ("O20", "dados"),
    ):
        command = {"do": "campaign.set_switch", "ruling": ruling, "key": key}
        steps[f"{ruling} {key}"] = lambda phone, command=command: phone.send(command)
    return [pytest.param(step, id=name) for name, step in steps.items()]


@pytest.mark.parametrize("prepare", campaigns())
def test_a_campaign_allows_only_the_tables_whose_answers_it_would_give(prepare):
    phone = Phone()
    prepare(phone)
    allowed = phone.views["first_tap_kinds"]
    for text in (
        "outline: ação 1 risco médio",
        "outline: resistência 1",
        "sw: teste d4 cd 3",
        "sw: espírito d4 ce 2",
        "sw: ataque d6 proteção 2 dano d4 resistência 2",
    ):
        table = cached_table(text)
        for key, row in sampled(table["rows"]) if table["kind"] in allowed else ():
            last = phone.ask("start", text=text, faces=drawn(table, key))["views"]["last"]
            assert [last[name] for name in ANSWER] == [row[name] for name in ANSWER]
    for text in (
        "outline: ação",
        "outline: resistência",
        "sw: teste Fibra cd 4",
        "sw: espírito ce 2",
    ):
        table = reply_table(text)
        if table["kind"] in allowed:
            assert phone.ask("start", text=text)["form"]["ask"] == table["form"]["ask"]
    assert ("rolar.dados" in allowed) == (phone.views["paused"] is None)
