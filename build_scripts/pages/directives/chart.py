"""`gráfico: sw.teste`: exact odds as a grid of bars, each with its percentage written in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from rollerlib import api

from ..read.scan import Found
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake, require_alone

# In the SVG's units, which are about a pixel each on a phone.
_WIDTH, _NAMES, _ROW, _GAP = 328, 62, 26, 4

_IMPOSSIBLE = {"chance": 0, "percent": "0%"}


@dataclass(frozen=True)
class _Grid:
    """`columns` maps each name to its tone. A cell is the engine's `chance` and `percent`."""

    caption: str
    columns: dict[str, str]
    rows: dict[str, Sequence[dict[str, Any]]]


def _odds(text: str) -> Any:
    return api.handle({"op": "odds", "text": text})["odds"]


def _count(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def _pools() -> _Grid:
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


def _tests() -> _Grid:
    dice = ("d4", "d6", "d8", "d10", "d12")
    return _Grid(
        "Chance de passar no teste, por dado e CD",
        dict.fromkeys(dice, "good"),
        {
            f"CD {cd}": [_odds(f"sw: teste {die} cd {cd}")["goal"] for die in dice]
            for cd in range(2, 13, 2)
        },
    )


def _clocks() -> _Grid:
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
    "outline.acao": _pools,
    "outline.relogio": _clocks,
    "sw.teste": _tests,
}


def render_chart(found: Found) -> str:
    name = api.fold(found.argument)
    if name not in _CHARTS:
        hint = api.did_you_mean(name, _CHARTS) or f" Use um destes: {', '.join(_CHARTS)}."
        raise Mistake(f"Não existe o gráfico “{found.argument}”.{hint}")
    require_alone(found)
    return _figure(name)


@cache
def _figure(name: str) -> str:
    grid = _CHARTS[name]()
    box = f"0 0 {_WIDTH} {_ROW * (len(grid.rows) + 1) - _GAP}"
    drawing = tag("desc", escape(_in_words(grid))) + _drawn(grid)
    svg = tag("svg", drawing, viewBox=box, role="img", aria_label=grid.caption)
    caption = tag("figcaption", escape(grid.caption))
    return tag("figure", caption + svg, class_="rv-chart", data_search_exclude="")


def _in_words(grid: _Grid) -> str:
    def row(cells: Sequence[dict[str, Any]]) -> str:
        pairs = zip(grid.columns, cells, strict=True)
        return "; ".join(f"{column}, {cell['percent']}" for column, cell in pairs)

    return " ".join(f"{name}: {row(cells)}." for name, cells in grid.rows.items())


def _drawn(grid: _Grid) -> str:
    pitch = (_WIDTH - _NAMES + _GAP) // len(grid.columns)
    width, height = pitch - _GAP, _ROW - _GAP

    def text(words: str, x: int, row: int, kind: str | None = None) -> str:
        return tag("text", escape(words), x=x, y=_ROW * row + 15, class_=kind)

    def bar(x: int, row: int, length: float, kind: str | None = None) -> str:
        return tag("rect", x=x, y=_ROW * row, width=f"{length:.1f}", height=height, class_=kind)

    parts = [text(name, 0, row, "rv-chart-row") for row, name in enumerate(grid.rows, 1)]
    for at, (name, tone) in enumerate(grid.columns.items()):
        x = _NAMES + pitch * at
        column = text(name, x + width // 2, 0, "rv-chart-column")
        for row, cells in enumerate(grid.rows.values(), 1):
            column += bar(x, row, width) + bar(x, row, width * cells[at]["chance"], "rv-chart-bar")
            column += text(cells[at]["percent"], x + width // 2, row)
        parts.append(tag("g", column, data_tone=tone))
    return "".join(parts)
