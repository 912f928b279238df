"""The marks on the history's lines, an evening's summary, and where each game stands."""

import json
from base64 import b64encode

import pytest

from rollerlib import Refused
from tests.support import outline
from tests.support.campaign import Phone
from tests.support.checkout import ROOT
from tests.support.sw import SwPhone, ana, bento, duel, foe, skirmish


def recap(phone, *, undone=(), is_latest=True, lines=None):
    lines = phone.lines if lines is None else lines
    request = {"date": "sábado", "lines": lines, "undone": list(undone), "is_latest": is_latest}
    return phone.ask("recap", **request)["recap"]


def told(phone, **options):
    """The summary's lines, after its title."""
    return recap(phone, **options)["text"].splitlines()[1:]


def marks(line):
    return line["kind"], line.get("game"), line.get("who")


def heist():
    phone = outline.playing(outline.sheet("Bia"), outline.sheet("Caio"))
    outline.add_clock(phone, "Cofre", 4, 3)
    outline.add_clock(phone, "Alarme", 6, 2)
    return phone


def fell(phone, target):
    """Ana hits a Zumbi for 7 + 5 + 5 = 17 against Resistência 6, which is all its wounds."""
    phone.play("ataque", 4, 8, 5, 4, at=target)


def test_a_roll_is_marked_with_its_game_and_with_all_whom_it_names():
    phone = SwPhone.of(ana(), bento(), foe())
    phone.play("ataque", 4, 4, 3, at="Zumbi")
    roll, *rest = phone.lines
    assert marks(roll) == ("roll", "sw", [1, 3])
    assert marks(rest[-1]) == ("routine", "sw", [3])


def test_plain_dice_belong_to_no_game_even_in_the_middle_of_one():
    phone = skirmish()
    phone.roll("2d6", 3, 4)
    assert marks(phone.lines[-1]) == ("roll", None, None)


def test_a_name_inside_another_name_or_word_marks_nobody():
    phone = outline.playing(*map(outline.sheet, ["Ana Maria", "Ana", "Maria", "Bra"]))
    phone.tap("−", under="Bravura")
    assert phone.lines[-1]["text"] == "Ana Maria · Bravura 6 → 5"
    assert marks(phone.lines[-1]) == ("routine", "outline", [1])


def test_a_namesake_in_the_other_game_is_not_marked():
    phone = outline.playing(outline.sheet("Ana"))
    phone.tap("Começar a luta de exemplo")
    phone.send({"do": "outline.adjust_bravura", "hero": 1, "by": -1})
    assert marks(phone.lines[-1]) == ("routine", "outline", [1])


def test_a_mark_on_a_clock_is_routine_until_it_fills_the_clock():
    phone = heist()
    assert phone.lines[-1]["kind"] == "routine"
    outline.set_clock(phone, "Cofre", 4)
    assert phone.lines[-1]["kind"] == "note"
    assert [event["name"] for event in phone.lines[-1]["events"]] == ["Cofre"]


def test_an_evening_of_outline_tells_who_played_what_filled_who_grew_and_what_is_left():
    phone = heist()
    phone.roll("outline: ação FOR risco médio", 4)
    phone.tap("Cofre", under="Efeito 1")
    phone.roll("outline: avanço", 4, 1, 6, 1, 1, 1)
    phone.send({"do": "outline.advance", "gain": phone.state["outline"]["gains"][0]["id"]})
    assert recap(phone)["text"].splitlines() == [
        "Minha campanha · sábado",
        "Bia jogou, em 2 rolagens.",
        "Relógio completo: Cofre.",
        "Avanço: Bia (+1 PA · +1 em atributo).",
        "Para a próxima: Alarme 2/6.",
        "À espera: consequência de Bia e avanço de Bia.",
    ]
    assert told(phone, is_latest=False)[-1].startswith("Avanço")


def test_a_discarded_avanco_is_not_told():
    phone = outline.playing(outline.sheet())
    phone.roll("outline: avanço", 4, 1, 6, 1, 1, 1)
    phone.send({"do": "outline.discard_gain", "gain": phone.state["outline"]["gains"][0]["id"]})
    assert told(phone) == ["Bia jogou, em 1 rolagem."]


def test_a_character_is_told_by_how_the_evening_ended_and_by_todays_name():
    phone = outline.playing(outline.sheet(forca=0, pa=(0, 4)))
    outline.take(phone, 1)
    assert told(phone) == ["Bia ficou fora de ação.", "À espera: socorro a Bia."]
    dying = Phone(phone.save, seed=100)
    dying.send({"do": "outline.perish", "hero": 1})
    assert told(dying, lines=phone.lines + dying.lines) == ["Bia morreu."]
    phone.send({"do": "outline.rescue", "hero": 1})
    phone.send({"do": "outline.rename_hero", "hero": 1, "value": "{Beatriz}"})
    assert told(phone) == ["{Beatriz} caiu, mas voltou à ação."]


def test_a_clock_that_was_filled_by_mistake_or_undone_is_not_told():
    phone = heist()
    outline.set_clock(phone, "Cofre", 4)
    filling = phone.lines[-1]["change"]
    assert told(phone, is_latest=False) == ["Relógio completo: Cofre."]
    assert told(phone, is_latest=False, undone=[filling]) == ["Nada de marcante ficou anotado."]
    outline.set_clock(phone, "Cofre", 3)
    assert told(phone, is_latest=False) == ["Nada de marcante ficou anotado."]


def test_no_secret_reaches_the_summary_or_the_home_page():
    phone = heist()
    outline.add_secret_clock(phone, "Traição", 4)
    outline.add_secret_clock(phone, "Emboscada", 4)
    outline.set_clock(phone, "Traição", 4)
    outline.set_clock(phone, "Emboscada", 1)
    outline.set_clock(phone, "Cofre", 4)
    phone.send({"do": "outline.hide_clock", "clock": phone.state["outline"]["clocks"][0]["id"]})
    assert told(phone) == ["Para a próxima: Alarme 2/6."]
    assert [each["now"] for each in phone.views["resume"]] == ["Alarme 2/6."]


def test_a_private_line_tells_nothing_whatever_its_marks():
    phone = skirmish()
    private = [{**line, "private": True} for line in phone.lines]
    assert told(phone, lines=private, is_latest=False) == ["Nada de marcante ficou anotado."]


def test_a_fight_is_told_with_its_foes_its_fallen_and_its_last_round():
    phone = SwPhone.of(ana(), bento(), *(foe(f"Zumbi {n}", template_name="Zumbi") for n in (1, 2)))
    phone.on_mesa("Rolar a iniciativa", 5, 4, 3, 2)
    fell(phone, "Zumbi 1")
    assert told(phone) == [
        "Ana e Bento jogaram, em 2 rolagens.",
        "Luta contra Zumbi × 2: ficou pela metade.",
        "Inimigo que caiu: Zumbi.",
        "Para a próxima: Rodada 1. É a vez de Ana.",
    ]
    first_evening = len(phone.lines)
    phone.on_mesa("Próximo turno")
    phone.play("ataque", 4, 8, 5, 4, by="Bento", at="Zumbi 2")
    phone.on_mesa("Encerrar e tirar os inimigos")
    assert told(phone)[1:] == [
        "Luta contra Zumbi × 2: fim na rodada 1.",
        "Inimigos que caíram: Zumbi × 2.",
    ]
    assert told(phone, lines=phone.lines[first_evening:]) == [
        "Bento jogou, em 1 rolagem.",
        "A luta que estava aberta: fim na rodada 1.",
        "Inimigo que caiu: Zumbi.",
    ]


@pytest.mark.parametrize(
    ("face", "ending"),
    [(7, ["Bento caiu.", "Bento ficou com trauma."]), (1, ["Bento morreu."])],
)
def test_a_heros_fall_is_told_with_what_came_of_it(face, ending):
    phone = duel(wounds={"Corpo": 2})
    phone.play("ataque", 6, 8, 4, 4, at="Bento")
    assert told(phone)[-1] == "À espera: rolagem pela queda de Bento."
    phone.tap("Bento: teste de incapacitação")
    phone.finish(face)
    assert told(phone) == ["Ana e Bento jogaram, em 2 rolagens.", *ending]


def test_a_prepared_scene_is_its_games_and_is_told_to_nobody():
    phone = skirmish()
    phone.open("sw.cenas")
    phone.tap("Criar cena", typed="Emboscada")
    scene = phone.seat["sw"]["scenes"][0]["id"]
    phone.send(
        {"do": "sw.add_written_foes_to_scene", "scene": scene, "value": "Dragão · Corpo d12"}
    )
    assert [line["game"] for line in phone.lines if line.get("private")] == ["sw", "sw"]
    shown = json.dumps(
        [recap(phone), phone.views["resume"], phone.views["cast"]], ensure_ascii=False
    )
    assert "Emboscada" not in shown
    assert "Dragão" not in shown


def test_the_home_page_has_the_sides_the_round_the_turn_and_what_waits():
    phone = Phone()
    phone.tap("Começar a luta de exemplo")
    phone.tap("Rolar a iniciativa", 5, 4, 3, 2, under="Mesa")
    phone.tap("Atacar", under="Mesa")
    phone.tap("Rolar", 6, 7, 5)
    (resume,) = phone.views["resume"]
    sides = [each.get("initials") or each["text"] for each in resume["sides"]]
    assert sides == ["A", "B", "contra", "N", "e 3 lacaios de pé"]
    assert (resume["href"], resume["now"]) == ("sw/mesa/", "Rodada 1. É a vez de Ana.")
    assert resume["waiting"] == "À espera: resultado de Ana."


def test_a_reader_has_nothing_to_go_back_to_and_a_lone_character_goes_to_the_ficha():
    phone = Phone()
    phone.roll("outline: ação 2 risco médio", 4, 1)
    assert phone.views["resume"] == []
    phone.tap("Personagem aleatório")
    phone.roll("outline: avanço", 4)
    (resume,) = phone.views["resume"]
    assert (resume["href"], resume["waiting"]) == (
        "outline/ficha/",
        "À espera: 1 rolagem em pausa.",
    )
    phone.tap("Começar a luta de exemplo")
    assert [each["game"] for each in phone.views["resume"]] == ["sw", "outline"]


def test_an_evening_of_format_1_says_only_what_is_left_and_why():
    file = (ROOT / "tests/data/campaigns/format-1-sw.json").read_bytes()
    summary = recap(Phone.importing(file), lines=json.loads(file)["history"])
    assert summary["text"].splitlines()[1].startswith("Para a próxima: Rodada")
    assert "versão antiga" in summary["notice"]


def imported(phone, lines):
    file = json.dumps({**phone.save, "history": lines}).encode()
    return phone.ask("import", base64=b64encode(file).decode())["history"]


def test_the_marks_come_back_from_a_backup():
    phone = skirmish()
    fell(phone, "Z1")
    lines = [*phone.lines, {"at": "", "text": "Desfeito", "kind": "note", "undoes": "7"}]
    assert imported(phone, lines) == lines


@pytest.mark.parametrize(
    "damage",
    [{"kind": "x"}, {"kind": []}, {"who": 1}, {"who": ["Ana"]}, {"game": 1}, {"events": [{}]}],
)
def test_a_damaged_mark_is_refused_with_its_line(damage):
    with pytest.raises(Refused, match="linha 1 do histórico"):
        imported(Phone(), [{"at": "", "text": "Oi", **damage}])
