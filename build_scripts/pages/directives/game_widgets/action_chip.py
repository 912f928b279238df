"""Draws an `ActionChip`: a chip in the text that does what a button does."""

import json

from rollerlib.authoring import ActionChip

from ...shared.markup import escape, tag


def draw_action_chip(chip: ActionChip) -> str:
    action = json.dumps(chip.action, ensure_ascii=False)
    return tag("button", escape(chip.label), type="button", class_="rv-chip", data_action=action)
