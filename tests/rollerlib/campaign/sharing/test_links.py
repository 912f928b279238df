"""Links as chat apps and strangers deliver them: each gives a preview or a refusal."""

import json
import re
import tracemalloc
import zlib
from base64 import b64encode
from collections import Counter
from contextlib import suppress
from random import Random
from textwrap import fill
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rollerlib import Refused
from rollerlib.api import handle
from rollerlib.campaign.migrations import FORMAT
from rollerlib.games import GAMES
from tests.rollerlib.campaign import invariants
from tests.support import outline
from tests.support.campaign import Control, Phone, controls
from tests.support.checkout import ROOT
from tests.support.outline import playing
from tests.support.sharing import envelope, forge, look, offer, take
from tests.support.sw import SwPhone

RELEASED = json.loads((ROOT / "tests/data/links/rv1-format-1.json").read_bytes())
LINK, HOLDS = RELEASED["hero"]["link"], RELEASED["hero"]["holds"]

SEEDED = settings(
    max_examples=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def refusal(text):
    refused = handle({"op": "receive", "text": text})["refusal"]
    assert not refused["unreadable"], "The page would set the player's own campaign aside."
    return refused["message"]


DELIVERED = {
    "a full stop": f"{LINK}.",
    "a message": f"[20:41] Mestre: olha a ficha ({LINK}), 100% pronta! Abre aí 🎲",
    "words with no space": f"{LINK}valeu",
    "a query after": f"{LINK}?utm_source=whatsapp&fbclid=IwAR3",
    "a query before": LINK.replace("#", "?fbclid=IwAR3#"),
    "a redirect": f"https://l.example/l.php?u={quote(LINK, safe='')}&h=AT0",
    "two redirects": quote(quote(LINK, safe=""), safe=""),
    "escaped hyphens": LINK.replace("-", "%2D"),
    "line breaks": fill(LINK, 7).replace("\n", "\r\n"),
    "escaped breaks": fill(LINK, 60).replace("\n", "%0A"),
    "a quoted e-mail": fill(LINK, 72, initial_indent="> ", subsequent_indent="> "),
    "invisible breaks": fill(LINK, 30).replace("\n", "\u200b"),
    "lower case": LINK.lower(),
    "upper case": LINK.upper(),
    "markup": f"[{LINK[:70]}…](<{LINK}>)",
    "another fork": LINK.replace("mestre.github.io/regras-vivas", "rpg.example:8000"),
}


@pytest.mark.parametrize("how", DELIVERED)
def test_a_link_survives(how):
    assert look(Phone(), DELIVERED[how]) == look(Phone(), LINK)


@pytest.mark.parametrize("kind", RELEASED)
def test_a_link_cut_at_any_point_says_so(kind):
    link = RELEASED[kind]["link"]
    for end in range(len(link)):
        assert "cortado" in refusal(link[:end])
    # The words that follow could supply a last letter or two by chance.
    for end in range(len(link) - 3):
        assert "cortado" in refusal(f"{link[:end]} {'abre ai que essa e a ficha nova ' * 40}")
    assert "cortado" in refusal(f"{link[:90]}…{link[-9:]}")


def test_a_changed_character_is_noticed():
    for at in range(LINK.rindex("-") + 1, len(LINK) - 1):
        other = "B" if LINK[at] == "A" else "A"
        assert "alterado" in refusal(LINK[:at] + other + LINK[at + 1 :])


def test_a_newer_release_is_named():
    for link in (
        LINK.replace("#rv1-", "#rv2-"),
        forge({**HOLDS, "format": FORMAT + 1, "campaign": "of another shape"}),
        forge({**HOLDS, "share": "map"}),
    ):
        assert "versão mais nova" in refusal(link)


def test_a_bomb_is_refused_without_being_unpacked():
    bomb = envelope(zlib.compress(b" " * 50_000_000, wbits=-15))
    tracemalloc.start()
    message = refusal(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "grande demais" in message
    assert peak < 2_000_000


def test_a_damaged_file_is_not_blamed_on_the_open_campaign():
    for document in ({**HOLDS, "campaign": 7}, {"app": "regras-vivas", "format": FORMAT + 1}):
        data = b64encode(json.dumps(document).encode()).decode()
        assert handle({"op": "import", "base64": data})["refusal"]["unreadable"] is False


NAMES = st.text(st.characters(exclude_categories=["C", "Z"]), min_size=1, max_size=30)
NOTES = st.text(st.characters(), max_size=80) | st.just("\ud83c")
DIE = st.sampled_from([4, 6, 8, 10, 12])

GAUGES = st.lists(st.integers(0, 99), min_size=2, max_size=2).map(
    lambda pair: {"now": min(pair), "full": max(pair)}
)

HEROES = st.fixed_dictionaries(
    {"name": NAMES, **dict.fromkeys(("forca", "destreza", "vontade", "pa"), GAUGES)},
    optional={"notes": NOTES, "bravura": st.integers(0, 6), "exposed": st.booleans()},
)

ITEMS = st.fixed_dictionaries({"name": NAMES, "size": st.sampled_from(["pequeno", "normal"])})

CREATURES = st.fixed_dictionaries(
    {
        "name": NAMES,
        "weapons": st.lists(st.fixed_dictionaries({"name": NAMES, "sides": DIE}), max_size=2),
    },
    optional={
        "role": st.sampled_from(["herói", "vilão", "lacaio"]),
        "corpo": DIE,
        "pe": st.integers(0, 3),
        "ranks": st.dictionaries(NAMES, st.integers(0, 12), max_size=2),
        "wounds": st.just({"Mente": 1}),
        "conditions": st.just([{"name": "Caído"}]),
        "notes": NOTES,
    },
)

POSITIONS = st.fixed_dictionaries(
    {},
    optional={
        ruling: st.sampled_from([key for key, _ in each.options[1:]])
        for ruling, each in GAMES.switches.items()
    },
)

ROLLS = st.sampled_from(
    [
        *("3#2d6!+1", "4d6dl1 // força", "outline: ação 0 risco alto", "outline: resistência 3"),
        *("sw: teste d4-1 cd 4", "sw: ataque d8 proteção 3 dano d8+d6 resistência 4 ad d8"),
    ]
)


def without_ids(value):
    if isinstance(value, dict):
        return {key: without_ids(each) for key, each in value.items() if key != "id"}
    return [without_ids(each) for each in value] if isinstance(value, list) else value


def carried(sent, cut):
    """Any link is safe in a chat, and says so if cut."""
    if link := sent["link"]:
        assert len(link) <= 2000
        assert re.fullmatch(r"rv1-\d+-[A-Z2-7]+", link.partition("#")[2])
        assert "cortado" in refusal(link[: cut % len(link)])
    return sent


@SEEDED
@given(HEROES, st.lists(ITEMS, max_size=5), st.integers())
def test_any_character_arrives_whole(sheet, items, cut):
    items = [{**each, "id": at} for at, each in enumerate(items, 50)]
    outline_state = {"heroes": [{**sheet, "id": 70, "items": items}], "active": 70}
    save = {
        "app": "regras-vivas",
        "format": 1,
        "campaign": {"next_id": 99, "outline": outline_state},
    }
    sender = Phone(save)
    arrived = take(Phone(), carried(offer(sender, "hero"), cut)).state["outline"]["heroes"]
    assert without_ids(arrived) == without_ids(sender.state["outline"]["heroes"])


@SEEDED
@given(st.lists(CREATURES, min_size=1, max_size=5), st.integers())
def test_any_creature_or_fight_arrives_whole(creatures, cut):
    sender = SwPhone.of(*creatures)
    everyone = without_ids(sender.state["sw"]["creatures"])
    for sent, expected in (
        (offer(sender, "creature", len(creatures)), everyone[-1:]),
        (offer(sender, "fight"), everyone),
    ):
        assert without_ids(take(Phone(), carried(sent, cut)).state["sw"]["creatures"]) == expected


@SEEDED
@given(st.lists(NAMES, min_size=1, max_size=6), st.randoms(use_true_random=True), st.integers())
def test_any_board_arrives_with_its_links(names, dice, cut):
    sender = Phone()
    for name in names:
        sender.tap(f"{dice.choice((4, 6, 8))} segmentos", typed=name)
    for clock in sender.state["outline"]["clocks"] * 2:
        panel = sender.open(f"outline.relogio:{clock['id']}")
        wanted = ("Tipo", "Uso", "Corre contra", "Ao encher, libera")
        sender.use(dice.choice([each for each in controls(panel) if each.around[-1] in wanted]))
        with suppress(Refused):
            sender.send(
                {"do": "outline.tick_clock", "clock": clock["id"], "by": dice.randint(1, 6)}
            )

    def faces(phone):
        shown = outline.faces(phone.views["panels"]["outline.mesa"])
        return [
            [each.get(key) for key in ("name", "size", "filled", "caption", "kind")]
            for each in shown
        ]

    assert faces(take(Phone(), carried(offer(sender, "clocks"), cut))) == faces(sender)


@SEEDED
@given(POSITIONS, POSITIONS, ROLLS, st.integers())
def test_any_switches_and_any_roll_arrive_as_they_were(theirs, mine, text, seed):
    sender, receiver = playing(**theirs), playing(**mine)
    sender.seed = seed
    sender.roll(text)
    shown = look(receiver, carried(offer(sender, "roll"), seed))["result"]
    assert (shown["verdict"], shown["detail"]) == (sender.last["verdict"], sender.last["detail"])
    if theirs != mine:
        take(receiver, carried(offer(sender, "switches"), seed))
    assert receiver.state["switches"] == theirs


@settings(SEEDED, max_examples=300)
@given(
    st.text()
    | st.from_regex(r"#rv[0-9]{1,2}-[0-9]{1,2}-[A-Z2-7%]*", fullmatch=True)
    | st.binary().map(envelope)
    | st.binary().map(forge)
    | st.sampled_from(
        [b"[" * 9000, b'{"a":' * 9000, b'{"a":1,"a":2}', b"{}", b'{"format":NaN}']
    ).map(forge)
)
def test_noise_is_refused(text):
    assert refusal(text)


HOSTILE = [
    *(None, True, -1, 0, 1, 2, 3, 4, 8, 60, 10**12, 10**30, 1.5, float("inf"), [], {}, [[]], [{}]),
    *("", " ", "id 1", "grupo Zumbi", "Ana", "Bia", "Fuga", "\ud83c", "a\n\x00b", "x" * 100),
    *("hero", "creature", "clocks", "fight", "roll", "switches", "herói", "Corpo", "nocaute"),
    *("1000d10000", "sw: defesa", "outline: ação", "sw: iniciativa", {"Corpo": 60}, {"": 12}),
]

FIELDS = [
    *("id", "name", "rival", "after", "moment", "archived", "dead", "owes", "traumas", "group"),
    *("role", "until", "about", "wielding", "target", "wounds", "ranks", "turn", "round", "worn"),
]


def nodes(value):
    if isinstance(value, dict | list):
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from nodes(each)


def mutant(document, dice):
    document = json.loads(json.dumps(document))
    for _ in range(dice.randint(1, 2)):
        node = dice.choice([each for each in nodes(document) if each])
        key = dice.choice(list(node) if isinstance(node, dict) else range(len(node)))
        alike = [each for each in HOSTILE if type(each) is type(node[key])]
        match dice.randrange(6):
            case 0:
                del node[key]
            case 1 if isinstance(node, list):
                node.append(json.loads(json.dumps(node[key])))
            case 1:
                node[dice.choice(FIELDS)] = json.loads(json.dumps(dice.choice(HOSTILE)))
            case way:
                node[key] = json.loads(json.dumps(dice.choice(alike * (way > 2) or HOSTILE)))
    return document


def test_hostile_contents_are_refused_or_leave_a_campaign_that_draws():
    dice, seen = Random(0), Counter()
    crowded = Phone()
    for kind in ("hero", "clocks", "fight"):
        take(crowded, RELEASED[kind]["link"])
    for _ in range(800):
        kind = dice.choice(list(RELEASED))
        link = forge(mutant(RELEASED[kind]["holds"], dice))
        reply = handle({"op": "receive", "text": link, **dice.choice([{}, {"save": crowded.save}])})
        seen[kind, "preview" in reply] += 1
        if "refusal" in reply:
            assert not reply["refusal"]["unreadable"]
        elif choices := reply["preview"]["choices"]:
            phone = Phone(dice.choice([None, crowded.save]))
            with suppress(Refused):
                phone.use(Control("", (), dice.choice(choices)))
            draws(phone)
    assert min(seen[kind, opened] for kind in RELEASED for opened in (True, False)) >= 5


def draws(phone):
    newest = phone.state["sw"]["creatures"][-2:]
    panels = [f"sw.{name}:{who['id']}" for who in newest for name in ("criatura", "editar")]
    panels += [f"outline.relogio:{each['id']}" for each in phone.state["outline"]["clocks"][-2:]]
    assert phone.ask("view", panels=[*panels, "sw.novos"])["save"] == phone.save
    invariants.every_control_has_words(phone)
    invariants.outline_sheets_are_within_the_rules(phone)
    invariants.clocks_hold_their_marks_and_their_links_lead_somewhere(phone)
    invariants.all_that_hangs_on_a_creature_goes_with_it(phone)
    invariants.a_grapple_joins_two_who_are_in_no_other_and_still_alive(phone)
    invariants.the_turn_belongs_to_one_place_in_the_order(phone)
