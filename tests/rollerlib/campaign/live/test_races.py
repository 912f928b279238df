"""Each way in which two phones can cross, played by hand. Ana starts with 3 PE and no wounds."""

import json
from datetime import timedelta

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone
from tests.support.live import LivePhone, settle
from tests.support.outline import playing, sheet
from tests.support.sw import SwPhone, ana, foe

ANA, ZUMBI = 1, 2


def seated(phone):
    """Two GMs, so that either may do anything. On a tie of revisions, "z" beats "a"."""
    first = LivePhone.opening(phone, "a")
    second = LivePhone.joining("z", first.base, seed=10**6)
    second.save["campaign"]["seat"]["role"] = "gm"
    return first, second


@pytest.fixture
def fight():
    return seated(SwPhone.of(ana(), foe()))


def wound(phone, creature=ANA):
    phone.send({"do": "sw.adjust_wounds", "creature": creature, "track": "Corpo", "by": 1})


def keep(phone, thing, creature=ANA):
    phone.send({"do": "sw.add_belonging", "creature": creature, "value": thing})


def creature(phone, at=0):
    return phone.table["sw"]["creatures"][at]


def test_a_joiner_gets_the_table_as_a_player_and_none_of_the_gms_seat():
    gm = SwPhone.of(ana(), foe())
    gm.send({"do": "secret_note.write", "about": ZUMBI, "value": "É o rei."})
    gm = LivePhone.opening(gm)
    player = LivePhone.joining("p", gm.base)
    assert player.table == gm.table
    assert (player.seat["role"], player.seat["secret_notes"]) == ("player", [])
    assert "o rei" not in gm.base


def test_a_proposal_is_not_the_head_until_it_is_read_back(fight):
    a, _ = fight
    first_head = a.base
    wound(a)
    proposal = a.propose()
    assert a.base == first_head
    assert a.sync(proposal)["proposal"] is None
    assert a.base == proposal


def test_two_taps_at_once_both_count_and_the_losers_line_is_corrected(fight):
    a, z = fight
    wound(a)
    wound(z)
    settle(a, z)
    assert creature(a)["wounds"] == creature(z)["wounds"] == {"Corpo": 2}
    assert a.texts[-1] == "Corrigido: Ana · ferimentos de Corpo 1 → 2"
    assert z.texts == ["Ana · ferimentos de Corpo 0 → 1", "Ana · ferimentos de Corpo 1 → 2"]


def test_a_confirmed_change_is_made_again_if_its_head_loses_later(fight):
    a, z = fight
    keep(a, "Corda")
    a.sync(a.propose())
    keep(z, "Tocha")
    a.sync(z.propose())
    assert creature(a)["belongings"] == ["Tocha", "Corda"]
    settle(a, z)
    assert creature(z)["belongings"] == ["Tocha", "Corda"]


def test_a_roll_that_loses_a_race_keeps_its_faces_and_is_told_once(fight):
    a, z = fight
    a.roll("rolar: 10d20")
    faces = a.last["steps"]
    wound(z)
    settle(a, z)
    assert a.last["steps"] == faces
    assert z.toasts == [a.texts[0]]
    assert z.texts.count(a.texts[0]) == a.texts.count(a.texts[0]) == 1


def test_a_roll_that_names_no_character_tells_the_others_whose_it_is(fight):
    a, z = fight
    a.nickname = "Rui"
    a.roll("rolar: d6 // Sorte", 4)
    a.roll({"text": "sw: teste Combate cd 4", "actor": ANA}, 5)
    settle(a, z)
    assert z.toasts == [f"Rui · {a.texts[0]}", a.texts[1]]


def test_a_change_that_no_longer_fits_is_reported_once_and_still_counted(fight):
    a, z = fight
    wound(a, ZUMBI)
    z.send({"do": "sw.delete_creature", "creature": ZUMBI})
    settle(a, z)
    assert a.refusals == [
        "Zumbi · ferimentos de Corpo 0 → 1: Essa criatura não está mais na campanha."
    ]
    assert a.texts[-1] == z.texts[-1] == "Não valeu: Zumbi · ferimentos de Corpo 0 → 1"
    assert json.loads(z.base)["header"]["seen"] == {"a": 1, "z": 1}


@pytest.mark.parametrize(
    ("decision", "kept"), [("apply", ["Tocha", "Corda", "Giz"]), ("discard", ["Tocha", "Giz"])]
)
def test_a_change_that_is_minutes_old_waits_for_its_authors_word(fight, decision, kept):
    a, z = fight
    keep(a, "Corda")
    a.now += timedelta(minutes=4)
    keep(a, "Giz")
    keep(z, "Tocha")
    news = a.sync(z.propose())
    assert (news["asks"], news["proposal"]) == (["Ana · guardou Corda"], None)
    assert creature(a)["belongings"] == ["Corda", "Giz"]
    assert a.sync()["asks"] == ["Ana · guardou Corda"]
    a.sync(decision=decision)
    settle(a, z)
    assert creature(z)["belongings"] == kept


def test_an_old_change_goes_through_unasked_if_the_table_has_not_moved(fight):
    a, z = fight
    keep(a, "Corda")
    a.now += timedelta(days=7)
    z.roll("rolar: d6")
    assert a.sync(z.propose())["asks"] == []
    settle(a, z)
    assert creature(z)["belongings"] == ["Corda"]


def test_undo_is_a_new_revision_while_the_latest_change_is_ones_own(fight):
    a, z = fight
    wound(a)
    settle(a, z)
    z.roll("rolar: d6")
    settle(a, z)
    a.undo()
    settle(a, z)
    assert creature(z)["wounds"] == {}
    assert json.loads(z.base)["header"]["seen"] == {"a": 2, "z": 1}
    wound(a)
    settle(a, z)
    keep(z, "Tocha")
    settle(a, z)
    assert a.snapshots == []


def test_an_undo_that_loses_a_race_is_dropped(fight):
    a, z = fight
    wound(a)
    settle(a, z)
    a.undo()
    keep(z, "Tocha")
    settle(a, z)
    assert (creature(a)["wounds"], creature(a)["belongings"]) == ({"Corpo": 1}, ["Tocha"])
    assert "só dá para desfazer a última mudança" in a.refusals[0]


def secret_clock(phone):
    phone.open("outline.mesa")
    phone.tap("Secreto de 4", typed="Traição")
    return phone.seat["outline"]["secret_clocks"][0]["id"]


def test_a_secret_is_in_no_head_and_undo_neither_hides_nor_reveals_it():
    a, z = seated(playing(sheet("Iara")))
    clock = secret_clock(a)
    assert a.propose() is None
    z.roll("rolar: d6")
    a.roll("rolar: d8")
    settle(a, z)
    assert "Trai" not in a.base + json.dumps(z.stored_lines)
    assert a.seat["outline"]["secret_clocks"][0]["name"] == "Traição"
    a.send({"do": "outline.reveal_clock", "clock": clock})
    with pytest.raises(Refused, match="não esconde nem revela"):
        a.undo()


def test_a_reveal_that_loses_a_race_is_made_again_from_the_seat_that_had_the_secret():
    a, z = seated(playing(sheet("Iara")))
    a.send({"do": "outline.reveal_clock", "clock": secret_clock(a)})
    z.send({"do": "campaign.rename", "value": "O roubo"})
    settle(a, z)
    assert [clock["name"] for clock in z.table["outline"]["clocks"]] == ["Traição"]
    assert a.seat["outline"]["secret_clocks"] == []


def test_a_secret_that_the_gms_other_device_reveals_leaves_this_seat():
    a, z = seated(playing(sheet("Iara")))
    clock = secret_clock(a)
    z.seat["outline"]["secret_clocks"] = a.seat["outline"]["secret_clocks"]
    z.send({"do": "outline.reveal_clock", "clock": clock})
    settle(a, z)
    assert (len(a.table["outline"]["clocks"]), a.seat["outline"]["secret_clocks"]) == (1, [])


@pytest.mark.slow
def test_a_phone_that_missed_more_than_a_head_tells_sees_a_gap(fight):
    a, z = fight
    for number in range(81):
        a.roll(f"rolar: d6 // vez {number}")
    settle(a, z)
    assert z.texts[0].startswith("Faltam linhas aqui")
    assert z.texts[1:] == a.texts[1:]


def spoilt(head, **changes):
    document = json.loads(head)
    for path, value in changes.items():
        *parents, last = path.split("__")
        place = document
        for name in parents:
            place = place[name]
        place[last] = value
    return json.dumps(document)


def test_garbage_a_replay_and_a_damaged_head_change_nothing(fight):
    a, z = fight
    first_head = a.base
    wound(z)
    settle(a, z)
    keep(z, "Tocha")
    good = z.propose()
    before = (a.save, a.memory, list(a.stored_lines))
    news = a.sync(
        "",
        "[]",
        "{" * 10_000,
        '{"stamp": "9"}',
        '{"stamp": 9}',
        good[:-1],
        first_head,
        a.base,
        spoilt(good, stamp="9" * 40),
        spoilt(good, app="outro"),
        spoilt(good, header__rev=-1),
        spoilt(good, header__told=[]),
        spoilt(good, header__told=[{"phone": "z", "count": 1, "lines": [{"text": 5}]}]),
        spoilt(good, campaign=[]),
        spoilt(good, campaign__seat={"role": "gm"}),
        spoilt(good, campaign__sw__creatures=[{"id": 1, "name": "Ana", "corpo": 7}]),
    )
    assert (a.save, a.memory, a.stored_lines) == before
    assert not news["is_newer"]


@pytest.mark.parametrize("version", [{"format": 99}, {"live": 2}])
def test_a_newer_head_is_reported_and_stops_this_phone_from_proposing(fight, version):
    a, z = fight
    wound(a)
    wound(z)
    news = a.sync(spoilt(z.propose(), **version))
    assert (news["is_newer"], news["proposal"]) == (True, None)
    assert creature(a)["wounds"] == {"Corpo": 1}


def test_a_large_table_names_what_weighs_most(fight):
    a, _ = fight
    for who, length in ((ANA, 15_000), (ZUMBI, 20_000)):
        notes = {"creature": who, "traumas": False, "value": "x" * length}
        a.send({"do": "sw.annotate_creature", **notes})
    assert a.sync()["heaviest"] == ["Zumbi", "Ana"]


def test_a_copy_that_is_imported_or_left_with_is_not_live_and_may_do_everything():
    gm = LivePhone.opening(SwPhone.of(ana()))
    player = LivePhone.joining("p", gm.base)
    for copy in (Phone.importing(player.export()), Phone(player.ask("live_leave")["save"])):
        assert (copy.seat["role"], copy.seat["is_live"]) == ("gm", False)
        assert copy.state["sw"] == gm.state["sw"]


def test_two_phones_that_write_in_the_same_notes_keep_both_texts():
    a, z = seated(SwPhone.of(ana(notes="Deve ao barão")))

    def write(phone, typed_over, value):
        notes = {"do": "sw.annotate_creature", "creature": ANA, "traumas": False}
        phone.send({**notes, "typed_over": typed_over, "value": value})

    write(a, "Deve ao barão", "Deve ao barão\nAchou uma")
    write(a, "Deve ao barão\nAchou uma", "Deve ao barão\nAchou uma chave")
    write(z, "Deve ao barão", "Deve ao barão\nEstá amaldiçoada")
    settle(a, z)
    assert creature(a)["notes"] == "Deve ao barão\nAchou uma chave\nEstá amaldiçoada"
    assert a.table == z.table
    write(z, creature(z)["notes"], "Livre")
    assert creature(z)["notes"] == "Livre"
