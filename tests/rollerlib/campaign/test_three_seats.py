"""A GM and two players share one table, and tap in any order.

Each has a seat of their own. A phone that is picked up may still show an older table, and any
button that it ever showed may be tapped again.
"""

import json
import re
from collections import Counter
from functools import partial
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule, run_state_machine_as_test

from rollerlib import Refused
from tests.rollerlib.campaign.any_player import AWKWARD, DICE, SEEDED, AnyFight, AnyPlay, kind
from tests.support.campaign import Phone, controls
from tests.support.outline import add_clock, playing, sheet
from tests.support.sharing import inside, offer

# Each thing that is typed is a word of its own, so that it can be followed wherever it goes.
TYPED_WORD = re.compile(r"palavra\d+x")
REVEALING = {"outline.reveal_clock", "outline.reveal_note", "sw.reveal_secret"}
PLAYING = {"scene.play", "scene.bring_in"}
CHANGING_ROLES = {"seat.watch", "seat.take_gm_role"}
PARCELS = ("hero", "creature", "clocks", "fight", "roll", "switches")
HEROES_ROLLS = (
    "outline: ação DES risco alto",
    "outline: ação FOR risco médio bravura 1",
    "outline: avanço",
)
# These rolls leave results and follow-ups waiting.
CREATURES_ROLLS = (
    "sw: ataque com selvagem 3 pe 2",
    "sw: ataque com duas-armas",
    "sw: acerto 12",
    "sw: recebi 9",
)


def shared_part(phone):
    return {name: each for name, each in phone.state.items() if name != "seat"}


def typed_words(value):
    return set(TYPED_WORD.findall(json.dumps(value)))


def secrets_of(phone):
    return [phone.seat["secret_notes"], phone.seat["outline"]["secret_clocks"], scenes_of(phone)]


def scenes_of(phone):
    return [*phone.seat["outline"]["scenes"], *phone.seat["sw"]["scenes"]]


def parts_that_arrived(phone):
    """All that playing may reveal: never a scene's name, its note, or a part that still waits."""
    scenes = scenes_of(phone)
    return [part for scene in scenes for part in scene["parts"] if part["id"] in scene["arrived"]]


def names_by_id(table):
    everyone = (*table["outline"]["heroes"], *table["sw"]["creatures"])
    return {each["id"]: each["name"] for each in everyone}


def does_something(effect):
    changes = ("stuns", "wounds", "conditions", "disarms", "kills", "hold")
    return any(effect[name] for name in changes)


def pending_at(table):
    """All that waits, by its kind and id, with the names by which the history may call it."""
    outline, sw, names = table["outline"], table["sw"], names_by_id(table)
    found = {}
    for roll in table["paused"]:
        found["paused", roll["id"]] = [roll["title"], roll["draft"]["text"]]
    for request in table["requests"]:
        found["requests", request["id"]] = [names[request["character"]]]
    for what in ("pending", "gains"):
        found |= {(what, each["id"]): [names[each["hero"]]] for each in outline[what]}
    for result in sw["results"]:
        if any(map(does_something, result["effects"])):
            concerned = (result["owner"], *(effect["target"] for effect in result["effects"]))
            found["results", result["id"]] = [names[each] for each in concerned]
    found |= {("follow_ups", each["id"]): [names[each["actor"]]] for each in sw["follow_ups"]}
    return found


def sheets_and_clocks(table):
    """All that a charge could change."""
    outline, sw = table["outline"], table["sw"]
    return outline["heroes"], outline["clocks"], sw["creatures"], sw["fight"]


def what_is_owed(table):
    """What a button uses up: the points that wait, whatever else is pending, and the turn."""
    fight = table["sw"]["fight"]
    owed = {(each["id"], "efeito", each["efeito"]) for each in table["outline"]["pending"]}
    owed |= {(each["id"], "dano", each["consequencia"]) for each in table["outline"]["pending"]}
    owed |= {(each["id"], each["points"]) for each in table["outline"]["gains"]}
    return {*owed, *pending_at(table), ("turn", fight["round"], fight["turn"])}


class ThreeSeats:
    """What a table adds to one player's machine. `met` counts what the games came across."""

    met: Counter

    # Undo belongs to one device's own line of changes.
    undo = None

    def seat_everybody(self, gm):
        gm.seat["is_live"] = True
        gm.redraw()
        self.start_on(gm)
        self.table = shared_part(gm)
        self.seats = [(gm, self.seen)]
        for number in (1, 2):
            seat = {"role": "player", "is_live": True, "game": gm.seat["game"]}
            for game, part in (("outline", "heroes"), ("sw", "creatures")):
                if self.table[game][part]:
                    own = self.table[game][part][number - 1]["id"]
                    seat["characters"] = [own]
                    self.table["played"] = [*self.table["played"], own]
            player = Phone({**gm.save, "campaign": {**self.table, "seat": seat}})
            player.seed, player.counts_ids = gm.seed + number * 10**6, False
            self.seats.append((player, []))
        self.words = (f"palavra{number}x" for number in count())
        self.public_words = set()
        self.secret_words = set()
        self.used_up = []
        self.command = ""

    def catch_up(self):
        """The phone gets the table's latest state. Its screen is not drawn again yet."""
        self.phone.save = {**self.phone.save, "campaign": {**self.table, "seat": self.phone.seat}}
        self.phone.save = self.phone.ask("view")["save"]

    def something_to_type(self, dice):
        return next(self.words) if dice.random() < 0.8 else dice.choice(AWKWARD)

    def tap(self, control, typed="", *, physical=False):
        if kind(control) in CHANGING_ROLES:
            return False
        self.command = kind(control)
        before = self.table
        was_obeyed = super().tap(control, typed, physical=physical)
        self.command = ""
        draft = control.action.get("roll", {})
        is_about_something = "send" in control.action or draft.get("about") or draft.get("expects")
        if is_about_something and what_is_owed(before) - what_is_owed(self.table):
            self.used_up.append((self.phone, control, typed))
        return was_obeyed

    def attempt(self, act):
        self.catch_up()
        phone, before = self.phone, self.table
        lines, private_lines = len(phone.history), len(phone.private_history)

        def act_then_draw():
            try:
                act()
            finally:
                phone.redraw()

        was_obeyed = super().attempt(act_then_draw)
        self.table = shared_part(phone)
        private = phone.private_history[private_lines:]
        public = [line for line in phone.history[lines:] if line not in private]
        self.check_nothing_vanished(before, public)
        self.check_no_secret_left(public)
        self.check_only_own_controls()
        return was_obeyed

    def check_nothing_vanished(self, before, lines):
        still_there = pending_at(self.table)
        for (what, pending_id), names in pending_at(before).items():
            if (what, pending_id) not in still_there:
                self.met[what] += 1
                assert any(name in line for name in names for line in lines), (what, names, lines)

    def check_no_secret_left(self, lines):
        gm = self.seats[0][0]
        label = "" if self.phone.is_label_private else self.phone.label
        told = typed_words([self.table, lines, label])
        if self.command in REVEALING:
            self.secret_words -= told
        if self.command in PLAYING:
            self.secret_words -= typed_words(parts_that_arrived(gm))
            self.met[self.command] += 1
        assert not told & self.secret_words, (self.command, lines)
        self.public_words |= told
        self.secret_words |= typed_words(secrets_of(gm)) - self.public_words
        for player, _ in self.seats[1:]:
            assert not any(secrets_of(player))

    def check_only_own_controls(self):
        """No button that a player sees names another's character as the one who acts or changes."""
        phone = self.phone
        if phone.seat["role"] == "gm":
            return
        for control in controls([phone.views, phone.form]):
            if kind(control).startswith("seat.") or "forced_move" in kind(control):
                continue
            sent, draft = control.action.get("send", {}), control.action.get("roll", {})
            named = {sent.get("hero"), sent.get("creature"), draft.get("actor")}
            assert named <= {None, 0, *phone.seat["characters"]}, control

    @rule(seat=st.integers(0, 2), dice=DICE)
    def answer_a_call(self, seat, dice):
        self.phone, self.seen = self.seats[seat]
        self.catch_up()
        self.phone.redraw()
        if calls := self.phone.views["calls"]:
            self.met["calls"] += 1
            assert self.tap(next(controls(calls))), calls[0]
            self.tap_among(list(controls(self.phone.sheet.get("ask") or self.phone.sheet)), dice)

    @rule(dice=DICE)
    def ask_a_player_for_a_roll(self, dice):
        self.phone, self.seen = self.seats[0]
        self.catch_up()
        self.phone.open(f"{self.phone.seat['game']}.mesa")
        for start in ("Pedir uma rolagem a ", "Pedir a "):
            offered = controls(self.phone.sheet)
            self.tap_among(
                [each for each in offered if each.action.get("name", each.label).startswith(start)],
                dice,
            )
        for seat in dice.sample((1, 2), k=dice.randint(1, 2)):
            self.answer_a_call(seat, dice)
            if self.phone.form:
                rolling = [each for each in controls(self.phone.form) if kind(each) == "roll"]
                self.tap_among(rolling, dice)

    @rule()
    def export_then_import_changes_nothing(self):
        """An imported campaign is at no live table, and keeps all else that the table had."""
        imported = Phone.importing(self.phone.export())
        assert shared_part(imported) == {**shared_part(self.phone), "played": [], "ended": []}

    @rule(seat=st.integers(0, 2), is_stale=st.booleans(), dice=DICE)
    def pick_up_a_phone(self, seat, is_stale, dice):
        self.phone, self.seen = self.seats[seat]
        self.catch_up()
        if not is_stale:
            self.phone.redraw()
        self.tap_in_the_sheet(dice, 1)

    @precondition(lambda self: self.used_up)
    @rule(dice=DICE)
    def tap_again_what_was_used_up(self, dice):
        """The latest such button, and a few older ones, each on the phone that tapped it."""
        holder = self.phone
        for phone, control, typed in (self.used_up[-1], *dice.choices(self.used_up, k=2)):
            self.phone = phone
            before = sheets_and_clocks(self.table)
            self.attempt(partial(phone.use, control, typed=typed))
            assert sheets_and_clocks(self.table) == before, f"Charged twice: {control.action}"
            self.met["tapped again"] += 1
        self.phone = holder

    @rule(dice=DICE)
    def place_what_waits_on_the_mesa(self, dice):
        self.catch_up()
        for _ in range(3):
            self.phone.open(f"{self.phone.seat['game']}.mesa")
            waiting = {str(pending_id) for _, pending_id in pending_at(self.table)}
            offered = [
                control
                for control in controls(self.phone.sheet)
                if waiting & set(re.findall(r"\d+", json.dumps(control.action)))
            ]
            self.tap_among(offered, dice)

    @rule(dice=DICE)
    def keep_a_secret(self, dice):
        self.phone, self.seen = self.seats[0]
        self.catch_up()
        game = self.phone.seat["game"]
        self.phone.open(f"{game}.{dice.choice(('ficha', 'mesa'))}")
        about_secrets = [
            control
            for control in controls(self.phone.sheet)
            if control.takes == "text" and "secret" in json.dumps(control.action)
        ]
        for control in about_secrets:
            self.tap(control, next(self.words))

    @rule(dice=DICE)
    def prepare_a_scene_and_play_it(self, dice):
        self.phone, self.seen = self.seats[0]
        self.catch_up()
        game = self.phone.seat["game"]
        self.phone.open(f"{game}.cenas")
        self.tap(self.phone.find("Criar cena"), next(self.words))
        self.tap(self.phone.find("Anotação só sua"), next(self.words))
        for _ in range(2):
            add = self.phone.find("Pôr na cena" if game == "sw" else "4 segmentos")
            self.tap(add, f"{next(self.words)}, Corpo d8")
        self.tap(next(each for each in controls(self.phone.sheet) if each.label == "Reforço"))
        self.tap(self.phone.find("Pôr em jogo"))
        self.share_everything()
        self.tap_among(
            [each for each in controls(self.phone.views) if kind(each) == "scene.bring_in"], dice
        )

    @precondition(lambda self: self.secret_words)
    @rule()
    def share_everything(self):
        """The GM sends each kind of parcel, and even names the secret clocks and the scenes."""
        self.phone, self.seen = self.seats[0]
        self.catch_up()
        secret_clocks = [clock["id"] for clock in self.phone.seat["outline"]["secret_clocks"]]
        scenes = [scene["id"] for scene in scenes_of(self.phone)]
        picks = [[], secret_clocks, scenes, *([each] for each in names_by_id(self.table))]
        for parcel in PARCELS:
            for ids in picks:
                try:
                    sent = offer(self.phone, parcel, *ids)
                except Refused:
                    continue
                carried = inside(sent["link"]) if sent["link"] else None
                assert not typed_words([sent, carried]) & self.secret_words
                self.met["parcels"] += 1


class OutlineTable(ThreeSeats, AnyPlay):
    """Three heroes and a clock."""

    @initialize(seed=st.integers(0, 2**32))
    def begin(self, seed):
        gm = playing(sheet("Iara", pa=9), sheet("Bento", pa=9), sheet("Caio", pa=9))
        gm.seed = seed
        add_clock(gm, "Alarme", 8)
        self.seat_everybody(gm)

    @rule(seat=st.integers(0, 2), text=st.sampled_from(HEROES_ROLLS), dice=DICE)
    def roll_for_a_hero(self, seat, text, dice):
        self.phone, self.seen = self.seats[seat]
        self.attempt(lambda: self.phone.roll(text, physical=dice.random() < 0.3))
        for _ in range(dice.randint(1, 3)):
            self.tap_among(list(controls(self.phone.sheet.get("ask") or self.phone.sheet)), dice)

    @rule(seat=st.integers(0, 2), dice=DICE)
    def roll_an_avanco_and_settle_it(self, seat, dice):
        self.phone, self.seen = self.seats[seat]
        self.attempt(lambda: self.phone.roll("outline: avanço"))
        self.tap_among(list(controls(self.phone.sheet.get("next"))), dice)


class SwTable(ThreeSeats, AnyFight):
    """The example fight."""

    @initialize(seed=st.integers(0, 2**32))
    def begin(self, seed):
        gm = Phone(seed=seed)
        gm.tap("Começar a luta de exemplo")
        gm.tap("Rolar a iniciativa", under="Mesa")
        self.seat_everybody(gm)

    @rule(seat=st.integers(0, 2), text=st.sampled_from(CREATURES_ROLLS), dice=DICE)
    def roll_and_leave_it_waiting(self, seat, text, dice):
        self.phone, self.seen = self.seats[seat]
        self.attempt(partial(self.phone.roll, text))
        self.press("Rolar" if self.phone.form else "Aplicar")
        self.place_what_waits_on_the_mesa(dice)
        if self.used_up:
            self.tap_again_what_was_used_up(dice)


def play(machine, games):
    machine.met, machine.obeyed, machine.rules_met = Counter(), set(), set()
    run_state_machine_as_test(
        machine, settings=settings(SEEDED, max_examples=games, stateful_step_count=40)
    )
    return machine.met


def test_three_seats_at_outline_lose_nothing_pay_once_and_keep_secrets():
    met = play(OutlineTable, 10)
    for what in (
        "paused",
        "pending",
        "gains",
        "requests",
        "calls",
        "tapped again",
        "parcels",
        *PLAYING,
    ):
        assert met[what] >= 5, met


@pytest.mark.slow
def test_three_seats_at_sw_lose_nothing_pay_once_and_keep_secrets():
    met = play(SwTable, 8)
    for what in (
        "paused",
        "results",
        "follow_ups",
        "calls",
        "tapped again",
        "parcels",
        *PLAYING,
    ):
        assert met[what] >= 5, met
