"""Making, editing and keeping creatures and their templates."""

from tests.support.campaign import Phone, words
from tests.support.sharing import names_in
from tests.support.sw import SwPhone, ana, duel, foe, ogres


def test_a_foe_is_saved_as_a_template_and_comes_back_in_a_group():
    phone = SwPhone.of(ana())
    phone.open("sw.novos")
    phone.tap("Criar inimigo", typed="Orc")
    phone.tap("+", under="Proteção")
    phone.tap("Guardar como modelo")
    phone.open("sw.novos")
    phone.tap("+3 Orc")
    assert [row["detail"] for row in phone.rows()[1:]] == ["Proteção 4 · Resistência 6"] * 4
    phone.on_mesa("Rolar a iniciativa", 2, 3)
    assert len(phone.acting()) == 4


def test_a_foes_quick_editor_has_the_competencia_that_it_attacks_with():
    phone = SwPhone.of()
    phone.open("sw.novos")
    phone.tap("+1 Necromante")
    (card,) = phone.open("sw.editar")["blocks"][1]["blocks"]
    essentials = card["blocks"]
    assert (essentials[0]["label"], essentials[0]["value"]) == ("Conjuração", "2: d8")


def test_a_derived_number_shows_its_working_and_can_be_overridden():
    phone = duel()
    assert "Maior entre Defesa 5 (2 + Combate + escudo) e Esquiva 3" in words(
        phone.open("sw.editar")
    )
    phone.tap("+", under="Fibra")
    assert "Resistência 10" in phone.row("Bento")["detail"]
    phone.tap("Pela regra: d8 de Fibra")
    assert "Resistência 8" in phone.row("Bento")["detail"]


def test_a_stale_button_with_nothing_to_do_changes_nothing():
    phone = duel(wounds={"Corpo": 1})
    phone.show("Bento")
    heal = phone.find("−", under="Ferimentos de Corpo")
    phone.use(heal)
    phone.tap("4 segmentos", typed="Alarme")
    before = phone.save
    phone.use(heal)
    assert phone.save == before


def test_a_new_heros_first_weapon_goes_in_hand():
    phone = SwPhone()
    phone.tap("Criar herói", typed="Lia")
    for name in ("Machado", "Adaga"):
        phone.tap("Acrescentar arma", typed=name)
    phone.prepare("ataque", by="Lia")
    assert phone.find("Machado d6").action["selected"]


def test_a_renamed_foe_is_kept_beside_the_template_that_it_came_from():
    phone = ogres()
    phone.open("sw.editar")
    phone.tap("Guardar como modelo")
    phone.write("Nome", "Chefe")
    phone.tap("Guardar como modelo")
    assert [each["name"] for each in phone.state["sw"]["templates"]] == ["Ogro", "Chefe"]


def test_the_gm_changes_creature_from_the_mesa_and_from_the_roll_sheet():
    phone = SwPhone.of(ana(), foe("Ogro"))
    phone.open("sw.mesa")
    phone.tap("Ogro", under="Trocar de criatura")
    phone.roll("sw: ataque")
    assert phone.form["title"].startswith("Ogro → Ana")
    phone.tap("Ana", under="Quem rola")
    assert phone.form["title"].startswith("Ana → Ogro")
    assert phone.views["characters"]["sw"].startswith("Ana")


def test_a_copy_is_kept_under_its_templates_name_until_it_is_renamed():
    phone = SwPhone()
    phone.open("sw.novos")
    phone.tap("+3 Zumbi")
    phone.open("sw.editar")
    phone.write("Grupo de iniciativa", "Mortos")
    phone.tap("Guardar como modelo")
    phone.write("Nome", "Zumbi 9000")
    phone.tap("Guardar como modelo")
    assert [each["name"] for each in phone.state["sw"]["templates"]] == ["Zumbi", "Zumbi 9000"]


def test_one_more_foe_is_numbered_after_the_others_of_its_kind():
    phone = Phone()
    for name, count in [("Zumbi", 3), ("Zumbi", 1), ("Ogro", 1)]:
        phone.send({"do": "sw.add_written_foes", "text": f"{name}, Corpo d6", "count": count})
    assert names_in(phone) == ["Zumbi 1", "Zumbi 2", "Zumbi 3", "Zumbi 4", "Ogro"]
