"""The clocks in the rules' text reach the Mesa as the text illustrates them."""

import re
from itertools import permutations

import pytest

from rollerlib.games.outline.authoring import DIRECTIVES
from tests.support.campaign import Phone
from tests.support.checkout import ROOT
from tests.support.outline import board

rules = pytest.mark.rules

CLOCK = next(each for each in DIRECTIVES if each.word == "relógio")
PAGE = (ROOT / "docs/outline/relogios.md").read_text("utf-8")
IN_THE_PAGE = {CLOCK.read(text, {}).name: text for text in re.findall("`relógio: (.+?)`", PAGE)}


def with_clocks(*arguments):
    """A phone on which "Pôr na mesa" was tapped for each directive."""
    phone = Phone()
    for argument in arguments:
        widget = CLOCK.read(IN_THE_PAGE.get(argument, argument), {})
        phone.send({**widget.add, "filled": widget.filled})
    return phone


@rules("outline.relogio.cabo-de-guerra")
def test_a_consequence_empties_the_texts_tug_of_war():
    phone = with_clocks("Apoio do povo")
    phone.roll("outline: ação 1 risco médio", 2)
    phone.tap("Apoio do povo", under="Consequência 2")
    assert board(phone) == ["Apoio do povo 2/8 Cabo de guerra"]


@rules("outline.relogio.corrida")
@pytest.mark.parametrize("order", list(permutations(("Fuga", "Cerco"))))
def test_the_texts_race_is_a_race_whichever_clock_comes_first(order):
    assert sorted(board(with_clocks(*order))) == ["Cerco 1/6 Contra Fuga", "Fuga 2/6 Contra Cerco"]


@rules("outline.relogio.interligado")
@pytest.mark.parametrize("order", list(permutations(("Invasão", "Cofre"))))
def test_the_texts_chain_is_locked_whichever_clock_comes_first(order):
    assert sorted(board(with_clocks(*order))) == ["Cofre 0/6 Depois de Invasão", "Invasão 3/4"]


def test_a_second_copy_does_not_break_a_race_under_way():
    assert board(with_clocks("Fuga", "Cerco", "Fuga")) == [
        "Fuga 2/6 Contra Cerco",
        "Cerco 1/6 Contra Fuga",
        "Fuga 2/6",
    ]


def test_options_add_up_and_ignore_case():
    phone = with_clocks("0/4 Muro", "0/4 Rei", "4/4 Ogro // Oponente // DEPOIS DE muro//libera Rei")
    muro, rei, ogro = phone.state["outline"]["clocks"]
    assert (ogro["kind"], ogro["after"], rei["after"]) == ("oponente", muro["id"], ogro["id"])


@pytest.mark.parametrize("name", ["Cabo de guerra", "Luta contra o ogro", "Dia // noite"])
def test_words_that_are_no_option_are_still_the_name(name):
    assert board(with_clocks(f"1/6 {name}")) == [f"{name} 1/6"]
