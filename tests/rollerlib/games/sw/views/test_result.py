"""A result has one effect to a line, each with a name on it, and its next step in a thumb."""

from tests.support.campaign import controls
from tests.support.sw import SwPhone, ana, foe, skirmish


def effects(phone: SwPhone) -> list[str]:
    return [each["title"] for each in phone.last["effects"]]


def under_the_thumb(phone: SwPhone) -> list[str]:
    thumbs = [each for each in phone.last["next"] if each["type"] == "thumb"]
    return [each.label for each in controls(thumbs)]


def test_the_lines_are_the_same_before_and_after_aplicar():
    """Poderoso's CE is paid with a PE. 7 has an ampliação over 3, and 11 has one over 6."""
    phone = skirmish()
    phone.prepare("ataque com poderoso pe 1", at="Z1")
    phone.tap("Rolar", 6, 1, 5, 4, 2)
    lines = ["Z1 sofre 1 ferimento", "Z1 fica Atordoado", "Ana gasta 1 PE"]
    assert (effects(phone), under_the_thumb(phone)) == (lines, ["Aplicar"])
    handfuls = [(step["heading"], step["gist"]) for step in phone.last["steps"] if step["dice"]]
    assert handfuls == [
        ("Ataque", "7 supera Proteção 3"),
        ("Dano físico", "11 supera Resistência 6"),
    ]
    phone.tap("Aplicar")
    assert (effects(phone), under_the_thumb(phone)) == (lines, ["Próximo turno"])


def test_what_no_sheet_keeps_has_a_line_too():
    phone = SwPhone.of(ana(), foe())
    phone.play("ataque com empurrar, investida", 5, 4, 2, 2)
    assert effects(phone) == ["Zumbi recua 2 passos (3 m)", "Ana fica Vulnerável"]


def test_a_foes_roll_names_the_foe_and_is_bad_news_when_it_works():
    phone = SwPhone.of(foe(), ana())
    phone.play("ataque", 5, 5, 4, by="Zumbi")
    assert (effects(phone), phone.last["tone"]) == (["Ana fica Atordoado"], "bad")
    phone.play("dano", 1, 2, by="Zumbi")
    assert (effects(phone), phone.last["shows_detail"]) == (["Zumbi fica Caído"], False)


def test_a_fall_puts_its_test_under_the_thumb():
    phone = SwPhone.of(foe(), ana("Atordoado", wounds={"Corpo": 2}))
    phone.play("ataque", 5, 5, 4, by="Zumbi")
    assert effects(phone) == ["Ana sofre 1 ferimento", "Ana fica Incapacitado"]
    assert under_the_thumb(phone) == ["Ana: teste de incapacitação"]


def test_a_roll_from_the_text_has_no_lines_and_keeps_its_detail():
    phone = SwPhone.of(ana())
    phone.roll("sw: dano d8+d6 resistência 8", 5, 4)
    assert (effects(phone), phone.last["shows_detail"], phone.last["next"]) == ([], True, [])
