"""Draws a diagram's map as one SVG, with the shapes and classes that `overrides/js/map` uses."""

from collections.abc import Collection, Mapping

from rollerlib.authoring import protocol

from ...shared.drawings import icon_outline, token_shape
from ...shared.markup import escape, tag

# The side of a square, in the drawing's units.
_SIDE = 44

Square = tuple[int, int]


def picture(diagram: protocol.Diagram) -> str:
    """The map, which a screen reader gets as each token's place and neighbours in words."""
    drawing = diagram["drawing"]
    rows, tokens, path = drawing["rows"], drawing["tokens"], drawing.get("path")
    width, height = len(rows[0]) * _SIDE, len(rows) * _SIDE
    walls = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"]
    grid = [f"M{x} 0V{height}" for x in range(_SIDE, width, _SIDE)]
    grid += (f"M0 {y}H{width}" for y in range(_SIDE, height, _SIDE))
    mortar = (f"M{x * _SIDE} {y * _SIDE + 22}h44m-33 0v-22m22 22v22" for x, y in walls)
    parts = [
        tag("desc", escape(" ".join(each["spoken"] for each in tokens))),
        *(_zone(zone, len(rows[0])) for zone in drawing["zones"]),
        tag("path", class_="rv-map-grid", d="".join(grid)),
        tag("path", class_="rv-map-wall", d=_boxes(walls)),
        tag("path", class_="rv-map-mortar", d="".join(mortar)),
        _path(path) if path else "",
        *(_token(token, hooks) for token, hooks in zip(tokens, diagram["hooks"], strict=True)),
    ]
    return tag(
        "svg",
        "".join(parts),
        class_="rv-map-floor",
        viewBox=f"0 0 {width} {height}",
        width=width,
        data_columns=len(rows[0]),
        role="img",
        aria_label=drawing["label"],
    )


def _boxes(squares: Collection[Square]) -> str:
    return "".join(f"M{x * _SIDE} {y * _SIDE}h{_SIDE}v{_SIDE}h-{_SIDE}z" for x, y in squares)


def _zone(zone: protocol.MapZone, columns: int) -> str:
    squares = [(at % columns, at // columns) for at in zone["squares"]]
    inside = set(squares)
    outline: list[str] = []
    for x, y in squares:
        left, top = x * _SIDE, y * _SIDE
        sides = {
            (x, y - 1): f"M{left} {top}h{_SIDE}",
            (x, y + 1): f"M{left} {top + _SIDE}h{_SIDE}",
            (x - 1, y): f"M{left} {top}v{_SIDE}",
            (x + 1, y): f"M{left + _SIDE} {top}v{_SIDE}",
        }
        outline += (side for neighbour, side in sides.items() if neighbour not in inside)
    paths = tag("path", d=_boxes(squares)) + tag("path", d="".join(outline))
    return tag("g", paths, class_="rv-map-zone", data_kind=zone["kind"])


def _path(path: protocol.MapPath) -> str:
    half = path["size"] * _SIDE // 2

    def centre(square: protocol.MapSquare | protocol.MapStep) -> str:
        return f"{square['x'] * _SIDE + half} {square['y'] * _SIDE + half}"

    line = "L".join((centre(path["start"]), *map(centre, path["steps"])))
    parts = [tag("path", class_="rv-map-path", d=f"M{line}")]
    for step in path["steps"]:
        is_goal = step is path["steps"][-1]
        shape = tag("circle", r=half - 5 if is_goal else 10)
        if step["kind"] == "alarm":
            shape = tag("path", class_="rv-map-alarm", d="M0-18 18 0 0 18-18 0z")
        parts.append(
            tag(
                "g",
                shape + tag("text", escape(step["label"])),
                class_="rv-map-step",
                data_kind=step["kind"],
                data_goal="" if is_goal else None,
                transform=f"translate({centre(step)})",
            )
        )
    return "".join(parts)


def _token(token: protocol.MapToken, hooks: Mapping[str, str | None]) -> str:
    side = token["size"] * _SIDE
    parts = []
    if ring := token.get("ring"):
        corner = side // 2 if token["token"]["kind"] == "hero" else side // 6
        parts.append(tag("rect", width=side, height=side, rx=corner, data_ring=ring))
    # The shape is 40 units wide, and leaves a margin of 2 in each square.
    scaled = f"scale({token['size']}) translate(2 2)"
    parts.append(tag("g", token_shape(token["token"]), transform=scaled))
    for at, mark in enumerate(token.get("marks", ())):
        badge = tag("circle", cx=12, cy=12, r=14) + icon_outline(mark)
        placed = f"translate({side - 14 - 18 * at} -1) scale(.62)"
        parts.append(tag("g", badge, class_="rv-diagram-mark", transform=placed))
    return tag(
        "g",
        "".join(parts),
        transform=f"translate({token['x'] * _SIDE} {token['y'] * _SIDE})",
        **{f"data_{name}": value for name, value in hooks.items()},
    )
