"""A secret clock or note stays on the GM's device until the GM reveals it."""

import json

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone, controls, words
from tests.support.outline import (
    add_clock,
    add_secret_clock,
    board,
    edit_clock,
    hero,
    playing,
    set_clock,
    sheet,
    waiting,
)
from tests.support.sharing import inside, look, offer, take

pytestmark = pytest.mark.usefixtures("random_ids")

SECRETS = ("Traição", "Ritual", "espiã")


def gm_with_secrets():
    """Cofre unlocks Traição, which races Ritual. Bia has an effect and a consequence to place."""
    phone = playing(sheet())
    add_clock(phone, "Cofre", 4, 3)
    add_clock(phone, "Fuga", 4)
    add_secret_clock(phone, "Traição", 4)
    add_secret_clock(phone, "Ritual", 4)
    edit_clock(phone, "Cofre")
    phone.tap("Traição", under="Ao encher, libera")
    edit_clock(phone, "Ritual")
    phone.tap("Traição", under="Corre contra")
    phone.write("Segredo", "É a espiã")
    phone.roll("outline: ação DES risco alto", 4)
    return phone


def tells_a_secret(value):
    written = json.dumps(value, ensure_ascii=False)
    return any(secret in written for secret in SECRETS)


def public_history(phone):
    return [line for line in phone.history if line not in phone.private_history]


def shared_part(save):
    return {name: each for name, each in save["campaign"].items() if name != "seat"}


def test_no_button_but_revelar_lets_a_secret_out():
    phone = gm_with_secrets()
    assert not tells_a_secret(public_history(phone))
    clocks = [*phone.state["outline"]["clocks"], *phone.seat["outline"]["secret_clocks"]]
    views = [phone.last, *(phone.views["panels"][f"outline.{each}"] for each in ("ficha", "mesa"))]
    views += [phone.open(f"outline.relogio:{clock['id']}") for clock in clocks]
    tried = 0
    for control in controls(views):
        if "send" not in control.action or control.label == "Revelar":
            continue
        command = dict(control.action["send"])
        if control.takes:
            command["value"] = 4 if control.takes == "segment" else "Outro"
        try:
            reply = phone.ask("apply", command=command)
        except Refused:
            continue
        tried += 1
        lines = [line for at, line in enumerate(reply["log"]) if at not in reply["private_lines"]]
        label = "" if reply["is_label_private"] else reply["label"]
        assert not tells_a_secret([shared_part(reply["save"]), lines, label]), control
        if shared_part(reply["save"]) == shared_part(phone.save) and tells_a_secret(control.around):
            assert (lines, label) == ([], ""), control
    assert tried > 50


@pytest.mark.parametrize("kind", ["clocks", "hero", "roll", "switches"])
def test_no_parcel_or_share_sheet_holds_a_secret(kind):
    phone = gm_with_secrets()
    phone.tap("Ritual", under="Consequência 3")
    sent = offer(phone, kind)
    assert not tells_a_secret([sent, inside(sent["link"]), look(Phone(), sent)])


def test_a_secret_clock_cannot_be_sent_by_its_id():
    phone = gm_with_secrets()
    with pytest.raises(Refused, match="não está mais"):
        offer(phone, "clocks", phone.seat["outline"]["secret_clocks"][0]["id"])


def test_the_table_learns_only_that_a_result_was_resolved():
    phone = gm_with_secrets()
    phone.tap("Ritual", under="Consequência 3")
    assert public_history(phone)[-1] == "Bia · Consequência 3 · o mestre resolveu"
    assert phone.private_history[-1] == "Bia · Consequência 3 · Ritual 3/4"
    assert phone.last["notes"] == ["Bia · Consequência 3 · Ritual 3/4"]
    assert waiting(phone) == [("Bia", 1, 0)]


def test_a_public_clock_unlocks_a_secret_one_in_private():
    phone = gm_with_secrets()
    phone.tap("Cofre", under="Efeito 1")
    assert public_history(phone)[-1] == "Bia · Efeito 1 · Cofre 4/4 · Completo"
    assert phone.private_history[-1] == "Cofre libera Traição"


def test_no_public_clock_is_tied_to_a_secret_one():
    phone = playing(sheet())
    add_clock(phone, "Fuga", 4)
    add_clock(phone, "Cerco", 4)
    edit_clock(phone, "Cerco")
    stale = [phone.find("Fuga", under) for under in ("Corre contra", "Ao encher, libera")]
    for control in stale:
        phone.use(control)
    assert "Quem já recebeu este relógio fica com a cópia" in words(phone.sheet)
    phone.tap("Tornar secreto")
    assert board(phone) == ["Fuga 0/4", "Cerco 0/4 Secreto"]
    assert [(each["rival"], each["after"]) for each in phone.state["outline"]["clocks"]] == [(0, 0)]
    for control in stale:
        with pytest.raises(Refused, match="outro secreto"):
            phone.use(control)


def test_a_revealed_clock_says_nothing_of_those_still_secret():
    phone = gm_with_secrets()
    edit_clock(phone, "Traição")
    phone.tap("Ritual", under="Ao encher, libera")
    edit_clock(phone, "Ritual")
    reveal = phone.find("Revelar")
    phone.use(reveal)
    assert board(phone)[2:] == ["Ritual 0/4", "Traição 0/4 Secreto · Depois de Cofre"]
    # An undo would make the clock secret again, and could not take a public line back.
    assert (phone.private_history[-1], phone.is_label_private) == ("Revelado: Ritual 0/4", True)
    revealed = phone.state["outline"]["clocks"][-1]
    assert (revealed["rival"], revealed["after"]) == (0, 0)
    with pytest.raises(Refused, match="já foi revelado"):
        phone.use(reveal)


def test_a_note_is_revealed_once_and_only_as_the_gm_saw_it():
    phone = playing(sheet())
    phone.write("Anotações", "Ladra")
    phone.write("Segredo", "É a espiã")
    stale = phone.find("Revelar")
    phone.write("Segredo", "É a espiã do rei")
    with pytest.raises(Refused, match="mudou"):
        phone.use(stale)
    phone.tap("Revelar")
    assert (hero(phone)["notes"], phone.seat["secret_notes"]) == ("Ladra\n\nÉ a espiã do rei", [])


def test_a_backup_keeps_the_secrets():
    phone = gm_with_secrets()
    assert Phone.importing(phone.export()).seat == phone.seat


def test_a_players_seat_keeps_no_secret_clock():
    phone = playing(sheet())
    add_clock(phone, "Fuga", 4)
    edit_clock(phone, "Fuga")
    stale = [phone.find("Tornar secreto"), phone.find("Secreto de 4")]
    phone.seat["role"] = "player"
    assert "ecreto" not in words([phone.open(phone.panel), phone.views["panels"]["outline.mesa"]])
    for control in stale:
        with pytest.raises(Refused, match="Só o mestre"):
            phone.use(control)


def test_clocks_sent_again_update_by_default_and_leave_the_secret_ones():
    sender, receiver = Phone(), Phone()
    add_clock(sender, "Ritual", 4, 1)
    add_secret_clock(receiver, "Ritual", 8)
    assert "Você já tem" not in words(look(receiver, offer(sender, "clocks")))
    take(receiver, offer(sender, "clocks"))
    set_clock(sender, "Ritual", 3)
    take(receiver, offer(sender, "clocks"))
    assert board(receiver) == ["Ritual 3/4", "Ritual 0/8 Secreto"]


def test_a_clock_that_is_hidden_is_not_left_in_what_a_paused_roll_began_with():
    phone = playing(sheet(destreza=2))
    add_clock(phone, "Traição", 4)
    phone.roll("outline: ação DES risco alto", 4)
    phone.tap("−", under="DES")
    edit_clock(phone, "Traição")
    phone.tap("Tornar secreto")
    assert phone.state["starts"]
    assert not tells_a_secret(shared_part(phone.save))
