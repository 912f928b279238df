"""`ficha:`, `mesa:` and `abrir:` draw the panels that show the player's own campaign."""

import json

from rollerlib.authoring import PANEL_NAMES, SWITCHES_PANEL, did_you_mean, empty_panel, fold

from ..shared.catalog import Catalog, Place
from ..shared.directive import Directive, require_alone
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span

_NEEDS_SCRIPT = "Esta parte precisa de JavaScript. As regras funcionam sem ele."

# These are drawn from the browser's storage, not by the engine.
_STORAGE_PANELS = {
    "historico": "rv-history",
    "campanhas": "rv-campaigns",
    "receber": "rv-inbox",
    "continuar": "rv-resume",
    "ao vivo": "rv-live",
}


def _draw_panel(span: Span, _page: Page, catalog: Catalog) -> str:
    """`ficha: jogo` and `mesa: jogo` draw that game's panel in the page."""
    require_alone(span)
    views = {view.partition(".")[0]: view for view in PANEL_NAMES if view.endswith(f".{span.name}")}
    stored = _STORAGE_PANELS if span.name == "mesa" else {}
    name = _require_known(span.argument, [*views, *stored])
    element = stored.get(name, "rv-panel")
    if element == "rv-resume":
        # This one leaves no trace on a first visit, nor without JavaScript.
        return tag("div", tag(element, ""))
    view = views.get(name)
    empty = _empty_panel_json(view, catalog) if view else None
    inside = tag(element, tag("noscript", _NEEDS_SCRIPT), data_view=view, data_empty=empty)
    return tag("div", inside, class_="rv-panel", data_search_exclude="")


def _empty_panel_json(view: str, catalog: Catalog) -> str:
    """What the page shows to a new player while the engine loads."""
    return json.dumps(empty_panel(view, catalog.listed), ensure_ascii=False, separators=(",", ":"))


def _find_switches_page(span: Span, page: Page, catalog: Catalog) -> None:
    """Record the first page with `mesa: decisões`, to which the notes about a decision lead."""
    if f"{fold(span.argument)}.{span.name}" == SWITCHES_PANEL and catalog.switches_page is None:
        catalog.switches_page = Place(page.path, "", page.title_above(span), span.line)


def _draw_opening_chip(span: Span, _page: Page, _catalog: Catalog) -> str:
    """`abrir: jogo.painel // Texto` draws a chip that opens a panel in the roll sheet."""
    name, _, label = (part.strip() for part in span.argument.partition("//"))
    view = _require_known(name, list(PANEL_NAMES))
    if not label:
        raise Mistake(f"Falta o texto do botão: `abrir: {view} // Texto`.")
    return tag("button", escape(label), type="button", class_="rv-chip", data_panel=view)


def _require_known(name: str, known: list[str]) -> str:
    if fold(name) not in known:
        hint = did_you_mean(name, known) or f" Use um destes: {', '.join(known)}."
        raise Mistake(f"Não existe “{name}”.{hint}")
    return fold(name)


DIRECTIVES = [
    Directive("ficha", _draw_panel),
    Directive("mesa", _draw_panel, define=_find_switches_page),
    Directive("abrir", _draw_opening_chip),
]
