"""Directives that show the player's own campaign: `ficha:`, `mesa:` and `abrir:`."""

from rollerlib import api

from ..read.scan import Found
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake, require_alone

_NEEDS_SCRIPT = "Esta parte precisa de JavaScript. As regras funcionam sem ele."

# These are drawn from the browser's storage, not by the engine.
_STORED = {"historico": "rv-history", "campanhas": "rv-campaigns", "receber": "rv-inbox"}


def render_block(found: Found) -> str:
    """`ficha: outline` or `mesa: outline`, alone in a paragraph."""
    require_alone(found)
    views = {view.partition(".")[0]: view for view in api.PANELS if view.endswith(f".{found.name}")}
    stored = _STORED if found.name == "mesa" else {}
    name = _known(found.argument, [*views, *stored])
    element = stored.get(name, "rv-panel")
    inside = tag(element, tag("noscript", _NEEDS_SCRIPT), data_view=views.get(name))
    return tag("div", inside, class_="rv-panel", data_search_exclude="")


def render_opener(found: Found) -> str:
    """`abrir: outline.descanso // Descansar`: a chip that opens a panel in the sheet."""
    name, _, label = (part.strip() for part in found.argument.partition("//"))
    view = _known(name, list(api.PANELS))
    if not label:
        raise Mistake(f"Falta o texto do botão: `abrir: {view} // Texto`.")
    return tag("button", escape(label), type="button", class_="rv-chip", data_panel=view)


def _known(name: str, known: list[str]) -> str:
    if api.fold(name) not in known:
        hint = api.did_you_mean(name, known) or f" Use um destes: {', '.join(known)}."
        raise Mistake(f"Não existe “{name}”.{hint}")
    return api.fold(name)
