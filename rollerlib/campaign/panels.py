"""Every view of a campaign, by name."""

from collections.abc import Callable, Iterable

from rollerlib.campaign import games, printouts, roll_views, settings
from rollerlib.campaign.blocks import Block
from rollerlib.campaign.early import tables_allowed
from rollerlib.campaign.outline import board, creating, ficha, items
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import editor, mesa, roster, status
from rollerlib.campaign.sw import ficha as sw_ficha
from rollerlib.core.words import listed, plural

# A name may end in ":" and the id of what the panel is about.
PANELS: dict[str, Callable[[Campaign, int], Block]] = {
    "outline.ficha": ficha.sheet_view,
    "outline.mesa": board.board_view,
    "outline.relogio": board.clock_view,
    "outline.criacao": creating.creation_view,
    "outline.dano": ficha.harm_view,
    "outline.descanso": ficha.rest_view,
    "outline.bravura": ficha.bravura_view,
    "outline.itens": items.items_view,
    "sw.ficha": sw_ficha.sheet_view,
    "sw.mesa": mesa.board_view,
    "sw.criatura": sw_ficha.creature_view,
    "sw.editar": editor.editor_view,
    "sw.novos": roster.adding_view,
    "decisoes.mesa": settings.switches_view,
}
_PRINTOUTS = {"outline.ficha": printouts.outline_printout, "sw.ficha": printouts.sw_printout}


def panel(state: Campaign, name: str) -> Block:
    """One panel."""
    key, _, argument = name.partition(":")
    drawn = PANELS[key](state, int(argument or 0))
    if key in _PRINTOUTS:
        drawn["blocks"].append(_PRINTOUTS[key](state))
    return drawn


def contents(state: Campaign) -> str:
    """What a campaign holds, in a few words."""
    counts = (
        (state.outline.heroes, "personagem de Outline", "personagens de Outline"),
        (state.outline.clocks, "relógio", "relógios"),
        (state.sw.creatures, "criatura de SW", "criaturas de SW"),
        (state.sw.templates, "modelo de inimigo", "modelos de inimigo"),
    )
    return listed(plural(len(things), one, many) for things, one, many in counts if things)


def views(state: Campaign, open_panels: Iterable[str] = ()) -> Block:
    """What is saved with a campaign, to be drawn before the engine starts, and any open panel."""
    hero, creature = state.outline.find(), state.sw.find(state.sw.active)
    saved = (name for name in PANELS if name.endswith((".ficha", ".mesa")))
    return {
        "name": state.name,
        "rename": settings.rename(""),
        "contents": contents(state),
        "game": state.game,
        "tables": tables_allowed(state),
        "characters": {
            "outline": ficha.dock_line(hero) if hero else "",
            "sw": status.line(state, creature) if creature else "",
        },
        "starters": {
            "outline": hero and roll_views.form_view(games.bind(state, Draft("outline: ação"))),
            "sw": creature and roll_views.form_view(games.bind(state, Draft("sw: ataque"))),
        },
        "last": state.last and roll_views.last_view(state, state.last),
        "paused": state.paused and roll_views.paused_view(state, state.paused),
        "panels": {name: panel(state, name) for name in sorted({*saved, *open_panels})},
    }
