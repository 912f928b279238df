"""Draws a `ClockWidget`, as a picture that can be read with no script."""

import json
import math

from rollerlib.authoring import ClockWidget

from ...shared.markup import escape, tag

_RADIUS = 41


def draw_clock(clock: ClockWidget) -> str:
    size, filled = clock.size, clock.filled
    segments = "".join(
        tag("path", d=_wedge(segment, size), class_="rv-filled" if segment < filled else None)
        for segment in range(size)
    )
    rim = tag("circle", class_="rv-clock-rim", r=_RADIUS)
    picture = tag(
        "svg",
        segments + rim,
        viewBox="-50 -50 100 100",
        role="img",
        aria_label=f"{filled} de {size}",
    )
    face = tag("span", picture, class_="rv-clock-face")
    words = escape(clock.name)
    if clock.kind:
        words += " " + tag("small", escape(clock.kind), class_="rv-clock-kind")
    name = tag("span", words, class_="rv-clock-name")
    return tag(
        "rv-clock",
        face + name,
        class_="rv-clock",
        data_size=size,
        data_filled=filled,
        data_name=clock.name,
        data_kind=clock.kind or None,
        data_colour=clock.colour,
        data_icon=clock.icon,
        data_send=json.dumps(clock.add, ensure_ascii=False) if clock.add else None,
    )


def _wedge(segment: int, size: int) -> str:
    def point(boundary: int) -> str:
        angle = math.tau * boundary / size
        return f"{_RADIUS * math.sin(angle):.1f} {-_RADIUS * math.cos(angle):.1f}"

    return f"M0 0L{point(segment)}A{_RADIUS} {_RADIUS} 0 0 1 {point(segment + 1)}Z"
