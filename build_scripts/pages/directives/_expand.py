"""Replaces each directive in a page with HTML that is meaningful before any script runs."""

import re
from collections.abc import Callable
from functools import partial

from rollerlib import api

from ..index.search import render_aliases
from ..read.scan import LINK, Found, Page
from ..shared.addresses import slug
from ..shared.catalog import Index
from ..shared.engine_calls import ask
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake, Problems
from .chart import render_chart
from .clock import render_clock
from .example import render_example
from .foe import render_foe
from .manobra import render_example_fight, render_line, render_table
from .panel import render_block, render_opener

Render = Callable[[Found, Page, Index], str]


def expand(page: Page, index: Index, problems: Problems) -> str:
    """The page's Markdown with widgets in place of directives. Other code spans stay."""
    edits: list[tuple[int, int, str]] = []
    for found in page.found:
        with problems.at(page, found):
            if found.heading and found.name in {"regra", "leitura", "termo"}:
                edits += _anchor_heading(found, page, index)
            elif render := _RENDERERS.get(found.name):
                edits.append((found.start, found.end, render(found, page, index)))
    text = page.text
    for start, end, html in sorted(edits, reverse=True):
        text = text[:start] + html + text[end:]
    return text


def _anchor_heading(found: Found, page: Page, index: Index) -> list[tuple[int, int, str]]:
    if page.text[found.end :].partition("\n")[0].strip():
        raise Mistake("Num título, esta marca vem no fim, e só cabe uma. Ponha as outras no texto.")
    if found.name == "termo":
        anchor = slug(found.heading.title) if found.heading else ""
        return [(found.start, found.end, f'{{ #{anchor} data-term-id="{anchor}" }}')]
    if found.name == "regra":
        place, attributes = index.rules.get(found.argument), f'data-rule="{found.argument}"'
    else:
        ruling = found.argument.upper()
        place, attributes = index.rulings.get(ruling), f'data-ruling-id="{ruling}"'
    return [(found.start, found.end, f"{{ #{place.anchor} {attributes} }}")] if place else []


def _chip(found: Found, _page: Page, _index: Index) -> str:
    reply = ask("chip", found.written)
    return tag(
        "button", escape(reply["label"]), type="button", class_="rv-chip", data_roll=found.written
    )


def _rule_anchor(found: Found, _page: Page, index: Index) -> str:
    place = index.rules.get(found.argument)
    return tag("span", id=place.anchor, data_rule=found.argument) if place else ""


def _rule_link(found: Found, page: Page, index: Index) -> str:
    return index.rule(found.argument).link_from(page.path)


def _ruling_mark(page: Page, index: Index, ruling: str) -> str:
    place = index.ruling(ruling)
    label = re.sub(r"""["{}`*_\[\]\\|<>]""", "", f"Leitura nossa: {place.title}")
    attributes = f'.rv-ruling data-ruling="{ruling}" aria-label="{label}" data-search-exclude'
    return f"[nossa]({place.link_from(page.path)}){{ {attributes} }}"


def _quick_table(found: Found, page: Page, index: Index) -> str:
    return render_table(found, page, index, partial(_ruling_mark, page, index))


def _manoeuvre(found: Found, page: Page, index: Index) -> str:
    return render_line(found, index, partial(_ruling_mark, page, index))


def _result_row(found: Found, _page: Page, index: Index) -> str:
    words = found.argument.split()
    if len(words) != 2:
        raise Mistake("Escreva a regra e o resultado: `resultado: outline.acao parcial`.")
    index.rule(words[0])
    return tag("span", data_result=" ".join(words))


def _print_button(found: Found, _page: Page, _index: Index) -> str:
    if not found.argument:
        raise Mistake(f"Falta o texto do botão: `{found.name}: Imprimir`.")
    what = "book" if found.name == "livro" else "page"
    return tag("button", escape(found.argument), type="button", class_="rv-button", data_print=what)


_RENDERERS: dict[str, Render] = {
    **dict.fromkeys(api.PREFIXES, _chip),
    "relogio": lambda found, _page, _index: render_clock(found.argument),
    **dict.fromkeys(("ficha", "mesa"), lambda found, _page, _index: render_block(found)),
    "abrir": lambda found, _page, _index: render_opener(found),
    "exemplo": render_example,
    "grafico": lambda found, _page, _index: render_chart(found),
    "regra": _rule_anchor,
    LINK: _rule_link,
    "leitura": lambda found, page, index: _ruling_mark(page, index, found.argument.upper()),
    "manobra": _manoeuvre,
    "inimigo": lambda found, page, _index: render_foe(found, page),
    "tabela": _quick_table,
    "luta": lambda found, _page, _index: render_example_fight(found),
    "resultado": _result_row,
    "apelidos": lambda found, _page, _index: render_aliases(found),
    **dict.fromkeys(("imprimir", "livro"), _print_button),
}
DIRECTIVES = frozenset({*_RENDERERS, "termo"})
