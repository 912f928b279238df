"""Builds the blocks that only a roll's form has. `rollerlib/protocol` has their shapes."""

from collections.abc import Iterable

from rollerlib.campaign.state import Draft
from rollerlib.campaign.views.blocks import present, short_draft, without_empty
from rollerlib.protocol import (
    Action,
    Block,
    Die,
    Icon,
    Lineup,
    LineupEntry,
    Option,
    Pick,
    Picks,
    Token,
)


def pick(label: str, title: str, detail: str, mark: Icon | Token, *blocks: Block | None) -> Pick:
    """One side of a roll as it stands, and the blocks that a tap on it opens."""
    built = Pick(label=label, title=title, detail=detail, blocks=present(blocks))
    if isinstance(mark, str):
        built["icon"] = mark
    else:
        built["token"] = mark
    return built


def picks(*each: Pick) -> Picks:
    """Picks side by side."""
    return {"type": "picks", "picks": list(each)}


def lineup_entry(mark: Token | Die, tap: Action, caption: str = "") -> LineupEntry:
    """A token or a die over a caption, which is the action's label unless another is given."""
    return {"mark": mark, "caption": caption or tap["label"], "action": tap}


def lineup(label: str, entries: list[LineupEntry], *, shows_label: bool = True) -> Lineup | None:
    """Creatures or dice to choose from, or None if there are none."""
    if not entries:
        return None
    block = Lineup(type="lineup", label=label, entries=entries, shows_label=shows_label)
    return without_empty(Lineup, block)


def option(
    title: str,
    tap: Action,
    effect: str,
    costs: Iterable[str] = (),
    *,
    warning: str = "",
    section: str = "",
    ranked_by: Draft | None = None,
    tries: int = 1,
) -> Option:
    """One line of a short list. Empty costs are left out."""
    built = Option(
        title=title,
        effect=effect,
        costs=[cost for cost in costs if cost],
        action=tap,
        warning=warning,
        section=section,
    )
    if ranked_by:
        built["ranked_by"] = short_draft(ranked_by)
        built["tries"] = tries
    return without_empty(Option, built)
