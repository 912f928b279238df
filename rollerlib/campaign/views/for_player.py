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

# The fields of a block that hold one button, and those that hold several.
_ONE_BUTTON = ("action", "less", "more", "edit", "target", "on_drop")
_BUTTONS = ("actions", "likely", "others")
# The fields that hold blocks, or parts of a block that have buttons of their own.
_PARTS = ("blocks", "below", "bar", "picks", "entries", "scores", "slots", "options")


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
        drafts = (button[key] for key in ("roll", "form", "form_after") if key in button)
        return all(rights.may_start(state, draft) for draft in drafts)

    def parts(self, parts: list[_Json], *, is_folded: bool = False) -> list[_Json]:
        """What is left of some blocks."""
        return present(self._left_of(each, is_folded=is_folded) for each in parts)

    def without_buttons(self, block: _Json, *, is_folded: bool = False) -> _Json:
        """A block without the buttons that are not this seat's, at any depth."""
        left = dict(block)
        for key in _ONE_BUTTON:
            if block.get(key) and not self.allows(block[key]):
                del left[key]
        for key in _BUTTONS:
            if key in block:
                left[key] = [each for each in block[key] if self.allows(each)]
        for key in _PARTS:
            if key in block:
                left[key] = self.parts(block[key], is_folded=is_folded or "fold" in block)
        return left

    def _left_of(self, block: _Json, *, is_folded: bool) -> Any:
        """A block that has lost its controls goes, or becomes words if it has a value to show.

        Inside a fold it only goes, since such a value is there to be changed.
        """
        left = self.without_buttons(block, is_folded=is_folded)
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
            case "lineup" if not left["entries"]:
                return None
            case "group" | "thumb" if not left["blocks"]:
                return None
            case "group" if "fold" in block and left != block and _has_only_words(left):
                return None
            case None if "mark" in block and "action" not in left:
                return None
        return left


def _has_steps(counter: _Json) -> bool:
    return bool(counter.get("less") or counter.get("more"))


def _has_only_words(fold: _Json) -> bool:
    return all(each["type"] == "text" for each in fold["blocks"])


def _in_words(label: str, value: str) -> Any:
    return text(f"{label}: {value}") if value else None


def _what_is_selected(block: _Json) -> Any:
    selected = listed(each["label"] for each in block["actions"] if each.get("selected"))
    if not selected:
        return None
    words = f"{block['label']}: {selected}" if "label" in block else selected
    return text(words, ruling=block.get("ruling", ""))
