"""The GM's secret about a creature stays on the GM's device until it is revealed."""

import json

import pytest

from rollerlib import Refused
from tests.support.campaign import words
from tests.support.sharing import inside, offer
from tests.support.sw import SwPhone, ana, foe

SECRET = "É o irmão de Ana."


@pytest.fixture
def gm() -> SwPhone:
    phone = SwPhone.of(ana(), foe(notes="Manca."))
    phone.show("Zumbi")
    phone.write("Segredo", SECRET)
    return phone


def test_a_secret_is_in_the_backup_and_in_no_parcel(gm):
    gm.open("sw.editar")
    gm.tap("Guardar como modelo")
    gm.play("ataque", 4, 4, 3)
    (template,) = gm.state["sw"]["templates"]
    orders = [("fight",), ("roll",), ("creature", gm["Zumbi"]["id"]), ("creature", template["id"])]
    for order in orders:
        sent = offer(gm, *order)
        assert "irmão" not in json.dumps([sent, inside(sent["link"])], ensure_ascii=False)
    assert SECRET in SwPhone.importing(gm.export()).show("Zumbi")


def test_no_public_line_or_undo_label_tells_of_a_secret(gm):
    write = gm.find("Segredo").action["send"]
    delete = {"do": "sw.delete_creature", "creature": gm["Zumbi"]["id"]}
    for command in ({**write, "value": f"{SECRET} Mesmo."}, delete):
        reply = gm.ask("apply", command=command)
        public = [line for at, line in enumerate(reply["log"]) if at not in reply["private_lines"]]
        if not reply["is_label_private"]:
            public.append(reply["label"])
        assert "irmão" not in words(public)
        assert "segredo" not in words(public).lower()
    assert reply["save"]["campaign"]["seat"]["secret_notes"] == []


def test_a_secret_is_revealed_once_into_the_notes(gm):
    reveal = gm.find("Revelar")
    gm.use(reveal)
    with pytest.raises(Refused, match="já foi revelado"):
        gm.use(reveal)
    assert (gm["Zumbi"]["notes"], gm.seat["secret_notes"]) == (f"Manca.\n\n{SECRET}", [])


def test_a_player_has_no_place_for_secrets():
    phone = SwPhone.of(ana())
    phone.seat["role"] = "player"
    assert "Segredo" not in phone.show("Ana")
