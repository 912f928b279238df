"""What holds for every campaign, however it was reached. Each check takes a `Phone`."""

from collections.abc import Callable

from tests.support.campaign import Phone, controls

INVARIANTS: list[Callable[[Phone], None]] = []


def always(check):
    INVARIANTS.append(check)
    return check


@always
def every_control_has_words(phone):
    assert all(control.label for control in controls([phone.views, phone.form]))


@always
def a_paused_roll_can_be_cancelled(phone):
    assert bool(phone.state["paused"]) == bool(phone.views["paused"])
    assert not phone.views["paused"] or phone.views["paused"]["cancel"]["send"]


@always
def outline_ids_are_unique_and_one_character_is_active(phone):
    side = phone.state["outline"]
    items = [item for hero in side["heroes"] for item in hero["items"]]
    ids = [each["id"] for each in (*side["heroes"], *side["clocks"], *items)]
    assert len(set(ids)) == len(ids)
    assert max(ids, default=0) < phone.state["next_id"]
    assert side["active"] in ([hero["id"] for hero in side["heroes"]] or [0])


@always
def outline_sheets_are_within_the_rules(phone):
    for hero in phone.state["outline"]["heroes"]:
        assert hero["name"].strip()
        assert 0 <= hero["bravura"] <= 6
        assert 0 <= hero["pa"]["now"] <= hero["pa"]["full"]
        for name in ("forca", "destreza", "vontade"):
            assert -1 <= hero[name]["now"] <= hero[name]["full"]
        assert not hero["dead"] or hero["forca"]["now"] < 0
        sizes = [item["size"] for item in hero["items"]]
        assert sizes.count("normal") + 2 * sizes.count("pesado") + ("pequeno" in sizes) <= 5
        for item in hero["items"]:
            most = {"normal": 1, "pesado": 2}[item["size"]] if item["use"] == "defensivo" else 0
            assert 0 <= item["uses"] <= most


@always
def clocks_hold_their_marks_and_their_links_lead_somewhere(phone):
    clocks = {clock["id"]: clock for clock in phone.state["outline"]["clocks"]}
    for clock in clocks.values():
        assert 0 <= clock["filled"] <= clock["size"]
        if clock["rival"]:
            assert clock["rival"] != clock["id"] == clocks[clock["rival"]]["rival"]
        chain = [clock["id"]]
        while after := clocks[chain[-1]]["after"]:
            assert after not in chain
            chain.append(after)
