"""A player who taps anything, in any order. Hypothesis draws the same games on each run.

It finds its buttons in the views, and knows of SW only how to keep a fight going.
To cover more, add to `INVARIANTS`, to `CHIPS`, or a saved campaign to `tests/data/campaigns`.
"""

from collections import Counter, defaultdict
from functools import partial

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
)

from rollerlib import Refused
from rollerlib.authoring import PANEL_NAMES
from rollerlib.games.sw.authoring.cards import book_cards
from tests.rollerlib.campaign import outline_results, sw_results
from tests.rollerlib.campaign.invariants import INVARIANTS
from tests.support.campaign import Phone, controls
from tests.support.checkout import ROOT

STARTS = [None, *sorted((ROOT / "tests/data/campaigns").glob("*.json"))]
CHIPS = [
    "2d6+1",
    "d100",
    "d6!",
    "outline: ação",
    "outline: ação DES risco alto bravura 2",
    "outline: ação 1 risco alto",
    "outline: resistência",
    "outline: resistência 3 consequência 3",
    "outline: atributos",
    "outline: pa",
    "outline: avanço",
    "sw: teste d4 cd 4",
    "sw: ataque",
    "sw: espírito",
]
IN_A_FIGHT = [
    *(card.use for card in book_cards()),
    *("sw: recebi 14", "sw: acerto 9", "sw: dano", "sw: luta", "sw: resistido", "sw: cura"),
    *("sw: agarrar pe 1 estouro 3", "sw: ataque estouro 3 ataques 2", "sw: iniciativa"),
    *("sw: ataque anunciar", "sw: agarrar anunciar pe 1", "sw: dano anunciar", "sw: ataque toque"),
    *("sw: acerto 9 manobra agarrar", "sw: acerto 9 manobra truques-sujos", "sw: resisti"),
    *("sw: ataque pe-dano 1", "sw: incapacitação", "sw: recuperar", "sw: luta sair"),
]
AWKWARD = [
    *("", " \n\t", "Bia", "0", "3", "14", "-1", "−2", "1,5", "٣", "²", "9" * 30),
    *("<img src=x onerror=alert(1)>", "{0} %s ${x} \\", '"//" `d6`', "a\x00b\u202e", "\ud83c"),
    *("👩‍👩‍👧 José", "é" * 100, "x" * 101, "linha\r\n" * 4000),
]
SEEDED = settings(
    max_examples=16,
    stateful_step_count=50,
    derandomize=True,
    # Shrinking a game takes minutes, and gains little.
    phases=[Phase.generate],
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
DICE = st.randoms(use_true_random=True)


def kind(control):
    action = control.action
    return action["send"]["do"] if "send" in action else "roll" if "roll" in action else "open"


class AnyPlay(RuleBasedStateMachine):
    obeyed: set[str]
    phone = Phone()

    @initialize(start=st.sampled_from(STARTS), seed=st.integers(0, 2**32))
    def begin(self, start, seed):
        self.start_on(Phone.importing(start.read_bytes()) if start else Phone())
        self.phone.seed = seed

    def start_on(self, phone):
        self.phone = phone
        phone.counts_ids = False
        self.seen = []
        self.tried = Counter()
        self.snapshots = []

    def attempt(self, act):
        """A refusal has words, and changes nothing. Any other exception fails the test."""
        phone = self.phone
        before = (phone.save, phone.panel, phone.views)
        lines_before = len(phone.history)
        refusal = None
        try:
            act()
        except Refused as refused:
            refusal = refused.message
        if refusal is not None:
            assert refusal
            assert phone.save == before[0]
        elif phone.save != before[0]:
            assert phone.label, "Undo needs a name for every change."
            self.snapshots.append(before)
            for results in (outline_results, sw_results):
                results.check(before[0], phone.save, phone.history[lines_before:])
        for check in INVARIANTS:
            check(phone)
        return refusal is None

    def tap_among(self, offered, dice):
        """The kinds of command that this game has tried least are the most likely."""
        by_kind = defaultdict(list)
        for control in offered:
            by_kind[kind(control)].append(control)
        if not by_kind:
            return
        weights = [1 / (1 + 4 * self.tried[each]) for each in by_kind]
        control = dice.choice(dice.choices(list(by_kind.values()), weights)[0])
        self.tried[kind(control)] += kind(control) not in {"open", "roll"}
        self.seen += [control, dice.choice(offered)]
        typed = dice.randint(0, 8) if control.takes == "segment" else self.something_to_type(dice)
        self.tap(control, typed, physical=dice.random() < 0.3)

    def something_to_type(self, dice):
        return dice.choice(AWKWARD)

    def tap(self, control, typed="", *, physical=False):
        phone = self.phone
        public_lines = len(phone.history) - len(phone.private_history)
        was_obeyed = self.attempt(lambda: phone.use(control, typed=typed, physical=physical))
        if was_obeyed:
            self.obeyed.add(kind(control))
        if "scene" in kind(control) and not phone.state["switches"]:
            assert len(phone.history) - len(phone.private_history) == public_lines
        return was_obeyed

    @rule(dice=DICE, taps=st.integers(1, 5))
    def tap_in_the_sheet(self, dice, taps):
        for _ in range(taps):
            self.tap_among(list(controls(self.phone.sheet)), dice)

    @rule(dice=DICE, taps=st.integers(1, 5))
    def tap_anywhere(self, dice, taps):
        for _ in range(taps):
            self.tap_among(list(controls([self.phone.views, self.phone.form])), dice)

    @precondition(lambda self: self.seen)
    @rule(dice=DICE)
    def tap_a_stale_button(self, dice):
        self.tap_among(self.seen, dice)

    @rule(panel=st.sampled_from(sorted(PANEL_NAMES)), dice=DICE)
    def open_a_panel_from_the_text(self, panel, dice):
        self.phone.open(panel)
        self.tap_in_the_sheet(dice, 2)

    @rule(dice=DICE)
    def open_a_clock_or_a_creature(self, dice):
        """Among all the buttons that only open something, these would seldom be picked."""
        on_show = controls(self.phone.views["panels"])
        if doors := [each for each in on_show if ":" in each.action.get("panel", "")]:
            self.phone.use(dice.choice(doors))
            self.tap_in_the_sheet(dice, 4)

    @rule(text=st.sampled_from(CHIPS), physical=st.booleans(), dice=DICE)
    def tap_a_chip(self, text, physical, dice):
        self.attempt(lambda: self.phone.roll(text, physical=physical))
        for _ in range(dice.choice((0, 1, 8, 8))):
            if waiting := self.phone.form or self.phone.views["paused"]:
                self.tap_among(list(controls(waiting["ask"] or waiting)), dice)
        self.tap_in_the_sheet(dice, 2)

    @precondition(lambda self: self.snapshots)
    @rule()
    def undo(self):
        """The page opens the earlier save. That must bring back all of it, and what was on show."""
        save, panel, views = self.snapshots.pop()
        self.phone.save = save
        self.phone.open(panel)
        assert self.phone.save == save
        assert all(
            views["panels"][name] == view for name, view in self.phone.views["panels"].items()
        )
        assert {**self.phone.views, "panels": None} == {**views, "panels": None}

    @rule()
    def export_then_import_changes_nothing(self):
        other = Phone.importing(self.phone.export())
        assert (other.save, other.history) == (self.phone.save, self.phone.history)

    def teardown(self):
        self.export_then_import_changes_nothing()


class AnyFight(AnyPlay):
    """The same player, who starts from the example fight and mostly stays in it."""

    rules_met: set[str]
    rounds = 0

    @initialize(seed=st.integers(0, 2**32))
    def begin(self, seed):
        self.start_on(Phone(seed=seed))
        self.phone.tap("Começar a luta de exemplo")
        self.phone.tap("Rolar a iniciativa", under="Mesa")

    def press(self, *labels):
        """Tap the first of some buttons that is in the sheet."""
        offered = list(controls(self.phone.sheet))
        found = (each for label in labels for each in offered if each.label.startswith(label))
        if control := next(found, None):
            self.tap(control)

    def see_it_through(self, dice):
        for _ in range(8):
            waiting = self.phone.form or self.phone.views["paused"]
            if waiting and waiting["ask"]:
                self.tap_among(list(controls(waiting["ask"])), dice)
            elif self.phone.form and self.phone.form["ready"]:
                self.press("Rolar")
        if last := self.phone.last:
            self.rules_met.update(step["rule"] for step in last["steps"])
        self.press("Aplicar")

    @rule(dice=DICE, turns=st.integers(1, 3))
    def play_turns(self, dice, turns):
        for _ in range(turns):
            self.phone.open("sw.mesa")
            self.press("Sair do", "Rolar a iniciativa", "Atacar", "Luta agarrada", "Começar a")
            self.see_it_through(dice)
            self.phone.open("sw.mesa")
            self.press("Próximo turno")
        AnyFight.rounds = max(AnyFight.rounds, self.phone.state["sw"]["fight"]["round"])

    @rule(dice=DICE, uses=st.integers(1, 3))
    def use_manobras(self, dice, uses):
        for text in dice.choices(IN_A_FIGHT, k=uses):
            self.attempt(partial(self.phone.roll, text))
            self.tap_in_the_sheet(dice, dice.randint(0, 1))
            self.see_it_through(dice)
            self.tap_in_the_sheet(dice, 1)
            self.see_it_through(dice)
