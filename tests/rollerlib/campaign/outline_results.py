"""What an Outline result says is what the sheets then hold.

`check` compares the campaign before and after one tap with the words that the player was shown.
Its arithmetic is the book's, and it imports none of the engine's.
"""

import re
from dataclasses import dataclass

from tests.support.campaign import Json

# The history's ways of saying that a part of a result lands on no sheet and no clock.
GIVEN_UP = r"dispensad[oa]$|ficou por conta da história$|saiu da espera|saiu com a ficha$"
ATTRIBUTES = ("forca", "destreza", "vontade")


class Snapshot:
    """Outline's things in a save, by their ids."""

    def __init__(self, save: Json) -> None:
        campaign = save["campaign"]
        shared, seat = campaign["outline"], campaign["seat"]["outline"]
        self.last = campaign["seat"]["last"]
        self.switches = campaign["switches"]
        self.gains = shared["gains"]
        self.heroes = by_id(shared["heroes"])
        self.items = by_id(item for hero in shared["heroes"] for item in hero["items"])
        self.clocks = by_id([*shared["clocks"], *seat["secret_clocks"]])
        self.results = by_id(filter(None, [*shared["pending"], seat["example"]]))

    def points(self, result_id: int, part: str) -> int:
        return self.results.get(result_id, {}).get(part, 0)


@dataclass
class Tap:
    """One change to a campaign, and its lines in the history."""

    before: Snapshot
    after: Snapshot
    lines: list[str]

    def rolled(self, rule: str) -> Json | None:
        """The roll that this tap finished, if it is of that rule."""
        old, new = self.before.last, self.after.last
        is_new = new and (not old or old["id"] != new["id"])
        return new if is_new and new["rule"] == rule else None

    def says(self, pattern: str) -> bool:
        return any(re.search(pattern, line) for line in self.lines)

    def gave_up(self) -> bool:
        """Whether the tap said that it dropped a result. A mere reader's examples need no line."""
        return self.says(GIVEN_UP) or not (self.before.heroes or self.before.clocks)

    def pairs(self, things: str) -> list[tuple[Json, Json]]:
        """Each hero, item or clock that is there before and after the tap."""
        old, new = getattr(self.before, things), getattr(self.after, things)
        return [(old[key], new[key]) for key in old if key in new]


def by_id(things) -> dict[int, Json]:
    return {each["id"]: each for each in things}


def number_after(words: str, text: str) -> int:
    found = re.search(rf"{words} (-?\d+)", text)
    return int(found[1]) if found else 0


def check(before: Json, after: Json, lines: list[str]) -> None:
    tap = Tap(Snapshot(before), Snapshot(after), lines)
    an_action_leaves_what_it_announced(tap)
    a_resistance_takes_off_what_it_announced(tap)
    an_avanco_waits_as_announced(tap)
    an_effect_lands_or_is_given_up(tap)
    a_consequence_lands_or_is_given_up(tap)
    bravura_buys_dice(tap)
    armour_buys_a_reduction(tap)


def an_action_leaves_what_it_announced(tap):
    if roll := tap.rolled("outline.acao"):
        said = [number_after(word, roll["detail"]) for word in ("Efeito", "consequência")]
        left = [
            [each["hero"], each["efeito"], each["consequencia"]]
            for each in tap.after.results.values()
            if each["roll"] == roll["id"]
        ]
        assert left == [[roll["draft"]["actor"], *said]]


def a_resistance_takes_off_what_it_announced(tap):
    roll = tap.rolled("outline.resistencia")
    if not roll:
        return
    actor, reduction = roll["draft"]["actor"], number_after("Reduz", roll["verdict"])
    stated = number_after("consequência", roll["reading"])
    if not stated:
        is_said = any("Não havia consequência anotada" in note for note in roll["notes"])
        assert is_said or not actor or not reduction
        return
    left = max(0, stated - reduction)
    mine = [each for each in tap.after.results.values() if each["roll"] == roll["id"]]
    assert sum(each["consequencia"] for each in mine) == left
    for each in mine:
        assert not each["resistible"]
        assert tap.before.results.get(each["id"], {"resistible": True})["resistible"]


def an_avanco_waits_as_announced(tap):
    roll = tap.rolled("outline.avanco")
    if roll and roll["draft"]["actor"]:
        gains = [each for each in tap.after.gains if each["roll"] == roll["id"]]
        for field, unit in (("pa", "PA"), ("points", "em atributo")):
            said = re.findall(rf"\+(\d) {unit}", roll["verdict"])
            assert sum(each[field] for each in gains) == sum(map(int, said))


def an_effect_lands_or_is_given_up(tap):
    for key, result in tap.before.results.items():
        if result["efeito"] != tap.after.points(key, "efeito"):
            assert tap.gave_up() or marked_a_clock(tap, result["efeito"], is_effect=True)


def a_consequence_lands_or_is_given_up(tap):
    for key, result in tap.before.results.items():
        points, left = result["consequencia"], tap.after.points(key, "consequencia")
        if points == left:
            continue
        if roll := tap.rolled("outline.resistencia"):
            # The player may correct the consequence in the form.
            stated = number_after("consequência", roll["draft"]["text"]) or points
            reduced = max(0, stated - number_after("Reduz", roll["verdict"]))
            assert left == reduced or tap.gave_up()
        elif uses_spent(tap):
            worth = tap.before.switches.get("O7", "1")
            assert left == (0 if worth == "tudo" else max(0, points - int(worth)))
        else:
            assert left == 0
            assert (
                tap.gave_up()
                or any(was_hurt(tap, old, new, points) for old, new in tap.pairs("heroes"))
                or marked_a_clock(tap, points, is_effect=False)
            )


def marked_a_clock(tap, points, *, is_effect):
    for old, new in tap.pairs("clocks"):
        empties = old["kind"] == "cabo-de-guerra" and not is_effect
        wanted = old["filled"] + (-points if empties else points)
        fits = max(0, min(old["size"], wanted))
        is_told = tap.says(re.escape(f"{new['name']} {fits}/{new['size']}"))
        if new["filled"] == fits and is_told and (fits == wanted or tap.says("de sobra")):
            return True
    return False


def was_hurt(tap, old, new, points):
    """Damage comes off the PA and then costs one FOR. A special consequence costs one point."""
    lost = sum(old[name]["now"] - new[name]["now"] for name in ATTRIBUTES)
    if old["forca"]["now"] < 0 and new["dead"] and not old["dead"]:
        return True
    if tap.says("perda de atributo"):
        return lost == 1
    guard = 0 if old["exposed"] else old["pa"]["now"]
    lost_pa = old["pa"]["now"] - new["pa"]["now"]
    return (lost_pa, lost) == (min(points, guard), int(points > guard))


def bravura_buys_dice(tap):
    action = tap.rolled("outline.acao")
    roll = action or tap.rolled("outline.resistencia")
    if not roll:
        return
    draft, reading = roll["draft"], roll["reading"]
    own = number_after("bravura", reading)
    owed = dict.fromkeys(draft["helpers"], 1)
    if draft["actor"]:
        owed[draft["actor"]] = own
    for old, new in tap.pairs("heroes"):
        assert old["bravura"] - new["bravura"] == owed.get(old["id"], 0)
    dice = number_after("(?:ação|resistência)(?: FOR| DES| VON)?", reading)
    dice += (own // 2 if action else own) + number_after("ajuda", reading)
    for step in roll["steps"]:
        dice += step["text"].count("+ 1 da carga") - step["text"].count("− 1 da carga")
    assert len(roll["tape"]) == (dice if dice > 0 else 2)
    if not action and any(owed.values()) and "consequência" not in reading:
        # Such a resistance is for a consequence said aloud, and never for one that is spent.
        waiting = [each for each in tap.before.results.values() if each["hero"] == draft["actor"]]
        was_paused = tap.says("dados físicos")
        assert was_paused or not any(each["consequencia"] for each in waiting)


def uses_spent(tap):
    """The uses that went, leaving out the items whose kind was changed."""
    return sum(
        max(0, old["uses"] - new["uses"])
        for old, new in tap.pairs("items")
        if (old["size"], old["use"]) == (new["size"], new["use"])
    )


def armour_buys_a_reduction(tap):
    is_by_hand = tap.says(r": \d usos?$")
    if uses_spent(tap) and not is_by_hand:
        assert uses_spent(tap) == 1
        assert any(
            tap.after.points(key, "consequencia") < result["consequencia"]
            for key, result in tap.before.results.items()
        )
