"""Several `Phone`s at one live table, with no network: each change reaches the others at once.

table = Table(playing(sheet("Iara"), sheet("Bento")))
iara = table.join("Iara")    # a player, who takes that character
watcher = table.join()
"""

from tests.support.campaign import Json, Phone, controls


class Table:
    """The GM's phone, which opens the table, and the players' that join it."""

    def __init__(self, gm: Phone) -> None:
        self.phones: list[Phone] = []
        gm.seat["is_live"] = True
        self.gm = self._seat(gm)

    def join(self, *names: str) -> Phone:
        """A new phone with a player's seat, which takes some characters."""
        campaign = {**self.gm.state, "seat": {"role": "player", "is_live": True}}
        seed = len(self.phones) * 10**6
        phone = self._seat(type(self.gm)({**self.gm.save, "campaign": campaign}, seed))
        for name in names:
            phone.open("lugar.mesa")
            phone.tap(f"Jogar com {name}")
        return phone

    def _seat(self, phone: Phone) -> Phone:
        phone.counts_ids = False
        phone.on_change = self._share
        phone.redraw()
        self.phones.append(phone)
        return phone

    def _share(self, author: Phone) -> None:
        for phone in self.phones:
            if phone is not author:
                phone.save = {**phone.save, "campaign": {**author.state, "seat": phone.seat}}
                phone.redraw()


def calls(phone: Phone) -> list[str]:
    """What the table wants of a phone, the dock's call first."""
    return [call["text"] for call in phone.views["calls"]]


def answer_call(phone: Phone, *faces: int | str) -> None:
    """Tap the button of the dock's call."""
    phone.use(next(controls(phone.views["calls"])), physical=bool(faces))
    phone.answer(*faces)


def labels(view: Json) -> set[str]:
    return {control.label for control in controls(view)}


def commands(view: Json) -> set[str]:
    """The names of the commands that a view's controls send."""
    return {each.action["send"]["do"] for each in controls(view) if "send" in each.action}
