"""The live table's transport, alone, against real relays that behave well."""

import json
import time
from itertools import pairwise

import pytest

from tests.support.other_browsers import firefox, webkit
from tests.support.table_format import deflated, in_slot, opened, sealed_event, tag
from tests.support.transport import CONNECT, SECRET, blank_page, head

pytestmark = pytest.mark.slow

DAY = 24 * 60 * 60
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def held_stamps(phone, relay):
    return sorted(opened(phone.page, "head", e)["stamp"] for e in in_slot("head", relay.stored()))


def test_a_head_reaches_each_phone_once_and_the_relays_see_no_plain_text(
    start_relays, transport_phone
):
    relays = start_relays(2)
    ana, bia = transport_phone(relays), transport_phone(relays)
    outsider = transport_phone(relays, secret="ff" * 16)
    ana.run("connection.setPresence('Ana Valente')")
    ana.propose("first-stamp", notes="O dragão dorme")
    for phone in (ana, bia, outsider):
        phone.until_relays("working", "working")
    bia.until(lambda: bia.presences and bia.stamps)
    ana.until(lambda: all(held_stamps(ana, relay) for relay in relays))

    text = head("first-stamp", notes="O dragão dorme")["text"]
    assert ana.run("seen.heads") == bia.run("seen.heads") == [text]
    assert bia.run("seen.presences") == [[ana.run("connection.sender"), "Ana Valente", True]]
    assert (ana.presences, outsider.presences, outsider.stamps) == ([], [], [])
    assert ana.status == {
        "state": "online",
        "hasHeard": True,
        "isTooLarge": False,
        "isClockWrong": False,
        "relays": [{"url": relay.url, "state": "working", "problem": ""} for relay in relays],
    }

    for relay in relays:
        (event,) = in_slot("head", relay.published)
        assert opened(ana.page, "head", event) == json.loads(text)
        assert event["kind"] == 31733
        expiration = str(event["created_at"] + 60 * DAY)
        assert event["tags"] == [["d", tag("head")], ["expiration", expiration]]
        seen = json.dumps(relay.heard)
        secrets = ("first-stamp", "dorme", "Valente", SECRET, ana.run("signingKey"))
        assert [secret for secret in secrets if secret in seen] == []
        assert len({event["pubkey"] for event in relay.published}) == 3


def test_a_phone_that_was_away_publishes_nothing_until_it_has_dealt_with_the_stored_heads(
    start_relays, transport_phone
):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    ana.propose("5")
    ana.until_head("5")

    bia = transport_phone([relay], start=False)
    bia.run("window.onHead = () => new Promise((done) => { window.finish = done; }); null")
    bia.offer(base=head("1"), proposal=head("2"))
    bia.start()
    bia.until_head("5")
    bia.skip(30)
    assert not bia.status["hasHeard"]
    bia.offer(base=head("5"), proposal=head("6"))
    bia.run("window.onHead = null; finish()")
    ana.until_head("6")

    published = [opened(ana.page, "head", event) for event in in_slot("head", relay.published)]
    assert published == [{"stamp": "5"}, {"stamp": "6"}]


def test_a_burst_goes_out_once_a_second_with_heads_first_and_dates_that_never_tie(
    start_relays, transport_phone
):
    (relay,) = start_relays(1)
    last_date = int(time.time()) + 300
    ana = transport_phone([relay], start=False, lastDate=last_date)
    ana.run("window.beforeSave = () => new Promise((done) => { window.finish = done; }); null")
    ana.propose("0")
    ana.start()
    ana.until(lambda: ana.run("'finish' in window"))
    assert relay.published == []
    ana.run("window.beforeSave = null; finish()")
    ana.until_head("0")
    ana.run(
        """(heads) => heads.forEach((proposal) => connection.offer({ base: null, proposal }))""",
        [head(str(count)) for count in range(1, 31)],
    )
    ana.until_head("30")
    ana.until(lambda: in_slot("presence", relay.stored()))

    assert ana.stamps == ["0", "30"]
    assert relay.published[0] in in_slot("head", relay.published)
    dates = [event["created_at"] for event in in_slot("head", relay.published)]
    assert dates == ana.run("seen.dates") == [last_date + 1, last_date + 2]
    assert all(later - earlier >= 999 for earlier, later in pairwise(ana.run("sentAt")))


def test_a_phone_that_lost_its_last_date_goes_by_the_relays_copy(start_relays, transport_phone):
    (relay,) = start_relays(1)
    ana = transport_phone([relay], lastDate=int(time.time()) + 600)
    ana.propose("1")
    ana.until_head("1")
    ana.run("connection.stop()")
    ana.prepare([relay], signingKey=ana.run("signingKey"))
    ana.propose("2")
    ana.start()
    ana.until_head("2")
    assert held_stamps(ana, relay) == ["2"]
    assert relay.refusals == []


def test_a_relay_that_is_behind_gets_the_base_and_one_that_has_it_does_not(
    start_relays, transport_phone
):
    has_it, lacks_it = start_relays(2)
    ana = transport_phone([has_it])
    ana.propose("7")
    ana.until_head("7")
    bia = transport_phone([has_it, lacks_it], start=False)
    bia.offer(base=head("7"))
    bia.start()
    bia.until_relays("working", "working")
    assert held_stamps(bia, has_it) == held_stamps(bia, lacks_it) == ["7"]


@pytest.mark.parametrize("cue", ["recheck", "silence", "newcomer"])
def test_a_relay_that_forgets_is_given_the_head_again(start_relays, transport_phone, cue):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    ana.offer(base=head("7"))
    ana.until(lambda: len(relay.stored()) == 2 and ana.stamps)
    (first,) = in_slot("head", relay.stored())
    relay.wipe()
    if cue == "recheck":
        ana.run("connection.recheck()")
    elif cue == "silence":
        ana.skip(26)
    else:
        transport_phone([relay]).until_head("7")
    ana.until(lambda: held_stamps(ana, relay) == ["7"])
    (again,) = in_slot("head", relay.stored())
    assert int(dict(again["tags"])["expiration"]) > int(dict(first["tags"])["expiration"])


def test_many_rechecks_become_two_subscriptions(start_relays, transport_phone):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    ana.until_online()

    def subscriptions():
        return len([each for each in relay.filters if "authors" not in each])

    ana.run("connection.recheck()")
    ana.until(lambda: subscriptions() == 2)
    for stamp in "12":
        ana.run("for (let count = 0; count < 50; count++) connection.recheck()")
        ana.propose(stamp)
        ana.until_head(stamp)
    ana.until_skipping(lambda: subscriptions() > 2, seconds=2)
    assert subscriptions() == 3


def test_presence_beats_only_while_the_page_is_visible_and_an_old_one_is_not_fresh(
    start_relays, transport_phone
):
    (relay,) = start_relays(1)
    ana, bia = transport_phone([relay]), transport_phone([relay])
    bia.until_online()
    ana.run("connection.setPresence('Ana')")
    bia.until(lambda: len(bia.presences) == 1)
    ana.skip(61)
    bia.until(lambda: len(bia.presences) == 2)

    ana.run(HIDE, True)
    ana.skip(61)
    for stamp in "12":
        ana.propose(stamp)
        bia.until_head(stamp)
    assert bia.presences == [("Ana", True)] * 2
    ana.run(HIDE, False)
    bia.until(lambda: len(bia.presences) == 3)

    ana.run("connection.stop()")
    tomorrow = transport_phone([relay], start=False, clock_error=DAY)
    tomorrow.start()
    tomorrow.until(lambda: tomorrow.presences)
    assert tomorrow.presences == [("Ana", False)]


def test_a_stopped_connection_closes_its_sockets_and_can_start_again(start_relays, transport_phone):
    (relay,) = start_relays(1)
    ana, bia = transport_phone([relay]), transport_phone([relay])
    ana.until_online()
    bia.until_online()
    ana.run("connection.stop(); dispatchEvent(new Event('online'))")
    ana.skip(120)
    bia.propose("1")
    bia.until_head("1")
    ana.until(lambda: relay.open_connections == 1)
    assert ana.stamps == []
    ana.start()
    ana.until_head("1")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.parametrize("other_browser", [firefox, webkit])
def test_other_browsers_and_chromium_read_each_other(
    start_relays, transport_phone, server, tmp_path, other_browser
):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    from_chromium, answer = head("1", notes="ação " * 50_000), head("2", notes="reação " * 50_000)
    ana.offer(proposal=from_chromium)
    ana.until_head("1")
    with other_browser(tmp_path) as driver:
        driver.get(blank_page(server))
        settings = {"secret": SECRET, "relays": [relay.url]}
        driver.execute_script(f"({CONNECT})(arguments[0]); connection.start()", settings)
        ana.until(lambda: driver.execute_script("return connection.status.state") == "online")
        bomb = deflated(b'{"stamp": "bomb"}'.ljust(40_000_000))
        relay.send_event(sealed_event(ana.page, "head", bomb))
        driver.execute_script("connection.offer({ base: null, proposal: arguments[0] })", answer)
        ana.until_head("2")
        ana.until(lambda: driver.execute_script("return seen.heads.length") > 1)
        texts = [from_chromium["text"], answer["text"]]
        assert driver.execute_script("return seen.heads") == ana.run("seen.heads") == texts


def test_the_offline_copy_names_the_tests_relays(start_relays, new_phone, server):
    (relay,) = start_relays(1)
    page = new_phone(service_workers="allow")
    page.goto("")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    stored = "caches.match('assets/rv/relays.json').then((response) => response.json())"
    assert page.evaluate(stored) == [relay.url] == server.relay_urls
