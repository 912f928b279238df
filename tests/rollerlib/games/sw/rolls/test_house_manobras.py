"""A house manobra between sheets, and in the campaign that remembers it."""

from rollerlib.api import handle
from tests.support.campaign import Phone, words
from tests.support.sw import BOW, SwPhone, ana, bento, duel, ticked

GOLPE_BAIXO = '"Golpe Baixo" (ce 2, da -1, dd +1)'


def test_a_house_manobra_charges_wounds_and_leaves_its_conditions() -> None:
    phone = duel(tamanho=-1)
    fury = '"Fúria" (ce 2, dd +1, tamanho conta, 2 ataques, ação total, fica vulnerável, provoca)'
    phone.prepare(f"ataque com {fury}", at="Bento")
    assert phone.find("Bento ataca antes")
    # Size takes the DA to d10; 7 beats 5; 9 + 4 is 5 over 8.
    phone.finish(3, 7, 9, 4)
    assert phone.dice() == [8, 10, 10, 6]
    assert (phone.status("Ana"), phone.status("Bento")) == ("Vulnerável", "Corpo 1/3 · Atordoado")
    assert phone["Ana"]["actions"] == 2
    phone.tap("Ana: 2º ataque de 2")
    assert not phone.find("Bento ataca antes")
    phone.finish(2)
    assert phone.dice() == [10]


def test_a_failed_ce_wears_the_vontade_down() -> None:
    phone = duel()
    phone.play(f"ataque com {GOLPE_BAIXO}", 2)
    assert phone.vontade() == "d6"


def test_a_house_manobra_for_shooting_takes_the_bow_and_refuses_a_sword() -> None:
    shot = 'ataque com "Tiro Certeiro" (da +1, à distância)'
    assert "só vale à distância" in duel().prepare(shot)["refusal"]
    archer = SwPhone.of(ana(weapons=[{"name": "Espada"}, {**BOW, "sides": 10}]), bento())
    archer.play(shot, 7, 2, 2)
    assert archer.dice() == [10, 8, 10]


def test_the_form_switches_a_house_manobra_off_and_on_again_with_no_sheet() -> None:
    phone = Phone()
    phone.roll(f"sw: ataque com {GOLPE_BAIXO}")
    seen = []
    for label in ("Golpe Baixo", "Poderoso", "Golpe Baixo"):
        phone.tap(label)
        seen.append((phone.form["draft"]["text"], phone.find("Golpe Baixo").action["selected"]))
    assert seen == [
        ("sw: ataque", False),
        ("sw: ataque com poderoso", False),
        (f"sw: ataque com poderoso, {GOLPE_BAIXO}", True),
    ]


def test_a_campaign_offers_the_latest_version_until_it_forgets_it() -> None:
    phone = duel()
    phone.play('ataque com "Golpe Baixo" (da -2)', 2)
    phone.play('ataque com "golpe baixo" (da +1)', 2)
    phone = SwPhone.importing(phone.export())
    phone.prepare("ataque")
    phone.tap("golpe baixo", under="Manobra")
    assert not phone.find("Golpe Baixo")
    assert "DA d10" in phone.form["preview"]
    assert ticked(phone.form) == ["golpe baixo"]
    phone.show("Ana")
    phone.tap("Esquecer todas")
    assert "golpe baixo" not in words(phone.prepare("ataque"))


def test_a_save_with_a_garbled_house_manobra_does_not_open() -> None:
    save = duel().save
    save["campaign"]["sw"]["house_manobras"] = ["poderoso"]
    assert handle({"op": "view", "save": save})["refusal"]["unreadable"]
