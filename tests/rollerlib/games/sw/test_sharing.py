"""What SW's creatures and fights take with them to another phone."""

import pytest

from tests.support.campaign import words
from tests.support.outline import playing, sheet
from tests.support.sharing import look, names_in, offer, released_campaign, share_buttons, take
from tests.support.sw import SwPhone, ana, bento, foe, skirmish


def test_a_template_is_shared_with_nobody_on_the_table():
    gm = SwPhone.of(foe("Ogro 1", "Atordoado", group="Ogro", corpo=10, notes="Foge do fogo."))
    gm.open("sw.editar")
    gm.tap("Guardar como modelo")
    gm.tap("Apagar a ficha")
    (button,) = share_buttons(gm.open("sw.novos"))
    sent = offer(gm, button["share"]["kind"], *button["share"]["ids"])
    assert "Ficam aqui" in words(sent["blocks"])
    (model,) = take(SwPhone(), sent, "Guardar como modelo").state["sw"]["templates"]
    kept = [model[key] for key in ("name", "corpo", "conditions", "notes")]
    assert kept == ["Ogro", 10, [], "Foge do fogo."]


def test_a_creature_leaves_behind_what_hung_on_another():
    under = [{"name": "Caído"}, {"name": "Provocado", "about": 2}, {"name": "Aparou", "until": 1}]
    sent = offer(SwPhone.of({**ana(), "conditions": under, "target": 2}, foe()), "creature", 1)
    phone = take(SwPhone.of(bento(), foe()), sent)
    arrived = phone["Ana"]
    assert [(c["name"], c["until"]) for c in arrived["conditions"]] == [
        ("Caído", 0),
        ("Aparou", arrived["id"]),
    ]
    assert (arrived["target"], phone.seat["sw"]["active"]) == (0, arrived["id"])


def test_a_foe_goes_on_the_table_or_among_the_templates():
    sent = offer(SwPhone.of(foe("Ogro", corpo=12)), "creature", 1)
    phone = take(SwPhone.of(ana()), sent, "Guardar como modelo")
    assert (names_in(phone), names_in(phone, part="templates")) == (["Ana"], ["Ogro"])
    assert "Substituir o modelo" in words(look(phone, sent))
    take(phone, sent, "Pôr na mesa")
    assert (phone["Ogro"]["corpo"], phone.seat["sw"]["active"]) == (12, phone["Ana"]["id"])


def test_a_fight_arrives_in_its_order_and_never_upsets_one_under_way():
    gm = released_campaign("sw")
    sent = offer(gm, "fight")

    def rows(phone):
        shown = SwPhone(phone.save).rows()
        return [(row["title"], row["badge"], row["detail"], row["current"]) for row in shown]

    assert rows(take(playing(sheet()), sent)) == rows(gm)

    busy = SwPhone.of(ana(pe=1), foe("Ogro"))
    busy.tap("Rolar a iniciativa", 3, 2, under="Mesa")
    order = busy.state["sw"]["fight"]
    take(busy, sent, "Trazer só os outros")
    assert names_in(busy) == ["Ana", "Ogro", *names_in(gm)[1:]]
    assert (busy["Ana"]["pe"], busy.state["sw"]["fight"]) == (1, order)
    assert busy.state["sw"]["grapples"] == []


@pytest.mark.parametrize("order", [("creature", 1), ("fight",)])
def test_house_manobras_travel_and_join_the_receivers_own(order):
    sender, receiver = SwPhone.of(ana()), SwPhone.of(bento())
    sender.play('ataque com "Rasteira" (da -1)', 2)
    receiver.play('ataque com "Cabeçada" (dd +1)', 2, by="Bento")
    sent = offer(sender, *order)
    assert "Manobras da casa: Rasteira" in words(look(receiver, sent))
    known = take(receiver, sent).state["sw"]["house_manobras"]
    assert known == ['"Cabeçada" (dd +1)', '"Rasteira" (da -1)']


def test_a_fight_that_is_sent_again_updates_the_creatures_and_the_turn():
    gm = skirmish()
    player = take(SwPhone(), offer(gm, "fight"))
    gm.use(gm.stun("Z1"))
    gm.on_mesa("Próximo turno")
    sent = offer(gm, "fight")
    assert look(player, sent)["choices"][0]["label"] == "Atualizar"
    take(player, sent)
    assert names_in(player) == names_in(gm)
    assert (player.status("Z1"), player.acting()) == ("Atordoado", ["Bento"])


def test_what_is_pending_stays_with_the_sender():
    gm = skirmish()
    gm.stun("Z1")
    assert take(SwPhone(), offer(gm, "fight")).state["sw"]["results"] == []


@pytest.mark.parametrize("has_active", [True, False])
def test_after_a_fight_arrives_alvo_attacks_with_whoever_has_the_turn(has_active):
    fallen = foe(wounds={"Corpo": 2})
    gm = SwPhone.of(fallen, ana(), foe("Necromante"))
    gm.on_mesa("Rolar a iniciativa", 2, 5)
    phone = take(SwPhone.of(fallen) if has_active else SwPhone(), offer(gm, "fight"))
    phone.on_mesa("Alvo")
    assert phone.form["title"].startswith("Necromante → Ana")
