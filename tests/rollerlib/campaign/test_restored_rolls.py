"""Rollable tables and house manobras go wherever a save goes."""

from tests.support.campaign import Phone, words
from tests.support.checkout import ROOT
from tests.support.sharing import look, offer
from tests.support.sw import SwPhone

CAMPAIGNS = ROOT / "tests/data/campaigns"
KNOWN = ("Golpe Baixo", "Pisão")


def house_rules():
    """Ana knows Golpe Baixo. A roll on a table is done, and her attack waits for its first face."""
    return SwPhone.importing((CAMPAIGNS / "format-1-house-rules.json").read_bytes())


def test_a_rollable_table_outlives_export_and_import_and_rolls_again():
    phone = Phone.importing(house_rules().export())
    assert (phone.last["verdict"], phone.last["detail"]) == ("9", "Lobos famintos")
    phone.tap("Cancelar")
    phone.tap("Rolar", 1, 1)
    assert phone.last["detail"] == "Uma ponte caída"


def test_a_restored_roll_is_shared_with_its_faces_and_its_table():
    preview = look(Phone(), offer(house_rules(), "roll"))
    assert preview["result"]["detail"] == "Lobos famintos"
    assert [die["faces"] for die in preview["result"]["steps"][0]["dice"]] == [[4], [5]]
    friend = Phone()
    friend.roll(preview["choices"][0]["roll"], 6, 6)
    assert friend.last["detail"] == "O ogro"


def test_a_restored_attack_still_offers_the_house_manobras():
    phone = SwPhone.importing(house_rules().export())
    phone.answer(2)
    assert phone.last["outcome"] == "erro"
    assert [phone.find(name, "Manobra").action["selected"] for name in KNOWN] == [False] * 2


def test_a_shared_attack_brings_the_manobra_that_it_used_and_no_other():
    phone = house_rules()
    phone.tap("Cancelar")
    # The Vontade's 5 passes a CE of 2, and then the attack's 2 misses.
    phone.prepare("ataque")
    phone.tap("Golpe Baixo")
    phone.finish(5, 2)
    preview = look(Phone(), offer(phone, "roll"))
    assert preview["result"]["verdict"] == phone.last["verdict"]
    assert '"Golpe Baixo" (ce 2, da -1, dd +1, "O alvo manca.")' in words(preview["blocks"])
    assert "Pisão" not in str(preview)
