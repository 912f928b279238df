"""A fight on two phones: the hero on one, and the foes on the other."""

import pytest

from tests.support.campaign import Phone, words
from tests.support.sharing import offer, share_buttons, take
from tests.support.sw import Table, ana, foe


def ogres():
    return Table.of(*(foe(f"Ogro {n}", group="Ogro") for n in (1, 2)))


def test_a_gm_with_one_group_of_foes_can_run_their_turns():
    table = ogres()
    table.on_mesa("Rolar a iniciativa", 3)
    assert table.last["title"] == "Ogro · Iniciativa d6"
    assert table.acting() == ["Ogro 1", "Ogro 2"]
    table.on_mesa("Próximo turno")
    assert "Rodada 2" in words(table.open("sw.mesa"))


def test_a_lone_hero_starts_a_fight_from_the_mesa_but_not_from_the_sheet():
    table = Table.of(ana())
    table.show("Ana")
    table.tap("Rolar a iniciativa")
    table.finish(4)
    assert table.state["sw"]["fight"]["order"] == []
    table.on_mesa("Rolar a iniciativa", 4)
    assert table.state["sw"]["fight"]["round"] == 1


def test_the_sheet_offers_the_turn_that_ends_a_condition():
    def unfolded():
        blocks = table.open("sw.ficha")["blocks"]
        return words([each for each in blocks if not each.get("fold")])

    table = Table.of(ana())
    assert "Começar o turno" not in unfolded()
    table.play('ataque com "Tudo ou Nada" (fica vulnerável)', 2)
    assert table.status("Ana") == "Vulnerável"
    assert "Começar o turno" in unfolded()
    table.tap("Começar o turno")
    assert table.status("Ana") == ""
    assert "Começar o turno" not in unfolded()


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("sw: recebi resistência 8", "Dano recebido: toque no valor"),
        ("sw: acerto proteção 5", "Total do ataque: toque no valor"),
        ("outline: ação risco alto", "Dados: toque para rolar"),
    ],
)
def test_a_form_speaks_of_rolling_only_if_it_throws_a_die(text, label):
    assert Phone().ask("form", text=text)["form"]["ask"]["label"] == label


@pytest.mark.parametrize(
    ("button", "counter", "verdict"),
    # 26 is 20 over the Resistência of 6: five ampliações.
    [
        ("Levou dano", "Dano recebido", "5 ferimentos"),
        ("Foi atacado", "Total do ataque", "Acertou"),
    ],
)
def test_a_total_may_be_larger_than_any_button(button, counter, verdict):
    table = ogres()
    table.show("Ogro 2")
    table.tap(button)
    table.tap("24 ou mais")
    for _ in range(2):
        table.tap("+", under=counter)
    table.tap("Rolar")
    assert " 26" in table.last["title"]
    assert (table.last["title"].split(" · ")[0], table.last["verdict"]) == ("Ogro 2", verdict)


def test_a_new_heros_first_weapon_goes_in_hand():
    table = Table()
    table.tap("Criar herói", typed="Lia")
    for name in ("Machado", "Adaga"):
        table.tap("Acrescentar arma", typed=name)
    table.prepare("ataque", by="Lia")
    assert table.find("Machado d6").action["selected"]


def test_a_manoeuvre_that_was_switched_off_stays_when_another_creature_rolls():
    table = ogres()
    table.prepare('ataque com "Pisão" (dd +1)', by="Ogro 1")
    table.tap("Pisão")
    table.tap("Ogro 2", under="Quem rola")
    assert table.find("Pisão").action["selected"] is False


def test_a_template_is_shared_with_nobody_on_the_table():
    gm = Table.of(foe("Ogro 1", "Atordoado", group="Ogro", corpo=10, notes="Foge do fogo."))
    gm.open("sw.editar")
    gm.tap("Guardar como modelo")
    gm.tap("Apagar a ficha")
    (button,) = share_buttons(gm.open("sw.novos"))
    sent = offer(gm, button["share"]["kind"], *button["share"]["ids"])
    assert "Ficam aqui" in words(sent["blocks"])
    (model,) = take(Table(), sent, "Guardar como modelo").state["sw"]["templates"]
    kept = [model[key] for key in ("name", "corpo", "conditions", "notes")]
    assert kept == ["Ogro", 10, [], "Foge do fogo."]


def test_a_renamed_foe_is_kept_beside_the_template_that_it_came_from():
    table = ogres()
    table.open("sw.editar")
    table.tap("Guardar como modelo")
    table.write("Nome", "Chefe")
    table.tap("Guardar como modelo")
    assert [each["name"] for each in table.state["sw"]["templates"]] == ["Ogro", "Chefe"]


@pytest.mark.parametrize("text", ["derrubar", "ataque com empurrar"])
def test_size_counts_against_a_target_with_no_sheet(text):
    """Both take Ana's d8 down two levels, and a category of size gives one back."""
    assert "DA d4 " in Table.of(ana()).prepare(text)["preview"]
    assert "DA d6 " in Table.of(ana(tamanho=1)).prepare(text)["preview"]


def test_size_counts_in_a_grapple_with_one_who_has_no_sheet():
    table = Table.of(ana(tamanho=1, Atletismo=2))
    table.play("luta sair contra d6", 3, 2)
    assert table.dice() == [10, 6]


def test_a_group_with_no_target_on_this_phone_attacks_one_by_one():
    table = ogres()
    table.on_mesa("Rolar a iniciativa", 3)
    assert not table.find("Atacar com 2")
    for name in ("Ogro 1", "Ogro 2"):
        table.on_mesa("Atacar")
        assert table.form["title"].startswith(name)
        table.finish(2)
