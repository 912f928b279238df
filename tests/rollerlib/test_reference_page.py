"""The players' page on the roll language says what the engine does."""

import json
import re
import shlex
from functools import partial

import pytest

from build_scripts.pages.read.game_passages import cut_game_passages
from build_scripts.pages.read.offered_games import GAME_IDS
from rollerlib import authoring
from rollerlib.api import handle
from rollerlib.cli import main
from rollerlib.core import limits
from rollerlib.core.refusal import why_not
from rollerlib.games import GAMES
from rollerlib.games.sw.language.sentences import SENTENCES
from rollerlib.games.sw.rules import traits
from rollerlib.games.sw.rules.grapple import MOVES
from rollerlib.games.sw.rules.manobras.with_damage import WITH_DAMAGE
from tests.rollerlib.rolling import ANA, accepts, rolled
from tests.support.checkout import ROOT
from tests.support.fences import fences

PATH = ROOT / "docs/rolagens.md"
PAGE = cut_game_passages(PATH.read_text(encoding="utf-8"), GAME_IDS)
EXAMPLES = [line for _, block in fences(PATH, "text") for line in block.splitlines()]
COMMANDS = [line for _, block in fences(PATH, "sh") for line in block.splitlines()]

# A text for each value that a row of the games' limits speaks of.
RANGES = {
    "Dados do atributo": ["outline: ação {} risco alto", "outline: resistência {}"],
    "Bravura": ["outline: ação 1 risco alto bravura {}", "outline: resistência 1 bravura {}"],
    "Ajuda": ["outline: resistência 1 ajuda {}"],
    "Consequência": ["outline: resistência 1 consequência {}"],
    "FOR inicial": ["outline: pa {}"],
    "CD, Proteção, Resistência": [
        "sw: teste d8 cd {}",
        "sw: ataque d8 proteção {} dano d8 resistência 8",
        "sw: dano d8 resistência {}",
    ],
    "Modificador fixo": ["sw: teste d8{:+} cd 4", "sw: dano d8+d6{:+} resistência 8"],
    "CE": ["sw: espírito d8 ce {}"],
    "PE, estouro, redução": [
        "sw: espírito d8 ce 4 pe {}",
        ANA + " estouro {}",
        ANA + " redução {}",
    ],
    "Quantidade de DD": ["sw: dano {}d8 resistência 8"],
    "Diferença de tamanho": [ANA + " tamanho {}"],
    "Categorias do Focalizado": [ANA + " vontade d8 com focalizado {}"],
    "Alvos de Giratório e Trespassar": [
        ANA + " vontade d8 com giratorio {}",
        ANA + " vontade d8 com trespassar {}",
    ],
    "Flechas": [ANA + " vontade d8 com multiplas-flechas {}"],
    "Ataques do Selvagem": [ANA + " vontade d8 com selvagem {}"],
    "Ataques da ação total": [ANA + " ataques {}"],
    "CE de uma manobra da casa": [ANA + ' vontade d8 com "X" (ce {})'],
    "Níveis de uma manobra da casa": [ANA + f' com "X" ({die} {{}})' for die in ("da", "dd", "ad")],
    "Ataques de uma manobra da casa": [ANA + ' com "X" ({} ataques)'],
    "Pernas": ["sw: derrubar d8 proteção 5 contra d6 vontade d8 pernas {}"],
    "Total rolado por outra pessoa": ["sw: acerto {} proteção 5", "sw: recebi {} resistência 8"],
}


def rows(header: str) -> list[list[str]]:
    """The cells of the table whose first column has this header."""
    table = PAGE[PAGE.index(f"\n\n| {header} |") :].split("\n\n")[1]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def spans(text: str) -> list[str]:
    return re.findall(r"`([^`\n]+)`", text)


def number(text: str) -> int:
    return int(text.replace("−", "-").replace(".", "").replace(" trilhão", "0" * 12))


def test_no_fenced_block_escapes_these_tests() -> None:
    assert set(re.findall(r"^```(.*)\n(?!\n)", PAGE, re.MULTILINE)) == {"text", "sh"}


@pytest.mark.parametrize("text", EXAMPLES + [spans(row[0])[0] for row in rows("Escreva")])
def test_every_example_rolls(text: str) -> None:
    assert accepts(text)


@pytest.mark.parametrize("line", COMMANDS)
def test_every_command_runs(line: str) -> None:
    command, *words = shlex.split(line)
    assert (command, main(words)) == ("rollerlib", 0)


def test_every_chip_gets_a_label() -> None:
    chips = [span for span in spans(PAGE) if span.startswith(("rolar:", "outline:", "sw:"))]
    assert chips
    assert [chip for chip in chips if why_not(partial(authoring.chip_label, chip))] == []


def test_what_is_shown_as_wrong_is_refused_and_its_remedies_roll() -> None:
    for wrong, right in rows("Em vez de"):
        assert not accepts(spans(wrong)[0])
        assert all(map(accepts, spans(right)))


def test_every_word_after_com_is_listed_with_its_usual_amount() -> None:
    listed = [spans(row[0])[0] for row in rows("Depois de `com`")]
    assert {words.split()[0] for words in listed} | {"defesa-total"} == {
        m.word for m in WITH_DAMAGE
    }
    for words in listed:
        form = handle({"op": "form", "text": f"sw: ataque com {words.split()[0]}"})["form"]
        assert form["draft"]["text"] == f"sw: ataque com {words}"


def test_each_part_of_a_house_manobra_is_read() -> None:
    parts = [part for row in rows("Entre os parênteses") for part in spans(row[0])]
    readings = {GAMES.parse(f'sw: ataque com "X" ({part})').reading().lower() for part in parts}
    assert readings == {f'sw: ataque com "x" ({part.lower()})' for part in parts}


def test_every_roll_of_sw_has_an_example_and_every_clause_a_mention() -> None:
    examples = {text.split()[1] for text in EXAMPLES if text.startswith("sw:")}
    assert examples == {sentence.WORD for sentence in SENTENCES}
    written = {word for text in (*spans(PAGE), *EXAMPLES) for word in text.split()}
    clauses = {clause.word for sentence in SENTENCES for clause in sentence.CLAUSES}
    assert {*clauses, *MOVES} - written == {""}


def test_every_name_of_a_teste_is_listed() -> None:
    assert [name for name in traits.NAMES if name not in PAGE] == []


def test_the_stated_limits_are_the_engines() -> None:
    stated = {name: number(most) for name, most in rows("Em toda rolagem") + rows("Dados comuns")}
    assert stated == {
        "Caracteres no texto": limits.MAX_LENGTH,
        "Faces, contando as explosões": limits.MAX_TAPE,
        "Dados, contando as repetições": limits.MAX_DICE,
        "Lados de um dado": limits.MAX_SIDES,
        "Repetições": limits.MAX_REPEATS,
        "Parênteses, um dentro do outro": limits.MAX_NESTING,
        "Cada número escrito": limits.MAX_NUMBER,
        "Maior total possível, sem explosões": limits.MAX_TOTAL,
    }
    assert len(stated) == sum(name.isupper() for name in vars(limits))


@pytest.mark.parametrize(("name", "low", "high"), rows("Outline") + rows("SW"))
def test_each_games_range_ends_where_the_page_says(name: str, low: str, high: str) -> None:
    edges = (number(low) - 1, number(low), number(high), number(high) + 1)
    for text in RANGES[name]:
        assert [accepts(text.format(edge)) for edge in edges] == [False, True, True, False]


def test_every_json_field_is_described(capsys: pytest.CaptureFixture[str]) -> None:
    described = set(spans(PAGE.partition("### Campos do JSON")[2]))
    assert set(rolled(ANA, 6, 7, 5).values) <= described
    for text in EXAMPLES:
        main(["roll", text, "--seed", "1", "--json"])
        assert set(json.loads(capsys.readouterr().out)) <= described
