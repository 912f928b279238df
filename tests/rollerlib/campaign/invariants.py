"""What holds for every campaign, however it was reached. Each check takes a `Phone`."""

from collections.abc import Callable

from tests.rollerlib.citations import broken_citations
from tests.support.book import INVENTORY, RULINGS
from tests.support.campaign import Phone, controls, ids_in

INVARIANTS: list[Callable[[Phone], None]] = []


def always(check):
    INVARIANTS.append(check)
    return check


@always
def every_control_has_words(phone):
    assert all(control.label for control in controls([phone.views, phone.form]))


@always
def a_paused_roll_can_be_cancelled(phone):
    is_open = phone.seat["open_roll"] in [roll["id"] for roll in phone.state["paused"]]
    assert is_open == bool(phone.views["paused"])
    assert not phone.views["paused"] or phone.views["paused"]["cancel"]["send"]


@always
def outline_ids_are_unique(phone):
    outline_state = phone.state["outline"]
    items = [item for hero in outline_state["heroes"] for item in hero["items"]]
    ids = [each["id"] for each in (*outline_state["heroes"], *outline_state["clocks"], *items)]
    assert len(set(ids)) == len(ids)


@always
def a_seat_that_has_a_character_shows_it(phone):
    for game, part in (("outline", "heroes"), ("sw", "creatures")):
        here = [each["id"] for each in phone.state[game][part]]
        assert bool(phone.views["characters"][game]) == (phone.seat[game]["active"] in here)


@always
def all_that_waits_has_an_owner_who_is_there(phone):
    heroes = {hero["id"] for hero in phone.state["outline"]["heroes"]}
    creatures = {who["id"] for who in phone.state["sw"]["creatures"]}
    for name in ("pending", "gains"):
        assert {each["hero"] for each in phone.state["outline"][name]} <= heroes
    assert {each["owner"] for each in phone.state["sw"]["results"]} <= creatures
    assert {roll["draft"]["actor"] for roll in phone.state["paused"]} <= {0, *heroes, *creatures}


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


@always
def every_step_and_mark_leads_somewhere(phone):
    rolls = filter(None, (phone.last, phone.views["paused"]))
    for step in (step for roll in rolls for step in roll["steps"]):
        assert step["rule"] in INVENTORY or step["rule"].startswith("rolar.")
        assert step["ruling"] in {"", *RULINGS}


@always
def every_view_and_form_cites_only_what_the_site_has(phone):
    assert list(broken_citations([phone.views, phone.form])) == []


@always
def sw_ids_are_unique(phone):
    sw_state = phone.state["sw"]
    everyone = (*sw_state["creatures"], *sw_state["templates"])
    ids = [each["id"] for who in everyone for each in (who, *who["weapons"])]
    assert len(set(ids)) == len(ids)


@always
def sw_sheets_are_within_the_rules(phone):
    for who in phone.state["sw"]["creatures"]:
        assert who["name"].strip()
        assert 0 <= who["pe"] <= who["pe_max"]
        assert 0 <= who["traumas"] <= 3
        assert all(count > 0 for count in who["wounds"].values())
        assert not who["owes"] or (who["wounds"] and not who["dead"] and who["traumas"] < 3)
        names = {each["name"] for each in who["conditions"]}
        assert not {"Defesa Parcial", "Defesa Total"} <= names
        assert not {"Cobertura Parcial", "Cobertura Total"} <= names


@always
def all_that_hangs_on_a_creature_goes_with_it(phone):
    sw_state = phone.state["sw"]
    there = {who["id"] for who in sw_state["creatures"]}
    conditions = [each for who in sw_state["creatures"] for each in who["conditions"]]
    assert {each[key] for each in conditions for key in ("until", "about")} <= there | {0}
    assert {each["target"] for result in sw_state["results"] for each in result["effects"]} <= there
    assert {each["actor"] for each in sw_state["follow_ups"]} <= there


@always
def a_grapple_joins_two_who_are_in_no_other_and_still_alive(phone):
    sw_state = phone.state["sw"]
    pairs = [(hold["attacker"], hold["defender"]) for hold in sw_state["grapples"]]
    # 0 is a creature whose sheet is on another phone.
    assert all(map(any, pairs))
    held = [each for pair in pairs for each in pair if each]
    alive = {who["id"] for who in sw_state["creatures"] if not who["dead"] and who["traumas"] < 3}
    assert len(set(held)) == len(held)
    assert set(held) <= alive


@always
def the_turn_belongs_to_one_place_in_the_order(phone):
    fight = phone.state["sw"]["fight"]
    keys = [slot["key"] for slot in fight["order"]]
    assert len(set(keys)) == len(keys)
    assert not fight["turn"] or (fight["turn"] in keys and fight["round"] >= 1)


@always
def a_scene_is_whole_and_none_of_it_is_at_the_table(phone):
    table = {name: part for name, part in phone.state.items() if name != "seat"}
    at_the_table = set(ids_in(table))
    for game in ("outline", "sw"):
        scenes = phone.seat[game]["scenes"]
        assert sum(scene["in_play"] for scene in scenes) <= 1
        for scene in scenes:
            parts = {part["id"] for part in scene["parts"]}
            assert scene["name"].strip()
            assert not at_the_table & {scene["id"], *parts}
            assert {*scene["reinforcements"], *scene["arrived"]} <= parts
            assert scene["in_play"] or not scene["arrived"]
            ties = {part.get(tie, 0) for part in scene["parts"] for tie in ("rival", "after")}
            assert ties <= {0, *parts}


@always
def a_map_has_each_creature_once_and_inside_it(phone):
    sw_state = phone.state["sw"]
    if battle_map := sw_state["map"]:
        tokens, rows = battle_map["tokens"], battle_map["rows"]
        there = sorted(who["id"] for who in sw_state["creatures"])
        assert sorted(each["creature"] for each in tokens) == there
        assert all(each["x"] < len(rows[0]) and each["y"] < len(rows) for each in tokens)


@always
def a_token_waits_only_for_something_that_is_pending(phone):
    sw_state = phone.state["sw"]
    occasions = {each["roll"] for each in sw_state["follow_ups"]}
    targets = {each["target"] for result in sw_state["results"] for each in result["effects"]}
    for token in sw_state["map"]["tokens"] if sw_state["map"] else ():
        if token["walk"]:
            assert token["walk"]["occasion"] in occasions or token["creature"] in targets
