"""Icons, emblems, dice and tokens for static pages, from the same drawings that the scripts use."""

import json
from pathlib import Path

from rollerlib.authoring import protocol

from .markup import escape, tag

_FILE = Path(__file__).parents[3] / "overrides/js/widgets/drawings.json"
_DRAWINGS = json.loads(_FILE.read_text(encoding="utf-8"))


def icon(name: protocol.Icon) -> str:
    """A line icon, which screen readers skip."""
    return tag("svg", icon_outline(name), class_="rv-icon", viewBox="0 0 24 24", aria_hidden="true")


def icon_outline(name: protocol.Icon) -> str:
    """An icon's lines, 24 units wide, to put inside another drawing."""
    return tag("path", d=_DRAWINGS["icons"][name])


def token_shape(token: protocol.Token) -> str:
    """A creature's marker, 40 units wide, to put inside another drawing."""
    shape, sizes = _DRAWINGS["tokens"][token["kind"]], _DRAWINGS["token_font_sizes"]
    initials = token["initials"]
    size = sizes[min(len(initials), len(sizes)) - 1]
    text = tag("text", escape(initials), x=20, y=shape["centre"], font_size=size)
    return tag(
        "g",
        tag("path", d=shape["outline"]) + text,
        class_="rv-token",
        data_kind=token["kind"],
        data_fallen="" if token.get("fallen") else None,
    )


def emblem(game: str) -> str:
    """A game's emblem in its accent, or nothing if the game has no emblem."""
    if game not in _DRAWINGS["emblems"]:
        return ""
    parts = "".join(
        tag("path", data_paint=part["paint"], d=part["path"], transform=part["transform"] or None)
        for part in _DRAWINGS["emblems"][game]
    )
    return tag(
        "svg", parts, class_="rv-emblem", data_game=game, viewBox="0 0 64 64", aria_hidden="true"
    )


def die_shape(sides: int, face: int | str) -> str:
    """A die that shows a face, or a text such as "d8". Screen readers hear that face or text."""
    shape = _DRAWINGS["dice"].get(str(sides), _DRAWINGS["dice"]["other"])
    body = tag("path", class_="rv-die-body", d=shape["outline"])
    facets = tag("path", class_="rv-die-facets", d=shape["facets"])
    text = str(face)
    if sides == 6 and isinstance(face, int) and text in _DRAWINGS["d6_dots"]:
        marks = "".join(tag("circle", cx=x, cy=y, r=8) for x, y in _DRAWINGS["d6_dots"][text])
    else:
        sizes = _DRAWINGS["font_sizes"]
        size = round(sizes[min(len(text), len(sizes)) - 1] * shape["room"])
        marks = tag("text", escape(text), x=50, y=shape["centre"], font_size=size)
    return tag(
        "svg",
        body + facets + marks,
        class_="rv-die-shape",
        viewBox="0 0 100 100",
        role="img",
        aria_label=text,
    )
