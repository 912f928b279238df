"""`gráfico: sw.teste` draws exact odds as a grid of bars, each showing its percentage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from rollerlib import api

from ..shared.catalog import Catalog
from ..shared.directive import Directive, require_alone
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span

# These are in the SVG's units, which are about a pixel each on a phone.
_WIDTH, _ROW_NAMES_WIDTH, _ROW_HEIGHT, _GAP = 328, 62, 26, 4

_IMPOSSIBLE = {"chance": 0, "percent": "0%"}


@dataclass(frozen=True)
class _Grid:
    """A chart's data. `columns` maps names to tones, and a cell has `chance` and `percent`."""

    caption: str
    columns: dict[str, str]
    rows: dict[str, Sequence[dict[str, Any]]]


def _odds(text: str) -> Any:
    return api.handle({"op": "odds", "text": text})["odds"]


def _count(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def _outline_acao_grid() -> _Grid:
    names = {"critico": "Crítico", "completo": "Completo", "parcial": "Parcial", "falha": "Falha"}
    pools = [
        {bar["outcome"]: bar for bar in _odds(f"outline: ação {dice}")["chart"]["bars"]}
        for dice in range(7)
    ]
    return _Grid(
        "Chance de cada resultado, pelo número de dados",
        {name: pools[-1][outcome]["tone"] for outcome, name in names.items()},
        {
            _count(dice, "dado", "dados"): [bars.get(outcome, _IMPOSSIBLE) for outcome in names]
            for dice, bars in enumerate(pools)
        },
    )


def _sw_teste_grid() -> _Grid:
    dice = ("d4", "d6", "d8", "d10", "d12")
    return _Grid(
        "Chance de passar no teste, por dado e CD",
        dict.fromkeys(dice, "good"),
        {
            f"CD {cd}": [_odds(f"sw: teste {die} cd {cd}")["goal"] for die in dice]
            for cd in range(2, 13, 2)
        },
    )


def _outline_relogio_grid() -> _Grid:
    request = {"op": "filling", "dice": 2, "actions": 10}
    sizes = [api.handle({**request, "size": size})["shares"] for size in api.CLOCK_SIZES]
    return _Grid(
        "Chance de completar um relógio em até tantas ações, rolando 2d6",
        {f"{size} segmentos": "good" for size in api.CLOCK_SIZES},
        {
            _count(actions, "ação", "ações"): [shares[actions - 1] for shares in sizes]
            for actions in (2, 3, 4, 5, 6, 8, 10)
        },
    )


_CHARTS: dict[str, Callable[[], _Grid]] = {
    "outline.acao": _outline_acao_grid,
    "outline.relogio": _outline_relogio_grid,
    "sw.teste": _sw_teste_grid,
}


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    name = api.fold(span.argument)
    if name not in _CHARTS:
        hint = api.did_you_mean(name, _CHARTS) or f" Use um destes: {', '.join(_CHARTS)}."
        raise Mistake(f"Não existe o gráfico “{span.argument}”.{hint}")
    require_alone(span)
    return _figure(name)


@cache
def _figure(name: str) -> str:
    grid = _CHARTS[name]()
    box = f"0 0 {_WIDTH} {_ROW_HEIGHT * (len(grid.rows) + 1) - _GAP}"
    drawing = tag("desc", escape(_in_words(grid))) + _as_svg(grid)
    svg = tag("svg", drawing, viewBox=box, role="img", aria_label=grid.caption)
    caption = tag("figcaption", escape(grid.caption))
    return tag("figure", caption + svg, class_="rv-chart", data_search_exclude="")


def _in_words(grid: _Grid) -> str:
    def row(cells: Sequence[dict[str, Any]]) -> str:
        pairs = zip(grid.columns, cells, strict=True)
        return "; ".join(f"{column}, {cell['percent']}" for column, cell in pairs)

    return " ".join(f"{name}: {row(cells)}." for name, cells in grid.rows.items())


def _as_svg(grid: _Grid) -> str:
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
                x, row, width * cells[position]["chance"], "rv-chart-bar"
            )
            column += text(cells[position]["percent"], x + width // 2, row)
        parts.append(tag("g", column, data_tone=tone))
    return "".join(parts)


DIRECTIVES = [Directive("gráfico", _draw)]
