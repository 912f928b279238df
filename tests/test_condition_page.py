"""A player who sees a condition on a sheet can look it up by that name."""

import re
from typing import get_args

import pytest

from rollerlib.games.sw.rules.conditions import ConditionName
from tests.support.checkout import ROOT

PAGE = (ROOT / "docs/sw/condicoes.md").read_text("utf-8")
# A stance is headed "Em Defesa Total", because its rule in `formas.md` has the bare name.
HEADINGS = re.findall(r"^#{2,3} (?:Em )?(.+?)(?: `regra: .+`)?$", PAGE, re.MULTILINE)


@pytest.mark.parametrize("name", get_args(ConditionName))
def test_every_condition_has_a_heading_in_the_page_of_conditions(name):
    assert name in HEADINGS
