"""Every rule and ruling that the engine cites has a place on the site.

`conftest.py` watches the steps, verdicts and choices of every roll in these tests. This file checks
what is cited outside a roll.
"""

import pytest

from rollerlib.authoring import PANEL_NAMES
from rollerlib.core.table import Step
from rollerlib.games import GAMES
from rollerlib.games.outline.language import SENTENCES as OUTLINE_SENTENCES
from rollerlib.games.sw.authoring.cards import book_cards
from rollerlib.games.sw.language.sentences import SENTENCES as SW_SENTENCES
from rollerlib.games.sw.rules.grapple import MOVES
from tests.rollerlib.citations import broken_citations
from tests.support.book import DEFINED_RULES, MARKED_RULINGS
from tests.support.campaign import Phone
from tests.support.sharing import released_campaign
from tests.support.sw import SwPhone, ana, creature


def test_the_watch_sees_a_step_that_cites_what_no_page_has(broken_citations_made):
    Step("sw.ataque", "Acertou.", ruling="S1")
    assert broken_citations_made == set()
    Step("sw.inventada", "Acertou.", ruling="S999")
    assert broken_citations_made == {"sw.inventada", "S999"}
    broken_citations_made.clear()


def test_every_card_leads_to_its_rule_and_ruling():
    assert {card.rule for card in book_cards()} <= DEFINED_RULES
    assert {card.ruling for card in book_cards() if card.ruling} <= MARKED_RULINGS


def test_every_switch_leads_to_its_rule_and_ruling():
    assert {switch.rule for switch in GAMES.switches.values()} <= DEFINED_RULES
    assert {switch.ruling for switch in GAMES.switches.values()} <= MARKED_RULINGS


def test_every_kind_of_roll_leads_to_its_rule():
    assert {sentence.RULE for sentence in (*OUTLINE_SENTENCES, *SW_SENTENCES)} <= DEFINED_RULES


def test_every_action_in_a_grapple_leads_to_its_rule_in_each_role():
    rules = {f"sw.agarrar.atacante.{move.attacker}" for move in MOVES.values() if move.attacker}
    rules |= {f"sw.agarrar.defensor.{move.defender}" for move in MOVES.values() if move.defender}
    assert rules <= DEFINED_RULES


@pytest.mark.parametrize("panel", PANEL_NAMES)
def test_every_mark_in_a_panel_leads_to_its_ruling(panel):
    rider = SwPhone.of(ana("Montado", wounds={"Corpo": 1}), creature("Cavalo"))
    for phone in (Phone(), released_campaign("outline"), released_campaign("sw"), rider):
        phone.open(panel)
        assert list(broken_citations(phone.views)) == []
