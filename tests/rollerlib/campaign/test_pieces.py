"""The builders of the pieces."""

import pytest

from rollerlib.campaign.views import pieces
from rollerlib.campaign.views.blocks import action, buttons
from tests.support.campaign import controls


def change(by):
    return {"do": "adjust", "by": by}


@pytest.mark.parametrize(
    ("name", "initials"),
    [("brunilda", "B"), ("Zumbi 2", "Z2"), ("Zumbi 20", "Z20"), ("“Ás” 1999", "Á"), ("🐉", "?")],
)
def test_a_token_has_the_first_letter_and_the_number(name, initials):
    assert pieces.token(name, "minion")["initials"] == initials


@pytest.mark.parametrize(("filled", "signs"), [(0, ["+"]), (1, ["−", "+"]), (3, ["−"])])
def test_pips_stop_at_their_ends(filled, signs):
    row = pieces.pips("PE", "star", filled, 3, change)
    assert [each.label for each in controls(row)] == signs


def test_a_shield_keeps_its_old_value_only_if_that_is_another():
    assert pieces.shield("Proteção", 2, before=0)["before"] == 0
    assert "before" not in pieces.shield("Proteção", 2, before=2)


def test_the_harness_finds_the_action_of_every_piece():
    def tap(label):
        return action(label, change(1))

    blocks = [
        pieces.die(8, label="Corpo", tap=tap("Rolar")),
        pieces.shield("Proteção", 4, tap=tap("Corrigir")),
        pieces.condition("Caído", "down", tap=tap("Tirar")),
        pieces.heading("Competências", buttons("", tap("Todas"))),
        pieces.thumb(pieces.item("Espada", buttons("", tap("Atacar")))),
    ]
    assert [str(each) for each in controls(blocks)] == [
        "Corpo / Rolar",
        "Proteção / Corrigir",
        "Caído / Tirar",
        "Competências / Todas",
        "Espada / Atacar",
    ]
