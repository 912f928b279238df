"""What Outline's characters and clocks take with them to another phone."""

from tests.support.campaign import Phone, words
from tests.support.outline import add_clock, board, dock, edit_clock, hero, playing, sheet
from tests.support.sharing import look, names_in, offer, released_campaign, take


def test_a_namesake_is_replaced_only_on_request():
    sent = offer(playing(sheet("bía", pa=6)), "hero")
    both, one = (playing(sheet("Caio"), sheet("Bia", pa=3)) for _ in range(2))
    assert "Você já tem Bia" in words(look(both, sent))
    take(both, sent, "Ficar com os dois")
    assert names_in(both, "outline", "heroes") == ["Caio", "Bia", "bía 2"]
    assert (hero(both, 1)["pa"]["now"], dock(both)) == (3, "bía 2 · PA 6/6 · Bravura 6")
    take(one, sent, "Substituir")
    assert (hero(one, 1)["id"], dock(one)) == (2, "bía · PA 6/6 · Bravura 6")
    assert one.history == ["Substituição: bía"]


def test_clocks_keep_their_links_only_among_those_that_travel():
    gm = released_campaign("outline")
    ids = {each["name"]: each["id"] for each in gm.state["outline"]["clocks"]}
    some = take(Phone(), offer(gm, "clocks", ids["Fuga"], ids["Cofre"]))
    assert board(some) == ["Fuga 2/6", "Cofre 0/4 Depois de Fuga"]

    add_clock(some, "Guardas", 4)
    edit_clock(some, "Guardas")
    some.tap("Fuga", under="Corre contra")
    take(some, offer(gm, "clocks", ids["Fuga"], ids["Cerco"]), "Atualizar")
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
