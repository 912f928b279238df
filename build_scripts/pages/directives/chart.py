"""`gráfico: nome` draws a game's chart: exact odds as bars, each showing its percentage."""

from collections.abc import Sequence
from functools import cache

from rollerlib.authoring import CHARTS, ChartGrid, Percentage, did_you_mean, fold, variants

from ..shared.catalog import Catalog
from ..shared.directive import Directive, require_alone
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span
from ..shared.switched import Variants, note_if_switched, switched

# These are in the SVG's units, which are about a pixel each on a phone.
_WIDTH, _ROW_NAMES_WIDTH, _ROW_HEIGHT, _GAP = 328, 62, 26, 4


def _draw(span: Span, page: Page, catalog: Catalog) -> str:
    name = fold(span.argument)
    if name not in CHARTS:
        hint = did_you_mean(name, CHARTS) or f" Use um destes: {', '.join(CHARTS)}."
        raise Mistake(f"Não existe o gráfico “{span.argument}”.{hint}")
    require_alone(span)
    grids = _grids(name)
    caption = switched(grids, lambda grid: escape(grid.caption))
    caption += note_if_switched(grids, page, catalog)
    figure = tag("figcaption", caption) + switched(grids, _picture)
    return tag("figure", figure, class_="rv-chart", data_search_exclude="")


@cache
def _grids(name: str) -> Variants[ChartGrid]:
    return variants(CHARTS[name])


def _picture(grid: ChartGrid) -> str:
    box = f"0 0 {_WIDTH} {_ROW_HEIGHT * (len(grid.rows) + 1) - _GAP}"
    drawing = tag("desc", escape(_in_words(grid))) + _as_svg(grid)
    return tag("svg", drawing, viewBox=box, role="img", aria_label=grid.caption)


def _in_words(grid: ChartGrid) -> str:
    def row(cells: Sequence[Percentage]) -> str:
        pairs = zip(grid.columns, cells, strict=True)
        return "; ".join(f"{column}, {cell.percent}" for column, cell in pairs)

    return " ".join(f"{name}: {row(cells)}." for name, cells in grid.rows.items())


def _as_svg(grid: ChartGrid) -> str:
    pitch = (_WIDTH - _ROW_NAMES_WIDTH + _GAP) // len(grid.columns)
    width, height = pitch - _GAP, _ROW_HEIGHT - _GAP

    def text(words: str, x: int, row: int, kind: str | None = None) -> str:
        return tag("text", escape(words), x=x, y=_ROW_HEIGHT * row + 15, class_=kind)

    def bar(x: int, row: int, length: float, kind: str | None = None) -> str:
        return tag(
            "rect", x=x, y=_ROW_HEIGHT * row, width=f"{length:.1f}", height=height, class_=kind
        )

    parts = [text(name, 0, row, "rv-chart-row") for row, name in enumerate(grid.rows, 1)]
    for position, (name, tone) in enumerate(grid.columns.items()):
        x = _ROW_NAMES_WIDTH + pitch * position
        column = text(name, x + width // 2, 0, "rv-chart-column")
        for row, cells in enumerate(grid.rows.values(), 1):
            column += bar(x, row, width) + bar(
                x, row, width * cells[position].chance, "rv-chart-bar"
            )
            column += text(cells[position].percent, x + width // 2, row)
        parts.append(tag("g", column, data_tone=tone))
    return "".join(parts)


DIRECTIVES = [Directive("gráfico", _draw)]
