"""Takes out of a view whatever a player's seat may not do, and leaves what it says.

So the views are written for the GM, and need not ask about the role.
"""

from typing import Any, TypeVar, cast

from rollerlib.campaign.game import Games
from rollerlib.campaign.seats import rights
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import present, text
from rollerlib.campaign.views.pieces import item
from rollerlib.core.words import listed

View = TypeVar("View")
_Json = dict[str, Any]

_DRAFTS = ("roll", "form", "form_after")


def for_this_seat(games: Games, state: Campaign, view: View) -> View:
    """A panel, a form, a map or a list of blocks, with only the controls that are this seat's."""
    if state.is_gm:
        return view
    sieve = _Sieve(games, state)
    if isinstance(view, list):
        return cast("View", sieve.parts(view))
    return cast("View", sieve.without_buttons(cast("_Json", view)))


class _Sieve:
    """Holds what the rights need while a view is walked."""

    def __init__(self, games: Games, state: Campaign) -> None:
        self._games = games
        self._state = state

    def allows(self, button: _Json) -> bool:
        """Whether all that a button does is this seat's to do."""
        games, state = self._games, self._state
        if "send" in button and not rights.may_send(games, state, button["send"]):
            return False
        if "panel" in button and not rights.may_open(games, state, button["panel"]):
            return False
        drafts = (button[key] for key in _DRAFTS if key in button)
        return all(rights.may_start(state, draft) for draft in drafts)

    def parts(self, parts: list[_Json], *, is_folded: bool = False) -> list[_Json]:
        """What is left of some blocks, buttons or other parts of a block."""
        return present(self._left_of(each, is_folded=is_folded) for each in parts)

    def without_buttons(self, block: _Json, *, is_folded: bool = False) -> _Json:
        """A block without the buttons that are not this seat's, at any depth."""
        left = dict(block)
        for key, value in block.items():
            if isinstance(value, dict) and _is_button(value) and not self.allows(value):
                del left[key]
            elif isinstance(value, list) and value and isinstance(value[0], dict):
                left[key] = self.parts(value, is_folded=is_folded or "fold" in block)
        return left

    def _left_of(self, block: _Json, *, is_folded: bool) -> Any:
        """A block that has lost its controls goes, or becomes words if it has a value to show.

        Inside a fold it only goes, since such a value is there to be changed.
        """
        if _is_button(block):
            return block if self.allows(block) else None
        left = self.without_buttons(block, is_folded=is_folded)
        if _is_left_empty(block, left):
            return None
        match block.get("type"):
            case "buttons" | "entry" if not left["actions"]:
                return None if is_folded else _what_is_selected(block)
            case "field" if not self.allows(block):
                return None if is_folded else _in_words(block["label"], block["value"])
            case "counter" if _has_steps(block) and not _has_steps(left):
                return None if is_folded else _in_words(block["label"], block["value"])
            case "clock" if not self.allows(block):
                del left["send"]
            case "destinations" if not left["likely"] and not left["others"]:
                detail = block.get("detail", "À espera")
                return item(block["title"], detail=detail, icon=block["icon"], key=block["key"])
        return left


def _is_button(part: _Json) -> bool:
    """Whether a part of a view is a button that does something which a right may forbid."""
    return "type" not in part and any(key in part for key in ("send", "panel", *_DRAFTS))


def _has_steps(counter: _Json) -> bool:
    return bool(counter.get("less") or counter.get("more"))


def _is_left_empty(block: _Json, left: _Json) -> bool:
    """Whether a part was there only to hold the controls that it has lost."""
    match block.get("type"):
        case "lineup":
            return not left["entries"]
        case "group" if "fold" in block and left != block:
            return all(each["type"] == "text" for each in left["blocks"])
        case "group" | "thumb":
            return not left["blocks"]
    is_lineup_entry = "mark" in block
    return is_lineup_entry and "action" not in left


def _in_words(label: str, value: str) -> Any:
    return text(f"{label}: {value}") if value else None


def _what_is_selected(block: _Json) -> Any:
    selected = listed(each["label"] for each in block["actions"] if each.get("selected"))
    if not selected:
        return None
    words = f"{block['label']}: {selected}" if "label" in block else selected
    return text(words, ruling=block.get("ruling", ""))
