"""Three to six phones play through relays that lose, repeat and reorder heads, and are wiped.

Whatever can be followed carries a word of its own: a belonging, a roll's title or a secret.
"""

import json
import re
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import count
from random import Random

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone, controls
from tests.support.live import LivePhone, settle, stamp_of
from tests.support.outline import add_clock, playing, sheet

LOSS = 0.3
# These would take a followed word off the table, or show a secret, on purpose.
NOT_AT_RANDOM = re.compile(r"delete|drop_belonging|reveal|end_fight|seat\.|scene|remove")


class Table:
    def __init__(self, seed, steps):
        self.dice = Random(seed)
        start = playing(sheet("Iara", pa=9), sheet("Bento", pa=9))
        start.seed = seed
        add_clock(start, "Alarme", 8)
        start.tap("Começar a luta de exemplo")
        self.gm = LivePhone.opening(start)
        self.holder = self.gm.table["sw"]["creatures"][0]["id"]
        self.phones = [self.gm]
        self.seats = self.dice.randint(3, 6)
        self.relays = [{} for _ in range(self.dice.randint(1, 3))]
        self.asleep, self.in_flight = set(), []
        self.words = (f"palavra{number}x" for number in count())
        self.kept, self.rolled, self.first_faces, self.met = {}, [], {}, Counter()
        self.published = []
        for _ in range(steps):
            self.step()

    def step(self):
        phone = self.dice.choice(self.phones)
        for each in self.phones:
            each.now += timedelta(seconds=self.dice.randint(0, 8))
        happenings = {
            self.play: 30,
            self.publish: 30,
            self.deliver: 45,
            self.reconnect: 5,
            self.sleep: 4,
            self.join: 12,
            self.wipe: 2,
        }
        self.dice.choices(list(happenings), list(happenings.values()))[0](phone)

    def join(self, _phone):
        if len(self.phones) < self.seats:
            name = f"{self.dice.choice('acz')}{len(self.phones)}"
            player = LivePhone.joining(name, seed=self.dice.getrandbits(40))
            self.phones.append(player)
            self.reconnect(player)

    def sleep(self, phone):
        self.asleep ^= {phone.name}

    def wipe(self, _phone):
        self.dice.choice(self.relays).clear()
        self.met["wipes"] += 1

    def play(self, phone):
        if not phone.base:
            return
        act = self.dice.choice((self.keep, self.roll, self.tap, self.tap, self.hide, self.undo))
        with suppress(Refused):
            act(phone)
        for number, change in phone.outbox.items():
            self.first_faces.setdefault((phone.name, number), change["redo"].get("faces", []))

    def keep(self, phone):
        word = next(self.words)
        phone.send({"do": "sw.add_belonging", "creature": self.holder, "value": word})
        self.kept[word] = (phone, phone.count)

    def roll(self, phone):
        word = next(self.words)
        phone.roll(f"rolar: 4d20 // {word}")
        self.rolled.append(phone.texts[-1])

    def hide(self, phone):
        phone.send({"do": "secret_note.write", "about": self.holder, "value": "sigiloso"})

    def undo(self, phone):
        if phone.snapshots and "palavra" not in phone.snapshots[-1][1]:
            phone.undo()
            self.met["undos"] += 1

    def tap(self, phone):
        phone.open(self.dice.choice(("sw.mesa", "sw.ficha", "outline.mesa", "outline.ficha")))
        for _ in range(3):
            offered = [
                control
                for control in controls(phone.sheet)
                if not control.takes
                and {"send", "roll", "form"} & control.action.keys()
                and not NOT_AT_RANDOM.search(control.action.get("send", {}).get("do", ""))
            ]
            primary = [each for each in offered if each.action.get("style") == "primary"]
            if offered:
                phone.use(self.dice.choice(primary + self.dice.choices(offered, k=2)))

    def publish(self, phone):
        """A phone writes its proposal, or else its base if the relay lacks that."""
        relay = self.dice.choice(self.relays)
        if phone.name in self.asleep or not phone.base:
            return
        head = phone.propose()
        if phone.memory["held"] or (not head and phone.base in relay.values()):
            return
        relay[phone.name] = head or phone.base
        self.published.append(relay[phone.name])
        for each in self.phones:
            copies = 0 if self.dice.random() < LOSS else self.dice.choice((1, 1, 2))
            self.in_flight += [(each, relay[phone.name])] * copies

    def deliver(self, _phone):
        for _ in range(min(3, len(self.in_flight))):
            phone, head = self.in_flight.pop(self.dice.randrange(len(self.in_flight)))
            if phone.name not in self.asleep:
                self.hear(phone, head)

    def reconnect(self, phone):
        self.asleep.discard(phone.name)
        self.hear(phone, *self.dice.choice(self.relays).values())

    def hear(self, phone, *heads):
        before = phone.base
        news = phone.sync(*heads)
        if news["asks"]:
            self.met["asks"] += 1
            news = phone.sync(decision=self.dice.choice(("apply", "apply", "discard", "")))
        self.met["redone"] += len(news["outbox"])
        self.met["refusals"] += len(news["refusals"])
        assert not before or stamp_of(phone.base) >= stamp_of(before)
        if phone.base and not before:
            self.take_a_seat(phone)

    def take_a_seat(self, phone):
        """Some joiners are a second GM, so that the same buttons are raced."""
        if self.dice.random() < 0.7:
            phone.seat["role"] = "gm"
            phone.redraw()


def check(table):
    settle(*table.phones)
    gm = table.gm
    assert all(phone.table == gm.table for phone in table.phones)

    (holder,) = (each for each in gm.table["sw"]["creatures"] if each["id"] == table.holder)
    for word, (author, _) in table.kept.items():
        was_reported = any(line.startswith("Não valeu") and word in line for line in author.texts)
        assert holder["belongings"].count(word) in ({0, 1} if was_reported else {1}), word
    for author in table.phones:
        own = [table.kept[word] for word in holder["belongings"] if table.kept[word][0] is author]
        assert [number for _, number in own] == sorted(number for _, number in own)
        shared = [number for number, change in author.outbox.items() if change["is_shared"]]
        assert json.loads(gm.base)["header"].get("seen", {}).get(author.name, 0) == max(
            shared, default=0
        )
        for number, change in author.outbox.items():
            first = table.first_faces[author.name, number]
            assert change["redo"].get("faces", first)[: len(first)] == first

    for phone in table.phones:
        has_gap = any(text.startswith("Faltam linhas") for text in phone.texts)
        for line in table.rolled:
            assert phone.texts.count(line) in ({0, 1} if has_gap else {1})
        assert not any(text.startswith("Corrigido: palavra") for text in phone.texts)
    assert not any("sigiloso" in head for head in table.published)
    Phone.importing(gm.export())
    return table.met


def test_a_short_evening_converges():
    assert check(Table(2, 120))["redone"] > 0


@pytest.mark.slow
@pytest.mark.parametrize("first_seed", [1, 5])
def test_every_evening_converges_with_each_change_made_once_or_reported(first_seed):
    met = sum((check(Table(seed, 250)) for seed in range(first_seed, first_seed + 4)), Counter())
    assert all(met[what] for what in ("redone", "refusals", "asks", "undos", "wipes")), met
