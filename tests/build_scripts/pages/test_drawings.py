"""The drawings that static pages share with the scripts."""

from typing import get_args

import pytest

from build_scripts.pages.shared.drawings import die_shape, emblem, icon
from rollerlib.protocol import Icon


@pytest.mark.parametrize("name", get_args(Icon))
def test_every_icon_has_a_drawing(name):
    assert '<path d="M' in icon(name)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_d6_has_as_many_dots_as_its_face(face):
    assert die_shape(6, face).count("<circle") == face


def test_other_dice_have_their_face_written():
    assert ">7</text>" in die_shape(8, 7)
    assert ">d100</text>" in die_shape(100, "d100")


def test_a_game_with_no_emblem_draws_nothing():
    assert 'data-game="outline"' in emblem("outline")
    assert emblem("farol") == ""
