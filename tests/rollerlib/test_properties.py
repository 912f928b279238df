"""What holds for every roll. Hypothesis draws the same examples on each run."""

import re

from hypothesis import HealthCheck, assume, given, reject, settings
from hypothesis import strategies as st

import rollerlib
from rollerlib import Refused
from rollerlib.api import handle
from rollerlib.core.chances import buckets
from rollerlib.core.odds import TooLarge
from rollerlib.core.play import Play, seeded_draw
from rollerlib.games import GAMES
from rollerlib.games.sw.rules.manobras.catalog import STACKABLE
from tests.rollerlib.rolling import accepts, offered
from tests.support.book import DEFINED_RULES

SEEDED = settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
Texts = st.SearchStrategy[str]


def words(options: str) -> Texts:
    return st.sampled_from(options.split("|"))


def numbered(word: str, low: int, high: int) -> Texts:
    return st.integers(low, high).map(lambda value: f"{word} {value}")


def joined(*parts: Texts, gap: str = "") -> Texts:
    return st.tuples(*parts).map(gap.join)


def sentence(start: str, required: list[Texts], optional: list[Texts]) -> Texts:
    """The dice come first, and the other clauses in any order."""
    dice, *others = required
    clauses = st.tuples(*others, *(st.just("") | clause for clause in optional))
    return joined(st.just(start), dice, clauses.flatmap(st.permutations).map(" ".join), gap=" ")


def dano(word: str) -> Texts:
    return joined(st.just(word), words("||2|20"), SIDES, words("|+d4|+d12"), FLAT)


HANDFUL = words("d6|2d6|3d4!|d%|d1|4d6kh3|2d20kl|3d8dh2|5d2!dl1|2d7kh2")
EXPRESSION = st.recursive(
    HANDFUL,
    lambda inner: (
        joined(inner, words("+|-|*|+-|*-"), inner | words("0|1|7"))
        | joined(words("(|(-|(2+"), inner, words(")"))
    ),
    max_leaves=4,
)
SIDES = words("d4|d6|d8|d10|d12")
FLAT = words("||-2|+1|+100|-100")
DIE = joined(SIDES, FLAT)
SHIFTS = [numbered("estouro", 0, 20), numbered("redução", 0, 20)]
POOL = [words("FOR|DES|Vontade"), words("bravura 0|bravura 2|bravura 6"), numbered("ajuda", 0, 3)]
STACK = st.lists(st.sampled_from(list(STACKABLE)), min_size=1, max_size=3, unique=True)
ATTACKS = sentence(
    "sw: ataque",
    [
        DIE,
        numbered("proteção", -2, 9),
        dano("dano "),
        numbered("resistência", -2, 12),
        joined(words("vontade "), DIE),
    ],
    [
        STACK.map(lambda picks: f"com {', '.join(picks)}"),
        words("atordoado|vulnerável|exposto|caído|cobertura parcial|cobertura total"),
        words("distância|magia|pe 1|tamanho -10|tamanho +2|ad d6|ad d12+1"),
        words("aparar d8|aliado 6|desvio 3|toque|oportunidade|tipo mental|ataques 2|pe-dano 1"),
        *SHIFTS,
    ],
)
KINDS = [
    joined(words("|-|3#"), EXPRESSION),
    sentence(
        "outline: ação",
        [numbered("", -2, 6), words("risco baixo|risco médio|risco alto")],
        [*POOL, words("assistivo")],
    ),
    sentence(
        "outline: resistência", [numbered("", -2, 6)], [*POOL, numbered("consequência", 0, 4)]
    ),
    words("outline: atributos|outline: avanço") | numbered("outline: pa", 0, 4),
    sentence(
        "sw: teste",
        [DIE, numbered("cd", -100, 100)],
        [words("Fibra|Corpo|Socorro"), words("magia|pe 1"), *SHIFTS],
    ),
    sentence("sw: espírito", [DIE, numbered("ce", 0, 9)], [numbered("pe", 0, 3)]),
    sentence("sw: dano", [dano(""), numbered("resistência", -2, 12)], [words("atordoado|exposto")]),
    sentence(
        "sw:",
        [
            joined(words("agarrar |distrair |encontrão |truques-sujos |fintar "), DIE),
            numbered("proteção", -2, 9),
            words("vontade d4|vontade d12"),
        ],
        [words("caído|com mirar|tamanho -2|pe 1|sem exposto"), *SHIFTS],
    ),
    sentence(
        "sw:",
        [
            joined(words("derrubar |atropelar |desarmar "), DIE),
            words("proteção 3 vontade d12"),
            joined(words("contra "), DIE),
        ],
        [words("tamanho -2|tamanho 2|pe 2")],
    ),
    joined(words("sw: resistido |sw: luta sair |sw: luta dano "), DIE, words(" contra "), DIE),
    joined(words("sw: cura |sw: área |sw: recuperar |sw: incapacitação |sw: iniciativa "), DIE),
    words(
        "sw: recebi 10 resistência 4|sw: acerto 14 proteção 5 caído|sw: aparar d8 contra 7|"
        "sw: nocaute|sw: mirar|sw: defesa total|sw: misericórdia|sw: cura d8 socorro Alma|"
        "sw: proteger-aliado escudo 3 vontade d6"
    ),
    ATTACKS,
]
ROLLS = joined(st.one_of(KINDS) | ATTACKS, words("| // Golpe d6"))
UNFINISHED = words(
    "outline: ação|outline: ação DES|outline: resistência|outline: pa|sw: teste|sw: teste pe 2|"
    "sw: espírito|sw: espírito ce 3 pe 1|sw: dano|sw: ataque|sw: ataque com selvagem 3|"
    "sw: derrubar|sw: fintar|sw: luta|sw: recebi|sw: cura|sw: defesa|sw: proteger-aliado"
)
SEEDS = st.integers(0, 2**64)


@st.composite
def mistyped(draw: st.DrawFn) -> str:
    text = draw(ROLLS)
    at = draw(st.integers(0, len(text)))
    slip = draw(st.text(max_size=2) | words("0|9999999|-|+|(|)|!|#|d|,|//|²|com|kh|\u0301|\ud83c"))
    return text[:at] + slip + text[at + draw(st.integers(0, 4)) :]


@settings(SEEDED, max_examples=400)
@given(mistyped() | st.text() | st.text("d0126+-*()!#%khl/ ", max_size=12), SEEDS)
def test_any_text_gives_a_result_or_a_refusal(text: str, seed: int) -> None:
    refused = None
    try:
        rollerlib.roll(text, seed=seed)
    except Refused as refusal:
        refused = refusal
    if refused:
        assert refused.message.endswith((".", "?"))
        assert refused.text in {"", text}
        assert 0 <= refused.start <= refused.end <= len(refused.text)
    assert ("save" in handle({"op": "start", "text": text, "seed": seed})) == (refused is None)


@SEEDED
@given(ROLLS, SEEDS)
def test_a_results_faces_and_its_reading_each_roll_it_again(text: str, seed: int) -> None:
    assume(accepts(text))
    result = rollerlib.roll(text, seed=seed)
    assert rollerlib.roll(text, faces=result.faces) == result
    again = rollerlib.roll(f"{result.reading} // {result.title}", seed=seed)
    assert again == result


@SEEDED
@given(ROLLS, SEEDS)
def test_the_steps_show_every_face_and_lead_to_real_rules(text: str, seed: int) -> None:
    assume(accepts(text))
    result = rollerlib.roll(text, seed=seed)
    shown = [face for step in result.steps for die in step.dice for face in die.faces]
    assert sorted(shown) == sorted(result.faces)
    for rule in {result.rule, *(step.rule for step in result.steps)}:
        assert rule in DEFINED_RULES
    assert all(re.fullmatch(r"([OS][0-9]+)?", step.ruling) for step in result.steps)


@settings(SEEDED, max_examples=80)
@given(ROLLS | UNFINISHED)
def test_every_text_that_a_form_offers_can_be_read(text: str) -> None:
    form = GAMES.parse(text).form()
    assert {GAMES.parse(offer).comment for offer in offered(form)} == {GAMES.parse(text).comment}
    if form.ready:
        assert accepts(form.ready)


@settings(SEEDED, max_examples=60)
@given(ROLLS, SEEDS)
def test_whatever_comes_up_had_a_chance_and_the_chances_add_up(text: str, seed: int) -> None:
    assume(accepts(text))
    roll = GAMES.parse(text).for_odds()
    try:
        spread = buckets(roll)
    except TooLarge:
        reject()
    assert 0.99 < sum(spread.weights.values()) / spread.total <= 1
    assert roll.bucket(roll.play(Play((), seeded_draw(seed)))) in spread.weights
