"""The transport against relays that throttle, refuse, lie or die, and clocks that are wrong."""

import os
import time
from base64 import b85encode

import pytest

from tests.support.relay_faults import serialised_size
from tests.support.table_format import in_slot
from tests.support.transport import head

pytestmark = pytest.mark.slow

HOUR = 3600


def noise(size):
    """Text that compresses to about `size` bytes."""
    return b85encode(os.urandom(size)).decode()


def test_a_relay_limited_to_six_a_minute_is_rested_and_then_paced(start_relays, transport_phone):
    limited, other = start_relays(2)
    limited.faults.events_per_minute = 6
    ana, bia = transport_phone([limited, other]), transport_phone([limited])
    for count in range(1, 11):
        ana.propose(str(count))
        ana.until_head(str(count))
    ana.until_relays("resting", "working")
    assert ana.status["state"] == "online"
    assert "pausa" in ana.problems[0]
    assert limited.refusals == ["rate-limited: slow down"]

    # Reconnecting does not cut the rest short, and the other phone's key is not held back.
    ana.run("dispatchEvent(new Event('online'))")
    ana.skip(30)
    bia.propose("from Bia")
    ana.until_head("from Bia")
    assert len(limited.refusals) == 1

    other.kill()
    limited.faults.pass_a_minute()
    ana.run("sentAt.length = 0")
    ana.skip(31)
    bia.until_head("10")
    ana.propose("11")
    ana.until_skipping(lambda: "11" in bia.stamps, seconds=1)
    first, second = ana.run("sentAt")[-2:]
    assert second - first >= 10_000


def test_a_relay_that_keeps_refusing_is_asked_less_and_less(start_relays, transport_phone):
    (relay,) = start_relays(1)
    relay.faults.event_refusal = "blocked: not today"
    ana = transport_phone([relay])
    ana.until_state("offline")
    assert ana.status["hasHeard"]
    ana.until_skipping(lambda: len(relay.refusals) == 3, seconds=10)
    first, second, third = ana.run("sentAt")
    assert second - first >= 60_000
    assert third - second >= 120_000
    assert "online" not in ana.run("seen.states")

    relay.faults.event_refusal = None
    ana.until_skipping(lambda: ana.status["state"] == "online", seconds=20)
    assert ana.problems == [""]


def test_a_relay_that_says_ok_and_stores_nothing_is_rested(start_relays, transport_phone):
    (relay,) = start_relays(1)
    relay.faults.stores_nothing = True
    ana = transport_phone([relay])
    ana.until_relays("resting")
    assert "não as devolve" in ana.problems[0]
    assert ana.status["state"] == "offline"
    assert "online" not in ana.run("seen.states")
    assert len(relay.published) == 2


@pytest.mark.parametrize("answer", [(True, "duplicate: "), (False, "replaced: have newer event")])
def test_a_superseded_event_is_read_back_and_sent_again(start_relays, transport_phone, answer):
    (relay,) = start_relays(1)
    relay.faults.superseded_answer = answer
    ana = transport_phone([relay])
    ana.until_online()
    # An earlier page of the same phone left a later date there, which this one has not heard of.
    relay.close_subscriptions(None)
    earlier = transport_phone([relay], signingKey=ana.run("signingKey"), clock_error=600)
    earlier.propose("old")
    earlier.until_head("old")
    earlier.run("connection.stop()")

    ana.propose("new")
    ana.until_head("new")
    old, refused, accepted = in_slot("head", relay.published)
    assert refused["created_at"] < old["created_at"] < accepted["created_at"]
    assert in_slot("head", relay.stored()) == [accepted]
    assert ana.relay_states == ["working"]


@pytest.mark.parametrize(
    ("clock_error", "words"),
    [
        (HOUR, None),
        (HOUR, "rejected: created_at is more than 900 seconds in the future"),
        (-HOUR, None),
        (-HOUR, "invalid: event creation date is too far off from the current time"),
        (HOUR / 2, None),
    ],
)
def test_a_wrong_clock_is_corrected_and_reported(start_relays, transport_phone, clock_error, words):
    strict, lenient = start_relays(2)
    strict.faults.max_seconds_ahead = strict.faults.max_seconds_behind = 300
    strict.faults.date_refusal = words
    lenient.faults.max_seconds_ahead = None
    bia = transport_phone([strict])
    bia.until_online()
    ana = transport_phone([strict, lenient], clock_error=clock_error)
    ana.run("connection.setPresence('Ana')")
    for stamp in "12":
        ana.propose(stamp)
        bia.until_head(stamp)
    ana.until_relays("working", "working")
    bia.until(lambda: bia.presences)
    assert bia.presences == [("Ana", True)]
    assert (ana.status["isClockWrong"], bia.status["isClockWrong"]) == (True, False)
    assert len(strict.refusals) <= 2
    assert lenient.refusals == []


def test_a_date_left_over_from_a_wrong_clock_is_given_up(start_relays, transport_phone):
    (relay,) = start_relays(1)
    ana = transport_phone([relay], lastDate=int(time.time()) + HOUR)
    ana.until_online()
    assert not ana.status["isClockWrong"]
    assert len(relay.refusals) == 1


def test_only_a_real_eose_lets_a_phone_publish(start_relays, transport_phone):
    (relay,) = start_relays(1)
    relay.faults.withholds_eose = True
    ana = transport_phone([relay])
    ana.propose("1")
    ana.until_skipping(lambda: len(relay.filters) >= 3, seconds=2)
    assert (ana.status["state"], ana.status["hasHeard"]) == ("offline", False)
    assert relay.published == []

    relay.faults.withholds_eose = False
    ana.until_skipping(lambda: ana.stamps == ["1"], seconds=2)
    assert [each for each in relay.filters if "since" in each] == []


@pytest.mark.parametrize("reason", ["error: shutting down idle subscription", None])
def test_a_subscription_that_ends_is_made_again(start_relays, transport_phone, reason):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    ana.until_online()
    relay.close_subscriptions(reason)
    if reason is None:
        ana.propose("not echoed")
        ana.until_head("not echoed")
    transport_phone([relay]).propose("1")
    ana.until_head("1")
    assert relay.connection_count == 2


@pytest.mark.parametrize(
    ("requirement", "clock_error"), [("to read", 0), ("to write", 0), ("to read", -HOUR)]
)
def test_a_phone_authenticates_when_asked(start_relays, transport_phone, requirement, clock_error):
    (relay,) = start_relays(1)
    relay.faults.requires_auth = requirement
    ana = transport_phone([relay], clock_error=clock_error)
    ana.propose("1")
    ana.until_head("1")
    ana.until_online()
    assert ana.status["isClockWrong"] == bool(clock_error)


def test_relays_that_want_members_or_work_are_dropped(start_relays, transport_phone):
    relays = start_relays(4)
    relays[0].faults.event_refusal = "restricted: members only"
    relays[1].faults.event_refusal = "pow: difficulty 0 is less than 28"
    relays[2].faults.request_refusal = "restricted: members only"
    ana = transport_phone(relays)
    ana.until_relays("dropped", "dropped", "dropped", "working")
    ana.skip(HOUR)
    ana.run("dispatchEvent(new Event('online'))")
    ana.propose("1")
    ana.until_head("1")
    assert [relay.connection_count for relay in relays[:3]] == [1, 1, 1]
    assert [relay.open_connections for relay in relays[:3]] == [0, 0, 0]


def test_the_size_limit_is_that_of_the_serialised_event(start_relays, transport_phone):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    ana.propose("fits", notes=noise(47_000))
    ana.until_head("fits")
    assert 62_000 < serialised_size(*in_slot("head", relay.stored())) <= 65_536

    # The first is under 64 kB until it is in base64. The second packs small, but nobody opens it.
    for notes in (noise(49_200), "a" * 2_000_000):
        ana.offer(base=head("fits"), proposal=head("too large", notes=notes))
        ana.until(lambda: ana.status["isTooLarge"])
        assert ana.status["state"] == "online"
        ana.offer(base=head("fits"))
        ana.until(lambda: not ana.status["isTooLarge"])
    ana.propose("small again")
    ana.until_head("small again")
    assert (len(in_slot("head", relay.published)), relay.refusals) == (2, [])


@pytest.mark.parametrize("refuses_by", ["ok", "notice", "close"])
def test_a_smaller_limit_is_learnt_from_one_refusal(start_relays, transport_phone, refuses_by):
    small, usual = start_relays(2)
    small.faults.max_event_bytes = 8000
    small.faults.refuses_by = refuses_by
    ana = transport_phone([small, usual])
    for stamp in "12":
        ana.propose(stamp, notes=noise(10_000))
        ana.until_head(stamp)
    ana.until_relays("working", "working")
    assert not ana.status["isTooLarge"]
    assert "tamanho" in ana.problems[0]

    usual.kill()
    ana.until(lambda: ana.status["isTooLarge"])
    ana.propose("small")
    ana.until_head("small")
    assert len(small.refusals) == 1


@pytest.mark.parametrize(
    "wake",
    [
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
        "dispatchEvent(new Event('online'))",
    ],
)
def test_a_phone_that_wakes_replaces_its_sockets(start_relays, transport_phone, wake):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    ana.until_online()
    relay.freeze()
    bia = transport_phone([relay])
    bia.propose("1")
    bia.until_head("1")
    # With its timers stopped, only the event can be what reconnects.
    ana.page.clock.pause_at(ana.run("Date.now()") / 1000 + 2)
    ana.run(wake)
    ana.until_head("1")
    assert relay.connection_count == 3


@pytest.mark.parametrize("activity", ["writing", "listening"])
def test_a_socket_that_dies_silently_is_replaced(start_relays, transport_phone, activity):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    ana.until_online()
    relay.freeze()
    writer = ana if activity == "writing" else transport_phone([relay])
    writer.propose("1")
    ana.until_skipping(lambda: ana.stamps == ["1"], seconds=2)


def test_a_table_outlives_its_relays_and_the_signal(start_relays, transport_phone):
    first, second = start_relays(2)
    ana, bia = transport_phone([first, second]), transport_phone([first, second])
    ana.until_relays("working", "working")
    first.kill()
    ana.until_relays("resting", "working")
    ana.propose("1")
    bia.until_head("1")

    second.kill()
    ana.until_state("offline")
    assert ana.problems == ["Não foi possível conectar."] * 2
    ana.propose("2")
    first.restart()
    bia.until_head("2")
    ana.until_online()

    ana.page.context.set_offline(True)
    ana.until(lambda: ana.run("seen.states.at(-1)") == "offline")
    ana.propose("3")
    ana.page.context.set_offline(False)
    bia.until_head("3")
