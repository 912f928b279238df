"""`relógio: 1/6 Alarme` draws a clock that can be read with no script."""

import json
import math
import re

from rollerlib.api import CLOCK_SIZES, add_clock, handle

from ..shared.catalog import Catalog
from ..shared.directive import Directive, argument_matches
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span

_RADIUS = 46


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    text = " ".join(span.argument.split())
    numbers = re.match(r"(\d{1,3}) ?[/／] ?(\d{1,3})(?: |$)", text)
    if numbers is None:
        raise Mistake("Escreva os segmentos marcados, o total e o nome: `relógio: 1/6 Alarme`.")
    filled, size = int(numbers[1]), next((n for n in CLOCK_SIZES if n == int(numbers[2])), None)
    if size is None:
        raise Mistake(f"Um relógio tem 4, 6 ou 8 segmentos, e não {numbers[2]}.")
    if filled > size:
        raise Mistake(f"Não cabem {filled} marcas em {size} segmentos. Use de 0 a {size}.")
    name = text[numbers.end() :] or "Relógio"
    send = add_clock(size, name)
    if refusal := handle({"op": "apply", "command": send}).get("refusal"):
        raise Mistake(refusal["message"])
    segments = "".join(
        tag("path", d=_wedge(segment, size), class_="rv-filled" if segment < filled else None)
        for segment in range(size)
    )
    face = tag(
        "svg", segments, viewBox="-50 -50 100 100", role="img", aria_label=f"{filled} de {size}"
    )
    content = tag("span", face, class_="rv-clock-face") + tag(
        "span", escape(name), class_="rv-clock-name"
    )
    return tag(
        "rv-clock",
        content,
        class_="rv-clock",
        data_size=size,
        data_filled=filled,
        data_name=name,
        data_send=json.dumps(send, ensure_ascii=False),
    )


def _wedge(segment: int, size: int) -> str:
    def point(boundary: int) -> str:
        angle = math.tau * boundary / size
        return f"{_RADIUS * math.sin(angle):.1f} {-_RADIUS * math.cos(angle):.1f}"

    return f"M0 0L{point(segment)}A{_RADIUS} {_RADIUS} 0 0 1 {point(segment + 1)}Z"


DIRECTIVES = [Directive("relógio", _draw, fits_typo=argument_matches(r"\d+ ?/ ?\d+\b.*"))]
