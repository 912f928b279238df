"""Every rule that does something has a test, and every rule that the engine cites has a place."""

import ast
import re
from importlib import import_module
from types import FunctionType

from rollerlib.sw.cards import cards
from rollerlib.sw.language.contests import MOVES
from tests.support.book import INVENTORY
from tests.support.checkout import ROOT

# Outline's rules, by the start of the name of the test that exercises them.
OUTLINE = {
    "test_1_the_swap": "personagem atributos atributos.rolar pa pa.rolar bravura",
    "test_three_points_may_all_go": "atributos.distribuir pa.fixo",
    "test_3_and_4": "acao acao.critico acao.completo acao.parcial acao.falha valores",
    "test_case_04": "acao.zero",
    "test_5a": "bravura.acao",
    "test_5b": "bravura.ajuda",
    "test_6a": "equipamento.assistivo relogio",
    "test_7_resisting": "resistencia bravura.resistencia",
    "test_8_armour": "equipamento.defensivo",
    "test_9_damage": "dano dano.derrubado",
    "test_10_exposed": "exposto",
    "test_11ab": "perda perda.des perda.von",
    "test_11c": "perda.for",
    "test_12_both": "descanso.curto descanso.prolongado equipamento.reparo",
    "test_13_an_avanco": "avanco",
    "test_14_five": "inventario carga",
    "test_15_a_tug": "relogio.cabo-de-guerra",
    "test_a_parcial_sends": "efeito consequencia",
    "test_the_first_to_fill": "relogio.corrida",
    "test_a_locked_clock": "relogio.interligado",
}


def engine_tests() -> list[FunctionType]:
    paths = sorted((ROOT / "tests/rollerlib").glob("*/test_*.py"))
    modules = (import_module(".".join(p.relative_to(ROOT).with_suffix("").parts)) for p in paths)
    return [
        each
        for module in modules
        for name, each in vars(module).items()
        if name.startswith("test_")
    ]


def marked(test: FunctionType) -> set[str]:
    """The ids in a test's `rules` marks, and in those of its parameters."""
    marks = list(getattr(test, "pytestmark", ()))
    cases = [case for mark in marks if mark.name == "parametrize" for case in mark.args[1]]
    marks += [mark for case in cases for mark in getattr(case, "marks", ())]
    return {each for mark in marks if mark.name == "rules" for each in mark.args}


def test_every_rule_that_is_not_only_text_has_a_test():
    tests = engine_tests()
    covered = set().union(*map(marked, tests))
    for start, ids in OUTLINE.items():
        if any(test.__name__.startswith(start) for test in tests):
            covered |= {f"outline.{each}" for each in ids.split()}
    assert sorted(covered - set(INVENTORY)) == []
    assert [id_ for id_, kind in INVENTORY.items() if kind != "text" and id_ not in covered] == []


def literals() -> set[str]:
    """The engine's whole strings. The pieces of an f-string are left out."""
    found = set()
    for path in (ROOT / "rollerlib").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        pieces = {id(part) for n in nodes if isinstance(n, ast.JoinedStr) for part in n.values}
        found |= {n.value for n in nodes if isinstance(n, ast.Constant) and id(n) not in pieces}
    return {each for each in found if isinstance(each, str)}


def test_every_rule_and_ruling_that_the_engine_names_is_on_the_site():
    """The state machine checks the ids that are put together at run time."""
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").rglob("*.md"))
    strings = literals() - set(import_module("rollerlib.api").PANELS)
    rules = {each for each in strings if re.fullmatch(r"(sw|outline|rolar)(\.[a-z-]+)+", each)}
    rules |= {card.rule for card in cards()}
    rules |= {f"sw.agarrar.atacante.{m.attacker}" for m in MOVES.values() if m.attacker}
    rules |= {f"sw.agarrar.defensor.{m.defender}" for m in MOVES.values() if m.defender}
    rulings = {each for each in strings if re.fullmatch(r"[OS]\d+", each)}
    assert {"sw.ataque", "outline.acao", "S1", "O4"} <= rules | rulings
    assert sorted(rule for rule in rules if f"`regra: {rule}`" not in pages) == []
    assert sorted(each for each in rulings if f"`leitura: {each}`" not in pages) == []
