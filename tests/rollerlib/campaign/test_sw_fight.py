"""Turns, groups, half flows, the GM's last word, and what follows a fight."""

import pytest

from rollerlib import Refused
from tests.support.campaign import words
from tests.support.checkout import ROOT
from tests.support.sw import Table, ana, bento, duel, foe

rules = pytest.mark.rules


def skirmish(*conditions):
    """Ana, then Bento, then three zombies as one."""
    zombies = (foe(f"Z{n}", *conditions, group="Zumbis") for n in (1, 2, 3))
    table = Table.of(ana(), bento(), *zombies)
    table.on_mesa("Rolar a iniciativa", 5, 4, 3)
    return table


@rules("sw.surpresa")
def test_a_surprise_lasts_until_the_initiative():
    table = Table.of(ana(), foe("Guarda", "Surpreso"))
    table.play("ataque", 2, 2, 2)
    assert table.status("Guarda") == "Surpreso · Atordoado"
    table.on_mesa("Rolar a iniciativa", 2, 5)
    assert (table.status("Guarda"), table.acting()) == ("Atordoado", ["Guarda"])
    assert table.find("Sair do atordoamento")


@rules("sw.iniciativa.atrasar")
def test_whoever_delays_acts_later_and_starts_the_turn_only_once():
    table = skirmish()
    table.show("Ana")
    table.tap("Andar")
    table.on_mesa("Atrasar")
    assert table.acting() == ["Bento"]
    table.tap("Próximo turno")
    assert (table.acting(), table["Ana"]["actions"]) == (["Ana"], 1)


@rules("sw.acoes")
def test_actions_are_counted_and_never_refused():
    table = skirmish()
    for left in ("2 ações", "1 ação", "0 ações", "−1 ação"):
        assert f"Rodada 1 · Ana: {left} e 3 livres" in words(table.open("sw.mesa"))
        table.play("ataque", 2)


def test_a_group_attacks_in_one_go_and_its_first_stun_counts_for_the_rest():
    table = skirmish()
    table.on_mesa("Próximo turno")
    table.tap("Próximo turno")
    table.tap("Atacar com 3")
    table.finish(*(5, 5, 4), *(1,), *(5, 5, 4))
    assert table.last["detail"] == "2 de 3 acertaram · 1 fracasso crítico"
    assert table.status("Ana") == "Corpo 1/3 · Atordoado"
    assert table.find("Oportunidade: Ana ataca Z2").action["refusal"]


def test_a_group_stops_when_its_target_falls_and_the_rest_may_attack_another():
    table = skirmish()
    table.on_mesa("Próximo turno")
    table.tap("Próximo turno")
    table.tap("Atacar com 3")
    # 6 + 6 + 4 and 5 make 21, which is 13 over 8: Ana's three wounds, at the first blow.
    table.finish(5, 6, 5, 6, 4)
    assert table.last["detail"] == "1 de 1 acertou · o alvo cai antes de 2 ataques"
    assert (table["Ana"]["wounds"], table["Ana"]["traumas"]) == ({"Corpo": 3}, 0)
    table.tap("Atacar com 2")
    assert table.form["title"].startswith("2 × Zumbis → Bento")
    table.finish(2, 2)
    assert [table[f"Z{n}"]["actions"] for n in (1, 2, 3)] == [1, 1, 1]


def test_a_stunned_group_checks_in_one_go_and_only_those_who_pass_attack():
    table = skirmish("Atordoado")
    table.on_mesa("Próximo turno")
    table.tap("Próximo turno")
    table.tap("Sair do atordoamento", 4, 3, 5)
    assert [table.status(f"Z{n}") for n in (1, 2, 3)] == ["", "Atordoado", ""]
    assert table.find("Atacar com 2")


def test_the_fallen_lose_their_turns_and_a_latecomer_gets_one():
    table = skirmish()
    table.play("recebi 20", by="Bento")
    table.open("sw.novos")
    table.tap("+1 Necromante")
    table.on_mesa("Iniciativa de quem chegou", 2)
    turns = []
    for _ in range(3):
        table.on_mesa("Próximo turno")
        turns += table.acting()
    assert turns == ["Z1", "Z2", "Z3", "Necromante", "Ana"]


def test_initiative_rolled_on_other_phones_is_written_down():
    table = Table.of(ana(), foe())
    for name, total in [("Ana", "−1"), ("Zumbi", "14")]:
        table.show(name)
        with pytest.raises(Refused, match="como um número"):
            table.tap("Anotar a iniciativa", typed="sete")
        table.tap("Anotar a iniciativa", typed=total)
    table.on_mesa("Começar a luta")
    assert [(row["title"], row["badge"]) for row in table.rows()] == [
        ("Zumbi", "14"),
        ("Ana", "−1"),
    ]


def test_the_player_rolled_14():
    table = Table.of(foe())
    table.show("Zumbi")
    table.tap("Foi atacado")
    table.tap("14")
    assert table.last["detail"] == "2 ampliações: +2 AD no dano"
    table.tap("Anotar o dano")
    table.tap("10")
    table.tap("Aplicar")
    assert table.status("Zumbi") == "Corpo 1/2 · Atordoado"


def test_a_hero_parries_a_total_from_another_phone():
    table = Table.of(ana())
    table.play("acerto 6")
    table.tap("Aparar")
    table.finish(7)
    assert (table.status("Ana"), table.find("Anotar o dano")) == ("Aparou", None)


def test_a_hero_alone_attacks_numbers_that_are_remembered():
    table = Table.of(ana())
    table.play("ataque proteção 7 resistência 9", 7)
    assert table.prepare("ataque")["preview"] == "DA d8 contra 7 · dano d8+d6 contra 9"


def test_an_example_in_the_text_never_marks_a_sheet():
    table = duel()
    table.roll("sw: ataque d8 proteção 5 dano d8+d6 resistência 8", 6, 1, 1)
    assert (table.status("Ana"), table["Ana"]["pe"]) == ("", 3)


def test_the_gm_overrules_a_miss_a_hit_and_a_sheet():
    table = skirmish()
    table.play("ataque", 2)
    table.tap("+", under="Ferimentos em Z1")
    table.tap("Aplicar")
    assert table.status("Z1") == "Corpo 1/2"
    table.prepare("ataque")
    table.tap("Rolar", 4, 7, 5)
    with pytest.raises(Refused, match="Aplique ou descarte"):
        table.on_mesa("Próximo turno")
    table.tap("Descartar o resultado")
    assert table.status("Z1") == "Corpo 1/2"
    table.show("Z1")
    table.tap("Cobertura Total")
    assert table.prepare("ataque sem cobertura")["preview"].startswith("DA d8 contra 3")


def test_a_result_that_was_never_applied_is_not_lost_in_silence():
    table = skirmish()
    table.prepare("ataque")
    table.tap("Rolar", 4, 4, 3)
    table.play("teste Fibra cd 4 ", 5, by="Bento")
    assert table.status("Z1") == "Atordoado"
    table.prepare("ataque", at="Z2")
    table.tap("Rolar", 4, 4, 3)
    table.play("ataque", 2)
    assert table.history[-1] == "O resultado anterior ficou sem aplicar (Z2: Atordoado)"


def test_a_foe_has_no_pe_to_spend_or_regain_and_falls_with_no_trauma():
    table = Table.of(ana(pe=0), foe())
    assert "PE n" not in words(table.prepare("ataque", "Zumbi"))
    table.tap("Rolar", 6)
    assert table.views["paused"]["prompt"].startswith("Deu o máximo!")
    table.play("recebi 30", by="Zumbi")
    assert (table["Zumbi"]["traumas"], table["Zumbi"]["owes"]) == (0, "")


def test_our_numbers_in_an_attack_are_marked():
    table = Table.of(ana(wounds={"Corpo": 1}), bento())
    table.play("ataque", 2, at="Bento")
    marked = {step["ruling"]: step["text"] for step in table.last["steps"]}
    assert marked["S5"] == "Combate de Ana: d8, com 2 graduações."
    assert marked["S20"] == "Resistência Física de Bento: 8 (8 de Fibra d8 + 0 de armadura)."
    assert marked["S30"] == "Ana tem 1 ferimento de Corpo: −1 no dano."


@rules("sw.cura.cuidador")
@pytest.mark.parametrize(("face", "left", "pe"), [(4, 1, 3), (9, 0, 3), (1, 2, 2)])
def test_a_carer_rolls_without_the_patients_penalty_and_never_wounds(face, left, pe):
    table = Table.of(ana(Socorro=3), bento(wounds={"Corpo": 2}))
    table.show("Ana")
    table.tap("Cuidar de alguém")
    table.finish(face)
    assert (table["Bento"]["wounds"].get("Corpo", 0), table["Ana"]["pe"]) == (left, pe)


@rules("sw.cura.socorro-proprio")
@pytest.mark.parametrize(("face", "status"), [(5, "Corpo 1/3 · Alma 1/3"), (6, "Corpo 1/3")])
def test_ones_own_socorro_drops_a_level_and_takes_every_wound(face, status):
    table = Table.of(ana(Socorro=3, wounds={"Alma": 1, "Corpo": 1}))
    table.prepare("cura")
    table.tap("Socorro próprio")
    table.tap("Alma", under="Curar primeiro")
    table.finish(face)
    assert (table.dice(), table.status("Ana")) == ([8], status)


def test_the_end_of_a_fight_keeps_wounds_and_a_new_session_fills_the_pe():
    table = skirmish()
    table.play("ataque com investida pe-ataque 1", 2)
    table.play("recebi 12")
    table.on_mesa("Encerrar e tirar os inimigos")
    assert [row["detail"] for row in table.rows()][0::2] == ["Corpo 1/3 · PE 2"]
    table.tap("Nova sessão")
    assert table["Ana"]["pe"] == 3


def test_a_foe_is_saved_as_a_template_and_comes_back_in_a_group():
    table = Table.of(ana())
    table.open("sw.novos")
    table.tap("Criar inimigo", typed="Orc")
    table.tap("+", under="Proteção")
    table.tap("Guardar como modelo")
    table.open("sw.novos")
    table.tap("+3 Orc")
    assert [row["detail"] for row in table.rows()[1:]] == ["Proteção 5 · Resistência 6"] * 4
    table.on_mesa("Rolar a iniciativa", 2, 3)
    assert len(table.acting()) == 4


def test_a_foes_quick_editor_has_the_competencia_that_it_attacks_with():
    table = Table.of()
    table.open("sw.novos")
    table.tap("+1 Necromante")
    essentials = table.open("sw.editar")["blocks"][1]["blocks"]
    assert (essentials[0]["label"], essentials[0]["value"]) == ("Conjuração", "2: d8")


def test_a_derived_number_shows_its_working_and_can_be_overridden():
    table = duel()
    assert "Maior entre Defesa 5 (2 + Combate + escudo) e Esquiva 3" in words(
        table.open("sw.editar")
    )
    table.tap("+", under="Fibra")
    assert "Resistência 10" in table.row("Bento")["detail"]
    table.tap("Pela regra: d8 de Fibra")
    assert "Resistência 8" in table.row("Bento")["detail"]


def test_the_saved_fight_goes_on_from_the_middle_of_a_roll():
    table = Table.importing((ROOT / "tests/data/campaigns/format-1-sw.json").read_bytes())
    assert (table.acting(), table["Bento"]["pe"]) == (["Bento"], 2)
    table.answer("Recuperar 1 PE", 5, 4, 3)
    table.tap("Aplicar")
    assert table.status("Necromante") == "Corpo 1/3 · Atordoado"
    assert table["Bento"]["pe"] == 3


def test_damage_alone_from_a_two_handed_weapon_raises_the_dd_and_each_ad():
    table = Table.of(ana(weapons=[{"name": "Montante", "style": "duas mãos"}]), bento())
    table.play("dano ampliações 1", 2, 2, 2, at="Bento")
    assert table.dice() == [10, 6, 8]
    assert "Arma de 2 Mãos" in table.told()


def test_only_a_form_that_throws_no_die_and_spends_no_pe_says_so():
    table = duel()
    texts = ("recebi 9", "mirar", "ataque", "espírito ce 3 pe 1")
    assert [table.prepare(text)["diceless"] for text in texts] == [True, True, False, False]


def test_one_who_falls_before_the_grapple_is_applied_holds_nobody():
    table = duel()
    table.prepare("agarrar", at="Bento")
    table.tap("Rolar", 7, 7)
    grab = table.find("Aplicar")
    for _ in range(3):
        table.show("Ana")
        table.tap("+", under="Ferimentos de Corpo")
    table.use(grab)
    assert (table.state["sw"]["grapples"], table.history[-1]) == ([], "Ana caiu antes de agarrar")


def test_a_stale_button_with_nothing_to_do_changes_nothing():
    table = duel(wounds={"Corpo": 1})
    table.show("Bento")
    heal = table.find("−", under="Ferimentos de Corpo")
    table.use(heal)
    table.tap("4 segmentos", typed="Alarme")
    before = table.save
    table.use(heal)
    assert table.save == before
