"""A roll's link brings its effect and its consequence, and each is applied in one tap, once."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone, controls, words
from tests.support.outline import (
    add_clock,
    add_secret_clock,
    board,
    edit_clock,
    now,
    playing,
    sheet,
    waiting,
)
from tests.support.sharing import forge, inside, look, offer

pytestmark = pytest.mark.usefixtures("random_ids")

EFFECT_IS_DONE = "O efeito desta rolagem já foi resolvido aqui."
CONSEQUENCE_IS_DONE = "A consequência desta rolagem já foi resolvida aqui."


@pytest.fixture
def bia():
    """A player whose partial success at medium risk has effect 1 and consequence 2."""
    phone = playing(sheet())
    phone.roll("outline: ação DES risco médio", 4)
    return phone


@pytest.fixture
def gm():
    phone = playing(sheet("Caio", pa=1))
    phone.seed = 1000
    add_clock(phone, "Fuga", 6, 2)
    return phone


def targets(phone, link):
    return list(controls(look(phone, link).get("targets", [])))


def shown(phone, link):
    return [f"{each}: {each.action['hint']}" for each in targets(phone, link)]


def tap(phone, link, name):
    (control,) = (each for each in targets(phone, link) if str(each) == name)
    phone.use(control)
    return control


def test_each_place_that_can_take_a_part_has_a_button_with_before_and_after(bia, gm):
    add_clock(gm, "Apoio", 8, 4, "Cabo de guerra")
    add_clock(gm, "Cheio", 4, 4)
    assert shown(gm, offer(bia, "roll")) == [
        "Efeito 1 / Fuga: 2 → 3/6",
        "Efeito 1 / Apoio: 4 → 5/8",
        "Consequência 2 / Fuga: 2 → 4/6",
        "Consequência 2 / Apoio: 4 → 2/8",
        "Consequência 2 / Dano em Caio: PA 1 → 0 · FOR 1 → 0",
    ]


def test_each_part_is_applied_once_and_only_the_last_one_leaves_the_link(bia, gm):
    link = offer(bia, "roll")
    effect = tap(gm, link, "Efeito 1 / Fuga")
    assert EFFECT_IS_DONE in words(look(gm, link))
    damage = tap(gm, link, "Consequência 2 / Dano em Caio")
    assert (effect.action.get("href"), damage.action["href"]) == (None, "outline/ficha/")
    assert targets(gm, link) == []
    for stale in (effect, damage):
        with pytest.raises(Refused, match="já foi aplicado"):
            gm.use(stale)
    assert (board(gm), now(gm, "pa", "forca")) == (["Fuga 3/6"], (0, 0))


def test_the_link_of_a_later_resistance_does_not_bring_the_effect_again(bia, gm):
    tap(gm, offer(bia, "roll"), "Efeito 1 / Fuga")
    first = offer(bia, "roll")
    bia.tap("Resistir")
    bia.tap("FOR 1", 5)
    later = offer(bia, "roll")
    assert EFFECT_IS_DONE in words(look(gm, later))
    tap(gm, later, "Consequência 1 / Fuga")
    assert (board(gm), targets(gm, first), targets(gm, later)) == (["Fuga 4/6"], [], [])


def test_only_what_is_still_unplaced_travels(bia, gm):
    bia.tap("Defensivo", typed="Escudo")
    bia.tap("Escudo")
    assert "Consequência 1 / Fuga: 2 → 3/6" in shown(gm, offer(bia, "roll"))
    bia.tap("Dano")
    assert shown(gm, offer(bia, "roll")) == ["Efeito 1 / Fuga: 2 → 3/6"]
    bia.tap("Dispensar")
    assert "targets" not in look(gm, offer(bia, "roll"))


def test_undo_makes_a_part_available_again(bia, gm):
    link, before = offer(bia, "roll"), gm.save
    tap(gm, link, "Efeito 1 / Fuga")
    undone = Phone(before)
    tap(undone, link, "Efeito 1 / Fuga")
    assert board(undone) == ["Fuga 3/6"]


def test_the_senders_own_link_and_own_buttons_apply_a_part_once_between_them(bia):
    link = offer(bia, "roll")
    add_clock(bia, "Fuga", 6)
    tap(bia, link, "Efeito 1 / Fuga")
    assert waiting(bia) == [("Bia", 0, 2)]
    bia.tap("Dano")
    assert (targets(bia, link), board(bia), now(bia, "pa")) == ([], ["Fuga 1/6"], (2,))
    assert CONSEQUENCE_IS_DONE in words(look(bia, link))


def test_a_race_that_one_received_roll_ends_on_both_sides_is_a_tie(bia, gm):
    add_clock(gm, "Barco", 4, 3)
    add_clock(gm, "Cerco", 4, 2)
    edit_clock(gm, "Barco")
    gm.tap("Cerco", under="Corre contra")
    link = offer(bia, "roll")
    tap(gm, link, "Efeito 1 / Barco")
    tap(gm, link, "Consequência 2 / Cerco")
    assert board(gm)[1:] == [f"{name} 4/4 Empate: o mestre decide" for name in ("Barco", "Cerco")]


def test_a_result_that_its_text_cannot_replay_is_applied_too(gm):
    loaded = playing(sheet(), O20="dados")
    loaded.roll("outline: ação DES risco baixo", 6, 6)
    link = offer(loaded, "roll")
    assert "paused" not in inside(link["link"])["campaign"]
    assert tap(gm, link, "Efeito 3 / Fuga").action["href"] == "outline/mesa/"
    assert board(gm) == ["Fuga 5/6"]


def test_a_phone_with_nowhere_to_put_a_part_says_so(bia):
    assert "Efeito 1: aqui não há relógio aberto" in words(look(Phone(), offer(bia, "roll")))


def test_a_link_says_nothing_of_the_senders_secret_clocks(gm):
    add_secret_clock(gm, "Traição", 4)
    gm.roll("outline: ação DES risco médio", 4)
    gm.tap("Traição", under="Consequência 2")
    (result,) = gm.state["outline"]["pending"]
    parcel = inside(offer(gm, "roll")["link"])
    example = {"id": result["id"], "efeito": 1}
    assert parcel["campaign"]["seat"] == {"outline": {"example": example}}
    assert "Traição" not in str(parcel)


def test_a_received_result_on_a_secret_clock_is_told_only_to_the_gm(bia, gm):
    add_secret_clock(gm, "Traição", 4)
    tap(gm, offer(bia, "roll"), "Consequência 2 / Traição")
    public = [line for line in gm.history if line not in gm.private_history]
    assert public[-1] == "Consequência 2, de um link · o mestre resolveu"
    assert gm.is_label_private
    assert "Traição" not in str([public, {**gm.state, "seat": None}])


@pytest.mark.parametrize(
    ("lie", "text"),
    [
        ({"efeito": 3}, ""),
        ({"consequencia": 3}, ""),
        ({}, "rolar: d6"),
        ({}, "outline: resistência 1 consequência 2"),
    ],
)
def test_a_result_that_does_not_follow_from_its_roll_is_refused(bia, gm, lie, text):
    parcel = inside(offer(bia, "roll")["link"])
    parcel["campaign"]["seat"]["outline"]["example"] |= lie
    if text:
        parcel["campaign"]["paused"][0]["draft"]["text"] = text
    with pytest.raises(Refused, match="Este link não confere"):
        look(gm, forge(parcel))
