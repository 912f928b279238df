"""What the transport reads from others: invitations, and whatever a relay sends."""

import json
import time
from urllib.parse import quote

import pytest

from tests.support.table_format import deflated, in_slot, invitation, sealed_event
from tests.support.transport import SECRET

pytestmark = pytest.mark.slow

RELAYS = ["wss://relay.example.org", "wss://example.org:7777/mesa", "ws://127.0.0.1:4000"]
INVITATION = invitation("relay.example.org example.org:7777/mesa ws://127.0.0.1:4000")
LINK = f"https://example.org/regras/mesa/ao-vivo/#{INVITATION}"


def test_an_invitation_survives_a_chat_and_a_damaged_one_says_why(transport_phone):
    phone = transport_phone([], start=False)

    def read(text):
        return phone.run("(text) => transport.readInvitation(text)", text)

    table = {"secret": SECRET, "relays": RELAYS}
    assert phone.run("(table) => transport.writeInvitation(table)", table) == INVITATION
    for text in (
        INVITATION,
        f"Entrem aqui: {LINK} até sexta",
        f"({LINK}).",
        LINK.upper(),
        LINK.lower(),
        quote(quote(LINK, safe=""), safe="").replace("-", "%2D"),
        "\n> ".join(LINK[start : start + 30] for start in range(0, len(LINK), 30)),
        f"{LINK[:80]}\u200b{LINK[80:]}",
        f"{LINK[:-9]}… ops: {LINK}",
    ):
        assert read(text) == table, text

    for cut in range(LINK.index("#") + len("#mesa1-"), len(LINK)):
        assert "cortado" in read(LINK[:cut])["problem"]
    assert "alterado" in read(f"{LINK[:-20]} e mais palavras que completam o tamanho")["problem"]
    assert "versão mais nova" in read(LINK.replace("mesa1", "mesa2"))["problem"]
    for relays in (
        "",
        "ws://example.org",
        "ws://127.0.0.1.example.org",
        "ws://localhost@example.org",
        "https://example.org",
        "<b>example.org",
        "example.org:99999",
        "a" * 80,
        " ".join(f"r{count}.example.org" for count in range(9)),
    ):
        assert "retransmissor" in read(invitation(relays))["problem"], relays
    for text in ("", "a mesa 2-3 está livre", "https://example.org/mesa/receber/#rv1-8-AAAAAAAA"):
        assert read(text) is None

    # The longest invitation that a site can make fits a QR code of version 20.
    longest = {"secret": SECRET, "relays": [f"wss://{str(count) * 74}" for count in range(8)]}
    written = phone.run("(table) => transport.writeInvitation(table)", longest)
    assert len(written) < 1100
    assert read(written) == longest
    secrets = phone.run("[transport.newSecret(), transport.newSecret()]")
    assert [len(bytes.fromhex(secret)) for secret in set(secrets)] == [16, 16]


def test_garbage_and_bombs_harm_nothing(start_relays, transport_phone):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    ana.until_online()

    def from_a_member(data, slot="head"):
        return sealed_event(ana.page, slot, deflated(data))

    def padded_head(stamp, size):
        return json.dumps({"stamp": stamp}).encode().ljust(size)

    for raw in (
        "",
        "{",
        "null",
        "[]",
        '["EVENT"]',
        '["OK", 1]',
        '["EOSE", "x"]',
        b"\0",
        "[" * 60_000,
    ):
        relay.send_raw(raw)
    # A newcomer makes the phone subscribe again, and what is not stored could be lost meanwhile.
    relay.send_event(from_a_member(b'{"stamp": "hello"}'))
    ana.until(lambda: ["CLOSE", relay.heard[0][1]] in relay.heard)
    good = from_a_member(b'{"stamp": "tampered"}')
    for event in (
        None,
        7,
        {},
        {**good, "tags": 3},
        {**good, "content": "not base64!"},
        {**good, "content": good["content"][:-8] + "AAAAAAA="},
        {**good, "content": "A" * 900_000},
        {**good, "pubkey": "cd" * 32},
        {**good, "created_at": good["created_at"] + 1},
        {**good, "created_at": str(good["created_at"])},
        {**good, "tags": [["d", "another"]]},
        sealed_event(ana.page, "head", b"not deflate"),
        *map(from_a_member, (b"not json", b"null", b'{"stamp": 5}', b'{"stamp": "\xff"}')),
        from_a_member(b'{"stamp": "soon", "text": "x"}', "presence"),
        from_a_member(b'{"stamp": "1", "text": 5}', "presence"),
        from_a_member(padded_head("bomb", 40_000_000)),
        from_a_member(padded_head("over the limit", 2_000_001)),
        from_a_member(padded_head("at the limit", 2_000_000)),
    ):
        relay.send_event(event)
    ana.until_head("at the limit")
    ana.propose("mine")
    ana.until_head("mine")
    assert (ana.stamps, ana.presences) == (["hello", "at the limit", "mine"], [])
    assert (ana.relay_states, relay.connection_count) == (["working"], 1)


def test_a_replay_brings_nothing_back(start_relays, transport_phone):
    (relay,) = start_relays(1)
    ana, bia = transport_phone([relay]), transport_phone([relay])
    bia.until_online()
    for stamp in "12":
        ana.propose(stamp)
        ana.run("(text) => connection.setPresence(text)", stamp)
        bia.until(lambda stamp=stamp: stamp in bia.stamps and (stamp, True) in bia.presences)
    for event in relay.published:
        relay.send_event(event)
    last_week = json.dumps({"stamp": str(int(time.time() - 7 * 86_400) * 1000), "text": "gone"})
    relay.send_event(sealed_event(ana.page, "presence", deflated(last_week.encode())))
    bia.until(lambda: len(bia.presences) > 2)
    ana.run("connection.setPresence('3')")
    bia.until(lambda: len(bia.presences) > 3)

    assert ana.stamps == bia.stamps == ["1", "2"]
    assert bia.presences == [("1", True), ("2", True), ("gone", False), ("3", True)]
    assert len(in_slot("head", relay.published)) == 2


@pytest.mark.expect_errors
def test_a_head_that_the_page_failed_to_take_is_offered_again(start_relays, transport_phone):
    (relay,) = start_relays(1)
    ana = transport_phone([relay])
    ana.run("window.onHead = () => { window.onHead = null; throw new Error('full'); }; null")
    ana.propose("1")
    ana.until_head("1")
    ana.run("connection.recheck()")
    ana.until(lambda: ana.stamps == ["1", "1"])
