"""A whole attack equals its two halves, whatever the sheets, the conditions and the forms.

The attacker's half is `sw: dano`. The target's half, on a phone of its own, is `sw: acerto` and
then `sw: recebi`. Everybody's PE are full, so no top face asks a question.
"""

import re
from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support.sw import SwPhone, ana, bento, creature

SIDES = st.sampled_from([4, 6, 8, 10, 12])
RANKS = st.integers(0, 5)
WEAPONS = st.fixed_dictionaries(
    {
        "name": st.just("Arma"),
        "sides": SIDES,
        "bonus": st.integers(-1, 2),
        "style": st.sampled_from(["uma mão", "leve", "duas mãos", "à distância", "mágica"]),
        "hurts": st.sampled_from(["Corpo", "Mente", "Alma"]),
    }
)
DAMAGE_TYPES = {"Corpo": "físico", "Mente": "mental", "Alma": "espiritual"}


def sheets(name, conditions, **fields):
    return st.builds(
        lambda under, **values: creature(name, *sorted(under), **values),
        st.sets(st.sampled_from(conditions)),
        corpo=SIDES,
        mente=SIDES,
        alma=SIDES,
        tamanho=st.integers(-1, 1),
        **fields,
    )


ATTACKERS = sheets(
    "Ana",
    ["Montado", "DD −1", "DA −1", "Defesa Parcial", "Mirando"],
    weapons=st.lists(WEAPONS, max_size=1),
    brawler=st.booleans(),
    wounds=st.sampled_from([{}, {"Corpo": 1}]),
    Combate=RANKS,
    Precisão=RANKS,
    Poder=RANKS,
)
TARGETS = sheets(
    "Alvo",
    ["Atordoado", "Exposto", "Surpreso", "Caído", "Flanqueado", "Cobertura Parcial", "Montado"],
    role=st.sampled_from(["herói", "lacaio"]),
    armadura=st.integers(0, 2),
    Combate=st.integers(0, 2),
)
SWITCHES = st.fixed_dictionaries(
    {},
    optional={
        "S1": st.just("passa"),
        "S19": st.sampled_from(["arma", "da"]),
        "S21": st.just("fere"),
        "S22": st.just("minimo"),
    },
)
SEEDS = st.integers(0, 2**32)
SEEDED = settings(
    max_examples=200, derandomize=True, database=None, deadline=None, phases=[Phase.generate]
)
FORMS = st.sampled_from(
    [
        *("", "", "com investida", "com duas-armas", "com duas-maos", "com acuidade"),
        *("com desarmado", "com escudo", "com montado", "com nao-letal"),
    ]
)


def dice_of(phone, *labels):
    """Each die of the latest roll that has one of these labels."""
    thrown = (die for step in phone.last["steps"] for die in step["dice"])
    return [die for die in thrown if die["label"] in labels]


def as_a_tape(dice):
    """The first faces from left to right, then the re-rolls, die by die."""
    return [die["faces"][0] for die in dice] + [face for die in dice for face in die["faces"][1:]]


def whole_attack(attacker, target, switches, seed, words=""):
    """The phone after the attack was rolled and applied, or None if the rules forbid it."""
    phone = SwPhone.of(attacker, target, **switches)
    phone.seed = seed
    if phone.prepare(f"ataque estouro 2 {words}", at="Alvo")["refusal"]:
        return None
    phone.finish()
    return phone


def totals_of(phone):
    """The totals that the attacker would say aloud, read from the explanation."""
    lines = "\n".join(step["text"] for step in phone.last["steps"]).replace("−", "-")
    found = re.findall(r"^(Ataque|Dano)\b[^:\n]*: (?:.* = )?(-?\d+), que", lines, re.MULTILINE)
    return {name: int(total) for name, total in found}


def harm_on(phone, name):
    sheet = phone[name]
    kept = ("wounds", "traumas", "owes", "dead")
    return [sheet[key] for key in kept], {each["name"] for each in sheet["conditions"]}


@pytest.mark.slow
def test_the_damage_alone_rolls_the_dice_of_the_whole_attack_and_does_the_same():
    outcomes = Counter()

    @settings(SEEDED, max_examples=350)
    @given(ATTACKERS, TARGETS, SWITCHES, SEEDS, FORMS)
    def check(attacker, target, switches, seed, form):
        whole = whole_attack(attacker, target, switches, seed, form)
        if whole is None:
            return
        damage_dice = dice_of(whole, "DD", "Arma", "AD")
        outcomes[whole.last["outcome"]] += 1
        if not damage_dice:
            return
        half = SwPhone.of(attacker, target, **switches)
        text = f"dano ampliações {len(dice_of(whole, 'AD'))} {form}"
        half.play(text, *as_a_tape(damage_dice), at="Alvo")
        assert dice_of(half, "DD", "Arma", "AD") == damage_dice
        assert half.last["verdict"] == whole.last["verdict"]
        assert whole.last["detail"].startswith(half.last["detail"])
        assert harm_on(half, "Alvo") == harm_on(whole, "Alvo")
        assert half["Ana"]["pe"] == whole["Ana"]["pe"]
        assert ("Caído" in half.status("Ana")) == ("Caído" in whole.status("Ana"))

    check()
    assert min(outcomes[each] for each in ("sem_efeito", "atordoado", "ferido")) >= 10


@pytest.mark.slow
def test_the_totals_said_aloud_do_to_the_target_what_the_whole_attack_does():
    outcomes = Counter()

    @SEEDED
    @given(ATTACKERS, TARGETS, SWITCHES, SEEDS, FORMS)
    def check(attacker, target, switches, seed, form):
        whole = whole_attack(attacker, target, switches, seed, form)
        # A fumble is said aloud as such, and has no total to compare.
        if whole is None or whole.last["tone"] == "awful":
            return
        outcomes[whole.last["outcome"]] += 1
        totals = totals_of(whole)
        weapon = next(iter(attacker["weapons"]), None)
        if form in {"com desarmado", "com escudo", "com nao-letal"}:
            weapon = None
        reach = "distância" if weapon and weapon["style"] in {"à distância", "mágica"} else ""
        alone = SwPhone.of(target, **switches)
        alone.play(f"acerto {max(1, totals['Ataque'])} {reach}", by="Alvo")
        assert (alone.last["outcome"] == "erro") == (whole.last["outcome"] == "erro")
        if whole.last["outcome"] == "erro" or totals["Dano"] < 1:
            return
        ads = len(dice_of(whole, "AD"))
        assert alone.last["detail"].startswith(f"{ads} ampliaç" if ads else "Sem ampliação")
        kind = "não-letal" if weapon is None and form != "com escudo" else ""
        tipo = DAMAGE_TYPES[weapon["hurts"] if weapon else "Corpo"]
        alone.play(f"recebi {totals['Dano']} tipo {tipo} {kind} {reach}", by="Alvo")
        assert alone.last["verdict"] == whole.last["verdict"]
        assert harm_on(alone, "Alvo") == harm_on(whole, "Alvo")

    check()
    assert min(outcomes[each] for each in ("erro", "sem_efeito", "atordoado", "ferido")) >= 3


@pytest.mark.parametrize(
    ("attacker", "dice"),
    # Ana's Corpo is a d8 and her weapon a d6. Each of these moves the DD by one level.
    [
        (ana("DD −1"), [6, 6]),
        (ana("Montado"), [10, 6]),
        (ana(weapons=[{"name": "Florete", "style": "leve"}], Precisão=3), [6, 6]),
    ],
    ids=["hindered", "mounted", "acuidade"],
)
def test_the_damage_alone_takes_what_the_sheet_does_to_the_dd(attacker, dice):
    phone = SwPhone.of(attacker, bento())
    phone.play("dano", 2, 2)
    assert phone.dice() == dice
