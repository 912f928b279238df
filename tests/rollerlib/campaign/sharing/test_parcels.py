"""What travels between two phones, and what it does to the campaign that takes it in."""

import pytest

from rollerlib import Refused
from rollerlib.games.sw.rules.switches import EMPATE
from tests.support.campaign import Phone, words
from tests.support.outline import add_clock, hero, playing, sheet
from tests.support.sharing import forge, inside, look, offer, released_campaign, share_buttons, take
from tests.support.sw import SwPhone, ana, bento, foe


def test_every_share_button_makes_a_link():
    kinds = set()
    for phone in (released_campaign("outline"), released_campaign("sw")):
        for button in share_buttons(phone.views):
            assert look(
                Phone(), offer(phone, button["share"]["kind"], *button["share"].get("ids", ()))
            )
            kinds.add(button["share"]["kind"])
    assert kinds == {"hero", "creature", "clocks", "fight", "switches"}


def test_a_link_holds_no_defaults_and_nothing_else_of_the_campaign():
    phone = playing(sheet("Caio"), {**sheet("Bia"), "notes": "segredo"}, O7="2")
    add_clock(phone, "Traição", 4)
    gauge = {"now": 1, "full": 1}
    bia = {"id": 1, "name": "Bia", "forca": gauge, "destreza": gauge, "vontade": gauge}
    assert inside(offer(phone, "hero", 2, notes=False)["link"]) == {
        "app": "regras-vivas",
        "format": 2,
        "share": "hero",
        "campaign": {"outline": {"heroes": [{**bia, "pa": {"now": 4, "full": 4}}]}},
    }


def test_switches_show_each_change_and_then_match():
    phone, sent = playing(O20="dados"), offer(playing(O7="2"), "switches")
    shown = words(look(phone, sent))
    assert "Hoje: 1 ponto por uso\nPassa a ser: 2 pontos por uso" in shown
    assert "Passa a ser: O mestre decide" in shown
    assert take(phone, sent, "Mudar 2 decisões").state["switches"] == {"O7": "2"}
    assert look(phone, sent)["choices"] == []


def test_a_roll_is_its_text_and_faces_and_the_receiver_plays_them():
    phone = SwPhone.of(ana(), foe(), O7="2")
    phone.prepare("ataque", at="Zumbi")
    phone.tap("Rolar", 5, 4, 3)
    sent = offer(phone, "roll")
    held = inside(sent["link"])["campaign"]
    assert (held.keys(), held["paused"][0]["tape"]) == ({"name", "paused", "seat"}, [5, 4, 3])
    # 5 beats Proteção 3, and 4 + 3 beats Resistência 6 by less than an ampliação.
    assert sent["line"].startswith("Ana → Zumbi · ")
    assert " · [5] [4, 3] · Atordoado" in sent["line"]
    assert "\n" not in sent["line"]

    other = SwPhone.of(bento())
    assert look(other, sent)["result"]["verdict"] == "Atordoado"
    take(other, sent, "Rolar também")
    assert other.last["reading"] == phone.last["reading"]


def test_a_roll_whose_faces_do_not_fit_opens_with_its_text_and_faces_and_no_result():
    roll = {"id": 1, "draft": {"text": "sw: teste d8 cd 4"}, "tape": [9]}
    parcel = {"app": "regras-vivas", "format": 2, "share": "roll", "campaign": {"paused": [roll]}}
    preview = look(Phone(), forge(parcel))
    assert "result" not in preview
    for part in ("sw: teste d8 cd 4 · [9]", "a regra foi corrigida", "d8, que não tem 9"):
        assert part in words(preview["blocks"])


def test_a_roll_brings_the_switch_that_decided_it():
    tie = SwPhone.of(**{EMPATE.ruling: EMPATE.options[1][0]})
    tie.roll("sw: ataque d8 proteção 5 dano d8 resistência 8", 5, 1)
    preview = look(Phone(), offer(tie, "roll"))
    assert preview["result"]["verdict"] == tie.last["verdict"]
    assert f"Decisão da mesa · {EMPATE.title}" in words(preview)


def test_rolling_a_shared_roll_charges_nobody():
    bia = playing(sheet())
    bia.roll("outline: ação DES risco alto bravura 2", 4, 1)
    caio = take(playing(sheet("Caio")), offer(bia, "roll"), "Rolar também")
    assert (caio.last["reading"], hero(caio)["bravura"]) == (bia.last["reading"], 6)
    assert caio.state["outline"]["pending"] == []


def test_what_outgrows_a_link_goes_as_a_file():
    notes = " ".join(str(n**7 % 9973) for n in range(3000))
    phone = playing({**sheet(), "notes": notes})
    sent = offer(phone, "hero")
    assert (sent["link"], sent["file"]["name"]) == (None, "regras-vivas-Bia.txt")
    assert hero(take(Phone(), sent))["notes"] == notes
    assert offer(phone, "hero", notes=False)["link"]


def test_a_full_campaign_refuses_and_keeps_what_it_has():
    full = playing(*(sheet(f"P{n}") for n in range(200)))
    with pytest.raises(Refused, match="limite é de 200 personagens"):
        take(full, offer(playing(sheet()), "hero"))


@pytest.mark.parametrize(("sides", "part"), [(6, "paused"), (100, "seat")])
def test_a_roll_on_a_table_brings_the_table_unless_it_is_long(sides, part):
    rows = [{"low": n, "high": n, "text": f"Encontro {n}"} for n in range(1, sides + 1)]
    phone = Phone()
    phone.roll({"text": f"d{sides}", "table": {"name": "Estrada", "rows": rows}}, 5)
    sent = offer(phone, "roll")
    assert part in inside(sent["link"])["campaign"]
    assert look(Phone(), sent)["result"]["detail"] == "Encontro 5"
