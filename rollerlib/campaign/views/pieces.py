"""Builds the pieces, the blocks that draw a game's state. `rollerlib/protocol` has their shapes."""

from collections.abc import Callable, Iterable

from rollerlib.campaign.views.blocks import action, group, present, text, without_empty
from rollerlib.protocol import (
    Action,
    Block,
    Colour,
    Command,
    Condition,
    Die,
    DieSize,
    Emblem,
    Figure,
    Figures,
    Group,
    Heading,
    HeadingLevel,
    Icon,
    Item,
    Pips,
    PipShape,
    PipsLayout,
    Shield,
    Tag,
    TagStyle,
    Thumb,
    Token,
    TokenKind,
)

_PIP_COLOURS: dict[PipShape, Colour] = {
    "drop": "red",
    "shield": "teal",
    "flame": "gold",
    "star": "gold",
    "skull": "plum",
}


def die(
    sides: int,
    face: int | str = "",
    *,
    size: DieSize = "small",
    solid: bool = False,
    label: str = "",
    hint: str = "",
    tap: Action | None = None,
) -> Die:
    """A die. With no face, it shows its size, as in "d8"."""
    if face == "":
        face = f"d{sides}"
    block = Die(
        type="die",
        sides=sides,
        face=face,
        size=size,
        solid=solid,
        label=label,
        hint=hint,
        action=tap,
    )
    return without_empty(Die, block)


def pips(
    label: str,
    shape: PipShape,
    filled: int,
    total: int,
    change: Callable[[int], Command] | None = None,
    *,
    layout: PipsLayout = "",
    hint: str = "",
) -> Pips:
    """A value out of a total. `change` makes it editable, and takes the difference."""
    block = Pips(
        type="pips",
        label=label,
        shape=shape,
        colour=_PIP_COLOURS[shape],
        filled=filled,
        total=total,
        layout=layout,
        hint=hint,
    )
    if change and filled > 0:
        block["less"] = action("−", change(-1), name=f"Diminuir {label}")
    if change and filled < total:
        block["more"] = action("+", change(1), name=f"Aumentar {label}")
    return without_empty(Pips, block)


def shield(
    label: str,
    value: int,
    *,
    before: int | None = None,
    large: bool = False,
    tap: Action | None = None,
) -> Shield:
    """A defence. It reads as before → after only if `before` is another value."""
    block = without_empty(
        Shield, Shield(type="shield", label=label, value=value, large=large, action=tap)
    )
    if before is not None and before != value:
        block["before"] = before
    return block


def figure(label: str, value: int, *, before: int) -> Figure:
    """A number in force. It reads as before → after only if `before` is another value."""
    if before == value:
        return {"label": label, "value": value}
    return {"label": label, "value": value, "before": before}


def figures(label: str, *numbers: Figure) -> Figures:
    """A band of numbers, for the foot of a card."""
    return {"type": "figures", "label": label, "figures": list(numbers)}


def token(name: str, kind: TokenKind, *, fallen: bool = False) -> Token:
    """A creature's marker, with its first letter and its number: "Zumbi 2" is "Z2"."""
    words = name.split()
    initials = next((letter for letter in name if letter.isalnum()), "?").upper()
    if len(words) > 1 and words[-1].isdecimal() and len(words[-1]) <= 2:
        initials += words[-1]
    return without_empty(Token, Token(type="token", initials=initials, kind=kind, fallen=fallen))


def tag(
    words: str, colour: Colour | None = None, *, icon: Icon | None = None, style: TagStyle = ""
) -> Tag | None:
    """A few coloured words, or None if there are no words."""
    if not words:
        return None
    return without_empty(Tag, Tag(type="tag", text=words, colour=colour, icon=icon, style=style))


def condition(label: str, icon: Icon, *, hint: str = "", tap: Action | None = None) -> Condition:
    """Something that a creature is under."""
    block = Condition(type="condition", label=label, icon=icon, hint=hint, action=tap)
    return without_empty(Condition, block)


def emblem(game: str) -> Emblem:
    """The emblem of the game with this id."""
    return {"type": "emblem", "game": game}


def heading(
    title: str,
    *beside: Block | None,
    level: HeadingLevel = "section",
    note: str = "",
    below: Iterable[Block | None] = (),
) -> Heading:
    """A heading, the blocks at its side, and those right under its words."""
    block = Heading(
        type="heading",
        title=title,
        level=level,
        note=note,
        blocks=present(beside),
        below=present(below),
    )
    return without_empty(Heading, block)


def item(
    title: str,
    *at_end: Block | None,
    detail: str = "",
    icon: Icon | None = None,
    colour: Colour | None = None,
    token: Token | None = None,
    key: int = 0,
) -> Item:
    """A line of a list, and the blocks at its end."""
    block = Item(
        type="item",
        title=title,
        detail=detail,
        icon=icon,
        colour=colour,
        token=token,
        blocks=present(at_end),
        key=key,
    )
    return without_empty(Item, block)


def welcome(game: str, title: str, words: str = "") -> Group | None:
    """The top of an empty screen: a game's emblem, a title and a sentence."""
    return group("", emblem(game), heading(title, level="title"), text(words), layout="welcome")


def thumb(*blocks: Block | None) -> Thumb | None:
    """A panel's action bar, or None if there are no blocks."""
    shown: list[Block] = present(blocks)
    if not shown:
        return None
    return {"type": "thumb", "blocks": shown}
