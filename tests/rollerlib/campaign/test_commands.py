"""A command that cannot be carried out leaves the campaign as it was."""

import json

import pytest

from rollerlib import Refused
from rollerlib.api import handle
from tests.support.campaign import Phone
from tests.support.checkout import ROOT

TEXT = (ROOT / "tests/data/campaigns/format-1-outline.json").read_text("utf-8")


def edited(path, value):
    """The fixture with one value changed, or with `...` removed."""
    document = node = json.loads(TEXT)
    *parents, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in parents:
        node = node[step]
    if value is ...:
        del node[last]
    else:
        node[last] = value
    return json.dumps(document).encode()


def test_a_change_that_could_not_be_opened_again_is_refused():
    phone = Phone.importing(edited("campaign.next_id", 10**12))
    with pytest.raises(Refused, match="passaria de um limite"):
        phone.tap("4 segmentos", under="Mesa")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ({"do": "outline.explode_clock"}, "outra versão do site"),
        ({"do": "campaign.rename", "value": "a" * 101}, "um texto de até 100 caracteres"),
    ],
)
def test_a_bad_command_is_refused_without_setting_the_save_aside(command, cause):
    refusal = handle({"op": "apply", "command": command})["refusal"]
    assert cause in refusal["message"]
    assert not refusal["unreadable"]
