"""An SW phone with a map, which taps squares as the page does. Squares count from 0.

phone = MapPhone.on("A . z", A=ana(), z=foe())    # rows as in a page's `mapa`
phone.touch((1, 0))                               # a tap; several squares make a drag
phone.tap("Mover")                                # a button of the map as it now looks
"""

from collections.abc import Iterator
from typing import Any

from tests.support.campaign import Control, Json, words
from tests.support.sw import SwPhone

Square = tuple[int, int]


class MapPhone(SwPhone):
    """It holds the aim, and forgets it when the map's `moment` changes."""

    aim: Json | None = None
    moment = 0

    @classmethod
    def on(cls, drawing: str, **creatures: Json) -> "MapPhone":
        """The creatures, each on the first square of its letter. The first one is active."""
        phone = cls.of(*creatures.values())
        rows = ["".join(line.split()) for line in drawing.strip().splitlines()]
        tokens = []
        for letter, creature in creatures.items():
            y, row = next((y, row) for y, row in enumerate(rows) if letter in row)
            tokens.append(
                {"creature": phone[creature["name"]]["id"], "x": row.index(letter), "y": y}
            )
        walls = ["".join(each if each == "#" else "." for each in row) for row in rows]
        phone.state["sw"]["map"] = {"id": 1000, "rows": walls, "tokens": tokens}
        phone.redraw()
        return phone

    def start_fight(self) -> "MapPhone":
        """Start a fight in the creatures' order."""
        for at, each in enumerate(self.state["sw"]["creatures"]):
            self.send({"do": "sw.set_initiative", "creature": each["id"], "value": str(50 - at)})
        self.on_mesa("Começar a luta")
        return self

    @property
    def stored_map(self) -> Json | None:
        blocks = self.views["panels"]["sw.mesa"]["blocks"]
        return next((each for each in blocks if each["type"] == "map"), None)

    @property
    def map(self) -> Json:
        """The map as the page shows it."""
        return self._ask_map([])

    def touch(self, *trail: Square) -> Json:
        """Tap a square, or drag through several."""
        self.form, self.panel = None, ""
        block = self._ask_map([{"x": x, "y": y} for x, y in trail])
        self.aim = block["aim"]
        if block["on_drop"] and (len(trail) > 1 or block["drawing"]["paints"]):
            self.use(Control("", (), block["on_drop"]))
        return block

    def move(self, x: int, y: int) -> None:
        self.touch((x, y))
        self.tap("Mover")

    def bar(self) -> str:
        """The line over the buttons of the map's action bar."""
        return " · ".join(each["text"] for each in self.map["bar"][0]["blocks"])

    def legend(self) -> str:
        return words(self.map["legend"])

    def token(self, name: str) -> Json:
        tokens = self.map["drawing"]["tokens"]
        return next(each for each in tokens if each["key"] == self[name]["id"])

    def where(self, name: str) -> Square:
        token = self.token(name)
        return token["x"], token["y"]

    def use(self, control: Control, **how: Any) -> None:
        super().use(control, **how)
        self.aim = control.action.get("aim", self.aim)

    def _layers(self) -> Iterator[Any]:
        if self.stored_map and not self.form:
            yield {**self.map, "on_drop": None}
        yield from super()._layers()

    def _ask_map(self, trail: list[Json]) -> Json:
        if self.moment != self.stored_map["moment"]:
            self.aim, self.moment = None, self.stored_map["moment"]
        return self.ask("map", game="sw", aim=self.aim or {}, trail=trail)["map"]
