"""What the page needs from the engine in order to lose nothing."""

import json
from base64 import b64encode

import pytest

from rollerlib.api import handle
from rollerlib.campaign import settings
from rollerlib.campaign.views.blocks import field

# The page writes this as the backup of a campaign that no engine has saved yet.
BLANK_SAVE = {"app": "regras-vivas", "format": 1, "campaign": {}}


def test_a_field_stops_where_its_command_would_refuse() -> None:
    assert field("Nome", "", settings.rename(""))["max_length"] == 100
    assert handle({"op": "apply", "command": settings.rename("a" * 100)})["changed"]
    assert "refusal" in handle({"op": "apply", "command": settings.rename("a" * 101)})


def test_a_blank_backup_imports_and_its_waiting_taps_come_back_unread() -> None:
    waiting = [{"op": "undo", "anything": [1, None]}]
    file = json.dumps({**BLANK_SAVE, "history": [], "waiting": waiting}).encode()
    reply = handle({"op": "import", "base64": b64encode(file).decode()})
    assert json.loads(reply["waiting"]) == waiting
    assert "waiting" not in reply["save"]


@pytest.mark.parametrize(("changes", "newer"), [({"format": 99}, True), ({"campaign": 7}, False)])
def test_a_newer_save_is_told_from_a_damaged_one(changes: dict[str, object], newer: bool) -> None:
    refusal = handle({"op": "view", "save": {**BLANK_SAVE, **changes}})["refusal"]
    assert refusal["unreadable"]
    assert refusal["newer"] is newer
