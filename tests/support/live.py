"""Phones at a live table, which store and sync as the page does."""

import json
from datetime import UTC, datetime, timedelta

from tests.support.campaign import Json, Phone

ASK_AFTER = timedelta(minutes=3)


class LivePhone(Phone):
    """`now` is its clock, `stored_lines` are its history, and `refusals` what it was told."""

    counts_ids = False
    nickname = ""

    def __init__(self, name, save=None, seed=0):
        self.name, self.now = name, datetime(2027, 1, 1, 20, tzinfo=UTC)
        self.count, self.outbox, self.snapshots = 0, {}, []
        self.stored_lines, self.refusals, self.toasts, self.news = [], [], [], {}
        super().__init__(save, seed)

    @classmethod
    def opening(cls, phone, name="gm"):
        """A GM who makes another phone's campaign a live table."""
        gm = cls(name, phone.save, phone.seed)
        gm._take_news(gm.ask("live_open", phone=name))
        gm.sync()
        return gm

    @classmethod
    def joining(cls, name, *heads, seed=0):
        player = cls(name, seed=seed)
        player._take_news(player.ask("live_join", phone=name))
        player.sync(*heads)
        return player

    @property
    def table(self) -> Json:
        return {name: each for name, each in self.state.items() if name != "seat"}

    @property
    def base(self):
        return self.memory["base"] and self.memory["base"]["text"]

    @property
    def texts(self):
        return [line["text"] for line in self.stored_lines]

    def propose(self):
        """The text of the head that this phone would now publish, if any."""
        proposal = self.sync()["proposal"]
        return proposal and proposal["text"]

    def sync(self, *heads, decision=""):
        after = self.memory["confirmed"]
        while True:
            reply = self.ask(
                "live_sync",
                memory=self.memory,
                name=self.nickname,
                heads=list(heads),
                decision=decision,
                outbox=[change for count, change in sorted(self.outbox.items()) if count > after],
                outbox_after=after,
                count=self.count,
                now=self.now.isoformat(),
                ask_before=(self.now - ASK_AFTER).isoformat(),
            )
            if "needs_outbox_after" not in reply["live"]:
                self._take_news(reply)
                return self.news
            after = reply["live"]["needs_outbox_after"]

    def undo(self):
        snapshot, label, is_private = self.snapshots[-1]
        reply = self.ask("live_undo", snapshot=snapshot, is_private=is_private)
        self.snapshots.pop()
        self.save, self.views = reply["save"], reply["views"]
        self._keep(
            reply, f"Desfeito: {label}", [{"text": f"Desfeito: {label}", "private": is_private}]
        )

    def _take(self, reply):
        before = self.save
        super()._take(reply)
        if "outgoing" not in reply:
            return
        self.snapshots.append((before, reply["label"], reply["is_label_private"]))
        lines = [
            {"text": text, **reply["marks"][at], "private": at in reply["private_lines"]}
            for at, text in enumerate(reply["log"])
        ]
        self._keep(reply, reply["label"], lines)

    def _keep(self, reply, label, lines):
        self.count += 1
        at = self.now.isoformat()
        lines = [{"at": at, **line} for line in lines]
        self.stored_lines += lines
        change = {"count": self.count, "at": at, "label": label, "lines": lines}
        self.outbox[self.count] = {**reply["outgoing"], **change}

    def _take_news(self, reply):
        self.news = news = reply["live"]
        if "save" in reply:
            self.save, self.views = reply["save"], reply["views"]
        if "memory" in news:
            self.memory = news["memory"]
        if news["is_table_changed"]:
            self.snapshots = []
        self.outbox |= {change["count"]: change for change in news["outbox"]}
        for count in news["forget"]:
            self.outbox.pop(count, None)
        self.stored_lines += news["lines"]
        self.refusals += news["refusals"]
        self.toasts += news["others_rolls"]


def stamp_of(head):
    return json.loads(head)["stamp"]


def settle(*phones):
    """Every phone hears every head, until none has anything to propose."""
    for _ in range(4 * len(phones) + 4):
        proposals = [head for phone in phones if (head := phone.propose())]
        heads = [*proposals, *(phone.base for phone in phones if phone.base)]
        if not proposals and len(set(heads)) == 1 and all(phone.base for phone in phones):
            return
        for phone in phones:
            phone.sync(*heads, decision="apply")
    raise AssertionError("The table never settled")
