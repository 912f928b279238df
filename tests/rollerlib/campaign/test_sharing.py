"""What travels between two phones, and what it does to the campaign that takes it in."""

import json

import pytest

from rollerlib import Refused
from rollerlib.campaign.formats import FORMAT
from rollerlib.sw.switches import EMPATE
from tests.rollerlib.campaign.invariants import INVARIANTS
from tests.support.campaign import Phone, words
from tests.support.checkout import ROOT
from tests.support.outline import add_clock, board, dock, edit_clock, hero, playing, sheet
from tests.support.sharing import forge, inside, look, offer, share_buttons, take
from tests.support.sw import Table, ana, bento, foe

RELEASED = {
    f"{file.stem} {name}": each
    for file in sorted((ROOT / "tests/data/links").glob("*.json"))
    for name, each in json.loads(file.read_bytes()).items()
}
SAYS = {
    "hero": "FOR 2/2 · DES 0/0 · VON 1/1 · PA 3/5 · Bravura 4",
    "clocks": "Cofre 0/4 · Depois de Fuga",
    "switches": "Passa a ser: 2 pontos por uso",
    "sw hero": "Arco d6 · Adaga d4",
    "foe": "Corpo d8 · Mente d10 · Alma d10",
    "fight": "Zumbi 1 · Imobilizado · Agarrado por Ana",
    "roll": "Sucesso parcial",
    "finished roll": "Bento 7",
}


def saved(game):
    return Phone.importing((ROOT / f"tests/data/campaigns/format-1-{game}.json").read_bytes())


def named(phone, game="sw", part="creatures"):
    return [each["name"] for each in phone.state[game][part]]


def test_every_format_has_a_link_of_each_kind():
    found = {(each["holds"]["format"], each["holds"]["share"]) for each in RELEASED.values()}
    kinds = ("hero", "creature", "clocks", "fight", "roll", "switches")
    assert found == {(version, kind) for version in range(1, FORMAT + 1) for kind in kinds}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_link_always_opens(name):
    link, holds = RELEASED[name]["link"], RELEASED[name]["holds"]
    assert inside(link) == holds
    for phone in (Phone(), saved("sw")):
        assert SAYS[name.partition(" ")[2]] in words(look(phone, link))
        take(phone, link)
        for check in INVARIANTS:
            check(phone)


def test_every_share_button_makes_a_link():
    kinds = set()
    for phone in (saved("outline"), saved("sw")):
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
        "format": 1,
        "share": "hero",
        "campaign": {"next_id": 2, "outline": {"heroes": [{**bia, "pa": {"now": 4, "full": 4}}]}},
    }


def test_a_namesake_is_replaced_only_on_request():
    sent = offer(playing(sheet("bía", pa=6)), "hero")
    both, one = (playing(sheet("Caio"), sheet("Bia", pa=3)) for _ in range(2))
    assert "Você já tem Bia" in words(look(both, sent))
    take(both, sent, "Ficar com os dois")
    assert named(both, "outline", "heroes") == ["Caio", "Bia", "bía 2"]
    assert (hero(both, 1)["pa"]["now"], dock(both)) == (3, "bía 2 · PA 6/6 · Bravura 6")
    take(one, sent, "Substituir")
    assert (hero(one, 1)["id"], dock(one)) == (2, "bía · PA 6/6 · Bravura 6")
    assert one.history == ["Substituição: bía"]


def test_clocks_keep_their_links_only_among_those_that_travel():
    gm = saved("outline")
    ids = {each["name"]: each["id"] for each in gm.state["outline"]["clocks"]}
    some = take(Phone(), offer(gm, "clocks", ids["Fuga"], ids["Cofre"]))
    assert board(some) == ["Fuga 2/6", "Cofre 0/4 Depois de Fuga"]

    add_clock(some, "Guardas", 4)
    edit_clock(some, "Guardas")
    some.tap("Fuga", under="Corre contra")
    take(some, offer(gm, "clocks", ids["Fuga"], ids["Cerco"]), "Substituir")
    assert board(some) == [
        "Fuga 2/6 Contra Cerco",
        "Cofre 0/4 Depois de Fuga",
        "Guardas 0/4",
        "Cerco 1/6 Contra Fuga",
    ]


def test_a_race_remembers_its_winner():
    clocks = [
        {"id": 1, "name": "Fuga", "size": 4, "filled": 4, "rival": 2, "moment": 90},
        {"id": 2, "name": "Cerco", "size": 4, "filled": 4, "rival": 1, "moment": 80},
    ]
    campaign = {"next_id": 99, "outline": {"clocks": clocks}}
    gm = Phone({"app": "regras-vivas", "format": 1, "campaign": campaign})
    arrived = take(Phone(), offer(gm, "clocks"))
    assert board(arrived) == ["Fuga 4/4 Perdeu a corrida", "Cerco 4/4 Venceu a corrida"]


def test_a_creature_leaves_behind_what_hung_on_another():
    under = [{"name": "Caído"}, {"name": "Provocado", "about": 2}, {"name": "Aparou", "until": 1}]
    sent = offer(Table.of({**ana(), "conditions": under, "target": 2}, foe()), "creature", 1)
    table = take(Table.of(bento(), foe()), sent)
    arrived = table["Ana"]
    assert [(c["name"], c["until"]) for c in arrived["conditions"]] == [
        ("Caído", 0),
        ("Aparou", arrived["id"]),
    ]
    assert (arrived["target"], table.state["sw"]["active"]) == (0, arrived["id"])


def test_a_foe_goes_on_the_table_or_among_the_templates():
    sent = offer(Table.of(foe("Ogro", corpo=12)), "creature", 1)
    table = take(Table.of(ana()), sent, "Guardar como modelo")
    assert (named(table), named(table, part="templates")) == (["Ana"], ["Ogro"])
    assert "Substituir o modelo" in words(look(table, sent))
    take(table, sent, "Pôr na mesa")
    assert (table["Ogro"]["corpo"], table.state["sw"]["active"]) == (12, table["Ana"]["id"])


def test_a_fight_arrives_in_its_order_and_never_upsets_one_under_way():
    gm = saved("sw")
    sent = offer(gm, "fight")

    def rows(phone):
        blocks = phone.views["panels"]["sw.mesa"]["blocks"]
        (shown,) = (each["blocks"] for each in blocks if each.get("layout") == "rows")
        return [(row["title"], row["badge"], row["detail"], row["current"]) for row in shown]

    assert rows(take(playing(sheet()), sent)) == rows(gm)

    busy = Table.of(ana(pe=1), foe("Ogro"))
    busy.tap("Rolar a iniciativa", 3, 2, under="Antes da luta")
    order = busy.state["sw"]["fight"]
    take(busy, sent, "Trazer só os outros")
    assert named(busy) == ["Ana", "Ogro", *named(gm)[1:]]
    assert (busy["Ana"]["pe"], busy.state["sw"]["fight"]) == (1, order)
    assert busy.state["sw"]["grapples"] == []


def test_switches_show_each_change_and_then_match():
    phone, sent = playing(O20="dados"), offer(playing(O7="2"), "switches")
    shown = words(look(phone, sent))
    assert "Hoje: 1 ponto por uso\nPassa a ser: 2 pontos por uso" in shown
    assert "Passa a ser: O mestre decide" in shown
    assert take(phone, sent, "Mudar 2 decisões").state["switches"] == {"O7": "2"}
    assert look(phone, sent)["choices"] == []


def test_a_roll_is_its_text_and_faces_and_the_receiver_plays_them():
    table = Table.of(ana(), foe(), O7="2")
    table.prepare("ataque", at="Zumbi")
    table.tap("Rolar", 5, 4, 3)
    sent = offer(table, "roll")
    held = inside(sent["link"])["campaign"]
    assert (held.keys(), held["paused"]["tape"]) == ({"name", "paused"}, [5, 4, 3])
    # 5 beats Proteção 3, and 4 + 3 beats Resistência 6 by less than an ampliação.
    assert sent["line"].startswith("Ana → Zumbi · ")
    assert " · [5] [4, 3] · Atordoado" in sent["line"]
    assert "\n" not in sent["line"]

    other = Table.of(bento())
    assert look(other, sent)["result"]["verdict"] == "Atordoado"
    take(other, sent, "Rolar também")
    assert other.last["reading"] == table.last["reading"]

    held["paused"]["tape"] = [9, 4, 3]
    with pytest.raises(Refused, match=r"não confere.*d8, que não tem 9"):
        look(other, forge({**inside(sent["link"]), "campaign": held}))


def test_a_roll_brings_the_switch_that_decided_it():
    tie = Table.of(**{EMPATE.ruling: EMPATE.options[1][0]})
    tie.roll("sw: ataque d8 proteção 5 dano d8 resistência 8", 5, 1)
    preview = look(Phone(), offer(tie, "roll"))
    assert preview["result"]["verdict"] == tie.last["verdict"]
    assert f"Decisão da mesa · {EMPATE.title}" in words(preview)


def test_rolling_a_shared_roll_never_charges_without_its_form():
    bia = playing(sheet())
    bia.roll("outline: ação DES risco alto bravura 2", 4, 1)
    caio = take(playing(sheet("Caio")), offer(bia, "roll"), "Rolar também")
    assert (caio.last, hero(caio)["bravura"], caio.form["costly"]) == (None, 6, True)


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


@pytest.mark.parametrize(("sides", "part"), [(6, "paused"), (100, "last")])
def test_a_roll_on_a_table_brings_the_table_unless_it_is_long(sides, part):
    rows = [{"low": n, "high": n, "text": f"Encontro {n}"} for n in range(1, sides + 1)]
    phone = Phone()
    phone.roll({"text": f"d{sides}", "table": {"name": "Estrada", "rows": rows}}, 5)
    sent = offer(phone, "roll")
    assert part in inside(sent["link"])["campaign"]
    assert look(Phone(), sent)["result"]["detail"] == "Encontro 5"
