"""A stale, repeated or reordered tap is refused with a reason, and never hits something else."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Control
from tests.support.sw import SwPhone, ana, bento, duel, foe, skirmish


@pytest.fixture(autouse=True)
def _random_ids(monkeypatch):
    """Ids that count up could be handed out again, which those of the page never are."""
    monkeypatch.setattr(SwPhone, "counts_ids", False)


def button(phone: SwPhone, label: str, panel: str = "sw.mesa", under: str = "") -> Control:
    """A button as another tab would go on showing it."""
    phone.open(panel)
    found = phone.find(label, under)
    assert found
    return found


def on_sheet(phone: SwPhone, name: str, label: str) -> Control:
    return button(phone, label, f"sw.criatura:{phone[name]['id']}")


def assert_refused(phone: SwPhone, stale: Control, reason: str) -> None:
    """A command is refused outright, and a roll opens a form that says why it cannot be made."""
    before = phone.state
    try:
        phone.use(stale)
        refusal = phone.form["refusal"]
    except Refused as refused:
        refusal = refused.message
    assert reason in refusal
    assert phone.state == before


@pytest.mark.parametrize("first", ["Próximo turno", "Atrasar"])
@pytest.mark.parametrize("second", ["Próximo turno", "Atrasar"])
def test_two_taps_from_two_tabs_pass_one_turn(first, second):
    phone = skirmish()
    stale = button(phone, second)
    phone.on_mesa(first)
    assert_refused(phone, stale, "Essa vez já passou")
    assert phone.acting() == ["Bento"]


def test_a_tap_from_the_last_round_does_not_pass_the_same_creatures_turn():
    phone = skirmish()
    stale = button(phone, "Próximo turno")
    for _ in range(3):
        phone.on_mesa("Próximo turno")
    assert_refused(phone, stale, "Essa vez já passou")


@pytest.mark.parametrize("label", ["Próximo turno", "Atrasar", "Só encerrar"])
def test_a_tap_from_the_last_fight_leaves_the_same_turn_of_this_one_alone(label):
    phone = skirmish()
    stale = button(phone, label)
    phone.on_mesa("Só encerrar")
    phone.on_mesa("Rolar a iniciativa", 5, 4, 3)
    assert_refused(phone, stale, "já")


def test_the_initiative_is_rolled_once():
    phone = duel()
    stale = button(phone, "Rolar a iniciativa")
    phone.tap("Rolar a iniciativa", 5, 4)
    assert_refused(phone, stale, "já foi feita")
    phone.on_mesa("Só encerrar")
    assert_refused(phone, stale, "já foi feita")


def test_a_fight_starts_once():
    phone = duel()
    for name in ("Ana", "Bento"):
        phone.use(on_sheet(phone, name, "Anotar a iniciativa"), typed="5")
    stale = button(phone, "Começar a luta")
    phone.use(stale)
    assert_refused(phone, stale, "já começou")


@pytest.mark.parametrize("stunned", [["Ana"], ["Z1", "Z2", "Z3"]])
def test_a_turn_has_one_roll_to_shake_off_a_stun(stunned):
    creatures = [foe(name, "Atordoado", group="Grupo") for name in stunned]
    phone = SwPhone.of(*creatures, bento())
    phone.on_mesa("Rolar a iniciativa", 5, 2)
    stale = button(phone, "Sair do atordoamento")
    phone.tap("Sair do atordoamento", *[2] * len(stunned))
    assert_refused(phone, stale, "já foi feita")


def test_a_fall_has_one_livramento():
    phone = duel()
    phone.play("recebi 20", by="Bento")
    stale = button(phone, "Bento: teste de incapacitação")
    phone.use(stale)
    roll = phone.find("Rolar")
    phone.finish(7)
    assert_refused(phone, stale, "já foi feita")
    assert_refused(phone, roll, "já foi feita")


@pytest.mark.parametrize(
    ("label", "reason"),
    [
        ("Começar o turno", "já começou"),
        ("Andar", "As ações de Ana mudaram"),
        ("Levantar", "já está de pé"),
        ("Pegar Espada", "não está mais no chão"),
        ("Descanso total", "já descansou"),
        ("Nova sessão", "já começou"),
    ],
)
def test_a_sheets_button_counts_once(label, reason):
    conditions = [{"name": "Caído"}, {"name": "Cego", "until": 1, "turns": 3}]
    tired = ana(worn=2, pe=1, weapons=[{"name": "Espada", "lost": "caída"}])
    phone = SwPhone.of({**tired, "conditions": conditions})
    stale = on_sheet(phone, "Ana", label)
    phone.use(stale)
    assert_refused(phone, stale, reason)


@pytest.mark.parametrize("first", ["Aplicar", "Descartar o resultado"])
@pytest.mark.parametrize("second", ["Aplicar", "Descartar o resultado", "Atordoa Z1", "+"])
def test_a_button_of_a_result_that_has_ended_leaves_the_next_result_alone(first, second):
    phone = skirmish()
    phone.stun("Z1")
    stale = button(phone, second)
    phone.on_mesa(first)
    phone.stun("Z1", by="Bento")
    assert_refused(phone, stale, "já foi aplicado ou descartado")


def test_two_overrules_from_one_view_both_count():
    phone = skirmish()
    phone.stun("Z1")
    no_stun, wound = button(phone, "Atordoa Z1"), button(phone, "+")
    for tap in (no_stun, wound, no_stun):
        phone.use(tap)
    phone.tap("Aplicar")
    assert phone.status("Z1") == "Corpo 1/2"


def test_a_follow_up_is_rolled_once():
    phone = skirmish()
    phone.play("ataque", 1, at="Z1")
    stale, dismiss = button(phone, "Oportunidade: Z1 ataca Ana"), button(phone, "Dispensar")
    phone.use(stale)
    roll = phone.find("Rolar")
    phone.finish(2)
    phone.play("ataque", 1, at="Z1")
    for tap in (stale, roll, dismiss):
        assert_refused(phone, tap, "já foi feito ou dispensado")


def test_one_choice_of_a_roll_rules_out_its_others_and_no_other_rolls():
    phone = SwPhone.of(ana(Combate=4), bento(Combate=4), foe())
    phone.play("truques-sujos", 5, 5, at="Zumbi")
    phone.play("truques-sujos", 5, 5, by="Bento", at="Zumbi")
    stale = button(phone, "Lento", under="Em seguida · Ana")
    phone.tap("Cego", under="Em seguida · Ana")
    assert_refused(phone, stale, "já foi feito ou dispensado")
    phone.tap("Pasmo", under="Em seguida · Bento")
    assert phone.status("Zumbi") == "Cego · Pasmo"


def test_an_interrupted_manobra_waits_once():
    phone = duel()
    phone.prepare("agarrar", at="Bento")
    twice = phone.find("Bento ataca antes")
    phone.use(twice)
    phone.use(twice)
    assert [each["label"] for each in phone.state["sw"]["follow_ups"]] == ["Ana continua: Agarrar"]


def test_letting_go_of_one_creature_never_lets_go_of_another():
    phone = SwPhone.of(ana(Atletismo=2), foe("A"), foe("B"))
    phone.play("agarrar", 4, 7, at="A")
    stale = on_sheet(phone, "Ana", "Largar")
    phone.use(stale)
    phone.play("agarrar", 4, 7, at="B")
    assert_refused(phone, stale, "já acabou")


def test_an_escape_that_is_applied_late_ends_no_other_grapple():
    phone = SwPhone.of(ana(Atletismo=2), foe("A"), foe("B"))
    phone.play("agarrar", 4, 5, by="A", at="Ana")
    phone.prepare("luta sair")
    phone.tap("Rolar", 7, 2)
    escape = phone.apply_button()
    phone.play("agarrar", 4, 5, by="B", at="Ana")
    phone.use(escape)
    assert phone.status("Ana") == "Agarrado por B"
    assert phone.history[-1] == "A luta agarrada com A já tinha acabado"


def test_ending_one_fight_never_takes_the_next_ones_foes():
    phone = SwPhone.of(ana(), foe())
    stale = button(phone, "Encerrar e tirar os inimigos")
    phone.use(stale)
    phone.use(button(phone, "+1 Necromante", "sw.novos"))
    assert_refused(phone, stale, "já acabou")


def test_an_ending_from_before_a_hit_does_not_drop_it():
    phone = skirmish()
    stale = button(phone, "Só encerrar")
    phone.stun("Z1")
    assert_refused(phone, stale, "Aplique ou descarte o resultado de Ana")


@pytest.mark.parametrize("deleted", ["Ana", "Z2"])
def test_a_roll_that_names_somebody_who_has_left_is_refused(deleted):
    phone = skirmish()
    stale = button(phone, "Alvo: Ana ataca Z2")
    phone.use(stale)
    roll = phone.find("Rolar")
    phone.delete(deleted)
    for tap in (stale, roll):
        assert_refused(phone, tap, "não está mais na campanha")


def test_edits_to_one_weapon_from_one_view_all_count():
    phone = duel()
    editor = f"sw.editar:{phone['Ana']['id']}"
    taps = [
        *(button(phone, "+", editor, under) for under in ("Dado da arma", "Bônus de dano")),
        *(button(phone, label, editor) for label in ("leve", "mental", "quebrada")),
    ]
    for tap in taps * 2:
        phone.use(tap)
    (weapon,) = phone["Ana"]["weapons"]
    edited = [weapon[part] for part in ("sides", "bonus", "style", "hurts", "lost")]
    assert edited == [10, 2, "leve", "Mente", "quebrada"]


def test_setting_a_condition_again_keeps_its_details():
    phone = SwPhone.of(ana(), foe("Cavalo"))
    stale = on_sheet(phone, "Ana", "Montado")
    phone.use(stale)
    phone.tap("Cavalo")
    phone.use(stale)
    assert phone["Ana"]["conditions"][0]["about"] == phone["Cavalo"]["id"]


def test_a_template_is_deleted_once():
    phone = SwPhone.of(foe())
    phone.use(button(phone, "Guardar como modelo", "sw.editar"))
    stale = button(phone, "Apagar o modelo Zumbi", "sw.novos")
    phone.use(stale)
    assert_refused(phone, stale, "não existe mais")


def test_a_house_manobra_that_was_not_on_show_is_not_forgotten():
    phone = duel()
    phone.play('ataque com "Rasteira" (da -1)', 2)
    stale = on_sheet(phone, "Ana", "Esquecer todas")
    phone.play('ataque com "Cabeçada" (da -1)', 2)
    assert_refused(phone, stale, "mudaram")


def test_a_form_that_names_a_weapon_which_is_gone_is_refused_and_never_rolls_unarmed():
    phone = SwPhone.of(ana(), foe())
    sword = phone["Ana"]["weapons"][0]["id"]
    draft = {"text": "sw: ataque", "actor": phone["Ana"]["id"], "weapon": sword}
    phone.send({"do": "sw.drop_weapon", "weapon": sword})
    with pytest.raises(Refused, match="Ana não tem mais essa arma"):
        phone.send({"do": "roll.start", "draft": draft})
