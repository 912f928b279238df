"""Finds the fences that a game reads, and puts a diagram in the place of each."""

import json
import re
from functools import lru_cache

from rollerlib.authoring import GAME_FENCES, GameFence, Refused, fold

from ...read.scan import parse
from ...shared.markup import escape, tag
from ...shared.mistakes import Mistakes
from .picture import picture

_FENCES = {fold(fence.word): fence for fence in GAME_FENCES}
_ANY_OPENING = re.compile(rf"(```|~~~) *({'|'.join(_FENCES)})", re.IGNORECASE)


def draw_diagrams(text: str, path: str, mistakes: Mistakes) -> str:
    """The page with its diagrams drawn. Every other line keeps its number."""
    if not _ANY_OPENING.search(text):
        return text
    lines = text.split("\n")
    for token in parse(text):
        language = next(iter(token.info.split()), "") if token.type == "fence" else ""
        fence = _FENCES.get(fold(language))
        first, last = token.map or (0, 0)
        # The check for typos reports a fence that is not closed.
        if fence is None or len(token.content.splitlines()) == last - first - 1:
            continue
        try:
            drawn = _diagram(fence, token.content)
        except Refused as refusal:
            line = first + 1
            if refusal.text:
                line += 1 + refusal.text.count("\n", 0, refusal.start)
            mistakes.add(path, line, f"{fence.word}: {refusal.message}")
            continue
        # The diagram is a paragraph of its own, inside whatever list or quote held the fence.
        opening = lines[first].partition(token.markup)[0]
        margin = re.sub(r"[^>\t]", " ", opening)
        blank = [margin.rstrip()] * (last - first - 2)
        if opening == margin:
            lines[first:last] = [margin.rstrip(), margin + drawn, *blank]
        else:
            lines[first:last] = [opening + drawn, margin.rstrip(), *blank]
    return "\n".join(lines)


# Under `serve`, only an edited fence is drawn again.
@lru_cache(maxsize=1024)
def _diagram(fence: GameFence, text: str) -> str:
    """Draw a diagram as inline HTML, the only kind that Markdown takes in an admonition."""
    diagram = fence.draw(text, None, ())
    keys = (tag("span", escape(key["label"]), data_kind=key["kind"]) for key in diagram["legend"])
    parts = [
        tag("span", escape(diagram["caption"]), class_="rv-diagram-caption"),
        tag("span", picture(diagram), class_="rv-diagram-picture"),
        tag("span", "".join(keys), class_="rv-diagram-legend"),
        tag("span", escape(diagram["conclusion"]), class_="rv-diagram-answer", aria_live="polite"),
        tag("small", escape(diagram["hint"]), class_="rv-diagram-hint"),
        tag(
            "span",
            _buttons(fence, text, can_move=bool(diagram["hint"])),
            class_="rv-diagram-buttons",
        ),
    ]
    return tag(
        "rv-diagram",
        "".join(parts),
        role="figure",
        aria_label=diagram["caption"] or diagram["drawing"]["label"],
        data_fence=fence.word,
        # As JSON, the text is one line.
        data_text=json.dumps(text, ensure_ascii=False),
        data_game=fence.game,
        data_search_exclude="",
    )


def _buttons(fence: GameFence, text: str, *, can_move: bool) -> str:
    action = fence.action(text)
    as_json = json.dumps(action, ensure_ascii=False)
    use = tag(
        "button", escape(action["label"]), type="button", class_="rv-button", data_action=as_json
    )
    if not can_move:
        return use
    return tag("button", "Mover as peças", type="button", class_="rv-button", data_toggle="") + use
