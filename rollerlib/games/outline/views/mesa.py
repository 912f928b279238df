"""Outline's Mesa: the board of clocks, and all that waits to be placed."""

from rollerlib.campaign.scenes import views as scene_views
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, group, keep_awake, panel, share, text
from rollerlib.campaign.views.pieces import heading, item, thumb, welcome
from rollerlib.campaign.views.requests import request_starters
from rollerlib.games.outline import waiting
from rollerlib.games.outline.commands import clocks as commands
from rollerlib.games.outline.commands.scenes import SCENES
from rollerlib.games.outline.language import Acao
from rollerlib.games.outline.state import all_pending, board_of, is_secret, outline_of, seat_of
from rollerlib.games.outline.views import clock_faces, growth, new_clock, pending
from rollerlib.games.outline.views.ficha import hero_buttons
from rollerlib.protocol import Buttons, Destinations, Group, Heading, Panel


def mesa_view(state: Campaign, _about: int) -> Panel:
    """The clocks in sight, what waits for each character, the way to add a clock, the archive."""
    in_the_bar = _next_to_place(state)
    new = group("", new_clock.new_clock_entry(), layout="card")
    faces = clock_faces.faces(state)
    scenes = scene_views.scenes_button(SCENES, state)
    scene = scene_views.in_play_card(SCENES, state)
    names = {hero.id: hero.name for hero in outline_of(state).heroes}
    requests = request_starters(state, Acao().text(), names)
    in_play = (_hero_tabs(state), requests, *_waiting_cards(state, in_the_bar), scene, new)
    tools = group(
        "",
        buttons("", scenes, layout="list") if faces else None,
        new_clock.new_secret_clock_fold(state),
        _archive_fold(state),
        _share_line(state),
        layout="menu",
    )
    return panel(
        "Mesa",
        _title(state),
        faces or _no_clocks(state),
        None if faces else buttons("", scenes),
        group("", group("", *in_play), group("", tools, keep_awake()), layout="columns"),
        thumb(in_the_bar),
    )


def shown_to_the_table(state: Campaign, _about: int) -> Panel:
    """The public clocks, for everybody to look at. Nothing here comes from the seat."""
    faces = clock_faces.still_faces(outline_of(state).clocks)
    return panel(state.name, faces or text("Nenhum relógio na mesa."))


def _has_public_clocks(state: Campaign) -> bool:
    return any(not clock.archived for clock in outline_of(state).clocks)


def _title(state: Campaign) -> Heading:
    show = action(
        "Mostrar à mesa", panel="outline.mostrar", full_screen=True, style="icon", icon="eye"
    )
    add = action("Criar um relógio", focus=new_clock.NEW_CLOCK, style="icon", icon="plus")
    tools = buttons("", show if _has_public_clocks(state) else None, add if state.is_gm else None)
    return heading(state.name, tools, level="title")


def _no_clocks(state: Campaign) -> Group | None:
    if not state.is_gm:
        return welcome("outline", "Nenhum relógio na mesa", "Os do mestre vão aparecer aqui.")
    return welcome(
        "outline",
        "Nenhum relógio na mesa",
        "Dê um nome a uma tarefa, um perigo ou uma facção, e escolha o tamanho.",
    )


def _share_line(state: Campaign) -> Buttons | None:
    if not _has_public_clocks(state):
        return None
    return buttons("", share("clocks", label="Compartilhar os relógios"), layout="list")


def _archive_fold(state: Campaign) -> Group | None:
    lines = []
    for clock in board_of(state):
        if not clock.archived:
            continue
        ways_out = buttons(
            "",
            action("Devolver à mesa", commands.archive(clock.id, False), once=True),
            action("Apagar", commands.delete(clock.id, archived=True), style="danger", once=True),
        )
        secrecy = "Secreto" if is_secret(state, clock) else ""
        lines.append(item(str(clock), ways_out, detail=secrecy, key=clock.id))
    return group("Arquivados", *lines, fold=True, icon="box")


def _hero_tabs(state: Campaign) -> Buttons | None:
    if not state.is_gm or len(outline_of(state).heroes) < 2:
        return None
    return buttons("Quem rola", *hero_buttons(state), layout="tabs")


def _next_to_place(state: Campaign) -> Destinations | None:
    """The last part of the newest result that has a likely destination."""
    for result in sorted(all_pending(state), key=lambda each: -each.moment):
        if result.hero and not state.controls(result.hero):
            continue
        for part in reversed(pending.parts(state, result)):
            if part["likely"]:
                return {**pending.for_a_bar(part), "detail": pending.origin(state, result)}
    return None


def _waiting_cards(state: Campaign, in_the_bar: Destinations | None) -> list[Group | None]:
    """A card for each character who has more to place, and one for the example."""

    def parts_of(hero_id: int) -> list[Destinations]:
        results = (each for each in all_pending(state) if each.hero == hero_id)
        parts = (part for each in results for part in pending.parts(state, each))
        return [part for part in parts if not in_the_bar or not _is_same(part, in_the_bar)]

    cards = []
    for hero in outline_of(state).heroes:
        blocks = (*parts_of(hero.id), *growth.growth_blocks(state, hero))
        cards.append(group(f"À espera: {hero.name}", *blocks, layout="card", key=hero.id))
    if example := seat_of(state).example:
        title = f"À espera: {waiting.NOBODY.lower()}"
        cards.append(group(title, *parts_of(0), layout="card", key=example.id))
    return cards


def _is_same(one: Destinations, other: Destinations) -> bool:
    return (one["key"], one["title"]) == (other["key"], other["title"])
